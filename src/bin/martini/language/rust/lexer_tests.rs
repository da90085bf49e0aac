//! The lexer, on known cases and on cut and mutated Rust.

use super::lexer::{Kind, Token, tokens};
use martini::contest::rng::Rng;

const SAMPLES: [&str; 3] = [
    include_str!("lexer_tests.rs"),
    include_str!("lexer.rs"),
    include_str!("../../../../contest/fast_io.rs"),
];

const PIECES: [&str; 24] = [
    "\"", "'", "\\", "/*", "*/", "//", "/", "r", "b", "c", "br", "#", "r#\"", "\"#", "'\\", "b'",
    "\n", "\r", "\0", "é", "≤", "🦀", "\u{feff}", "\u{2028}",
];

fn mutated(rng: &mut Rng) -> String {
    let sample = SAMPLES[rng.below(SAMPLES.len())];
    let rest = sample.get(rng.below(sample.len())..).unwrap_or_default();
    let mut chars: Vec<char> = rest.chars().take(rng.below(200)).collect();
    for _ in 0..rng.below(12) {
        let at = rng.below(chars.len() + 1);
        let end = chars.len().min(at + rng.below(3));
        chars.splice(at..end, PIECES[rng.below(PIECES.len())].chars());
    }
    chars.into_iter().collect()
}

#[test]
fn tokens_join_back_into_any_input_and_know_their_lines() {
    let mut rng = Rng::new(1);
    for _ in 0..if cfg!(debug_assertions) { 5000 } else { 20_000 } {
        let input = mutated(&mut rng);
        let mut joined = String::new();
        for token in tokens(&input) {
            // Every token advances, so the lexer cannot hang.
            assert!(!token.text.is_empty(), "{input:?}");
            assert_eq!(token.line, joined.matches('\n').count() + 1, "{input:?}");
            joined += token.text;
            assert!(token.kind != Kind::Unterminated || joined == input, "{input:?}");
        }
        assert_eq!(joined, input);
    }
}

#[test]
fn skipping_passes_over_no_brace_literal_or_comment() {
    let mut rng = Rng::new(2);
    let is_notable = |token: &Token| match token.kind {
        Kind::Space => !token.text.is_ascii(),
        Kind::Punct => matches!(token.text, "{" | "}"),
        Kind::Number | Kind::Lifetime | Kind::Word => false,
        Kind::LineComment | Kind::BlockComment | Kind::Literal | Kind::Unterminated => true,
    };
    // Only its start may be missing.
    let end = |token: Token| {
        (
            token.kind,
            token.text.as_bytes().as_ptr_range().end,
            token.line + token.text.matches('\n').count(),
        )
    };
    for _ in 0..3000 {
        let input = mutated(&mut rng);
        let mut rest = tokens(&input);
        let skipping = std::iter::from_fn(|| rest.next_notable()).filter(is_notable).map(end);
        assert!(skipping.eq(tokens(&input).filter(is_notable).map(end)), "{input:?}");
    }
}

#[test]
fn each_kind_of_token_ends_where_rust_ends_it() {
    let cases: [(Kind, &[&str]); 6] = [
        (Kind::Literal, &[r#""a\"//""#, r#""\\""#, r#"r"\""#, r###"br##""#"##"###, r#"c"/*""#]),
        (Kind::Literal, &["'a'", "'\"'", r"'\''", r"'\\'", r"b'\''", r"'\u{10FFFF}'", "'é'"]),
        (Kind::Lifetime, &["'a", "'static", "'_"]),
        (Kind::Word, &["r", "br", "r#fn", "größe", "_1"]),
        (Kind::Number, &["1_000u64", "0xff"]),
        (Kind::BlockComment, &["/**/", "/*/ */", "/* /* \" */ */"]),
    ];
    for (kind, texts) in cases {
        for text in texts {
            let input = format!("{text};'x' \"y\" */");
            let first = tokens(&input).next().unwrap();
            assert_eq!((first.kind, first.text), (kind, *text));
        }
    }
    for text in ["\"a\\\"", "r#\"a\"", "b\"", "/* /* */", "/*/"] {
        let kinds: Vec<_> = tokens(text).map(|token| token.kind).collect();
        assert_eq!(kinds, [Kind::Unterminated], "{text}");
    }
}
