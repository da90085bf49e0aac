//! Plain text: decoded as editors save it, numbered by line, and counted in words.

use super::error::Error;

/// UTF-8 or UTF-16, with or without a byte order mark. Every line end becomes `\n`.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, Error> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let valid = &bytes[..error.utf8_error().valid_up_to()];
            valid.iter().filter(|&&byte| byte == b'\n').count() + 1
        }),
    };
    let text = text.map_err(|line| {
        let error = Error::new("this line is neither UTF-8 nor UTF-16");
        error.at(file, line).remedy("save the file as UTF-8")
    })?;
    let text = text.trim_start_matches('\u{feff}');
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    })
}

/// The text, or the line at which it is broken.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, usize> {
    const LONE_SURROGATE: u16 = 0xdc00;
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(LONE_SURROGATE, unit));
    let mut text = String::new();
    for decoded in char::decode_utf16(units) {
        text.push(decoded.map_err(|_| text.matches('\n').count() + 1)?);
    }
    Ok(text)
}

/// The lines with their numbers, counted from 1.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines())
}

/// `1 page`, `2 pages`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A limit in bytes, which is a whole number of MiB.
pub fn size(bytes: u64) -> String {
    format!("{} MiB", bytes >> 20)
}
