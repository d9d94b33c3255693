//! `stonegames bisect` against real git, on repositories built here.

#![cfg(unix)]

#[allow(dead_code)]
#[path = "../../tests/common/searches.rs"]
mod searches;

#[path = "bisect/blame.rs"]
mod blame;
#[path = "bisect/flaky.rs"]
mod flaky;
#[path = "bisect/like_git.rs"]
mod like_git;
#[path = "bisect/options.rs"]
mod options;
#[path = "bisect/repo.rs"]
mod repo;
#[path = "bisect/submodules.rs"]
mod submodules;

use fastrand::Rng;
use repo::{RUN, Repo};
use searches::History;

#[test]
fn every_culprit_is_found_and_git_agrees() {
    let history = History::topics(&mut Rng::with_seed(1), 12);
    for culprit in 0..12 {
        let repo = Repo::started(&history, culprit);
        repo.finds(culprit, RUN);
        let log = repo.ok("git bisect log");
        assert!(log.ends_with(&format!("] Make c{culprit}")) && repo.trail().len() <= 5);
        repo.finds(culprit, RUN);
        repo.finds(culprit, "stonegames bisect status");
        assert_eq!((repo.ok("git bisect log"), repo.trail()), (log, vec![]));
        repo.finds(
            culprit,
            "git bisect log > ../log && git bisect reset && git bisect replay ../log",
        );
        assert_eq!(repo.ok("git bisect reset >/dev/null 2>&1; git status -sb"), "## main");
    }
}

#[test]
fn the_two_tools_take_turns() {
    let repo = Repo::started(&History::topics(&mut Rng::with_seed(2), 200), 77);
    let by_hand = "if ../test; then git bisect good; else git bisect bad; fi";
    repo.ok("git bisect skip");
    for _ in 0..2 {
        repo.ok(by_hand);
        repo.sh("stonegames bisect next").ends(0, "price 1, chance to fail");
        repo.ok(by_hand);
    }
    repo.sh("stonegames bisect run sh -c 'test -e ../once && exit 200; touch ../once; ../test'")
        .ends(2, "200");
    repo.finds(77, "git bisect run ../test");
}

#[test]
fn cached_builds_are_preferred() {
    let repo = Repo::started(&History::line(100), 42);
    repo.write("prices", (0..10).map(|tenth| format!("c{} 2\n", tenth * 10)).collect::<String>());
    repo.sh("stonegames bisect status --prices ../prices").ends(2, "pass --default-price");
    let status = repo.ok("stonegames bisect status --prices ../prices --default-price 60");
    assert!(
        status.contains("price 2,")
            && status.contains("100 suspects")
            && status.contains("and 90 more")
    );
    assert_eq!(repo.ok("stonegames bisect status --all | grep -c '1.0%'"), "100");
    repo.finds(42, "stonegames bisect run --prices ../prices --default-price 60 -- ../test");
    let dear = Vec::from_iter(repo.trail().into_iter().filter(|commit| commit % 10 != 0));
    assert!(dear.len() <= 4 && dear.iter().all(|commit| (41..50).contains(commit)), "{dear:?}");
}

#[test]
fn a_price_command_is_asked_once_a_step_about_the_suspects() {
    let repo = Repo::started(&History::line(20), 3);
    repo.write("ask", "tee ../asked | sed 's/$/ 60/' | grep -v $(git rev-parse c3); echo c3 0; wc -l < ../asked >> ../sizes");
    repo.finds(3, "stonegames bisect run --price-command ../ask -- ../test");
    assert_eq!((repo.trail(), repo.ok("echo $(cat ../sizes)")), (vec![3, 1, 2], "19 3 1".into()));
    repo.ok("git bisect start main base");
    repo.sh("stonegames bisect next --price-command 'exit 7'").ends(2, "price command failed");
    repo.sh("stonegames bisect next --price-command 'echo c1 x'")
        .ends(2, "output, line 1, column 4");
}

