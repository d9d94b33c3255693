//! Generates the C header, its plain declarations and their C# into `OUT_DIR`. `make header` copies
//! them to `include/`.

#[cfg(feature = "header")]
#[path = "abi/header.rs"]
mod header;
#[cfg(feature = "header")]
#[path = "abi/lists.rs"]
mod lists;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The tests compile C for the same target.
    println!("cargo::rustc-env=STONEGAMES_TARGET={}", variable("TARGET"));
    #[cfg(feature = "header")]
    write_header();
}

fn variable(name: &str) -> String {
    std::env::var(name).expect("cargo sets this variable")
}

#[cfg(feature = "header")]
fn write_header() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src");

    let listed = format!("{}/listed.rs", variable("OUT_DIR"));
    std::fs::write(&listed, lists::constants()).expect("a writable OUT_DIR");

    // Naming the source file, not the crate, keeps cbindgen from running `cargo metadata`.
    let generate = |config| {
        let builder = cbindgen::Builder::new().with_config(config);
        builder
            .with_src(&listed)
            .with_src("src/lib.rs")
            .generate()
            .expect("cbindgen parses the crate")
    };
    // cbindgen takes only the types that the calls use, but every `pub const`. So a first pass
    // finds the Rust API's own constants, which lack the prefix of those in src/ffi.
    let mut config = cbindgen::Config::from_file("cbindgen.toml").expect("a valid cbindgen.toml");
    let constants = generate(config.clone()).constants.into_iter().map(|item| item.export_name);
    config.export.exclude = constants.filter(|name| !name.starts_with("STONEGAMES_")).collect();
    let mut generated = Vec::new();
    generate(config).write(&mut generated);
    let header = header::Header::new(&String::from_utf8(generated).expect("cbindgen writes text"));
    for (name, text) in [
        ("stonegames.h", header.for_c()),
        ("stonegames.cdef", header.plain()),
        ("Stonegames.cs", header.for_csharp()),
    ] {
        std::fs::write(format!("{}/{name}", variable("OUT_DIR")), text)
            .expect("a writable OUT_DIR");
    }
}
