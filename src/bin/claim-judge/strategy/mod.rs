//! How the judge picks its moves. All work is bounded by counts, so a seed gives one game.
//!
//! It plays the first of these that it finds:
//!
//! 1. A move that takes over the mirror. On an empty board that is the winning strategy's opening.
//! 2. If every region is solved, a winning move, or else a trap.
//! 3. A move that leaves only solved regions, and wins.
//! 4. On a symmetric board, a piece that meets its own image.
//! 5. A random piece, the best of a few.

mod carving;
mod grundy;
mod habit;
mod solver;
mod symmetry;
mod traps;

use martini::contest::rng::Rng;

use crate::board::Board;
use crate::cells::Cell;
use habit::Habit;
use solver::Solver;
#[cfg(test)]
pub use symmetry::Mirror;

pub struct Judge {
    rng: Rng,
    habit: Habit,
    solver: Solver,
    last_move: Vec<Cell>,
}

/// What the judge knows as it looks for a move.
struct View<'a> {
    board: &'a Board,
    /// The mirror that the program seems to follow.
    mirror: symmetry::Mirror,
    /// The free cells whose image in that mirror is claimed.
    flaws: &'a [Cell],
}

impl Judge {
    pub fn new(seed: u64) -> Self {
        let (habit, solver) = (Habit::default(), Solver::new());
        Judge { rng: Rng::new(seed), habit, solver, last_move: Vec::new() }
    }

    /// A legal move on `board`, which is not full. The program has just claimed `their_move`,
    /// which is empty if the judge opens.
    pub fn reply(&mut self, board: &Board, their_move: &[Cell]) -> Vec<Cell> {
        self.habit.observe(board, &self.last_move, their_move);
        self.last_move = self.choose(board);
        self.last_move.sort_unstable();
        self.last_move.clone()
    }

    fn choose(&mut self, board: &Board) -> Vec<Cell> {
        let Judge { rng, habit, solver, .. } = self;
        if board.k == 1 {
            // The choice of side has decided the game.
            return vec![pick(&board.free().to_vec(), rng)];
        }
        if let Some(piece) = symmetry::take_over(board) {
            return piece;
        }
        let regions = board.free().components();
        let unsolved = solver.solve(&regions, board.k);
        let mirror = habit.mirror(board);
        let view = View { board, mirror, flaws: &mirror.flaws(board) };
        if unsolved.is_empty() {
            return solver
                .winning_move(board)
                .unwrap_or_else(|| traps::set(&view, &regions, solver, rng));
        }
        let finish = match unsolved[..] {
            [last] => carving::finish(board, last, solver, rng),
            _ => None,
        };
        if let Some(piece) = finish {
            return piece;
        }
        let symmetric = view.flaws.is_empty();
        let wrap = symmetric.then(|| symmetry::meet_own_image(board, mirror, rng)).flatten();
        wrap.unwrap_or_else(|| carving::carve(&view, &unsolved, rng))
    }
}

fn pick(cells: &[Cell], rng: &mut Rng) -> Cell {
    cells[rng.below(cells.len())]
}

/// The best of `tries` proposals, each a score and a piece. There is always at least one.
fn best_of(tries: usize, mut propose: impl FnMut(usize) -> (f64, Vec<Cell>)) -> Vec<Cell> {
    let first = propose(0);
    (1..tries).map(propose).fold(first, |best, next| if next.0 > best.0 { next } else { best }).1
}
