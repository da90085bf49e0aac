//! A team's Rust, as people write it, in each command that compiles.

use crate::common::{Folder, MARTINI, Run, assert_mentions, rustc, snippet};

const FILES: [(&str, &str); 9] = [
    ("team.ini", ""),
    // No `pub`, and the names of our `gcd` and `debug!`.
    (
        "snippets/Our maths/2sat.rs",
        "#![allow(dead_code)]\nuse std::{\n\tcollections::*,\n\tfmt,\n};\n/* a\n b */\n\
         struct Pair(u8, BTreeMap<u8, u8>);\nimpl Pair { fn new() -> Self { Pair(4, BTreeMap::new()) } }\n\
         impl fmt::Display for Pair { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, \"p\") } }\n\
         fn gcd(_: u64, _: u64) -> u64 { 77 }\n\
         macro_rules! debug { () => { 0 }; ($a:tt $($b:tt)*) => { $a + debug!($($b)*) }; }\n\
         #[test]\nfn loose() { assert_eq!(debug!(1 2), 3); }\n",
    ),
    (
        "snippets/Our maths/match.rs",
        "use martini::prelude::*;\n\
         pub fn both() -> u64 { let input = 2; ext_gcd(4, 6); gcd(4, 6) + mod_pow(input, 3, 100) }\n\
         pub fn first() -> u64 { input! { n: u64 } n }\nfn main() {}\n\
         #[cfg(test)]\nmod tests {\n  use super::*;\n  #[test]\n  fn adds() { Rng::new(1); assert_eq!(both(), 85); }\n}\n",
    ),
    (
        "snippets/графы/путь.rs",
        "use martini::{number_theory::mod_pow, our_maths::_2sat::gcd as g};\nuse super::near::near;\n\
         pub(crate) fn paths() -> u64 { mod_pow::mod_pow(2, 2, 9) + g(1, 1) + near() + crate::our_maths::_match::both() }\n",
    ),
    ("snippets/графы/near.rs", "pub fn near() -> u64 { unsafe { *(&1u64 as *const u64) } }"),
    (
        "snippets/contest/template.rs",
        "macro_rules! input { () => {} }\nfn solve() {}\nfn main() { solve() }",
    ),
    ("snippets/contest/piece.rs", "\npub fn piece() -> u8 { MISSING }"),
    (
        "snippets/contest/on_piece.rs",
        "use martini::contest::piece::*;\npub fn on_piece() { piece(); }",
    ),
    ("snippets/contest/stray.rs", "use crate::old::library::*;\npub fn stray() {}"),
];

const SOLUTION: &str = "use martini::prelude::*;\nfn main() {\n\
    input! { a: u64 }\n\
    let pair = martini::our_maths::_2sat::Pair::new();\n\
    println!(\"{} {} {} {} {}\", pair, pair.0, gcd(a, a), debug!(1 2), paths() + first());\n\
    assert_eq!(martini::number_theory::euclid::gcd(4, 6), 2);\n}\n";
const OUTPUT: &str = "p 4 77 3 1167\n";

fn run(folder: &Folder, command: &str) -> Run {
    folder.martini(&command.split(' ').collect::<Vec<_>>())
}

fn check(folder: &Folder, names: &[&str]) -> Run {
    Run::of(folder.command(MARTINI).arg("check").args(names).arg("--rustc").arg(rustc()), "")
}

#[test]
fn it_is_bundled_by_path_and_by_name_and_its_names_win() {
    let folder = Folder::with(&FILES);
    folder.write("a.rs", SOLUTION);
    run(&folder, "bundle a.rs -o b.rs").success();
    assert_eq!(folder.compile_and_run("b.rs", "5 1000").success(), OUTPUT);

    folder
        .write("a.rs", "use martini::prelude::*;\nfn main() { print!(\"{}\", gcd(1, debug!(1))) }");
    assert!(!run(&folder, "bundle a.rs").success().contains("euclid"));
    folder.write("a.rs", "use martini::contest::template::*;\nfn main() {}");
    assert_mentions(
        &run(&folder, "bundle a.rs").stderr,
        &["template.rs: it has a `fn main` and nothing `pub`"],
    );
    folder.write("snippets/contest/template.rs", "\npub fn f() { (");
    assert_mentions(&run(&folder, "bundle a.rs").failure(1), &["snippets/contest/template.rs:2"]);
}

