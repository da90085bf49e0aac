//! `use martini::prelude::*;` brings every name, and the bundle only the snippets that are used.

use super::*;
use std::{fs, path::Path};

/// With a constant, an extension trait, and `impl`s for the type of another snippet.
fn notebook() -> Folder {
    let folder = super::notebook();
    let half = "pub trait Half {\n  const TWO: u8 = 2;\n  fn half(self) -> Self;\n}\n\
                impl Half for u8 {\n  fn half(self) -> u8 {\n    self / 2\n  }\n}";
    let plus = "use crate::shapes::point::*;\n\
                impl Point {\n  pub fn plus(&self) -> i32 {\n    self.0 + 1\n  }\n}";
    for (name, code) in [("half", half), ("limit", "pub const LIMIT: u8 = 9;"), ("plus", plus)] {
        folder.write(&format!("src/numbers/{name}.rs"), snippet(code));
        folder.append("src/numbers/mod.rs", &format!("pub mod {name};\n"));
        folder.append("content/all.tex", &format!("\\snippet{{{name}}}\n"));
    }
    folder
}

#[track_caller]
fn assert_takes(cases: &[(&str, &[&str])]) {
    let folder = notebook();
    for (body, snippets) in cases {
        let solution =
            format!("#![allow(warnings)] use martini::prelude::*; fn main() {{ {body} }}");
        assert_eq!(snippets_in(&bundle(&folder, &solution)), *snippets, "{body}");
        folder.compile("out.rs", "2021", &["--emit=metadata"]).success();
    }
}

#[test]
fn takes_each_snippet_whose_names_are_used() {
    assert_takes(&[
        ("left();", &["left", "point"]),
        ("let _: Option<Point> = None;", &["point"]),
        ("let _ = 0..LIMIT;", &["limit"]),
        ("print!(\"{LIMIT}\");", &["limit"]),
        ("4u8.half();", &["half"]),
        ("u8::TWO;", &["half"]),
        ("left().plus();", &["left", "point", "plus"]),
        ("macro_rules! call { ($m:ident) => { 4u8.$m() } } call!(half);", &["half"]),
        ("macro_rules! call { ($f:ident:) => { $f() } } call!(one:);", &["one"]),
    ]);
}

#[test]
fn takes_a_function_wherever_no_local_hides_it() {
    let bodies = [
        "let one = one();",
        "let one = Some(()).map(|_| one);",
        "{ let one = 1; } let f = one;",
        "let f = one; let one = 1;",
        "#[cfg(any())] let one = 1; let f = one;",
        "for one in [one] {}",
        "for one in match 1 { _ => [one] } {}",
        "if let Some(one) = Some(1) {} else { let f = one; }",
        "let Some(one) = Some(1) else { let f = one; return };",
        "(|one: u8| one, one);",
        "match 1 { one if false => {} _ => drop(one) }",
        "match 1 { one => if true {} else {} _ => drop(one) }",
        "match 1 { _ if [0].map(|_| one).len() == 1 => {} _ => {} }",
        "match 1 { 0 => panic!(), | 1 => one, | _ => panic!() };",
        "fn f(one: u8) {} let g = one;",
        "struct S { one: u8 } let S { one: x } = S { one: 1 }; let f = one;",
        "let one = 1; { use martini::prelude::*; let f: fn() -> usize = one; }",
        "{ fn one() {} } one();",
        "#[cfg(any())] fn one() {} one();",
        "struct S; impl S { fn one() -> usize { one() } }",
        "trait T { fn one() -> usize { one() } }",
        "fn one() {} mod a { use martini::prelude::*; const N: fn() -> usize = one; }",
        "mod one {} one();",
        "let _ = ..one;",
    ];
    assert_takes(&bodies.map(|body| (body, &["one"][..])));
    assert_takes(&[("type Point = u8; Point(1);", &["point"])]);
}

