//! `martini export vscode`.

use crate::common::{Folder, assert_mentions, snippet};

/// The value of the JSON string that the line holds last.
fn string(line: &str) -> String {
    let start = line.find("\": \"").filter(|_| !line.starts_with("      ")).map_or(0, |at| at + 2);
    let quoted = line[start..].trim().trim_end_matches(',');
    let mut chars = quoted.strip_prefix('"').unwrap().strip_suffix('"').unwrap().chars();
    let mut value = String::new();
    while let Some(c) = chars.next() {
        assert!(c >= ' ' && c != '"', "{line}");
        value.push(match (c == '\\').then(|| chars.next().unwrap()) {
            None => c,
            Some(escaped @ ('"' | '\\')) => escaped,
            Some('u') => {
                let digits: String = chars.by_ref().take(4).collect();
                char::from_u32(u32::from_str_radix(&digits, 16).unwrap()).unwrap()
            }
            Some(_) => panic!("{line}"),
        });
    }
    value
}

/// What the editor inserts. It takes a bare `$` for a placeholder, and drops a `\` before `$}\`.
fn expanded(body: &str) -> String {
    let (mut text, mut chars) = (String::new(), body.chars().peekable());
    while let Some(c) = chars.next() {
        assert_ne!(c, '$', "{body}");
        text.push(chars.next_if(|next| c == '\\' && "$}\\".contains(*next)).unwrap_or(c));
    }
    text
}

/// Each prefix, with what it expands to.
fn entries(file: &str) -> Vec<(String, String)> {
    let entry = |text: &str| {
        let prefix = text.lines().find(|line| line.starts_with("    \"prefix\": ")).unwrap();
        let body = text.lines().filter(|line| line.starts_with("      ")).map(string);
        (string(prefix), expanded(&body.collect::<Vec<_>>().join("\n")))
    };
    let inside = file.strip_prefix("{\n").unwrap().strip_suffix("\n  }\n}\n").unwrap();
    inside.split("\n  },\n").map(entry).collect()
}

#[test]
#[ignore = "slow"]
fn each_of_our_snippets_is_there_and_those_with_a_dollar_expand_to_their_text() {
    let folder = Folder::empty();
    let entries = entries(&folder.martini(&["export", "vscode"]).success());
    let ids = folder.martini(&["list", "--names"]).success();
    let names = ids.lines().map(|id| id.split_once('/').unwrap().1);
    assert!(entries.iter().map(|(prefix, _)| prefix).eq(names));
    let with_dollar: Vec<_> = entries.iter().filter(|(_, text)| text.contains('$')).collect();
    assert!(with_dollar.len() >= 12);
    for (prefix, text) in with_dollar {
        assert_eq!(*text, folder.martini(&["show", prefix]).success(), "{prefix}");
    }
}

#[test]
fn quotes_backslashes_and_placeholders_survive_and_dependencies_come_along() {
    let code = "pub const ODD: &str = \"${1:x} $0 \\\\$ \\\\} \\\"\\n\té\u{1}\";";
    let folder = Folder::checkout(&[
        ("a/odd", &snippet(code)),
        ("a/user", &snippet("use crate::a::odd::*;\npub fn user() {}")),
    ]);
    assert_eq!(folder.martini(&["export", "vscode", "-o", "a.code-snippets"]).success(), "");
    let shown = |name: &str| (name.to_owned(), folder.martini(&["show", name]).success());
    assert_eq!(entries(&folder.read("a.code-snippets")), [shown("odd"), shown("user")]);
    assert_mentions(&shown("user").1, &[code]);
}

#[test]
fn another_format_is_wrong_usage() {
    let folder = Folder::empty();
    assert_mentions(&folder.martini(&["export", "vim"]).failure(2), &["takes `vscode`, not `vim`"]);
    assert_mentions(&folder.martini(&["export"]).failure(2), &["takes `vscode`"]);
}
