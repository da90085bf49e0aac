//! What a snippet's code must keep to, so that it prints, hashes and pastes.

use super::{
    characters::{cells, printable},
    form::Form,
};
use crate::{
    language::{
        COLUMNS,
        header::Header,
        rust::{
            exports::is_macro_import,
            items::{Item, items},
            lexer::{Kind, Token, tokens},
        },
    },
    shared::{error::Error, text::numbered},
};

const IMPORTS: &str = "reach std by its full path or by a `use` inside a function, and another \
                       snippet by `use crate::topic::name::*;` on a line of its own";

pub fn header_faults(file: &str, header: &Header) -> Vec<Error> {
    let prose = header.prose.iter().map(|(line, text)| (*line, printable(text)));
    let usage = header.usage.iter().map(|(line, text)| (*line, printable_line(text)));
    prose.chain(usage).filter_map(|(line, outcome)| Some(outcome.err()?.at(file, line))).collect()
}

/// Those of any text. `items` are those of the whole file.
pub fn code_faults(file: &str, code: &str, items: &[Item]) -> Vec<Error> {
    let mut faults = Vec::new();
    let (mut rest, mut previous) = (tokens(code), "");
    // Only the rule on paths needs every token.
    let has_paths = code.contains("crate:") || code.contains("super:");
    while let Some(token) = if has_paths { rest.next() } else { rest.next_notable() } {
        faults.extend(token.error(file).or_else(|| odd_space(&token, file)));
        faults.extend(token_fault(&token, previous).map(|error| error.at(file, token.line)));
        previous = if (previous, token.text) == ("$", "crate") { "$crate" } else { token.text };
    }
    let is_import = |line: usize| {
        code.lines()
            .nth(line - 1)
            .is_some_and(|text| !text.is_empty() && !is_macro_import(text, code))
    };
    for import in items.iter().filter(|item| item.keyword == "use" && is_import(item.line)) {
        faults.retain(|fault| fault.line != Some(import.line));
        let error = Error::new("a top-level `use` would clash with the solution's own imports");
        faults.push(error.at(file, import.line).remedy(IMPORTS));
    }
    faults
}

/// Those of the lines that are printed.
pub fn print_faults(file: &str, code: &str) -> Vec<Error> {
    if code.trim().is_empty() {
        return Error::new("the snippet has no code")
            .at(file, 1)
            .remedy("add it after the header")
            .into();
    }
    numbered(code).filter_map(|(at, line)| Some(printable_line(line).err()?.at(file, at))).collect()
}

pub fn paper_form_faults(paper: &Form, its_tests: &str, full: &Form) -> Vec<Error> {
    let mut faults = Vec::new();
    if let Some((line, _)) = numbered(its_tests).find(|(_, text)| !text.is_empty()) {
        let remedy = format!("move them to {}, whose tests run on both texts", full.file);
        faults.push(
            Error::new("a paper form has no tests of its own").at(&paper.file, line).remedy(remedy),
        );
    }
    for item in items(&paper.lines).iter().filter(|item| item.public) {
        if let Some(name) = item.name.filter(|name| full.names.iter().all(|(own, _)| own != name)) {
            let error =
                Error::new(format!("`{name}` is public on paper, but {} lacks it", full.file));
            faults
                .push(error.at(&paper.file, item.line).remedy("add it there, or remove its `pub`"));
        }
    }
    faults
}

/// A space that looks like any other, but that rustc refuses or the hash counts.
fn odd_space(token: &Token, file: &str) -> Option<Error> {
    let spaces = if token.kind == Kind::Space { token.text } else { "" };
    let (at, space) = spaces.char_indices().find(|(_, c)| !c.is_ascii())?;
    let error = Error::new(format!("the character U+{:04X} is no plain space", u32::from(space)));
    Some(
        error
            .at(file, token.line + token.text[..at].matches('\n').count())
            .remedy("type a space in its place"),
    )
}

/// Whether a line fits a column and the fonts.
pub fn printable_line(line: &str) -> Result<(), Error> {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~');
    if line.len() <= COLUMNS && line.bytes().all(is_plain) {
        return Ok(());
    }
    let width: usize = line.chars().map(cells).sum();
    if line.contains('\t') {
        Err(Error::new("a tab has no fixed width on paper").remedy("use spaces: run `cargo fmt`"))
    } else if width > COLUMNS {
        let error = Error::new(format!("the line is {width} columns wide, and {COLUMNS} fit"));
        Err(error.remedy("run `cargo fmt`, and break long comments and strings by hand"))
    } else {
        printable(line)
    }
}

fn token_fault(token: &Token, previous: &str) -> Option<Error> {
    let (cause, remedy) = match token.kind {
        Kind::BlockComment => ("the typing hash cannot skip a `/* */` comment", "use `//`"),
        Kind::Literal if token.text.contains("//") => {
            ("the typing hash would cut this literal at `//`", r#"write `"/\x2f"`"#)
        }
        Kind::Literal if token.text.contains('\n') => {
            ("print would change a literal that spans lines", r"write `\n`, or use `concat!`")
        }
        Kind::Punct if token.text == ":" && matches!(previous, "crate" | "super") => {
            ("this path would lead nowhere in pasted text", IMPORTS)
        }
        _ => return None,
    };
    Some(Error::new(cause).remedy(remedy))
}
