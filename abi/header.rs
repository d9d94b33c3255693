//! Lays out cbindgen's declarations as one would by hand.
//!
//! In a doc comment, a line that starts with `====` opens a section, and `---` ends its introduction.
//! Sections come in the order of the preamble's list. Each has its calls and then its constants, and
//! a type stands before the first call that uses it.

mod csharp;

const PREAMBLE: &str = include_str!("preamble.txt");
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A call, a type or a constant.
struct Item {
    name: String,
    section: String,
    /// The heading and the introduction, if it opens its section.
    opening: String,
    comment: String,
    code: String,
}

pub struct Header(Vec<Item>);

fn words(code: &str) -> impl Iterator<Item = &str> {
    let uncommented = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    uncommented.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'))
}

/// What a declaration names. Of our names in it, only a call's result can come earlier.
fn name_of(code: &str) -> Option<&str> {
    let mut ours = words(code).filter(|word| word.to_lowercase().starts_with("stonegames_"));
    ours.nth(usize::from(code.starts_with("stonegames_status ")))
}

impl Item {
    fn is_type(&self) -> bool {
        self.code.starts_with("typedef")
    }

    fn is_constant(&self) -> bool {
        self.code.starts_with("#define")
    }

    fn for_c(&self) -> String {
        let is_call = !self.is_type() && !self.is_constant();
        let code = if is_call { wrap(&self.code) } else { self.code.clone() };
        format!("{}{code}\n\n", self.comment)
    }
}

impl Header {
    pub fn new(generated: &str) -> Self {
        let (mut items, mut section) = (Vec::new(), "");
        for block in generated.trim().split("\n\n") {
            let (opening, rest) = block.split_once("// ---\n").unwrap_or(("", block));
            if let Some(heading) = opening.lines().next() {
                section = heading.trim_matches(['/', '=', ' ']);
            }
            let lines = rest.split_inclusive('\n');
            let comment = String::from_iter(lines.take_while(|line| line.starts_with("//")));
            let code = match rest[comment.len()..].trim() {
                code if code.starts_with("typedef") => code.to_owned(),
                code => code.replace("struct ", ""),
            };
            let Some(name) = name_of(&code).map(str::to_owned) else {
                panic!("src/ffi names this type, so cbindgen.toml must rename it:\n{code}");
            };
            items.push(Item {
                name,
                section: section.into(),
                opening: opening.into(),
                comment,
                code,
            });
        }
        let (mut types, mut others): (Vec<_>, Vec<_>) = items.into_iter().partition(Item::is_type);
        others.sort_by_key(|item| (place_in_list(&item.section), item.is_constant()));
        let mut ordered = Vec::new();
        for item in others {
            push_after_its_types(item, &mut types, &mut ordered);
        }
        assert!(types.is_empty(), "no call uses some type");
        Self(ordered)
    }

    pub fn for_c(&self) -> String {
        let mut body = String::new();
        for items in self.0.chunk_by(|one, next| one.section == next.section) {
            body += &format!("{}\n", opening(items));
            body.extend(items.iter().map(Item::for_c));
        }
        let [major, minor, patch, number] = version_numbers().map(|(_, number)| number);
        format!(
            r#"{PREAMBLE}
#ifndef STONEGAMES_H
#define STONEGAMES_H

#include <stddef.h>
#include <stdint.h>

// On Windows, define STONEGAMES_DLL for slightly faster calls into the DLL.
#if defined(_WIN32) && defined(STONEGAMES_DLL)
#define STONEGAMES_API __declspec(dllimport)
#else
#define STONEGAMES_API
#endif

// The version of this header. stonegames_version() has the library's.
#define STONEGAMES_VERSION "{VERSION}"
#define STONEGAMES_VERSION_MAJOR {major}
#define STONEGAMES_VERSION_MINOR {minor}
#define STONEGAMES_VERSION_PATCH {patch}
#define STONEGAMES_VERSION_NUMBER {number} // major * 1000000 + minor * 1000 + patch

#ifdef __cplusplus
extern "C" {{
#endif

{body}#ifdef __cplusplus
}}
#endif

#endif
"#
        )
    }

    /// One declaration a line, for readers of C that have no preprocessor.
    pub fn plain(&self) -> String {
        let mut text =
            String::from("/* The declarations of stonegames.h, which documents them. */\n");
        for (part, number) in version_numbers() {
            text += &format!("enum {{ STONEGAMES_VERSION_{part} = {number} }};\n");
        }
        for Item { name, code, .. } in &self.0 {
            let lines = code.lines().map(str::trim).filter(|line| !line.starts_with("//"));
            text += &match code.strip_prefix(&format!("#define {name} ")) {
                None => Vec::from_iter(lines).join(" ") + "\n",
                Some(value) if value.parse::<i32>().is_ok() => {
                    format!("enum {{ {name} = {value} }};\n")
                }
                Some(value) => {
                    format!("/* {name} is {value}, which is too large for an enum. */\n")
                }
            };
        }
        text
    }
}

fn opening(section: &[Item]) -> &str {
    let openings = section.iter().map(|item| &item.opening);
    openings.max_by_key(|opening| opening.len()).expect("a section has an item")
}

fn place_in_list(section: &str) -> usize {
    let place = [";", "\n"].iter().find_map(|end| PREAMBLE.find(&format!(" {section}{end}")));
    place.unwrap_or_else(|| panic!("abi/preamble.txt does not list the section {section:?}"))
}

fn push_after_its_types(item: Item, types: &mut Vec<Item>, ordered: &mut Vec<Item>) {
    for word in words(&item.code) {
        if let Some(index) = types.iter().position(|other| other.name == word) {
            let used = Item { section: item.section.clone(), ..types.remove(index) };
            push_after_its_types(used, types, ordered);
        }
    }
    ordered.push(item);
}

fn version_numbers() -> [(&'static str, u32); 4] {
    let mut parts = VERSION.split('.').map(|part| part.parse().expect("a numeric version"));
    let [major, minor, patch]: [u32; 3] = [(); 3].map(|()| parts.next().expect("three parts"));
    let number = 1_000_000 * major + 1000 * minor + patch;
    [("MAJOR", major), ("MINOR", minor), ("PATCH", patch), ("NUMBER", number)]
}

/// Breaks a declaration into lines, and keeps each length beside its pointer.
fn wrap(function: &str) -> String {
    const WIDTH: usize = 100;
    let mut parts: Vec<String> = Vec::new();
    for part in function.split_inclusive(", ") {
        match parts.last_mut() {
            Some(pointer) if pointer.contains('*') && part.contains("_len") => *pointer += part,
            _ => parts.push(part.to_owned()),
        }
    }
    let indent = " ".repeat(function.find('(').map_or(0, |open| open + 1));
    let mut lines = vec!["STONEGAMES_API".to_owned(), String::new()];
    for part in parts {
        match lines.last_mut() {
            Some(line) if line.len() + part.trim_end().len() <= WIDTH => *line += &part,
            _ => lines.push(format!("{indent}{part}")),
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
