//! The model of a notebook: its snippets, its chapters, and the faults between them.

use super::{
    chapters::{Chapters, Mark},
    error::Error,
    items::items,
    nearest::suggest,
    snippet::{Snippet, module_file},
    sources::Sources,
};
use std::collections::BTreeMap;

pub struct Notebook {
    pub sources: Sources,
    /// Sorted by topic, then by name.
    pub snippets: Vec<Snippet>,
    pub chapters: Chapters,
    /// Broken rules. They stop printing, but not pasting.
    pub faults: Vec<Error>,
}

impl Notebook {
    pub fn gather(sources: Sources) -> Self {
        let mut faults = Vec::new();
        let snippets = read_snippets(&sources, &mut faults);
        let chapters = Chapters::read(&sources, &mut faults);
        let mut notebook = Notebook { sources, snippets, chapters, faults: Vec::new() };
        faults.extend(notebook.name_clashes());
        faults.extend(notebook.dependency_faults());
        faults.extend(notebook.placement_faults());
        notebook.faults = faults;
        notebook
    }

    /// The snippet called `name` or `topic/name`.
    pub fn find(&self, name: &str) -> Result<&Snippet, Error> {
        let (topic, short) = name.split_once('/').map_or((None, name), |(t, n)| (Some(t), n));
        let named = |s: &&Snippet| s.name == short && topic.is_none_or(|topic| s.topic == topic);
        self.snippets.iter().find(named).ok_or_else(|| {
            let remedy = suggest(name, self.snippets.iter().map(Snippet::id));
            Error::new(format!("there is no snippet `{name}`")).remedy(remedy)
        })
    }

    /// The snippets of a topic, or the one snippet of that name.
    pub fn find_group(&self, name: &str) -> Result<Vec<&Snippet>, Error> {
        let members: Vec<&Snippet> = self.snippets.iter().filter(|s| s.topic == name).collect();
        if !members.is_empty() {
            return Ok(members);
        }
        self.find(name).map(|snippet| vec![snippet]).map_err(|_| {
            let mut known: Vec<String> = self.snippets.iter().map(|s| s.topic.clone()).collect();
            known.dedup();
            known.extend(self.snippets.iter().map(Snippet::id));
            Error::new(format!("there is no snippet or topic `{name}`"))
                .remedy(suggest(name, known))
        })
    }

