//! The top-level items of a Rust file.

use super::lexer::{Kind, Token, Tokens, tokens};

pub struct Item<'a> {
    /// The line of its first attribute, or else of its first word.
    pub line: usize,
    pub public: bool,
    pub test_only: bool,
    /// `fn`, `mod`, `use`, ..., or the name of a macro that is called.
    pub keyword: &'a str,
    /// The name that it defines.
    pub name: Option<&'a str>,
    /// Its words from the keyword on, up to a `where` or its body, but for those in brackets.
    pub head: Vec<&'a str>,
}

pub fn items(source: &str) -> Vec<Item<'_>> {
    let mut rest = tokens(source);
    let (mut found, mut head, mut depth, mut past_head) = (Vec::new(), Vec::new(), 0, false);
    while let Some(token) = rest.find(Token::is_code) {
        if !past_head {
            head.push(token);
        }
        let mut ends = depth == 0 && token.text == ";";
        if depth == 0 && token.text == "{" {
            past_head = true;
            let goes_on = |next: Token| next.kind == Kind::Punct && next.text != "#";
            ends = skip_block(&mut rest) && !rest.clone().find(Token::is_code).is_some_and(goes_on);
        } else {
            depth += token.nesting();
        }
        if ends {
            found.push(describe(&head));
            head.clear();
            past_head = false;
        }
    }
    found
}

/// Goes past the brace that closes an open one, if there is any.
fn skip_block(rest: &mut Tokens) -> bool {
    let mut depth = 1;
    while let Some(token) = rest.next_notable() {
        depth += token.nesting();
        if depth == 0 {
            return true;
        }
    }
    false
}

/// `item` ends at its first brace, if it has one.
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
    let head = words.iter().copied().take_while(|&word| word != "where").collect();
    Item { line: item[0].line, public, test_only, keyword, name, head }
}
