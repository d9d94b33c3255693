//! `play` and `review`, mostly at a real pseudo-terminal.

use crate::{BINARY, assert_has, command, printed, refusal, run};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;
use stonegames::{GameKind, Level, Names, Player, Rules};

struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<u8>,
}

impl Terminal {
    fn start(mut command: Command) -> Self {
        let pty = nix::pty::openpty(None, None).unwrap();
        let side = || pty.slave.try_clone().unwrap();
        let child = command
            .env("TERM", "xterm")
            .stdin(side())
            .stdout(side())
            .stderr(side())
            .spawn()
            .unwrap();
        let keyboard = File::from(pty.master);
        let (sender, screen) = mpsc::channel();
        let bytes = std::io::BufReader::new(keyboard.try_clone().unwrap()).bytes();
        thread::spawn(move || bytes.map_while(Result::ok).try_for_each(|byte| sender.send(byte)));
        Self { child, keyboard, screen }
    }

    fn plain(arguments: &str, folder: &tempfile::TempDir) -> Self {
        let mut command = command(&arguments.split(' ').collect::<Vec<_>>());
        command.env("NO_COLOR", "1").current_dir(folder);
        Self::start(command)
    }

    /// What appears up to and including `end`.
    fn until(&mut self, end: &str) -> String {
        let mut seen = Vec::new();
        while !seen.ends_with(end.as_bytes()) {
            let byte = self.screen.recv_timeout(Duration::from_secs(30));
            seen.push(
                byte.unwrap_or_else(|_| {
                    panic!("no {end:?} in:\n{}", String::from_utf8_lossy(&seen))
                }),
            );
        }
        String::from_utf8(seen).unwrap()
    }

    /// Types a line, and expects these parts before the next prompt.
    #[track_caller]
    fn say(&mut self, line: &str, parts: &[&str]) -> String {
        writeln!(self.keyboard, "{line}").unwrap();
        let reply = self.until("> ");
        assert_has(&reply, parts);
        reply
    }

    fn leave(mut self, keys: &str) {
        write!(self.keyboard, "{keys}").unwrap();
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn a_game_with_every_order_a_save_and_a_review() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::plain("play vii 5 3 1 4 2", &folder);
    assert_has(&terminal.until("> "), &["Stone Game VII", "5  3  1  4  2"]);
    terminal.say("?", &["h  hint", "y  redo"]);
    terminal.say("h", &["remove 5 from the left   you win by 3\r", "you win by 6 (best)"]);
    terminal.say("u", &["nothing to undo"]);
    terminal.say("sideways", &["not a move"]);
    let played = terminal.say("L", &["You remove 5 from the left and score 10.", "I remove"]);
    terminal.say("undo", &["Taken back", "you 0, me 0"]);
    assert_eq!(terminal.say("y", &[])[1..], played[1..]);
    terminal.say("redo", &["nothing to redo"]);
    terminal.say("s", &["play --resume vii-1.txt"]);
    terminal.leave("q\n");

    let mut terminal = Terminal::plain("play --resume vii-1.txt", &folder);
    assert_has(&terminal.until("> "), &["you 10"]);
    terminal.say("a", &["You remove"]);
    terminal.say(
        "auto",
        &[
            "Game over: you win by 3.",
            "loses 3",
            "better: remove 2 from the right",
            "I played perfectly",
        ],
    );
    terminal.say("save", &["review vii-1.txt"]);
    terminal.leave("\n");

    let review = run(&["review", folder.path().join("vii-1.txt").to_str().unwrap()], "").out;
    assert_has(
        &review,
        &["Alice lost 3 in 1 mistake.", "Bob played perfectly.", "Result: Alice wins by 3."],
    );
}

#[test]
fn the_menu_and_hiding_a_number() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::plain("play --second --size 3", &folder);
    assert_has(&terminal.until("> "), &["guess", "ring"]);
    terminal.say("99", &["Type one of those"]);
    terminal.say("1", &["easy, medium or perfect"]);
    terminal.say("p", &["Is it 2?"]);
    terminal.say("u", &["nothing to undo"]);
    terminal.say("?", &["i  hint"]);
    terminal.say("h", &["You say higher, which costs 2.", "Is it 3?"]);
    terminal.say("l", &["contradicts"]);
    terminal.say("c", &["Game over: I pay 2.", "You played perfectly."]);
    terminal.leave("\x04");
}

