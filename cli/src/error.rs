//! Why a command stopped.

use std::collections::TryReserveError;
use std::fmt::{self, Display};
use std::io;
use std::path::Path;
use stonegames::Rules;
use stonegames_reader::Note;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Goes to standard error, with exit status 2.
    Message(String),
    /// So does a refusal by the library, of which the rules may have more to say.
    Library(stonegames::Error),
    /// Whoever read our output has gone, which ends the command quietly.
    ClosedPipe,
}

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// With a further line, such as advice.
    pub fn and(self, line: impl Display) -> Self {
        match self {
            Self::ClosedPipe => self,
            _ => Self::Message(format!("{self}\n{line}")),
        }
    }

    /// With what these rules know of its cause, such as the bound that a heap has met.
    pub fn under(self, rules: &Rules) -> Self {
        match (&self, rules.last_fault()) {
            (Self::Library(error), Some(fault)) if fault.error == *error => {
                Self::new(format!("{error}; {fault}"))
            }
            _ => self,
        }
    }

    /// A failure to read, write or run the file at `path`.
    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::new(format!("{}: {cause}", path.display()))
    }

    /// A fault in the input called `name`. Lines and columns count from 1.
    pub fn at(name: &str, line: usize, column: usize, cause: impl Display) -> Self {
        Self::new(format!("{name}, line {line}, column {column}: {cause}"))
    }

    /// The reader's refusal of the input called `name`.
    pub fn note(name: &str, note: Note) -> Self {
        Self::new(format!("{name}, {note}"))
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Message(message) => formatter.write_str(message),
            Self::Library(error) => error.fmt(formatter),
            Self::ClosedPipe => formatter.write_str("the output was closed"),
        }
    }
}

/// For writes to standard output. A file's errors go through [`Error::file`], which names it.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::new(error) }
    }
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::new("there is too little memory for so many games; split the input up")
    }
}

impl From<stonegames::Error> for Error {
    fn from(error: stonegames::Error) -> Self {
        Self::Library(error)
    }
}
