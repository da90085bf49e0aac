//! A snippet, read from its file and from its paper form, if it has one.

use super::{
    folder::last_part,
    form::{Form, Text},
    id::SnippetId,
    rules,
};
use crate::{
    language::{
        Language, header,
        rust::{exports::snippet_paths, items::items, marks},
    },
    shared::{error::Error, text::numbered},
};

pub struct Snippet {
    pub id: SnippetId,
    pub layer: Layer,
    pub full: Form,
    pub printed: Form,
    /// The lines of the file from `#[cfg(test)]` on, after a blank for each line before.
    pub tests: String,
    /// A team's Rust as the library holds it, if that is not its full text.
    pub adapted: Option<String>,
    /// Why one of its files cannot be read. The rest is then a guess, for no command to use.
    pub unreadable: Option<Error>,
}

/// Whose it is. Where names are the same, a later layer wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// It comes with the notebook.
    Stock,
    /// It was added to a checkout.
    Checkout,
    /// It lies in a team's folder.
    Team,
}

impl Snippet {
    /// Reads as much as it can, and adds what is wrong to `faults`.
    pub fn parse(
        id: SnippetId,
        layer: Layer,
        file: String,
        source: &str,
        paper: Option<&str>,
        faults: &mut Vec<Error>,
    ) -> Self {
        let (marked, tests) = read_file(&id, file, source, faults);
        let printed = match paper {
            Some(paper) => {
                let (mut form, own_tests) = read_file(&id, id.paper_file(), paper, faults);
                faults.extend(rules::paper_form_faults(&form, &own_tests, &marked));
                if form.header.also.is_empty() {
                    form.header.also.clone_from(&marked.header.also);
                }
                on_paper(form, faults)
            }
            None => on_paper(marked.clone(), faults),
        };
        let full = Form { lines: marks::without_marks(&marked.lines), ..marked };
        Snippet { id, layer, full, printed, tests, adapted: None, unreadable: None }
    }

    /// One that holds its place, and has no text.
    pub fn unread(id: SnippetId, layer: Layer) -> Self {
        let (full, tests) = read_file(&id, id.file(), "", &mut Vec::new());
        let printed = Form { text: Text::Printed, ..full.clone() };
        Snippet { id, layer, full, printed, tests, adapted: None, unreadable: None }
    }

    pub fn form(&self, text: Text) -> &Form {
        match text {
            Text::Printed => &self.printed,
            Text::Full => &self.full,
        }
    }

    /// Whether people could mean it by `name` or `topic/name`. A team's file that has the name of
    /// one of ours keeps its ending in its id, and is meant without it too. Any other is meant with it too.
    pub fn is_called(&self, written: &str) -> bool {
        let stem = self.id.name.rsplit_once('.').map(|(stem, _)| stem);
        let is_its_file = self.layer == Layer::Team && last_part(&self.full.file) == written;
        self.id.is_called(written) || stem == Some(written) || is_its_file
    }

    /// The code of its module, without the imports of what it needs.
    pub fn module(&self) -> &str {
        self.adapted.as_deref().unwrap_or(&self.full.lines)
    }

    /// A team's tests need not stand apart from its code.
    pub fn has_tests(&self) -> bool {
        !self.tests.is_empty() || self.full.is_rust() && self.full.lines.contains("#[test]")
    }

    pub fn readable(&self) -> Result<&Self, Error> {
        self.unreadable.clone().map_or(Ok(self), Err)
    }

    /// Whether the fault lies in one of its files.
    pub fn has(&self, fault: &Error) -> bool {
        fault.concerns(&self.full.file) || fault.concerns(&self.printed.file)
    }
}

/// The code with its marks, and the tests.
fn read_file(
    own: &SnippetId,
    file: String,
    source: &str,
    faults: &mut Vec<Error>,
) -> (Form, String) {
    let header = header::parse(&file, source, faults);
    faults.extend(rules::header_faults(&file, &header));
    let items = items(source);
    let tests_line = items.iter().find(|item| item.test_only).map_or(usize::MAX, |item| item.line);

    let (mut lines, mut tests, mut needs) = (String::new(), String::new(), Vec::new());
    for (number, line) in numbered(source) {
        if number >= tests_line {
            tests.extend([line, "\n"]);
            continue;
        }
        match dependency(line) {
            Some(id) => needs.push((id, number)),
            None if number > header.len => lines += line.trim_end(),
            None => {}
        }
        lines.push('\n');
    }
    for (topic, name, line) in snippet_paths(&lines) {
        let id = SnippetId::new(topic, name);
        if id != *own && needs.iter().all(|need| need.0 != id) {
            needs.push((id, line));
        }
    }
    if !tests.is_empty() {
        tests.insert_str(0, &"\n".repeat(tests_line - 1));
    }
    faults.extend(rules::code_faults(&file, &lines, &items));

    let mut names = Vec::new();
    for item in items.iter().filter(|item| !item.test_only) {
        if item.line > tests_line {
            let error = Error::new("code after the tests would not be printed");
            faults.push(error.at(&file, item.line).remedy("move the tests to the end"));
        }
        names.extend(item.name.map(|name| (name.to_owned(), item.line)));
    }
    (
        Form {
            text: Text::Full,
            language: Language::Rust,
            as_written: false,
            file,
            header,
            needs,
            names,
            lines,
        },
        tests,
    )
}

fn on_paper(mut form: Form, faults: &mut Vec<Error>) -> Form {
    let end = marks::end_of_paper(&form.lines).unwrap_or(usize::MAX);
    form.needs.retain(|&(_, line)| line < end);
    form.lines = marks::on_paper(&form.file, &form.lines, faults);
    form.names.retain(|(name, line)| *line < end && form.lines.contains(name));
    faults.extend(rules::print_faults(&form.file, &form.lines));
    Form { text: Text::Printed, ..form }
}

/// `use crate::topic::name::*;`.
fn dependency(line: &str) -> Option<SnippetId> {
    let path = line.strip_prefix("use crate::")?.split("//").next()?.trim_end();
    let (topic, name) = path.strip_suffix("::*;")?.split_once("::")?;
    Some(SnippetId::new(topic, name))
}
