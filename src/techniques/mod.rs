//! Tricks that belong to no one field.

pub mod bits;
pub mod lis;
