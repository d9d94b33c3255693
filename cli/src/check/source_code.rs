//! The little that has to be known of a source file before it is built.

use crate::problem::{Form, Problem};
use stonegames::Shape;

/// On the file's first line, so that no line number changes.
pub const JAVA_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

/// For LeetCode, the function to call, and its arguments as the C++ harness names them. That reads
/// each argument as an array, so a plain number is the first of one.
pub type Call = (&'static str, &'static [&'static str]);

pub fn call_in(problem: &Problem, source: &str) -> Result<Option<Call>, String> {
    let code = code_of(&format!("{source}\n"));
    let Form::LeetCode(names) = problem.form else { return Ok(None) };
    let function =
        names.iter().find(|&&name| words(&code).any(|word| word == name)).ok_or_else(|| {
            format!(
                "{} calls {}, which is not here; put -- before a whole program",
                problem.name, names[0]
            )
        })?;
    let arguments: &[_] = match problem.shape() {
        Shape::Values => &["first", "second"],
        Shape::Stones => &["first"],
        _ if *problem.len.end() == 2 => &["first[0]", "second[0]"],
        _ => &["first[0]"],
    };
    Ok(Some((function, arguments)))
}

/// The name that `javac` demands for this source, and the source outside any package.
pub fn java_file(source: &str, wants_imports: bool) -> (String, String) {
    let outside = top_level(source);
    let from_public = words(&outside).skip_while(|&word| word != "public");
    // A Solution.java without that class would make javac complain of the file, not of the class.
    let otherwise = words(&outside).find(|&word| word == "Solution").unwrap_or("Submission");
    let class = from_public.skip_while(|&word| word != "class").nth(1).unwrap_or(otherwise);
    let mut unpackaged = String::from(if wants_imports { JAVA_IMPORTS } else { "" });
    for line in source.split_inclusive('\n') {
        let package =
            line.trim_start().strip_prefix("package ").and_then(|rest| rest.split_once(';'));
        unpackaged += package.map_or(line, |(_, rest)| rest);
    }
    (format!("{class}.java"), unpackaged)
}

/// Whether a source in C++ or Java has a class `Solution` that is inside no other, nor in a namespace.
pub fn has_class_solution(source: &str) -> bool {
    let outside = top_level(source);
    let mut pairs = words(&outside).zip(words(&outside).skip(1));
    pairs.any(|pair| matches!(pair, ("class" | "struct", "Solution")))
}

/// The code outside all braces.
fn top_level(source: &str) -> String {
    let (mut outside, mut depth) = (String::new(), 0);
    for piece in code_of(source).split_inclusive(['{', '}']) {
        outside += if depth == 0 { piece } else { "" };
        depth += i32::from(piece.ends_with('{')) - i32::from(piece.ends_with('}'));
    }
    outside
}

/// The source without its comments and strings. One rough rule serves all four languages, since only
/// the names of classes and functions are wanted.
fn code_of(mut source: &str) -> String {
    const SKIPPED: [(&str, &str); 7] = [
        ("/*", "*/"),
        ("//", "\n"),
        ("# ", "\n"),
        ("\"\"\"", "\"\"\""),
        ("'''", "'''"),
        ("\"", "\""),
        ("'", "'"),
    ];
    let mut code = String::new();
    while let Some(next) = source.chars().next() {
        let skipped = SKIPPED.iter().find_map(|&(open, close)| {
            let (inside, rest) = source.strip_prefix(open)?.split_once(close)?;
            (open.len() > 1 || !inside.contains('\n')).then_some(rest)
        });
        code.push(if skipped.is_some() { ' ' } else { next });
        source = skipped.unwrap_or(&source[next.len_utf8()..]);
    }
    code
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
