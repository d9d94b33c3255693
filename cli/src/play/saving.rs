//! Choosing a file for a game, and saving it there.

use crate::error::{Error, Result};
use crate::{files, review};
use std::path::{Path, PathBuf};
use stonegames::Game;

/// The file that the player has named. With no name it is the `earlier` file, or else a new one
/// such as `vii-1.txt`.
pub fn path_for(game: &Game, name: &str, earlier: Option<&Path>) -> PathBuf {
    let name = name.trim_matches(['"', '\'']);
    if name.is_empty() {
        let mut numbered = (1..).map(|number| format!("{}-{number}.txt", game.kind()));
        let unused = || numbered.find(|name| !Path::new(name).exists()).unwrap_or_default().into();
        return earlier.map_or_else(unused, Path::to_path_buf);
    }
    // No shell has read this line.
    match name.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => name.into(),
    }
}

/// Saves a game. It replaces no file but another saved game.
pub fn write(game: &Game, path: &Path) -> Result<()> {
    let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if has_contents && review::load(path).is_err() {
        return Err(Error::file(path, "this file holds something other than a saved game"));
    }
    files::replace(path, game.save()?)
}
