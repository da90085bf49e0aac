//! Cyrillic, Greek and Chinese: what they ask of TeX, and how they come out.

use crate::{
    common::{Folder, Run, assert_mentions},
    tex_install::{PDFLATEX, machine, pdf},
};

/// A TeX without the fonts, until the mock package manager has run.
fn bare_tex() -> Folder {
    let found = "echo hyperref.sty booktabs.sty t1xtt.tfm tikz.sty lmodern.sty
        if [ -f calls ]; then echo \"$@\"; fi";
    machine(&[("pdflatex", PDFLATEX), ("kpsewhich", found), ("apt-get", "echo \"$@\" >> calls")])
}

#[test]
fn only_the_fonts_in_use_are_asked_for_and_installed() {
    let packages = ["lang-cyrillic cm", "lang-greek", "gbsn00lp", "bsmi00lp"];
    let cases =
        [("ИТМО", "Cyrillic"), ("Αθήνα", "Greek"), ("清华", "Chinese"), ("臺灣", "traditional")];
    for ((name, writing), package) in cases.into_iter().zip(packages) {
        let folder = bare_tex();
        folder.write("content/team.ini", format!("university = {name}"));
        let error = pdf(&folder, &[]).failure(1);
        assert_mentions(&error, &[&format!("lacks the fonts for {writing}"), "--install-tex"]);
        pdf(&folder, &["--install-tex"]).success();
        for text in [error, folder.read("calls")] {
            let named = packages.into_iter().filter(|it| it.split(' ').all(|it| text.contains(it)));
            assert_eq!(named.collect::<Vec<_>>(), [package]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn symbols_and_what_is_not_printed_need_no_fonts() {
    let folder = bare_tex();
    folder.write("team/team.ini", "team = Δθ ≤ 2πλμ\nskip = обход");
    folder.write("team/snippets/t/обход.py", "# 注释");
    folder.write("team/chapters/t.tex", "5\\% of α % λόγος\n\\snippet{обход}");
    pdf(&folder, &["--config", "team/team.ini"]).success();
    folder.write("team/chapters/t.tex", "5\\% λόγος");
    assert_mentions(&pdf(&folder, &["--config", "team/team.ini"]).failure(1), &["for Greek"]);

    let folder = Folder::empty();
    folder.martini(&["tex", "out", "--config", "complete"]).success();
    let characters = folder.read("out/generated/characters.tex");
    assert!(!characters.contains("\\mtalphabet") && !characters.contains("\\mtchinese"));
}

#[test]
#[ignore = "slow"]
fn what_the_fonts_lack_is_named_with_its_place() {
    let folder = Folder::with(&[("team.ini", "\nmembers = 陶喆"), ("snippets/t/a.py", "a\n\n# ѣ")]);
    let error = || folder.martini(&["tex", "out"]).failure(1);
    assert_mentions(&error(), &["team.ini:2: ", "`喆` (U+5586)", "Big5"]);
    folder.write("team.ini", "members = Андреи\u{306}, Νι\u{301}κος");
    assert_mentions(&error(), &["snippets/t/a.py:3: ", "`ѣ` (U+0463)"]);
    folder.write("snippets/t/a.py", "a");
    folder.martini(&["tex", "out"]).success();
    assert_mentions(&folder.read("out/generated/settings.tex"), &["Андрей", "Νίκος"]);
}

fn read_back(folder: &Folder, program: &str, arguments: &str) -> String {
    Run::of(folder.command(program).args(arguments.split(' ')), "").success()
}

fn typeset(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(files);
    let run = folder.martini(&["pdf"]);
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    run.success();
    let fonts = read_back(&folder, "pdffonts", "notebook.pdf");
    assert!(!fonts.contains("Type 3"), "{fonts}");
    folder
}

#[test]
#[ignore = "needs TeX"]
fn they_print_in_every_place_and_can_be_copied() {
    let code =
        "//! Обход, αναζήτηση με το 搜索.\nfn имя() { \"строка λέξη 字串\"; } // ёж σχόλιο 註釋";
    let chapter = "\\chapter{Графы 图论}\n\\section{Θέμα}\n\\emph{курсив} \\textbf{粗体} $x² ≤ я$, \
                   \\snippetref{обход_图} \\snippetref{linear_sieve} \\snippetref{trees/lca}";
    let folder = typeset(&[
        ("team.ini", "university = ІТМО Αθήνα 臺灣\nmembers = Ѓорѓи, Άννα, 小龙\nonly = графы"),
        ("snippets/графы/обход_图.rs", code),
        ("chapters/графы.tex", chapter),
    ]);
    let text = read_back(&folder, "pdftotext", "-raw notebook.pdf -").replace([' ', '\n'], "");
    let (cover, page) = text.split_once('\x0c').unwrap();
    assert_mentions(cover, &["ІТМОΑθήνα臺灣", "ЃорѓиΆννα小龙"]);
    let prose = [
        "ІТМОΑθήνα臺灣",
        "Обход,αναζήτησημετο搜索.",
        "курсив粗体x2≤я,обход_图(p.2)linear_sievelca",
    ];
    assert_mentions(page, &prose);
    assert_mentions(page, &["fnимя(){\"строкаλέξη字串\";}//ёжσχόλιο註釋"]);
    // The running head, the index, the reference and the title.
    assert_eq!(page.matches("обход_图").count(), 4);
    let outline = read_back(&folder, "pdftohtml", "-xml -stdout -i notebook.pdf");
    assert_mentions(&outline, &["1 Графы 图论</item>", "1.1 Θέμα</item>", ">обход_图</item>"]);
}

#[test]
#[ignore = "needs TeX"]
fn columns_of_code_stay_aligned() {
    let code = "abcdef | x\nжШщыЮі | x\nΏμέγας | x\n中文字 | x\n繁體， | x";
    let folder = typeset(&[("team.ini", "university = U\nonly = t"), ("snippets/t/a.txt", code)]);
    let words = read_back(&folder, "pdftotext", "-bbox notebook.pdf -");
    let ends = words.lines().filter(|line| line.contains(">x</word>"));
    let places: Vec<f64> =
        ends.map(|line| line.split('"').nth(1).unwrap().parse().unwrap()).collect();
    assert_eq!(places.len(), 5);
    assert!(places.iter().all(|place| (place - places[0]).abs() < 0.05), "{places:?}");
}

/// Copying a letter gives what it claims to be, so this reads the names of the glyphs instead.
#[test]
#[ignore = "needs TeX"]
fn each_letter_is_the_one_that_latex_itself_sets() {
    let cyrillic = ('А'..='я')
        .chain("ЁёЂђЄєЅѕІіЇїЈјЉљЊњЋћЎўЏџҐґҒғҖҗҘҙҚқҜҝҠҡҢңҤҥҪҫҮүҰұҲҳҶҷҸҹҺһӀӔӕӘәӨө".chars());
    let greek = ('Α'..='Ρ').chain('Σ'..='ώ').chain(['ΐ']);
    let letters: Vec<(&str, char)> =
        cyrillic.map(|c| ("T2A", c)).chain(greek.map(|c| ("LGR", c))).collect();
    let text: String = letters.iter().map(|(_, c)| format!("{c}\n")).collect();
    let folder = Folder::with(&[("team.ini", ""), ("chapters/t.tex", &text)]);
    folder.martini(&["tex", "out"]).success();
    let ours = folder.read("out/generated/characters.tex");
    let mut tex = String::from(
        "\\documentclass{article}\\usepackage[LGR,T2A]{fontenc}\\begin{document}\\showboxdepth9 \\showboxbreadth9\n",
    );
    for (encoding, c) in &letters {
        let line = ours.lines().find(|line| line.contains(&format!("{{{:04X}}}", *c as u32)));
        let place = line.unwrap().rsplit("\\char").next().unwrap().trim_end_matches('}');
        for letter in [c.to_string(), format!("\\char{place}")] {
            let set =
                format!("\\fontencoding{{{encoding}}}\\selectfont\\pdfnoligatures\\font {letter}");
            tex += &format!("\\setbox0\\hbox{{{set}}}\\showbox0\n");
        }
    }
    folder.write("a.tex", tex + "\\end{document}");
    Run::of(folder.command("pdflatex").args(["-interaction=nonstopmode", "a.tex"]), "");
    let log = std::fs::read(folder.join("a.log")).unwrap();
    let glyphs: Vec<&[u8]> = log
        .split(|&b| b == b'\n')
        .filter(|line| line.starts_with(b".\\T2A") || line.starts_with(b".\\LGR"))
        .collect();
    assert_eq!(glyphs.len(), 2 * letters.len());
    for (pair, letter) in glyphs.chunks(2).zip(letters) {
        assert_eq!(pair[0], pair[1], "{letter:?}");
    }
}

#[test]
#[ignore = "needs TeX"]
fn every_chinese_character_that_is_accepted_is_in_the_fonts() {
    let table = include_str!("../../src/bin/martini/notebook/chinese.txt");
    let mut all = Vec::new();
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let parts: Vec<&str> = line.split(' ').collect();
        let has = |low: &usize| {
            let digit = |bits: &str| u8::from_str_radix(&bits[low / 4..][..1], 16).unwrap();
            (digit(parts[1]) | digit(parts[2])) << (low % 4) & 8 != 0
        };
        let high = usize::from_str_radix(parts[0], 16).unwrap();
        all.extend(
            (0..256).filter(has).map(|low| char::from_u32((high * 256 + low) as u32).unwrap()),
        );
    }
    all.retain(|c| !c.is_whitespace());
    assert!(all.len() > 15_000);
    let text: String = all.chunks(30).map(|row| String::from_iter(row) + "\n").collect();
    let folder = typeset(&[("team.ini", "university = U\nonly = t"), ("snippets/t/a.txt", &text)]);
    let copied: std::collections::HashSet<char> =
        read_back(&folder, "pdftotext", "notebook.pdf -").chars().collect();
    all.retain(|c| !copied.contains(c));
    assert_eq!(all, []);
}
