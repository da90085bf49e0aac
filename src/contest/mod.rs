//! What Rust lacks out of the box.

pub mod rng;
