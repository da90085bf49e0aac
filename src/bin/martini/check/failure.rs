//! What went wrong with a snippet, read from the output of the compiler or of its tests.

use super::process::Ended;
use crate::gathering::error::Error;
use std::time::Duration;

const MOST_DETAIL_LINES: usize = 40;
const WIDEST_DETAIL: usize = 400;

pub struct Failure {
    /// A snippet's `topic/name`, or else a file.
    pub subject: String,
    pub kind: &'static str,
    /// One line.
    pub summary: String,
    pub details: String,
}

impl Failure {
    pub fn of_rule(subject: String, fault: &Error) -> Self {
        let details = fault.to_string();
        let summary = details.lines().next().unwrap_or_default().to_owned();
        Failure { subject, kind: "rule", summary, details }
    }

    pub fn of_build(subject: String, build: &Ended) -> Self {
        let mut lines = build.output.lines().skip_while(|line| !line.starts_with("error"));
        let summary = match (build.status, lines.next()) {
            (None, _) => "the compiler did not finish".to_owned(),
            (Some(status), None) => format!("the compiler ended with {status}"),
            (Some(_), Some(error)) => {
                let place = lines.next().and_then(|line| line.trim().strip_prefix("--> "));
                place.map_or(error.to_owned(), |place| format!("{place}: {error}"))
            }
        };
        Failure { subject, kind: "compile", summary, details: excerpt(&build.output) }
    }

    /// The tests ran one at a time, so the last that is named is the one that hung or crashed.
    pub fn of_tests(subject: String, run: &Ended, limit: Duration) -> Self {
        let (progress, report) =
            run.output.split_once("\nfailures:\n").unwrap_or((&run.output, ""));
        let tests = || progress.lines().filter_map(test_line);
        let last = tests().next_back().map_or("the test program", |(name, _)| name);
        let failed: Vec<&str> = tests().filter(|(_, end)| *end == "FAILED").map(|t| t.0).collect();
        let (kind, summary) = match (run.status, failed.as_slice()) {
            (None, _) => ("time-out", format!("{last} still ran after {} s", limit.as_secs_f64())),
            (Some(_), [only]) if !report.is_empty() => ("test", format!("{only} failed")),
            (Some(_), [first, more @ ..]) if !report.is_empty() => {
                ("test", format!("{first} and {} more failed", more.len()))
            }
            (Some(status), _) => ("crash", format!("{last} ended the program with {status}")),
        };
        let panics = report.split("\nfailures:\n").next().filter(|panics| !panics.is_empty());
        Failure { subject, kind, summary, details: excerpt(panics.unwrap_or(progress)) }
    }
}

/// How many tests passed, if all ran and none failed.
pub fn passed(run: &Ended) -> Option<usize> {
    let (_, counts) = run.output.rsplit_once("test result: ok. ").filter(|_| run.succeeded())?;
    counts.split(' ').next()?.parse().ok()
}

/// The short name and the outcome in `test topic::name::tests::adds - should panic ... ok`.
fn test_line(line: &str) -> Option<(&str, &str)> {
    let (path, outcome) = line.strip_prefix("test ")?.split_once(" ...")?;
    Some((path.split(' ').next()?.rsplit("::").next()?, outcome.trim()))
}

fn excerpt(output: &str) -> String {
    let lines = output.lines().filter(|line| !line.is_empty() && !line.contains("RUST_BACKTRACE"));
    let cut = |line: &str| match line.char_indices().nth(WIDEST_DETAIL) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines: Vec<String> = lines.take(MOST_DETAIL_LINES + 1).map(cut).collect();
    if let Some(last) = lines.get_mut(MOST_DETAIL_LINES) {
        *last = "…".to_owned();
    }
    lines.join("\n")
}
