//! Classic puzzles with a known construction.

pub mod count_queens;
pub mod count_queens_plain;
pub mod josephus;
pub mod magic_square;
pub mod nqueens;
pub mod tournament;
