//! Arrays in brackets: JSON, and declarations in most programming languages.

use super::sheet::{Number, Scanned, Sheet, names_a_count, refuse};
use super::{number, plain};
use crate::text::{self, quote};

const MAX_DEPTH: usize = 32;
const PUNCTUATION: [char; 11] = ['[', ']', '{', '}', '(', ')', ',', ';', '=', ':', '`'];

/// Whether code starts on this line, the first of `rest`, rather than a table or a title.
pub fn starts_at(line: &str, rest: &str) -> bool {
    let line = line.trim();
    let opens = |text: &str| memchr::memchr2(b'[', b'{', text.as_bytes());
    // Words in brackets, as in `Weight [kg]`, belong to a title.
    let array = opens(line).is_some_and(|at| {
        !line[at + 1..].starts_with(char::is_alphabetic) || line.contains(':') || line.contains('=')
    });
    let tuple = line.trim_end_matches(';').ends_with(')') && line.contains(',') && {
        let (name, list) = line.split_once('(').unwrap_or_default();
        (name.is_empty() || name.contains('=')) && number::is_meant(list)
    };
    let assignments = line.split('=').filter(|part| !part.is_empty()).nth(2).is_some()
        && number::is_meant(line.rsplit('=').next().unwrap_or_default());
    // A count may stand above the array.
    let last = line.split_once('=').map_or(line, |(_, value)| value).trim();
    let next = || text::lines(rest).skip(1).find(|line| !line.trim().is_empty());
    let count = plain::number(last.as_bytes()).is_some_and(|(_, len)| len + 1 >= last.len())
        && next().and_then(opens).is_some();
    array || tuple || assignments || count
}

pub fn scan<'a, T: Number>(input: &'a str, sheet: &mut Sheet<'a, T>) -> Scanned<'a> {
    Code { rest: input, sheet }.group("", "", true, 0).map(drop)
}

struct Code<'a, 's, T> {
    rest: &'a str,
    sheet: &'s mut Sheet<'a, T>,
}

/// What stands directly between one pair of brackets, or outside all of them.
#[derive(Default)]
struct Group<'a> {
    /// How many numbers it lists.
    width: usize,
    /// The width of each group inside it.
    inner: Vec<u32>,
    /// Numbers that are in no list: the name, the number, and how many groups came before.
    lone: Vec<(&'a str, &'a str, usize)>,
    /// Whether anything in it has a name.
    named: bool,
    /// Whether commas part its numbers, once that is known.
    commas: Option<bool>,
}

