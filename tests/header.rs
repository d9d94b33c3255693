//! What is committed agrees with what it is made from: the header, and each package's version.

#![cfg(feature = "header")]

use std::{env, fs};

const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/stonegames.h"));

#[test]
fn the_header_is_fresh() {
    for name in ["stonegames.h", "stonegames.cdef", "Stonegames.cs"] {
        let generated = fs::read_to_string(format!("{}/{name}", env!("OUT_DIR"))).unwrap();
        let path = &format!("include/{name}");
        if env::var_os("STONEGAMES_WRITE_HEADER").is_some() {
            fs::write(path, &generated).unwrap();
        }
        let committed = fs::read_to_string(path).unwrap();
        assert!(committed.lines().eq(generated.lines()), "{path} is stale: run `make header`");
    }
}

#[test]
fn only_what_is_new_is_marked_so() {
    let is_marked = |name| {
        let item = HEADER
            .split("\n\n")
            .find(|item| item.contains(&format!("\nstonegames_status {name}(")));
        item.unwrap().contains("// New in 0.1.1.")
    };
    assert!(is_marked("stonegames_solve") && is_marked("stonegames_game_new"));
    assert!(!is_marked("stonegames_vii_margin") && !is_marked("stonegames_game_new_vii"));
}

/// Every other package reads the version from `Cargo.toml`.
#[test]
fn the_npm_package_has_the_crates_version() {
    let manifest = fs::read_to_string("bindings/js/package.json").unwrap();
    let line = format!(r#""version": "{}""#, env!("CARGO_PKG_VERSION"));
    assert!(manifest.contains(&line), "package.json is stale: run `make version`");
}
