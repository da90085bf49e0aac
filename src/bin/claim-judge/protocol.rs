//! The lines that pass between judge and program, and the ways to get them wrong.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::board::Illegal;
use crate::cells::Cell;

/// In bytes. A move that claims the whole of the largest board takes 58,006.
pub const MAX_LINE: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    First,
    Second,
}

#[derive(Debug, PartialEq)]
pub enum Foul {
    Illegal(Illegal),
    /// A row and column, as written, of which one is negative or fits no integer type.
    FarOffBoard(String, String),
    Garbage(String),
    EndlessLine,
    Silence {
        limit: Duration,
        line_begun: bool,
    },
    /// Without a status if the program only closed its output.
    EarlyExit(Option<ExitStatus>),
}

pub fn parse_side(line: &str) -> Result<Side, Foul> {
    match line.trim_ascii() {
        "first" => Ok(Side::First),
        "second" => Ok(Side::Second),
        other => Err(unexpected("`first` or `second`", other)),
    }
}

pub fn parse_move(line: &str) -> Result<Vec<Cell>, Foul> {
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    let Some((count, numbers)) = words.split_first() else {
        return Err(unexpected("a move", ""));
    };
    let count: usize = count.parse().map_err(|_| unexpected("the number of cells", count))?;
    if let Some(word) = numbers.iter().find(|word| !is_integer(word)) {
        return Err(unexpected("a row or column", word));
    }
    let (due, found) = (2 * count as u128, numbers.len());
    if due != found as u128 {
        let cause = format!("a count of {count} needs {due} numbers after it, got {found}");
        return Err(Foul::Garbage(cause));
    }
    let cell = |pair: &[&str]| match (pair[0].parse(), pair[1].parse()) {
        (Ok(r), Ok(c)) => Ok((r, c)),
        _ => Err(Foul::FarOffBoard(excerpt(pair[0]), excerpt(pair[1]))),
    };
    numbers.chunks_exact(2).map(cell).collect()
}

pub fn format_move(piece: &[Cell]) -> String {
    piece.iter().fold(piece.len().to_string(), |line, (r, c)| line + &format!(" {r} {c}"))
}

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn unexpected(wanted: &str, found: &str) -> Foul {
    Foul::Garbage(match found {
        "" => format!("expected {wanted}, got an empty line"),
        _ => format!("expected {wanted}, got `{}`", excerpt(found)),
    })
}

/// Short, and with no control character that could disturb a terminal.
fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(40).flat_map(char::escape_debug).collect();
    if chars.next().is_some() { start + "..." } else { start }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Foul::Illegal(cause) => write!(f, "illegal move: {cause}"),
            Foul::FarOffBoard(r, c) => write!(f, "illegal move: cell ({r}, {c}) is off the board"),
            Foul::Garbage(cause) => write!(f, "garbage: {cause}"),
            Foul::EndlessLine => write!(f, "line too long: no end after {MAX_LINE} bytes"),
            Foul::Silence { limit, line_begun } => {
                let seconds = limit.as_secs_f64();
                let (what, hint) = match line_begun {
                    true => ("the line did not end", "is its newline missing?"),
                    false => ("no answer", "is the output flushed?"),
                };
                write!(f, "time limit exceeded: {what} within {seconds} s; {hint}")
            }
            Foul::EarlyExit(Some(status)) => {
                write!(f, "early exit: the program exited before the game ended ({status})")
            }
            Foul::EarlyExit(None) => {
                write!(f, "early exit: the program closed its output before the game ended")
            }
        }
    }
}
