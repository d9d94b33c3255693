//! Submodules that are not at the version which the commit under test records.

use super::work_tree::WorkTree;
use crate::bisect::commits::resolve;
use crate::error::{Error, Result};
use crate::style;
use std::path::{Path, PathBuf};

const UPDATE: &str = "`git submodule update --init --recursive`";

/// A test that ended on the wrong version of a submodule says nothing of the commit `id`.
pub fn refuse_if_stale(id: &str) -> Result<()> {
    let Some(cause) = staleness(id)? else { return Ok(()) };
    Err(Error::new(format!(
        "{cause}\nThis commit has no result, and earlier ones are kept.\n\
         Run {UPDATE}, and test again. To keep submodules in step from then on, start the test \
         with that command, or run `git config submodule.recurse true`."
    )))
}

/// For a test by hand, which is still to come.
pub fn note_if_stale(id: &str) -> Result<()> {
    if let Some(cause) = staleness(id)? {
        style::note(format!("{cause}; run {UPDATE} before the test"));
    }
    Ok(())
}

fn staleness(id: &str) -> Result<Option<String>> {
    // Under `--no-checkout`, the work tree has nothing to do with the commit.
    if !Path::new(".gitmodules").exists() || resolve("BISECT_HEAD")?.is_some() {
        return Ok(None);
    }
    Ok(first_stale(&WorkTree::ours(), id)?.map(|path| {
        format!("the submodule {} is not at the version that this commit records", path.display())
    }))
}

fn first_stale(tree: &WorkTree, revision: &str) -> Result<Option<PathBuf>> {
    for (path, id) in tree.submodules(revision)? {
        let stale = match tree.populated(&path)? {
            Some(inner) if inner.read(&["rev-parse", "HEAD"])?.trim_end() != id => Some(inner.top),
            Some(inner) if inner.top.join(".gitmodules").exists() => first_stale(&inner, &id)?,
            Some(_) => None,
            None => is_in_use(tree, &path, revision)?.then(|| tree.top.join(path)),
        };
        if stale.is_some() {
            return Ok(stale);
        }
    }
    Ok(None)
}

/// Whether the user has cloned this submodule and not given it up. If so, its folder is empty only
/// because a checkout has moved or removed it.
fn is_in_use(tree: &WorkTree, path: &Path, revision: &str) -> Result<bool> {
    let Some(name) = tree.name_of(path, revision)? else { return Ok(false) };
    Ok(tree.setting(&format!("submodule.{name}.url"))?.is_some()
        && tree.dormant(&name, path)?.is_some())
}
