//! Which mirror the program seems to follow, judged by its answers so far.

use super::symmetry::Mirror;
use crate::board::Board;
use crate::cells::{Cell, CellSet};

#[derive(Default)]
pub struct Habit {
    /// For each of `Mirror::all`, the number of answers that were that image.
    matches: [usize; 5],
}

impl Habit {
    pub fn observe(&mut self, board: &Board, piece: &[Cell], answer: &[Cell]) {
        if piece.is_empty() || piece.len() != answer.len() {
            return;
        }
        let answer: CellSet = answer.iter().copied().collect();
        for (mirror, count) in Mirror::all(board).iter().zip(&mut self.matches) {
            *count += usize::from(mirror.image(board, piece).iter().all(|&c| answer.contains(c)));
        }
    }

    /// The point mirror, until another has matched more often.
    pub fn mirror(&self, board: &Board) -> Mirror {
        let counted = Mirror::all(board).iter().zip(self.matches);
        counted.rev().max_by_key(|&(_, count)| count).map_or(Mirror::Point, |(&mirror, _)| mirror)
    }
}
