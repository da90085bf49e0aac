//! `martini pdf` and `martini tex`.

use crate::{
    arguments::{Arguments, Command, Flag, Value},
    disk,
    gathering::{
        error::Error,
        latex::{SETTINGS_FILE, render},
        sources::{Files, Sources, write_files},
        team::{Placed, TEAM_FILE, Team},
        text::{count, decode},
    },
    locate,
    terminal::{note, print},
    tex::{install, pdflatex},
};
use std::path::{Path, PathBuf};

/// Tells the style file to split listings rather than leave gaps.
const TIGHT_FILE: &str = "generated/tight.tex";

const CONFIG: Flag = Flag {
    name: "--config",
    value: Value::Any("FILE"),
    help: "overrides the keys of content/team.ini that it names",
};

pub const PDF: Command = Command {
    name: "pdf",
    operands: "",
    summary: "write the printable notebook, notebook.pdf",
    details: "Typesets the notebook with pdflatex. A failed run leaves an existing PDF as it was.\n\
              The keys of team.ini are university, team, members, contest, date, logo, paper,\n\
              cover, color, max_pages, skip and add.",
    flags: &[
        Flag { name: "-o", value: Value::Any("FILE"), help: "where to write it" },
        CONFIG,
        Flag {
            name: "--install-tex",
            value: Value::None,
            help: "install TeX first, if any of it is missing",
        },
    ],
    run: pdf,
};

pub const TEX: Command = Command {
    name: "tex",
    operands: "DIR",
    summary: "write the notebook's LaTeX into a folder",
    details: "Writes a folder in which `pdflatex notebook.tex` works with nothing else.\n\
              Run that three times, so that the page numbers settle.",
    flags: &[CONFIG],
    run: tex,
};

fn pdf(arguments: &Arguments) -> Result<(), Vec<Error>> {
    let output = arguments.path("-o").unwrap_or(Path::new("notebook.pdf"));
    refuse_unwritable(output)?;
    let (mut files, team) = latex(arguments)?;
    install::ensure(arguments.has("--install-tex"))?;
    let mut pdf = pdflatex::typeset(&files)?;
    if pdf.pages > team.max_pages {
        note(format!("{} pages are too many, so packing the columns tighter", pdf.pages));
        files.insert(TIGHT_FILE.to_owned(), b"%\n".into());
        pdf = pdflatex::typeset(&files)?;
    }
    if pdf.pages > team.max_pages {
        let cause =
            format!("the notebook has {} pages, and max_pages is {}", pdf.pages, team.max_pages);
        let error = Error::new(cause)
            .remedy("leave snippets or topics out with `skip`, or raise `max_pages`");
        return Err(match &team.max_pages_place {
            Some(place) => error.at(&place.file, place.line).into(),
            None => error.in_file(TEAM_FILE).into(),
        });
    }
    disk::replace(output, &pdf.bytes)?;
    Ok(print(format!("wrote {}: {}\n", output.display(), count(pdf.pages, "page")))?)
}

/// Spares the user a wait for TeX that could only end in this error.
fn refuse_unwritable(output: &Path) -> Result<(), Error> {
    let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty());
    let error = match folder {
        _ if output.is_dir() => Error::new("this is a folder").remedy("give -o the name of a file"),
        Some(folder) if !folder.is_dir() => {
            Error::new(format!("there is no folder {}", folder.display())).remedy("create it first")
        }
        _ => return Ok(()),
    };
    Err(error.in_file(&output.display().to_string()))
}

fn tex(arguments: &Arguments) -> Result<(), Vec<Error>> {
    let folder: PathBuf = arguments.operands.iter().collect();
    let (files, _) = latex(arguments)?;
    let taken = files.keys().map(|name| folder.join(name)).find(|path| path.exists());
    if let Some(path) = taken.filter(|_| !folder.join(SETTINGS_FILE).exists()) {
        let error =
            Error::new("this file would be overwritten, and `martini tex` did not write it");
        return Err(error.in_file(&path.display().to_string()).remedy("name a new folder").into());
    }
    write_files(&folder, &files)?;
    note("run `pdflatex notebook.tex` there three times, so that the page numbers settle");
    Ok(print(format!("wrote {}\n", folder.join("notebook.tex").display()))?)
}

fn latex(arguments: &Arguments) -> Result<(Files, Team), Vec<Error>> {
    let notebook = locate::notebook()?;
    let mut team = Team::of(&notebook.sources)?;
    if let Some(path) = arguments.path("--config") {
        let file = path.display().to_string();
        team = team.with(&file, &decode(&file, &disk::read(path)?)?)?;
    }
    let logo = team.logo.as_ref().map(|logo| read_logo(logo, &notebook.sources)).transpose()?;
    let files = render(&notebook, &team, logo)?;
    let listings = files.keys().filter(|name| name.starts_with("generated/snippets/")).count();
    note(format!("gathered {listings} of {} snippets", notebook.snippets.len()));
    Ok((files, team))
}

/// Looks beside the file that names it, then in the notebook, then in the current folder.
fn read_logo(logo: &Placed, sources: &Sources) -> Result<Vec<u8>, Error> {
    let mut config = PathBuf::from(&logo.file);
    if logo.file == TEAM_FILE {
        config = locate::checkout().unwrap_or_default().join(config);
    }
    let beside = config.parent().unwrap_or(&config).join(&logo.value);
    let names = [format!("content/{}", logo.value), logo.value.clone()];
    let gathered = || names.iter().find_map(|name| sources.0.get(name)).map(|bytes| bytes.to_vec());
    let found = disk::read(&beside)
        .ok()
        .or_else(gathered)
        .or_else(|| disk::read(Path::new(&logo.value)).ok());
    found.ok_or_else(|| {
        let error = Error::new(format!("cannot read the logo {}", beside.display()));
        error.at(&logo.file, logo.line).remedy("give its path, starting from this file's folder")
    })
}
