//! Strings that the tests share.

use crate::contest::rng::Rng;

/// `n` letters drawn from the first `letters` of a to z.
pub fn word(
  rng: &mut Rng,
  n: usize,
  letters: usize,
) -> Vec<u8> {
  (0..n).map(|_| b'a' + rng.below(letters) as u8).collect()
}

/// The Fibonacci word, which repeats at every scale.
pub fn fibonacci(n: usize) -> Vec<u8> {
  let (mut s, mut before) = (b"ab".to_vec(), 1);
  while s.len() < n {
    s.extend_from_within(..before);
    before = s.len() - before;
  }
  s[..n].to_vec()
}

/// Every string of up to 9 a and b, the empty one too, then
/// random, nearly periodic and Fibonacci strings of up to 60.
pub fn samples() -> Vec<Vec<u8>> {
  let mut rng = Rng::new(1);
  let mut all: Vec<Vec<u8>> = vec![];
  for bits in 1..1024u32 {
    let letter = |i| b'a' + (bits >> i & 1) as u8;
    all.push((0..bits.ilog2()).map(letter).collect());
  }
  for n in 10..=60 {
    all.extend([2, 3, 26].map(|k| word(&mut rng, n, k)));
    all.push(fibonacci(n));
    let period = 1 + rng.below(6);
    let mut s = word(&mut rng, period, 3).repeat(n);
    s.truncate(n);
    all.push(s.clone());
    s[rng.below(n)] = b'b';
    all.push(s);
  }
  all
}

pub fn common_prefix(a: &[u8], b: &[u8]) -> usize {
  a.iter().zip(b).take_while(|(x, y)| x == y).count()
}

/// The starts of `word` in `text`, by trying each.
pub fn starts(word: &[u8], text: &[u8]) -> Vec<usize> {
  let found = |&i: &usize| text[i..].starts_with(word);
  (0..=text.len()).filter(found).collect()
}
