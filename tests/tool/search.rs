//! `list` with words, and `show` by other names.

use crate::common::{Folder, assert_mentions};

fn snippet(description: &str, also: &str, code: &str) -> String {
    let example = "//! ```\n//! # hidden();\n//! shown();\n//! ```";
    format!(
        "//! {description}\n//!\n//! Time: O(zeta)\n//!\n//! Also: {also}\n//!\n{example}\n\n{code}\n"
    )
}

fn notebook() -> Folder {
    let sets = "pub struct Sets;\nimpl Sets {\n  pub fn join() {}\n  pub fn new() {}\n}";
    let undo = "pub struct Undo;\nimpl Undo {\n  pub fn new() {}\n}\nfn hidden_helper() {}";
    let folder = Folder::checkout(&[
        (
            "a/aside",
            &snippet("Other things. A cut, if not the minimum.", "; x", "pub fn aside() {}"),
        ),
        ("a/flow", &snippet("Greatest flow.", "min cut; König's cover", "pub fn push_flow() {}")),
        ("b/min_cut", &snippet("Splits a graph's colours.", "; split", "pub fn halve() {}")),
        ("b/sets", &snippet("Joins.", "DSU; split, 2-SETS", sets)),
        ("b/undo", &snippet("Joins and parts.", "; DSU with rollback", undo)),
    ]);
    let prose = "% A comment on zebras.\n\\topic{Erd\\H os}\\indexed{Gallai} Degrees $d_1 \\ge 0$ of\n\
                 \\emph{simple} graphs.\n\n\\topic{Closure} Heaviest set, by \\code{push\\_flow}.\n";
    folder.append("content/all.tex", prose);
    folder
}

#[track_caller]
fn found(folder: &Folder, words: &[&str]) -> String {
    folder.martini(&[&["list", "--names"], words].concat()).success().trim().replace('\n', " ")
}

#[test]
fn words_in_any_order_and_case_find_the_best_first() {
    let folder = notebook();
    for words in [&["min cut"][..], &["CUT", "Min"], &["the", "minimum-cuts"], &["min_cut"]] {
        assert_eq!(found(&folder, words), "b/min_cut a/flow a/aside", "{words:?}");
    }
    assert_eq!(found(&folder, &["dsu"]), "b/sets b/undo");
    assert_eq!(found(&folder, &["rollback", "dsu"]), "b/undo");
    assert_mentions(&folder.martini(&["list", "dsu", "flow"]).failure(1), &["`dsu flow`"]);
}

#[test]
fn every_part_of_a_snippet_is_searched() {
    let folder = notebook();
    for (word, wanted) in [
        ("halve", "b/min_cut"),
        ("join new", "b/sets b/undo"),
        ("konig", "a/flow"),
        ("color", "b/min_cut"),
        ("2sets", "b/sets"),
        ("zeta greatest", "a/flow"),
        ("heaviest closure", "a/flow"),
        ("eatest fl", "a/flow"),
        ("hidden_helper", "b/undo"),
        ("b/m", "b/min_cut"),
    ] {
        assert_eq!(found(&folder, &[word]), wanted, "{word}");
    }
}

#[test]
fn passages_of_the_chapters_follow_the_snippets() {
    let folder = notebook();
    for words in ["Erdős", "gallai", "simple degrees"] {
        let table = folder.martini(&["list", words]).success();
        let row = "Erdos    content/all.tex:8  Degrees … of simple graphs";
        assert_eq!(table.lines().skip(1).collect::<Vec<_>>(), [row]);
    }
    let both = folder.martini(&["list", "closure"]).success();
    assert_mentions(&both, &["\na/flow ", "\n\nPASSAGE", "Heaviest set, by push_flow"]);
    assert_mentions(&folder.martini(&["list", "gallai", "--names"]).failure(1), &["\"Erdos\""]);
    folder.martini(&["list", "zebras"]).failure(1);
}

#[test]
fn show_takes_an_alias_or_a_function_that_one_snippet_has() {
    let folder = notebook();
    for (name, id) in [
        ("dsu", "b/sets"),
        ("2-sets", "b/sets"),
        ("push_flow", "a/flow"),
        ("Min Cut", "b/min_cut"),
        ("Undo", "b/undo"),
        ("join", "b/sets"),
        ("Undo::new", "b/undo"),
    ] {
        let run = folder.martini(&["show", name]);
        assert_mentions(&run.stderr, &[&format!("`{name}` is in {id}")]);
        assert_eq!(run.success(), folder.martini(&["show", id]).success());
    }
    for (name, parts) in [
        ("split", ["fits 2 snippets", "`b/min_cut`, `b/sets`"]),
        ("new", ["fits 2 snippets", "`b/sets`, `b/undo`"]),
        ("rollback", ["no snippet `rollback`", "did you mean `b/undo`?"]),
        ("dsv", ["no snippet `dsv`", "did you mean `dsu`?"]),
    ] {
        assert_mentions(&folder.martini(&["show", name]).failure(1), &parts);
    }
}

#[test]
fn show_doc_gives_the_description_and_the_example() {
    let doc = "// b/sets: Joins.\n// Time: O(zeta)\n// Also: DSU, split, 2-SETS\nshown();\n";
    assert_eq!(notebook().martini(&["show", "dsu", "--doc"]).success(), doc);
}

#[test]
#[ignore = "slow"]
fn the_usual_names_lead_to_our_snippets_first() {
    let folder = Folder::empty();
    for (words, best) in [
        ("max flow", "graphs/max_flow"),
        ("dinitz", "graphs/dinic"),
        ("dsu", "data_structures/union_find"),
        ("tree segment", "data_structures/segment_tree"),
        ("lazy segtree", "data_structures/lazy_segment_tree"),
        ("KMP", "strings/prefix_function"),
        ("convex hull", "geometry/convex_hull"),
    ] {
        assert_eq!(found(&folder, &[words]).split(' ').next(), Some(best), "{words}");
    }
    assert!(found(&folder, &["min cut"]).split(' ').take(3).any(|id| id == "graphs/max_flow"));
    assert!(folder.martini(&["show", "dsu"]).success().starts_with("// union_find:"));
    assert_mentions(&folder.martini(&["list", "dilworth"]).success(), &["content/graphs.tex:"]);
}

#[test]
fn each_command_reads_the_config_file() {
    let folder = notebook();
    folder.write("mine.ini", "skip = flow\n");
    folder.write("a.rs", "fn main() {}");
    let is_on = |flags: &[&str]| {
        let table = folder.martini(&[&["list", "push_flow"], flags].concat()).success();
        table.lines().nth(1).unwrap().split_whitespace().nth(3) == Some("on")
    };
    assert!(is_on(&[]) && !is_on(&["--config", "mine.ini"]));
    for command in ["list dsu", "show dsu", "bundle a.rs", "export vscode", "check flow"] {
        let words: Vec<&str> = command.split(' ').collect();
        let with = |file| folder.martini(&[&words[..], &["--config", file]].concat());
        assert_mentions(&with("none.ini").failure(1), &["none.ini: cannot read"]);
        if words[0] != "check" {
            with("mine.ini").success();
        }
    }
    let run = folder.martini(&["export", "vscode", "--config", "mine.ini", "-o", "mine.ini"]);
    assert_mentions(&run.failure(1), &["overwrite"]);
}

#[test]
fn a_fault_in_the_notebooks_own_team_file_stops_no_search_or_paste() {
    let folder = notebook();
    folder.write("content/team.ini", "paper = papyrus\n");
    assert_mentions(&folder.martini(&["list", "dsu"]).success(), &[" ? "]);
    folder.martini(&["show", "dsu"]).success();
}
