//! Whatever git's own bisect copes with.

use crate::repo::{RUN, Repo};
use crate::searches::History;
use fastrand::Rng;
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn what_git_and_hooks_print_is_heard_and_is_no_failure() {
    let repo = Repo::started(&History::line(8), 4);
    repo.wrap_git("echo 'warning: an old setting' >&2");
    repo.hook("echo stale submodules; echo and more >&2");
    let text = repo.finds(4, &format!("PATH=../bin:$PATH {RUN}"));
    assert!(text.contains("an old setting") && text.contains("stale submodules\nand more"));
}

#[test]
fn gits_variables_work_and_no_temporary_folder_is_needed() {
    let repo = Repo::new(&History::line(8), 4);
    let run = "stonegames bisect run --price-command 'git cat-file -e HEAD' --default-price 1 \
               sh -c 'git diff --quiet HEAD || exit 255; ../test'";
    for setting in [
        "cd \"it's\"; GIT_DIR=../.git GIT_WORK_TREE=..",
        "cd ..; GIT_DIR=repo/.git GIT_WORK_TREE=repo",
        "GIT_TRACE=1 TMPDIR=/no/such/folder",
    ] {
        repo.finds(4, &format!("git bisect start main base; {setting} {run}"));
    }
    repo.sh(&format!("GIT_DIR=nowhere {RUN}")).ends(2, "Set GIT_DIR to a git repository");
    repo.sh("s=$(command -v stonegames); PATH=/nowhere $s bisect next").ends(2, "git from PATH");
}

#[cfg(target_os = "linux")]
#[test]
fn a_checkout_can_ask_at_the_terminal_and_the_test_can_afterwards() {
    use process_wrap::std::{CommandWrap, ProcessSession};
    use std::io::Write;

    let repo = Repo::started(&History::line(4), 2);
    repo.hook("stty -echo < /dev/tty; read word < /dev/tty; echo $word >> ../heard");
    repo.write("asks", "read word; echo $word >> ../heard; ../test");
    let pty = nix::pty::openpty(None, None).unwrap();
    let terminal = nix::unistd::ttyname(&pty.slave).unwrap();
    let mut keyboard = std::fs::File::from(pty.master);
    keyboard.write_all(b"a\nb\nc\nd\n").unwrap();
    // The first terminal that a new session opens becomes its own.
    let script = format!("exec < {} > ../out; stonegames bisect run ../asks", terminal.display());
    let mut child = CommandWrap::from(repo.shell(&script)).wrap(ProcessSession).spawn().unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(repo.ok("echo $(cat ../heard)"), "a b c d");
}

#[test]
fn a_wait_for_the_lock_is_announced() {
    let repo = Repo::started(&History::line(4), 2);
    let lock = std::fs::File::open(repo.home.path().join("repo/.git/BISECT_START")).unwrap();
    lock.lock().unwrap();
    let mut next = repo.shell("stonegames bisect next > ../out");
    let mut child = next.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    let note = lines.next().unwrap().unwrap();
    assert!(note.contains("waiting for the lock on") && note.contains("BISECT_START"), "{note}");
    drop(lock);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_shell_builtin_can_be_the_test() {
    Repo::started(&History::line(8), 4).finds(4, "stonegames bisect run eval '! test -e bug'");
}

#[test]
fn ignored_files_are_overwritten_on_request() {
    let repo = Repo::started(&History::line(16), 3);
    repo.ok("echo bug > .git/info/exclude; git checkout -q c0; echo built > bug");
    repo.sh(RUN).ends(2, "pass --overwrite-ignore");
    repo.finds(3, "stonegames bisect run --overwrite-ignore ../test");
}

#[test]
fn a_commit_outside_the_suspects_settles_what_skips_hide() {
    // Commit 0 cannot be built. Its children 1 and 2 are merged by 3.
    let history = History(vec![vec![], vec![0], vec![0], vec![1, 2]]);
    for (culprit, flags) in [(0, ""), (1, ""), (0, "--miss-rate 0.2"), (1, "--miss-rate 0.2")] {
        let repo = Repo::started(&history, culprit);
        repo.sh("git bisect bad c1; git bisect skip c0");
        let text = repo.finds(culprit, &format!("stonegames bisect run {flags} ../test"));
        assert!(text.contains("no suspect, but") && repo.trail().iter().all(|&commit| commit == 2));
        repo.finds(culprit, "stonegames bisect status");
    }
}

#[test]
fn skips_hide_only_what_no_commit_tells_apart() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..4 {
        let history = History::topics(&mut rng, 12);
        let (bugs, culprit) = (history.every_bug(), rng.usize(..12));
        let broken = Vec::from_iter((0..11).filter(|&at| at == culprit || rng.bool()));
        let repo = Repo::started(&history, culprit);
        repo.write("broken", broken.iter().map(|at| format!("{at}\n")).collect::<String>());
        let ran =
            repo.sh("stonegames bisect run eval 'grep -qxf number ../broken && exit 125; ../test'");
        let is_alike = |&other: &usize| {
            (0..12).all(|at| broken.contains(&at) || bugs[other][at] == bugs[culprit][at])
        };
        let alike = Vec::from_iter((0..12).filter(is_alike).map(|at| repo.id(&format!("c{at}"))));
        let (status, is_hidden) = (repo.status(""), alike.len() > 1);
        assert_eq!(ran.code, Some(if is_hidden { 2 } else { 0 }), "{}", ran.text);
        assert_eq!(status["state"], if is_hidden { "hidden" } else { "found" });
        assert_eq!(status["suspects_len"], json!(alike.len()), "{}", ran.text);
        assert!(alike.iter().all(|id| ran.text.contains(id) && status.to_string().contains(id)));
    }
}

