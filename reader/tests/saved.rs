//! Known games, written in every form that the manual claims. A clean text is read exactly. With
//! titles, indexes, names and stray cells added, it is read exactly or refused.

#[allow(dead_code, reason = "this test does not read the table of texts")]
mod common;

use common::{shown, spaced, wanted};
use fastrand::Rng;
use stonegames::GameKind::{self, Guess, Iv, Vi, Vii};

/// One game: each of its arrays, with a name.
type Arrays = Vec<(&'static str, Vec<i32>)>;

struct Writer {
    rng: Rng,
    /// Whether to add what is no part of the game.
    clutters: bool,
    flags: Vec<String>,
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, gap: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(gap)
}

impl Writer {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    /// One of these, in half of the cluttered texts.
    fn clutter<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (self.clutters && self.rng.bool()).then(|| self.pick(items))
    }

    /// Where names are written, Bob may come first.
    fn in_any_order(&mut self, game: &Arrays) -> Arrays {
        let mut game = game.clone();
        self.rng.shuffle(&mut game);
        game
    }

    /// A grid as a spreadsheet, pandas, R or Markdown would write it.
    fn grid(&mut self, mut rows: Vec<Vec<String>>) -> String {
        if let Some(stray) = self.clutter(&["x", "n/a", "7 kg", "", "#REF!", "2.5", "[1]"]) {
            let row = self.rng.usize(1..rows.len());
            let at = self.rng.usize(1..=rows[row].len());
            rows[row].insert(at, stray.into());
        }
        let (gap, edge) = self.pick(&[(",", ""), (";", ""), ("\t", ""), (" | ", "|")]);
        let quotes_all = self.rng.bool() && edge.is_empty();
        let quoted = |cell: &String| match quotes_all || cell.contains([',', ';']) {
            true => format!("\"{cell}\""),
            false => cell.clone(),
        };
        let line =
            |row: &Vec<String>| format!("{edge}{}{edge}", joined(row.iter().map(quoted), gap));
        joined(rows.iter().map(line), self.pick(&["\n", "\r\n"]))
    }

    fn columns(&mut self, game: &Arrays) -> String {
        let (game, len) = (self.in_any_order(game), game[0].1.len());
        let mut rows = vec![Vec::from_iter(game.iter().map(|it| it.0.to_string()))];
        if let Some(default) = self.clutter(&["0", "V1", "x"]).filter(|_| game.len() == 1) {
            rows[0][0] = default.into();
        }
        rows.extend((0..len).map(|at| game.iter().map(|it| it.1[at].to_string()).collect()));
        let names = ["ruby", "Output: x", "a[0]", "Input", "<b>5</b>", "one, two", "# 4"];
        let index = self.clutter(&["", "id", "Unnamed: 0", "Year", "Date", "name"]);
        let index = index.or(self.pick(&[None, Some(""), Some("name"), Some("Date")]));
        for (at, row) in rows.iter_mut().enumerate().filter(|_| index.is_some()) {
            let cell = match index.unwrap_or_default() {
                name if at == 0 => name.into(),
                "name" => names[at % names.len()].into(),
                "Date" => format!("2024-03-{at:02}"),
                "Year" => (2019 + at).to_string(),
                _ => (at - 1).to_string(),
            };
            row.insert(0, cell);
        }
        if self.rng.bool() && rows[0].len() > 1 {
            self.flags.push(
                if game.len() == 2 { "--column alice,bob" } else { "--column stones" }.into(),
            );
        }
        self.grid(rows)
    }

    fn named_rows(&mut self, game: &Arrays) -> String {
        let row = |(name, stones): &(&str, Vec<i32>)| {
            Vec::from_iter([name.to_string()].into_iter().chain(stones.iter().map(i32::to_string)))
        };
        let (corner, first) = self.pick(&[("", 0), ("Stone", 1), ("id", 1)]);
        let header = row(&(corner, (first..).take(game[0].1.len()).collect()));
        let game = self.in_any_order(game);
        self.grid([header].into_iter().chain(game.iter().map(row)).collect())
    }

    /// Each layout of pandas' `to_json`, and an object of lists.
    fn json(&mut self, game: &Arrays) -> String {
        let (game, len) = (self.in_any_order(game), game[0].1.len());
        let extras = [r#""id":7,"#, r#""note":"Input: [1,000]","#, r#""seed":3,"#, r#""x":[9],"#];
        let extra = self.clutter(&extras).unwrap_or_default();
        let object = |value: &dyn Fn(&[i32]) -> String| {
            let fields = game.iter().map(|(name, stones)| format!("\"{name}\":{}", value(stones)));
            format!("{{{extra}{}}}", joined(fields, ","))
        };
        let indexed = |value: &dyn Fn(usize) -> String| {
            format!("{{{}}}", joined((0..len).map(|at| format!("\"{at}\":{}", value(at))), ","))
        };
        let record = |at: usize| object(&|stones| format!("{}.000", stones[at]));
        match self.rng.u8(..6) {
            0 => object(&|stones| format!("{stones:?}")),
            1 => object(&|stones| indexed(&|at| stones[at].to_string())),
            2 => indexed(&record),
            3 => format!("[{}]", joined((0..len).map(record), ",")),
            4 => joined((0..len).map(record), "\n"),
            _ => {
                let names = Vec::from_iter(game.iter().map(|it| it.0));
                let row = |at: usize| Vec::from_iter(game.iter().map(|it| it.1[at]));
                let (index, data) = (Vec::from_iter(0..len), Vec::from_iter((0..len).map(row)));
                format!(r#"{{{extra}"columns":{names:?},"index":{index:?},"data":{data:?}}}"#)
            }
        }
    }

    fn lines(&mut self, games: &[Arrays]) -> String {
        let (gap, form) = (self.pick(&[" ", ", ", ";", "\t"]), self.rng.u8(..3));
        let mut lines = Vec::new();
        for game in games {
            lines.extend((form == 1).then(|| game[0].1.len().to_string()));
            for (_, stones) in game {
                let count = (form == 2).then_some(stones.len() as i32);
                lines.push(joined(count.iter().chain(stones), gap));
            }
        }
        self.flags.extend((form == 2).then(|| "--count".into()));
        lines.join("\n")
    }

    /// Typed or declared lists, alone or in the examples of a problem's page.
    fn lists(&mut self, games: &[Arrays]) -> String {
        let list = self.pick(&["@ = [%]", "int @[] = {%};", "@: [%]", "@ = np.array([%])"]);
        let page = self.pick(&[
            "%",
            "Example 1:\nInput: %\nOutput: 6\nExplanation: Alice takes 2, leaving [5,3].",
            "**Input:** %\n**Output:** 6",
            "<pre><b>Input:</b> %\n<b>Output:</b> 6</pre>",
            "输入：%\n输出：6",
        ]);
        let stray = self.clutter(&[" 7", " + 1", " // 12", ", k = 2", " (2)"]).unwrap_or_default();
        let written = |(name, stones): &(&str, Vec<i32>)| {
            list.replace('@', name).replace('%', &joined(stones, ", "))
        };
        let games = Vec::from_iter(games.iter().map(|game| self.in_any_order(game)));
        let input = |game: &Arrays| joined(game.iter().map(written), " ") + stray;
        joined(games.iter().map(|game| page.replace('%', &input(game))), "\n")
    }

    /// A column whose thousands are marked, with the flag that says so.
    fn marked_column(&mut self, game: &Arrays) -> String {
        let forms = [
            ("--thousands", ",", ""),
            ("--decimal point", "'", ".0"),
            ("--decimal comma", ".", ",0"),
        ];
        let (flag, mark, end) = self.pick(&forms);
        let is_forgotten = self.clutters && self.rng.bool();
        self.flags.extend((!is_forgotten).then(|| flag.into()));
        joined(game[0].1.iter().map(|it| format!("{}{mark}{:03}{end}", it / 1000, it % 1000)), "\n")
    }

    /// A text, and its games as [`shown`] writes them.
    fn stones(&mut self, names: &[&'static str]) -> (String, String) {
        let form = self.rng.u8(..if names.len() == 1 { 6 } else { 5 });
        let mut games = vec![Arrays::new(); if form < 2 { self.rng.usize(1..4) } else { 1 }];
        for game in &mut games {
            let len = self.rng.usize(3..9);
            let mut stones = || Vec::from_iter((0..len).map(|_| self.rng.i32(1000..100_000)));
            game.extend(names.iter().map(|&name| (name, stones())));
        }
        let text = match form {
            0 => self.lines(&games),
            1 => self.lists(&games),
            2 => self.columns(&games[0]),
            3 => self.named_rows(&games[0]),
            4 => self.json(&games[0]),
            _ => self.marked_column(&games[0]),
        };
        let game = |game: &Arrays| joined(game.iter().map(|it| spaced(&it.1)), " / ");
        (text, joined(games.iter().map(game), " | "))
    }

    fn numbers(&mut self, kind: GameKind) -> (String, String) {
        let ranges =
            ["< >", "<..>", "< to >", "[<, >]", "high = >, low = <", r#"{"low":<,"high":>}"#];
        let piles = [">", "n = >", r#"{"n": >}"#, "Input: n = >\nOutput: true"];
        let form = self.pick(if kind == Guess { &ranges[..] } else { &piles });
        let mut ends = || [self.rng.u32(10..99), self.rng.u32(1000..9999)].map(|it| it.to_string());
        let games = [ends(), ends()];
        let all = |form: &str, gap| {
            joined(games.iter().map(|[low, high]| form.replace('<', low).replace('>', high)), gap)
        };
        (all(form, "\n"), all(if kind == Guess { "<..>" } else { ">" }, " | "))
    }
}

/// Reads each text, and returns how many were read exactly and how many were refused.
fn read_all(clutters: bool) -> (u64, u64) {
    let rounds = std::env::var("STONEGAMES_FUZZ").map_or(5000, |rounds| rounds.parse().unwrap());
    let (mut exact, mut refused) = (0, 0);
    for seed in 0..rounds {
        let mut writer = Writer { rng: Rng::with_seed(seed), clutters, flags: Vec::new() };
        let kind = writer.pick(&[Vii, Vii, Vii, Vi, Vi, Guess, Iv]);
        let (text, games) = match kind {
            Vii => writer.stones(&["stones"]),
            Vi => writer.stones(&["alice", "bob"]),
            _ => writer.numbers(kind),
        };
        let titles = ["My game\n", "Round 3\n\n", "# by Bob\n", "0,1,2\n", "Year,2024\n"];
        let title = writer.clutter(&titles).unwrap_or_default();
        if !title.is_empty() && writer.rng.bool() {
            writer.flags.push(format!("--skip {}", title.lines().count()));
        }
        let (text, flags) = (format!("{title}{text}\n"), writer.flags);
        match stonegames_reader::read(text.as_bytes(), &wanted(kind, &flags)) {
            Ok(read) if shown(&read) == games => exact += 1,
            Err(_) if clutters => refused += 1,
            other => panic!("{kind} {flags:?} {text:?} gave {:?}", other.map(|it| shown(&it))),
        }
    }
    (exact, refused)
}

#[test]
fn fuzz_every_claimed_form_is_read_exactly() {
    assert!(read_all(false).0 > 0);
}

#[test]
fn fuzz_clutter_never_changes_a_game() {
    let (exact, refused) = read_all(true);
    assert!(exact > refused && refused > 0, "{exact} read, {refused} refused");
}
