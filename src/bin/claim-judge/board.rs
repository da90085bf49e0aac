//! The position, and the rules of the game.

use std::fmt;

use martini::contest::rng::Rng;

use crate::cells::{Bounds, Cell, CellSet, MAX_SIDE};

#[derive(Clone)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    /// At most `MAX_SIDE`, since a larger box changes nothing.
    pub k: usize,
    free: CellSet,
    free_count: usize,
}

#[derive(Debug, PartialEq)]
pub enum Illegal {
    Empty,
    OffBoard(Cell),
    Repeated(Cell),
    Claimed(Cell),
    Disconnected(Cell, Cell),
    TooLarge { height: usize, width: usize, k: usize },
}

impl Board {
    pub fn new(rows: usize, cols: usize, k: usize) -> Self {
        let free = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c))).collect();
        Board { rows, cols, k: k.min(MAX_SIDE), free, free_count: rows * cols }
    }

    pub fn free(&self) -> &CellSet {
        &self.free
    }

    pub fn free_count(&self) -> usize {
        self.free_count
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.free.contains(cell)
    }

    pub fn is_full(&self) -> bool {
        self.free_count == 0
    }

    pub fn check(&self, piece: &[Cell]) -> Result<(), Illegal> {
        let &start = piece.first().ok_or(Illegal::Empty)?;
        let (mut cells, mut bounds) = (CellSet::new(), Bounds::at(start));
        for &cell in piece {
            if cell.0 >= self.rows || cell.1 >= self.cols {
                return Err(Illegal::OffBoard(cell));
            } else if !self.is_free(cell) {
                return Err(Illegal::Claimed(cell));
            } else if !cells.insert(cell) {
                return Err(Illegal::Repeated(cell));
            }
            bounds = bounds.with(cell);
        }
        cells.take_component(start, usize::MAX);
        if let Some(&apart) = piece.iter().find(|&&cell| cells.contains(cell)) {
            return Err(Illegal::Disconnected(start, apart));
        }
        let (height, width) = bounds.size();
        if bounds.fits(self.k) {
            Ok(())
        } else {
            Err(Illegal::TooLarge { height, width, k: self.k })
        }
    }

    pub fn allows(&self, piece: &[Cell]) -> bool {
        self.check(piece).is_ok()
    }

    pub fn claim(&mut self, piece: &[Cell]) {
        for &cell in piece {
            self.free_count -= usize::from(self.free.remove(cell));
        }
    }

    pub fn after(&self, piece: &[Cell]) -> Board {
        let mut board = self.clone();
        board.claim(piece);
        board
    }

    /// A legal move that holds the free cell `start`, of `size` cells if there is room.
    pub fn random_piece(&self, start: Cell, size: usize, rng: &mut Rng) -> Vec<Cell> {
        self.free.grow(start, self.k, rng, |piece| piece.len() >= size)
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Illegal::Empty => write!(f, "the piece is empty"),
            Illegal::OffBoard(cell) => write!(f, "cell {cell:?} is off the board"),
            Illegal::Repeated(cell) => write!(f, "cell {cell:?} is repeated"),
            Illegal::Claimed(cell) => write!(f, "cell {cell:?} is already claimed"),
            Illegal::Disconnected(a, b) => {
                write!(f, "the piece is disconnected: no path in it leads from {a:?} to {b:?}")
            }
            Illegal::TooLarge { height, width, k } => {
                write!(f, "the piece is too large: {height}x{width} does not fit the {k}x{k} box")
            }
        }
    }
}