#[test]
fn leaves_out_a_snippet_whose_name_is_the_solutions_own() {
    let bodies = [
        "let one = 1; let (mut two, [left]) = (one, [one]); two += left;",
        "for (one, two) in [(1, 2)] { print!(\"{} one\", one + two); }",
        "if let Some(one) = Some(1) { drop(one) } while let Some(two) = Some(1) { drop(two) }",
        "[1].map(|one| one + 1); let f = |one: u8, two: u8| { one + two };",
        "match Some(1) { Some(one) if one > 0 => drop(one), two => { drop(two) } }",
        "fn f<T: Fn(u8)>(one: u8, mut two: T) -> u8 { drop(two); one }",
        "struct S { one: u8 } let one = 1; let s = S { one }; S { one: s.one };",
        "fn one() {} one(); [()].map(|_| one);",
        "struct Point(u8); let p: Point = Point(1); const LIMIT: u8 = 1; LIMIT;",
        "struct Point { x: u8 } let p: Vec<Point> = vec![Point { x: 1 }];",
        "struct S; impl S { fn one(&self) { self.one(); Self::one(self) } }",
        "enum E { Point, Size(u8) } E::Point;",
        "let (half, plus) = (1, 2); half + plus;",
        "struct S; impl S { fn size(&self) {} fn plus(&self) {} } S.size(); S.plus();",
    ];
    assert_takes(&bodies.map(|body| (body, &[][..])));
}

#[test]
fn leaves_out_the_functions_that_nothing_calls_unless_a_path_names_their_snippet() {
    let code = "pub struct Tool;\nimpl Tool {\n\
        #[inline]\n  pub const fn called() -> u8 { helper() }\n\
        pub fn write_fmt(&self, _: std::fmt::Arguments) {}\n  pub fn spare() { spare_help() }\n}\n\
        impl Default for Tool {\n  fn default() -> Tool { for_trait() }\n}\n\
        const fn helper() -> u8 { 7 }\nfn spare_help() {}\nfn for_trait() -> Tool { Tool }\n\
        pub fn spare_list() -> impl Iterator<Item = u8> { 0..1 }\n\
        #[macro_export]\nmacro_rules! spare_macro { () => {} }\npub use spare_macro;";
    let folder = Folder::checkout(&[("a/tool", &snippet(code))]);
    for (path, is_whole) in [("prelude", false), ("a::tool", true)] {
        let solution = format!(
            "use martini::{path}::*;\n\
                fn main() {{ write!(Tool, \"\"); print!(\"{{}}\", Tool::called()); }}"
        );
        let text = bundle(&folder, &solution);
        for spare in ["fn spare(", "fn spare_help", "fn spare_list", "spare_macro"] {
            assert_eq!(text.contains(spare), is_whole, "{text}");
        }
        assert_compiles_cleanly(&folder, &solution);
        assert_eq!(output(&folder), "7");
    }
}

#[test]
fn a_bundle_that_was_edited_to_call_more_is_refused() {
    let folder = notebook();
    let text = bundle(&folder, "use martini::prelude::*;\nfn main() { one(); }\n");
    let edited = text.replacen("one();", "two();", 1);
    assert_mentions(&error(&folder, edited), &["a.rs:2:", "lacks `two`"]);
}

#[test]
fn brings_what_edition_2021_added_to_stds_prelude() {
    let solution = "use martini::prelude::*;\n\
                    fn main() { let _: u8 = one().try_into().unwrap(); Vec::from_iter(0..1); }";
    let folder = notebook();
    bundle(&folder, solution);
    assert_compiles_cleanly(&folder, solution);
}

#[test]
fn a_checkout_needs_no_prelude_file_and_its_own_snippets_need_not_stand_in_one() {
    let solution = "use martini::prelude::*; fn main() { print!(\"{}\", one() + two()); }";
    let folder = super::notebook();
    for has_file in [false, true] {
        if has_file {
            folder.append("src/lib.rs", "pub mod prelude;\n");
            folder.write("src/prelude.rs", "pub use crate::numbers::one::*;\n");
        }
        bundle(&folder, solution);
        assert_eq!(output(&folder), "3");
        folder.martini(&["tex", "latex"]).success();
    }
}

#[test]
fn check_takes_a_usage_example_that_imports_the_prelude() {
    let usage = "use martini::prelude::*;\n//! assert_eq!(one() + two(), 3);";
    let folder = super::notebook();
    folder
        .write("src/numbers/one.rs", folder.read("src/numbers/one.rs").replace("usage();", usage));
    assert_mentions(&folder.martini(&["check", "one"]).success(), &["ok: 1 snippet"]);
}

