//! Each text of the table gives its games or its refusal, however it was saved.

mod common;

use common::{Case, Said, cases, read, shown, wanted};
use stonegames::GameKind;
use stonegames_reader::{Flag, Note, check_start};

fn says(note: &Note, (line, column, cause): &Said) -> bool {
    (note.line, note.column) == (*line, *column) && note.to_string().contains(cause)
}

fn wanted_by(case: &Case) -> stonegames_reader::Wanted {
    wanted(GameKind::from_name(&case.game).unwrap(), &case.flags)
}

#[test]
fn every_text_gives_its_games_or_its_refusal() {
    let fault = |case: &Case| {
        let got = stonegames_reader::read(case.text.as_bytes(), &wanted_by(case));
        let is_right = match &got {
            Ok(games) => {
                let is_told = |said| games.notes.iter().any(|note| says(note, said));
                case.games == Some(shown(games)) && case.note.iter().all(is_told)
            }
            Err(note) => case.refusal.as_ref().is_some_and(|said| says(note, said)),
        };
        let got = got.map(|games| (shown(&games), games.notes)).map_err(|note| note.to_string());
        (!is_right)
            .then(|| format!("{} {:?} {:?} gave {got:?}\n", case.game, case.flags, case.text))
    };
    let faults = String::from_iter(cases().iter().filter_map(fault));
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for case in cases().iter().filter(|case| case.games.is_some()) {
        let text = case.text.replace("\r\n", "\n").replace('\n', "\r\n");
        let marked = format!("\u{feff}{text}");
        let files = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
        for file in files.into_iter().chain([marked.into_bytes()]) {
            assert_eq!(read(file, &wanted_by(case)).ok(), case.games, "{text:?}");
        }
    }
}

#[test]
fn utf16_without_a_mark_is_refused_with_its_cause() {
    for file in [b"5\0 \x003\0", b"\x005\0 \x003"] {
        let refusal = read(file, &wanted(GameKind::Vii, &["--no-count"])).unwrap_err();
        assert!(refusal.cause.contains("UTF-16 without a byte order mark"), "{refusal}");
    }
}

#[test]
fn a_stray_byte_garbles_a_name_and_is_never_part_of_a_number() {
    let row = wanted(GameKind::Vii, &["--no-count"]);
    assert_eq!(read(b"Gr\xf6\xdfe\n5\n3", &row).unwrap(), "5 3");
    for file in [&b"1\xa0000\n3"[..], b"\x965\n3", b"4\n5\x003", b"4\0\n\x005\0\x15\xff"] {
        assert!(read(file, &row).is_err(), "{file:?}");
    }
}

#[test]
fn every_reading_that_a_doubt_offers_moves_past_it() {
    let mut doubts = 0;
    for case in cases() {
        let Err(doubt) = read(&case.text, &wanted_by(&case)) else { continue };
        for reading in &doubt.readings {
            let flags = [&case.flags[..], &[reading.as_typed()]].concat();
            let again = read(&case.text, &wanted(GameKind::from_name(&case.game).unwrap(), &flags));
            assert_ne!(again.as_ref().err(), Some(&doubt), "{:?} with {reading}", case.text);
            doubts += 1;
        }
    }
    assert!(doubts > 30);
}

#[test]
fn a_note_offers_no_reading_and_a_problems_page_has_none() {
    let mut pages = 0;
    for case in cases() {
        let Ok(games) = stonegames_reader::read(case.text.as_bytes(), &wanted_by(&case)) else {
            continue;
        };
        assert!(games.notes.iter().all(|note| note.readings.is_empty()), "{:?}", case.text);
        if case.text.contains("Input") && case.text.contains("Output") {
            assert_eq!(games.notes, [], "{:?}", case.text);
            pages += 1;
        }
    }
    assert!(pages > 10);
}

#[test]
fn a_text_that_names_its_game_is_read_for_that_game_alone() {
    for kind in GameKind::ALL {
        let text = format!(r#"{{"game": "{}", "stones": [5, 3]}}"#, kind.name());
        let cause =
            read(text, &wanted(GameKind::Vii, &["--no-count"])).err().map(|note| note.cause);
        let is_other = cause.is_some_and(|cause| cause.contains("is another game"));
        assert_eq!(is_other, kind.name() != "vii", "{}", kind.name());
    }
}

#[test]
fn skipping_is_offered_for_titles_and_never_for_a_part_of_the_game() {
    let row = wanted(GameKind::Vii, &["--no-count"]);
    let offered = |text| read(text, &row).unwrap_err().readings;
    assert_eq!(offered("2024 results\n5\n3"), [Flag::Skip(1)]);
    assert_eq!(offered("Run,12\nSeed,4\nvalue\n5\n3"), [Flag::Skip(3)]);
    for text in ["value\n5\n3\nSum\n8", "5\nfour\n3\n1", "A1,5\nA2,3", "5 3 bob\n1 4 alice"] {
        assert_eq!(offered(text), [], "{text:?}");
    }
}

#[test]
fn too_many_stones_are_refused_at_the_first_one_over_and_by_a_files_start() {
    let (row, most) = (wanted(GameKind::Ii, &["--no-count"]), stonegames::ii::MAX_STONES);
    for (open, gap) in [("", " "), ("", "\n"), ("", ","), ("[", ",")] {
        let text = open.to_owned() + &format!("1{gap}").repeat(3 * most);
        let over = Note::at(&text, open.len() + 2 * most, "");
        let refusal = check_start(text.as_bytes(), &row).unwrap_err();
        assert!(says(&refusal, &(over.line, over.column, "at most".into())), "{refusal}");
        assert_eq!(read(text, &row), Err(refusal));
    }
    assert_eq!(check_start("1 2 3\n".repeat(most).as_bytes(), &row), Ok(()));
}
