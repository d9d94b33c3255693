//! The judges whose games the command defines for itself.

use crate::{BINARY, assert_has, printed, refusal, run};
use std::fs;

fn can_win(unused: &[i32], needed: i32) -> bool {
    (0..unused.len()).any(|index| {
        let rest = [&unused[..index], &unused[index + 1..]].concat();
        unused[index] >= needed || !can_win(&rest, needed - unused[index])
    })
}

#[test]
fn can_i_win_agrees_with_a_plain_search() {
    let (mut input, mut answers) = (String::new(), String::new());
    for greatest in 1..=7 {
        let numbers = Vec::from_iter(1..=greatest);
        for total in 0..=30 {
            let wins = numbers.iter().sum::<i32>() >= total && can_win(&numbers, total);
            input += &format!("{greatest}\n{total}\n");
            answers += &format!("{wins}\n");
        }
    }
    assert_eq!(printed("judge leetcode-464", &input), answers);
}

#[test]
fn the_examples_of_a_page_are_answered_and_explained() {
    let page = "Input: maxChoosableInteger = 10, desiredTotal = 11\nOutput: false\n\
        Input: maxChoosableInteger = 10, desiredTotal = 0\nOutput: true\n";
    assert_eq!(printed("judge can-i-win", page), "false\ntrue\n");
    assert_eq!(printed("judge 1025", "n = 2\nn = 3\n"), "true\nfalse\n");
    assert_has(&printed("explain 464 4 6", ""), &["wins: true", "Alice: add 3, making 6"]);
    assert_has(&printed("solve 1025 2", ""), &["winner Alice", "Alice subtracts 1, leaving 1"]);
}

#[test]
fn bad_arguments_are_refused_with_their_place() {
    for (problem, input, place, cause) in [
        ("464", "", "line 1, column 1", "maxChoosableInteger is missing"),
        ("464", "10\n11\n10\n", "line 3, column 3", "desiredTotal is missing"),
        ("464", "25\n11\n", "line 1, column 1", "from 1 to 24, not `25`"),
        ("464", "desiredTotal = 11, maxChoosableInteger = 10", "column 1", "not `desiredTotal`"),
        ("1025", "0", "line 1, column 1", "n is from 1 to 10000, not `0`"),
        ("1025", "1,000", "line 1, column 1", "not `1,000`"),
    ] {
        assert_has(&refusal(&["judge", problem], input), &[place, cause]);
    }
}

/// The report on a solution in Python, whose function has this body.
fn report(problem: &str, options: &[&str], signature: &str, body: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solution.py");
    fs::write(&file, format!("class Solution:\n  def {signature}:\n    {body}\n")).unwrap();
    run(&[&["check", problem, "-t", "60", file.to_str().unwrap()], options].concat(), "").out
}

#[test]
fn every_input_of_the_divisor_game_is_tried() {
    let report = |body| report("leetcode-1025", &[], "divisorGame(self, n)", body);
    assert_has(&report("return n % 2 == 0"), &["Passed 1100 cases"]);
    let parts = ["found:\n617\n", "Expected: false", "explain leetcode-1025 617\n"];
    assert_has(&report("return n % 2 == 0 or n == 617"), &parts);
}

#[test]
fn a_solution_to_can_i_win_gets_both_arguments() {
    let wrong =
        report("leetcode-464", &["-n", "5"], "canIWin(self, greatest, total)", "return total > 0");
    assert_has(&wrong, &["found:\n1\n0\n", "Expected: true", "explain leetcode-464 1 0\n"]);
}

#[test]
fn a_known_case_of_can_i_win_has_to_keep_the_constraints() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let arguments =
        ["check", "464", "-n", "1", "-t", "60", "-c", path, "--", BINARY, "judge", "464"];
    fs::write(path, "10\n11\n20\n300\n").unwrap();
    assert_has(&run(&arguments, "").out, &["Passed 3 cases"]);
    fs::write(path, "21\n11\n").unwrap();
    assert_has(&refusal(&arguments, ""), &["maxChoosableInteger from 1 to 20, and desiredTotal"]);
}
