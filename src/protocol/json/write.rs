//! Writes our types as JSON in plain ASCII. One other character would have the runtime hold the
//! whole text at two bytes a character, which doubles what is stored and is converted again for
//! every socket.
//!
//! `serde_json`'s writer can fail at every byte, and looks for escapes in every field's name. That
//! was a third of the room's work for a move. This one cannot fail, so no caller checks.

use std::fmt::{self, Write};

use serde::{
    Serialize, Serializer,
    ser::{self, Impossible},
};

pub fn to_json(value: &impl Serialize) -> String {
    let mut writer = Writer(String::with_capacity(512));
    let Ok(()) = value.serialize(&mut writer);
    writer.0
}

struct Writer(String);

impl Writer {
    #[inline(never)]
    fn raw(&mut self, json: &str) -> &mut Self {
        self.0.push_str(json);
        self
    }

    /// Writes a comma, unless a list or an object has just been opened.
    fn next_item(&mut self) -> &mut Self {
        if matches!(self.0.as_bytes().last(), Some(b'[' | b'{')) { self } else { self.raw(",") }
    }

    /// The names of our fields and variants need no escapes.
    fn key(&mut self, name: &str) -> &mut Self {
        self.next_item().raw("\"").raw(name).raw("\":")
    }

    fn text(&mut self, text: &str) {
        let is_plain = |unit: u16| matches!(unit, 0x20 | 0x21 | 0x23..=0x5b | 0x5d..=0x7f);
        self.raw("\"");
        if text.as_bytes().iter().all(|&byte| is_plain(byte.into())) {
            self.raw(text);
        } else {
            for unit in text.encode_utf16() {
                match char::from(unit as u8) {
                    plain if is_plain(unit) => self.0.push(plain),
                    mark if unit < 0x80 && mark >= ' ' => self.raw("\\").0.push(mark),
                    _ => _ = write!(self.0, "\\u{unit:04x}"),
                }
            }
        }
        self.raw("\"");
    }
}

#[derive(Debug)]
enum Never {}

type Written<T = ()> = Result<T, Never>;

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        not_our_type()
    }
}

fn not_our_type() -> ! {
    unreachable!("our types hold only strings, numbers, lists and objects")
}

/// Defines each method by what it writes. Those that return `Self` go on to write its contents.
macro_rules! methods {
    ($writer:ident -> $output:ty; $($name:ident($($argument:tt: $type:ty),*) => $body:expr;)*) => {
        $(
            fn $name(self, $($argument: $type),*) -> Written<$output> {
                let $writer = self;
                #[allow(unreachable_code, reason = "some shapes are never written")]
                Ok($body)
            }
        )*
    };
}

impl Serializer for &mut Writer {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    type SerializeTupleStruct = Impossible<(), Never>;
    type SerializeTupleVariant = Impossible<(), Never>;

    methods! { json -> ();
        serialize_bool(value: bool) => _ = json.raw(if value { "true" } else { "false" });
        serialize_u8(value: u8) => json.serialize_u64(value.into())?;
        serialize_u16(value: u16) => json.serialize_u64(value.into())?;
        serialize_u32(value: u32) => json.serialize_u64(value.into())?;
        serialize_u64(value: u64) => _ = json.raw(itoa::Buffer::new().format(value));
        serialize_i8(value: i8) => json.serialize_i64(value.into())?;
        serialize_i16(value: i16) => json.serialize_i64(value.into())?;
        serialize_i32(value: i32) => json.serialize_i64(value.into())?;
        serialize_i64(value: i64) => _ = json.raw(itoa::Buffer::new().format(value));
        serialize_f32(value: f32) => json.serialize_f64(value.into())?;
        serialize_f64(value: f64) => match serde_json::Number::from_f64(value) {
            Some(finite) => _ = write!(json.0, "{finite}"),
            None => json.serialize_none()?,
        };
        serialize_char(value: char) => json.text(value.encode_utf8(&mut [0; 4]));
        serialize_str(value: &str) => json.text(value);
        serialize_bytes(value: &[u8]) => json.collect_seq(value)?;
        serialize_none() => _ = json.raw("null");
        serialize_unit() => json.serialize_none()?;
        serialize_unit_struct(_: &str) => json.serialize_none()?;
        serialize_unit_variant(_: &str, _: u32, variant: &str) => json.text(variant);
    }

    methods! { json -> Self;
        serialize_seq(_: Option<usize>) => json.raw("[");
        serialize_tuple(_: usize) => json.raw("[");
        serialize_map(_: Option<usize>) => json.raw("{");
        serialize_struct(_: &str, _: usize) => json.raw("{");
        serialize_struct_variant(_: &str, _: u32, variant: &str, _: usize) =>
            json.raw("{").key(variant).raw("{");
    }

    methods! { _json -> Impossible<(), Never>;
        serialize_tuple_struct(_: &str, _: usize) => not_our_type();
        serialize_tuple_variant(_: &str, _: u32, _: &str, _: usize) => not_our_type();
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Written {
        value.serialize(self.raw("{").key(variant))?;
        ser::SerializeMap::end(self)
    }
}

/// Defines how a list or an object goes on: where each item is written, and what closes it.
macro_rules! contents {
    ($($kind:ident, $closing:literal, |$json:ident| { $($name:ident($($key:ident)?) => $place:expr;)+ })*) => {
        $(
            impl ser::$kind for &mut Writer {
                type Ok = ();
                type Error = Never;

                $(
                    fn $name<T: Serialize + ?Sized>(&mut self, $($key: &str,)? item: &T) -> Written {
                        let $json = self;
                        item.serialize($place)
                    }
                )+

                methods! { json -> (); end() => _ = json.raw($closing); }
            }
        )*
    };
}

contents! {
    SerializeSeq, "]", |json| { serialize_element() => json.next_item(); }
    SerializeTuple, "]", |json| { serialize_element() => json.next_item(); }
    SerializeStruct, "}", |json| { serialize_field(name) => json.key(name); }
    SerializeStructVariant, "}}", |json| { serialize_field(name) => json.key(name); }
    SerializeMap, "}", |json| {
        serialize_key() => json.next_item();
        serialize_value() => json.raw(":");
    }
}
