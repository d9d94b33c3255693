use crate::{BINARY, assert_has, printed, refusal, run};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, thread};

static REMOVAL: LazyLock<String> = LazyLock::new(|| {
    let program = concat!(env!("CARGO_TARGET_TMPDIR"), "/removal");
    let mut cc = Command::new("cc");
    assert!(cc.args(["-O2", "tests/command/removal.c", "-o", program]).status().unwrap().success());
    program.into()
});

fn failure(arguments: &[&str]) -> String {
    let outcome = run(&[&["check"], arguments].concat(), "");
    assert_eq!(outcome.status, Some(1), "{outcome:?}");
    outcome.out
}

/// The report on one of the C solutions, and the stones in it.
fn caught(solution: &str) -> (String, Vec<i64>) {
    let report = failure(&["cses-1097", "-t", "60", "--", &REMOVAL, solution]);
    let stones =
        report.lines().nth(4).unwrap().split(' ').map(|stone| stone.parse().unwrap()).collect();
    (report, stones)
}

#[test]
fn a_right_solution_passes() {
    let outcome = run(&["check", "cses-1097", "-t", "60", "--", &REMOVAL, "right"], "");
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    assert_has(&outcome.out, &["Passed 100 cases"]);
}

#[test]
fn a_greedy_solution_is_caught_on_a_few_small_stones() {
    let (report, stones) = caught("greedy");
    assert_has(&report, &["Wrong answer", "Expected:", "Printed:", "1. Alice takes"]);
    assert!(stones.len() <= 5 && stones.iter().all(|stone| stone.abs() <= 3), "{report}");
}

#[test]
fn an_overflow_is_caught_at_its_edge() {
    let (report, stones) = caught("narrow");
    assert!(
        report.contains("Expected: 2147483648") || report.contains("Expected: -2147483649"),
        "{report}"
    );
    assert!(stones.len() <= 6, "{report}");
}

#[test]
fn a_crash_is_shrunk_and_explained() {
    let (report, stones) = caught("crash");
    assert_has(&report, &["Crash", "SIGABRT", "too many stones"]);
    assert_eq!(stones, [0; 4]);
}

#[test]
fn time_and_output_are_bounded() {
    assert_has(&failure(&["leetcode-375", "-t", "0.05", "--", "sleep", "100"]), &["Time-out"]);
    assert_has(&failure(&["leetcode-375", "-t", "60", "--", "yes"]), &["Too much output"]);
}

#[test]
fn waiting_is_not_cpu_time_but_a_childs_work_is() {
    let slow = format!("sleep 0.5; '{BINARY}' judge leetcode-375");
    let outcome =
        run(&["check", "leetcode-375", "-n", "1", "-t", "0.4", "--", "sh", "-c", &slow], "");
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    let busy = "(while :; do :; done); true";
    assert_has(&failure(&["leetcode-375", "-t", "0.1", "--", "sh", "-c", busy]), &["of CPU time"]);
}

#[test]
fn silence_gets_a_hint_and_junk_cannot_be_taken_back() {
    assert_has(
        &failure(&["leetcode-375", "--", "true"]),
        &["may lack a main", "leetcode-375 FILE"],
    );
    let junk = format!("echo junk; '{BINARY}' judge leetcode-375 >/dev/stdout");
    assert_has(&failure(&["leetcode-375", "-t", "60", "--", "sh", "-c", &junk]), &["junk"]);
}

#[test]
fn a_hangup_is_ignored_under_nohup() {
    let script = format!("kill -HUP $PPID; '{BINARY}' judge leetcode-375");
    let arguments =
        [BINARY, "check", "leetcode-375", "-n", "3", "-t", "60", "--", "sh", "-c", &script];
    assert!(Command::new("nohup").args(arguments).output().unwrap().status.success());
}

#[test]
fn the_largest_cases_have_zeros_and_equal_stones() {
    let folder = tempfile::tempdir().unwrap();
    run(&["check", "cses-1097", "--write", folder.path().to_str().unwrap()], "");
    let inputs =
        (1..=100).map(|case| fs::read_to_string(folder.path().join(format!("{case:03}.in"))));
    let inputs = Vec::from_iter(inputs.map(Result::unwrap));
    for stone in ["0", "1000000000", "-1000000000"] {
        assert!(inputs.contains(&format!("5000\n{}\n", [stone; 5000].join(" "))), "{stone}");
    }
}

