//! The Number theory chapter beside the textbook methods.

mod common;

use common::{compare, quick};
use criterion::{Criterion, criterion_group, criterion_main};
use martini::contest::rng::Rng;
use martini::number_theory::big_int::BigInt;
use martini::number_theory::big_mul::big_mul;
use martini::number_theory::euclid::gcd;
use martini::number_theory::factor::factor;
use martini::number_theory::is_prime::is_prime;
use martini::number_theory::mod_pow::{mod_mul, mod_pow};
use martini::number_theory::montgomery::Montgomery;
use martini::number_theory::sieve::sieve;
use std::hint::black_box;

/// Random primes from `limit / 2` to about `limit`.
fn random_primes(count: usize, limit: i64) -> Vec<u64> {
    let mut rng = Rng::new(1);
    let next_prime = |from: i64| (from as u64..).find(|&n| is_prime(n)).unwrap();
    (0..count).map(|_| next_prime(rng.range(limit / 2, limit))).collect()
}

fn powers(c: &mut Criterion) {
    let moduli = random_primes(10_000, 10i64.pow(18));
    let all = |pow: fn(u64) -> u64| moduli.iter().map(|&m| pow(m)).collect::<Vec<_>>();
    let ours = || all(|m| Montgomery::new(m).pow(m / 3, m / 5));
    compare(c, "10^4 powers modulo 10^18", ours, || all(|m| mod_pow(m / 3, m / 5, m)));
}

/// Miller-Rabin with the first twelve primes as bases, for odd n above them.
fn prime_by_twelve_bases(n: u64) -> bool {
    let s = (n - 1).trailing_zeros();
    [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].into_iter().all(|a| {
        let x = mod_pow(a, n >> s, n);
        let squares = std::iter::successors(Some(x), |&x| Some(mod_mul(x, x, n)));
        x == 1 || squares.take(s as usize).any(|x| x == n - 1)
    })
}

fn primality(c: &mut Criterion) {
    let primes = random_primes(1000, 10i64.pow(18));
    let count = |test: fn(u64) -> bool| primes.iter().filter(|&&n| test(n)).count();
    compare(c, "test 1000 primes near 10^18", || count(is_prime), || count(prime_by_twelve_bases));
}

/// Pollard's rho with Floyd's cycle search and a gcd every 128 steps.
fn split_semiprime(n: u64) -> Vec<u64> {
    let attempt = |c| {
        let step = |x| mod_mul(x, x, n) + c;
        let (mut slow, mut fast, mut product) = (0u64, 0, 1);
        while gcd(product, n) == 1 {
            for _ in 0..128 {
                (slow, fast) = (step(slow), step(step(fast)));
                product = mod_mul(product, slow.abs_diff(fast), n);
            }
        }
        gcd(product, n)
    };
    let d = (1..).map(attempt).find(|&d| d < n).unwrap();
    vec![d.min(n / d), d.max(n / d)]
}

fn factoring(c: &mut Criterion) {
    let primes = random_primes(200, 1_000_000_000);
    let all = |split: fn(u64) -> Vec<u64>| -> Vec<_> {
        primes.chunks(2).map(|pair| split(pair[0] * pair[1])).collect()
    };
    compare(c, "factor 100 semiprimes near 10^18", || all(factor), || all(split_semiprime));
}

fn eratosthenes(n: usize) -> Vec<u32> {
    let (mut composite, mut primes) = (vec![false; n], vec![]);
    for p in 2..n {
        if !composite[p] {
            primes.push(p as u32);
            (p * p..n).step_by(p).for_each(|multiple| composite[multiple] = true);
        }
    }
    primes
}

fn sieving(c: &mut Criterion) {
    let n = black_box(50_000_000);
    compare(c, "primes below 5·10^7", || sieve(n), || eratosthenes(n));
}

fn big_products(c: &mut Criterion) {
    let mut rng = Rng::new(1);
    let [a, b]: [BigInt; 2] = [0; 2].map(|_| {
        let digits: String = (0..100_000).map(|_| char::from(b'0' + rng.below(10) as u8)).collect();
        digits.parse().unwrap()
    });
    compare(c, "product of 10^5 digits each", || big_mul(&a, &b), || a.mul(&b));
}

criterion_group! {
    name = benches;
    config = quick();
    targets = powers, primality, factoring, sieving, big_products
}
criterion_main!(benches);
