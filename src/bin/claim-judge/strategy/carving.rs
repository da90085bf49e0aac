//! Play while some region is too large to solve: cut the board into regions that can be solved
//! and yet leave room to go wrong, and keep the flaws that trip a mirror.

use martini::contest::rng::Rng;

use super::solver::{SMALL, Solver};
use super::{View, best_of, pick};
use crate::board::Board;
use crate::cells::{Cell, CellSet, neighbors};

/// Looks for a move that wins by force in `last`, the only region that is unsolved.
pub fn finish(
    board: &Board,
    last: &[Cell],
    solver: &mut Solver,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    let most = last.len().min(board.k * board.k);
    if last.len() > most + SMALL {
        return None;
    }
    let region: CellSet = last.iter().copied().collect();
    let others = solver.value(board);
    (0..(100_000 / last.len()).min(24)).find_map(|_| {
        let size = most.saturating_sub(rng.below(SMALL));
        let piece = board.random_piece(pick(last, rng), size, rng);
        let mut rest = region.clone();
        for &cell in &piece {
            rest.remove(cell);
        }
        let mut value = others;
        for part in rest.components() {
            value ^= solver.try_value(&part, board.k)?;
        }
        (value == 0).then_some(piece)
    })
}

/// The best of a few random pieces in the unsolved regions: one near the centre, one near the image
/// of a claimed cell, and the others anywhere.
pub fn carve(view: &View, unsolved: &[&[Cell]], rng: &mut Rng) -> Vec<Cell> {
    let board = view.board;
    let cells = unsolved.concat();
    // Small pieces make a long game, with many chances to slip.
    let size = 1 + rng.below(2 + cells.len() / 40);
    best_of(9, |attempt| {
        let near = match attempt {
            0 => Some((board.rows / 2, board.cols / 2)),
            1 if !view.flaws.is_empty() => Some(pick(view.flaws, rng)),
            _ => None,
        };
        let start = near.and_then(|near| pick_near(&cells, near, board.k, rng));
        let piece = board.random_piece(start.unwrap_or_else(|| pick(&cells, rng)), size, rng);
        let after = board.after(&piece);
        let (image, flaws) = view.mirror.echo(&after, &piece, view.flaws);
        let flaws_lost = view.flaws.len() + image.len() - flaws.len();
        let mut score = cut_off_worth(&after, &piece);
        // While flaws are few, keep them for the end, where one wrong answer is fatal.
        if view.flaws.len() < 2 * SMALL {
            score -= 4.0 * flaws_lost as f64;
        }
        // The program could restore its symmetry.
        if after.allows(&flaws) {
            score -= 100.0;
        }
        (score, piece)
    })
}

fn pick_near(cells: &[Cell], (r, c): Cell, reach: usize, rng: &mut Rng) -> Option<Cell> {
    let is_near = |cell: &Cell| cell.0.abs_diff(r) < reach && cell.1.abs_diff(c) < reach;
    let near: Vec<Cell> = cells.iter().copied().filter(is_near).collect();
    (!near.is_empty()).then(|| pick(&near, rng))
}

/// Rates the small regions beside `piece`. Those under four cells leave too little to get wrong.
fn cut_off_worth(after: &Board, piece: &[Cell]) -> f64 {
    let mut seen = CellSet::new();
    let mut worth = 0.0;
    for start in piece.iter().flat_map(|&cell| neighbors(cell)) {
        if after.is_free(start) && !seen.contains(start) {
            let region = after.free().clone().take_component(start, SMALL);
            if region.len() <= SMALL {
                worth += region.len() as f64 - 4.0;
            }
            for cell in region {
                seen.insert(cell);
            }
        }
    }
    worth
}
