//! Large, deep and broken input.

use super::*;

#[test]
fn warns_above_64_kib() {
    let folder = notebook();
    let solution = |padding| format!("use martini::numbers::one;\n//{}\n", "x".repeat(padding));
    let room = (64 << 10) - bundle(&folder, &solution(0)).len();
    for extra in [0, 1] {
        folder.write("a.rs", solution(room + extra));
        let run = folder.martini(&["bundle", "a.rs"]);
        assert_eq!(run.stderr.contains("warning: the bundle has 65537 bytes"), extra == 1);
        assert_eq!(run.stderr.contains("warning"), extra == 1);
        assert_eq!(run.success().len(), (64 << 10) + extra);
    }
}

#[test]
#[ignore = "slow"]
fn takes_16_mib_and_refuses_more_counting_the_modules() {
    let folder = Folder::with(&[("b.rs", "//")]);
    let solution = |start: &str, len: usize| start.to_owned() + &"x".repeat(len - start.len());
    folder.write("a.rs", solution("//", 16 << 20));
    assert_eq!(folder.martini(&["bundle", "a.rs"]).success().len(), 16 << 20);
    assert_mentions(&error(&folder, solution("//", (16 << 20) + 1)), &["a.rs", "16 MiB"]);
    assert_mentions(&error(&folder, solution("mod b;//", (16 << 20) - 1)), &["b.rs", "16 MiB"]);
}

#[test]
#[ignore = "slow"]
fn deep_nesting_and_long_paths_do_not_overflow_the_stack() {
    let nested = |open: &str, inside: &str, close: &str| {
        [&open.repeat(50_000), inside, &close.repeat(50_000)].concat()
    };
    let folder = notebook();
    for solution in [
        nested("([{", "martini::numbers::one::one()", "}])"),
        nested("mod a { use martini::numbers::one; ", "", "}"),
        format!("use martini::{};", nested("{", "numbers::one", "}")),
        format!("use martini::numbers::one::{};", nested("{a, b::", "c", "}")),
        nested("/*", "", "*/") + "use martini::numbers::one" + &"::a".repeat(50_000) + ";",
    ] {
        folder.write("a.rs", solution);
        assert_eq!(snippets_in(&folder.martini(&["bundle", "a.rs"]).success()), ["one"]);
    }
}

#[test]
#[ignore = "slow"]
fn the_bundle_grows_with_the_sum_of_aliases_and_modules() {
    let aliases: String = (0..4000).map(|i| format!("extern crate martini as m{i};\n")).collect();
    let paths: String = (0..4000).map(|i| format!("m{i}::numbers::one::one();")).collect();
    let modules: String = (0..4000).map(|i| format!("mod a{i} {{}}\n")).collect();
    let solution = format!("{aliases}macro_rules! all {{ () => {{ {paths} }} }}\n{modules}");
    let text = bundle(&notebook(), &solution);
    assert_eq!(snippets_in(&text), ["one"]);
    assert!(text.len() < 5 * solution.len(), "{} bytes", text.len());
}

#[test]
fn files_that_multiply_and_modules_that_nest_too_deep_are_refused() {
    let folder = notebook();
    for level in 0..40 {
        let include = |name| format!("#[path = \"{}.rs\"] mod {name};", level + 1);
        folder.write(&format!("{level}.rs"), include("a") + &include("b"));
    }
    folder.write("40.rs", "");
    assert_mentions(&error(&folder, "#[path = \"0.rs\"] mod a;"), &["more than 10000 modules"]);
    let deep = ["mod a {".repeat(257), "mod b;".into(), "}".repeat(257)].concat();
    assert_mentions(&error(&folder, deep), &["a.rs:1:", "more than 256 modules deep"]);
    let long = format!("mod {} {{ mod b; }}", "a".repeat(5000));
    assert_mentions(&error(&folder, long), &["a.rs:1:", "longer than 4096 bytes"]);
}

#[test]
#[ignore = "slow"]
fn long_runs_of_one_construct_still_give_what_is_needed() {
    let folder = notebook();
    for (open, close) in [
        ("let one ", ""),
        ("for one in ", ""),
        ("fn one ", ""),
        ("(|one ", ")"),
        ("one => ", ""),
        ("let (", ") = 0;"),
        ("#[cfg(a)] ", ""),
        ("#[cfg(not(", "))]"),
        ("#[macro_use] mod a { macro_rules! m {} ", "}"),
    ] {
        let runs = [open, close].map(|part| part.repeat(10_000)).concat();
        folder.write("a.rs", format!("use martini::prelude::*; fn f() {{ {runs} }} [two()]"));
        assert!(snippets_in(&folder.martini(&["bundle", "a.rs"]).success()).contains(&"two"));
    }
}
