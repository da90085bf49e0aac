//! Coordinates on hexagonal and triangular grids.
