//! The Contest chapter's procedure for finding a typo, run on the listings as a reader would.

use crate::{
    common::{Folder, Run},
    contest_chapter::block,
};
use martini::contest::rng::Rng;

struct Listing {
    name: String,
    /// Each printed line, and the mark in its margin.
    lines: Vec<(String, Option<String>)>,
    hash: String,
}

fn listings(folder: &Folder, names: &[&str]) -> Vec<Listing> {
    folder.write("all.ini", format!("only = {}", names.join(",")));
    folder.martini(&["tex", "out", "--config", "all.ini"]).success();
    let listing = |&id: &&str| {
        let tex =
            folder.read(&format!("out/generated/snippets/{}.tex", id.split_once('/').unwrap().1));
        let last_argument =
            |line: &str| line.rsplit_once('{').unwrap().1.trim_end_matches('}').to_owned();
        let margins = tex.lines().filter(|line| line.contains("\\mtline")).map(last_argument);
        let marks = margins.map(|margin| margin.strip_prefix("//").map(String::from));
        let code = folder.martini(&["show", "--printed", "--no-deps", id]).success();
        let hash = last_argument(tex.lines().find(|line| line.starts_with("\\mttitle")).unwrap());
        Listing {
            name: id.to_owned(),
            lines: code.lines().map(String::from).zip(marks).collect(),
            hash,
        }
    };
    names.iter().map(listing).collect()
}

fn code(line: &str) -> &str {
    line.split("//").next().unwrap()
}

/// As printed, or without comments and with line breaks of the typist's own.
fn typed(lines: &[String], rng: &mut Rng) -> String {
    if rng.below(2) == 0 {
        return lines.join("\n");
    }
    let words = lines.iter().flat_map(|line| code(line).split_whitespace());
    words.flat_map(|word| [word, if rng.below(6) == 0 { "\n" } else { " " }]).collect()
}

/// The lines in which the procedure places a typo, if it finds one.
fn suspects(folder: &Folder, listing: &Listing, copy: &str) -> Option<Vec<usize>> {
    let shell = |mark| Run::of(folder.command("sh").args(["-c", block(mark)]), copy).success();
    let table = shell("read -r");
    let (mut ink, mut since_mark) = (String::new(), Vec::new());
    for (at, (line, mark)) in listing.lines.iter().enumerate() {
        ink.extend(code(line).split_whitespace());
        since_mark.extend(Some(at).filter(|_| !code(line).trim().is_empty()));
        if let Some(mark) = mark {
            let mut rows = table.lines().map(|row| row.split_once(' ').unwrap());
            if !rows.any(|(shown, statement)| shown == mark && ink.ends_with(statement)) {
                return Some(since_mark);
            }
            since_mark.clear();
        }
    }
    (shell("cut -c-6").trim() != listing.hash).then_some(since_mark)
}

/// Drops, doubles or replaces one character, and gives its line.
fn plant_typo(lines: &mut [String], rng: &mut Rng) -> usize {
    let is_ink = |c: char| c.is_ascii_graphic();
    let places: Vec<_> = (0..lines.len())
        .flat_map(|at| code(&lines[at]).match_indices(is_ink).map(move |(i, _)| (at, i)))
        .collect();
    let (at, i) = places[rng.below(places.len())];
    let old = &lines[at][i..=i];
    let new = [String::new(), old.repeat(2), if old == "1" { "l" } else { "1" }.to_owned()];
    lines[at].replace_range(i..=i, &new[rng.below(3)]);
    at
}

fn assert_the_procedure_works(names: &[&str]) {
    let (folder, mut rng) = (Folder::empty(), Rng::new(1));
    let mut missed = Vec::new();
    for listing in listings(&folder, names) {
        let mut lines: Vec<_> = listing.lines.iter().map(|line| line.0.clone()).collect();
        assert_eq!(suspects(&folder, &listing, &typed(&lines, &mut rng)), None, "{}", listing.name);
        let typo = plant_typo(&mut lines, &mut rng);
        let found = suspects(&folder, &listing, &typed(&lines, &mut rng)).unwrap();
        assert!(found.len() <= 5 && found[0] <= typo, "{}: {found:?}", listing.name);
        missed.extend((!found.contains(&typo)).then_some(listing.name));
    }
    // Three digits agree by chance once in 4,096 times.
    assert!(missed.len() <= names.len() / 200, "{missed:?}");
}

#[test]
fn a_perfect_copy_passes_and_its_typo_is_placed_within_five_lines() {
    assert_the_procedure_works(&["strings/manacher"]);
}

#[test]
#[ignore = "slow"]
fn every_perfect_copy_passes_and_its_typo_is_placed_within_five_lines() {
    let names = Folder::empty().martini(&["list", "--names"]).success();
    assert_the_procedure_works(&Vec::from_iter(names.lines()));
}
