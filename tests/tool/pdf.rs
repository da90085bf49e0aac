//! The typeset notebook, read back with poppler. These need TeX, so they run only with
//! `cargo test --profile slow -- --ignored`.

use crate::common::{Folder, MARTINI, Run, assert_mentions, editions, pipeline_hash};

/// A copy of this notebook with the given team.ini.
fn checkout(ini: &str) -> Folder {
    let folder = Folder::empty();
    let mut copy = folder.command("cp");
    copy.current_dir(env!("CARGO_MANIFEST_DIR"));
    Run::of(copy.args(["-R", "notebook.tex", "content", "src"]).arg(folder.path()), "").success();
    folder.write("content/team.ini", format!("header = Some University\n{ini}"));
    folder.write("tmp/.keep", "");
    folder
}

/// The same with a single chapter of this text, and all snippets off.
fn with_chapter(ini: &str, text: &str) -> Folder {
    let folder = checkout(ini);
    let names = folder.martini(&["list", "--names"]).success();
    let off: String = names.lines().map(|name| format!("\\snippet[off]{{{name}}}\n")).collect();
    folder.write("content/mine.tex", format!("\\chapter{{Mine}}\\always\n{text}\n{off}"));
    let preamble = folder.read("notebook.tex").split("\\input").next().unwrap().to_owned();
    folder.write("notebook.tex", preamble + "\\input{content/mine}\n\\end{document}\n");
    folder
}

fn pdf(folder: &Folder) -> Run {
    Run::of(folder.command(MARTINI).arg("pdf").env("TMPDIR", folder.join("tmp")), "")
}

