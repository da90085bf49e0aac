//! `martini check`.

use super::{
    arguments::{Arguments, Command, Flag, Value},
    locate::{self, CONFIG},
};
use crate::{
    check::{
        Checker, Verdict,
        compiler::Compiler,
        failure::{Failure, Subject},
    },
    language::rust::edition::Edition,
    notebook::{
        Notebook,
        form::Text,
        id::SnippetId,
        selection::{Optionals, select},
        snippet::{Layer, Snippet},
        team::Team,
    },
    render::latex::render_for,
    shared::{
        error::Error,
        terminal::{note, print, table, warn},
        text::count,
    },
};
use std::{
    collections::BTreeSet,
    sync::Mutex,
    time::{Duration, Instant},
};

const REACHES_OFF_PAPER: &str =
    "but it or its tests use code of other snippets that is not on paper";
const TIME_LIMIT: Duration = Duration::from_secs(60);

const RUSTC: Flag =
    Flag { name: "--rustc", value: Value::Any("PATH"), help: "the compiler; by default, rustc" };
const EDITION: Flag = Flag {
    name: "--edition",
    value: Value::Checked("YEAR", |year| Edition::parse(year).is_some()),
    help: "2015, 2018, 2021 or 2024; by default, 2021",
};
const TIMEOUT: Flag = Flag {
    name: "--timeout",
    value: Value::Checked("SECONDS", |text| seconds(text).is_some()),
    help: "a positive time limit for one snippet's tests; by default, 60",
};

const PRINTED: Flag =
    Flag { name: "--printed", value: Value::None, help: "only the text on paper" };
const FULL: Flag =
    Flag { name: "--full", value: Value::None, help: "only the text that is pasted and bundled" };

pub const CHECK: Command = Command {
    name: "check",
    operands: "[NAME...]",
    summary: "test the snippets with this machine's rustc",
    details: "Checks the notebook's rules, compiles the printed and the full text of each snippet,\n\
              and runs its tests and usage example on both. It needs only a rustc.\n\
              A NAME is a snippet, as `lis` or `techniques/lis`, or a topic. With none, all are checked,\n\
              but those of ours that the team does not print only in their full text and paper form.",
    flags: &[RUSTC, EDITION, TIMEOUT, PRINTED, FULL, CONFIG],
    run,
};

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|limit| !limit.is_zero())
}

