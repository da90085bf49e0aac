//! The winning strategy for the claim game, as a contestant would submit it:
//!
//! ```text
//! rustc --edition 2021 -O contestant.rs
//! claim-judge 8 9 3 --show -- ./contestant
//! ```
//!
//! Claim the largest centred rectangle that fits the box. No piece can then reach round it to meet
//! its own image through the centre, so the image of every move is a legal answer.

use std::error::Error;
use std::io::{self, Write};
use std::ops::Range;

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = io::stdin().lines();
    let header = numbers(&lines.next().ok_or("no input")??)?;
    let [n, m, k] = header[..] else { return Err("expected N M K".into()) };

    let centre: Vec<_> = middle(n, k).flat_map(|r| middle(m, k).map(move |c| (r, c))).collect();
    if centre.is_empty() {
        // K is 1 and a side is even: no cell is its own image, so mirror from the start.
        send("second")?;
    } else {
        send("first")?;
        claim(&centre)?;
    }

    // The judge closes our input when the board is full.
    for line in lines {
        let piece = numbers(&line?)?;
        let cells = piece.get(1..).ok_or("expected a move")?.chunks_exact(2);
        let image: Vec<_> = cells.map(|cell| (n - 1 - cell[0], m - 1 - cell[1])).collect();
        claim(&image)?;
    }
    Ok(())
}

/// The longest centred part of `0..side` whose length is at most `k`.
fn middle(side: usize, k: usize) -> Range<usize> {
    let margin = side.saturating_sub(k).div_ceil(2);
    margin..side - margin
}

fn numbers(line: &str) -> Result<Vec<usize>, std::num::ParseIntError> {
    line.split_whitespace().map(str::parse).collect()
}

fn claim(cells: &[(usize, usize)]) -> io::Result<()> {
    let words: Vec<_> = cells.iter().map(|(r, c)| format!("{r} {c}")).collect();
    send(&format!("{} {}", cells.len(), words.join(" ")))
}

/// The judge sees nothing until it is flushed.
fn send(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}
