//! Coordinates on hexagonal and triangular grids.

pub mod hex;
#[cfg(test)]
pub(crate) mod testing;
pub mod tri;
