//! The ways to mirror a move, and the moves that break or take over a mirror.

use martini::contest::rng::Rng;
use martini::games::mirror::{mirror_opening, mirror_reply};

use crate::board::Board;
use crate::cells::{Bounds, Cell, CellSet};

#[derive(Clone, Copy, PartialEq)]
pub enum Mirror {
    /// Through the centre, as the winning strategy does.
    Point,
    TopBottom,
    LeftRight,
    /// This and the next are for square boards.
    Diagonal,
    AntiDiagonal,
}

impl Mirror {
    pub fn all(board: &Board) -> &'static [Mirror] {
        use Mirror::*;
        let all = &[Point, TopBottom, LeftRight, Diagonal, AntiDiagonal];
        if board.rows == board.cols { all } else { &all[..3] }
    }

    pub fn image(self, board: &Board, cells: &[Cell]) -> Vec<Cell> {
        let opposite = mirror_reply(board.rows, board.cols, cells);
        let pairs = cells.iter().zip(opposite);
        let images = pairs.map(|(&(r, c), (far_r, far_c))| match self {
            Mirror::Point => (far_r, far_c),
            Mirror::TopBottom => (far_r, c),
            Mirror::LeftRight => (r, far_c),
            Mirror::Diagonal => (c, r),
            Mirror::AntiDiagonal => (far_c, far_r),
        });
        images.collect()
    }

    /// The free cells whose image is claimed.
    pub fn flaws(self, board: &Board) -> Vec<Cell> {
        let free = board.free().to_vec();
        let pairs = free.iter().zip(self.image(board, &free));
        pairs.filter(|&(_, image)| !board.is_free(image)).map(|(&cell, _)| cell).collect()
    }

    /// The free part of the image of `piece`, and the flaws, on a board that had `flaws` before
    /// `piece` was claimed.
    pub fn echo(self, after: &Board, piece: &[Cell], flaws: &[Cell]) -> (Vec<Cell>, Vec<Cell>) {
        let mut image = self.image(after, piece);
        image.retain(|&cell| after.is_free(cell));
        let flaws = flaws.iter().chain(&image).copied().filter(|&cell| after.is_free(cell));
        let flaws = flaws.collect();
        (image, flaws)
    }
}

/// What is still free of the winning strategy's opening.
pub fn free_centre(board: &Board) -> Vec<Cell> {
    let (rows, cols) = mirror_opening(board.rows, board.cols, board.k).unwrap_or_default();
    let cells = rows.flat_map(|r| cols.clone().map(move |c| (r, c)));
    cells.filter(|&cell| board.is_free(cell)).collect()
}

/// The move, if there is one, that leaves the board symmetric with the whole centre claimed. It
/// wins by force, and after any answer there is such a move again: the image.
pub fn take_over(board: &Board) -> Option<Vec<Cell>> {
    let cells: CellSet = Mirror::Point.flaws(board).into_iter().chain(free_centre(board)).collect();
    Some(cells.to_vec()).filter(|piece| board.allows(piece))
}

/// On a symmetric board, a piece that meets its own image, so that it cannot be mirrored. The best
/// is one after which no move restores the symmetry, and then the smallest.
pub fn meet_own_image(board: &Board, mirror: Mirror, rng: &mut Rng) -> Option<Vec<Cell>> {
    if mirror == Mirror::Point && free_centre(board).is_empty() {
        return None;
    }
    let free = board.free().to_vec();
    let mut pairs: Vec<_> = free.iter().copied().zip(mirror.image(board, &free)).collect();
    pairs.retain(|&(cell, image)| Bounds::at(cell).with(image).fits(board.k));
    if pairs.is_empty() {
        return None;
    }
    let tries = (100_000 / (board.k * board.k)).min(64);
    let pieces = (0..tries).filter_map(|_| {
        let (cell, image) = pairs[rng.below(pairs.len())];
        let room = random_box(board, Bounds::at(cell).with(image), rng);
        let piece = room.grow(cell, board.k, rng, |piece| piece.last() == Some(&image));
        (piece.last() == Some(&image)).then_some(piece)
    });
    pieces.min_by_key(|piece| {
        let after = board.after(piece);
        (after.allows(&mirror.echo(&after, piece, &[]).1), piece.len())
    })
}

/// The free cells of a random K×K box that covers `bounds`.
fn random_box(board: &Board, bounds: Bounds, rng: &mut Rng) -> CellSet {
    let mut span = |first: usize, last: usize| {
        let lowest = (last + 1).saturating_sub(board.k);
        let start = lowest + rng.below(first - lowest + 1);
        start..start + board.k
    };
    let (rows, cols) = (span(bounds.first.0, bounds.last.0), span(bounds.first.1, bounds.last.1));
    let cells = rows.flat_map(|r| cols.clone().map(move |c| (r, c)));
    cells.filter(|&cell| board.is_free(cell)).collect()
}
