//! The parts of a pasted page or message that hold input: not its outputs, and not its prose.

use crate::text::{self, has_digit};
use crate::{Flag, Ledger, Omission, Options, PendingNote, Result, names, number, push, refuse};

const INPUTS: &[&str] = &["input", "输入", "輸入", "入力"];
const OUTPUTS: &[&str] = &["output", "stdout", "输出", "輸出", "出力", "预期结果"];
const EXAMPLES: &[&str] =
    &["examples", "example", "samples", "sample", "示例", "样例", "樣例", "範例", "例"];
const PROSE: &[&str] = &[
    "explanation",
    "constraints",
    "note",
    "follow up",
    "解释",
    "解釋",
    "说明",
    "提示",
    "制約",
    "説明",
];

/// What a page's buttons say, which is pasted along.
const BUTTONS: [&str; 4] = ["Copy", "复制", "Use Testcase", "添加到测试用例"];

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Input,
    Output,
    Prose,
    Example,
}

/// A label and all that follows it, up to the next.
#[derive(Clone, Copy)]
pub(crate) struct Section<'a> {
    label: Label,
    /// Whether the label has a word such as `Sample`, which ends the statement of the problem.
    is_example: bool,
    heading: &'a str,
    body: &'a str,
}

/// The inputs in the ledger's text. Each is one or more games, and can be read on its own.
pub(crate) fn inputs<'a>(ledger: &mut Ledger<'a>, options: &Options) -> Result<Vec<&'a str>> {
    let (page, mut inputs) = (ledger.rest, Vec::<&str>::new());
    let mut sections = sections(page)?;
    let first = |label| sections.iter().find(|section| section.label == label);
    let has_inputs = first(Label::Input).is_some();
    // With no number above it, `Output` or `result =` is only the name of the numbers.
    let follows_numbers = |output: &Section| {
        sections.iter().take_while(|at| at.label != output.label).any(|at| has_digit(at.body))
    };
    if !has_inputs && !first(Label::Output).is_some_and(follows_numbers) {
        sections.truncate(1);
        sections[0].body = page;
    }
    let examples = sections.iter().position(|section| section.is_example).unwrap_or(0);
    let has_examples = sections.iter().any(|section| section.is_example);
    for (index, &Section { label, heading, mut body, .. }) in sections.iter().enumerate() {
        ledger.leave_out(heading, Omission::NAME)?;
        if label == Label::Output {
            let value;
            (value, body) = split_output(body);
            // Below bare numbers, `Result: 4` could also be one more row, with a name.
            let is_sure = has_inputs || inputs.last().is_some_and(|it| it.contains(['[', '=']));
            let omission =
                if is_sure && !value.contains('[') { Omission::TEXT } else { Omission::RESULT };
            ledger.leave_out(value.trim(), omission)?;
        }
        let next = sections.get(index + 1).map(|next| next.label);
        let is_input = match label {
            _ if sections.len() == 1 => true,
            // Above the examples, `Input` heads a description of the format.
            Label::Input => index >= examples || starts_as_input(body),
            _ if has_inputs => false,
            _ if next == Some(Label::Output) => has_digit(body),
            _ => label != Label::Prose && starts_as_input(body),
        };
        let input =
            is_input.then(|| if label == Label::Input { without_buttons(body) } else { body });
        let input = input.map(|input| marked_as_code(input).unwrap_or(input));
        let (before, after) = text::around(body, input.unwrap_or(text::end(body)));
        let mut strays = [before, after].into_iter().filter_map(|prose| match label {
            _ if next == Some(Label::Output) && label != Label::Input => last_line_as_game(prose),
            Label::Prose => None,
            // Below a sample's output, an explanation may stand without a label.
            _ => line_as_game(prose, label == Label::Output && !has_examples),
        });
        if let Some(stray) = strays.find(|_| !options.inputs_only) {
            let cause = "stands outside the inputs; if it is a game, put `Input:` before it";
            return Err(PendingNote::of(stray, cause).offer([Flag::InputsOnly]));
        }
        ledger.leave_out(before, Omission::TEXT)?;
        if let Some(input) = input {
            let find = |tag| memchr::memmem::find(input.as_bytes(), tag);
            if let Some(at) = find(b"</td>").or_else(|| find(b"</th>")) {
                return refuse(&input[at..], "this is an HTML table; copy it from the browser");
            }
            ledger.enter(input)?;
            push(&mut inputs, input)?;
        }
        ledger.leave_out(after, Omission::TEXT)?;
    }
    ledger.enter(text::end(page))?;
    Ok(if inputs.is_empty() { vec![text::end(page)] } else { inputs })
}

fn without_buttons(body: &str) -> &str {
    let body = BUTTONS.iter().find_map(|it| body.trim_start().strip_prefix(it)).unwrap_or(body);
    BUTTONS.iter().find_map(|it| body.trim_end().strip_suffix(it)).unwrap_or(body)
}

/// A line that is a whole list or row of numbers. If `is_strict`, a sentence with one counts too.
fn line_as_game(prose: &str, is_strict: bool) -> Option<&str> {
    text::lines(prose).map(str::trim).find(|line| {
        let (name, value) = line.split_once([':', '=']).unwrap_or(("", line));
        let value = value.trim();
        let is_list = value.starts_with('[') && value.ends_with(']') && !name.trim().contains(' ');
        let is_row = name.is_empty() && is_numbers(value) && value.contains([' ', ',']);
        (is_list || is_row || is_strict) && starts_as_input(line)
    })
}

