//! Turns a file's bytes into text with no byte-order mark and with `\n` line endings.

use memchr::memchr;

use crate::problem::{Problem, line_at};

/// Takes UTF-8, or UTF-16 with its byte-order mark, with any line endings.
pub(crate) fn decode(file: &str, bytes: Vec<u8>) -> Result<String, Problem> {
    let not_text =
        |line, what| Problem::at(file, line, format!("{what}; save the file as UTF-8 text"));
    let damaged = || not_text(1, "this UTF-16 is damaged");

    let mut text = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).ok_or_else(damaged)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).ok_or_else(damaged)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let line = line_at(error.as_bytes(), error.utf8_error().valid_up_to());
            not_text(
                line,
                "these bytes are not text, or are in an older encoding",
            )
        })?,
    };

    if let Some(offset) = memchr(0, text.as_bytes()) {
        return Err(not_text(
            line_at(&text, offset),
            "a zero byte is not text (is this UTF-16 without its mark?)",
        ));
    }

    let marks_end = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..marks_end);

    if memchr(b'\r', text.as_bytes()).is_some() {
        text = text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n");
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .ok()
}
