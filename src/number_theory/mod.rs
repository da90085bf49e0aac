//! Primes, divisibility and modular arithmetic.

pub mod perfect;
