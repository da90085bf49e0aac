//! One snippet file, cut into header, dependencies, code and tests.

use super::{
    error::Error,
    fold::fold,
    hash::typing_hash,
    header::{self, Header},
    items::items,
    rules,
    text::numbered,
};

pub struct Snippet {
    pub topic: String,
    pub name: String,
    pub header: Header,
    /// The `topic/name` of each snippet that it imports, with the line that does so.
    pub needs: Vec<(String, usize)>,
    /// What is pasted: no header, imports or tests.
    pub code: String,
    /// The top-level names of `code`, with their lines.
    pub names: Vec<(String, usize)>,
    /// The lines of the file from `#[cfg(test)]` on.
    pub tests: String,
}

impl Snippet {
    /// Reads as much as it can, and adds what is wrong to `faults`.
    pub fn parse(topic: &str, name: &str, source: &str, faults: &mut Vec<Error>) -> Self {
        let file = module_file(topic, name);
        let header = header::parse(&file, source, faults);
        let items = items(source);
        let tests_line =
            items.iter().find(|item| item.test_only).map_or(usize::MAX, |item| item.line);

        // Lines that are not code stay as blanks, so that faults have the file's line numbers.
        let (mut code, mut tests, mut needs) = (String::new(), String::new(), Vec::new());
        for (number, line) in numbered(source) {
            if number >= tests_line {
                tests.extend([line, "\n"]);
                continue;
            }
            match dependency(line) {
                Some(id) => needs.push((id, number)),
                None if number > header.len => code += line.trim_end(),
                None => {}
            }
            code.push('\n');
        }
        faults.extend(rules::code_faults(&file, &code));

        let mut names = Vec::new();
        for item in items.iter().filter(|item| !item.test_only) {
            if item.line > tests_line {
                let error = Error::new("code after the tests would not be printed");
                faults.push(error.at(&file, item.line).remedy("move the tests to the end"));
            }
            names.extend(item.name.map(|name| (name.to_owned(), item.line)));
        }
        let code = format!("{}\n", code.trim_matches('\n'));
        Snippet { topic: topic.into(), name: name.into(), header, needs, code, names, tests }
    }

    /// `topic/name`.
    pub fn id(&self) -> String {
        format!("{}/{}", self.topic, self.name)
    }

    pub fn file(&self) -> String {
        module_file(&self.topic, &self.name)
    }

    /// The code as it stands on paper.
    pub fn printed(&self) -> String {
        fold(&self.code)
    }

    pub fn hash(&self) -> String {
        typing_hash(self.code.as_bytes())
    }

    /// The short names of the snippets that it imports.
    pub fn needed_names(&self) -> Vec<&str> {
        self.needs.iter().filter_map(|(id, _)| id.rsplit('/').next()).collect()
    }
}

pub fn module_file(topic: &str, name: &str) -> String {
    format!("src/{topic}/{name}.rs")
}

fn dependency(line: &str) -> Option<String> {
    let code = line.split("//").next()?.trim_end();
    let (topic, name) = code.strip_prefix("use crate::")?.strip_suffix("::*;")?.split_once("::")?;
    Some(format!("{topic}/{name}"))
}
