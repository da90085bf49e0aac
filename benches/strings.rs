//! The Strings chapter beside the textbook methods.

mod common;

use common::{compare, quick};
use criterion::{Criterion, criterion_group, criterion_main};
use martini::contest::rng::Rng;
use martini::strings::aho_corasick::AhoCorasick;
use martini::strings::lcp_array::lcp_array;
use martini::strings::prefix_function::find_all;
use martini::strings::suffix_array::suffix_array;
use martini::strings::suffix_automaton::suffix_automaton;

const N: usize = 200_000;

fn random_text(letters: usize) -> Vec<u8> {
    let mut rng = Rng::new(1);
    (0..N).map(|_| b'a' + rng.below(letters) as u8).collect()
}

fn fibonacci_text() -> Vec<u8> {
    let (mut short, mut long) = (b"a".to_vec(), b"ab".to_vec());
    while long.len() < N {
        (long, short) = ([&long[..], &short[..]].concat(), long);
    }
    long[..N].to_vec()
}

fn prefix_doubling(s: &[u8]) -> Vec<usize> {
    let mut rank: Vec<usize> = s.iter().map(|&c| c.into()).collect();
    let mut order: Vec<usize> = (0..s.len()).collect();
    for width in (0..).map(|log| 1 << log) {
        let pair = |i: usize| (rank[i], rank.get(i + width).copied());
        let keys: Vec<_> = (0..s.len()).map(pair).collect();
        order.sort_unstable_by_key(|&i| keys[i]);
        rank[order[0]] = 0;
        for w in order.windows(2) {
            rank[w[1]] = rank[w[0]] + usize::from(keys[w[0]] != keys[w[1]]);
        }
        if rank[order[s.len() - 1]] == s.len() - 1 {
            break;
        }
    }
    order
}

fn suffix_arrays(c: &mut Criterion) {
    for (kind, s) in [("random", random_text(26)), ("Fibonacci", fibonacci_text())] {
        let work = format!("suffix array, 2·10^5 {kind}");
        compare(c, &work, || suffix_array(&s), || prefix_doubling(&s));
    }
}

fn distinct_substrings(c: &mut Criterion) {
    let s = random_text(2);
    let by_automaton = || {
        let states = suffix_automaton::<2>(&s, b'a');
        states.iter().map(|v| v.len - states[v.link].len).sum()
    };
    let by_sorting = || N * (N + 1) / 2 - lcp_array(&s, &prefix_doubling(&s)).iter().sum::<usize>();
    compare(c, "suffix automaton, distinct substrings of 2·10^5", by_automaton, by_sorting);
}

fn many_words(c: &mut Criterion) {
    let text = random_text(4);
    let words: Vec<_> = text.chunks(8).take(100).collect();
    let ours = || AhoCorasick::<4>::new(&words, b'a').count(&text);
    let one_by_one = || words.iter().map(|word| find_all(word, &text).len()).collect();
    compare(c, "Aho-Corasick, 100 words in 2·10^5", ours, one_by_one);
}

criterion_group! {
    name = benches;
    config = quick();
    targets = suffix_arrays, distinct_substrings, many_words
}
criterion_main!(benches);
