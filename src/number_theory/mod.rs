//! Primes, divisibility and modular arithmetic.

pub mod mod_int;
pub mod mod_pow;
pub mod perfect;
