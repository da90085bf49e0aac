//! Makes our crate's name lead to the appended snippets. Each module that needs the name gets an
//! import, so that rustc resolves the user's paths as they stand and their columns stay too.

use super::{
    CRATE, MARK,
    code::{Code, Edits},
    outline::{Outline, ROOT_MODULE},
    usage::{Usage, crate_names},
};
use std::collections::{HashMap, HashSet};

const MAY_BE_UNUSED: &str = "#[allow(unused_imports)]";

/// The solution and the imports that follow it. `wrapper` is the module that holds our crate.
pub fn linked(code: &Code, outline: &Outline, usage: &Usage, wrapper: &str) -> String {
    // The root module declares any other name itself, by `extern crate martini as name`.
    let path = |name: &str| match name {
        CRATE => format!("crate::{wrapper}::{CRATE}"),
        alias => format!("crate::{alias}"),
    };
    let mut edits = Edits::new();
    replace_extern_crates(code, outline, &path(CRATE), &mut edits);

    // An import cannot serve `::martini`, nor `use martini;`, which would then import itself.
    let root_of = |index: usize| &outline.segments[outline.segments[index].root];
    let imports_itself = outline.imports.iter().filter(|i| i.name == Some(root_of(i.segment).name));
    let circular: HashMap<usize, usize> =
        imports_itself.map(|i| (root_of(i.segment).token, i.keyword)).collect();
    let mut needed = HashSet::new();
    for root in usage.roots.iter().map(|&index| &outline.segments[index]) {
        if root.global.is_some() || circular.contains_key(&root.token) {
            edits.extend(root.global.map(|colons| (colons, " ".to_owned())));
            edits.insert(root.token, path(root.name));
        }
        if let Some(&keyword) = circular.get(&root.token) {
            allow_unused(code, keyword, &mut edits);
        }
        needed.insert((root.module, root.name));
    }

    // A macro can carry a path into any module.
    let names = crate_names(outline);
    let imports = |module: usize| -> String {
        let is_needed = |name| !outline.macros.is_empty() || needed.contains(&(module, name));
        let missing =
            names.iter().filter(|&&n| is_needed(n) && !outline.members.contains(&(module, n)));
        missing.map(|name| format!("{MAY_BE_UNUSED} use {}; ", path(name))).collect()
    };
    edits.extend(outline.module_ends.iter().map(|&(module, end)| (end, imports(module) + "}")));
    let text = code.edited(&edits);
    let line_end = if text.ends_with('\n') { "" } else { "\n" };
    format!("{text}{line_end}\n{MARK}\n{}\n", imports(ROOT_MODULE).trim_end())
}

fn replace_extern_crates(code: &Code, outline: &Outline, path: &str, edits: &mut Edits) {
    for at in outline.extern_crates.iter().filter(|c| c.name == CRATE).map(|c| c.keyword) {
        edits.extend([(at, "use".into()), (at + 1, String::new()), (at + 2, path.into())]);
        allow_unused(code, at, edits);
        let macro_use =
            code.attributes(at).filter(|tokens| code.text(tokens.start + 2) == "macro_use");
        edits.extend(macro_use.flatten().map(|token| (token, String::new())));
    }
}

/// For an import that ours may make redundant.
fn allow_unused(code: &Code, keyword: usize, edits: &mut Edits) {
    let start = code.visibility(keyword);
    let first = edits.entry(start).or_insert_with(|| code.text(start).to_owned());
    if !first.starts_with(MAY_BE_UNUSED) {
        *first = format!("{MAY_BE_UNUSED} {first}");
    }
}
