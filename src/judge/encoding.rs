//! From the bytes of a file to text.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;

/// Turns UTF-16 into UTF-8 and lets everything else through.
#[derive(Default)]
pub(super) struct Transcoder {
    encoding: Option<Encoding>,
    /// The start of a character whose end is still to come.
    held: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Transcoder {
    pub(super) fn push<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        if let Some(Encoding::Bytes) = self.encoding {
            return bytes.into();
        }
        self.held.extend_from_slice(bytes);
        self.encoding = self.encoding.or(match self.held[..] {
            [] | [_] => None,
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Bytes),
        });
        match self.encoding {
            None => Vec::new(),
            Some(Encoding::Bytes) => std::mem::take(&mut self.held),
            Some(Encoding::Utf16(unit)) => self.take_utf16(unit).into_bytes(),
        }
        .into()
    }

    /// What was held back when the input ended.
    pub(super) fn finish(&mut self) -> Vec<u8> {
        let held = std::mem::take(&mut self.held);
        match (self.encoding, &held[..]) {
            // DOS tools append their Ctrl-Z as one byte, whatever the encoding.
            (Some(Encoding::Utf16(_)), [] | [0x1a | b'\n']) => Vec::new(),
            (Some(Encoding::Utf16(_)), _) => REPLACEMENT_CHARACTER.to_string().into_bytes(),
            _ => held,
        }
    }

    fn take_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> String {
        let mut units: Vec<_> = self.held.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        units.pop_if(|last| matches!(last, 0xd800..=0xdbff));
        self.held.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }
}

/// One line as text, without a byte order mark or a final Ctrl-Z.
pub(super) fn decode(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let line = line.strip_suffix(b"\x1a").unwrap_or(line);
    str::from_utf8(line).map_or_else(|_| decode_code_page(line).into(), Cow::from)
}

/// Reads as much of GBK and Windows-1252 as a case can hold: full-width forms, spaces, quotes and
/// dashes. Anything else can only be a title or a fault, so it needs no tables.
fn decode_code_page(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    loop {
        let (letter, length) = match *bytes {
            [] => return text,
            [byte @ ..0x80, ..] => (char::from(byte), 1),
            [0xa0, ..] => ('\u{a0}', 1),
            [0xa1, 0xa1, ..] => ('\u{3000}', 2),
            [0xa1, 0xa2, ..] => ('、', 2),
            [0xa1, 0xa3, ..] => ('。', 2),
            [0xa1, 0xae..=0xb1, ..] => ('"', 2),
            [0xa3, form @ 0xa1..=0xfe, ..] => (char::from(form - 0x80), 2),
            [0x91..=0x94, ..] => ('"', 1),
            [0x96 | 0x97, ..] => ('-', 1),
            [_, 0xa1..=0xfe, ..] => (REPLACEMENT_CHARACTER, 2),
            _ => (REPLACEMENT_CHARACTER, 1),
        };
        text.push(letter);
        bytes = &bytes[length..];
    }
}
