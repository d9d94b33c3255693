//! Asking git about a work tree, which is ours or a submodule's.

use crate::bisect::git::{self, git};
use crate::error::Result;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// The mode that a tree gives a submodule.
pub const GITLINK: &str = "160000";

pub struct WorkTree {
    /// Relative to the top of our own, and so empty for that one.
    pub top: PathBuf,
    variables: Vec<(&'static str, PathBuf)>,
}

impl WorkTree {
    pub fn ours() -> Self {
        Self { top: PathBuf::new(), variables: Vec::new() }
    }

    pub fn is_submodule(&self) -> bool {
        !self.variables.is_empty()
    }

    /// The submodule at `path`, if it is checked out.
    pub fn populated(&self, path: &Path) -> Result<Option<Self>> {
        let top = self.top.join(path);
        let git_dir = top.join(".git");
        git_dir.exists().then(|| Self::submodule(top, &git_dir)).transpose()
    }

    /// The submodule called `name` that is not checked out at `path`, if git still has its
    /// repository, as it does after a checkout has removed or moved it.
    pub fn dormant(&self, name: &str, path: &Path) -> Result<Option<Self>> {
        // A repository with `extensions.submodulePathConfig` records the place.
        let place = match self.setting(&format!("submodule.{name}.gitdir"))? {
            Some(place) => place,
            None => self.read(&["rev-parse", "--git-path", &format!("modules/{name}")])?,
        };
        let git_dir = self.top.join(place.trim_end_matches('\n'));
        if !git_dir.exists() {
            return Ok(None);
        }
        let mut submodule = Self::submodule(self.top.join(path), &git_dir)?;
        // Its index may list files that are checked out at another path, so do without one.
        let no_index = path::absolute(git_dir.join("stonegames-no-index"))?;
        submodule.variables.push(("GIT_INDEX_FILE", no_index));
        Ok(Some(submodule))
    }

    fn submodule(top: PathBuf, git_dir: &Path) -> Result<Self> {
        let variables = vec![("GIT_DIR", path::absolute(git_dir)?), ("GIT_WORK_TREE", ".".into())];
        Ok(Self { top, variables })
    }

    /// The name that `revision` gives the submodule at `path`. It need not be that path.
    pub fn name_of(&self, path: &Path, revision: &str) -> Result<Option<String>> {
        if self.read(&["ls-tree", revision, ".gitmodules"])?.is_empty() {
            return Ok(None);
        }
        let (blob, keys) = (format!("--blob={revision}:.gitmodules"), r"^submodule\..*\.path$");
        let paths =
            git::read_or_empty(&mut self.git(&["config", "-z", &blob, "--get-regexp", keys]))?;
        let mut paths = paths.split('\0').filter_map(|entry| entry.split_once('\n'));
        let key = paths.rfind(|&(_, value)| Path::new(value) == path).map(|(key, _)| key);
        Ok(key.and_then(|key| Some(key.strip_prefix("submodule.")?.strip_suffix(".path")?.into())))
    }

    /// The path of each submodule in `revision`, and the commit that it records there.
    pub fn submodules(&self, revision: &str) -> Result<Vec<(PathBuf, String)>> {
        let entries = self.read(&["ls-tree", "-rdz", revision])?;
        let links = entries.split('\0').filter_map(|entry| {
            let (id, path) =
                entry.strip_prefix(GITLINK)?.strip_prefix(" commit ")?.split_once('\t')?;
            Some((path.into(), id.into()))
        });
        Ok(links.collect())
    }

    pub fn setting(&self, key: &str) -> Result<Option<String>> {
        let value = git::read_or_empty(&mut self.git(&["config", key]))?;
        Ok(Some(value).filter(|value| !value.is_empty()))
    }

    pub fn read(&self, args: &[&str]) -> Result<String> {
        git::read(&mut self.git(args))
    }

    fn git(&self, args: &[&str]) -> Command {
        let mut command = git(args);
        command.current_dir(Path::new(".").join(&self.top)).envs(self.variables.iter().cloned());
        command
    }
}
