//! Impartial games and their strategies.

pub mod chomp;
pub mod grundy;
pub mod mirror;
