//! The judges' problems, by each of their names.

use crate::{assert_has, printed, refusal};

#[test]
fn a_problem_has_its_number_and_its_title_as_names() {
    for name in ["leetcode-1140", "1140", "stone-game-ii", "Stone-Game-II"] {
        assert_eq!(printed(&format!("judge {name}"), "[2,7,9,4,4]"), "10\n");
    }
    assert_eq!(printed("judge stone-game", "[5,3,4,5]"), "true\n");
    assert_has(&refusal(&["explain", "1141"], ""), &["vii", "leetcode-1140"]);
}

#[test]
fn explain_leads_with_what_the_judge_asks_for() {
    for (arguments, input, headline) in [
        ("1140 2 7 9 4 4", "", "leetcode-1140 asks for Alice's total: 10"),
        ("leetcode-877", "piles = [5,3,4,5]", "leetcode-877 asks whether Alice wins: true"),
        ("cses-1097", "4 4 5 1 3", "cses-1097 asks for Alice's total: 8"),
        ("375 10", "", "leetcode-375 asks for the cost: 16"),
    ] {
        let text = printed(&format!("explain {arguments}"), input);
        assert!(text.starts_with(&format!("{headline}\n\n")) && text.contains("dp["), "{text}");
    }
}

#[test]
fn solve_and_play_take_a_problem_as_explain_does() {
    let solved = printed("solve 1140 2 7 9 4 4", "");
    assert!(solved.starts_with("leetcode-1140 asks for Alice's total: 10\nmargin -6"), "{solved}");
    assert_eq!(printed("solve cses-1097 -q", "4\n4 5 1 3\n"), "3\n");
    assert_eq!(printed("solve cses-1097 -q --no-count", "2 5 1"), "-2\n");
    assert_eq!(printed("solve 292 -q 4", ""), "Bob\n");
    assert_has(&printed("play 1690 5 3 1 4 2", ""), &["Stone Game VII", "5  3  1  4  2"]);
    assert_has(&printed("play 292", ""), &["Take 1 to 3 stones", "Take how many> "]);
    assert_has(&printed("play cses-1729 10 2 1 4", ""), &["Take 1 or 4 stones"]);
    assert_has(&refusal(&["play", "cses-1729"], ""), &["takes its moves from its input"]);
    assert_has(&refusal(&["play", "464"], ""), &["no board"]);
}

#[test]
fn the_judges_of_nim_get_their_answers() {
    for (problem, input, answer) in [
        ("leetcode-292", "n = 4\nn = 2147483647", "false\ntrue"),
        ("atcoder-dp-k", "2 4\n2 3\n", "First"),
        ("atcoder-dp-k", "\u{feff}2 5\r\n2 3\r\n", "Second"),
        ("cses-1729", "10 3\n4 1 3\n", "WLWWWWLWLW"),
        ("cses-1730", "3\n4\n5 7 2 5\n2\n4 1\n3\n3 5 6\n", "first\nfirst\nsecond"),
        ("cses-1098", "2\n2\n4 8\n2\n4 9\n", "second\nfirst"),
        ("spoj-mcoins", "2 3 5\n3 12 113 25714 88888\n", "ABAAB"),
    ] {
        assert_eq!(printed(&format!("judge {problem}"), input), format!("{answer}\n"));
    }
    let text = printed("explain cses-1729 10 3 1 3 4", "");
    assert!(text.starts_with("cses-1729 asks which sizes of heap win: WLWWWWLWLW\n"), "{text}");
    assert_has(&printed("explain cses-1098", "1 2 4 8"), &["who wins: second"]);
}

#[test]
fn the_judges_of_nim_read_their_pages_where_each_example_has_its_own_moves() {
    let page = "Input\nN K\nOutput\nPrint the winner.\n\
        Sample Input 1\n1 6\n2\nSample Output 1\nFirst\nTaro takes 2, and 4 are left.\n\
        Sample Input 2\n1 6\n3\nSample Output 2\nSecond\n";
    assert_eq!(printed("judge atcoder-dp-k", page), "First\nSecond\n");
    assert_has(&printed("explain atcoder-dp-k", page), &["who wins: First", "who wins: Second"]);
    assert_eq!(printed("judge cses-1729", "Input:\n4 1\n1\n\nOutput:\nWLWL\n"), "WLWL\n");
    let page = "<h3>Input</h3><pre>1\n2\n6 x</pre><h3>Output</h3><pre>first</pre>";
    assert_has(&refusal(&["judge", "cses-1730"], page), &["line 3, column 3", "not `x`"]);
}

#[test]
fn bad_input_for_a_judge_of_nim_is_refused_with_its_place() {
    for (problem, input, place, cause) in [
        ("atcoder-dp-k", "", "line 1, column 1", "the count of moves is missing"),
        ("atcoder-dp-k", "3 4\n2 3\n", "line 2, column 4", "a move is missing"),
        ("atcoder-dp-k", "1 4\n2 3\n", "line 2, column 3", "`3` is more than the counts"),
        ("atcoder-dp-k", "2 4\n0 3\n", "line 2, column 1", "from 1 to 2147483647, not `0`"),
        ("cses-1729", "2000000000 1\n1", "line 1, column 1", "from 0 to 16777216"),
        ("cses-1730", "1\n2\n4 -1\n", "line 3, column 3", "not `-1`"),
        ("cses-1098", "2000000000\n1\n1\n", "line 3, column 2", "count of heaps is missing"),
        ("spoj-mcoins", "2 3 2\n1,5", "line 2, column 1", "not `1,5`"),
        ("leetcode-292", "2147483648", "line 1, column 1", "2147483647"),
    ] {
        assert_has(&refusal(&["judge", problem], input), &[place, cause]);
    }
}
