//! Counting, and numbering permutations.
