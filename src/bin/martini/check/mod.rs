//! Tests the printed and the full text of snippets with a plain rustc, on all cores.

pub mod compiler;
mod example;
pub mod failure;
mod pasted_crate;
mod support;
mod test_crate;

use crate::{
    cache::Entry,
    notebook::{Notebook, form::Text, snippet::Snippet, whole_prints::was_printed_whole},
    shared::{
        disk::write_files,
        error::Error,
        process::{self, Ended, TempFolder},
    },
};
use compiler::{Compiler, Effort, executable};
use failure::{Failure, Kind, Subject};
use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};
use support::Support;

/// What a snippet may count on.
const STACK_BYTES: usize = 8 << 20;

pub type Verdict = Result<Passed, Failure>;

#[derive(Clone, Copy, Default)]
pub struct Passed {
    pub tests: usize,
    /// Whether its printed text, or its tests, needed code that other snippets keep off paper.
    pub reaches_off_paper: bool,
}

impl Passed {
    /// The texts share their tests, so each counts once.
    fn and(self, other: Passed) -> Passed {
        Passed {
            tests: self.tests.max(other.tests),
            reaches_off_paper: self.reaches_off_paper || other.reaches_off_paper,
        }
    }
}

/// What a test program is made of, and how.
#[derive(Clone, Copy)]
struct Way {
    text: Text,
    support: Support,
    effort: Effort,
}

pub struct Checker<'a> {
    pub notebook: &'a Notebook,
    pub compiler: &'a Compiler,
    /// Whether to test this text of this snippet.
    pub is_wanted: &'a (dyn Fn(&Snippet, Text) -> bool + Sync),
    /// For all the tests of one snippet.
    pub time_limit: Duration,
    /// Called from any thread, as soon as the verdict is known.
    pub progress: &'a (dyn Fn(&Snippet, &Verdict) + Sync),
}

