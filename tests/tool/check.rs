//! `martini check`, end to end, in small notebooks of its own and on two real snippets.

use crate::common::{Folder, MARTINI, Run, assert_mentions, editions, rustc};
use std::path::Path;

/// The example stands on line 7, the code starts on line 10, and `test` is the body of `works`.
fn snippet(id: &str, example: &str, code: &str, test: &str) -> (String, String) {
    let path = id.replace('/', "::");
    let source = format!(
        "//! A snippet.\n//!\n//! Time: O(1)\n//!\n//! ```\n//! # use martini::{path}::*;\n\
         //! {example}\n//! ```\n\n{code}\n\n\
         #[cfg(test)]\nmod tests {{\n  use super::*;\n  #[test]\n  fn works() {{ {test} }}\n}}\n"
    );
    (id.to_owned(), source)
}

/// A function with the snippet's name that returns `value`, and a test that wants 1.
fn returning(id: &str, value: &str) -> (String, String) {
    let name = id.split_once('/').unwrap().1;
    let code = format!("pub fn {name}() -> u8 {{\n  {value}\n}}");
    snippet(id, &format!("let _ = {name};"), &code, &format!("assert_eq!({name}(), 1);"))
}

fn checkout(snippets: &[(String, String)]) -> Folder {
    Folder::checkout(&snippets.iter().map(|(id, text)| (&id[..], &text[..])).collect::<Vec<_>>())
}

fn check(folder: &Folder, arguments: &[&str]) -> Run {
    Run::of(folder.command(MARTINI).args(["check", "--rustc"]).arg(rustc()).args(arguments), "")
}

/// The table's rows, with single spaces.
#[track_caller]
fn rows(run: &Run) -> Vec<String> {
    assert_eq!(run.code, Some(1), "{run:?}");
    let spaced = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    run.stdout.lines().skip(1).map(spaced).collect()
}

#[test]
fn real_snippets_pass_in_any_folder_and_the_compiler_is_named() {
    let folder = Folder::empty();
    let version = Run::of(folder.command(rustc()).arg("--version"), "").success();
    let run = check(&folder, &["compress", "contest/big_stack", "compress", "--full"]);
    assert_mentions(&run.stderr, &["built-in", "[2/2]", "contest/compress: passed"]);
    assert_mentions(&run.success(), &["ok: 2 snippets passed", version.trim(), "edition 2021"]);
    assert!(folder.names().is_empty());
}

#[test]
fn each_kind_of_failure_is_laid_on_its_own_snippet() {
    let recursion = "let a = [1; 99];\n  crashes() / std::hint::black_box(&a)[0]";
    let folder = checkout(&[
        returning("a/crashes", recursion),
        returning("a/exits", "std::process::exit(0)"),
        returning("a/good", "1"),
        returning("a/mistyped", "true"),
        returning("a/overflows", "std::hint::black_box(255) + 2"),
        returning("a/wide", &format!("1{:70}// end", "")),
        returning("a/wrong", "2"),
        snippet("b/bad_example", "assert!(no());", "pub fn no() -> bool {\n  false\n}", "no();"),
        snippet("b/needy", "();", "use crate::a::mistyped::*;\npub fn needy() {}", "needy()"),
    ]);
    let run = check(&folder, &[]);
    let starts = [
        "a/crashes crash works ended the program",
        "a/exits crash works ended the program",
        "a/mistyped compile src/a/mistyped.rs:10:",
        "a/overflows test works failed",
        "a/wide rule src/a/wide.rs:11: the line is 79 columns wide",
        "a/wrong test works failed",
        "b/bad_example test example failed",
        "b/needy compile src/a/mistyped.rs:10:",
    ];
    let rows = rows(&run);
    assert_eq!(rows.len(), starts.len(), "{run:?}");
    assert!(rows.iter().zip(starts).all(|(row, start)| row.starts_with(start)), "{run:?}");
    let details = ["a/good: passed 2 tests", "add with overflow", "mismatched types", "8 failures"];
    assert_mentions(&run.stderr, &details);
    // The lines are those of the notebook's files.
    assert_mentions(&run.stderr, &["src/a/wrong.rs:18:", "usage/b/bad_example.rs:7:"]);

    // The others' faults do not touch a snippet that is named.
    assert_mentions(&check(&folder, &["good"]).success(), &["1 snippet passed 2 tests"]);
}

