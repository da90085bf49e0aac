//! team.ini: the names on the cover, the paper, and which snippets to print.

use super::{
    accents::compose,
    error::{Error, unless_any},
    escape,
    nearest::suggest,
    sources::Sources,
    text::numbered,
};
use std::collections::BTreeMap;

pub const TEAM_FILE: &str = "content/team.ini";

const TEXT_KEYS: [&str; 6] = ["university", "team", "members", "contest", "date", "logo"];
const OTHER_KEYS: [&str; 6] = ["paper", "cover", "color", "max_pages", "skip", "add"];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// A value, with its place for later errors.
#[derive(Clone, Debug)]
pub struct Placed {
    pub value: String,
    pub file: String,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Debug)]
pub struct Team {
    pub university: String,
    pub team: String,
    pub members: Vec<String>,
    pub contest: String,
    pub date: String,
    pub logo: Option<Placed>,
    pub paper: Paper,
    pub cover: bool,
    pub color: bool,
    pub max_pages: usize,
    /// The line that set `max_pages`.
    pub max_pages_place: Option<Placed>,
    pub skip: Vec<Placed>,
    pub add: Vec<Placed>,
}

impl Team {
    /// The defaults, overridden by the notebook's own team.ini if it has one.
    pub fn of(sources: &Sources) -> Result<Self, Vec<Error>> {
        let team = Team {
            university: String::new(),
            team: String::new(),
            members: Vec::new(),
            contest: String::new(),
            date: String::new(),
            logo: None,
            paper: Paper::A4,
            cover: true,
            color: true,
            max_pages: 25,
            max_pages_place: None,
            skip: Vec::new(),
            add: Vec::new(),
        };
        if sources.contains(TEAM_FILE) {
            team.with(TEAM_FILE, &sources.text(TEAM_FILE)?)
        } else {
            Ok(team)
        }
    }

    /// Overrides the keys that `text` names.
    pub fn with(mut self, file: &str, text: &str) -> Result<Self, Vec<Error>> {
        let mut errors = Vec::new();
        let mut seen: BTreeMap<String, Placed> = BTreeMap::new();
        for (line, content) in numbered(text) {
            let content = content.trim();
            let is_section =
                content.starts_with('[') && without_comment(content, false).ends_with(']');
            if content.is_empty() || content.starts_with(['#', ';']) || is_section {
                continue;
            }
            let outcome = key_and_value(content).and_then(|(key, value)| {
                // A file's name must keep its exact characters.
                let value = if key == "logo" { value.to_owned() } else { compose(value) };
                let placed = Placed { value, file: file.to_owned(), line };
                let earlier = seen.insert(key.clone(), placed.clone());
                self.set(&key, placed, earlier.filter(|earlier| !earlier.value.is_empty()))
            });
            errors.extend(outcome.err().map(|error| error.at(file, line)));
        }
        unless_any(errors, self)
    }

    fn set(&mut self, key: &str, placed: Placed, earlier: Option<Placed>) -> Result<(), Error> {
        let value = placed.value.as_str();
        if let "skip" | "add" = key {
            let list = if key == "skip" { &mut self.skip } else { &mut self.add };
            // Several lines of one file add up.
            list.retain(|entry| entry.file == placed.file);
            let names = split_list(value).into_iter().map(|name| name.to_lowercase());
            list.extend(names.map(|value| Placed { value, ..placed.clone() }));
            return Ok(());
        }
        if let Some(earlier) = earlier.filter(|earlier| earlier.value != value) {
            let error = Error::new(format!("`{key}` is already set on line {}", earlier.line));
            return Err(error.remedy("remove one of the two lines"));
        }
        if key != "logo" {
            escape::printable(value)?;
        }
        let refuse = |allowed: &str| {
            Error::new(format!("`{key}` cannot be `{value}`")).remedy(format!("write {allowed}"))
        };
        let switch = || match value.to_lowercase().as_str() {
            "yes" | "true" | "on" | "1" => Ok(true),
            "no" | "false" | "off" | "0" => Ok(false),
            _ => Err(refuse("yes or no")),
        };
        match key {
            "university" => self.university = value.to_owned(),
            "team" => self.team = value.to_owned(),
            "members" => self.members = split_list(value),
            "contest" => self.contest = value.to_owned(),
            "date" => self.date = value.to_owned(),
            "logo" => self.logo = Some(placed.clone()).filter(|_| !value.is_empty()),
            _ if value.is_empty() => {}
            "cover" => self.cover = switch()?,
            "color" => self.color = switch()?,
            "paper" if value.eq_ignore_ascii_case("a4") => self.paper = Paper::A4,
            "paper" if value.eq_ignore_ascii_case("letter") => self.paper = Paper::Letter,
            "paper" => return Err(refuse("a4 or letter")),
            _ => {
                let pages = value.parse().ok().filter(|&pages| pages > 0);
                self.max_pages = pages.ok_or_else(|| refuse("a whole number above 0"))?;
                self.max_pages_place = Some(placed);
            }
        }
        Ok(())
    }
}

