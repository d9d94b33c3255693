//! Saved games: the samples that every version has to open, pasted texts, and damaged ones.

use fastrand::Rng;
use std::fs;
use stonegames::{Error, Game, Setup};

fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/saves/{name}.txt")).unwrap().replace('\r', "")
}

fn samples() -> impl Iterator<Item = String> {
    let names = fs::read_dir("tests/saves").unwrap().map(|file| file.unwrap().path());
    // The samples of defined games are in a folder, and open in the tests of those.
    names
        .filter(|path| path.is_file())
        .map(|path| sample(path.file_stem().unwrap().to_str().unwrap()))
}

fn refusal(text: impl AsRef<[u8]>) -> (usize, usize, Error) {
    let refusal = Game::load(text).unwrap_err();
    (refusal.line, refusal.column, refusal.error)
}

/// Never change these files or these values.
#[test]
fn the_samples_of_format_1_open() {
    let values = Setup::Values { alice: &[2, 4, 3], bob: &[1, 6, i32::MIN] };
    for (name, setup, moves, scores) in [
        ("guess", Setup::Range { low: 1, high: 100 }, &[69, 1, 85, 0][..], (0, 154)),
        ("ends", Setup::Stones(&[4, 5, 1, 3]), &[1, 0], (3, 4)),
        ("ii", Setup::Stones(&[2, 7, 9, 4, 4]), &[1, 2], (2, 16)),
        ("iii", Setup::Stones(&[1, 2, 3, -9]), &[3], (6, 0)),
        ("iv", Setup::Pile(17), &[9, 1], (0, 0)),
        ("v", Setup::Stones(&[6, 2, 3, 4, 5, 5]), &[3, 1], (16, 0)),
        ("vi", values, &[1], (4, 0)),
        ("vii", Setup::Stones(&[5, 3, 1, 4, 2]), &[1, 0], (13, 8)),
        ("viii", Setup::Stones(&[-1, 2, -3, 4, -5]), &[4], (2, 0)),
        ("ix", Setup::Stones(&[5, 1, 2, 4, 3]), &[1, 3], (0, 0)),
        ("ring", Setup::Stones(&[1, 5, 2, 4]), &[3, 0], (4, 1)),
        ("nim", Setup::Stones(&[3, 4, 5]), &[1 << 32 | 2, 1], (0, 0)),
        ("row", Setup::Stones(&[4, -10, -20, 7]), &[1, 2], (7, -6)),
    ] {
        let game = Game::load(sample(&format!("1-{name}"))).unwrap();
        assert_eq!((game.kind().name(), game.setup(), game.history()), (name, setup, moves));
        assert_eq!(game.scores().map(|scores| (scores.first, scores.second)), Ok(scores));
    }
    let game = Game::load(sample("1-nim-rules")).unwrap();
    assert_eq!(game.rules().to_string(), "nim:take=1,3,4:last=loses");
    assert_eq!(game.history(), [2 << 32 | 4, 3]);
    let scores = Game::load(sample("1-handicap")).unwrap().scores().unwrap();
    assert_eq!((scores.first, scores.second), (3, -3));
}

#[test]
fn the_docs_show_a_real_save() {
    assert!(fs::read_to_string("docs/saved-games.md").unwrap().contains(&sample("1-vii")));
}

#[test]
fn pasting_changes_nothing() {
    for text in samples() {
        for pasted in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " "),
            text.replace('\n', "\n\n\t  "),
            text.replace(' ', "\u{a0}"),
            format!("\u{feff}{}\u{200b}", text.trim()),
            format!("\n  {text}\0"),
        ] {
            assert_eq!(Game::load(&pasted).unwrap().save().as_ref(), Ok(&text), "{pasted:?}");
        }
    }
}

#[test]
fn a_long_game_is_wrapped_and_loads() {
    let mut game = Game::ends(&Vec::from_iter(i32::MIN..i32::MIN + 5000)).unwrap();
    (0..4000).for_each(|turn| game.play(turn % 2).unwrap());
    let text = game.save().unwrap();
    assert!(text.lines().all(|line| line.len() < 80));
    let loaded = Game::load(&text).unwrap();
    assert_eq!((loaded.setup(), loaded.history()), (game.setup(), game.history()));
}

#[test]
fn a_text_that_is_cut_off_says_so() {
    for text in samples() {
        for len in 0..text.trim_end().len() {
            let cause = if len < "stonegames".len() { Error::NotASave } else { Error::SaveCutOff };
            assert_eq!(refusal(&text[..len]).2, cause, "{:?}", &text[..len]);
        }
    }
}

#[test]
fn each_fault_has_its_place_and_cause() {
    let edited = |name, old, new| refusal(sample(name).replacen(old, new, 1));
    assert_eq!(refusal("[5, 3, 1]"), (1, 1, Error::NotASave));
    assert_eq!(edited("1-vii", "games 1", "games 2"), (1, 12, Error::SaveTooNew));
    assert_eq!(edited("1-vii", "vii", "chess"), (2, 6, Error::SaveSyntax));
    assert_eq!(edited("1-vii", "vii", "iv"), (3, 1, Error::WrongGame));
    assert_eq!(edited("1-vii", " 3 ", " 3000000000 "), (3, 10, Error::SaveSyntax));
    assert_eq!(edited("1-vii", " 3 ", " 8 "), (5, 7, Error::SaveChecksum));
    assert_eq!(edited("1-vii", "1 0", "1"), (5, 7, Error::SaveChecksum));
    assert_eq!(edited("1-vii", "1 0", "1 2"), (4, 9, Error::IllegalMove { index: 1 }));
    for checksum in ["+ff8793a", "8FF8793A", "8ff8793g", "8ff8793a0"] {
        assert_eq!(edited("1-vii", "8ff8793a", checksum), (5, 7, Error::SaveSyntax));
    }
    assert_eq!(edited("1-vi", "2 4 3", "2 4"), (3, 1, Error::LengthMismatch));
    assert_eq!(edited("1-iv", "17", "100000001"), (3, 1, Error::TooLarge));
    assert_eq!(refusal(sample("1-vii").repeat(2)), (6, 1, Error::SaveSyntax));
    assert_eq!(refusal([sample("1-vii").as_bytes(), b"\xff"].concat()), (6, 1, Error::SaveSyntax));
}

#[test]
fn a_mangled_text_is_refused_or_is_the_same_game() {
    let (mut rng, samples) = (Rng::with_seed(1), Vec::from_iter(samples()));
    let mut loaded = 0;
    for text in samples.iter().cycle().take(300_000) {
        let mut bytes = text.clone().into_bytes();
        for _ in 0..rng.u8(1..4) {
            let start = rng.usize(..=bytes.len());
            let end = bytes.len().min(start + rng.usize(..3));
            let donor = rng.choice(&samples).unwrap().as_bytes();
            let piece = match rng.u8(..4) {
                0 => vec![rng.u8(..)],
                1 => (rng.i64(..) >> rng.u32(..64)).to_string().into_bytes(),
                _ => {
                    donor[rng.usize(..donor.len())..].iter().copied().take(rng.usize(..9)).collect()
                }
            };
            bytes.splice(start..end, piece);
        }
        match Game::load(&bytes) {
            Ok(game) => {
                assert_eq!(game.save().as_ref(), Ok(text));
                loaded += 1;
            }
            Err(fault) => assert!(fault.line + fault.column <= bytes.len() + 2),
        }
    }
    assert!(loaded > 0);
}
