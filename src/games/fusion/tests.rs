//! The row solver against its naive twins, on every CPU path that runs here.

use super::advisor::Advisor;
use super::{Scoring, Side};
use crate::common::naive::{self, Row};
use crate::common::shapes::{self, MAGNITUDES, SHAPES, Shape};
use crate::simd::Cpu;
use crate::width::tests::widened;
use fastrand::Rng;
use std::ops::Range;

const RULES: [(Scoring, Row); 2] = [(Scoring::Vii, Row::Vii), (Scoring::Ends, Row::Ends)];

/// Checks that every path gives `margin` and the same line, and returns that line.
fn row_line(scoring: Scoring, stones: &[i32], margin: i64) -> Vec<u8> {
    let line = scoring.line(stones).unwrap();
    for cpu in Cpu::available() {
        let mut sides = vec![Side::Left; stones.len()];
        assert_eq!(scoring.margin(cpu, stones), Ok(margin), "{scoring:?} {cpu:?} {stones:?}");
        assert_eq!(widened(stones, |width, row| scoring.margin_at(cpu, width, row)), margin);
        assert_eq!(scoring.line_into(cpu, stones, &mut sides), Ok(margin));
        assert_eq!(sides, line, "{scoring:?} {cpu:?} {stones:?}");
    }
    line.iter().map(|&side| side as u8).collect()
}

fn assert_row(stones: &[i32], twin: impl Fn(Row, &[i32]) -> i64) {
    for (scoring, row) in RULES {
        let line = row_line(scoring, stones, twin(row, stones));
        assert_eq!(row.losses(stones, &line), vec![0; stones.len()], "{scoring:?} {stones:?}");
        let scores = scoring.scores(stones).unwrap();
        assert_eq!([scores.first, scores.second].map(i128::from), row.scores(stones, line));
    }
}

#[test]
fn every_tiny_row_matches_game_tree_search() {
    for len in 0..=8 {
        for stones in shapes::every(&[-1, 0, 1, 2], len) {
            assert_row(&stones, Row::search);
        }
    }
    for len in 0..=6 {
        for stones in shapes::every(&[i32::MIN, -1, 0, i32::MAX], len) {
            assert_row(&stones, Row::search);
        }
    }
}

#[test]
fn rows_of_every_length_match_the_tables() {
    let mut rng = Rng::with_seed(1);
    for len in (0..=420).chain([1023, 1024, 1025, 1500]) {
        for _ in 0..6 {
            let stones = shapes::any_row(&mut rng, len);
            assert_row(&stones, Row::top_down);
            assert_row(&stones, Row::fusion);
        }
    }
}

#[test]
fn long_rows_match_fusion() {
    let mut rng = Rng::with_seed(2);
    for shape in SHAPES {
        for values in MAGNITUDES {
            for around in [4096, 5120, 6144, 20_000, 150_000] {
                let len = around + rng.usize(..24);
                let stones = shapes::row(&mut rng, shape, len, values.clone());
                for (scoring, row) in RULES {
                    let margin = row.fusion(&stones);
                    let [first, second] = row.scores(&stones, row_line(scoring, &stones, margin));
                    assert_eq!(first - second, margin.into());
                }
            }
        }
    }
}

#[test]
fn batches_of_short_rows_match_the_table() {
    let mut rng = Rng::with_seed(8);
    let edge = 1 << 25;
    let magnitudes =
        [-2..=2, 1..=100, -edge..=edge - 1, edge - 9..=edge - 1, edge..=2 * edge, shapes::INT32];
    for round in 0..800 {
        let rows = Vec::from_iter((0..round % 53).map(|_| {
            let len = rng.usize(..=round / 15);
            // One magnitude for the whole batch, since a single wide stone widens its group.
            shapes::row(&mut rng, SHAPES[len % SHAPES.len()], len, magnitudes[round % 6].clone())
        }));
        let offsets = Vec::from_iter((0..=rows.len()).map(|game| rows[..game].concat().len()));
        for ((scoring, row), cpu) in
            RULES.into_iter().flat_map(|scoring| Cpu::available().map(move |cpu| (scoring, cpu)))
        {
            let margins = rows.iter().map(|stones| row.top_down(stones)).collect();
            assert_eq!(
                scoring.margin_batch(cpu, &rows.concat(), &offsets),
                Ok(margins),
                "{scoring:?} {cpu:?} {rows:?}"
            );
        }
    }
}

/// A skipped stretch must notice a single stone, in any lane and at any step.
#[test]
fn one_odd_stone_is_never_skipped() {
    for (usual, odd) in [(7, 8), (7, 6), (i32::MAX, i32::MIN), (i32::MIN, i32::MAX), (511, 512)] {
        let mut stones = vec![usual; 10_401];
        for index in (0..300).chain(4050..6350) {
            stones[index] = odd;
            for (scoring, row) in RULES {
                row_line(scoring, &stones, row.fusion(&stones));
            }
            stones[index] = usual;
        }
    }
}

