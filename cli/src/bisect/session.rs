//! Git's own bisect: its refs and files, read and written as git does. `git bisect good` is not
//! called, since it would work out a commit of its own, slowly, and check that out.

use super::change;
use super::commits::{self, Summary, resolve};
use super::git::{self, HOW_TO_START, Repository, git};
use super::log::{Entry, Log, Terms};
use super::submodules;
use crate::error::{Error, Result};
use crate::files::{self, read_or_empty};
use std::collections::HashSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::{fs, io};
use stonegames::search::Outcome;

/// Exists while a bisect does. Commands that change the repository hold a lock on it.
const START: &str = "BISECT_START";

/// The commit that git expects a verdict on.
const EXPECTED: &str = "BISECT_EXPECTED_REV";

/// Exists once the merge bases need no more tests.
const BASES_DONE: &str = "BISECT_ANCESTORS_OK";

/// Holds the first bad commit of the last bisect that had a flaky test. It outlives the log, whose
/// notes `git bisect replay` drops.
const WAS_FLAKY: &str = "stonegames-flaky";

pub struct Session {
    pub repository: Repository,
    /// The commit that was last marked bad.
    pub bad: String,
    /// Where the bad ref points: at `bad`, or at a culprit that we inferred from several results.
    bad_ref: String,
    pub goods: Vec<String>,
    pub skips: Vec<String>,
    pub paths: Vec<OsString>,
    pub bases_are_done: bool,
    pub log: Log,
}

impl Session {
    pub fn open(repository: Repository) -> Result<Self> {
        let file = |name| repository.directory.join(name);
        if !file(START).exists() {
            return Err(Error::new(format!("no bisect is in progress; {HOW_TO_START}")));
        }
        change::lock(&file(START))?;
        let terms = read_or_empty(&file("BISECT_TERMS"))?;
        let terms = String::from_utf8_lossy(&terms);
        let (bad_term, good_term) = terms.trim_end().split_once('\n').unwrap_or(("bad", "good"));
        let format = "--format=%(objectname) %(refname:lstrip=2)";
        let refs = git::read(&mut git(["for-each-ref", format, "refs/bisect/"]))?;
        let refs = refs.lines().filter_map(|line| line.split_once(' '));
        let marked = |term: &str| {
            let prefix = format!("{term}-");
            let named =
                refs.clone().filter(|(_, name)| *name != bad_term && name.starts_with(&prefix));
            Vec::from_iter(named.map(|(id, _)| id.to_owned()))
        };
        let lacks = |term| {
            Error::new(format!("no commit is marked {term} yet; run `git bisect {term} REV`"))
        };
        let (bad_ref, _) =
            refs.clone().find(|(_, name)| *name == bad_term).ok_or_else(|| lacks(bad_term))?;
        let terms = Terms { bad: bad_term.to_owned(), good: good_term.to_owned() };
        let log = Log::read(file("BISECT_LOG"), terms)?;
        let is_blamed = log.blamed.iter().any(|id| id == bad_ref);
        let bad = log.marked(Outcome::Fail).last().filter(|_| is_blamed).unwrap_or(bad_ref);
        let mut session = Self {
            bad: bad.to_owned(),
            bad_ref: bad_ref.to_owned(),
            goods: marked(good_term),
            skips: marked("skip"),
            paths: path_limits(&read_or_empty(&file("BISECT_NAMES"))?),
            bases_are_done: file(BASES_DONE).exists(),
            log,
            repository,
        };
        if session.goods.is_empty() {
            return Err(lacks(good_term));
        }
        session.finish_last_mark()?;
        Ok(session)
    }

    /// Reads it all again, since a test may have run `git bisect` itself.
    pub fn reopen(&mut self) -> Result<()> {
        Self::open(self.repository.clone()).map(|session| *self = session)
    }

    /// A file in the git directory.
    pub fn file(&self, name: &str) -> PathBuf {
        self.repository.directory.join(name)
    }

    pub fn follows_first_parent(&self) -> bool {
        self.file("BISECT_FIRST_PARENT").exists()
    }

    /// Every commit that was ever marked bad, oldest mark first.
    pub fn all_bads(&self) -> Vec<&str> {
        self.log.marked(Outcome::Fail).chain([self.bad.as_str()]).collect()
    }

    /// Whether a bisect from the same bad commit, this one or an earlier one, had a flaky test.
    pub fn was_flaky(&self) -> bool {
        fs::read_to_string(self.file(WAS_FLAKY)).is_ok_and(|id| id == self.all_bads()[0])
    }