fn run(arguments: &Arguments) -> Result<(), Vec<Error>> {
    let start = Instant::now();
    let (notebook, team) = locate::found(arguments)?;
    notebook.notes.iter().for_each(warn);
    let names = arguments.words();
    let mut snippets = chosen(&notebook, &names)?;
    let unprinted = team.as_ref().ok().filter(|_| names.is_empty());
    let unprinted = unprinted.map(|team| never_on_paper(&notebook, team)).unwrap_or_default();
    let mut failures = broken_rules(&notebook, team, (!names.is_empty()).then_some(&snippets))?;
    // A team's file may be a fragment, or no Rust at all.
    let is_testable = |snippet: &&Snippet| snippet.layer != Layer::Team || snippet.has_tests();
    for snippet in snippets.iter().filter(|snippet| !is_testable(snippet)) {
        note(format!("{}: not checked, since it has no Rust tests", snippet.id));
    }
    snippets.retain(is_testable);
    let edition = arguments.text(&EDITION).and_then(Edition::parse).unwrap_or_default();
    let rustc = arguments.value(&RUSTC).unwrap_or("rustc".as_ref());
    let compiler = Compiler::find(rustc, edition)?;
    note(format!("checking {} with {compiler}", count(snippets.len(), "snippet")));

    let done = Mutex::new(0);
    let progress = |snippet: &Snippet, verdict: &Verdict| {
        let Ok(mut done) = done.lock() else { return };
        *done += 1;
        note(format!("[{done}/{}] {}: {}", snippets.len(), snippet.id, outcome(snippet, verdict)));
    };
    let time_limit = arguments.text(&TIMEOUT).and_then(seconds).unwrap_or(TIME_LIMIT);
    let (printed, full) = (arguments.has(&PRINTED), arguments.has(&FULL));
    let is_wanted = |snippet: &Snippet, text| match text {
        Text::Printed => printed || !full && !unprinted.contains(&snippet.id),
        Text::Full => full || !printed,
    };
    let checker = Checker {
        notebook: &notebook,
        compiler: &compiler,
        is_wanted: &is_wanted,
        time_limit,
        progress: &progress,
    };
    let mut tests = 0;
    for verdict in checker.check(&snippets)? {
        match verdict {
            Ok(passed) => tests += passed.tests,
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
    let mut named: Vec<&Snippet> = Vec::new();
    for name in names {
        named.extend(notebook.find_group(name)?.members());
    }
    let is_named = |snippet: &&Snippet| named.iter().any(|&other| other.id == snippet.id);
    Ok(notebook.snippets.iter().filter(|snippet| names.is_empty() || is_named(snippet)).collect())
}

/// Those of ours that the team does not print, and whose printed text is only a cut of the full one.
fn never_on_paper<'a>(notebook: &'a Notebook, team: &Team) -> BTreeSet<&'a SnippetId> {
    let Ok(selection) = select(notebook, team, Optionals::Printed) else { return BTreeSet::new() };
    let is_cut = |s: &&Snippet| s.layer == Layer::Stock && s.printed.file == s.full.file;
    let ids = notebook.snippets.iter().filter(is_cut).map(|snippet| &snippet.id);
    ids.filter(|&id| selection.printed.iter().all(|printed| printed.id != *id)).collect()
}

/// Those that concern the `named` snippets or what they need, or else all that would stop the print.
fn broken_rules(
    notebook: &Notebook,
    team: Result<Team, Vec<Error>>,
    named: Option<&[&Snippet]>,
) -> Result<Vec<Failure>, Error> {
    let all: Vec<&Snippet> = notebook.snippets.iter().collect();
    let needed = |text| notebook.with_dependencies(named.unwrap_or(&all), text);
    let needed = [needed(Text::Printed)?, needed(Text::Full)?].concat();
    let faults = match named {
        Some(_) => notebook.faults_in(&needed),
        None if !notebook.faults.is_empty() => notebook.faults.clone(),
        None => team.and_then(|team| render_for(notebook, &team)).err().unwrap_or_default(),
    };
    let subject = |fault: &Error| {
        let snippet = notebook
            .snippets
            .iter()
            .find(|s| [&s.full.file, &s.printed.file].map(Some).contains(&fault.file.as_ref()));
        let file = || Subject::File(fault.file.clone().unwrap_or_default());
        snippet.map_or_else(file, |snippet| Subject::Snippet(snippet.id.clone().into()))
    };
    Ok(faults.iter().map(|fault| Failure::of_rule(subject(fault), fault)).collect())
}

fn outcome(snippet: &Snippet, verdict: &Verdict) -> String {
    match verdict {
        Ok(passed) if passed.reaches_off_paper => format!("passed, {REACHES_OFF_PAPER}"),
        Ok(_) if !snippet.has_tests() => "compiles, but has no tests of its own".to_owned(),
        Ok(passed) => format!("passed {}", count(passed.tests, "test")),
        Err(failure) => format!("FAILED ({})", failure.kind),
    }
}

fn report(failures: &mut [Failure]) -> Result<(), Error> {
    failures.sort_by(|a, b| a.subject.cmp(&b.subject));
    let mut rows = vec![["FAILED", "KIND", "CAUSE"].map(String::from)];
    for Failure { subject, kind, text, summary, details } in failures {
        let on = text.map(|text| format!(", {text}")).unwrap_or_default();
        note(format!("\n== {subject} ({kind}{on})\n{details}"));
        rows.push([subject.to_string(), kind.to_string(), summary.clone()]);
    }
    note("");
    print(table(&rows))
}
