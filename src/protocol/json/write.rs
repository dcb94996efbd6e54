//! JSON in plain ASCII. One other character would have the runtime hold the whole text at two
//! bytes a character, which doubles what is stored and is converted again for every socket.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

pub fn to_json(value: &impl Serialize) -> String {
    let mut json = Vec::with_capacity(1024);
    let written = value.serialize(&mut Serializer::with_formatter(&mut json, Ascii));
    written.expect("our types hold only strings, numbers and lists");
    String::from_utf8(json).expect("ASCII is UTF-8")
}

struct Ascii;

impl Formatter for Ascii {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, json: &mut W, text: &str) -> Result<()> {
        if text.is_ascii() {
            return json.write_all(text.as_bytes());
        }
        text.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => json.write_all(&[byte]),
            _ => write!(json, "\\u{unit:04x}"),
        })
    }
}