    pub fn set_was_flaky(&self, is_flaky: bool) -> Result<()> {
        if is_flaky == self.was_flaky() {
            return Ok(());
        }
        files::replace(&self.file(WAS_FLAKY), if is_flaky { self.all_bads()[0] } else { "" })
    }

    /// Whether another commit of the history has taken the place of `id`. A commit that a test
    /// makes on top of it, such as a cherry-picked fix, is none.
    pub fn has_left(&self, id: &str) -> Result<bool> {
        let current = self.current()?;
        Ok(current != id && commits::outside(&[&current], &self.all_bads())?.is_empty())
    }

    /// The commit under test.
    pub fn current(&self) -> Result<String> {
        let id = resolve("BISECT_HEAD")?.map_or_else(|| resolve("HEAD"), |id| Ok(Some(id)))?;
        id.ok_or_else(|| Error::new("HEAD names no commit"))
    }

    /// Makes a commit the one under test.
    pub fn check_out(&self, id: &str) -> Result<()> {
        self.set_ref(EXPECTED, id)?;
        if resolve("BISECT_HEAD")?.is_some() {
            return self.set_ref("BISECT_HEAD", id);
        }
        self.switch_to(id)
    }

    /// Checks a revision out, unless that would overwrite any of the user's files.
    fn switch_to(&self, revision: &str) -> Result<()> {
        let overwrite_ignore = self.log.options.overwrite_ignore;
        let flag = if overwrite_ignore { "--overwrite-ignore" } else { "--no-overwrite-ignore" };
        let switched = match submodules::file_in_the_way(revision, overwrite_ignore)? {
            Some(file) => Err(Error::file(&file, "would be overwritten by the checkout")),
            None => self.change(&["checkout", "--quiet", flag, "--detach", revision, "--"]),
        };
        let hint = "If the files in the way are ignored build products, pass --overwrite-ignore.";
        switched.map_err(|error| {
            let error = error.and("Every result so far is kept. Mend this, and run again.");
            if overwrite_ignore { error } else { error.and(hint) }
        })
    }

    /// Where the good commits fork from the bad one's history. A good commit that is an ancestor of
    /// the bad one is its own merge base.
    pub fn merge_bases(&self) -> Result<Vec<String>> {
        let bases = git::read_or_empty(git(["merge-base", "--all", &self.bad]).args(&self.goods))?;
        Ok(bases.lines().map(str::to_owned).collect())
    }

    /// Tells git whether the merge bases have had their tests.
    pub fn set_bases_done(&mut self, are_done: bool) -> Result<()> {
        let path = self.file(BASES_DONE);
        self.bases_are_done = are_done;
        match if are_done { fs::write(&path, "") } else { fs::remove_file(&path) } {
            Err(error) if are_done || error.kind() != io::ErrorKind::NotFound => {
                Err(Error::file(&path, error))
            }
            _ => Ok(()),
        }
    }

    /// Logs a result, after the lines of `preamble`. The log comes before the ref, so a result is
    /// safe as soon as it is known.
    pub fn record(&mut self, preamble: &str, commit: &Summary, outcome: Outcome) -> Result<()> {
        self.log.add(&(preamble.to_owned() + &self.log.result_lines(commit, outcome)))?;
        if self.log.rates.doubts(outcome) { Ok(()) } else { self.mark(&commit.id, outcome) }
    }

    /// Prepares for a result on `id`. If that is not the commit that was handed out for testing, it
    /// may be on another branch, so the merge bases have to be checked again, as git does.
    pub fn expect(&mut self, id: &str) -> Result<()> {
        if resolve(EXPECTED)?.is_none_or(|expected| expected != id) {
            self.set_bases_done(false)?;
            self.set_ref(EXPECTED, id)?;
        }
        Ok(())
    }

    /// Sets the ref for a result that a killed run only logged.
    fn finish_last_mark(&mut self) -> Result<()> {
        let Some(Entry { id, outcome, .. }) = self.log.last_mark().cloned() else { return Ok(()) };
        let is_missing = match outcome {
            Outcome::Pass => !self.goods.contains(&id),
            Outcome::Fail => self.bad != id,
            Outcome::Skip => !self.skips.contains(&id),
        };
        // If git expects another commit by now, no run was cut short: the user removed the ref.
        if is_missing && resolve(EXPECTED)?.is_some_and(|expected| expected == id) {
            self.mark(&id, outcome)?;
        }
        Ok(())
    }