#[test]
fn every_game_is_played_out_at_every_level() {
    for kind in GameKind::ALL.iter().map(|kind| kind.name()) {
        let mut flawed = Vec::new();
        for level in ["easy", "medium", "perfect"] {
            for (seed, side) in ["", " --second", "", " --second", "", ""].iter().enumerate() {
                let side = if kind == "v" { "" } else { side };
                let arguments = format!("play {kind} --level {level} --seed {seed}{side}");
                let game = printed(&arguments, &"hint\nauto\nundo\nredo\n".repeat(40));
                assert_has(&game, &["Game over", "You played perfectly."]);
                flawed
                    .extend((game.contains("I lost") || game.contains("I made")).then_some(level));
            }
        }
        assert!(
            !flawed.contains(&"perfect") && (kind == "v" || flawed.contains(&"easy")),
            "{kind}: {flawed:?}"
        );
    }
}

#[test]
fn a_seed_keeps_its_deal_and_greed_is_a_level() {
    let game = printed("play ends --seed 7 --level greedy --second", "");
    assert_has(
        &game,
        &["at the greedy level", "I take 12 from the right.", "9   6   9  14  20   5   1\n"],
    );
}

#[test]
fn a_challenge_shows_up_a_mistake_and_lets_it_be_tried_again() {
    for &kind in GameKind::ALL {
        // From difficulty 3 greed fails, so it is followed as far as its first mistake.
        let (mut game, mut typed) = (Rules::from(kind).challenge(0, 3, 5).unwrap(), String::new());
        loop {
            let is_mine = game.turn() == Player::First;
            let level = if is_mine { Level::Greedy } else { Level::Perfect };
            let choice = game.move_at_level(level, 0).unwrap();
            if is_mine {
                typed += &(game.move_key(choice).unwrap() + "\n");
            }
            if game.move_margin(choice) != game.margin() {
                break;
            }
            game.play(choice).unwrap();
        }
        let seen = printed(&format!("play {kind} -d 3 --seed 5"), &(typed + &"auto\n".repeat(99)));
        let goal = kind.result_text(game.margin().unwrap(), Names::new("you", "I")).unwrap();
        let [promised, reached] = ["this result", "Game over"].map(|at| format!("{at}: {goal}."));
        let verdicts = ["gives the challenge away", "met the challenge, after 1 mistake."];
        assert_has(&seen, &[&promised, &reached, verdicts[0], verdicts[1], "You played perfectly"]);
    }
    assert_has(&printed("play ends --puzzle -n 4 -s 3", ""), &["--difficulty 2 --seed 3"]);
    assert_has(&printed("play --puzzle -s 3", "ends\n6\n4\n"), &["Type one", "--difficulty 4"]);
    assert_has(&refusal(&["play", "ring", "-d", "3", "--size", "2"], ""), &["no puzzle"]);
    assert_has(&refusal(&["play", "ring", "--difficulty", "6"], ""), &["1..=5"]);
}

#[test]
fn only_a_dealt_game_with_no_handicap_named_is_made_fair() {
    let played = |arguments| printed(&format!("play {arguments} -s 1"), &"auto\n".repeat(20));
    let stones = "15  14  19   7   3   6  18   8";
    for fair in ["vii", "1690", "vii --second"] {
        assert_has(&played(fair), &["starts with 55", "is fair", "Game over: a draw."]);
    }
    assert_has(&played("vii"), &[stones]);
    for (arguments, ending) in [
        ("vii:handicap=0", "you win by 55."),
        ("vii:handicap=50", "you win by 5."),
        ("vii 15 14 19 7 3 6 18 8", "you win by 55."),
    ] {
        let game = played(arguments);
        assert_has(&game, &[stones, ending]);
        assert!(!game.contains("fair"), "{game}");
    }
    assert!(!played("nim").contains("fair"));
}

#[test]
fn a_strength_sets_how_often_the_opponent_errs() {
    let flawed_games = |strength| {
        let game = |seed| {
            printed(&format!("play iii -n 20 --strength {strength} -s {seed}"), &"a\n".repeat(20))
        };
        (0..5).filter(|&seed| game(seed).contains("I lost")).count()
    };
    assert_eq!((flawed_games(0), flawed_games(100)), (5, 0));
    assert_has(&printed("play", "row\n101\n55\n"), &["Type one of those", "strength 55 of 100"]);
    assert_has(&refusal(&["play", "iii", "--strength", "101"], ""), &["0..=100"]);
}