impl<'a, T: Number> Code<'a, '_, T> {
    /// Reads up to the bracket that closes `open`, and returns how many numbers that listed.
    /// `picked` is whether `--column` has let the enclosing name through.
    fn group(
        &mut self,
        open: &'a str,
        label: &'a str,
        picked: bool,
        depth: usize,
    ) -> Scanned<'a, usize> {
        let top = depth == 0;
        let choosing = !self.sheet.wanted.options.column.is_empty();
        let mut group = Group::default();
        let (mut name, mut after_value) = ("", false);
        loop {
            if !top && picked && !after_value && name.is_empty() && !group.named {
                self.plain_numbers(&mut group);
            }
            let token = self.token()?;
            let picked = match name {
                _ if !choosing => true,
                "" => picked && !top,
                _ => self.sheet.role(name).is_some(),
            };
            match token {
                "" if top && name.is_empty() => break,
                "" if top => return refuse(name, format!("{} is not a number", quote(name))),
                "" => return refuse(open, format!("this `{open}` is never closed")),
                "," | ";" if after_value || top => after_value = false,
                "," | ";" => return refuse(token, "a value is missing before this"),
                "=" | ":" if top || !name.is_empty() => {}
                // The parentheses of a call such as `np.array([5, 3])` mean nothing.
                "(" if top && self.rest.trim_start().starts_with(['[', '{']) => {}
                ")" | "`" if top => {}
                "}" if open == "{"
                    && group.width == 0
                    && group.inner.is_empty()
                    && !group.named =>
                {
                    return refuse(open, "these braces are empty");
                }
                "]" | "}" | ")" if ["[]", "{}", "()"].contains(&&*format!("{open}{token}")) => {
                    if !name.is_empty() {
                        return refuse(token, "a value is missing before this");
                    }
                    break;
                }
                "]" | "}" | ")" | "=" | ":" | "`" => {
                    return refuse(token, format!("this `{token}` is out of place"));
                }
                "[" | "{" | "(" if depth == MAX_DEPTH => {
                    return refuse(token, format!("brackets nest at most {MAX_DEPTH} deep"));
                }
                "[" | "{" | "(" => {
                    let label = if name.is_empty() { label } else { name };
                    group.inner.push(self.group(token, label, picked, depth + 1)? as u32);
                    (name, after_value) = ("", true);
                }
                _ if self.is_name(token, top, name) => {
                    // In `a = new int[] {..}`, the name is the word before the `=`.
                    if name.is_empty() || self.rest.trim_start().starts_with(['=', ':']) {
                        name = unquote(token);
                    }
                    group.named = true;
                    if top && let Some(size) = self.array_size() {
                        group.lone.push(("", size, group.inner.len()));
                    }
                }
                _ => {
                    let is_text = token.starts_with('"')
                        && !name.is_empty()
                        && !number::is_meant(unquote(token));
                    if !picked || is_text {
                    } else if top || !name.is_empty() {
                        group.lone.push((name, unquote(token), group.inner.len()));
                    } else {
                        self.element(unquote(token), &mut group, !after_value)?;
                    }
                    (name, after_value) = ("", true);
                }
            }
            if group.width > 0 && (group.named || !group.inner.is_empty()) {
                return refuse(token, "this array mixes numbers with arrays or names");
            }
        }
        if picked && !top && !group.named && group.inner.is_empty() {
            self.sheet.bracketed = true;
            self.sheet.end_row(group.width, label);
        }
        self.lone_numbers(&group, top)?;
        Ok(group.width)
    }

    /// The fast path: reads plain numbers for as long as a comma follows each.
    fn plain_numbers(&mut self, group: &mut Group) {
        if group.commas == Some(false) || !group.inner.is_empty() {
            return;
        }
        let rest = self.rest.trim_start();
        let Some((_, len)) = plain::number(rest.as_bytes()) else { return };
        let gap: &[u8] = if rest[len..].starts_with(", ") { b", " } else { b"," };
        let before = self.sheet.values.len();
        self.rest = &rest[self.sheet.push_run(rest.as_bytes(), gap)..];
        if self.sheet.values.len() > before {
            (group.width, group.commas) =
                (group.width + self.sheet.values.len() - before, Some(true));
        }
    }

    fn element(&mut self, cell: &'a str, group: &mut Group, after_comma: bool) -> Scanned<'a> {
        self.sheet.push(cell)?;
        if group.width > 0 {
            number::refuse_thousands(cell)?;
            if *group.commas.get_or_insert(after_comma) != after_comma {
                return refuse(
                    cell,
                    "some numbers of this array have commas between them and some do not",
                );
            }
        }
        group.width += 1;
        Ok(())
    }

    fn lone_numbers(&mut self, group: &Group<'a>, top: bool) -> Scanned<'a> {
        let Some(&(_, first, _)) = group.lone.first() else { return Ok(()) };
        let has_stones = self.sheet.wanted.shape.has_stones();
        if !top && group.inner.is_empty() {
            // An object of numbers is a row of a table, and its keys are the header.
            group.lone.iter().try_for_each(|&(_, cell, _)| self.sheet.push(cell))?;
            let keys: Vec<_> = group.lone.iter().map(|&(name, ..)| name).collect();
            if self.sheet.rows == 0 {
                (self.sheet.header, self.sheet.titled) = (keys, true);
            } else if self.sheet.header != keys {
                return refuse(
                    first,
                    "this object's keys are not those of the first, in their order",
                );
            }

            self.sheet.end_row(group.lone.len(), "");
            return Ok(());
        }
        for &(name, cell, before) in &group.lone {
            match group.inner.get(before).or(group.inner.last()) {
                None if !has_stones => {
                    self.sheet.push(cell)?;
                    self.sheet.end_row(1, name);
                }
                Some(&len) if has_stones && (name.is_empty() || names_a_count(name)) => {
                    if number::parse(cell, None) != Ok(len.into()) {
                        return refuse(
                            cell,
                            format!("{} is in no array, and is not the count, {len}", quote(cell)),
                        );
                    }
                }
                _ => {
                    return refuse(
                        cell,
                        format!(
                            "{} is in no array; pass --column with the names to read",
                            quote(cell)
                        ),
                    );
                }
            }
        }
        Ok(())
    }

    /// Whether a word is a key, or part of a declaration.
    fn is_name(&self, token: &str, top: bool, name: &str) -> bool {
        let is_key = name.is_empty() && self.rest.trim_start().starts_with(['=', ':']);
        if top {
            !number::is_meant(token) && !token.starts_with('"') || is_key && token.starts_with('"')
        } else {
            is_key
        }
    }

    /// Steps over the brackets of `int a[5] =` or `new int[] {`, and returns the size if it is there.
    fn array_size(&mut self) -> Option<&'a str> {
        let inside = self.rest.strip_prefix('[')?;
        let size = &inside[..inside.find(|c: char| !c.is_alphanumeric())?];
        let after = inside[size.len()..].strip_prefix(']')?;
        if !after
            .trim_start_matches(' ')
            .starts_with(|c: char| c == '=' || c == '{' || c.is_alphabetic())
        {
            return None;
        }
        self.rest = after;
        number::is_meant(size).then_some(size)
    }

    /// The next mark, word or quoted string, or "" at the end. Comments are passed over.
    fn token(&mut self) -> Scanned<'a, &'a str> {
        let mut rest = self.rest.trim_start();
        while rest.starts_with("//") || rest.starts_with("# ") || rest.starts_with("```") {
            rest = rest[text::split_line(rest).0.len()..].trim_start();
        }
        let is_mark = |c| PUNCTUATION.contains(&c);
        let len = match rest.chars().next() {
            Some(mark @ ('"' | '\'')) => {
                let mut escaped = false;
                let closes = |c| {
                    !std::mem::replace(&mut escaped, false) && {
                        escaped = c == '\\';
                        c == mark
                    }
                };
                match rest[1..].find(closes) {
                    Some(len) => len + 2,
                    None => return refuse(rest, "this quote is never closed"),
                }
            }
            Some(c) if is_mark(c) => 1,
            _ => rest.find(|c: char| is_mark(c) || c.is_whitespace()).unwrap_or(rest.len()),
        };
        self.rest = &rest[len..];
        Ok(&rest[..len])
    }
}

fn unquote(token: &str) -> &str {
    if token.starts_with(['"', '\'']) { &token[1..token.len() - 1] } else { token }
}
