//! `martini check`.

use crate::{
    arguments::{Arguments, Command, Flag, Value},
    check::{Checker, Verdict, compiler::Compiler, failure::Failure},
    gathering::{
        error::Error, latex::render, notebook::Notebook, snippet::Snippet, team::Team, text::count,
    },
    locate,
    terminal::{note, print, table},
};
use std::{
    ffi::OsStr,
    sync::Mutex,
    time::{Duration, Instant},
};

const EDITION: &str = "2021";
const TIME_LIMIT: Duration = Duration::from_secs(60);

pub const CHECK: Command = Command {
    name: "check",
    operands: "[NAME...]",
    summary: "test the printed snippets with this machine's rustc",
    details: "Checks the notebook's rules, compiles the printed text of each snippet, and runs its\n\
              tests and usage example against that text. It needs only a rustc.\n\
              A NAME is a snippet, as `lis` or `techniques/lis`, or a topic. With none, all are checked.",
    flags: &[
        Flag {
            name: "--rustc",
            value: Value::Any("PATH"),
            help: "the compiler; by default, rustc",
        },
        Flag {
            name: "--edition",
            value: Value::Checked("YEAR", |year| ["2018", "2021", "2024"].contains(&year)),
            help: "2018, 2021 or 2024; by default, 2021",
        },
        Flag {
            name: "--timeout",
            value: Value::Checked("SECONDS", |text| seconds(text).is_some()),
            help: "a positive time limit for one snippet's tests; by default, 60",
        },
    ],
    run,
};

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|limit| !limit.is_zero())
}

fn run(arguments: &Arguments) -> Result<(), Vec<Error>> {
    let start = Instant::now();
    let notebook = locate::notebook()?;
    let names = arguments.words();
    let snippets = chosen(&notebook, &names)?;
    let text = |flag| arguments.value(flag).and_then(OsStr::to_str);
    let rustc = arguments.value("--rustc").unwrap_or("rustc".as_ref());
    let compiler = Compiler::find(rustc, text("--edition").unwrap_or(EDITION))?;
    note(format!("checking {} with {compiler}", count(snippets.len(), "snippet")));

    let mut failures = broken_rules(&notebook, (!names.is_empty()).then_some(&snippets));
    let done = Mutex::new(0);
    let progress = |snippet: &Snippet, verdict: &Verdict| {
        let Ok(mut done) = done.lock() else { return };
        *done += 1;
        note(format!(
            "[{done}/{}] {}: {}",
            snippets.len(),
            snippet.id(),
            outcome(snippet, verdict)
        ));
    };
    let time_limit = text("--timeout").and_then(seconds).unwrap_or(TIME_LIMIT);
    let checker =
        Checker { notebook: &notebook, compiler: &compiler, time_limit, progress: &progress };
    let mut tests = 0;
    for verdict in checker.check(&snippets)? {
        match verdict {
            Ok(passed) => tests += passed,
            Err(failure) => failures.push(failure),
        }
    }
    let setting = format!("in {:.0} s with {compiler}", start.elapsed().as_secs_f64());
    let checked = count(snippets.len(), "snippet");
    if failures.is_empty() {
        return Ok(print(format!("ok: {checked} passed {} {setting}\n", count(tests, "test")))?);
    }
    report(&mut failures)?;
    Err(Error::new(format!("{}; checked {checked} {setting}", count(failures.len(), "failure")))
        .into())
}

/// In the notebook's order, each once.
fn chosen<'a>(notebook: &'a Notebook, names: &[String]) -> Result<Vec<&'a Snippet>, Error> {
    let groups = names.iter().map(|name| notebook.find_group(name));
    let named: Vec<&Snippet> = groups.collect::<Result<Vec<_>, _>>()?.concat();
    let is_named = |snippet: &&Snippet| named.iter().any(|&other| std::ptr::eq(other, *snippet));
    Ok(notebook.snippets.iter().filter(|snippet| names.is_empty() || is_named(snippet)).collect())
}

/// Those that concern the `named` snippets or what they need, or else all that would stop the print.
fn broken_rules(notebook: &Notebook, named: Option<&[&Snippet]>) -> Vec<Failure> {
    let faults = match named {
        Some(named) => {
            let files: Vec<_> =
                notebook.with_dependencies(named).iter().map(|s| s.file()).collect();
            let concerns =
                |fault: &&Error| files.iter().any(|file| fault.to_string().contains(file));
            notebook.faults.iter().filter(concerns).cloned().collect()
        }
        None if !notebook.faults.is_empty() => notebook.faults.clone(),
        None => {
            let rendered =
                Team::of(&notebook.sources).and_then(|team| render(notebook, &team, None));
            rendered.err().unwrap_or_default()
        }
    };
    let subject = |fault: &Error| {
        let snippet = notebook.snippets.iter().find(|s| Some(s.file()) == fault.file);
        snippet.map(Snippet::id).or(fault.file.clone()).unwrap_or_default()
    };
    faults.iter().map(|fault| Failure::of_rule(subject(fault), fault)).collect()
}

fn outcome(snippet: &Snippet, verdict: &Verdict) -> String {
    match verdict {
        Ok(_) if snippet.tests.is_empty() => "compiles, but has no tests of its own".to_owned(),
        Ok(passed) => format!("passed {}", count(*passed, "test")),
        Err(failure) => format!("FAILED ({})", failure.kind),
    }
}

fn report(failures: &mut [Failure]) -> Result<(), Error> {
    failures.sort_by(|a, b| a.subject.cmp(&b.subject));
    let mut rows = vec![["FAILED", "KIND", "CAUSE"].map(String::from)];
    for Failure { subject, kind, summary, details } in failures {
        note(format!("\n== {subject} ({kind})\n{details}"));
        rows.push([subject.clone(), kind.to_string(), summary.clone()]);
    }
    note("");
    print(table(&rows))
}
