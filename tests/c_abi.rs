//! Compiles the C programs, and runs them against a shared library built from today's source.
//!
//! Set `STONEGAMES_C_RUNNER` to run the harness under a tool such as valgrind or qemu.

#![cfg(unix)]

use std::collections::BTreeSet;
use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

const TARGET: &str = env!("STONEGAMES_TARGET");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const HARNESS: [&str; 11] = [
    "c_tests/main.c",
    "c_tests/solvers.c",
    "c_tests/games.c",
    "c_tests/kinds.c",
    "c_tests/lessons.c",
    "c_tests/rules.c",
    "c_tests/defined.c",
    "c_tests/other_games.c",
    "c_tests/searches.c",
    "c_tests/bisects.c",
    "c_tests/refusals.c",
];

/// `cargo test` does not reliably build a `cdylib`, so this does, in a folder of its own.
static LIBRARY_DIR: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = [
        "build",
        "--release",
        "--no-default-features",
        "--target",
        TARGET,
        "--target-dir",
        SCRATCH,
    ];
    // One unit, as shipped, would keep one core busy and the tests waiting.
    run(
        Command::new(env!("CARGO")).args(build).env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "8"),
        "",
    );
    Path::new(SCRATCH).join(TARGET).join("release")
});

/// Runs a command that has to succeed, and returns what it printed.
fn run(command: &mut Command, input: &str) -> String {
    // Cargo points these at its own folders, where an old library may lie.
    command.env_remove("LD_LIBRARY_PATH").env_remove("DYLD_FALLBACK_LIBRARY_PATH");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{errors}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

fn compile(name: &str, sources: &[&str]) -> PathBuf {
    let program = Path::new(SCRATCH).join(name);
    let mut build = cc::Build::new();
    build.target(TARGET).host(TARGET).opt_level(1).debug(true).cargo_metadata(false).std("c99");
    build.include("include").warnings(true).warnings_into_errors(true).flag("-pedantic");
    let library = LIBRARY_DIR.display();
    let link = [
        &format!("-L{library}"),
        &format!("-Wl,-rpath,{library}"),
        "-lstonegames",
        "-pthread",
        "-lm",
    ];
    run(build.get_compiler().to_command().args(sources).args(link).arg("-o").arg(&program), "");
    program
}

fn example(name: &str) -> Command {
    Command::new(compile(name, &[&format!("examples/{name}.c")]))
}

/// The words of `text` that start with `prefix` and are followed by `next`.
fn names(text: &str, prefix: &str, next: char) -> BTreeSet<String> {
    let word = |(start, _)| {
        let rest: &str = &text[start..];
        let (word, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '_')?);
        after.starts_with(next).then(|| word.to_owned())
    };
    text.match_indices(prefix).filter_map(word).collect()
}

fn header() -> String {
    fs::read_to_string("include/stonegames.h").unwrap()
}

