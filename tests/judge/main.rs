//! Puts each solution in tests/judge/<topic>/ through `martini test`, on the case beside it.

#[path = "../common/mod.rs"]
mod common;

use common::{Folder, MARTINI, Run, rustc};
use std::{
    fs, panic,
    path::{Path, PathBuf},
    sync::Mutex,
    thread,
};

fn files(extension: &str) -> Vec<PathBuf> {
    let entries = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|e| e.unwrap().path());
    let topics = entries(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join("judge"));
    let mut paths: Vec<_> = topics.filter(|path| path.is_dir()).flat_map(entries).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths
}

fn judge(solution: &Path, flags: &[&str]) {
    let folder = Folder::empty();
    folder.martini(&["bundle", solution.to_str().unwrap(), "-o", "a.rs"]).success();
    assert!(folder.read("a.rs").len() <= 64 << 10, "the bundle is too large for Codeforces");
    let mut command = folder.command(MARTINI);
    command.arg("test").arg(solution).args(flags).args(["--time-limit", "60", "--rustc"]);
    let run = Run::of(command.arg(rustc()).env("MARTINI_CACHE", folder.join("cache")), "");
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    assert!(run.success().ends_with("passed 1 of 1 case\n"));
}

#[test]
fn every_solution_has_a_case_and_every_case_a_solution() {
    let stems =
        |extension| -> Vec<_> { files(extension).iter().map(|f| f.with_extension("")).collect() };
    assert!(!stems("rs").is_empty());
    assert_eq!(stems("rs"), stems("in"));
    assert_eq!(stems("rs"), stems("out"));
}

#[test]
fn some_bundles_answer_their_cases() {
    let mut solutions = files("rs");
    solutions.retain(|path| ["lca.rs", "unionfind.rs"].iter().any(|name| path.ends_with(name)));
    assert_eq!(solutions.len(), 2);
    judge_all(solutions, &["--debug"]);
}

#[test]
#[ignore = "slow"]
fn every_bundle_answers_its_case_with_overflow_checks() {
    judge_all(files("rs"), &["--debug"]);
}

#[test]
#[ignore = "slow"]
fn every_bundle_answers_its_case_as_a_judge_builds_it() {
    judge_all(files("rs"), &[]);
}

fn judge_all(solutions: Vec<PathBuf>, flags: &[&str]) {
    let (pending, failed) = (Mutex::new(solutions), Mutex::new(Vec::new()));
    let next = || pending.lock().unwrap().pop();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(solution) = next() {
                    if panic::catch_unwind(|| judge(&solution, flags)).is_err() {
                        eprintln!("that was {}", solution.display());
                        failed.lock().unwrap().push(solution);
                    }
                }
            });
        }
    });
    assert_eq!(failed.into_inner().unwrap(), [] as [PathBuf; 0]);
}
