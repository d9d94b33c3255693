//! Files as text, whatever saved them, and places in that text.

use crate::error::{Error, Result};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The largest input, in bytes.
pub const MAX_BYTES: u64 = 1 << 30;

pub struct Text {
    /// What messages call it.
    name: String,
    body: String,
}

impl Text {
    pub fn new(name: impl Into<String>, body: String) -> Self {
        Self { name: name.into(), body }
    }

    /// Reads a file, or standard input if the path is `-`.
    pub fn read(path: &Path) -> Result<Self> {
        if path == "-" {
            return Self::read_from("standard input", io::stdin().lock(), stdin_size());
        }
        let file = File::open(path).map_err(|error| Error::file(path, error))?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        Self::read_from(&path.display().to_string(), file, size)
    }

    fn read_from(name: &str, source: impl Read, size: u64) -> Result<Self> {
        const HEAD: u64 = 4096;
        let failed = |cause: &dyn Display| Error::new(format!("{name}: {cause}"));
        let too_large =
            || failed(&format!("the input is past the limit of 1 GiB ({MAX_BYTES} bytes)"));
        if size > MAX_BYTES {
            return Err(too_large());
        }
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize).map_err(|error| failed(&error))?;
        let mut source = source.take(MAX_BYTES + 1);
        source.by_ref().take(HEAD).read_to_end(&mut bytes).map_err(|error| failed(&error))?;
        // A binary stream is refused without waiting for its end.
        let binary = utf16_order(&bytes).is_none() && first_control(&bytes).is_some();
        if bytes.len() as u64 == HEAD && !binary {
            source.read_to_end(&mut bytes).map_err(|error| failed(&error))?;
        }
        if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Self::decode(name, bytes) }
    }

    /// Takes UTF-8 and UTF-16, with or without a byte order mark. Anything else is read as
    /// Latin-1, which can garble a title but never a digit.
    pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Self> {
        let mut body = match utf16_order(&bytes) {
            Some(unit) => {
                let (pairs, odd_byte) = bytes.as_chunks();
                let units = pairs.iter().map(|&pair| unit(pair));
                let characters = char::decode_utf16(units).map(|decoded| decoded.unwrap_or('\0'));
                characters.chain(odd_byte.iter().map(|_| '\0')).collect()
            }
            None => String::from_utf8(bytes)
                .unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect()),
        };
        if body.starts_with('\u{feff}') {
            body.remove(0);
        }
        let text = Self::new(name, body);
        match first_control(text.body.as_bytes()) {
            Some(at) => Err(text.refuse(
                &text.body[at..],
                "this is a binary file, not text; from a spreadsheet, save it as CSV",
            )),
            None => Ok(text),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn as_str(&self) -> &str {
        &self.body
    }

    /// An error at the start of `part`, which is a slice of this text.
    pub fn refuse(&self, part: &str, cause: impl Display) -> Error {
        let before = &self.body[..offset(&self.body, part)];
        let (index, line) = lines(before).enumerate().last().unwrap_or_default();
        Error::at(&self.name, index + 1, line.chars().count() + 1, cause)
    }
}

/// Where `part`, a slice of `whole`, starts.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The first line, and what follows its LF, CRLF or CR if it has one.
pub fn split_line(text: &str) -> (&str, Option<&str>) {
    match memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
        Some(end) if text[end..].starts_with("\r\n") => (&text[..end], Some(&text[end + 2..])),
        Some(end) => (&text[..end], Some(&text[end + 1..])),
        None => (text, None),
    }
}

/// Every line, whatever ends it. After a final line ending comes an empty line.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let line;
        (line, rest) = split_line(rest?);
        Some(line)
    })
}

/// A user's text in a message.
pub fn quote(text: &str) -> String {
    format!("`{}`", printable(text, 40))
}

/// A user's text, cut short and made safe to show at a terminal.
pub fn printable(text: &str, longest: usize) -> String {
    let safe = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let start: String = text.chars().take(longest).map(safe).collect();
    start + if text.chars().nth(longest).is_some() { "..." } else { "" }
}

fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn first_control(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 256;
    let control = |&byte: &u8| (byte < b'\t') | (byte.wrapping_sub(b'\r' + 1) < b' ' - (b'\r' + 1));
    // A fold has no early exit, so it compiles to vector code.
    let block = bytes
        .chunks(BLOCK)
        .position(|block| block.iter().fold(0, |any, byte| any | u8::from(control(byte))) != 0)?;
    Some(block * BLOCK + bytes[block * BLOCK..].iter().position(control)?)
}

/// The size of a file that was redirected to standard input, or 0.
fn stdin_size() -> u64 {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    copy.and_then(|copy| File::from(copy).metadata()).map_or(0, |metadata| metadata.len())
}
