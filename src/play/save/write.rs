//! Writes a saved game.

use super::{Checksum, MARK, VERSION};
use crate::play::{Game, Setup};
use crate::{Error, Result, memory};
use std::fmt::Display;
use std::io::{Cursor, Write};

/// Lines are broken before this column, so that mail and editors leave them alone.
const WIDTH: usize = 78;

struct Writer<F> {
    emit: F,
    column: usize,
    checksum: Checksum,
}

impl<F: FnMut(&[u8])> Writer<F> {
    fn word(&mut self, word: impl Display) {
        let mut buffer = Cursor::new([0; WIDTH]);
        write!(buffer, "{word}").expect("a word fits a line");
        let word = &buffer.get_ref()[..buffer.position() as usize];
        if self.column + word.len() >= WIDTH {
            self.end_line();
        } else if self.column > 0 {
            (self.emit)(b" ");
        }
        (self.emit)(word);
        self.checksum.add(word);
        self.column += word.len() + 1;
    }

    fn end_line(&mut self) {
        (self.emit)(b"\n");
        self.column = 0;
    }

    fn field(&mut self, label: &str, values: &[impl Display]) {
        self.word(label);
        values.iter().for_each(|value| self.word(value));
        self.end_line();
    }
}

impl Game {
    /// The game as a short text, which [`load`](Self::load) reads in this and every later version.
    ///
    /// ```
    /// use stonegames::{Game, Side};
    ///
    /// let mut game = Game::vii(&[5, 3, 1, 4, 2])?;
    /// game.make(Side::Right)?;
    /// let text = game.save()?;
    /// assert!(text.starts_with("stonegames 1\ngame vii\nstones 5 3 1 4 2\nmoves 1\n"));
    /// assert_eq!(Game::load(&text)?.history(), [1]);
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn save(&self) -> Result<String> {
        let mut text = memory::with_capacity(self.save_len()?)?;
        self.write(|piece| text.extend_from_slice(piece));
        Ok(String::from_utf8(text).expect("a saved game is ASCII"))
    }

    pub(crate) fn save_len(&self) -> Result<usize> {
        let mut len = 0_u64;
        self.write(|piece| len += piece.len() as u64);
        isize::try_from(len).map(isize::cast_unsigned).map_err(|_| Error::OutOfMemory)
    }

    pub(crate) fn write(&self, emit: impl FnMut(&[u8])) {
        let mut text = Writer { emit, column: 0, checksum: Checksum::default() };
        text.field(MARK, &[VERSION]);
        text.field("game", &[self.about.name.to_string_lossy()]);
        match self.setup() {
            Setup::Range { low, high } => text.field("range", &[low, high]),
            Setup::Pile(pile) => text.field("pile", &[pile]),
            Setup::Stones(stones) => text.field("stones", stones),
            Setup::Values { alice, bob } => {
                text.field("alice", alice);
                text.field("bob", bob);
            }
        }
        text.field("moves", self.history());
        let Checksum(crc) = text.checksum;
        text.field("check", &[format_args!("{crc:08x}")]);
    }
}
