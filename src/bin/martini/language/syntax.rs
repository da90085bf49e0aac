//! Highlighting by a small table: enough to tell code from comments and strings.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    Keyword,
    /// The name in a definition.
    Defined,
    Literal,
    Comment,
}

pub type Span<'a> = (Style, &'a str);

pub struct Syntax {
    /// With spaces between.
    pub keywords: &'static str,
    /// Those that the name in a definition follows.
    pub defining: &'static str,
    /// The comment or string that starts the second text, which the first precedes, and its length.
    pub special: fn(&str, &str) -> Option<(Style, usize)>,
}

impl Syntax {
    pub fn spans<'a>(&self, text: &'a str) -> Vec<Span<'a>> {
        let (mut spans, mut at, mut previous) = (Vec::new(), 0, "");
        while let Some(first) = text[at..].chars().next() {
            let (before, rest) = text.split_at(at);
            let (style, len) = (self.special)(before, rest).unwrap_or_else(|| {
                let len = rest.find(|c| !is_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
                (self.style_of_word(&rest[..len], previous), len)
            });
            spans.push((style, &rest[..len]));
            previous = if first.is_whitespace() { previous } else { &rest[..len] };
            at += len;
        }
        spans
    }

    pub fn style_of_word(&self, word: &str, previous: &str) -> Style {
        let is_in = |list: &str, word: &str| {
            list.contains(word) && list.split_whitespace().any(|known| known == word)
        };
        match word {
            _ if !word.starts_with(is_word) => Style::Plain,
            _ if is_in(self.keywords, word) => Style::Keyword,
            _ if is_in(self.defining, previous) => Style::Defined,
            _ => Style::Plain,
        }
    }
}

pub fn is_word(c: char) -> bool {
    c == '_' || c.is_alphanumeric()
}

pub fn line_len(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// Up to and with the first `end` that starts at `from` or later, or else the whole text.
pub fn len_through(text: &str, from: usize, end: &str) -> usize {
    text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
}

/// Of the string that the first character opens, if it closes on its line.
pub fn quoted_len(text: &str) -> Option<usize> {
    let quote = text.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let mut bytes = text.bytes().enumerate().skip(1).take_while(|&(_, byte)| byte != b'\n');
    loop {
        match bytes.next()? {
            (_, b'\\') => drop(bytes.next()),
            (at, byte) if byte == quote => return Some(at + 1),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Style;
    use crate::language::{Language, NAMES};
    use martini::contest::rng::Rng;

    #[test]
    fn spans_join_back_into_any_text_and_any_text_has_a_hash() {
        let pieces = [
            "\"", "'", "\"\"\"", "\\", "/*", "*/", "//", "#", "R\"(", ")\"", "\n", " ", "\t", "é",
            "def", "1", "$",
        ];
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let text: String =
                (0..rng.below(12)).map(|_| pieces[rng.below(pieces.len())]).collect();
            for (language, ..) in NAMES {
                assert_eq!(
                    language.spans(&text).iter().map(|span| span.1).collect::<String>(),
                    text
                );
                assert_eq!(language.hash().of(text.as_bytes()).len(), 6);
            }
        }
    }

    #[test]
    fn each_language_knows_its_comments() {
        for (language, text, comments) in [
            (Language::C, "a = 1'000 / \"//\"; /* b\n*/ '\"' // c", "/* b\n*/// c"),
            (Language::Kotlin, "\"\"\" // a\n\"\"\" // b", "// b"),
            (Language::Python, "a // b, '#', '''\n#''' # c", "# c"),
            (Language::Shell, "echo $# ${#a} '#' # b", "# b"),
            (Language::Vim, "let a = \"b\"\n \" c \"d\"", "\" c \"d\""),
        ] {
            let found = language.spans(text).into_iter().filter(|span| span.0 == Style::Comment);
            assert_eq!(found.map(|span| span.1).collect::<String>(), comments);
        }
    }
}
