//! `solve`, `judge`, `tree`, and the manners that all commands share.

use crate::{assert_has, command, printed, refusal, run};
use std::fs;
use std::process::Stdio;

#[test]
fn every_game_has_its_value() {
    for (arguments, value) in [
        ("guess 1 200", r#""cost":952"#),
        ("ends 4 5 1 3", r#""margin":3"#),
        ("ii 2 7 9 4 4", r#""margin":-6"#),
        ("iii 1 2 3 7", r#""margin":-1"#),
        ("iv 2", r#""winner":"Bob""#),
        ("v 6 2 3 4 5 5", r#""score":18"#),
        ("vi 2,4,3 1,6,7", r#""margin":-1"#),
        ("vii 5 3 1 4 2", r#""margin":6"#),
        ("viii -1,2,-3,4,-5", r#""margin":5"#),
        ("ix 2 1", r#""winner":"Alice""#),
        ("row 4 -10 -20 7", r#""margin":7"#),
        ("row:take=1,2:from=front 1 2 4", r#""margin":-1"#),
        ("vii:handicap=8 5 3 1 4 2", r#""margin":-2,"handicap":8"#),
        ("ring 0 1 0 1 0 0 1 0 2 0 0 2 0 2 0", r#""margin":-1"#),
    ] {
        let game = arguments.split(' ').next().unwrap();
        let json = printed(&format!("solve {arguments} --json"), "");
        assert_eq!(json, format!("{{\"game\":\"{game}\",{value}}}\n"));
        let with_line = printed(&format!("solve {arguments} --json --line"), "");
        let with_line: serde_json::Value = serde_json::from_str(&with_line).unwrap();
        let first_move = with_line["line"][0]["text"].as_str().unwrap();
        assert_has(&printed(&format!("solve {arguments}"), ""), &[&format!("  1. {first_move}\n")]);
    }
}

#[test]
fn input_comes_from_arguments_a_file_or_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("1 game.csv");
    fs::write(&file, "5;3;1;4;2\r\n5;1\r\n").unwrap();
    assert_eq!(run(&["solve", "vii", "-q", file.to_str().unwrap()], "").out, "6\n5\n");
    assert_eq!(run(&["solve", "vi", "-q", "1 3", "2 1"], "").out, "1\n");
    assert_eq!(printed("solve VII -q stones = [5, 3, 1, 4, 2]", ""), "6\n");
    assert_eq!(printed("solve ends -q -5 -3", ""), "2\n");
    assert_eq!(printed("solve vii -q -", "5 3 1 4 2"), "6\n");
    assert_has(&refusal(&["solve", "vii", "1.in"], ""), &["1.in: "]);
}

#[test]
fn a_line_in_json_has_both_totals() {
    assert_has(&printed("solve vii 5 3 1 4 2 -jl", ""), &[r#"],"totals":{"Alice":18,"Bob":12}}"#]);
}

#[test]
fn the_guessing_game_has_its_own_players_except_in_json() {
    assert_has(&printed("solve guess 4", ""), &["1. Guesser guesses 1", "2. Chooser says"]);
    assert_has(&printed("solve guess 4 -jl", ""), &[r#""player":"Bob""#, r#"{"Alice":0,"Bob":4}"#]);
}

#[test]
fn a_handicap_counts_in_the_margin_and_the_scores() {
    let fair = "vii:handicap=fair 5 3 1 4 2";
    for command in ["solve", "explain"] {
        let text = printed(&format!("{command} {fair}"), "");
        assert_has(&text, &["margin 0 (a draw; Bob starts with 6 points)", "Alice 18, Bob 18"]);
    }
    assert_has(&printed(&format!("solve {fair} -jl"), ""), &[r#"{"Alice":18,"Bob":18}"#]);
    let lesson = printed("explain ends:handicap=2 3 2 10 4", "");
    assert_has(&lesson, &["Alice 13, Bob 8", "Alice 7, Bob 14", "can reach a margin of 5."]);
}

#[test]
fn the_limit_on_stones_is_that_of_the_rules() {
    let row = "1 ".repeat(10_001);
    assert_has(&refusal(&["solve", "row"], &row), &["column 20001", "at most 10000 stones"]);
    assert_eq!(printed("solve row:from=front -q", &row), "10001\n");
}

#[test]
fn a_long_game_shows_its_line_only_on_request() {
    let input = "7 ".repeat(1000);
    assert_eq!(printed("solve ends", &input), "margin 0 (a draw)\n");
    assert_eq!(printed("solve ends --line", &input).matches("takes 7").count(), 1000);
}

#[test]
fn a_fault_in_the_last_game_leaves_no_result() {
    let message = refusal(&["solve", "vii"], "5 3\n1 4\n2 1.5\n");
    assert_eq!(message, "error: standard input, line 3, column 3: `1.5` is not a whole number\n");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((1 << 30) + 1).unwrap();
    assert_has(&refusal(&["solve", "vii", file.path().to_str().unwrap()], ""), &["1 GiB"]);
}

#[test]
fn an_endless_row_is_refused_at_the_games_limit() {
    use std::io::Write;
    use std::process::Stdio;

    let mut solve = crate::command(&["solve", "ii"]);
    let mut child = solve.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, block) = (child.stdin.take().unwrap(), "7 ".repeat(5000));
    let blocks = (0..1000).take_while(|_| input.write_all(block.as_bytes()).is_ok()).count();
    drop(input);
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert_has(&errors, &["column 20001", "at most 10000 stones"]);
    assert!(blocks < 1000);
}

#[test]
fn control_codes_in_a_name_are_spelled_out() {
    let name = "a\x1b]0;b\x07.txt";
    for arguments in [&["solve", "vii", name][..], &["review", name], &["review", "a", name]] {
        assert_has(&refusal(arguments, ""), &[r"a\u{1b}]0;b\u{7}.txt"]);
    }
}

#[test]
fn only_a_command_that_has_the_flags_suggests_them() {
    assert_has(&refusal(&["solve", "vii"], "3\n1\n2\n5"), &["pass --count or --no-count"]);
    assert_eq!(printed("solve vii -q --thousands", "1,200, 3,400"), "3400\n");
    assert!(!refusal(&["judge", "leetcode-1690"], "3\n1\n2\n5").contains("--count"));
}

/// The reader's table of texts has the right games for each flag. Here the command must know it.
#[test]
fn every_flag_that_a_doubt_offers_is_one_of_the_commands() {
    let mut offered = std::collections::BTreeSet::new();
    for line in include_str!("../../../reader/tests/texts.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        if case["refusal"].is_null() || !case["flags"].is_null() {
            continue;
        }
        let [game, text] = ["game", "text"].map(|key| case[key].as_str().unwrap());
        let doubt = refusal(&["solve", game], text);
        let flags =
            doubt.trim_end().split_once("; pass ").into_iter().flat_map(|it| it.1.split(" or "));
        for flag in flags.filter(|flag| offered.insert(flag.to_string())) {
            let arguments = Vec::from_iter(["solve", game].into_iter().chain(flag.splitn(2, ' ')));
            let outcome = run(&arguments, text);
            let is_read =
                outcome.status == Some(0) || outcome.errors.contains("standard input, line");
            assert!(is_read && outcome.errors != doubt, "{flag} on {text:?}: {outcome:?}");
        }
    }
    assert!(offered.len() > 24, "{offered:?}");
}

#[test]
fn a_doubt_prints_no_value_and_each_flag_gives_its_own() {
    let series = "0\n9\n2\n6\n";
    assert_has(&refusal(&["solve", "ends"], series), &["--drop first-row or --keep first-row"]);
    assert_eq!(printed("solve ends -q --drop first-row", series), "5\n");
    assert_eq!(printed("solve ends -q --keep first-row", series), "13\n");
    let both = ["solve", "ends", "--drop", "first-row", "--keep", "first-row"];
    assert_has(&refusal(&both, series), &["cannot be used with"]);
}

#[test]
fn every_judge_gets_its_answers() {
    for (problem, input, answers) in [
        ("leetcode-375", "n = 10\n", "16\n"),
        ("leetcode-375", "1\n2\n", "0\n1\n"),
        ("leetcode-486", "[1,5,2]\n[1,1]\n[0]\n", "false\ntrue\ntrue\n"),
        ("leetcode-877", "piles = [5,3,4,5]", "true\n"),
        ("leetcode-1140", "[2,7,9,4,4]", "10\n"),
        ("leetcode-1406", "[1,2,3,7]\n[1,2,3,-9]\n[1,2,3,6]", "Bob\nAlice\nTie\n"),
        ("leetcode-1510", "2\n4\n7", "false\ntrue\nfalse\n"),
        ("leetcode-1563", "[6,2,3,4,5,5]\n[4]", "18\n0\n"),
        ("leetcode-1686", "[1,3]\n[2,1]\n[1,2]\n[3,1]\n[9,1]\n[1,1]", "1\n0\n1\n"),
        ("leetcode-1686", "aliceValues = [2,4,3]\nbobValues = [1,6,7]", "-1\n"),
        ("leetcode-1690", "stones =\n[5,3,1,4,2]", "6\n"),
        ("leetcode-1872", "[-10,-12]", "-22\n"),
        ("leetcode-2029", "[2,1]\n[2]", "true\nfalse\n"),
        ("cses-1097", "4\n4 5 1 3\n", "8\n"),
        ("cses-1097", "1\n-7\n", "-7\n"),
        ("uva-10891", "4\n4 -10 -20 7\n4\n1 2 3 4\n1\n0\n0\n", "7\n10\n0\n"),
        ("atcoder-dp-l", "3\n10 100 10\n", "-80\n"),
    ] {
        assert_eq!(printed(&format!("judge {problem}"), input), answers, "{problem}");
    }
    assert_has(
        &refusal(&["judge", "cses-1097"], "5\n4 5 1 3"),
        &["line 1, column 1", "count is 5"],
    );
}

#[test]
fn a_tree_has_every_number_once() {
    assert_eq!(printed("tree 1 100", "").lines().count(), 100);
    let dot = printed("tree 1 10 --dot", "");
    assert!(dot.starts_with("digraph") && dot.contains("guess 7\\n1..10, cost 16"), "{dot}");
    assert_eq!(dot.matches("->").count(), 9);
    assert_has(&refusal(&["tree", "1", "10000001"], ""), &["10000000"]);
    assert_has(&refusal(&["tree", "5", "4"], ""), &["ends before it starts"]);
}

#[test]
fn help_has_examples_and_completions_have_names() {
    for name in
        ["--help", "solve", "explain", "judge", "check", "play", "review", "tree", "completions"]
    {
        assert_has(&printed(&format!("{name} --help"), ""), &["Example", "stonegames "]);
    }
    assert_has(
        &printed("manual", ""),
        &[".TH STONEGAMES 1", "STONEGAMES BISECT RUN", r"\-\-timeout"],
    );
    assert_has(&printed("completions bash", ""), &["leetcode-1690", "viii", "--no-count"]);
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in
        [&["tree", "1", "10"][..], &["solve", "iv", "7"], &["completions", "zsh"], &["play", "iv"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{arguments:?}");
    }
}

/// Each `$ stonegames` line is run, and must print what stands below it.
#[test]
fn the_manual_shows_what_is_printed() {
    let manual = include_str!("../../../docs/command.md").replace('\r', "");
    let blocks =
        manual.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ stonegames ").skip(1)).collect();
    assert!(examples.len() >= 4);
    for (arguments, expected) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
        let outcome = run(&arguments.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(outcome.errors + &outcome.out, expected);
    }
}

#[test]
fn a_judge_refuses_a_pile_whose_comma_may_mark_thousands() {
    assert_has(&refusal(&["judge", "leetcode-1510"], "1,500\n"), &["`1,500`", "thousands"]);
}

/// Under ever larger caps, the command refuses at each of its steps in turn, and at last answers.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: CI runs it"]
fn too_little_memory_for_many_games_is_a_refusal() {
    let (file, games) = (tempfile::NamedTempFile::new().unwrap(), 200_000);
    fs::write(&file, format!("[{}[1]]", "[1],".repeat(games - 1))).unwrap();
    let under = |megabytes: usize, arguments: &str| {
        let script = format!("ulimit -v {}; exec \"$0\" {arguments}", megabytes << 10);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, crate::BINARY]).arg(file.path()).output().unwrap()
    };
    let least = (1..200).find(|&cap| under(cap, "solve ends -q 1").status.success()).unwrap();
    let mut outcomes = (least..200).map(|cap| under(cap, "solve ends -q --by rows \"$1\""));
    let is_refusal = |outcome: &std::process::Output| {
        outcome.status.code() == Some(2)
            && String::from_utf8_lossy(&outcome.stderr).contains("memory")
    };
    assert!(is_refusal(&outcomes.next().unwrap()));
    let last = outcomes.find(|outcome| !is_refusal(outcome)).unwrap();
    assert_eq!((last.status.code(), last.stdout.len()), (Some(0), 2 * games));
}
