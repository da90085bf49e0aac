//! The crate that proves that snippets compile as they are pasted or typed: in one scope with what
//! they need, and with nothing of their tests.

use super::{compiler::CRATE_ROOT, support::Support};
use crate::{
    language::rust::{items::items, typed::Visibility},
    notebook::{
        Notebook,
        form::Text,
        namesakes::yielding,
        snippet::{Layer, Snippet},
    },
    shared::{disk::Files, error::Error},
};

pub fn files(
    notebook: &Notebook,
    tested: &[&Snippet],
    text: Text,
    support: Support,
) -> Result<Files, Error> {
    let text_of = |part: &Snippet| support.text_of(&part.id, text);
    let (mut scopes, mut sharing) = (Vec::new(), Vec::new());
    for &snippet in tested {
        let parts = notebook.with_needs_of(&[snippet], text_of)?;
        if may_share_a_scope(snippet, &parts) {
            sharing.push(snippet);
        } else if !parts.iter().any(|part| part.full.as_written) {
            // Such a file of a team's need not be fit for a scope with others.
            scopes.push(parts);
        }
    }
    scopes.push(notebook.with_needs_of(&sharing, text_of)?);

    let (mut files, mut root) = (Files::new(), String::new());
    for (number, parts) in scopes.iter().enumerate() {
        root += &format!("mod pasted{number} {{ ");
        for part in parts {
            let form = part.form(text_of(part));
            root += &format!("include!({:?}); ", form.file);
            let code = || {
                yielding(form.code_in_place(Visibility::Dropped), part, parts).into_bytes().into()
            };
            files.entry(form.file.clone()).or_insert_with(code);
        }
        root += "}\n";
    }
    files.insert(CRATE_ROOT.to_owned(), root.into_bytes().into());
    Ok(files)
}

/// Sharing compiles each dependency once. The test crate then shows that the snippet leans on no
/// neighbour, unless its tests lend it an import.
fn may_share_a_scope(snippet: &Snippet, parts: &[&Snippet]) -> bool {
    parts.iter().all(|part| part.layer == Layer::Stock)
        && items(&snippet.tests).iter().all(|item| item.keyword == "mod")
}
