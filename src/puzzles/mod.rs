//! Classic puzzles with a known construction.