fn pdftotext(folder: &Folder, options: &str) -> String {
    let mut command = folder.command("pdftotext");
    Run::of(command.args(options.split(' ')).args(["notebook.pdf", "-"]), "").success()
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The lines of text in reading order, each with its page and its column.
struct Print(Vec<(usize, usize, String)>);

impl Print {
    /// Typesets without a warning, such as that of an overfull line.
    fn of(folder: &Folder, page_width: f64) -> Print {
        let run = pdf(folder);
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
        run.success();
        let (mut lines, step) = (Vec::new(), (page_width - 35.0) / 3.0);
        for column in 0..3 {
            let left = (17.5 + step * column as f64).round();
            let crop = format!("-layout -x {left} -y 29 -W {} -H 600", step.round());
            for (page, text) in (1..).zip(pdftotext(folder, &crop).split('\x0c')) {
                let filled = text.lines().map(str::trim).filter(|line| !line.is_empty());
                let filled = filled.filter(|line| !line.contains(" continues "));
                lines.extend(filled.map(|line| (page, column, line.to_owned())));
            }
        }
        lines.sort_by_key(|&(page, column, _)| (page, column));
        Print(lines)
    }

    fn text(&self) -> String {
        on_one_line(&self.0.iter().map(|line| format!("{} ", line.2)).collect::<String>())
    }

    fn page_of(&self, part: &str) -> usize {
        self.0.iter().rfind(|line| line.2.contains(part)).unwrap_or_else(|| panic!("no {part}")).0
    }

    /// Each listing's name, page, hash and code, as a reader finds them.
    fn listings(&self) -> Vec<(&str, usize, &str, Vec<&str>)> {
        let mut found = Vec::new();
        for (at, (page, _, title)) in self.0.iter().enumerate() {
            let words: Vec<_> = title.split_whitespace().collect();
            let [name, .., count, "lines" | "line", hash] = words[..] else { continue };
            let (Ok(count), 6) = (count.parse(), hash.len()) else { continue };
            let after: Vec<_> = self.0[at + 1..].iter().take(count + 40).map(|l| &*l.2).collect();
            let hashed = |code: &&[&str]| {
                let is_start = [
                    "trait ", "enum ", "static ", "mod ", "std::", "fn ", "#[", "//", "const ",
                    "struct ", "type ", "impl", "macro",
                ];
                is_start.iter().any(|start| code[0].starts_with(start))
                    && pipeline_hash(code.join("\n")) == hash
            };
            let code = after.windows(count).find(hashed);
            let code = code.unwrap_or_else(|| panic!("no text has the hash of {name}: {after:#?}"));
            found.push((name, *page, hash, code.to_vec()));
        }
        found
    }
}

/// The room below the last word of each column but the last, in columns.
fn blank_columns(folder: &Folder, page_width: f64) -> f64 {
    let number = |text: &str, name: &str| -> f64 {
        text.split(&format!("{name}=\""))
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    let mut blanks = Vec::new();
    for page in pdftotext(folder, "-bbox -f 2").split("<page ").skip(1) {
        let (height, mut lowest) = (number(page, "height"), [0.0_f64; 3]);
        for word in page.split("<word ").skip(1).filter(|word| number(word, "yMax") > 33.0) {
            let column = ((number(word, "xMin") - 17.0) / ((page_width - 35.0) / 3.0)) as usize;
            lowest[column] = lowest[column].max(number(word, "yMax"));
        }
        blanks.extend(
            lowest
                .iter()
                .filter(|&&y| y > 0.0)
                .map(|y| (height - 18.0 - y).max(0.0) / (height - 50.0)),
        );
    }
    blanks.iter().rev().skip(1).sum()
}

const A4: f64 = 841.9;
const LETTER: f64 = 792.0;

#[test]
#[ignore = "needs TeX"]
fn the_default_edition_fits_25_pages_and_leads_the_reader() {
    let mut orders = Vec::new();
    for (paper, width) in [("a4", A4), ("letter", LETTER)] {
        let folder = checkout(&format!("paper = {paper}"));
        let print = Print::of(&folder, width);
        assert!(print.0.last().unwrap().0 < 25, "the graph paper needs the last page");
        let blank = blank_columns(&folder, width);
        assert!(blank <= 2.0, "{blank} columns are blank on {paper}");
        let listings = print.listings();
        orders.push(listings.iter().map(|listing| listing.0.to_owned()).collect::<Vec<_>>());
        assert_eq!(folder.names(), ["content", "notebook.pdf", "notebook.tex", "src", "tmp"]);
        assert_eq!(std::fs::read_dir(folder.join("tmp")).unwrap().count(), 1);

        let text = print.text();
        let reference = format!("Perfect Numbers, page {}", print.page_of("A number is perfect"));
        assert_mentions(&text, &[&reference, "proved only for even", "fresh strawberries"]);
        assert_mentions(
            &text,
            &["5 parts dry gin 1 part Noilly Prat (dry vermouth)", "green olive"],
        );
        assert_mentions(
            &text,
            &["4 parts gin 1 part sweet Martini (sweet vermouth) 1 part Noilly"],
        );

        let heads = pdftotext(&folder, "-layout -x 0 -y 0 -W 900 -H 29");
        let heads: Vec<_> = heads.split('\x0c').map(on_one_line).collect();
        let index = on_one_line(&text.replace('.', " "));
        let page_of = |name| listings.iter().find(|listing| listing.0 == name).unwrap().1;
        for (alias, name) in [
            ("KMP", "prefix_function"),
            ("Hungarian", "assignment"),
            ("DSU", "union_find"),
            ("CHT", "li_chao"),
        ] {
            assert_mentions(&index, &[&format!(" {alias} {} ", page_of(name))]);
        }
        for theorem in ["Burnside", "Pick"] {
            assert_mentions(&index, &[&format!(" {theorem} {} ", print.page_of(theorem))]);
        }
        assert_mentions(
            &text.replace("p. ", "p."),
            &[&format!("Needs: point (p.{})", page_of("point")), "Conventions."],
        );
        assert_mentions(&pdftotext(&folder, "-raw"), &["continues in the next column"]);
        for &(name, page, ..) in &listings {
            // An entry may have several pages.
            let mut entries = index
                .split(&format!(" {name} "))
                .skip(1)
                .map(String::from)
                .collect::<Vec<_>>()
                .into_iter();
            let has_page = |rest: String| {
                rest.split(char::is_alphabetic)
                    .next()
                    .unwrap()
                    .split([' ', ','])
                    .any(|n| n == page.to_string())
            };
            assert!(entries.any(has_page), "the index lacks {name} {page}");
            let head = &heads[page - 1];
            assert_mentions(head, &["Some University", &format!(" {name} ")]);
            assert!(head.ends_with(&format!(" {page}")), "{head}");
        }
        for pair in print.0.windows(2).filter(|pair| pair[0].1 != pair[1].1 && pair[0].0 > 1) {
            let words: Vec<_> = pair[0].2.split_whitespace().collect();
            let is_number = words[0].parse::<f64>().is_ok();
            let is_word = |word: &&str| word.len() > 1 && word.starts_with(char::is_uppercase);
            let is_heading = is_number && words.get(1).is_some_and(is_word);
            let is_title = matches!(words[..], [.., "lines", hash] if hash.len() == 6);
            assert!(!is_heading && !is_title, "stranded: {:?}", pair[0]);
        }
    }
    assert_eq!(orders[0], orders[1]);
    assert!(
        ["fft", "kd_tree", "exact_cover"].iter().all(|name| orders[0].contains(&name.to_string()))
    );
}

#[test]
#[ignore = "needs TeX"]
fn every_listing_copied_from_the_pdf_has_its_hashes_and_compiles() {
    let folder = checkout("");
    let names = folder.martini(&["list", "--names"]).success();
    folder.write("content/team.ini", "university = U\nmax_pages = 999\nadd = all");
    let print = Print::of(&folder, A4);
    let listings = print.listings();
    assert_eq!(listings.len(), names.lines().count());
    let mut copied = String::from("#![allow(dead_code)]\n");
    for (name, _, hash, code) in listings {
        let pasted = folder.martini(&["show", name, "--no-deps", "--printed"]).success();
        assert_eq!(pipeline_hash(pasted), hash, "{name}");
        let mut unmarked = 0;
        for (at, line) in code.iter().enumerate().filter(|(_, line)| !line.starts_with("//")) {
            unmarked += 1;
            assert!(unmarked <= 5, "{name}: no mark up to {line}");
            let mark = line
                .rsplit_once("//")
                .map(|parts| parts.1)
                .filter(|mark| mark.len() == 3 && !mark.starts_with(' '));
            if let Some(mark) = mark {
                assert_eq!(mark, &pipeline_hash(code[..=at].join("\n"))[..3], "{name}: {line}");
                unmarked = 0;
            }
        }
        copied += &(code.join("\n") + "\n");
    }
    folder.write("copied.rs", copied);
    for edition in editions() {
        folder.compile("copied.rs", edition, &["--crate-type=lib", "--emit=metadata"]).success();
    }
}

#[test]
#[ignore = "needs TeX"]
fn the_optional_listings_make_room_for_a_teams_additions() {
    let run = pdf(&checkout(
        "add = fft, dominator_tree, big_int, big_mul, small_matrix, lis_plain, octal_plain",
    ));
    assert_mentions(&run.stderr, &["packing the columns tighter", "these are left out"]);
    assert!(
        [" fft", "exact_cover"].iter().all(|name| !run.stderr.contains(name)),
        "{}",
        run.stderr
    );
    run.success();
}

#[test]
#[ignore = "needs TeX"]
fn too_long_a_notebook_is_measured_in_columns() {
    let folder = with_chapter(
        "max_pages = 2\nskip = contents, index\nadd = sieve",
        &"Text.\\newpage\n".repeat(7),
    );
    assert_mentions(
        &pdf(&folder).failure(1),
        &["has 4 pages", "it is 5 columns too long", "nothing needs: sieve ("],
    );
}

#[test]
#[ignore = "needs TeX"]
fn each_ready_made_edition_prints_without_a_warning() {
    let folder = checkout("");
    let editions = std::fs::read_dir(folder.join("content/editions")).unwrap();
    let names: Vec<_> =
        editions.map(|entry| entry.unwrap().path().file_stem().unwrap().to_owned()).collect();
    assert_eq!(names.len(), 3);
    for name in names {
        let run = folder.martini(&["pdf", "--config", name.to_str().unwrap()]);
        assert!(run.code == Some(0) && !run.stderr.contains("warning"), "{name:?}: {run:?}");
    }
}

#[test]
#[ignore = "needs TeX"]
fn any_page_holds_the_notebook_without_a_warning() {
    for page in [
        "orientation = portrait\npaper = letter",
        "font_size = 6\ncolumns = 4",
        "font_size = 16",
        "font_size = 9\ncolumns = 3",
    ] {
        let run = pdf(&checkout(&format!("max_pages = 999\n{page}")));
        assert!(run.code == Some(0) && !run.stderr.contains("warning"), "{page}: {run:?}");
    }
}

#[test]
#[ignore = "needs TeX"]
fn a_long_header_takes_two_lines_and_then_is_an_error() {
    let with_header = |names: usize| {
        let folder = with_chapter("", "Text.");
        folder.write("content/team.ini", format!("header = {}End", "Surname, ".repeat(names)));
        folder
    };
    let folder = with_header(30);
    pdf(&folder).success();
    let head = pdftotext(&folder, "-f 2 -layout -x 0 -y 0 -W 900 -H 29");
    assert_eq!((head.matches("Surname").count(), head.trim().lines().count()), (30, 2), "{head}");
    assert_mentions(&pdf(&with_header(100)).failure(1), &["team.ini:1: `header`", "6 pt"]);
}

#[test]
#[ignore = "needs TeX"]
fn names_print_as_typed() {
    let team = r"Crab_Rave & Co #1 100% \o/ ~^{}$";
    let names = [
        "Åsa Öberg",
        "Łukasz Żółć",
        "Erdős Pál",
        "Nguyễn Thị Ỷ ỵ",
        "Əli Həsən of Hawaiʻi",
        "O'Neil -- <<a>> \"b\"",
    ];
    let folder = with_chapter(&format!("team = {team}\nmembers = {}", names.join(",")), "Text.");
    pdf(&folder).success();
    let cover = on_one_line(&pdftotext(&folder, "-raw -l 1"));
    assert_mentions(&cover, &[team]);
    assert_mentions(&cover, &names);
}

#[test]
#[ignore = "needs TeX"]
fn every_documented_symbol_prints() {
    let docs = include_str!("../../docs/snippets.md");
    let rows = docs.lines().filter(|line| line.starts_with("    ≤") || line.starts_with("    ⁰"));
    let symbols: Vec<_> = rows.flat_map(str::split_whitespace).collect();
    assert!(symbols.len() > 50);
    let comments: String =
        symbols.chunks(20).map(|row| format!("// {}\n", row.join(" "))).collect();
    let source = crate::common::snippet(&format!("{comments}pub fn symbols() {{}}"));
    let folder = with_chapter("cover = no\ncolor = no", "\\snippet{symbols}");
    folder.write("src/contest/symbols.rs", source.replace("thing", &symbols.join(" ")));
    folder.append("src/contest/mod.rs", "pub mod symbols;\n");
    let print = Print::of(&folder, A4);
    let (name, page, _, code) = &print.listings()[0];
    assert_eq!((*name, *page, code.len()), ("symbols", 1, comments.lines().count() + 1));
    assert!(code[..code.len() - 1].iter().all(|line| line.starts_with("//")), "{code:?}");
    assert_eq!(print.text().matches(['≤', '∞', 'π']).count(), 6);
}

#[test]
#[ignore = "needs TeX"]
fn a_tex_error_is_placed_and_leaves_the_old_pdf() {
    for (text, parts) in [
        ("\\nosuch", &["mine.tex:2: ", "Undefined control sequence", "\\nosuch", ".log"][..]),
        ("\nSee \\pageref{gone}.", &["mine.tex:3: ", "unresolved reference `gone`"]),
        ("\\textbf{open", &["mine.tex", "a brace is never closed"]),
    ] {
        let folder = with_chapter("", text);
        folder.write("notebook.pdf", "old");
        assert_mentions(&pdf(&folder).failure(1), parts);
        assert_eq!(folder.read("notebook.pdf"), "old");
    }
}

#[test]
#[ignore = "needs TeX"]
fn a_line_that_overflows_its_column_is_a_warning() {
    let run = pdf(&with_chapter("", "\\noindent\\rule{300pt}{1pt}\\par"));
    assert_mentions(&run.stderr, &["warning: content/mine.tex:2: ", "too wide"]);
    run.success();
}

#[test]
#[ignore = "needs TeX"]
fn the_tex_folder_compiles_alone_and_the_checkout_names_the_command() {
    let folder = with_chapter("add = lis", "");
    let pdflatex = |inside: &str| {
        let mut command = folder.command("pdflatex");
        Run::of(command.current_dir(folder.join(inside)).arg("notebook.tex"), "\n\n")
    };
    folder.martini(&["tex", "out"]).success();
    assert_mentions(&pdflatex("out").success(), &["Output written on notebook.pdf"]);
    let direct = pdflatex(".");
    assert_mentions(&direct.stdout, &["cargo run --release -- pdf"]);
    assert!(direct.code != Some(0) && !folder.join("notebook.pdf").exists());
}

/// A black PNG of one bit a pixel, at this many pixels a metre.
fn png(width: u32, height: u32, density: u32) -> Vec<u8> {
    let chunk = |kind: &str, data: &[u8]| {
        let body = [kind.as_bytes(), data].concat();
        let step = |crc: u32, _| (crc >> 1) ^ (0xedb88320 * (crc & 1));
        let crc = !body.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
        [&(data.len() as u32).to_be_bytes()[..], &body, &crc.to_be_bytes()].concat()
    };
    let len = (height * (1 + width.div_ceil(8))) as u16;
    let stored = [
        &[0x78, 1, 1][..],
        &len.to_le_bytes(),
        &(!len).to_le_bytes(),
        &vec![0; len.into()],
        &len.to_be_bytes(),
        &[0, 1],
    ];
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &[1, 0, 0, 0, 0]];
    let resolution = [&density.to_be_bytes()[..], &density.to_be_bytes(), &[1]];
    let chunks = [
        chunk("IHDR", &header.concat()),
        chunk("pHYs", &resolution.concat()),
        chunk("IDAT", &stored.concat()),
        chunk("IEND", &[]),
    ];
    [b"\x89PNG\r\n\x1a\n".to_vec(), chunks.concat()].concat()
}

#[test]
#[ignore = "needs TeX"]
fn any_logo_and_a_long_word_fit_the_cover_and_a_broken_logo_names_its_key() {
    let name = "Ab".repeat(34);
    let folder = with_chapter(&format!("team = {name}\nlogo = l.png"), "Text.");
    for logo in [png(600, 400, 40), png(20_000, 10, 2835), png(8, 20_000, 2835)] {
        folder.write("content/l.png", logo);
        let run = pdf(&folder);
        assert!(run.code == Some(0) && !run.stderr.contains("warning"), "{run:?}");
        assert_mentions(&pdftotext(&folder, "-l 1 -x 0 -y 0 -W 540 -H 600"), &[&name]);
    }
    folder.write("content/l.png", &png(8, 8, 40)[..20]);
    assert_mentions(
        &pdf(&folder).failure(1),
        &["content/team.ini:3: `logo` cannot be put on the cover"],
    );
}