#[test]
fn a_topic_named_prelude_stays_a_topic() {
    let folder = Folder::checkout(&[("prelude/one", &snippet("pub fn one() {}"))]);
    let solution = "use martini::prelude::*; fn main() { one::one() }";
    assert_eq!(snippets_in(&bundle(&folder, solution)), ["one"]);
    assert_compiles_cleanly(&folder, solution);
    folder.martini(&["tex", "latex"]).success();
}

#[test]
fn the_librarys_prelude_holds_every_snippet() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join("prelude.rs");
    let prelude = fs::read_to_string(file).unwrap();
    let names = Folder::empty().martini(&["list", "--names"]).success().replace('/', "::");
    let lines = names.lines().map(|name| format!("pub use crate::{name}::*;"));
    let missing: Vec<_> = lines.filter(|line| !prelude.lines().any(|has| has == line)).collect();
    assert!(missing.is_empty(), "src/prelude.rs lacks:\n{}", missing.join("\n"));
}

#[test]
#[ignore = "slow"]
fn each_usage_example_compiles_with_only_the_prelude() {
    let folder = Folder::empty();
    for id in folder.martini(&["list", "--names"]).success().lines() {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/{id}.rs"));
        let source = fs::read_to_string(file).unwrap();
        let lines = source.split("```").nth(1).unwrap().lines().skip(1);
        let lines = lines.map(|line| line.trim_start_matches("//!").trim_start_matches(" # "));
        let example: Vec<_> = lines.filter(|line| !line.starts_with("use martini::")).collect();
        let start = "#![allow(warnings)] use martini::prelude::*; fn main() {\n";
        folder.write("a.rs", [start, &example.join("\n"), "\n}"].concat());
        folder.martini(&["bundle", "a.rs", "-o", "out.rs"]).success();
        let run = folder.compile("out.rs", "2021", &["--emit=metadata"]);
        assert_eq!(run.code, Some(0), "{id}: {}", run.stderr);
    }
}

#[test]
#[ignore = "slow"]
fn no_public_name_clashes_with_a_glob_over_std() {
    let folder = Folder::empty();
    let ids = folder.martini(&["list", "--names"]).success();
    let code =
        folder.martini(&[&["show"], &ids.lines().collect::<Vec<_>>()[..]].concat()).success();
    let heads = code.lines().filter_map(|line| line.strip_prefix("pub "));
    let name = |head: &str| {
        let mut words = head.split(|c: char| !c.is_alphanumeric() && c != '_').skip(1);
        format!("pub use self::all::{};\n", words.find(|&word| word != "fn").unwrap())
    };
    let globs = "#![allow(unused_imports)]\n\
                 mod all { pub use {martini::prelude::*, std::cmp::*, std::collections::*}; }";
    bundle(&folder, &format!("{globs}\n{}fn main() {{}}", heads.map(name).collect::<String>()));
    folder.compile("out.rs", "2021", &["--emit=metadata"]).success();
}

#[test]
#[ignore = "slow"]
fn a_small_solution_stays_small_though_its_locals_have_our_names() {
    let solution = "use martini::prelude::*;\nuse std::{cmp::*, collections::*};\n\
        fn main() {\n\
            input! { n: usize, input: [u64; n], bits: u64, sieve: u64 }\n\
            let mut total = BTreeSet::new();\n\
            for (factor, divisors) in input.iter().zip(1..) {\n\
                total.insert(max(gcd(*factor, bits), divisors * sieve));\n\
            }\n\
            debug!(total);\n\
            out!(total.iter(), UnionFind::new(9).find(4), ModInt::<7>::new(9));\n\
        }";
    let folder = Folder::empty();
    let text = bundle(&folder, solution);
    for unused in ["factor", "bits", "sieve", "divisors", "fast_io"] {
        assert!(!text.contains(&format!("pub mod {unused} ")), "{unused}");
    }
    assert!(text.len() < 24_000, "{} bytes", text.len());
    assert_compiles_cleanly(&folder, solution);
    assert_eq!(folder.compile_and_run("out.rs", "2 6 4 2 3").success(), "3 6 4 2\n");
}