#[test]
fn the_greedy_judges_get_cases_that_keep_their_promises() {
    for (problem, longest) in
        [("codeforces-381a", 1000), ("spoj-twends", 1000), ("joi-cake-2", 2000)]
    {
        let (folder, mut most) = (tempfile::tempdir().unwrap(), 0);
        run(&["check", problem, "-n", "40", "--write", folder.path().to_str().unwrap()], "");
        for case in 1..=40 {
            let read =
                |end| fs::read_to_string(folder.path().join(format!("{case:02}.{end}"))).unwrap();
            let input = read("in");
            assert_eq!(printed(&format!("judge {problem}"), &input), read("out"));
            let game =
                if problem == "spoj-twends" { input.lines().nth(1).unwrap() } else { &input };
            let mut stones: Vec<i64> =
                game.split_whitespace().skip(1).flat_map(str::parse).collect();
            stones.sort();
            most = most.max(stones.len());
            assert!(
                stones[0] >= 1
                    && match problem {
                        "spoj-twends" =>
                            stones.len().is_multiple_of(2)
                                && stones.iter().sum::<i64>() <= 1_000_000,
                        "joi-cake-2" => stones.is_sorted_by(|a, b| a < b && *b <= 1_000_000_000),
                        _ => stones.is_sorted_by(|a, b| a < b && *b <= 1000),
                    }
            );
        }
        assert_eq!(most, longest);
    }
}

#[test]
fn the_game_of_sum_gets_cases_in_its_own_form_with_the_textbooks_answers() {
    let (folder, mut longest) = (tempfile::tempdir().unwrap(), 0);
    run(&["check", "uva-10891", "-n", "40", "--write", folder.path().to_str().unwrap()], "");
    let margin = |row: &str| {
        let row: Vec<i64> = row.split(' ').map(|stone| stone.parse().unwrap()).collect();
        let mut margins = vec![vec![0; row.len() + 1]; row.len() + 1];
        for start in (0..row.len()).rev() {
            for end in start + 1..=row.len() {
                let sum = |from, to| row[from..to].iter().sum::<i64>();
                let left = (start + 1..=end).map(|cut| sum(start, cut) - margins[cut][end]);
                let right = (start..end).map(|cut| sum(cut, end) - margins[start][cut]);
                margins[start][end] = left.chain(right).max().unwrap();
            }
        }
        format!("{}\n", margins[0][row.len()])
    };
    for case in 1..=40 {
        let read =
            |end| fs::read_to_string(folder.path().join(format!("{case:02}.{end}"))).unwrap();
        let input = read("in");
        let ["4", opening, count, row, "0"] = Vec::from_iter(input.lines())[..] else {
            panic!("{input}")
        };
        longest = longest.max(count.parse().unwrap());
        assert_eq!(printed("judge uva-10891", &input), read("out"));
        if row.len() < 200 {
            assert_eq!(margin(opening) + &margin(row), read("out"));
        }
    }
    assert_eq!(longest, 100);
}

#[test]
fn arguments_meet_no_shell() {
    let report =
        failure(&["leetcode-375", "-t", "60", "--", "echo", "$HOME;", "*", "-1,2", "\x1b[2J"]);
    assert_has(&report, &["`$HOME; * -1,2 \\u{1b}[2J`"]);
    assert_has(&refusal(&["check", "cses-1097", "--", "echo 1"], ""), &["cannot run echo 1"]);
}

