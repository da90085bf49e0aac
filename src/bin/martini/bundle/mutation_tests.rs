//! Whatever the text, bundling ends in a bundle or an error, and never in a panic.

use super::{bundle_from, solution::Solution};
use crate::{
    language::rust::lexer::tokens,
    notebook::{Notebook, sources::Sources},
    shared::process::TempFolder,
};
use martini::contest::rng::Rng;
use std::{fs, panic};

const SOLUTION: &str = r#"#!/bin/sh
#![forbid(unused)] #![cfg_attr(unix, deny(missing_docs))]
#[macro_use] pub(crate) extern crate martini as m;
#[cfg(all(test, not(feature = "é")))] use martini::{self, prelude::*, talk::say::{self as s}};
#[path = "b.rs"] mod b; mod c { #![path = "."] mod b; use ::own::*; use own; }
#[macro_use] mod d { #[macro_export] macro_rules! e { ($t:ident) => { $crate::$t::say!() }; } }
/// Docs
impl<const N: usize> T for S { const A: u8 = 1; fn f(twice: u8) -> u8 { twice.half() } }
fn main() { input! { mut twice: [u8; 2] } let (a, S { b: c }) = stringify!(mod a {});
  for twice in x { if let Some(y) = z { f(move |p, q: u8| p | q, "{LIMIT}") } }
  match a { S { twice } if b => {} _ => say!(/** d */ y mod p;), } }
"#;

const SNIPPET: &str = "#[macro_export] macro_rules! say { () => { $crate::talk::say::twice() } }
pub use say;
pub fn twice() {} pub const LIMIT: u8 = 1; pub trait Half { fn half(self); } impl Half for u8 {}
";

/// Most changes keep the brackets paired, since the bundler looks no further at other text.
fn mutated(text: &str, rng: &mut Rng) -> String {
    let all: Vec<&str> = tokens(text).map(|token| token.text).collect();
    let mut parts = all.clone();
    for _ in 0..rng.below(all.len().min(12)) {
        let (at, other) = (rng.below(parts.len()), all[rng.below(all.len())]);
        let is_bracket = |text: &str| "()[]{}".contains(text);
        if (is_bracket(parts[at]) || is_bracket(other)) && rng.below(30) > 0 {
            continue;
        }
        match rng.below(5) {
            0 => drop(parts.remove(at)),
            1 => parts[at] = other,
            2 => parts.insert(at, other),
            3 => parts.insert(at, ["()", "[]", "{}", "::", "!"][rng.below(5)]),
            _ => parts.insert([0, parts.len()][rng.below(2)], other),
        }
    }
    parts.concat()
}

fn notebook(snippet: &str) -> Notebook {
    let files = [("lib", "pub mod talk;"), ("talk/mod", "pub mod say;"), ("talk/say", snippet)];
    let file = |(name, text): (&str, &str)| (format!("src/{name}.rs"), Vec::from(text).into());
    Notebook::gather(Sources(files.map(file).into()), Vec::new())
}

#[test]
fn no_mutation_of_a_solution_a_library_or_a_snippet_panics() {
    let folder = TempFolder::new().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("Cargo.toml", "package.name = 'own'\nlib.path = 'own.rs'");
    let (mut rng, mut bundled) = (Rng::new(1), 0);
    let rounds = if cfg!(debug_assertions) { 100 } else { 500 };
    for _ in 0..rounds {
        let mut texts = [SOLUTION, SOLUTION, "//! Docs\n\"a\nb\"", SNIPPET].map(String::from);
        let changed = &mut texts[rng.below(4)];
        *changed = mutated(changed, &mut rng);
        ["a.rs", "own.rs", "b.rs"].iter().zip(&texts).for_each(|(name, text)| write(name, text));
        let outcome = panic::catch_unwind(|| {
            let solution = Solution::read(&folder.path().join("a.rs"));
            solution.is_ok_and(|solution| bundle_from(&solution, &notebook(&texts[3])).is_ok())
        });
        bundled += usize::from(outcome.unwrap_or_else(|_| panic!("{}", texts.join("\n---\n"))));
    }
    assert!((rounds / 2..rounds).contains(&bundled), "{bundled} were bundled");
}
