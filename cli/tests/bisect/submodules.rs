//! Submodules: no result from the wrong version of one, and no file lost in one.

use crate::repo::Repo;
use crate::searches::History;

const STALE: &str = "is not at the version that this commit records";
const UPDATE: &str = "git submodule -q update --init --recursive";

/// The submodule `s` has these files in the commits `c1` to `c4`: none, `a/b`, none, none. The
/// commit `c0` has no submodule. Its name is not its path, and the folder `a` is ignored.
fn with_a_submodule() -> Repo {
    let repo = Repo::new(&History::line(1), 0);
    repo.ok("git init -q ../s && cd ../s && mkdir a && echo theirs > a/b
             for n in 1 2 3 4; do
                 test $n = 2 && git add a; test $n = 3 && git rm -qr a
                 git commit -q --allow-empty -m s$n; git tag s$n
             done
             cd ../repo; git -c protocol.file.allow=always submodule -q add --name lib.a/b ../s s
             for n in 1 2 3 4; do
                 git -C s checkout -q s$n; git commit -qam c$n; git tag c$n
             done
             echo a > ../ignored; git config --global core.excludesFile ~/ignored");
    repo
}

/// A test that fails from `c2` on, by the version of the submodule at this path.
fn fails_from_s2(path: &str) -> String {
    format!("test $(git -C {path} describe --tags) = s1")
}

#[test]
fn a_test_on_a_submodule_that_was_left_behind_has_no_result() {
    let (repo, test) = (with_a_submodule(), fails_from_s2("s"));
    repo.ok("git config submodule.lib.a/b.ignore all; git bisect start c4 c1");
    repo.sh("stonegames bisect next").ends(0, STALE);
    for action in [&format!("run eval '{test}'"), "run true", "next --passed", "next --failed"] {
        let text = repo.sh(&format!("stonegames bisect {action}")).ends(2, STALE);
        assert!(text.contains("has no result") && text.contains("submodule.recurse"), "{text}");
        assert_eq!(repo.status("")["suspects_len"], 3);
    }
    repo.ok(&format!("{UPDATE}; git config submodule.recurse true"));
    repo.finds(2, &format!("stonegames bisect run eval '{test}'"));
}

#[test]
fn a_test_may_update_its_submodules_or_skip_or_do_without_them() {
    let (repo, test) = (with_a_submodule(), fails_from_s2("s"));
    let (start, run) = ("git bisect start c4 c1", "stonegames bisect run");
    repo.sh(&format!("{start}; {run} exit 125")).ends(2, "skipped");
    repo.finds(2, &format!("{start}; {run} eval '{UPDATE}; {test}'"));
    repo.finds(4, &format!("git bisect start --no-checkout c4 c1; {run} true"));
    repo.finds(4, &format!("git submodule -q deinit -f s; {start}; {run} true"));
}

#[test]
fn a_nested_submodule_that_was_left_behind_is_found() {
    let (repo, test) = (with_a_submodule(), fails_from_s2("inner/s"));
    repo.ok("git config --global protocol.file.allow always
             git init -q ../outer && cd ../outer && git submodule -q add ../repo inner
             for n in 1 2 3 4; do
                 git -C inner checkout -q c$n; git add inner; git commit -qm o$n; git tag o$n
             done
             git submodule -q update --init --recursive; git bisect start o4 o1");
    let run =
        |update| repo.sh(&format!("cd ../outer; stonegames bisect run eval '{update}; {test}'"));
    run("git submodule -q update").ends(2, &format!("inner/s {STALE}"));
    run(UPDATE).ends(0, &format!("{} is the first", repo.ok("git -C ../outer rev-parse o2")));
}

#[test]
fn a_submodule_that_was_left_at_another_path_is_found() {
    let repo = with_a_submodule();
    repo.ok("git mv s t; git commit -qm c5; git bisect start HEAD c1");
    repo.sh("stonegames bisect run test -e s/.git").ends(2, &format!("submodule s {STALE}"));
}

#[test]
fn an_ignored_file_in_a_submodule_is_spared() {
    let repo = with_a_submodule();
    repo.ok("git config submodule.recurse true");
    for (from, file) in [("c3", "s/a/b"), ("c3", "s/a"), ("c3", "s/a/b/c"), ("c0", "s/a/b")] {
        repo.ok(&format!(
            "git bisect start c3 c1; git checkout -q {from}; mkdir -p $(dirname {file})
             echo mine > {file}"
        ));
        repo.sh("stonegames bisect next").ends(2, &format!("{file}: would be overwritten"));
        assert_eq!(repo.ok(&format!("cat {file}; rm -r s/a")), "mine");
    }
    repo.ok("git checkout -q c3; mkdir s/a; echo mine > s/a/c; stonegames bisect next");
    assert_eq!(repo.ok("cat s/a/b s/a/c"), "theirs\nmine");
}

#[test]
fn an_ignored_file_is_spared_where_a_submodule_moves_to() {
    let repo = with_a_submodule();
    repo.ok("git config submodule.recurse true; git bisect start c3 c1
             git mv s t; git commit -qm moved; mkdir -p s/a; echo mine > s/a/b");
    repo.sh("stonegames bisect next").ends(2, "s/a/b: would be overwritten");
    assert_eq!(repo.ok("cat s/a/b"), "mine");
}

#[test]
fn a_change_is_spared_in_a_submodule_that_comes_back() {
    let repo = with_a_submodule();
    repo.ok("git bisect start c3 c1; git submodule -q update; git checkout -q c0
             git config submodule.recurse true; echo mine > s/a/b");
    repo.sh("stonegames bisect next --overwrite-ignore").ends(2, "s/a/b: would be overwritten");
    assert_eq!(repo.ok("cat s/a/b"), "mine");
}

#[test]
fn a_file_replaces_a_submodule_only_if_nothing_in_it_is_lost() {
    let repo = with_a_submodule();
    repo.ok("git rm -q s; echo plain > s; git add s; git commit -qm c5
             git commit -q --allow-empty -m c6; git bisect start HEAD c4
             git checkout -q c2; git submodule -q update --init");
    for file in ["s/a/b", "s/a/ignored", "s/untracked"] {
        repo.ok(&format!("echo mine > {file}"));
        repo.sh("stonegames bisect next").ends(2, &format!("{file}: would be overwritten"));
        assert_eq!(repo.ok(&format!("cat {file}; rm {file}; git -C s reset -q --hard")), "mine");
    }
    repo.ok("echo built > s/a/ignored; stonegames bisect next --overwrite-ignore");
    assert_eq!(repo.ok("cat s"), "plain");
}

#[test]
fn an_ignored_file_is_spared_where_a_nested_submodule_becomes_a_folder() {
    let repo = with_a_submodule();
    repo.ok("git config --global protocol.file.allow always
             git rm -q s; mkdir -p s/a; echo theirs > s/a/b; git add -f s; git commit -qm c5
             git init -q ../outer && cd ../outer && git submodule -q add ../repo inner
             for at in c3 main c4; do
                 git -C inner checkout -q $at; git add inner; git commit -qm $at
             done
             git submodule -q update --init --recursive; git config submodule.recurse true
             git bisect start --no-checkout HEAD HEAD~2; git update-ref -d BISECT_HEAD
             mkdir inner/s/a; echo mine > inner/s/a/b");
    repo.sh("cd ../outer; stonegames bisect next").ends(2, "inner/s/a/b: would be overwritten");
    assert_eq!(repo.ok("cat ../outer/inner/s/a/b"), "mine");
}
