//! Writes a saved game.

use super::{Checksum, MARK, VERSION};
use crate::play::{Game, Setup};
use crate::{Result, memory};
use std::fmt::{self, Display, Formatter};
use std::io::{Cursor, Write};

/// Lines are broken before this column, so that mail and editors leave them alone.
const WIDTH: usize = 78;

struct Writer<'a, 'b> {
    out: &'a mut Formatter<'b>,
    /// The line so far, with room for a word too many.
    line: Cursor<[u8; 2 * WIDTH]>,
    checksum: Checksum,
}

impl Writer<'_, '_> {
    fn word(&mut self, word: impl Display) -> fmt::Result {
        let start = self.line.position() as usize;
        write!(self.line, "{word} ").expect("a word fits a line");
        let end = self.line.position() as usize;
        self.checksum.add(&self.line.get_ref()[start..end - 1]);
        if end > WIDTH { self.break_line(start) } else { Ok(()) }
    }

    /// Ends the line before the word at `start`, which then begins the next.
    fn break_line(&mut self, start: usize) -> fmt::Result {
        let (end, line) = (self.line.position() as usize, self.line.get_mut());
        writeln!(self.out, "{}", str::from_utf8(&line[..start - 1]).expect("it is text"))?;
        line.copy_within(start..end, 0);
        self.line.set_position((end - start) as u64);
        Ok(())
    }

    fn field(&mut self, label: &str, values: &[impl Display]) -> fmt::Result {
        self.word(label)?;
        values.iter().try_for_each(|value| self.word(value))?;
        self.break_line(self.line.position() as usize)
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
        memory::text(self.saved())
    }

    pub(crate) fn saved(&self) -> impl Display {
        fmt::from_fn(|out| {
            let mut text = Writer { out, line: Cursor::new([0; _]), checksum: Checksum::default() };
            text.field(MARK, &[VERSION])?;
            // The word for a game's rules can be longer than any line.
            text.checksum.add(b"game");
            text.checksum.add(self.rules.c_word().to_bytes());
            writeln!(text.out, "game {}", self.rules)?;
            match self.setup() {
                Setup::Range { low, high } => text.field("range", &[low, high]),
                Setup::Pile(pile) => text.field("pile", &[pile]),
                Setup::Positions(positions) => text.field("positions", positions),
                Setup::Stones(stones) => text.field("stones", stones),
                Setup::Values { alice, bob } => {
                    text.field("alice", alice).and(text.field("bob", bob))
                }
            }?;
            text.field("moves", self.history())?;
            let Checksum(crc) = text.checksum;
            text.field("check", &[format_args!("{crc:08x}")])
        })
    }
}
