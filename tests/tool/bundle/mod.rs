//! `martini bundle`, end to end. Most cases run in a small notebook of their own.

mod errors;
mod limits;
mod lints;
mod macros;
mod modules;
mod naming;
mod prelude;
mod project;
mod text;

use crate::common::{Folder, MARTINI, Run, assert_mentions, editions};

fn snippet(code: &str) -> String {
    let header = "//! HEADER.\n//!\n//! Time: O(1)\n//!\n//! ```\n//! usage();\n//! ```\n\n";
    format!("{header}{code}\n\n#[cfg(test)]\nmod tests {{\n  #[test]\n  fn works() {{}}\n}}\n")
}

/// `left` and `right` both need `point`.
fn notebook() -> Folder {
    let point = "/// DOC\npub struct Point(pub i32);\n\
                 pub trait Size {\n  fn size(&self) -> i32; // COMMENT\n}\n\
                 fn private() {}";
    let needs_point = |code: &str| snippet(&format!("use crate::shapes::point::*;\n{code}"));
    let two = "pub fn two() -> usize {\n  assert!(one_less() > 0);\n  vec![0, 0].len()\n}\n\
               fn one_less() -> i32 {\n  1\n}";
    Folder::checkout(&[
        ("numbers/one", &snippet("pub fn one() -> usize {\n  1\n}")),
        ("numbers/two", &snippet(two)),
        ("shapes/left", &needs_point("pub fn left() -> Point {\n  Point(-1)\n}")),
        ("shapes/point", &snippet(point)),
        ("shapes/right", &needs_point("pub fn right(p: Point) -> i32 {\n  p.0 + 5\n}")),
    ])
}

/// Bundles `a.rs` into `out.rs`, and checks that bundling that changes nothing.
#[track_caller]
fn bundle(folder: &Folder, solution: &str) -> String {
    folder.write("a.rs", solution);
    let text = folder.martini(&["bundle", "a.rs"]).success();
    folder.write("out.rs", &text);
    assert_eq!(folder.martini(&["bundle", "out.rs"]).success(), text);
    text
}

fn snippets_in(bundle: &str) -> Vec<&'static str> {
    let copies = |name| vec![name; bundle.matches(&format!("\npub mod {name} {{\n")).count()];
    ["one", "two", "left", "point", "right", "limit", "half", "plus", "say", "shout"]
        .into_iter()
        .flat_map(copies)
        .collect()
}

#[track_caller]
fn output(folder: &Folder) -> String {
    folder.compile_and_run("out.rs", "").success()
}

#[track_caller]
fn assert_compiles_cleanly(folder: &Folder, solution: &str) {
    assert_compiles_cleanly_from("2015", folder, solution);
}

/// For a solution whose own code needs the edition `oldest`.
#[track_caller]
fn assert_compiles_cleanly_from(oldest: &str, folder: &Folder, solution: &str) {
    let all = std::collections::BTreeSet::from_iter(["2015", "2018"].iter().chain(editions()));
    let mut fitting = Vec::from_iter(all.into_iter().filter(|&&edition| edition >= oldest));
    if cfg!(debug_assertions) && fitting.len() > 2 {
        // The slow profile tries those between.
        fitting.drain(1..fitting.len() - 1);
    }
    for edition in fitting {
        let run = folder.compile("out.rs", edition, &["--emit=metadata"]);
        assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{solution}");
    }
}

#[track_caller]
fn error(folder: &Folder, solution: impl AsRef<[u8]>) -> String {
    folder.write("a.rs", solution);
    let run = folder.martini(&["bundle", "a.rs"]);
    assert_eq!(run.stdout, "");
    run.failure(1)
}
