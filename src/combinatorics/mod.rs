//! Counting, and numbering permutations.

pub mod binomial;
pub mod multinomial;
pub mod permutation_rank;
