//! Writing a file whole or not at all.

use crate::error::{Error, Result};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Creates or replaces a file. If that fails, the earlier file is as it was.
pub fn replace(path: &Path, contents: &str) -> Result<()> {
    write_beside_and_rename(path, contents).map_err(|error| Error::file(path, error))
}

fn write_beside_and_rename(path: &Path, contents: &str) -> io::Result<()> {
    // A symbolic link stays one.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let earlier = fs::metadata(&path).ok();
    if earlier
        .as_ref()
        .is_some_and(|earlier| !earlier.is_file() || earlier.permissions().readonly())
    {
        return Err(io::Error::other("not a file that can be written"));
    }
    // Unlike a temporary file's, these permissions follow the umask.
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    if let Some(earlier) = earlier {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    draft.as_file_mut().write_all(contents.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
