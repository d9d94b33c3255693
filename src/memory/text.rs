//! Texts, made without aborting, and in the form that C reads.

use crate::{Error, Result};
use std::ffi::CStr;
use std::fmt::{self, Display, Write};

/// A text, whose `Display` must give the same each time.
pub(crate) fn text(text: impl Display) -> Result<String> {
    let mut written = String::new();
    written.try_reserve_exact(text_len(&text)?).map_err(|_| Error::OutOfMemory)?;
    write_pieces(&text, &mut |piece| written.push_str(piece));
    Ok(written)
}

/// The bytes in a text.
pub(crate) fn text_len(text: &dyn Display) -> Result<usize> {
    let mut len = 0_u64;
    write_pieces(text, &mut |piece| len += piece.len() as u64);
    isize::try_from(len).map(isize::cast_unsigned).map_err(|_| Error::OutOfMemory)
}

/// Hands a text to `emit`, a piece at a time.
pub(crate) fn write_pieces(text: &dyn Display, emit: &mut dyn FnMut(&str)) {
    struct Pieces<'a>(&'a mut dyn FnMut(&str));

    impl Write for Pieces<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0(piece);
            Ok(())
        }
    }

    write!(Pieces(emit), "{text}").expect("only a writer fails");
}

/// A text that ends in a NUL, so that C can borrow it.
pub(crate) struct CText(String);

impl CText {
    /// `contents` must hold no NUL.
    pub(crate) fn new(contents: impl Display) -> Result<Self> {
        text(format_args!("{contents}\0")).map(Self)
    }

    pub(crate) fn get(&self) -> &CStr {
        terminated(&self.0)
    }
}

/// A text whose only NUL is its last byte.
pub(crate) const fn terminated(text: &str) -> &CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("the text was written with one NUL"),
    }
}

pub(crate) fn utf8(text: &CStr) -> &str {
    text.to_str().expect("these texts are UTF-8")
}