    /// `wanted` and all that they need, once each, dependencies first.
    pub fn with_dependencies<'a>(&'a self, wanted: &[&'a Snippet]) -> Vec<&'a Snippet> {
        let (mut seen, mut order) = (Vec::new(), Vec::new());
        let mut stack: Vec<(&Snippet, bool)> = wanted.iter().rev().map(|&s| (s, false)).collect();
        while let Some((snippet, needs_done)) = stack.pop() {
            if needs_done {
                order.push(snippet);
            } else if !seen.contains(&snippet.id()) {
                seen.push(snippet.id());
                stack.push((snippet, true));
                let needs = snippet.needs.iter().rev().filter_map(|(id, _)| self.find(id).ok());
                stack.extend(needs.map(|need| (need, false)));
            }
        }
        order
    }

    /// The broken rules in the files of these snippets.
    pub fn faults_in(&self, snippets: &[&Snippet]) -> Vec<Error> {
        let files: Vec<_> = snippets.iter().map(|snippet| Some(snippet.file())).collect();
        self.faults.iter().filter(|fault| files.contains(&fault.file)).cloned().collect()
    }

    fn name_clashes(&self) -> Vec<Error> {
        let mut faults = Vec::new();
        let mut files: BTreeMap<&str, &Snippet> = BTreeMap::new();
        let mut names: BTreeMap<&str, (&Snippet, usize)> = BTreeMap::new();
        for snippet in &self.snippets {
            if let Some(other) = files.insert(&snippet.name, snippet) {
                let error = Error::new(format!("{} has the same file name", other.file()));
                faults.push(error.at(&snippet.file(), 1).remedy("rename one of them"));
            }
            for (name, line) in &snippet.names {
                let earlier = names.insert(name, (snippet, *line));
                if let Some((other, there)) =
                    earlier.filter(|(other, _)| other.id() != snippet.id())
                {
                    let cause = format!("`{name}` is also defined at {}:{there}", other.file());
                    let remedy = "rename one of them, so that both snippets paste into one file";
                    faults.push(Error::new(cause).at(&snippet.file(), *line).remedy(remedy));
                }
            }
        }
        faults
    }

    fn dependency_faults(&self) -> Vec<Error> {
        let mut faults = Vec::new();
        for snippet in &self.snippets {
            for (id, line) in &snippet.needs {
                faults.extend(self.find(id).err().map(|error| error.at(&snippet.file(), *line)));
            }
        }
        faults
    }

    fn placement_faults(&self) -> Vec<Error> {
        let mut faults = Vec::new();
        let mut places: BTreeMap<String, String> = BTreeMap::new();
        for found in &self.chapters.marks {
            let (Mark::Snippet { name, .. } | Mark::Mention(name)) = &found.mark else { continue };
            let fault = match self.find(name) {
                Ok(snippet) if matches!(found.mark, Mark::Snippet { .. }) => {
                    let earlier =
                        places.insert(snippet.id(), format!("{}:{}", found.file, found.line));
                    let cause = earlier.map(|place| format!("`{name}` already stands at {place}"));
                    cause.map(|cause| Error::new(cause).remedy("remove one of the two lines"))
                }
                other => other.err(),
            };
            faults.extend(fault.map(|error| error.at(&found.file, found.line)));
        }
        for snippet in self.snippets.iter().filter(|snippet| !places.contains_key(&snippet.id())) {
            let error = Error::new(format!("the snippet `{}` is in no chapter", snippet.name));
            let remedy =
                format!("add the line \\snippet{{{}}} to a file in content/", snippet.name);
            faults.push(error.at(&snippet.file(), 1).remedy(remedy));
        }
        faults
    }
}

fn read_snippets(sources: &Sources, faults: &mut Vec<Error>) -> Vec<Snippet> {
    let mut snippets = Vec::new();
    for topic in public_modules(sources, "src", "lib.rs", faults) {
        for name in public_modules(sources, &format!("src/{topic}"), "mod.rs", faults) {
            match sources.text(&module_file(&topic, &name)) {
                Ok(source) => snippets.push(Snippet::parse(&topic, &name, &source, faults)),
                Err(error) => faults.push(error),
            }
        }
    }
    snippets
}

/// The sorted `pub mod`s of `folder/index`. Topics are folders, and snippets are files.
fn public_modules(
    sources: &Sources,
    folder: &str,
    index: &str,
    faults: &mut Vec<Error>,
) -> Vec<String> {
    let index_file = format!("{folder}/{index}");
    let source = sources.text(&index_file).map_err(|error| faults.push(error)).unwrap_or_default();
    let modules: Vec<_> = items(&source).into_iter().filter(|item| item.keyword == "mod").collect();
    for file in sources.0.keys().filter(|&file| *file != index_file) {
        let Some(inside) = file.strip_prefix(folder).and_then(|f| f.strip_prefix('/')) else {
            continue;
        };
        let name = inside.split(['/', '.']).next().unwrap_or(inside);
        if !modules.iter().any(|item| item.name == Some(name)) {
            let remedy = format!("add the line `pub mod {name};` to {index_file}");
            faults.push(Error::new("no module holds this file").at(file, 1).remedy(remedy));
        }
    }
    let mut names = Vec::new();
    for item in modules.iter().filter(|item| item.public && !item.test_only) {
        let name = item.name.unwrap_or_default();
        let file = format!("{folder}/{name}{}", if index == "lib.rs" { "/mod.rs" } else { ".rs" });
        if sources.contains(&file) {
            names.push(name.to_owned());
        } else {
            let error = Error::new(format!("{file} does not exist")).at(&index_file, item.line);
            faults.push(error.remedy("create the file, or remove this line"));
        }
    }
    names.sort();
    names
}
