//! What Rust lacks out of the box.

pub mod fast_io;
pub mod rng;
