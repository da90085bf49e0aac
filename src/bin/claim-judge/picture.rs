//! The board as `--show` draws it.

use std::fmt;

use crate::cells::Cell;

/// Who claimed each cell, with the newest piece in capitals.
pub struct Picture(Vec<Vec<char>>);

impl Picture {
    pub fn new(rows: usize, cols: usize) -> Self {
        Picture(vec![vec!['.'; cols]; rows])
    }

    pub fn mark(&mut self, piece: &[Cell], capital: char) {
        self.0.iter_mut().flatten().for_each(char::make_ascii_lowercase);
        for &(r, c) in piece {
            self.0[r][c] = capital;
        }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