#[test]
fn harness() {
    let runner = env::var("STONEGAMES_C_RUNNER").unwrap_or_default();
    let printed = run(
        Command::new("env").args(runner.split_whitespace()).arg(compile("harness", &HARNESS)),
        "",
    );
    assert_eq!(printed, "");
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn heap_use_and_failing_allocations() {
    assert_eq!(
        run(&mut Command::new(compile("allocation", &["c_tests/glibc/allocation.c"])), ""),
        ""
    );
}

#[test]
fn the_harness_covers_every_call_and_status() {
    let harness = HARNESS.map(|path| fs::read_to_string(path).unwrap()).concat();
    for call in names(&header(), "stonegames_", '(') {
        assert!(harness.contains(&format!("{call}(")), "{call}");
    }
    let statuses = names(&header(), "STONEGAMES_ERR_", ' ');
    let unseen = statuses.iter().map(|name| &name["STONEGAMES_ERR_".len()..]);
    let unseen: Vec<_> = unseen.filter(|name| !harness.contains(&format!(" {name});"))).collect();
    // No caller can cause the first. The second has a program of its own.
    assert_eq!(unseen, ["INTERNAL", "OUT_OF_MEMORY"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_library_exports_the_header_and_nothing_else() {
    let symbols = run(
        Command::new("nm").args(["-D", "--defined-only"]).arg(LIBRARY_DIR.join("libstonegames.so")),
        "",
    );
    let exported = symbols.lines().map(|line| line.rsplit(' ').next().unwrap().to_owned());
    assert_eq!(exported.collect::<BTreeSet<_>>(), names(&header(), "stonegames_", '('));
}

/// The blocks of a page that open with this fence.
fn blocks<'a>(page: &'a str, fence: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(fence).skip(1).map(|rest| rest.split("```").next().unwrap())
}

#[test]
fn the_first_programs_print_what_they_say() {
    let (readme, header) = (fs::read_to_string("README.md").unwrap(), header());
    let preamble = header.split_inclusive('\n').take_while(|line| !line.contains("Sections"));
    let in_header = String::from_iter(preamble.filter_map(|line| line.strip_prefix("//     ")));
    for program in blocks(&readme, "```c\n").chain([&*in_header]) {
        let source = format!("{SCRATCH}/first.c");
        fs::write(&source, program).unwrap();
        let printed = run(&mut Command::new(compile("first", &[&source])), "");
        assert!(!printed.is_empty() && program.contains(&format!("// {printed}")), "{printed}");
    }
}

/// In these pages, a `text` block is what the program before it prints, and what follows `> ` is typed.
#[test]
fn the_manuals_programs_print_what_it_shows() {
    let manual = ["docs/guide.md", "docs/api.md"].map(|page| fs::read_to_string(page).unwrap());
    let manual = manual.concat();
    let (programs, outputs) = (|| blocks(&manual, "```c\n"), || blocks(&manual, "```text\n"));
    assert_eq!((programs().count(), outputs().count()), (6, 6));
    for (program, shown) in programs().zip(outputs()) {
        let (mut typed, mut printed) = (String::new(), String::new());
        for line in shown.split_inclusive('\n') {
            let (prompt, answer) = line.split_at(line.find("> ").map_or(line.len(), |at| at + 2));
            printed += prompt;
            typed += answer;
        }
        let source = format!("{SCRATCH}/guide.c");
        fs::write(&source, program).unwrap();
        assert_eq!(run(&mut Command::new(compile("guide", &[&source])), &typed), printed);
    }
}

#[test]
fn the_docs_show_what_the_examples_print() {
    let bisect = run(&mut example("bisect"), "");
    let quote = format!("`{}`", bisect.lines().last().unwrap());
    assert!(fs::read_to_string("docs/search.md").unwrap().contains(&quote), "{bisect}");
    let tree = run(example("tree").args(["1", "10"]), "");
    assert!(tree.starts_with("digraph") && tree.contains("guess 7\\n1..10, cost 16"), "{tree}");
    assert_eq!(tree.matches("->").count(), 9);
}

/// Types `lines` at the example, and then follows its hints. Returns all that it printed.
fn follow_hints(play: &mut Command, lines: &[&str]) -> String {
    play.env_remove("LD_LIBRARY_PATH").env_remove("DYLD_FALLBACK_LIBRARY_PATH");
    let mut child = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keyboard, mut lines) = (child.stdin.take().unwrap(), lines.iter().copied());
    let mut screen = String::new();
    for byte in BufReader::new(child.stdout.take().unwrap()).bytes() {
        screen.push(byte.unwrap().into());
        if screen.ends_with("> ") {
            let hint = screen.lines().nth_back(1).and_then(|line| line.split_once("> Type "));
            let line = lines.next().or(hint.map(|(_, key)| key)).unwrap_or("hint");
            writeln!(keyboard, "{line}").unwrap();
        }
    }
    assert!(child.wait().unwrap().success(), "{screen}");
    screen
}

#[test]
fn the_example_plays_saves_and_resumes_every_game() {
    let source = fs::read_to_string("examples/play.c").unwrap();
    assert!(!source.contains("STONEGAMES_GAME_"));
    let (program, file) = (compile("play", &["examples/play.c"]), format!("{SCRATCH}/saved.txt"));
    for (index, kind) in stonegames::GameKind::ALL.iter().enumerate() {
        let [number, level] = [index + 1, index % 4 + 1].map(|number| number.to_string());
        let lines = ["0", &number, &level, "what?", &format!("save {file}")];
        let screen = follow_hints(&mut Command::new(&program), &lines);
        assert!(screen.contains(kind.rules()) && screen.contains("not a move"), "{screen}");
        assert!(screen.contains("Game over"), "{screen}");
        let is_fair = screen.contains("This is a fair game");

        let margin = stonegames::Game::load(fs::read(&file).unwrap()).unwrap().margin().unwrap();
        assert_eq!(is_fair, kind.facts().measure == stonegames::Measure::Lead);
        assert!(!is_fair || margin == 0, "{screen}");
        let result = kind.result_text(margin, stonegames::Names::you(stonegames::Player::First));
        let screen = follow_hints(Command::new(&program).arg(&file), &["4"]);
        assert!(screen.ends_with(&format!("Game over: {}.\n", result.unwrap())), "{screen}");
    }
}

#[test]
fn the_example_of_kayles_gives_hints_and_a_review() {
    let program = compile("kayles", &["examples/kayles.c"]);
    let screen = follow_hints(&mut Command::new(&program), &["what?", "1 12 2"]);
    assert!(screen.contains("three numbers") && screen.contains("not standing"), "{screen}");
    assert!(screen.contains("Game over: You win.") && !screen.contains("You lost"), "{screen}");

    // Knocking down the first pin leaves one row, which the other player can halve.
    let screen = follow_hints(&mut Command::new(&program), &["1 1 1"]);
    assert!(screen.contains("You lost the win at move 1. It was better to knock down"), "{screen}");
}