#[test]
fn price_files_are_read_as_people_save_them_or_refused_by_place() {
    let repo = Repo::started(&History::line(3), 1);
    repo.ok("git tag @scope/pkg@1.2.0 c0");
    let status = |file: &[u8]| {
        repo.write("prices", file);
        repo.sh("stonegames bisect status --prices ../prices")
    };
    let utf16 =
        Vec::from_iter("\u{feff}c0\t1000\r\nc1\t30\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    let stranger = format!("{} 5\nc0 1000\nc1 30", "ab".repeat(20));
    for file in [
        &b"c0 1000\nc1 30"[..],
        b"Build times\r\n\r\ncommit;minutes;\r\n\"c0\";\"1e3\";\r\n;;\r\nc1;30,0;\r\n",
        b"# cached\nmain~2: 1_000  # slow\nc1,30\nc1,30\n",
        b"@scope/pkg@1.2.0 1000\nc1 30",
        stranger.as_bytes(),
        &utf16,
    ] {
        status(file).ends(0, "price 30, chance to fail 66.7%; 3 suspects, and 696.7 still");
    }
    for (file, place) in [
        ("c0 1,000\nc1 30", "line 1, column 4: `1,000` is not a price"),
        ("c0 1.5\nc1 30", "line 1, column 4"),
        ("c0 x\nc1 30", "line 1, column 4"),
        ("c0 1\nc1 -3", "line 2, column 4"),
        ("c0 1\nc1 3 4", "line 2, column 4"),
        ("c0 1\nc1 1e30", "line 2, column 4"),
        ("c0 1\nc1", "line 2, column 1: `c1` has no price"),
        ("c9 1\nc1 3", "line 1, column 1: `c9` does not name one commit"),
        ("c0 1\ntotal none\nc1 3", "line 2, column 1"),
        ("c0 1\nmain~2 3", "line 2, column 1: `main~2` already has the price 1"),
        ("", "the file has no prices"),
        ("HEAD~1 1", "moves during a bisect"),
        ("@^ 1", "moves during a bisect"),
        ("@{1} 1", "moves during a bisect"),
        ("--all 1", "does not name one commit"),
    ] {
        status(file.as_bytes()).ends(2, place);
    }
}

#[test]
fn skips_are_passed_over_or_hide_the_culprit() {
    let history = History::line(40);
    let skipping =
        "stonegames bisect run sh -c 'case $(cat number) in 19|20|21) exit 125;; esac; ../test'";
    Repo::started(&history, 30).finds(30, skipping);
    let repo = Repo::started(&history, 20);
    let text = repo.sh(skipping).ends(2, "Skips hide the first bad commit");
    assert_eq!(text.lines().filter(|line| line.contains("25.0%  ")).count(), 4);
    let candidates = "grep 'possible first' | sort -u";
    let ours = repo.ok(&format!("git bisect log | {candidates}"));
    repo.sh("git bisect log > ../log; git bisect replay ../log");
    assert_eq!(repo.ok(&format!("git bisect log | {candidates}")), ours);
}

#[test]
fn a_test_that_cannot_run_blames_nobody() {
    let repo = Repo::started(&History::line(20), 5);
    let log = repo.ok("git bisect log");
    repo.sh("stonegames bisect run no-such-test").ends(2, "exits with 127 there too");
    repo.sh("stonegames bisect run ./kept").ends(2, "exits with 126 there too");
    repo.sh("stonegames bisect run sh -c 'exit 128'").ends(2, "has no result");
    repo.sh("stonegames bisect run sh -c 'kill -9 $$'").ends(2, "has no result");
    assert_eq!(repo.ok("git bisect log"), log);
    repo.finds(5, "stonegames bisect run sh -c 'test ! -e \"$1\" || exit 127' 'a; $(b)' bug");
}

#[test]
fn a_flaky_pass_never_becomes_good() {
    let repo = Repo::started(&History::topics(&mut Rng::with_seed(3), 30), 11);
    // Every other test of a bad commit misses, starting with the first. The fifth test stops the run.
    repo.write("flaky", "echo >> ../runs; test $(wc -l < ../runs) = 5 && exit 255\n../test && exit; rm ../missed 2>/dev/null && exit 1; touch ../missed");
    repo.sh("stonegames bisect run --miss-rate 0.5 --confidence 0.999 ../flaky").ends(2, "255");
    let text = repo.finds(11, "stonegames bisect run ../flaky");
    assert!(text.contains("with a chance of 99.9%") || text.contains(">99.9%"), "{text}");
    assert_eq!(repo.ok("git for-each-ref 'refs/bisect/good-*' | wc -l").trim(), "1");
    repo.sh("stonegames bisect status --miss-rate 1").ends(2, "miss rate must be");
}

#[test]
fn passes_are_recorded_by_hand_and_old_logs_stay_readable() {
    let repo = Repo::started(&History::line(4), 3);
    let notes =
        "# stonegames 1 miss-rate 0.25 confidence 0.9\n# stonegames 1 pass $(git rev-parse c1)";
    repo.ok(&format!("echo \"{notes}\" >> .git/BISECT_LOG"));
    assert_eq!(repo.ok("stonegames bisect status | grep -c '^ *40.0%'"), "2");
    repo.sh("git checkout -q c2; stonegames bisect next --passed").ends(0, "not `git bisect good`");
    repo.sh("stonegames bisect status").ends(0, "72.7%");
    repo.sh("git checkout -q c3; stonegames bisect next --passed --miss-rate 0")
        .ends(2, "is marked bad");
    repo.finds(3, "git checkout -q c2; stonegames bisect next --passed");
    repo.sh("echo '# stonegames 2 pass' >> .git/BISECT_LOG; stonegames bisect status")
        .ends(2, "later version");
}

#[test]
fn a_pass_on_another_branch_still_counts() {
    // Commits 1 and 2 are siblings above 0, and 3 merges them.
    let repo = Repo::started(&History(vec![vec![], vec![0], vec![0], vec![1, 2]]), 2);
    repo.ok(
        "git checkout -q c1; stonegames bisect next --passed --miss-rate 0.25; git bisect bad c2",
    );
    repo.sh("stonegames bisect status").ends(0, "80.0%");
}

#[test]
fn custom_terms_are_kept() {
    let repo = Repo::new(&History::line(20), 6);
    repo.ok("git bisect start --term-old fast --term-new slow main base");
    repo.sh(RUN).ends(0, "is the first slow commit");
    repo.ok("git bisect log > ../log; grep 'git bisect fast' ../log; git bisect replay ../log");
    assert_eq!(repo.ok("git describe --tags refs/bisect/slow"), "c6");
}

#[test]
fn first_parent_and_path_limits_give_gits_answer() {
    let (topics, line) = (History::topics(&mut Rng::with_seed(4), 40), History::line(43));
    let limited = "main base -- \"it's\" 'no such!'";
    for (history, start) in [(&topics, "--first-parent main base"), (&line, limited)] {
        for culprit in [2, 17, 38] {
            let repo = Repo::new(history, culprit);
            repo.ok(&format!("git bisect start {start} && git bisect run ../test"));
            let gits: usize = repo.ok("git describe --tags refs/bisect/bad")[1..].parse().unwrap();
            repo.ok(&format!("git bisect start {start}; rm ../trail"));
            repo.finds(gits, &format!("cd \"it's\"; {RUN}"));
            let allowed = |&commit: &usize| commit % 5 == 0 || start != limited;
            assert!(repo.trail().iter().all(allowed) && (start != limited || gits > culprit));
        }
    }
    let repo = Repo::new(&line, 42);
    repo.sh(&format!("git bisect start {limited}; {RUN}"))
        .ends(2, "no commit within the path limits");
}

#[test]
fn no_checkout_bare_repositories_and_linked_worktrees_work() {
    let repo = Repo::new(&History::topics(&mut Rng::with_seed(5), 30), 9);
    let run = "stonegames bisect run sh -c '! git cat-file -e BISECT_HEAD:bug'";
    let found = format!("{} is the first bad commit", repo.ok("git rev-parse c9"));
    repo.sh(&format!(
        "git clone -q --bare . ../bare; cd ../bare; git bisect start main base; {run}"
    ))
    .ends(0, &found);
    repo.sh(&format!(
        "git worktree add ../linked; cd ../linked; git bisect start main base; {RUN}"
    ))
    .ends(0, &found);
    repo.sh(RUN).ends(2, "no bisect is in progress");
    repo.finds(9, &format!("git bisect start --no-checkout main base; {run}"));
    assert_eq!(repo.ok("git status -sb"), "## main");
}

#[test]
fn a_good_commit_on_another_branch_has_its_merge_base_tested_first() {
    // Commit 2 is good, and forks from 1. The bad commit is 5.
    let history = History(vec![vec![], vec![0], vec![1], vec![1], vec![3], vec![4]]);
    let start = "git bisect start main c2; git checkout -q c4";
    let repo = Repo::new(&history, 4);
    repo.finds(4, &format!("{start}; {RUN}"));
    assert_eq!(repo.trail()[0], 1);
    repo.finds(4, &format!("{start}; stonegames bisect run --miss-rate 0.3 ../test"));
    assert_eq!(repo.trail()[..4], [1; 4]);
    let skipping = "stonegames bisect run sh -c 'test $(cat number) = 1 && exit 125; ../test'";
    assert!(repo.finds(4, &format!("{start}; {skipping}")).contains("is skipped"));

    let repo = Repo::with_bugs(&history, &[true, true, false, true, true, true]);
    repo.sh(&format!("{start}; {RUN}")).ends(3, "is bad, so the change was undone");
    assert!(repo.sh("git bisect next").text.contains("The merge base"));
}

#[test]
fn uncommitted_changes_survive() {
    let repo = Repo::started(&History::line(40), 3);
    repo.sh("echo mine > kept; stonegames bisect run sh -c '../test; s=$?; echo edit >> number; exit $s'").ends(2, "is kept");
    assert_eq!(repo.ok("tail -1 number; git bisect log | grep -c '^git bisect bad'"), "edit\n1");
    repo.finds(3, &format!("git checkout number; {RUN}"));
    assert_eq!(repo.ok("cat kept"), "mine");
    let ignored = "git bisect start main base; git checkout -q c0; echo bug > .git/info/exclude; echo mine > bug";
    repo.sh(&format!("{ignored}; stonegames bisect next")).ends(2, "would be overwritten");
    assert_eq!(repo.ok("cat bug"), "mine");
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_kill_at_any_call_of_git_loses_no_result() {
    let repo = Repo::started(&History::line(8), 2);
    repo.finds(2, RUN);
    let tests = repo.trail();
    // This git kills its caller's whole process group at the given call, and may then go on.
    repo.wrap_git(
        "echo >> ../calls\ntest $(wc -l < ../calls) = $LAST && kill -9 -$GROUP && test $1 = update-ref && exit",
    );
    let killed = |call| {
        let start = "git bisect start main base; rm -f ../calls";
        repo.sh(&format!("{start}; LAST={call} GROUP=$$ PATH=../bin:$PATH {RUN}")).code.is_none()
    };
    let kills = (1..).take_while(|&call| killed(call)).inspect(|call| {
        repo.finds(2, RUN);
        assert_eq!(repo.trail(), tests, "killed at call {call}");
    });
    assert!(kills.count() > 20);
}

#[test]
fn it_says_what_to_run_first() {
    let repo = Repo::new(&History::line(3), 1);
    repo.sh("cd ..; stonegames bisect next")
        .ends(2, "Go to a git repository, and run `git bisect start BAD GOOD`");
    repo.sh("stonegames bisect status").ends(2, "run `git bisect start BAD GOOD`");
    repo.sh("git bisect start; stonegames bisect next").ends(2, "run `git bisect bad REV`");
    repo.sh("git bisect bad; stonegames bisect next").ends(2, "run `git bisect good REV`");
}
