//! Matching, suffix structures and hashing.