fn key_and_value(line: &str) -> Result<(String, &str), Error> {
    let (written, value) = line.split_once(['=', ':']).ok_or_else(|| {
        Error::new("this line has no `=`").remedy("write `key = value`, or start a comment with #")
    })?;
    let key = unquote(written.trim()).to_lowercase().replace([' ', '-'], "_");
    let is_text = TEXT_KEYS.contains(&key.as_str());
    if !is_text && !OTHER_KEYS.contains(&key.as_str()) {
        let remedy = suggest(&key, TEXT_KEYS.iter().chain(&OTHER_KEYS));
        return Err(Error::new(format!("unknown key `{}`", written.trim())).remedy(remedy));
    }
    let bare = without_comment(value, is_text).trim();
    if key == "members" && value.trim_start()[bare.len()..].trim_start().starts_with(';') {
        let error = Error::new("`;` could part two names or start a comment");
        return Err(error.remedy("put commas between the members, and # before a comment"));
    }
    Ok((key, unquote(bare)))
}

/// A comment starts with `#` or `;` after a space or a closing quote. In unquoted text it needs a
/// space after it too, so that `Team #1` is a name.
fn without_comment(value: &str, is_text: bool) -> &str {
    let quoted = quoted_prefix(value.trim_start())
        .map(|part| value.len() - value.trim_start().len() + part.len());
    let starts_comment = |&(at, _): &(usize, &str)| {
        let ends_quote = quoted.is_some_and(|end| end <= at && value[end..at].trim().is_empty());
        let space_before = value[..at].ends_with(char::is_whitespace);
        let space_after = value[at + 1..].starts_with(char::is_whitespace);
        ends_quote || at >= quoted.unwrap_or(0) && space_before && (space_after || !is_text)
    };
    value
        .match_indices(['#', ';'])
        .find(starts_comment)
        .map_or(value, |(at, _)| value[..at].trim_end())
}

/// The quoted string that `text` starts with, quotes included.
fn quoted_prefix(text: &str) -> Option<&str> {
    QUOTES.iter().find_map(|&(open, close)| {
        let inside = text.strip_prefix(open)?;
        // A quote within a word, as in O'Neil, closes nothing.
        let closes = |&(at, quote): &(usize, &str)| {
            !inside[at + quote.len()..].starts_with(char::is_alphanumeric)
        };
        let (at, quote) = inside.match_indices(close).find(closes)?;
        Some(&text[..open.len_utf8() + at + quote.len()])
    })
}

fn unquote(text: &str) -> &str {
    let mut inside = text.chars();
    if quoted_prefix(text) == Some(text) {
        inside.next();
        inside.next_back();
    }
    inside.as_str()
}

/// Splits at the commas outside quotes.
fn split_list(mut rest: &str) -> Vec<String> {
    let mut entries = Vec::new();
    while !rest.is_empty() {
        rest = rest.trim_start();
        let from = quoted_prefix(rest).map_or(0, str::len);
        let end = rest[from..].find(',').map_or(rest.len(), |at| from + at);
        entries.push(unquote(rest[..end].trim_end()).to_owned());
        rest = rest.get(end + 1..).unwrap_or_default();
    }
    entries.retain(|entry| !entry.is_empty());
    entries
}
