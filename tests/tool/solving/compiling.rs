//! Programs from source: the bundle, the cache, and the second run with overflow checks.

use super::{ADD, command, problem, run, with_verdict};
use crate::common::{Folder, Run, assert_mentions, rustc};

/// `body` stands on line 4, and has the sample's 1 and 2 in `v`.
fn solution(body: &str) -> String {
    format!(
        "fn main() {{\n  let text = std::io::read_to_string(std::io::stdin()).unwrap();\n  \
         let v: Vec<i32> = text.split_whitespace().map(|x| x.parse().unwrap()).collect();\n  {body}\n}}\n"
    )
}

fn with_body(body: &str) -> Folder {
    let folder = problem("");
    folder.write("a.rs", solution(body));
    folder
}

#[test]
fn it_compiles_again_only_when_a_source_or_the_compiler_changes() {
    let folder = with_body("println!(\"{}\", v[0] + m::N);");
    folder.append("a.rs", "mod m;");
    folder.write("m.rs", "pub const N: i32 = 2;");
    let wrapper = format!("echo >> calls; exec {:?} \"$@\"", rustc());
    folder.script("rustc", &wrapper);
    let calls_after = |verdict| {
        with_verdict(run(&folder, "test a.rs --rustc ./rustc"), verdict);
        folder.read("calls").len()
    };
    assert_eq!([calls_after("AC"), calls_after("AC")], [1, 1]);
    folder.script("rustc", &format!("{wrapper} # newer"));
    assert_eq!(calls_after("AC"), 2);
    folder.write("m.rs", "pub const N: i32 = 3;");
    assert_eq!([calls_after("WA"), calls_after("WA")], [4, 4]);
    assert_eq!(folder.names(), [".cache", "a.rs", "a.sh", "calls", "m.rs", "rustc", "tests"]);
}

#[test]
fn it_works_without_a_cache_and_builds_as_a_judge_unless_asked() {
    let folder =
        with_body("eprintln!(\"seen\"); println!(\"{}\", v[1] + !cfg!(debug_assertions) as i32);");
    let mut test = command(&folder, "test a.rs");
    with_verdict(Run::of(test.env("MARTINI_CACHE", folder.join("a.rs/cache")), ""), "AC");
    assert_mentions(&with_verdict(run(&folder, "test a.rs --debug"), "WA"), &["seen"]);
}

#[test]
fn the_cache_drops_its_oldest_programs_and_nothing_else() {
    let folder = with_body("println!(\"{}\", v[0] + v[1]);");
    folder.write(".cache/program-notes", "");
    (0..250).for_each(|number| folder.write(&format!(".cache/program-{number:016x}"), ""));
    with_verdict(run(&folder, "test a.rs"), "AC");
    assert_eq!(std::fs::read_dir(folder.join(".cache")).unwrap().count(), 201);
    assert!(folder.join(".cache/program-notes").exists());
}

#[test]
fn a_compile_error_is_the_solutions_only_if_it_is_in_the_solution() {
    for (body, cause) in
        [("let x: u8 = v;", "--> a.rs:4:15"), ("martini::graphs::none::f();", "a.rs:4")]
    {
        let run = run(&with_body(body), "test a.rs");
        assert_mentions(&run.stderr, &[cause]);
        with_verdict(run, "CE");
    }
    let folder = with_body("broken");
    for (words, cause) in [
        ("a.sh --checker a.rs", "--checker: it does not compile"),
        ("a.rs --rustc none", "no program `none`"),
    ] {
        let run = run(&folder, &format!("test {words}"));
        assert_eq!(run.stdout, "");
        assert_mentions(&run.failure(1), &[cause]);
    }
}

#[test]
#[ignore = "slow"]
fn an_overflow_is_found_on_the_users_line() {
    let module = "\n\npub fn big(x: i32) -> i32 {\n  x * 2_000_000_000\n}\n";
    for (body, verdict, finding) in [
        ("println!(\"{}\", v[1] * i32::MAX);", "WA", "a.rs:4: attempt to multiply with overflow"),
        ("println!(\"{}\", v[v.len() - 3]);", "RE", "a.rs:4: attempt to subtract with overflow"),
        ("println!(\"{}\", [v[0], i32::MAX].iter().sum::<i32>());", "WA", "a.rs:4: attempt to add"),
        ("println!(\"{}\", m::big(v[1]));", "WA", "m.rs:4: attempt to multiply"),
    ] {
        let folder = problem("");
        folder.write("Cargo.toml", "");
        folder.write("src/bin/a.rs", solution(body) + "mod m;\n");
        folder.write("src/bin/m.rs", module);
        let report = with_verdict(run(&folder, "test a.rs"), verdict);
        assert_mentions(&report, &[&format!("an overflow at src/bin/{finding}")]);
    }
    let report = with_verdict(run(&with_body("println!(\"{}\", v[0]);"), "test a.rs"), "WA");
    assert!(!report.contains("overflow"), "{report}");
}

#[test]
fn a_panic_in_a_snippet_is_traced_to_the_users_line() {
    let body = "martini::data_structures::union_find::UnionFind::new(1).find(v[1] as usize);";
    let report = with_verdict(run(&with_body(body), "test a.rs"), "RE");
    assert_mentions(&report, &["panicked at", "the panic comes from a.rs:4\n"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_peak_memory_is_shown() {
    let body = "drop(std::hint::black_box(vec![v[0]; 25 << 20])); \
                std::thread::sleep(std::time::Duration::from_millis(500)); println!(\"3\");";
    let report = with_verdict(run(&with_body(body), "test a.rs --time-limit 60"), "AC");
    let words: Vec<_> = report.split_whitespace().collect();
    let [_, _, time, "ms", memory, "MiB", ..] = words[..] else { panic!("{report}") };
    assert!(time.parse::<u32>().unwrap() >= 500, "{report}");
    assert!((99..110).contains(&memory.parse().unwrap()), "{report}");
}

#[test]
#[ignore = "needs g++ and python3"]
fn programs_may_be_in_cpp_or_python_and_a_changed_header_counts() {
    let folder = problem(ADD);
    folder.write("judge/check.cpp", "#include \"status.h\"\nint main() { return STATUS; }");
    for (status, verdict) in [(0, "AC"), (1, "WA")] {
        folder.write("judge/status.h", format!("#define STATUS {status}"));
        with_verdict(run(&folder, "test a.sh --checker judge"), verdict);
    }
    for (code, verdict) in [("pass", "AC"), ("exit(1)", "WA"), ("1 / 0", "??"), ("1 +", "??")] {
        folder.write("check.py", code);
        with_verdict(run(&folder, "test a.sh --checker check.py"), verdict);
    }
}
