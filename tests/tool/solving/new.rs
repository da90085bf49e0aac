//! `martini new`.

use super::{command, run, with_verdict};
use crate::common::{Folder, Run, assert_mentions, snippet};

#[test]
#[ignore = "slow"]
fn the_project_builds_offline_inside_another_and_its_template_is_tested() {
    let folder = Folder::with(&[("Cargo.toml", "[workspace]\n")]);
    let wrote = run(&folder, "new round a 1900B c-2").success();
    assert_mentions(&wrote, &["round/src/bin/a.rs", "round/src/bin/1900B.rs"]);
    assert!(folder.join("round/tests/c-2").is_dir());
    let mut cargo = folder.command(env!("CARGO"));
    cargo.current_dir(folder.join("round")).env("CARGO_TARGET_DIR", folder.join("target"));
    let checked = Run::of(cargo.args(["check", "--offline"]), "");
    assert!(!checked.stderr.contains("warning"), "{}", checked.stderr);
    checked.success();

    assert_mentions(&run(&folder, "test round/src/bin/a.rs").failure(1), &["round/tests/a/1.in"]);
    folder.write("round/tests/a/1.in", "3\n1 2 4\n");
    folder.write("round/tests/a/1.out", "7\n");
    for (inside, file) in
        [("round", "a"), ("round/src/bin", "a.rs"), ("round/tests", "../src/bin/a.rs")]
    {
        let mut test = command(&folder, &format!("test {file}"));
        with_verdict(Run::of(test.current_dir(folder.join(inside)), ""), "AC");
    }
}

#[test]
fn a_teams_snippets_reach_both_cargo_and_test_and_an_edit_counts() {
    let plus =
        "use martini::contest::rng::Rng;\npub fn plus(a: i64) -> i64 { Rng::new(1); a + 1 }\n";
    let rng = snippet("pub struct Rng;\nimpl Rng {\n  pub fn new(_: u8) {}\n}");
    let folder =
        Folder::checkout(&[("contest/rng", &rng), ("graphs/f", &snippet("pub fn f() {}"))]);
    folder.append("src/lib.rs", "pub mod prelude;\n");
    for (file, text) in [
        ("src/prelude.rs", "pub use crate::contest::rng::*;\npub use crate::graphs::f::*;\n"),
        ("team/team.ini", ""),
        ("team/snippets/ours/plus.rs", plus),
        ("team/snippets/graphs/twice.rs", "pub fn twice(a: i64) -> i64 { 2 * a }"),
        ("team/snippets/ours/fragment.rs", "for i in 0..n {}"),
        ("tests/a/1.in", ""),
        ("tests/a/1.out", "8"),
    ] {
        folder.write(file, text);
    }
    let solution = r#"use martini::prelude::*;
        fn main() { println!("{}", martini::graphs::twice::twice(plus(3))); }"#;
    folder.write("src/bin/a.rs", solution);
    run(&folder, "new . a --config team/team.ini").success();
    let mut cargo = folder.command(env!("CARGO"));
    cargo.args(["check", "--offline"]).env("CARGO_TARGET_DIR", folder.join("target"));
    Run::of(&mut cargo, "").success();
    with_verdict(run(&folder, "test a.rs --config team/team.ini"), "AC");
    folder.write("team/snippets/ours/plus.rs", plus.replace("+ 1", "+ 2"));
    with_verdict(run(&folder, "test a.rs --config team/team.ini"), "WA");
}

#[test]
#[ignore = "slow"]
fn on_an_existing_folder_it_adds_what_is_missing_and_changes_nothing() {
    let folder = Folder::empty();
    assert_eq!(run(&folder, "new .").success().lines().count(), 6);
    let again = run(&folder, "new .");
    assert!(again.stdout.is_empty() && !again.stderr.contains("warning"), "{again:?}");
    let edited = ["Cargo.toml", ".gitignore", "src/bin/a.rs", "martini/src/lib.rs"];
    edited.iter().for_each(|file| folder.write(file, "mine"));
    let added = run(&folder, "new . a g");
    assert_mentions(&added.stderr, &["add `martini = { path", "another version of the library"]);
    assert_eq!(added.success(), "wrote ./src/bin/g.rs\n");
    assert!(edited.iter().all(|file| folder.read(file) == "mine"));
}

#[test]
fn a_name_that_cargo_would_refuse_is_refused_before_anything_is_written() {
    let folder = Folder::empty();
    for name in ["../a", "a.b", "build"] {
        assert_mentions(&run(&folder, &format!("new round a {name}")).failure(2), &[name]);
    }
    assert!(folder.names().is_empty());
    folder.write("round", "a file");
    assert_mentions(&run(&folder, "new round a").failure(1), &["round: cannot create the folder"]);
}
