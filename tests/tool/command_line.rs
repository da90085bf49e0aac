//! Usage, `list`, `show` and `hash`.

use crate::common::{Folder, MARTINI, Run, assert_mentions, snippet};
use std::process::Stdio;

fn shapes() -> Folder {
    Folder::checkout(&[
        ("plane/area", &snippet("use crate::plane::point::*;\n\npub fn area(_: P) {}")),
        (
            "plane/hull",
            &snippet("use crate::plane::point::*;\n\npub fn hull(_: P) {\n  todo!()\n}"),
        ),
        ("plane/point", &snippet("pub struct P;\n\n#[cfg(test)]\nmod tests {}")),
    ])
}

#[test]
fn every_command_has_help_and_the_tool_a_version() {
    let folder = Folder::empty();
    let overview = folder.martini(&["--help"]).success();
    for command in
        ["pdf", "tex", "list", "show", "hash", "bundle", "new", "test", "stress", "check"]
    {
        assert_mentions(&overview, &[&format!("\n  {command} ")]);
        let help = folder.martini(&[command, "--help"]).success();
        assert!(help.starts_with(&format!("Usage: martini {command} ")), "{help}");
    }
    let version = folder.martini(&["--version"]).success();
    assert_eq!(version, format!("martini {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    let folder = Folder::empty();
    for (arguments, cause) in [
        (&[][..], "no command given"),
        (&["lsit"], "did you mean `list`?"),
        (&["pdf", "--confg", "x"], "did you mean `--config`?"),
        (&["pdf", "-o"], "-o needs its FILE"),
        (&["pdf", "extra"], "unexpected argument `extra`"),
        (&["list", "--names=yes"], "--names takes no value"),
        (&["tex"], "DIR is missing"),
        (&["show"], "NAME is missing"),
    ] {
        assert_mentions(&folder.martini(arguments).failure(2), &[cause]);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn it_says_whose_files_it_uses() {
    let built_in = Folder::empty().martini(&["list", "--names"]);
    assert_mentions(&built_in.stderr, &["built-in"]);
    assert_mentions(&built_in.stdout, &["techniques/lis\n"]);

    let checkout = shapes();
    let mut below = checkout.command(MARTINI);
    let run = Run::of(below.current_dir(checkout.join("src/plane")).args(["list", "--names"]), "");
    assert_mentions(&run.stderr, &["using the checkout at"]);
    assert_eq!(run.success(), "plane/area\nplane/hull\nplane/point\n");
}

#[test]
fn list_finds_a_word_in_any_case_and_reports_a_miss() {
    let folder = shapes();
    assert_eq!(folder.martini(&["list", "HULL", "--names"]).success(), "plane/hull\n");
    assert_mentions(&folder.martini(&["list", "thing"]).success(), &["plane/area", "Does a thing"]);
    assert_mentions(&folder.martini(&["list", "hul1"]).failure(1), &["`hul1`", "`plane/hull`"]);
}

#[test]
#[ignore = "slow"]
fn list_finds_snippets_under_their_usual_names() {
    let folder = Folder::empty();
    for (word, name) in [
        ("dsu", "data_structures/union_find"),
        ("bit", "data_structures/fenwick"),
        ("cht", "data_structures/li_chao"),
        ("rmq", "data_structures/sparse_table"),
        ("segtree", "data_structures/lazy_segment_tree"),
        ("fft", "algebra/ntt"),
        ("fwht", "algebra/bit_convolve"),
        ("xor basis", "algebra/gauss_bits"),
        ("ternary search", "algebra/golden_section"),
        ("gcd", "number_theory/euclid"),
        ("miller", "number_theory/is_prime"),
        ("rho", "number_theory/factor"),
        ("discrete log", "number_theory/mod_log"),
        ("hld", "trees/heavy_light"),
        ("kth ancestor", "trees/heavy_light"),
        ("hungarian", "graphs/assignment"),
        ("max flow", "graphs/dinic"),
    ] {
        let found = folder.martini(&["list", word, "--names"]).success();
        assert!(found.lines().any(|line| line == name), "`{word}` finds only {found}");
    }
}

#[test]
fn show_gives_dependencies_first_and_once_without_tests() {
    let folder = shapes();
    let printed = folder.martini(&["show", "hull", "plane/area", "hull", "--printed"]).success();
    assert_eq!(printed, "struct P;\n\nfn hull(_: P) { todo!() }\n\nfn area(_: P) {}\n");
    let alone = folder.martini(&["show", "hull", "--no-deps"]).success();
    assert_eq!(alone, "// hull: Does a thing.\n// Time: O(1)\npub fn hull(_: P) {\n  todo!()\n}\n");
}

#[test]
fn a_wrong_name_gets_the_nearest_and_no_output() {
    let run = shapes().martini(&["show", "point", "huul"]);
    assert_eq!(run.stdout, "");
    assert_mentions(&run.failure(1), &["no snippet `huul`", "did you mean `plane/hull`?"]);
}

#[test]
fn a_pipe_that_closes_early_is_no_failure() {
    let folder = Folder::empty();
    let mut command = folder.command(MARTINI);
    command.arg("hash").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // It writes only once its input has ended.
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
#[test]
fn the_hash_equals_the_shell_pipeline() {
    let folder = Folder::empty();
    let mut texts = Vec::from(
        [
            "",
            "fn f<'a>(x: &'a u8) {} // one\n// two",
            "a\r\n\tb // c\r\nd\x0b\x0c/ / e",
            "let s = \"a b//c\";\nå ≤ ø",
        ]
        .map(String::from),
    );
    // MD5 pads differently on each side of these lengths.
    texts.extend([55, 56, 63, 64, 65, 119, 120, 5000].map(|length| "x".repeat(length)));
    for text in texts {
        let want = crate::common::pipeline_hash(&text) + "\n";
        folder.write("a.rs", &text);
        assert_eq!(folder.martini(&["hash", "a.rs"]).success(), want, "{text}");
        assert_eq!(Run::of(folder.command(MARTINI).arg("hash"), &text).success(), want);
    }
    assert_mentions(&folder.martini(&["hash", "none.rs"]).failure(1), &["none.rs: cannot read"]);
}
