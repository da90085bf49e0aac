//! A reader meets each listing after those that it builds on.

use crate::common::Folder;

/// The names in the `\snippet` lines of a file of the LaTeX, and of those that it inputs.
fn listings(folder: &Folder, file: &str) -> Vec<String> {
    let mut names = Vec::new();
    for line in folder.read(&format!("out/{file}.tex")).lines() {
        let argument = line.split(['{', '}']).nth(1).unwrap_or_default();
        if line.starts_with("\\input{") {
            names.extend(listings(folder, argument));
        } else if line.starts_with("\\snippet{") || line.starts_with("\\snippet[") {
            names.push(argument.rsplit('/').next().unwrap().to_owned());
        }
    }
    names
}

#[test]
#[ignore = "slow"]
fn no_listing_comes_before_one_of_its_chapter_that_it_needs_or_names() {
    let folder = Folder::empty();
    folder.martini(&["tex", "out", "--config", "complete"]).success();
    let (root, mut early, mut seen) = (folder.read("out/notebook.tex"), Vec::new(), 0);
    for chapter in root.lines().filter_map(|line| line.strip_prefix("\\input{")?.strip_suffix('}'))
    {
        let names = listings(&folder, chapter);
        for (at, name) in names.iter().enumerate() {
            let listing = folder
                .read(&format!("out/generated/snippets/{name}.tex"))
                .replace("\\char95{}", "_");
            let defines = |word: &String| listing.contains(&format!("\\mtdefined{{{word}}}"));
            let is_named = |later: &&String| {
                listing.contains(&format!("\\mtneed{{{later}}}"))
                    || listing.contains(&format!("\\code{{{later}}}")) && !defines(later)
            };
            early.extend(
                names[at + 1..]
                    .iter()
                    .filter(is_named)
                    .map(|later| format!("{name} before {later}")),
            );
            seen += 1;
        }
    }
    assert_eq!(seen, folder.martini(&["list", "--names"]).success().lines().count());
    assert!(early.is_empty(), "{early:#?}");
}