#[test]
fn a_hang_fails_at_the_time_limit() {
    let folder = checkout(&[returning("a/hangs", "loop { std::thread::park() }")]);
    let run = check(&folder, &["--timeout", "1.5"]);
    assert_eq!(rows(&run), ["a/hangs time-out works still ran after 1.5 s"]);
}

#[test]
fn it_is_the_folded_text_that_runs() {
    let code = "pub fn span() -> u32 {\n  let a = line!();\n  let b = line!();\n  b - a\n}";
    let folder = checkout(&[snippet("a/span", "span();", code, "assert_eq!(span(), 0);")]);
    assert_eq!(folder.martini(&["show", "--printed", "span"]).success().lines().count(), 1);
    check(&folder, &["--printed"]).success();
    assert_mentions(&check(&folder, &[]).failure(1), &["a/span (test, full text)"]);
}

#[test]
fn tests_reach_helpers_and_other_snippets_and_examples_are_read_as_rustdoc_does() {
    let test = "assert_eq!(crate::b::testing::two(), 2 * crate::b::one::one());";
    let (id, no_run) = snippet("a/not_run", "panic!();", "pub fn not_run() {}", "not_run()");
    let folder = checkout(&[
        snippet("a/helped", "fn main() { helped() }", "pub fn helped() {}", test),
        (id, no_run.replacen("```", "```no_run", 1)),
        returning("b/one", "1"),
        returning("c/unit", "1"),
    ]);
    folder.append("src/b/mod.rs", "#[cfg(test)]\npub(crate) mod testing;\n");
    folder.write("src/b/testing.rs", "use crate::c::unit::*;\npub fn two() -> u8 { 2 * unit() }");
    assert_mentions(&check(&folder, &["a", "--printed"]).success(), &["2 snippets passed 3 tests"]);

    let edit = |file, old, new| folder.write(file, folder.read(file).replace(old, new));
    edit("src/a/helped.rs", "{ helped() }", "{ panic!() }");
    edit("src/a/not_run.rs", "panic!();", "absent();");
    let rows = rows(&check(&folder, &["a"]));
    assert_eq!(rows[0], "a/helped test example failed");
    assert_mentions(&rows[1], &["a/not_run compile usage/a/not_run.rs:7:", "absent"]);
}

#[test]
fn the_whole_check_covers_the_chapters_and_the_team_file() {
    let folder = checkout(&[returning("a/good", "1")]);
    folder.write("content/team.ini", "paper = a9\n");
    assert_mentions(&rows(&check(&folder, &[]))[0], &["rule content/team.ini:1:"]);
}

#[test]
fn the_edition_reaches_the_compiler() {
    // `TryInto` joined the prelude in 2021, and `gen` became a keyword in 2024.
    let folder = checkout(&[returning("a/dated", "let gen = 1u64;\n  gen.try_into().unwrap()")]);
    for &edition in ["2015", "2018"].iter().chain(editions()) {
        let run = check(&folder, &["--edition", edition, "--printed"]);
        assert_mentions(&run.stderr, &[&format!("edition {edition}")]);
        assert_eq!(run.code, Some(i32::from(edition != "2021")), "{run:?}");
    }
}

#[test]
fn a_missing_compiler_and_wrong_arguments_are_named() {
    let folder = checkout(&[returning("contest/rng", "1")]);
    let no_path = Run::of(folder.command(MARTINI).args(["check", "rng"]).env("PATH", "."), "");
    assert_mentions(&no_path.failure(1), &["cannot run `rustc`", "--rustc"]);
    for (arguments, status, part) in [
        (["--rustc", "./none"], 1, "cannot run `./none`"),
        (["--rustc", MARTINI], 1, "names no rustc"),
        (["rng", "rgn"], 1, "did you mean `contest/rng`"),
        (["--edition", "2020"], 2, "2018, 2021 or 2024"),
        (["--timeout", "0"], 2, "positive"),
        (["--timeout", "-1"], 2, "positive"),
        (["--timeout", "nan"], 2, "positive"),
    ] {
        assert_mentions(&check(&folder, &arguments).failure(status), &[part]);
    }
}

