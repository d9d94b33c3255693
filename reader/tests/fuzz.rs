//! Seeded random texts for the grammar that is ours.

mod common;

use common::{cases, read, spaced, wanted};
use fastrand::Rng;
use stonegames::GameKind::{Guess, Iv, Vi, Vii};
use stonegames_reader::number;

/// `STONEGAMES_FUZZ=1000000 cargo test --release fuzz` goes on for longer.
fn rounds() -> impl Iterator<Item = Rng> {
    let rounds = std::env::var("STONEGAMES_FUZZ").map_or(5000, |rounds| rounds.parse().unwrap());
    (0..rounds).map(Rng::with_seed)
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

#[test]
fn fuzz_plain_numbers_against_the_standard_parser() {
    let range = wanted(Guess, &["--no-count", "--no-thousands", "--decimal point"]);
    for mut rng in rounds() {
        let number = rng.i64(..) >> rng.u32(..64);
        let number = number.clamp(-i64::MAX, i64::MAX);
        assert_eq!(number::parse(&number.to_string(), None).ok(), Some(number));
        // The fast path reads several bytes at a time, so what follows a number matters.
        let (high, gap) = (number.abs() % 10_i64.pow(17) + 1, pick(&mut rng, &[" ", ",", "\t"]));
        let text = format!("1{gap}{high}{}", pick(&mut rng, &["", "\n", " \n\n\n\n\n\n\n\n\n"]));
        assert_eq!(read(&text, &range), Ok(format!("1..{high}")), "{text:?}");
        let text = format!("1\n{high}{}", pick(&mut rng, &["/1234", ":1234", "\u{ff}9"]));
        assert!(read(&text, &range).is_err(), "{text:?}");
    }
}

/// A row is read exactly in any layout, and refused once one of its cells is mistyped.
#[test]
fn fuzz_layouts() {
    let row = wanted(Vii, &["--no-count", "--no-thousands", "--keep first-row", "--keep last-row"]);
    for mut rng in rounds() {
        let stones: Vec<_> = (0..rng.usize(3..40)).map(|_| rng.i32(..) >> rng.u32(..32)).collect();
        let (open, close) = pick(
            &mut rng,
            &[("", ""), ("", "\n\n"), ("Stones\n", "\r\n"), ("[", "]"), ("a = {", "};")],
        );
        let in_table = !close.contains([']', '}']);
        let gaps = [",", ", ", ",   ", " ", "   ", "\n  ", ";", "\t", "\n", "\r\n", "\r", "\n\n"];
        let gap = pick(&mut rng, &gaps);
        let spell = |stone: &i32| match rng.u8(..12) {
            0 => format!("{stone}.0"),
            1 => format!("\"{stone}\""),
            2 => format!("{stone:+}"),
            3 => format!("{stone}.0e0"),
            _ => stone.to_string(),
        };
        let mut cells: Vec<_> = stones.iter().map(spell).collect();
        let text = format!("{open}{}{close}", cells.join(gap));
        assert_eq!(read(&text, &row), Ok(spaced(&stones)), "{text:?}");

        let mistyped = rng.usize(usize::from(in_table)..cells.len());
        cells[mistyped] =
            pick(&mut rng, &["x", "1.5", "3000000000", "4x", "NaN", "--1", "1-2", "abc", "#REF!"])
                .into();
        let text = format!("{open}{}{close}", cells.join(gap));
        assert!(read(&text, &row).is_err(), "{text:?}");
    }
}

/// Damaged text never panics, is refused at a place, or else gives games that the library takes.
#[test]
fn fuzz_damage() {
    const PIECES: &[&str] = &[
        "[", "]", "{", "}", "(", ")", ",", ";", ":", "=", "\"", "'", "\\", "\n", "\r", "\t", " ",
        "|", "-", ".", "..", "e", "0", "1", "2", "\n1\n", "\n2\n", "[]", "é", "\u{a0}", "n",
        "alice", "bob", "low", "high", "Input:", "Output:", "Copy", "# ", "`", "```", "**", "<b>",
        "<", "&nbsp;", "５", "，", "：", "输入", " to ", "^", "*", ",000", "null",
    ];
    const FLAGS: &[&[&str]] = &[
        &[],
        &[],
        &[],
        &["--count"],
        &["--no-count"],
        &["--by rows"],
        &["--by columns"],
        &["--column 2"],
        &["--column a,b"],
        &["--decimal comma"],
        &["--thousands"],
        &["--skip 1"],
        &["--spaced-thousands"],
        &["--drop first-row", "--drop last-column"],
        &["--drop last-row", "--drop first-column"],
        &["--grouped"],
        &["--wrapped"],
        &["--sort-keys"],
    ];
    let cases = cases();
    for mut rng in rounds() {
        let start = if rng.u8(..4) == 0 { "" } else { &cases[rng.usize(..cases.len())].text };
        let mut bytes = start.as_bytes().to_vec();
        for _ in 0..rng.usize(1..8) {
            let start = rng.usize(..=bytes.len());
            let end = bytes.len().min(start + rng.usize(..3) / 2 * rng.usize(..8));
            bytes.splice(start..end, pick(&mut rng, PIECES).bytes());
        }
        let text = String::from_utf8_lossy(&bytes);
        for kind in [Guess, Iv, Vi, Vii] {
            let wanted = wanted(kind, pick(&mut rng, FLAGS));
            let outcome = std::panic::catch_unwind(|| stonegames_reader::read(&bytes, &wanted));
            match outcome.unwrap_or_else(|_| panic!("{wanted:?} panics on {text:?}")) {
                Ok(games) => {
                    let takes = |setup| stonegames::Game::new(kind, setup).is_ok();
                    assert!(games.iter().len() > 0 && games.iter().all(takes), "{text:?}");
                }
                Err(note) => {
                    let line = stonegames_reader::text::lines(&text).nth(note.line - 1);
                    assert!(note.column <= line.unwrap().chars().count() + 1, "{text:?}: {note}");
                }
            }
        }
    }
}
