//! One game between a person and the library.

use super::typed::{self, Order};
use super::{Level, ask, board};
use crate::error::{Error, Result};
use crate::style::{BAD, BOLD, paint};
use crate::text::quote;
use crate::words::{self, Names};
use crate::{files, review};
use fastrand::Rng;
use std::io::Write;
use std::path::PathBuf;
use stonegames::{Game, Player};

pub struct Session<W> {
    pub out: W,
    pub game: Game,
    pub human: Player,
    pub level: Level,
    pub rng: Rng,
    /// Where `save` writes unless it is given a name.
    pub file: Option<PathBuf>,
    /// The moves that were taken back, the earliest last.
    pub undone: Vec<i64>,
}

impl<W: Write> Session<W> {
    fn names(&self) -> Names {
        Names(if self.human == Player::First { ["You", "I"] } else { ["I", "You"] })
    }

    pub fn run(&mut self) -> Result<()> {
        loop {
            while !self.game.is_over() && self.game.turn() != self.human {
                let choice = self.reply()?;
                self.play(choice)?;
            }
            self.show()?;
            if !self.converse()? {
                return Ok(());
            }
        }
    }

    /// The opponent's move. It would rather not end a game that has hardly begun.
    fn reply(&mut self) -> Result<i64> {
        let max_loss = self.level.max_loss(self.game.setup(), self.game.kind(), &mut self.rng);
        let mut choice = self.game.best_move()?;
        for _ in 0..10 {
            self.game.play(self.game.move_within(max_loss, self.rng.u64(..))?)?;
            let ends_the_game = self.game.is_over();
            let drawn = self.game.undo()?;
            if !ends_the_game || self.game.history().len() >= 4 {
                choice = drawn;
                break;
            }
        }
        Ok(choice)
    }

    fn show(&mut self) -> Result<()> {
        let names = self.names();
        if !self.game.is_over() {
            return board::write(&mut self.out, &self.game, names);
        }
        let outcome = names.outcome(self.game.kind(), self.game.margin()?);
        writeln!(self.out, "\n{}\n\nReview", paint(BOLD, format!("Game over: {outcome}.")))?;
        review::write(&mut self.out, &self.game, names)?;
        Ok(writeln!(self.out)?)
    }

    /// Takes orders until one changes the position. Returns false if the player leaves.
    fn converse(&mut self) -> Result<bool> {
        let over = self.game.is_over();
        let question = if over {
            "Undo, save, or Enter to leave".into()
        } else {
            typed::question(&self.game)?
        };
        loop {
            let Some(line) = ask(&mut self.out, &question)? else { return Ok(false) };
            let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            let (word, rest) = (word.to_lowercase(), rest.trim());
            let names = self.names();
            let choice = typed::choice(&self.game, &word);
            let complaint = match (choice, typed::order(&word)) {
                (None, Some(Order::Save)) => match self.save(rest) {
                    Err(Error::Message(cause)) => format!("Not saved: {cause}."),
                    done => done.map(|()| String::new())?,
                },
                _ if !rest.is_empty() => {
                    "Type one move or word at a time; ? lists the words.".into()
                }
                (Some(choice), _) => match self.game.move_margin(choice) {
                    Err(stonegames::Error::Contradiction { .. }) => {
                        "That contradicts your earlier answers.".into()
                    }
                    Err(stonegames::Error::IllegalMove { .. }) => {
                        format!("{} is not a legal move here.", quote(&word))
                    }
                    _ => return self.play_anew(choice).map(|()| true),
                },
                (_, Some(Order::Quit)) => return Ok(false),
                (_, Some(Order::Hint | Order::Auto)) if over => "The game is over.".into(),
                (_, Some(Order::Auto)) => {
                    return self.play_anew(self.game.best_move()?).map(|()| true);
                }
                (_, Some(Order::Undo)) if self.undo()? => return Ok(true),
                (_, Some(Order::Undo)) => "There is nothing to undo.".into(),
                (_, Some(Order::Redo)) if self.undone.is_empty() => {
                    "There is nothing to redo.".into()
                }
                (_, Some(Order::Redo)) => return self.redo().map(|()| true),
                (_, Some(Order::Board)) => return Ok(true),
                (_, Some(Order::Hint)) => {
                    board::write_hints(&mut self.out, &self.game, names).map(|()| String::new())?
                }
                (_, Some(Order::Help)) => {
                    typed::write_help(&mut self.out, &self.game).map(|()| String::new())?
                }
                _ if word.is_empty() && over => return Ok(false),
                _ if word.is_empty() => String::new(),
                _ => format!("{} is not a move. Type ? for help.", quote(&word)),
            };
            if !complaint.is_empty() {
                writeln!(self.out, "{}", paint(BAD, complaint))?;
            }
        }
    }

    fn play(&mut self, choice: i64) -> Result<()> {
        let names = self.names();
        Ok(writeln!(self.out, "{}.", words::play(&mut self.game, choice, names)?)?)
    }

    fn play_anew(&mut self, choice: i64) -> Result<()> {
        self.undone.clear();
        self.play(choice)
    }

    /// Goes back to the player's last turn, if there was one.
    fn undo(&mut self) -> Result<bool> {
        let kept = self.undone.len();
        while let Ok(choice) = self.game.undo() {
            self.undone.push(choice);
            if self.game.turn() == self.human {
                writeln!(self.out, "Taken back: {}.", words::deed(&self.game, choice)?)?;
                return Ok(true);
            }
        }
        for choice in self.undone.drain(kept..).rev() {
            self.game.play(choice)?;
        }
        Ok(false)
    }

    /// Plays the player's move again, and the same reply.
    fn redo(&mut self) -> Result<()> {
        while let Some(choice) = self.undone.pop() {
            self.play(choice)?;
            if self.game.turn() == self.human {
                break;
            }
        }
        Ok(())
    }

    fn save(&mut self, name: &str) -> Result<()> {
        let name = name.trim_matches(['"', '\'']);
        let path = match (name.strip_prefix("~/").zip(std::env::home_dir()), &self.file) {
            (Some((rest, home)), _) => home.join(rest),
            (_, Some(file)) if name.is_empty() => file.clone(),
            _ if name.is_empty() => {
                let numbered = (1..).map(|number| {
                    PathBuf::from(format!("{}-{number}.txt", self.game.kind().name()))
                });
                numbered.into_iter().find(|path| !path.exists()).unwrap_or_default()
            }
            _ => name.into(),
        };
        if path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
            && review::load(&path).is_err()
        {
            return Err(Error::file(&path, "this file holds something other than a saved game"));
        }
        files::replace(&path, &self.game.save()?)?;
        let command = if self.game.is_over() { "review" } else { "play --resume" };
        let name = path.display().to_string();
        let name = if name.contains(' ') { format!("\"{name}\"") } else { name };
        writeln!(self.out, "Saved. To come back to it: stonegames {command} {name}")?;
        self.file = Some(path);
        Ok(())
    }
}
