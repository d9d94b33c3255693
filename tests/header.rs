//! What is committed agrees with what it is made from: the header, and each package's version.

#![cfg(feature = "header")]

use std::{env, fs};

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

/// Every other package reads the version from `Cargo.toml`.
#[test]
fn the_npm_package_has_the_crates_version() {
    let manifest = fs::read_to_string("bindings/js/package.json").unwrap();
    let line = format!(r#""version": "{}""#, env!("CARGO_PKG_VERSION"));
    assert!(manifest.contains(&line), "package.json is stale: run `make version`");
}
