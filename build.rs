//! Generates the C header into `OUT_DIR`. `make header` copies it to `include/`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The tests compile C for the same target.
    println!("cargo::rustc-env=STONEGAMES_TARGET={}", variable("TARGET"));
    #[cfg(feature = "header")]
    write_header();
}

fn variable(name: &str) -> String {
    env::var(name).expect("cargo sets this variable")
}

#[cfg(feature = "header")]
fn write_header() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src");

    // Preprocessor lines are added here, because cffi reads what `cbindgen.toml` alone produces.
    let mut config = cbindgen::Config::from_file("cbindgen.toml").expect("a valid cbindgen.toml");
    let [major, minor, patch] =
        ["MAJOR", "MINOR", "PATCH"].map(|part| variable(&format!("CARGO_PKG_VERSION_{part}")));
    let number: u32 = format!("{major}{minor:0>3}{patch:0>3}").parse().expect("a numeric version");
    config.cpp_compat = true;
    config.include_guard = Some("STONEGAMES_H".into());
    config.sys_includes = vec!["stddef.h".into(), "stdint.h".into()];
    config.function.prefix = Some("STONEGAMES_API".into());
    config.after_includes = Some(format!(
        r#"
// On Windows, define STONEGAMES_DLL for slightly faster calls into the DLL.
#if defined(_WIN32) && defined(STONEGAMES_DLL)
#define STONEGAMES_API __declspec(dllimport)
#else
#define STONEGAMES_API
#endif

// The version of this header. stonegames_version() has the library's.
#define STONEGAMES_VERSION "{major}.{minor}.{patch}"
#define STONEGAMES_VERSION_MAJOR {major}
#define STONEGAMES_VERSION_MINOR {minor}
#define STONEGAMES_VERSION_PATCH {patch}
#define STONEGAMES_VERSION_NUMBER {number} // major * 1000000 + minor * 1000 + patch"#
    ));

    // Naming the source file, not the crate, keeps cbindgen from running `cargo metadata`.
    let bindings = cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate();
    let mut header = Vec::new();
    bindings.expect("cbindgen parses the crate").write(&mut header);
    let header = tidy(&String::from_utf8(header).expect("the header is text"));
    std::fs::write(variable("OUT_DIR") + "/stonegames.h", header).expect("OUT_DIR is writable");
}

/// Lays the header out as one would by hand.
#[cfg(feature = "header")]
fn tidy(header: &str) -> String {
    let lines = header.lines().map(|line| match line.strip_prefix("STONEGAMES_API ") {
        Some(function) => wrap(&function.replace("struct ", "")),
        None => line.to_owned(),
    });
    // In a doc comment, a line of `---` ends the introduction to a section.
    lines.map(|line| line + "\n").collect::<String>().replace("// ---\n", "\n")
}

/// Breaks a declaration into lines, and keeps each length beside its pointer.
#[cfg(feature = "header")]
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
