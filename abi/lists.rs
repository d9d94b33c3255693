//! Writes a C constant for each entry in the library's lists of errors, games and labels.
//!
//! cbindgen does not expand the macros that those lists call. So they are included here, under macros
//! of the same names, and cbindgen is given the result as one more source file.

/// A name in Rust, its number, and its text.
type Entry = (&'static str, i32, &'static str);

macro_rules! errors {
    ($($name:ident $({ $($field:tt)* })? = $status:literal: $message:literal,)*) => {
        const ERRORS: &[Entry] = &[$((stringify!($name), $status, $message)),*];
    };
}

macro_rules! games {
    ($($name:ident = $number:literal in $module:ident: $summary:literal,)*) => {
        const GAMES: &[Entry] = &[$((stringify!($name), $number, $summary)),*];
    };
}

macro_rules! labels {
    ($($name:ident = $number:literal: $text:literal,)*) => {
        const LABELS: &[Entry] = &[$((stringify!($name), $number, $text)),*];
    };
}

include!("../src/error/list.rs");
include!("../src/games/list.rs");
include!("../src/play/label/list.rs");

/// The constants as Rust source, with the marks that open their sections of the header.
pub fn constants() -> String {
    let mut source =
        opening("Statuses") + &constant("OK", 0, "The status of a call that succeeded.");
    source += &opening("Reasons for a refusal");
    for &(name, status, message) in ERRORS {
        let sentence = format!("{}{}.", message[..1].to_uppercase(), &message[1..]);
        source += &constant(&format!("ERR{}", shouted(name)), status, &sentence);
    }
    source += &opening("Rules");
    for &(name, number, summary) in GAMES {
        source += &constant(&format!("GAME{}", shouted(name)), number, summary);
    }
    source += &opening("Drawing a game");
    for &(name, number, text) in LABELS {
        let roles = [("Ask", "question"), ("End", "ending"), ("State", "state")];
        let role = roles.iter().find(|role| name.starts_with(role.0)).map_or("verb", |role| role.1);
        let comment = format!("The {role} \"{text}\".");
        source += &constant(&format!("LABEL{}", shouted(name)), number, &comment);
    }
    source
}

fn opening(section: &str) -> String {
    format!("/// {:=<93}\n/// ---\n", format!("==== {section} "))
}

fn constant(name: &str, number: i32, comment: &str) -> String {
    const WIDTH: usize = 97;
    let mut lines = vec![String::new()];
    for word in comment.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() <= WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!(" {word}")),
        }
    }
    format!("///{}\npub const STONEGAMES_{name}: i32 = {number};\n", lines.join("\n///"))
}

/// `NotASave` as `_NOT_A_SAVE`.
fn shouted(name: &str) -> String {
    String::from_iter(name.chars().map(|letter| {
        let gap = if letter.is_uppercase() { "_" } else { "" };
        format!("{gap}{}", letter.to_uppercase())
    }))
}