#[cfg(unix)]
#[test]
fn a_second_check_runs_all_tests_again_and_compiles_only_what_changed() {
    let flag =
        snippet("b/flag", "flag();", "pub fn flag() {}", "std::env::var(\"FLAG\").unwrap();");
    let folder = checkout(&[returning("a/one", "1"), flag]);
    folder.script("counting", &format!("echo \"$@\" >> calls; exec {:?} \"$@\"", rustc()));
    let check = |variable| {
        folder.write("calls", "");
        let mut command = folder.command(MARTINI);
        let run = Run::of(
            command.args(["check", "--full", "--rustc", "./counting"]).env(variable, "1"),
            "",
        );
        (run.code, folder.read("calls").matches("--emit=metadata").count())
    };
    assert_eq!(check("FLAG"), (Some(0), 2));
    assert_eq!(check("FLAG"), (Some(0), 0));
    assert_eq!(check("OTHER"), (Some(1), 0));
    folder.write("src/a/one.rs", returning("a/one", "2").1);
    assert_eq!(check("FLAG"), (Some(1), 1));
}

#[cfg(unix)]
#[test]
fn a_compiler_that_builds_nothing_is_one_error() {
    let folder = checkout(&[returning("a/one", "1")]);
    folder.script("mock", "[ $1 = --version ] && exec echo rustc 0.1\necho no linker; exit 1");
    let run = check(&folder, &["--rustc", "./mock"]);
    assert_eq!(run.stdout, "");
    assert_mentions(&run.failure(1), &["rustc 0.1", "an empty program", "no linker"]);
}

#[cfg(unix)]
#[test]
fn a_compiler_that_refuses_the_quick_build_optimizes() {
    let folder = checkout(&[returning("a/one", "1")]);
    folder.script(
        "picky",
        &format!("case $* in *-Cpasses*) exit 1; esac; exec {:?} \"$@\"", rustc()),
    );
    assert_mentions(
        &check(&folder, &["--full", "--rustc", "./picky"]).success(),
        &["passed 2 tests"],
    );
}

#[test]
fn a_recursion_that_fits_the_stack_when_optimized_passes() {
    let code = "pub fn deep(n: u32) -> u32 {\n  let _unused = [n; 999];\n  \
                if n == 0 { 1 } else { deep(n - 1) }\n}";
    let folder = checkout(&[snippet("a/deep", "deep(1);", code, "assert_eq!(deep(50_000), 1);")]);
    check(&folder, &["--full"]).success();
}

#[test]
fn of_ours_that_the_team_does_not_print_only_full_texts_and_paper_forms_are_tested() {
    let cut = "pub fn lis() -> u8 {\n  let mut a = 0;\n  a += 1; // off paper\n  a\n}";
    let folder = checkout(&[snippet("a/lis", "lis();", cut, "assert_eq!(lis(), 1);")]);
    folder.write("content/all.tex", "\\chapter{All}\n\\snippet[off]{lis}\n");
    folder.write("mine.ini", "add = lis");
    check(&folder, &[]).success();
    let fails =
        |arguments| assert_eq!(rows(&check(&folder, arguments)), ["a/lis test works failed"]);
    [&["--config", "mine.ini"][..], &["--printed"], &["lis"]].into_iter().for_each(fails);
    folder.write("src/a/paper/lis.rs", crate::common::snippet("pub fn lis() -> u8 {\n  0\n}"));
    fails(&[]);
}

#[test]
fn one_of_ours_cannot_lean_on_a_neighbour_that_it_does_not_import() {
    for import in ["", "\n#[cfg(test)]\nuse crate::a::bits::*;"] {
        let code = format!("pub fn lis() -> u8 {{\n  bits()\n}}{import}");
        let folder = checkout(&[
            returning("a/bits", "1"),
            snippet("a/lis", "lis();", &code, "lis();"),
            returning("b/crt", "1"),
        ]);
        let rows = rows(&check(&folder, &["--full"]));
        assert!(matches!(&rows[..], [row] if row.starts_with("a/lis compile")), "{rows:?}");
    }
}

#[test]
fn text_that_compiles_only_beside_its_tests_fails() {
    let code = "pub fn leans() -> u8 {\n  max(0, 1)\n}\n\n#[cfg(test)]\nuse std::cmp::max;";
    let folder = checkout(&[
        snippet("a/leans", "leans();", code, "leans();"),
        returning("a/spaced", "\u{a0}1"),
    ]);
    let rows = rows(&check(&folder, &[]));
    assert_mentions(&rows[0], &["a/leans compile src/a/leans.rs:10:", "`max`"]);
    assert_mentions(&rows[1], &["a/spaced rule src/a/spaced.rs:11:", "U+00A0"]);
    assert_mentions(&rows[2], &["a/spaced compile"]);
    let listed = folder.martini(&["list", "spaced"]).success();
    let typed = Run::of(folder.command(MARTINI).arg("hash"), "fn spaced() -> u8 { 1 }").success();
    assert_mentions(&listed, &[typed.trim()]);
}

