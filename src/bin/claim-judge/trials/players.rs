//! The right strategy, and the wrong ones that a contestant might submit.

use martini::contest::rng::Rng;
use martini::games::mirror::mirror_opening;

use crate::board::Board;
use crate::cells::{Cell, CellSet, neighbors};
use crate::strategy::Mirror;

#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Right,
    /// Chooses the side that loses.
    WrongSide,
    /// The one, two or four cells in the middle.
    SmallestCentre,
    Random(Size),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    OneCell,
    /// Uniform from 1 to K², as far as there is room.
    Any,
    Largest,
}

/// What a mirroring player does when the image is illegal.
#[derive(Clone, Copy, PartialEq)]
pub enum Fallback {
    /// Plays it all the same.
    Insist,
    Random,
    /// Restores the symmetry whenever one move can, even if the image is legal. Failing that, plays
    /// the largest connected part of the image that is free, or else a random cell.
    Mend,
}

#[derive(Clone, Copy)]
pub enum Slip {
    Random(Size),
    /// The image with one cell too few or too many.
    OffByOne,
}

#[derive(Clone, Copy)]
pub enum Answers {
    Random(Size),
    Mirror(Mirror, Fallback),
}

#[derive(Clone, Copy)]
pub struct Player {
    pub opening: Opening,
    pub answers: Answers,
    /// Made once, at the first chance after this percentage of the board is claimed.
    pub slip: Option<(usize, Slip)>,
}

impl Player {
    pub const RIGHT: Player = Player::mirror(Opening::Right, Mirror::Point, Fallback::Insist);

    pub const fn mirror(opening: Opening, mirror: Mirror, fallback: Fallback) -> Self {
        Player { opening, answers: Answers::Mirror(mirror, fallback), slip: None }
    }

    pub const fn random(opening: Opening, size: Size) -> Self {
        Player { opening, answers: Answers::Random(size), slip: None }
    }

    pub const fn slipping(percent: usize, slip: Slip, fallback: Fallback) -> Self {
        let player = Player::mirror(Opening::Right, Mirror::Point, fallback);
        Player { slip: Some((percent, slip)), ..player }
    }

    /// `None` to go second.
    pub fn open(&self, board: &Board, rng: &mut Rng) -> Option<Vec<Cell>> {
        let centre = |k: usize| {
            let (rows, cols) = mirror_opening(board.rows, board.cols, k)?;
            Some(rows.flat_map(|r| cols.clone().map(move |c| (r, c))).collect())
        };
        match self.opening {
            Opening::Right => centre(board.k),
            Opening::WrongSide => centre(board.k).is_none().then(|| vec![(0, 0)]),
            Opening::SmallestCentre => centre(board.k.min(2)),
            Opening::Random(size) => Some(random_move(board, size, rng)),
        }
    }

    pub fn answer(&mut self, board: &Board, last: &[Cell], rng: &mut Rng) -> Vec<Cell> {
        let (mirror, fallback) = match self.answers {
            Answers::Random(size) => return random_move(board, size, rng),
            Answers::Mirror(mirror, fallback) => (mirror, fallback),
        };
        let image = mirror.image(board, last);
        if let Some(piece) = self.try_slip(board, &image, rng) {
            self.slip = None;
            return piece;
        }
        if fallback == Fallback::Mend && board.allows(&mirror.flaws(board)) {
            return mirror.flaws(board);
        }
        match fallback {
            _ if board.allows(&image) => image,
            Fallback::Insist => image,
            Fallback::Random => random_move(board, Size::Any, rng),
            Fallback::Mend => {
                let free = image.into_iter().filter(|&cell| board.is_free(cell));
                let parts = free.collect::<CellSet>().components();
                let largest = parts.into_iter().max_by_key(Vec::len);
                largest.unwrap_or_else(|| random_move(board, Size::OneCell, rng))
            }
        }
    }

    fn try_slip(&self, board: &Board, image: &[Cell], rng: &mut Rng) -> Option<Vec<Cell>> {
        let area = board.rows * board.cols;
        let due =
            |&(percent, _): &(usize, Slip)| 100 * (area - board.free_count()) >= percent * area;
        let (_, slip) = self.slip.filter(due)?;
        let mut attempts = (0..20).map(|_| match slip {
            Slip::Random(size) => random_move(board, size, rng),
            Slip::OffByOne => {
                let (mut piece, index) = (image.to_vec(), rng.below(image.len()));
                match rng.below(2) {
                    0 => drop(piece.swap_remove(index)),
                    _ => piece.push(neighbors(image[index])[rng.below(4)]),
                }
                piece
            }
        });
        let is_image =
            |piece: &[Cell]| piece.len() == image.len() && piece.iter().all(|c| image.contains(c));
        attempts.find(|piece| board.allows(piece) && !is_image(piece))
    }
}

pub fn random_move(board: &Board, size: Size, rng: &mut Rng) -> Vec<Cell> {
    let free = board.free().to_vec();
    let size = match size {
        Size::OneCell => 1,
        Size::Any => 1 + rng.below(board.k * board.k),
        Size::Largest => usize::MAX,
    };
    board.random_piece(free[rng.below(free.len())], size, rng)
}