#[test]
#[ignore = "slow"]
fn it_is_shown_and_printed_as_written_with_what_it_needs() {
    let folder = Folder::with(&FILES);
    assert_eq!(run(&folder, "show 2sat").success(), FILES[1].1);
    assert_eq!(run(&folder, "show stray --printed").success().trim(), FILES[8].1);
    let tex = run(&folder, "tex out");
    assert_mentions(&tex.stderr, &["stray.rs:1: it imports `old::library`"]);
    tex.success();
    let listing = folder.read("out/generated/snippets/match.tex");
    assert_mentions(&listing, &["{2sat}", "{euclid}", "{mod_pow}", "{input}"]);
    assert_eq!(listing.matches("\\mtneed").count(), 4);
}

#[test]
fn its_tests_are_run() {
    let folder = Folder::with(&FILES);
    assert_mentions(
        &check(&folder, &["our_maths", "--full"]).success(),
        &["2 snippets passed 2 tests"],
    );
    folder.write(FILES[2].0, FILES[2].1.replace("85", "86"));
    let failed = check(&folder, &["match"]);
    assert_mentions(&(failed.stdout + &failed.stderr), &["snippets/Our maths/match.rs:9"]);
    assert_eq!(failed.code, Some(1));
}

#[test]
#[ignore = "slow"]
fn a_contests_library_holds_all_of_it_that_compiles() {
    let folder = Folder::with(&FILES);
    folder.write("round/src/bin/a.rs", SOLUTION);
    let new = run(&folder, "new round a");
    let left_out = ["piece.rs:2: left out", "on_piece.rs: left out", "stray.rs:1: left out"];
    assert_mentions(&new.stderr, &left_out);
    assert_eq!(new.stderr.matches("warning").count(), 3, "{}", new.stderr);
    let mut cargo = folder.command(env!("CARGO"));
    cargo.args(["run", "-q", "--offline", "--manifest-path", "round/Cargo.toml"]);
    let built = Run::of(cargo.env("CARGO_TARGET_DIR", folder.join("target")), "5 1000");
    assert!(!built.stderr.contains("warning"), "{}", built.stderr);
    assert_eq!(built.success(), OUTPUT);
}

#[test]
#[ignore = "slow"]
fn a_replacement_that_ours_cannot_build_on_is_named() {
    let folder = Folder::with(&[
        ("team.ini", ""),
        ("snippets/data_structures/union_find.rs", "struct Dsu;"),
    ]);
    assert_mentions(
        &run(&folder, "tex out").stderr,
        &["union_find.rs: ", "no `UnionFind`", "kruskal"],
    );
}

#[test]
fn a_checkouts_own_names_outlive_a_release_that_takes_them() {
    let own = "use crate::graphs::bfs::*;\npub fn lcm() -> u8 {\n  ours() + 4\n}";
    let folder = Folder::checkout(&[
        ("graphs/bfs", &snippet("pub fn lcm() -> u8 {\n  1\n}\npub fn ours() -> u8 {\n  lcm()\n}")),
        ("mine/bfs", &snippet(own)),
    ]);
    folder.write("src/prelude.rs", "pub use crate::graphs::bfs::*;\n");
    folder.append("src/lib.rs", "pub mod prelude;\n");
    folder.write("content/all.tex", "\\snippet{graphs/bfs}\n\\snippet{bfs}\n");
    let main = "fn main() { print!(\"{} {}\", lcm(), ours()) }";
    folder.write("a.rs", format!("use martini::prelude::*;\n{main}"));
    run(&folder, "bundle a.rs -o bundled.rs").success();
    folder.write("pasted.rs", run(&folder, "show bfs").success() + main);
    for file in ["bundled.rs", "pasted.rs"] {
        assert_eq!(folder.compile_and_run(file, "").success(), "5 1");
    }
    assert_mentions(&check(&folder, &[]).success(), &["2 snippets passed"]);
}

#[test]
fn the_prelude_brings_it_a_method_that_another_snippet_adds() {
    let folder = Folder::checkout(&[
        ("t/base", &snippet("pub struct Base;")),
        (
            "t/more",
            &snippet(
                "use crate::t::base::*;\n\nimpl Base {\n  pub fn more(&self) -> u8 {\n    3\n  }\n}",
            ),
        ),
    ]);
    folder.write("team.ini", "");
    folder.write("snippets/u/own.rs", "use martini::prelude::*;\nfn own() -> u8 { Base.more() }");
    folder.write("a.rs", "fn main() { print!(\"{}\", martini::u::own::own()) }");
    run(&folder, "bundle a.rs -o b.rs").success();
    assert_eq!(folder.compile_and_run("b.rs", "").success(), "3");
}
