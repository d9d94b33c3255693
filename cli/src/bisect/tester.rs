//! The user's test, with the exit codes of `git bisect run`.

use super::git;
use super::session::Session;
use super::submodules;
use crate::error::{Error, Result};
use crate::style;
use std::ffi::OsString;
use stonegames::search::Outcome;

pub struct Tester {
    words: Vec<OsString>,
    /// Whether the test is known to start at all.
    trusted: bool,
}

impl Tester {
    pub fn new(words: Vec<OsString>) -> Self {
        Self { words, trusted: false }
    }

    /// Tests the commit `id`, which is checked out.
    pub fn test(&mut self, session: &Session, id: &str) -> Result<Outcome> {
        let code = self.exit_code()?;
        // A skip blames nobody, and is how a test says that it cannot get a submodule's version.
        if code == 125 {
            return Ok(Outcome::Skip);
        }
        submodules::refuse_if_stale(id)?;
        // A shell gives these for a mistyped command too, which must not blame a commit.
        if matches!(code, 126 | 127) && !self.trusted {
            style::note(format!(
                "the test exited with {code}, so it is tried on a {} commit",
                session.log.terms.good
            ));
            session.check_out(&session.goods[0])?;
            let on_good = self.exit_code();
            session.check_out(id)?;
            if on_good? == code {
                return Err(stop(format!("cannot be run: it exits with {code} there too")));
            }
            self.trusted = true;
        }
        Ok(if code == 0 { Outcome::Pass } else { Outcome::Fail })
    }

    fn exit_code(&self) -> Result<i32> {
        // As in git, a shell starts it, so it may be a builtin or a script with no `#!` line. Its words
        // stay as they are.
        let shell = if cfg!(unix) { &["sh", "-c", "\"$@\"", "sh"][..] } else { &[] };
        let mut words = shell.iter().map(OsString::from).chain(self.words.iter().cloned());
        let status = git::program(words.next().unwrap_or_default()).args(words).status();
        let status = status.map_err(|error| stop(format!("cannot be run: {error}")))?;
        status
            .code()
            .filter(|code| (0..128).contains(code))
            .ok_or_else(|| stop(format!("ended with {status}")))
    }
}

pub fn stop(cause: String) -> Error {
    Error::new(format!("the test {cause}\nThis commit has no result, and earlier ones are kept."))
}
