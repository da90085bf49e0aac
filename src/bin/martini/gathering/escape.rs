//! Turns plain text into TeX that prints it as typed, and knows which characters the fonts have.

use super::error::Error;

/// Where the text is set.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// Sentences: apostrophes curl.
    Prose,
    /// Names from team.ini.
    Literal,
    /// The typewriter font, in which every character takes one cell.
    Code,
}

/// Each symbol, directly followed by its command in math mode.
const MATH: &str = r"≤\le ≥\ge ≠\ne ≈\approx ≡\equiv −- ±\pm ·\cdot ×\times
    ∞\infty →\to ↔\leftrightarrow ⇒\Rightarrow ⇔\Leftrightarrow ∈\in ∑\Sigma ∏\Pi ⊕\oplus ⌊\lfloor
    ⌋\rfloor ⌈\lceil ⌉\rceil α\alpha β\beta γ\gamma δ\delta ε\varepsilon θ\theta λ\lambda μ\mu π\pi
    σ\sigma τ\tau φ\varphi ω\omega Δ\Delta Σ\Sigma Θ\Theta Ω\Omega";

/// A command, the characters that it stands for, and their plain forms.
const SCRIPTS: [(&str, &str, &str); 2] = [
    (r"\textsuperscript", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᐟⁿⁱʲᵏᵐᵖᵃᵇᵈᵉˣ", "0123456789+−/nijkmpabdex"),
    (r"\textsubscript", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₙ", "0123456789+−ijkn"),
];

/// Slots 128 to 255 of the T5 fonts.
const VIETNAMESE: &str = "ÀÁÃẢẠÂẦẤẪẨẬĂẰẮẴẲẶÈÉẼẺẸÊỀẾỄỂỆÌÍĨỈàáãảạâầấẫẩậăằắẵẳặèéẽẻẹêềếễểệìíĩỉ\
                          ỊÒÓÕỎỌÔỒỐỖỔỘƠỜỚỠỞỢÙÚŨỦỤƯỪỨỮỬỰỲÝỸịòóõỏọôồốỗổộơờớỡởợùúũủụưừứữửựỳýỹ";

/// Refuses text with a character that cannot be printed, and names the character.
pub fn printable(text: &str) -> Result<(), Error> {
    let mut unusual = text.chars().filter(|c| !matches!(c, ' '..='~'));
    let Some(c) = unusual.find(|&c| character(c, Setting::Literal).is_none()) else {
        return Ok(());
    };
    let shown = if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let remedy = match c {
        '\u{300}'..='\u{36f}' => "type the letter and its accent as one character",
        _ => "write it in Latin letters, or leave it out",
    };
    let cause = format!("the fonts lack the character `{shown}` (U+{:04X})", u32::from(c));
    Err(Error::new(cause).remedy(remedy))
}

/// `text` must have passed [`printable`].
pub fn escape(text: &str, setting: Setting) -> String {
    let mut tex = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if let Some((command, first)) = script(c) {
            let mut run = String::from(first);
            while let Some((_, next)) =
                chars.peek().and_then(|&c| script(c)).filter(|s| s.0 == command)
            {
                run.push(next);
                chars.next();
            }
            tex += &format!("{command}{{{}}}", escape(&run, setting));
        } else {
            tex += &character(c, setting).unwrap_or_default();
        }
    }
    tex
}

/// Header text, in which backticks enclose code.
pub fn prose(text: &str) -> String {
    let part = |(i, part): (usize, &str)| match i % 2 {
        0 => tie_relations(escape(part, Setting::Prose)),
        _ => format!(r"\code{{{}}}", escape(part, Setting::Code)),
    };
    text.split('`').enumerate().map(part).collect()
}

/// Keeps `n ≤ 10` and the like on one line.
fn tie_relations(tex: String) -> String {
    let relations = ["≤", "≥", "≠", "="].map(|sign| escape(sign, Setting::Prose));
    relations.iter().fold(tex, |tex, sign| tex.replace(&format!(" {sign} "), &format!("~{sign}~")))
}

fn script(c: char) -> Option<(&'static str, char)> {
    SCRIPTS.iter().find_map(|(command, forms, plain)| {
        Some((*command, forms.chars().zip(plain.chars()).find(|pair| pair.0 == c)?.1))
    })
}

fn character(c: char, setting: Setting) -> Option<String> {
    Some(match c {
        ' ' if setting == Setting::Code => r"\ ".into(),
        '\t' | '\u{a0}' | '\u{2009}' | '\u{202f}' => " ".into(),
        '\'' if setting != Setting::Prose => r"\textquotesingle{}".into(),
        '`' => r"\textasciigrave{}".into(),
        '\\' | '{' | '}' | '$' | '&' | '#' | '^' | '_' | '%' | '~' | '"' => {
            format!(r"\char{}{{}}", u32::from(c))
        }
        // These would join into dashes, guillemets and low quotes.
        '-' | '<' | '>' | ',' if setting != Setting::Code => format!(r"{c}\/"),
        ' '..='~' => c.into(),
        _ if script(c).is_some() => String::new(),
        _ if setting == Setting::Code => format!(r"\mtcell{{{}}}", beyond_ascii(c)?),
        _ => beyond_ascii(c)?,
    })
}

fn beyond_ascii(c: char) -> Option<String> {
    const NOT_IN_T1: &str = "ĦħĸĿŀŉŦŧ";
    // The root of math mode hangs from above, so it would be copied into the line before.
    if let '√' | '∛' = c {
        return Some(format!(
            r"{}\textsurd{{}}",
            if c == '∛' { r"\textsuperscript3\!" } else { "" }
        ));
    }
    if let Some(command) = MATH.split_whitespace().find_map(|entry| entry.strip_prefix(c)) {
        return Some(format!("${{{command}}}$"));
    }
    if matches!(c, '¡'..='ž' | 'Ș'..='ț') && !NOT_IN_T1.contains(c)
        || "–—‘’‚“”„†•…‹›€™№".contains(c)
    {
        return Some(c.into());
    }
    let mut slots = VIETNAMESE.chars().zip(128..).chain("ỶỷỴỵ".chars().zip(26..));
    let (_, slot) = slots.find(|&(letter, _)| letter == c)?;
    Some(format!(r"\mtvietnamese{{{slot}}}"))
}