/// A long block's lead wanders down and up, and a spike may close it just before a new low.
#[test]
fn a_skipped_low_is_never_the_lowest() {
    let mut rng = Rng::with_seed(5);
    // Large stones are surveyed coarsely, where a small spike is easy to miss.
    for (base, scale) in [(0, 1), (1 << 30, 1000)].into_iter().cycle().take(300) {
        let (mut level, mut heights) = (0, vec![0]);
        for post in 1..7000 + rng.usize(..2) {
            if rng.u8(..) == 0 {
                level = scale * (rng.i32(-1000..1000) - post as i32);
            }
            let spike = if post > 4200 && rng.u16(..200) == 0 { rng.i32(-3000..0) } else { 0 };
            heights.push(spike + if post % 2 == 1 { base + level } else { rng.i32(1..9) });
        }
        let stones = Vec::from_iter(heights.windows(2).map(|posts| posts[0] + posts[1]));
        row_line(Scoring::Ends, &stones, Row::Ends.fusion(&stones));
    }
}

/// A run or a merge must notice a single stone out of order, wherever it lies.
#[test]
fn one_stone_out_of_order_is_never_played_in_bulk() {
    let mut rng = Rng::with_seed(3);
    for shape in [Shape::Sorted, Shape::Reversed, Shape::Hill, Shape::Valley] {
        let ordered = shapes::row(&mut rng, shape, 4500, -9000..=9000);
        for index in (0..530).chain(4500 - 530..4500) {
            let mut stones = ordered.clone();
            stones[index] += rng.choice([-5000, -50, 50, 5000]).unwrap();
            for ((scoring, row), cpu) in RULES
                .into_iter()
                .flat_map(|scoring| Cpu::available().map(move |cpu| (scoring, cpu)))
            {
                assert_eq!(
                    scoring.margin(cpu, &stones),
                    Ok(row.fusion(&stones)),
                    "{shape:?} {index}"
                );
            }
        }
    }
}

/// A restored game then gets the same hints as the one that was saved.
#[test]
fn the_rest_of_a_line_is_the_line_of_the_rest() {
    // Only longer rows have streaks of single-stone blocks, and these are ordered but for a few ties.
    let mut rng = Rng::with_seed(4);
    let longer =
        (0..900).map(|round| shapes::row(&mut rng, SHAPES[round % SHAPES.len()], 60, 0..=150));
    for stones in (1..=10).flat_map(|len| shapes::every(&[0, 1, 2], len)).chain(longer) {
        let (line, mut rest) = (Scoring::Ends.line(&stones).unwrap(), &stones[..]);
        for (played, &side) in line.iter().enumerate() {
            assert_eq!(Scoring::Ends.line(rest).unwrap(), line[played..], "{stones:?}");
            rest = if side == Side::Left { &rest[1..] } else { &rest[..rest.len() - 1] };
        }
    }
}

/// Asks the advisor about `rows` in turn. Its moves have to be the solver's, ties included.
fn assert_advice(stones: &[i32], rows: impl Iterator<Item = Range<usize>> + Clone) {
    for (scoring, twin) in RULES {
        let tables = super::advisor::Tables::new(scoring, stones, &mut Default::default())
            .and_then(crate::memory::Shared::new);
        let mut advisor =
            Advisor::new(tables.unwrap(), stones.len(), &mut Default::default()).unwrap();
        for (row, side) in rows.clone().zip([Side::Left, Side::Right].into_iter().cycle()) {
            let part = &stones[row.clone()];
            let margin =
                scoring.margin_from_ends(advisor.margin_after(side, row.clone()), naive::sum(part));
            assert_eq!(margin, twin.fusion(part), "{scoring:?} {stones:?} {row:?}");
            if let Some(&best) = scoring.line(part).unwrap().first() {
                assert_eq!(advisor.best_side(row.clone()), best, "{scoring:?} {stones:?} {row:?}");
            }
        }
    }
}

#[test]
fn the_advisor_knows_every_part_of_every_tiny_row() {
    for stones in (0..=8).flat_map(|len| shapes::every(&[0, 1, 2], len)) {
        let len = stones.len();
        assert_advice(
            &stones,
            (0..=len).flat_map(|start| (start..=len).map(move |end| start..end)),
        );
    }
}

#[test]
fn the_advisor_follows_moves_undos_and_jumps() {
    let mut rng = Rng::with_seed(9);
    for len in 0..400 {
        let (stones, mut row) = (shapes::any_row(&mut rng, len), 0..len);
        let rows = Vec::from_iter((0..200).map(|_| {
            let reach = rng.choice([1, 1, 1, 1, 3, len]).unwrap();
            row.start =
                rng.usize(row.start.saturating_sub(reach / 2)..=row.end.min(row.start + reach));
            row.end = rng
                .usize(row.start.max(row.end.saturating_sub(reach))..=len.min(row.end + reach / 2));
            row.clone()
        }));
        assert_advice(&stones, rows.into_iter());
    }
}

#[test]
fn play_against_greed_agrees_on_every_cpu() {
    use crate::common::rules::{Position, margin_against_greedy};
    let mut rng = fastrand::Rng::with_seed(5);
    for (len, game) in (0..22).flat_map(|len| [(len, "ends"), (len, "ring")]) {
        let stones = Vec::from_iter((0..len).map(|_| rng.i32(-2..4)));
        let naive = margin_against_greedy(game, &Position::new(&stones, &stones));
        let stones = Vec::from_iter(stones.into_iter().map(i64::from));
        for cpu in Cpu::available() {
            assert_eq!(super::greedy::margin(cpu, &stones, game == "ring"), Ok(naive));
        }
    }
}
