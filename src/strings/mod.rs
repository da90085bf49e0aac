//! Matching, suffix structures and hashing.

pub mod aho_corasick;
pub mod lcp_array;
pub mod least_rotation;
pub mod manacher;
pub mod prefix_function;
pub mod string_hash;
pub mod suffix_array;
pub mod suffix_automaton;
#[cfg(test)]
mod testing;
pub mod z_function;
