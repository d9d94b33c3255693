//! `tree`: the guessing game's whole strategy.

use crate::error::{Error, Result};
use crate::style;
use std::io::{self, BufWriter, Write};
use stonegames::guess::{self, MAX_NUMBER, MAX_TREE_LEN};
use stonegames::{NONE, Node};

/// Print the guessing game's whole strategy
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stonegames tree 1 10
  stonegames tree 1 30 --dot | dot -Tsvg > strategy.svg")]
pub struct Args {
    /// The least number that may be hidden
    #[arg(value_parser = clap::value_parser!(i64).range(1..=MAX_NUMBER))]
    low: i64,
    /// The greatest
    #[arg(value_parser = clap::value_parser!(i64).range(1..=MAX_NUMBER))]
    high: i64,
    /// Write for Graphviz
    #[arg(long, visible_alias = "graphviz")]
    dot: bool,
}

pub fn run(Args { low, high, dot }: Args) -> Result<()> {
    if high < low {
        return Err(Error::new(format!("the range {low}..{high} ends before it starts")));
    }
    if high - low >= MAX_TREE_LEN as i64 {
        return Err(Error::new(format!("a tree holds at most {MAX_TREE_LEN} numbers")));
    }
    let nodes = style::with_progress("Solving", 1, |_| guess::tree(low, high))?;
    let mut out = BufWriter::new(io::stdout().lock());
    if dot { write_dot(&mut out, &nodes) } else { write_text(&mut out, &nodes) }?;
    Ok(out.flush()?)
}

fn children(node: &Node) -> impl DoubleEndedIterator<Item = (&'static str, usize)> {
    let both = [("lower", node.lower), ("higher", node.higher)].into_iter();
    both.filter(|&(_, child)| child != NONE).map(|(answer, child)| (answer, child as usize))
}

fn write_text(out: &mut impl Write, nodes: &[Node]) -> io::Result<()> {
    let mut pending = vec![(0, "", 0)];
    while let Some((depth, answer, index)) = pending.pop() {
        let node @ Node { low, high, probe, cost, .. } = &nodes[index];
        let colon = if depth == 0 { "" } else { ": " };
        write!(out, "{:1$}{answer}{colon}guess {probe}", "", 2 * depth)?;
        if low < high {
            write!(out, " ({low}..{high}, cost {cost})")?;
        }
        writeln!(out)?;
        pending.extend(children(node).rev().map(|(answer, child)| (depth + 1, answer, child)));
    }
    Ok(())
}

fn write_dot(out: &mut impl Write, nodes: &[Node]) -> io::Result<()> {
    writeln!(out, "digraph strategy {{\n  ordering=out")?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=Helvetica]")?;
    writeln!(out, "  edge [fontname=Helvetica, fontsize=11]")?;
    for (index, node @ Node { low, high, probe, cost, .. }) in nodes.iter().enumerate() {
        write!(out, "  {index} [label=\"guess {probe}")?;
        if low < high {
            write!(out, "\\n{low}..{high}, cost {cost}")?;
        }
        writeln!(out, "\"]")?;
        for (answer, child) in children(node) {
            writeln!(out, "  {index} -> {child} [label=\" {answer}\"]")?;
        }
    }
    writeln!(out, "}}")
}