#[test]
fn a_partial_clone_fetches_no_id_of_a_price_list() {
    let repo = Repo::new(&History::line(4), 2);
    repo.ok("git tag -am Release v1 c1; git config uploadpack.allowFilter true");
    let strangers: String = (1..4).map(|id| format!("{id:040} 2\n")).collect();
    repo.write("prices", format!("{strangers}{} 3", repo.id("v1").to_uppercase()));
    let text = repo
        .sh("git clone -q --no-checkout --filter=blob:none \"file://$PWD\" ../clone && cd ../clone
             git config remote.origin.uploadpack 'echo >> ../fetches; git-upload-pack'
             git bisect start --no-checkout main base; rm -f ../fetches
             stonegames bisect status --prices ../prices --default-price 60 && test ! -e ../fetches")
        .ends(0, "not in this repository: 3");
    assert!(text.contains("price 3,"));
}

#[test]
fn each_git_gets_its_own_wording_and_an_old_one_is_refused() {
    let repo = Repo::new(&History::line(2), 1);
    let run = |version| {
        repo.wrap_git(&format!("test $1 = --version && echo 'git version {version}' && exit"));
        repo.sh(&format!("git bisect start main base; PATH=../bin:$PATH {RUN} && git bisect log"))
    };
    run("2.16.6").ends(2, "needs git 2.17 or later, but PATH leads to git version 2.16.6");
    assert!(!run("2.54.1 (Apple Git-1)").ends(0, "# first bad commit: [").contains("'bad'"));
    for version in ["2.55.0.windows.1", "3.0.0"] {
        let text = run(version).ends(0, "# first 'bad' commit: [");
        assert!(text.contains("is the first bad commit") && text.contains("is the first 'bad' c"));
    }
}

#[test]
fn a_bisect_that_was_started_so_resets_when_found() {
    let repo = Repo::new(&History::line(8), 4);
    for (place, head) in [("original", "main"), ("found", "c4")] {
        repo.ok("git bisect start main base");
        repo.write("repo/.git/BISECT_RESET_WHEN_FOUND", format!("{place}\n"));
        repo.sh(RUN).ends(0, "is the first bad commit");
        assert_eq!(repo.id("HEAD"), repo.id(head));
        repo.sh(RUN).ends(2, "no bisect is in progress");
    }
}

#[test]
fn the_last_checkout_spares_an_ignored_file() {
    let repo = Repo::started(&History::line(2), 1);
    repo.write("repo/.git/BISECT_RESET_WHEN_FOUND", "original\n");
    repo.ok("echo bug > .git/info/exclude");
    repo.sh("stonegames bisect run eval 'echo mine > bug'").ends(2, "would be overwritten");
    assert_eq!(repo.ok("cat bug"), "mine");
    repo.ok("stonegames bisect next --overwrite-ignore");
    assert_eq!(repo.ok("git status -sb"), "## main");
}
