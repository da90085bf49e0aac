//! The files that a notebook is made from, by their paths in the checkout.

use crate::shared::{disk::Files, error::Error, text::decode, walk::Walk};
use std::{borrow::Cow, path::Path};

pub const ROOT_DOCUMENT: &str = "notebook.tex";

pub struct Sources(pub Files);

impl Sources {
    /// What it passes over in src/ goes to `notes`.
    pub fn read(root: &Path, notes: &mut Vec<Error>) -> Result<Self, Error> {
        let (mut files, mut walk) = (Files::new(), Walk::default());
        let mut pending = Vec::from([ROOT_DOCUMENT, "content", "src"].map(String::from));
        while let Some(name) = pending.pop() {
            let path = root.join(&name);
            if path.is_dir() && name != "src/bin" {
                for child in walk.names_in(&path)? {
                    // Editors leave lock and backup files, some of them dangling links.
                    if !child.starts_with(['.', '#']) && !child.ends_with('~') {
                        pending.push(format!("{name}/{child}"));
                    }
                }
            } else if !name.starts_with("src/") || name.ends_with(".rs") {
                // They last for the whole run anyway, and a copy of the sources then costs nothing.
                files.insert(name, Cow::Borrowed(walk.read(&path)?.leak()));
            } else if name != "src/bin" && !name.ends_with("rustfmt.toml") {
                let note = Error::new("left out, since src/ holds only Rust").in_file(&name);
                notes.push(
                    note.remedy("a team's folder takes any language: see `martini init --help`"),
                );
            }
        }
        Ok(Sources(files))
    }

    pub fn set(&mut self, file: &str, text: String) {
        self.0.insert(file.to_owned(), text.into_bytes().into());
    }

    pub fn contains(&self, file: &str) -> bool {
        self.0.contains_key(file)
    }

    /// The text of a file, with a guess for what cannot be read, and the error if there is one.
    /// The guess spares the user a train of errors that only follow from this one.
    pub fn text_or_guess(&self, file: &str) -> (String, Option<Error>) {
        let guess =
            || String::from_utf8_lossy(self.0.get(file).map_or(&[], |bytes| bytes)).into_owned();
        self.text(file).map_or_else(|error| (guess(), Some(error)), |text| (text, None))
    }

    pub fn text(&self, file: &str) -> Result<String, Error> {
        let bytes = self.0.get(file).ok_or_else(|| Error::new("no such file").in_file(file))?;
        decode(file, bytes)
    }
}