impl Checker<'_> {
    /// One verdict for each snippet, in no set order. `snippets` are sorted by topic.
    pub fn check(&self, snippets: &[&Snippet]) -> Result<Vec<Verdict>, Error> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let (batches, taken) = (batches(snippets, cores), AtomicUsize::new(0));
        let work = || {
            let mut verdicts = Vec::new();
            while let Some(batch) = batches.get(taken.fetch_add(1, Ordering::Relaxed)) {
                self.check_batch(batch, &mut verdicts)?;
            }
            Ok(verdicts)
        };
        let done: Result<Vec<Vec<Verdict>>, Error> = thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            let results = workers.into_iter().map(|worker| worker.join());
            results
                .map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        Ok(done?.into_iter().flatten().collect())
    }

    /// A snippet that fails on one text is not tried on the next.
    fn check_batch(&self, batch: &[&Snippet], verdicts: &mut Vec<Verdict>) -> Result<(), Error> {
        let mut results: Vec<Verdict> = batch.iter().map(|_| Ok(Passed::default())).collect();
        for text in [Text::Printed, Text::Full] {
            let is_due = |&at: &usize| results[at].is_ok() && (self.is_wanted)(batch[at], text);
            let alive: Vec<usize> = (0..batch.len()).filter(is_due).collect();
            let way = Way { text, support: Support::SameText, effort: self.compiler.least_effort };
            let tried: Vec<&Snippet> = alive.iter().map(|&at| batch[at]).collect();
            for (at, verdict) in alive.into_iter().zip(self.check_text(&tried, way)?) {
                let earlier = results[at].as_ref().ok().copied().unwrap_or_default();
                results[at] = verdict.map(|passed| passed.and(earlier));
            }
        }
        batch.iter().zip(&results).for_each(|(snippet, verdict)| (self.progress)(snippet, verdict));
        verdicts.extend(results);
        Ok(())
    }

    /// A batch that does not compile is halved, until the error belongs to one snippet.
    fn check_text(&self, batch: &[&Snippet], way: Way) -> Result<Vec<Verdict>, Error> {
        let Some(&first) = batch.first() else { return Ok(Vec::new()) };
        let folder = TempFolder::new()?;
        let build = match self.build(batch, way, folder.path())? {
            Ok(program) => {
                let run = |snippet: &&Snippet| self.judge(snippet, way, &program, folder.path());
                return batch.iter().map(run).collect();
            }
            Err(failed) => failed,
        };
        if batch.len() > 1 {
            let (left, right) = batch.split_at(batch.len().div_ceil(2));
            let mut verdicts = self.check_text(left, way)?;
            verdicts.extend(self.check_text(right, way)?);
            return Ok(verdicts);
        }
        // A team's snippet may have been written when all of ours were printed whole.
        let Way { text, support, .. } = way;
        if text == Text::Printed && support == Support::SameText && !was_printed_whole(&first.id) {
            let on_whole = Way { support: Support::Whole, ..way };
            if let [Ok(passed)] = self.check_text(batch, on_whole)?[..] {
                return Ok(vec![Ok(Passed { reaches_off_paper: true, ..passed })]);
            }
        }
        Ok(vec![Err(Failure::of_build(Subject::Snippet(first.id.clone().into()), &build).on(text))])
    }

    /// Only optimized code is blamed for running out of stack or time.
    fn judge(
        &self,
        snippet: &Snippet,
        way: Way,
        program: &Path,
        folder: &Path,
    ) -> Result<Verdict, Error> {
        let verdict = self.run_tests(snippet, way.text, program, folder)?;
        let ran_out = matches!(verdict, Err(Failure { kind: Kind::Crash | Kind::TimeOut, .. }));
        if !ran_out || way.effort == Effort::Optimized {
            return Ok(verdict);
        }
        let optimized = Way { effort: Effort::Optimized, ..way };
        Ok(self.check_text(&[snippet], optimized)?.pop().unwrap_or(verdict))
    }

    /// The test program, from the cache or built in `folder`, or the compiler's run that failed.
    fn build(
        &self,
        batch: &[&Snippet],
        Way { text, support, effort }: Way,
        folder: &Path,
    ) -> Result<Result<PathBuf, Ended>, Error> {
        let pasted = pasted_crate::files(self.notebook, batch, text, support)?;
        let tests = test_crate::files(self.notebook, batch, text, support)?;
        let entry = Entry::of((self.compiler.identity(effort), &pasted, &tests));
        if let Some(program) = entry.found() {
            return Ok(Ok(program));
        }
        write_files(folder, &pasted)?;
        let mut run = self.compiler.type_check(folder)?;
        if run.succeeded() {
            write_files(folder, &tests)?;
            run = self.compiler.build(folder, effort)?;
        }
        if !run.succeeded() {
            return Ok(Err(run));
        }
        let program = executable(folder);
        entry.keep(|draft| fs::copy(&program, draft).map(drop));
        Ok(Ok(program))
    }

    /// In a process of their own, so that a hang or a crash takes no other snippet with it.
    fn run_tests(
        &self,
        snippet: &Snippet,
        text: Text,
        program: &Path,
        folder: &Path,
    ) -> Result<Verdict, Error> {
        let mut command = Command::new(program);
        // Captured output would pile up in the test's memory, out of reach of the cap.
        command.args(test_crate::filters(snippet)).args(["--test-threads", "1", "--nocapture"]);
        command.env("RUST_MIN_STACK", STACK_BYTES.to_string()).env("RUST_BACKTRACE", "0");
        command.current_dir(folder);
        let run = process::run(&mut command, self.time_limit)?;
        Ok(failure::passed(&run)
            .map(|tests| Passed { tests, reaches_off_paper: false })
            .ok_or_else(|| {
                Failure::of_tests(
                    Subject::Snippet(snippet.id.clone().into()),
                    &run,
                    self.time_limit,
                )
                .on(text)
            }))
    }
}

/// The snippets of a topic share much of their machine code, so they make one crate, unless that
/// would leave a core idle. The longest come first, so that the cores finish together.
fn batches<'a, 's>(snippets: &'a [&'s Snippet], cores: usize) -> Vec<&'a [&'s Snippet]> {
    let most = snippets.len().div_ceil(cores);
    let topics = snippets.chunk_by(|a, b| a.id.topic == b.id.topic);
    let evenly =
        |topic: &'a [&'s Snippet]| topic.chunks(topic.len().div_ceil(topic.len().div_ceil(most)));
    let mut batches: Vec<_> = topics.flat_map(evenly).collect();
    batches.sort_by_key(|batch| {
        Reverse(batch.iter().map(|s| s.full.lines.len() + s.tests.len()).sum::<usize>())
    });
    batches
}