/// The constraints, as the judges state them: the fewest and most numbers, and their range.
#[test]
fn written_cases_reach_the_constraints_and_stay_within_them() {
    for (problem, lens, values) in [
        ("leetcode-292", (1, 1), (1, i32::MAX.into())),
        ("leetcode-375", (1, 1), (1, 200)),
        ("leetcode-486", (1, 20), (0, 10_000_000)),
        ("leetcode-877", (2, 500), (1, 500)),
        ("leetcode-1140", (1, 100), (1, 10_000)),
        ("leetcode-1406", (1, 50_000), (-1000, 1000)),
        ("leetcode-1510", (1, 1), (1, 100_000)),
        ("leetcode-1563", (1, 500), (1, 1_000_000)),
        ("leetcode-1686", (1, 100_000), (1, 100)),
        ("leetcode-1690", (2, 1000), (1, 1000)),
        ("leetcode-1872", (2, 100_000), (-10_000, 10_000)),
        ("leetcode-2029", (1, 100_000), (1, 10_000)),
        ("cses-1097", (1, 5000), (-1_000_000_000, 1_000_000_000)),
        ("atcoder-dp-l", (1, 3000), (1, 1_000_000_000)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let write = ["check", problem, "-n", "16", "--write", folder.path().to_str().unwrap()];
        assert_eq!(run(&write, "").status, Some(0));
        assert_has(&refusal(&write, ""), &["exists already"]);
        let all = |end| {
            (1..=16)
                .map(|case| {
                    fs::read_to_string(folder.path().join(format!("{case:02}.{end}"))).unwrap()
                })
                .collect::<Vec<_>>()
        };
        assert_eq!(printed(&format!("judge {problem}"), &all("in").concat()), all("out").concat());
        let row = |input: &String| {
            input.lines().last().unwrap().split(['[', ']', ',', ' ']).flat_map(str::parse).collect()
        };
        let rows: Vec<Vec<i64>> = all("in").iter().map(row).collect();
        let (sizes, numbers) = (rows.iter().map(Vec::len), rows.iter().flatten().copied());
        assert_eq!((sizes.clone().min().unwrap(), sizes.max().unwrap()), lens, "{problem}");
        assert_eq!((numbers.clone().min().unwrap(), numbers.max().unwrap()), values, "{problem}");
        let untied =
            |row: &Vec<i64>| row.len().is_multiple_of(2) && row.iter().sum::<i64>() % 2 == 1;
        assert!(problem != "leetcode-877" || rows.iter().all(untied));
    }
}

#[test]
fn the_seed_decides_the_cases() {
    let written = |seed| {
        let folder = tempfile::tempdir().unwrap();
        run(
            &["check", "cses-1097", "-n", "1", "-s", seed, "-w", folder.path().to_str().unwrap()],
            "",
        );
        fs::read(folder.path().join("1.in")).unwrap()
    };
    assert!(written("5") == written("5") && written("5") != written("6"));
}

/// A script that starts a process in its group and, on Linux, one outside it, and lists them all.
fn process_tree(list: &Path, then: &str) -> String {
    let daemon = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let list = list.display();
    format!(
        "sleep 100 & first=$!; {daemon} sleep 100 & echo $$ $first $! >'{list}.new'; mv '{list}.new' '{list}'; {then}"
    )
}

fn assert_all_gone(list: &Path) {
    let pids = fs::read_to_string(list).unwrap();
    let pids: Vec<_> =
        pids.split_whitespace().map(|pid| Pid::from_raw(pid.parse().unwrap())).collect();
    assert_eq!(pids.len(), 3);
    wait_until(|| pids.iter().all(|&pid| kill(pid, None).is_err()));
}

fn wait_until(done: impl Fn() -> bool) {
    assert!((0..2000).any(|_| done() || {
        thread::sleep(Duration::from_millis(10));
        false
    }));
}

#[test]
fn no_process_outlives_its_case() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("pids");
    let script = process_tree(&list, &format!("'{BINARY}' judge leetcode-375"));
    let outcome =
        run(&["check", "leetcode-375", "-n", "3", "-t", "60", "--", "sh", "-c", &script], "");
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    assert_all_gone(&list);
}

#[test]
fn no_process_outlives_ctrl_c() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let folder = tempfile::tempdir().unwrap();
        let list = folder.path().join("pids");
        let script = process_tree(&list, "trap '' INT TERM HUP; wait");
        // These tests may themselves run under nohup.
        let mut check = Command::new("perl")
            .args(["-e", "$SIG{HUP} = 'DEFAULT'; exec @ARGV", BINARY])
            .args(["check", "cses-1097", "-t", "60", "--", "sh", "-c", &script])
            .spawn()
            .unwrap();
        wait_until(|| list.exists());
        kill(Pid::from_raw(check.id() as i32), signal).unwrap();
        assert_eq!(check.wait().unwrap().signal(), Some(signal as i32));
        assert_all_gone(&list);
    }
}

#[test]
fn a_problem_with_few_inputs_gets_them_all() {
    let folder = tempfile::tempdir().unwrap();
    run(&["check", "leetcode-375", "--write", folder.path().to_str().unwrap()], "");
    let read = |case| fs::read_to_string(folder.path().join(format!("{case:03}.in"))).unwrap();
    let inputs = Vec::from_iter((1..=300).map(read));
    assert!((1..=200).all(|n| inputs.contains(&format!("{n}\n"))));
    assert_has(&failure(&["leetcode-375", "--", "true"]), &["case 1 of 300"]);
}

#[test]
fn a_games_name_leads_to_its_problems() {
    let refused = |name| refusal(&["check", name, "--", "true"], "");
    assert_has(&refused("VII"), &["vii is a game", "about it: leetcode-1690\n"]);
    assert_has(&refused("nim:take=1,2"), &["about it: leetcode-292, atcoder-dp-k, "]);
    assert_has(&refused("chess"), &["invalid value", "leetcode-375"]);
}