/// The last line above an output, if it is an input that has lost its label.
fn last_line_as_game(prose: &str) -> Option<&str> {
    text::lines(prose.trim_end()).last().filter(|line| starts_as_input(line))
}

/// Splits off an output: the rest of its label's line, or if that is blank, the lines below.
fn split_output(body: &str) -> (&str, &str) {
    let is_past = |line: &&str| line.trim().is_empty() || line.contains(['=', '[', ':']);
    let end = match text::split_line(body).0 {
        line if line.trim().is_empty() => text::lines(body.trim_start()).find(is_past),
        line => Some(text::end(line)),
    };
    body.split_at(end.map_or(body.len(), |end| text::offset(body, end)))
}

fn is_numbers(line: &str) -> bool {
    has_digit(line) && !line.split_whitespace().any(number::is_text)
}

fn starts_as_input(part: &str) -> bool {
    let first = text::split_line(part.trim_start()).0;
    let is_assigned =
        first.split_once('=').is_some_and(|(name, _)| !name.trim().contains([' ', '<']));
    let has_list = part.split('[').skip(1).any(|list| !list.starts_with(char::is_alphabetic));
    has_digit(part) && (is_numbers(first) || is_assigned || has_list)
}

/// Cuts a page at its labels. The text above the first is a section too.
fn sections(page: &str) -> Result<Vec<Section<'_>>> {
    let (mut sections, mut rest, heading) = (Vec::new(), page, &page[..0]);
    let mut last = Section { label: Label::Example, is_example: false, heading, body: page };
    // Only lines with a letter are looked at, so a long file of numbers costs next to nothing.
    while let Some(letter) = text::find(rest, |byte| byte >= b'A') {
        let start = rest[..letter].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let (line, after) = text::split_line(&rest[start..]);
        let may_hold_input = line.contains(['=', '[']) && !line.contains('"');
        let mut found = label(line).or_else(|| label_within(line, true).filter(|_| may_hold_input));
        while let Some(section) = found {
            last.body = text::around(last.body, section.heading).0;
            push(&mut sections, last)?;
            last = Section { body: text::from(page, section.body), ..section };
            found = label_within(section.body, section.label == Label::Input);
        }
        rest = after.unwrap_or_default();
    }
    push(&mut sections, last)?;
    Ok(sections)
}

/// A label in the middle of a line: an output if `after_input`, else any other with a capital.
fn label_within(mut line: &str, after_input: bool) -> Option<Section<'_>> {
    loop {
        line = &line[line.find([' ', '\t', ']', ',', ';'])?..];
        line = &line[text::find(line, |byte| byte >= b'A' && byte != b']')?..];
        let counts = |found: &Section| match found.label {
            Label::Output => after_input,
            _ => !after_input && !line.starts_with(char::is_lowercase),
        };
        if let Some(found) = label(line).filter(|found| counts(found) && !found.body.is_empty()) {
            return Some(found);
        }
    }
}

fn strip_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then(|| rest.trim_start_matches([' ', '_']))
    })
}

/// Reads a label such as `Input:`, `- **Output:**`, `Sample Input 1` or `入力例 1`.
pub(crate) fn label(whole: &str) -> Option<Section<'_>> {
    let line = whole.trim_start_matches(|c: char| c.is_whitespace() || "*_#>-+•/【】".contains(c));
    let example = strip_any(line, EXAMPLES);
    let word = example.or(strip_any(line, &["expected", "your", "correct"])).unwrap_or(line);
    let labels = [(Label::Input, INPUTS), (Label::Output, OUTPUTS), (Label::Prose, PROSE)];
    let plain = labels.iter().find_map(|&(label, words)| Some((label, strip_any(word, words)?)));
    let plain = plain.or(example.map(|rest| (Label::Example, rest)));
    // These words are also common as titles, so they need a colon or an equals sign.
    let result = || strip_any(word, names::RESULTS).or(strip_any(line, names::RESULTS));
    let (label, rest) = plain.or_else(|| Some((Label::Output, result()?)))?;
    let suffix = strip_any(rest, EXAMPLES);
    let rest = suffix.unwrap_or(rest).trim_start_matches([' ', '#']);
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = rest.trim_start_matches([' ', '*', '_', '】']);
    let is_bare = rest.trim().is_empty() || BUTTONS.contains(&rest.trim());
    let body = match rest.split_at_checked(1) {
        Some((":", body)) => body.trim_start_matches(['*', '_']),
        Some(("=", body)) if label == Label::Output => body,
        _ if plain.is_some() && is_bare => text::end(rest),
        _ => return None,
    };
    let heading = text::around(whole, body).0;
    Some(Section { label, is_example: example.or(suffix).is_some(), heading, body })
}

/// The one piece of code in a Markdown text, if no input stands outside it.
fn marked_as_code(text: &str) -> Option<&str> {
    memchr::memchr(b'`', text.as_bytes())?;
    let is_fenced = text.contains("```");
    let pieces = text.split(if is_fenced { "```" } else { "`" });
    let is_input =
        |prose| if is_fenced { text::lines(prose).any(starts_as_input) } else { has_digit(prose) };
    let mut code = pieces.clone().skip(1).step_by(2).filter(|code| has_digit(code));
    let only = code.next().filter(|_| code.next().is_none() && !pieces.step_by(2).any(is_input))?;
    // A fence's own line may name a language.
    Some(text::split_line(only).1.filter(|_| is_fenced).unwrap_or(only))
}