#[test]
fn an_example_may_use_the_question_mark() {
    let ending = "Ok::<(), std::num::ParseIntError>(())";
    for (number, status) in [("1", 0), ("x", 1)] {
        let parse = format!("\"{number}\".parse::<u8>()?;\n//! # {ending}");
        let in_main =
            format!("# fn main() -> Result<(), std::num::ParseIntError> {{\n//! {parse} }}");
        let folder = checkout(&[
            snippet("a/f", &parse, "pub fn f() {}", ""),
            snippet("a/g", &in_main, "pub fn g() {}", ""),
        ]);
        let run = check(&folder, &["--full"]);
        assert_eq!(run.code, Some(status), "{run:?}");
        assert_eq!(run.stdout.matches("example failed").count(), 2 * status as usize);
    }
}

#[test]
fn the_tests_run_on_the_paper_form_and_dependents_stand_on_it() {
    let user = "use crate::a::base::*;\npub fn user() -> u8 {\n  base()\n}";
    let folder = checkout(&[
        returning("a/base", "1"),
        snippet("b/user", "user();", user, "assert_eq!(user(), 1);"),
    ]);
    let paper = |code: &str| folder.write("src/a/paper/base.rs", crate::common::snippet(code));
    paper("pub fn base() -> u8 {\n  2 - 1\n}");
    check(&folder, &[]).success();
    paper("pub fn base() -> u8 {\n  2\n}");
    let run = check(&folder, &[]);
    assert_eq!(rows(&run), ["a/base test works failed", "b/user test works failed"]);
    assert_mentions(&run.stderr, &["a/base (test, printed text)", "src/a/base.rs:18:"]);
    check(&folder, &["--full"]).success();
    paper("pub fn base() -> u8 {\n  true\n}");
    assert_mentions(&rows(&check(&folder, &["user"]))[0], &["compile src/a/paper/base.rs:9:"]);
}

#[test]
fn tests_below_the_end_of_paper_run_on_the_full_text_alone() {
    let code = "pub fn f() {}\n\n// Not on paper\n\npub fn extra() -> u8 {\n  2\n}";
    let more = "}\n  // Not on paper\n  #[test]\n  fn more() { assert_eq!(extra(), 1)";
    let folder = checkout(&[snippet("a/f", "f();", code, more)]);
    assert_mentions(&check(&folder, &["--printed"]).success(), &["passed 2 tests"]);
    assert_eq!(rows(&check(&folder, &[])), ["a/f test more failed"]);
}

#[test]
fn a_teams_tests_may_lean_on_what_was_once_printed() {
    let ours = "pub fn plain() {}\n\n// Not on paper\n\npub fn extra() {}";
    let mine = snippet("a/mine", "mine();", "pub fn mine() {}", "crate::a::fenwick::extra()");
    let run = check(&checkout(&[snippet("a/fenwick", "plain();", ours, ""), mine]), &[]);
    assert_mentions(&run.stderr, &["a/mine: passed, but", "not on paper"]);
    run.success();
}

/// The printed text of the others is their full text less some lines, and .ci/run checks it.
#[test]
fn the_default_edition_and_every_paper_form_pass_their_tests_as_printed() {
    let (folder, root) = (Folder::empty(), Path::new(env!("CARGO_MANIFEST_DIR")));
    folder.martini(&["tex", "out"]).success();
    let names = folder.martini(&["list", "--names"]).success();
    let is_on_paper = |id: &&str| {
        let (topic, name) = id.split_once('/').unwrap();
        folder.join(&format!("out/generated/snippets/{name}.tex")).exists()
            || root.join("src").join(topic).join("paper").join(format!("{name}.rs")).exists()
    };
    let names: Vec<_> = names.lines().filter(is_on_paper).collect();
    assert!(names.len() > 100, "{names:?}");
    let run = check(&folder, &[&["--printed", "--timeout", "600"], &names[..]].concat());
    assert!(
        !run.stderr.contains("passed, but") && !run.stderr.contains("has no tests"),
        "{}",
        run.stderr
    );
    run.success();
}