#[test]
fn the_advice_to_resume_keeps_the_opponent_and_the_challenge() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt").display().to_string();
    for (options, kept) in [
        ("--level easy", "at the easy level"),
        ("--strength 40", "at strength 40"),
        ("--puzzle", "The challenge is"),
    ] {
        let saved = printed(&format!("play row {options}"), &format!("save {file}\n"));
        let advice = format!("play --resume {file} {options}");
        assert_has(&saved, &[&format!("stonegames {advice}\n")]);
        assert_has(&printed(&advice, ""), &[kept]);
    }
}

#[test]
fn a_heap_that_cannot_be_solved_does_not_end_the_game_before_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt").display().to_string();
    let typed = format!("hint\nauto\n1@2\n{}save {file}\n", "300000000@1\n".repeat(3));
    let game = printed("play nim:take=1,300000000 2100000000 1", &typed);
    let (opening, ending) = game.split_once("Game over").unwrap();
    assert_eq!(opening.matches("I cannot work that out").count(), 2);
    assert_has(opening, &["so I play greedily", "16777215"]);
    // The dealt heap is too large for a review.
    assert_has(ending, &["I cannot work that out", "Saved."]);
    assert_has(&refusal(&["review", &file], ""), &["limit on memory", "short of 2100000000"]);
}

#[test]
fn a_merged_stone_may_pass_32_bits() {
    let game = printed("play viii 2000000000 2000000000 -2000000000 -2000000000 1 1 --second", "");
    assert_has(&game, &["Value    4000000000"]);
}

#[test]
fn a_failed_save_keeps_the_earlier_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    fs::write(path("notes.txt"), "Buy milk").unwrap();
    let orders = format!(
        "save {}\nsave {}\nsave {}\n",
        path("notes.txt"),
        path("no/such.txt"),
        path("a game")
    );
    assert_eq!(printed("play ends 1 2 3", &orders).matches("Not saved").count(), 2);
    assert_eq!(fs::read_to_string(path("notes.txt")).unwrap(), "Buy milk");
    let failed = printed("play ends 1 2 3", &format!("save {}\n", path("no/\x1b[2J")));
    assert_has(&failed, &["Not saved", "no/\\u{1b}[2J"]);

    // With no room for even one byte, writing fails part way.
    let earlier = fs::read(path("a game")).unwrap();
    let mut full = Command::new("sh");
    full.args([
        "-c",
        r#"trap '' XFSZ; ulimit -f 0; exec "$0" play --resume "$1""#,
        BINARY,
        &path("a game"),
    ]);
    let mut terminal = Terminal::start(full);
    terminal.until("> ");
    terminal.say("l", &[]);
    terminal.say("save", &["Not saved"]);
    terminal.leave("q\n");
    assert_eq!(fs::read(path("a game")).unwrap(), earlier);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    let cut_off = String::from_utf8_lossy(&earlier[..earlier.len() / 2]);
    assert_has(&refusal(&["review", "-"], &cut_off), &["standard input, line ", "column"]);
}

#[test]
fn colour_and_progress_show_only_at_a_terminal() {
    let solve = || command(&["solve", "vii", "5", "1"]);
    assert!(Terminal::start(solve()).until("Alice 5").contains('\x1b'));
    let mut no_colour = solve();
    no_colour.env("NO_COLOR", "1");
    assert!(!Terminal::start(no_colour).until("Alice 5").contains('\x1b'));

    let slow =
        ["check", "leetcode-375", "-n", "1", "-t", "60", "--", "sh", "-c", "sleep 2; echo 952"];
    let mut terminal = Terminal::start(command(&slow));
    let piped = run(&slow, "");
    assert_has(&terminal.until("Passed"), &["Checking"]);
    assert!(piped.errors.is_empty() && piped.out.starts_with("Passed"), "{piped:?}");
}

#[test]
fn a_terminal_shows_what_was_read_beside_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    let seen = Terminal::plain("solve ends 1 2 3 4 5 6 7 8 9", &folder).until("  1. ");
    assert_has(&seen, &["margin 5", "9 stones: 1 2 3 4 5 6 7 8 ..."]);
    let seen = Terminal::plain("solve vi 9,2 1,6", &folder).until("  1. ");
    assert_has(&seen, &["2 stones: 9 2 for Alice, and 1 6 for Bob"]);
    fs::write(folder.path().join("1.in"), "3\n9 2 6\n").unwrap();
    assert_has(&Terminal::plain("judge cses-1097 1.in", &folder).until("11"), &["3 stones: 9 2 6"]);
    assert!(!printed("solve ends 9 2 6", "").contains("stones"));
}
