//! Splits Rust into tokens that join back into the input. It accepts any text.

use crate::shared::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Space,
    LineComment,
    BlockComment,
    /// A string or character, of any flavour.
    Literal,
    Number,
    Lifetime,
    /// A name or keyword, raw ones with their `r#`.
    Word,
    /// One character.
    Punct,
    /// A string or block comment that the input ends in.
    Unterminated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The line on which it starts, counted from 1.
    pub line: usize,
}

impl Token<'_> {
    /// Neither white space nor a comment.
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Space | Kind::LineComment | Kind::BlockComment)
    }

    /// How it changes the depth of brackets.
    pub fn nesting(&self) -> isize {
        match self.text.as_bytes() {
            [b'(' | b'[' | b'{'] => 1,
            [b')' | b']' | b'}'] => -1,
            _ => 0,
        }
    }

    /// The error that this token is, if any.
    pub fn error(&self, file: &str) -> Option<Error> {
        (self.kind == Kind::Unterminated).then(|| {
            let what = if self.text.starts_with('/') { "comment" } else { "string" };
            let error = Error::new(format!("unterminated {what}")).at(file, self.line);
            error.remedy(format!("close the {what} that starts on this line"))
        })
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

pub fn tokens(text: &str) -> Tokens<'_> {
    Tokens { rest: text, line: 1 }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (kind, len) = first_token(self.rest, self.rest.chars().next()?);
        let (text, after) = self.rest.split_at(len);
        let token = Token { kind, text, line: self.line };
        if !matches!(kind, Kind::Word | Kind::Punct) {
            self.line += text.bytes().filter(|&byte| byte == b'\n').count();
        }
        self.rest = after;
        Some(token)
    }
}

impl<'a> Tokens<'a> {
    /// The next token that may be a brace, a literal, a comment, or beyond ASCII. Every command
    /// reads every snippet, and this passes over most of one quickly. A token may lack its start.
    pub fn next_notable(&mut self) -> Option<Token<'a>> {
        let (bytes, mut at) = (self.rest.as_bytes(), 0);
        while at < bytes.len() {
            match bytes[at] {
                b'{' | b'}' | b'"' | b'\'' | b'/' | 0x80.. => break,
                b'r' if at + 1 < bytes.len() && matches!(bytes[at + 1], b'"' | b'#') => {
                    at = self.rest[..at].trim_end_matches(is_word).len();
                    break;
                }
                b'\n' => self.line += 1,
                _ => {}
            }
            at += 1;
        }
        self.rest = &self.rest[at..];
        self.next()
    }
}

fn first_token(text: &str, first: char) -> (Kind, usize) {
    let closed =
        |kind, len: Option<usize>| len.map_or((Kind::Unterminated, text.len()), |n| (kind, n));
    match first {
        '/' if text.starts_with("//") => (Kind::LineComment, run(text, |c| c != '\n')),
        '/' if text.starts_with("/*") => closed(Kind::BlockComment, block_comment(text)),
        '"' => closed(Kind::Literal, string(text, 1)),
        '\'' => quote(text),
        '0'..='9' => (Kind::Number, run(text, is_word)),
        _ if first.is_whitespace() => (Kind::Space, run(text, char::is_whitespace)),
        _ if is_word(first) => {
            let (word, after) = text.split_at(run(text, is_word));
            let raw = matches!(word, "r" | "br" | "cr");
            let hashes = if raw { run(after, |c| c == '#') } else { 0 };
            match after[hashes..].chars().next() {
                Some('"') if raw => closed(Kind::Literal, raw_string(text, word.len(), hashes)),
                Some('"') if matches!(word, "b" | "c") => closed(Kind::Literal, string(text, 2)),
                Some('\'') if word == "b" && quote(after).0 == Kind::Literal => {
                    (Kind::Literal, 1 + quote(after).1)
                }
                Some(c) if word == "r" && hashes == 1 && is_word(c) => {
                    (Kind::Word, 2 + run(&text[2..], is_word))
                }
                _ => (Kind::Word, word.len()),
            }
        }
        _ => (Kind::Punct, first.len_utf8()),
    }
}

fn is_word(c: char) -> bool {
    c == '_' || c.is_alphanumeric()
}

/// The length of the prefix whose characters all pass `test`.
fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    // Most text is ASCII, which needs no decoding.
    let ascii = text.bytes().take_while(|&byte| byte.is_ascii() && test(byte.into())).count();
    match text.as_bytes().get(ascii) {
        Some(0x80..) => text[ascii..].find(|c| !test(c)).map_or(text.len(), |more| ascii + more),
        _ => ascii,
    }
}

/// A character literal or a lifetime.
fn quote(text: &str) -> (Kind, usize) {
    const LONGEST_LITERAL: usize = r"'\u{10_FF_FF}'".len();
    let mut chars = text.char_indices().skip(1);
    match (chars.next(), chars.next()) {
        (Some((_, '\\')), _) => match chars.take(LONGEST_LITERAL).find(|&(_, c)| c == '\'') {
            Some((at, _)) => (Kind::Literal, at + 1),
            None => (Kind::Punct, 1),
        },
        (Some(_), Some((at, '\''))) => (Kind::Literal, at + 1),
        (Some((_, c)), _) if is_word(c) => (Kind::Lifetime, 1 + run(&text[1..], is_word)),
        _ => (Kind::Punct, 1),
    }
}

fn string(text: &str, mut at: usize) -> Option<usize> {
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

fn raw_string(text: &str, prefix: usize, hashes: usize) -> Option<usize> {
    let start = prefix + hashes + 1;
    let end = format!("\"{}", "#".repeat(hashes));
    text[start..].find(&end).map(|at| start + at + end.len())
}

fn block_comment(text: &str) -> Option<usize> {
    let (mut at, mut depth) = (2, 1_usize);
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}
