//! Impartial games and their strategies.

pub mod chomp;
pub mod chomp_board;
pub mod grundy;
pub mod mirror;
pub mod nim;
pub mod nim_mul;
pub mod nim_product;
pub mod octal;
pub mod octal_period;
pub mod octal_plain;
pub mod retrograde;
#[cfg(test)]
pub(crate) mod testing;
pub mod wythoff;
