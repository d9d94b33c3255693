//! The user's files in submodules, which git's checkout does not always spare.

use super::work_tree::{GITLINK, WorkTree};
use crate::bisect::git::{self, git};
use crate::error::Result;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The mode of a path that a tree lacks.
const ABSENT: &str = "000000";

/// A file in a submodule that a checkout of `revision` would overwrite. Git does not hand
/// `--no-overwrite-ignore` down to submodules, so we have to look for ourselves.
pub fn file_in_the_way(revision: &str, overwrite_ignore: bool) -> Result<Option<PathBuf>> {
    let recurses = git::read_or_empty(&mut git(["config", "--bool", "submodule.recurse"]))?;
    let checkout = Checkout { recurses: recurses.trim() == "true", overwrite_ignore };
    if !checkout.recurses && !Path::new(".gitmodules").exists() {
        return Ok(None);
    }
    Ok(checkout.lost_files(&WorkTree::ours(), revision)?.into_iter().next())
}

struct Checkout {
    recurses: bool,
    overwrite_ignore: bool,
}

impl Checkout {
    /// What would be lost in `tree` and below it, but for the files that git itself guards.
    fn lost_files(&self, tree: &WorkTree, revision: &str) -> Result<Vec<PathBuf>> {
        let diff = ["diff-index", "--cached", "-Rz", "--ignore-submodules=none", revision, "--"];
        let raw = tree.read(&diff)?;
        let (mut lost, mut added, mut removed) = (Vec::new(), HashSet::new(), HashSet::new());
        for change in changes(&raw) {
            let path = tree.top.join(change.path);
            match (change.old_mode, change.mode) {
                (_, GITLINK) if path.is_dir() => {
                    lost.extend(self.lost_below(tree, &change, revision)?)
                }
                (_, ABSENT) => _ = removed.insert(path),
                // To make room for a file, git deletes the submodule's folder without a look.
                (GITLINK, _) => lost.extend(self.unsaved_files(tree, change.path)?),
                (ABSENT, _) => _ = added.insert(path),
                _ => {}
            }
        }
        // Where a folder becomes a submodule, the files that were committed in it are safe.
        lost.retain(|file| !removed.contains(file));
        if tree.is_submodule() && !added.is_empty() {
            // A new file also displaces a folder of its name, and a new folder a file.
            let folders: HashSet<_> = added.iter().flat_map(|path| path.ancestors()).collect();
            let is_hit = |file: &PathBuf| {
                folders.contains(&**file) || file.ancestors().any(|at| added.contains(at))
            };
            let mut files = self.files(tree, "--others")?;
            // That list leaves out what lies in a nested submodule, which may become a folder.
            for change in changes(&raw).filter(|at| (at.old_mode, at.mode) == (GITLINK, ABSENT)) {
                files.extend(self.unsaved_files(tree, change.path)?);
            }
            lost.extend(files.into_iter().filter(is_hit));
        }
        Ok(lost)
    }

    /// What would be lost in the submodule that `change` adds or sets to another version.
    fn lost_below(&self, tree: &WorkTree, change: &Change, revision: &str) -> Result<Vec<PathBuf>> {
        if !self.recurses || tree.top.join(change.path).read_dir()?.next().is_none() {
            return Ok(Vec::new());
        }
        if let Some(inner) = tree.populated(change.path)? {
            let mut lost = self.lost_files(&inner, change.id)?;
            // Git resets a submodule that it adds, though an earlier checkout left it here.
            if change.old_mode != GITLINK {
                lost.extend(self.files(&inner, "--modified")?);
            }
            return Ok(lost);
        }
        let Some(name) = tree.name_of(change.path, revision)? else { return Ok(Vec::new()) };
        let inner = tree.dormant(&name, change.path)?;
        inner.map_or(Ok(Vec::new()), |inner| self.lost_files(&inner, change.id))
    }

    /// All in the submodule at `path` that git could not bring back.
    fn unsaved_files(&self, tree: &WorkTree, path: &Path) -> Result<Vec<PathBuf>> {
        let Some(inner) = tree.populated(path)? else {
            let entries = tree.top.join(path).read_dir().into_iter().flatten().flatten();
            return Ok(entries.map(|entry| entry.path()).collect());
        };
        let mut files =
            [self.files(&inner, "--modified")?, self.files(&inner, "--others")?].concat();
        files.extend(Some(inner.top.join(".git")).filter(|repository| repository.is_dir()));
        for (path, _) in inner.submodules("HEAD")? {
            files.extend(self.unsaved_files(&inner, &path)?);
        }
        Ok(files)
    }

    /// The files of a sort that `git ls-files` knows.
    fn files(&self, tree: &WorkTree, sort: &str) -> Result<Vec<PathBuf>> {
        let mut args = vec!["ls-files", "-z", sort];
        if self.overwrite_ignore && sort == "--others" {
            args.push("--exclude-standard");
        }
        Ok(tree.read(&args)?.split_terminator('\0').map(|file| tree.top.join(file)).collect())
    }
}

/// A path that differs, with the mode and the id that it gets.
struct Change<'a> {
    old_mode: &'a str,
    mode: &'a str,
    id: &'a str,
    path: &'a Path,
}

/// Reads git's raw diff: `:OLD_MODE MODE OLD_ID ID STATUS` and a path, each ended by a NUL.
fn changes(raw: &str) -> impl Iterator<Item = Change<'_>> {
    let mut fields = raw.split('\0');
    std::iter::from_fn(move || {
        let words = Vec::from_iter(fields.next()?.strip_prefix(':')?.split(' '));
        let [old_mode, mode, _, id, _] = words.try_into().ok()?;
        Some(Change { old_mode, mode, id, path: Path::new(fields.next()?) })
    })
}
