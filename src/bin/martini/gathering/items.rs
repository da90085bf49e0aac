//! The top-level items of a Rust file.

use super::lexer::{Kind, Token, tokens};

pub struct Item<'a> {
    /// The line of its first attribute, or else of its first word.
    pub line: usize,
    pub public: bool,
    pub test_only: bool,
    /// `fn`, `mod`, `use`, ..., or the name of a macro that is called.
    pub keyword: &'a str,
    /// The name that it defines.
    pub name: Option<&'a str>,
}

pub fn items(source: &str) -> Vec<Item<'_>> {
    let code: Vec<Token> = tokens(source).filter(Token::is_code).collect();
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, token) in code.iter().enumerate() {
        depth += token.nesting();
        let goes_on =
            code.get(at + 1).is_some_and(|next| next.kind == Kind::Punct && next.text != "#");
        if depth == 0 && (token.text == ";" || token.text == "}" && !goes_on) {
            found.push(describe(&code[start..=at]));
            start = at + 1;
        }
    }
    found
}

fn describe<'a>(item: &[Token<'a>]) -> Item<'a> {
    const DEFINING: [&str; 9] =
        ["fn", "struct", "enum", "trait", "type", "const", "static", "mod", "macro_rules"];
    let (mut attributes, mut words, mut depth) = (String::new(), Vec::new(), 0);
    for token in item {
        depth += token.nesting();
        if depth == 0 && token.kind == Kind::Word && token.text != "mut" {
            words.push(token.text);
        } else if words.is_empty() {
            attributes += token.text;
        }
    }
    let public = words.first() == Some(&"pub");
    let words = match &words[usize::from(public)..] {
        ["const", rest @ ..] if rest.first() == Some(&"fn") => rest,
        all => all,
    };
    let keyword = words.first().copied().unwrap_or_default();
    let name = words.get(1).copied().filter(|&name| DEFINING.contains(&keyword) && name != "_");
    let test_only = attributes.contains("#[cfg(test)]");
    Item { line: item[0].line, public, test_only, keyword, name }
}
