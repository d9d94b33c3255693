//! The reader as a WebAssembly module, for the playground. An instance reads one text.
//!
//! The caller puts a line of JSON and then the text's bytes in the buffer, and calls [`read`]. The
//! buffer then holds a line of JSON, and every game's numbers end to end as 64-bit integers. If the
//! request says `isStart`, the bytes are only the start of a file, and give a refusal or no games.

use serde_json::{Value, json};
use std::cell::RefCell;
use stonegames::Shape;
use stonegames_reader::{Flag, Note, Wanted, check_start};

thread_local!(static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

/// Gives the buffer this length, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(len: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(len, 0);
        buffer.as_mut_ptr()
    })
}

/// Returns the buffer's new length.
#[unsafe(no_mangle)]
extern "C" fn read() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = answer(buffer).expect("the playground's request is well formed");
        buffer.len()
    })
}

fn answer(request: &[u8]) -> Option<Vec<u8>> {
    let (head, text) = request.split_at(request.iter().position(|&byte| byte == b'\n')? + 1);
    let head: Value = serde_json::from_slice(head).ok()?;
    let wanted = wanted(&head)?;
    let refused = |refusal| format!("{}\n", json!({"refusal": note(&refusal)})).into();
    if head["isStart"] == true {
        let no_games = format!("{}\n", json!({"lengths": [], "notes": []}));
        return Some(check_start(text, &wanted).map_or_else(refused, |()| no_games.into()));
    }
    Some(match stonegames_reader::read(text, &wanted) {
        Ok(games) => {
            let lengths = Vec::from_iter(games.iter().map(|setup| setup.numbers().count()));
            let head =
                json!({"lengths": lengths, "notes": Vec::from_iter(games.notes.iter().map(note))});
            let numbers = games.iter().flat_map(|setup| setup.numbers()).flat_map(i64::to_le_bytes);
            format!("{head}\n").bytes().chain(numbers).collect()
        }
        Err(refusal) => refused(refusal),
    })
}

/// The limits come from the caller, so that this module needs none of the library's code.
fn wanted(request: &Value) -> Option<Wanted> {
    let shape = match request["shape"].as_str()? {
        "range" => Shape::Range,
        "pile" => Shape::Pile,
        "stones" => Shape::Stones,
        "values" => Shape::Values,
        _ => return None,
    };
    let number = |key: &str| request[key].as_str()?.parse::<i64>().ok();
    let flags = request["flags"].as_array()?.iter().map(|flag| Flag::parse(flag.as_str()?));
    Some(Wanted {
        game: request["kind"].as_str()?.into(),
        shape,
        values: number("least")?..=number("greatest")?,
        max_stones: if shape.has_stones() { number("maxSize")? as usize } else { usize::MAX },
        options: flags.collect::<Option<_>>()?,
    })
}

fn note(Note { line, column, cause, readings }: &Note) -> Value {
    let reading = |flag: &Flag| json!({"flag": flag.as_typed(), "meaning": flag.meaning()});
    let text = format!("line {line}, column {column}: {cause}");
    json!({"text": text, "readings": Vec::from_iter(readings.iter().map(reading))})
}