    fn mark(&mut self, id: &str, outcome: Outcome) -> Result<()> {
        match outcome {
            Outcome::Pass => self.goods.push(id.to_owned()),
            Outcome::Fail => (self.bad, self.bad_ref) = (id.to_owned(), id.to_owned()),
            Outcome::Skip => self.skips.push(id.to_owned()),
        }
        self.set_ref(&self.ref_name(id, outcome), id)
    }

    pub fn move_bad_ref(&mut self, id: &str) -> Result<()> {
        if self.bad_ref != id {
            self.set_ref(&self.ref_name(id, Outcome::Fail), id)?;
            self.bad_ref = id.to_owned();
        }
        Ok(())
    }

    /// Switches to `log` in memory only, and forgets the marks that it lacks. Returns the names of
    /// those marks' refs.
    pub fn suppose(&mut self, log: Log) -> Result<Vec<String>> {
        let dropped = |outcome| {
            let kept: HashSet<_> = log.marked(outcome).collect();
            let dropped = self.log.marked(outcome).filter(|id| !kept.contains(id));
            Vec::from_iter(dropped.map(str::to_owned))
        };
        let (goods, skips) = (dropped(Outcome::Pass), dropped(Outcome::Skip));
        let last_bad = log.marked(Outcome::Fail).last();
        if let Some(bad) = last_bad.filter(|_| last_bad != self.log.marked(Outcome::Fail).last()) {
            self.bad = bad.to_owned();
        }
        self.goods.retain(|id| !goods.contains(id));
        self.skips.retain(|id| !skips.contains(id));
        let undone = self.log.entries.get(log.entries.len()).map(|entry| entry.id.clone());
        let lost_result =
            |id: &String| goods.contains(id) || skips.contains(id) || undone.as_ref() == Some(id);
        self.bases_are_done &= !self.merge_bases()?.iter().any(lost_result);
        self.log = log;
        let goods = goods.iter().map(|id| self.ref_name(id, Outcome::Pass));
        Ok(goods.chain(skips.iter().map(|id| self.ref_name(id, Outcome::Skip))).collect())
    }

    /// As [`suppose`](Self::suppose), and writes it all. The log comes last, so that after a kill the
    /// same command does the same again.
    pub fn rewrite(&mut self, log: Log) -> Result<()> {
        for name in self.suppose(log)? {
            self.change(&["update-ref", "-d", &name])?;
        }
        self.move_bad_ref(&self.bad.clone())?;
        self.set_bases_done(self.bases_are_done)?;
        self.log.save()
    }

    /// Does what `git bisect start --reset-when-found` asked for, if anything. Git's reset would
    /// overwrite ignored files, so our own checkout goes there first.
    pub fn reset_if_asked(&self, culprit: &str) -> Result<()> {
        let original = String::from_utf8_lossy(&read_or_empty(&self.file(START))?).into_owned();
        let target = match read_or_empty(&self.file("BISECT_RESET_WHEN_FOUND"))?.trim_ascii() {
            b"original" => original.trim_end(),
            b"found" => culprit,
            _ => return Ok(()),
        };
        self.switch_to(target)?;
        self.change(&["bisect", "reset", target])
    }

    fn ref_name(&self, id: &str, outcome: Outcome) -> String {
        match (outcome, self.log.terms.of(outcome)) {
            (Outcome::Fail, term) => format!("refs/bisect/{term}"),
            (_, term) => format!("refs/bisect/{term}-{id}"),
        }
    }

    fn set_ref(&self, name: &str, id: &str) -> Result<()> {
        self.change(&["update-ref", "--no-deref", name, id])
    }

    fn change(&self, args: &[&str]) -> Result<()> {
        change::run(git(args), &self.file(START))
    }
}

/// Git keeps the limits quoted for a shell, after a `--`: ` '--' 'src' 'it'\''s'`.
fn path_limits(quoted: &[u8]) -> Vec<OsString> {
    let (mut words, mut word, mut in_quotes) = (Vec::new(), Vec::new(), false);
    let mut bytes = quoted.iter().copied();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\'' => in_quotes = !in_quotes,
            _ if in_quotes => word.push(byte),
            b'\\' => word.extend(bytes.next()),
            _ => words.push(std::mem::take(&mut word)),
        }
    }
    words.push(word);
    words.into_iter().filter(|word| !word.is_empty() && word != b"--").map(git::os_string).collect()
}
