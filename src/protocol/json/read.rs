//! Reads our types from parsed JSON.
//!
//! `serde_json` alone compiles a parser, a list form and error messages into every type that it
//! reads, which would be a fifth of the Worker. This reader takes only the one form that we write, and
//! says only that something did not fit.

use std::{fmt, slice::Iter};

use serde::{
    Deserializer,
    de::{
        self, DeserializeOwned, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess,
        Visitor,
    },
    forward_to_deserialize_any,
};

use super::Json;

impl Json<'_> {
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(Reader(self)).ok()
    }
}

#[derive(Debug)]
struct Misfit;

type Read<T> = Result<T, Misfit>;

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the JSON does not fit the type")
    }
}

impl std::error::Error for Misfit {}

impl de::Error for Misfit {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Json<'a>);

/// Defines each `deserialize_` method by what it does with the value and the visitor.
macro_rules! methods {
    ($value:ident, $visitor:ident; $($($name:ident($($argument:ty),*))|+ => $body:expr;)*) => {
        $($(
            fn $name<V: Visitor<'de>>(self, $(_: $argument,)* $visitor: V) -> Read<V::Value> {
                let $value = self.0;
                $body
            }
        )+)*
    };
}

type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Misfit;

    methods! { value, visitor;
        deserialize_bool() => match value {
            Json::Bool(value) => visitor.visit_bool(*value),
            _ => Err(Misfit),
        };
        deserialize_u8() | deserialize_u32() | deserialize_u64() => match value {
            Json::Number(number) => visitor.visit_u64(number.as_u64().ok_or(Misfit)?),
            _ => Err(Misfit),
        };
        deserialize_any() => visitor.visit_str(value.text().ok_or(Misfit)?);
        deserialize_option() => match value {
            Json::Null => visitor.visit_none(),
            _ => visitor.visit_some(Reader(value)),
        };
        deserialize_newtype_struct(&str) => visitor.visit_newtype_struct(Reader(value));
        deserialize_seq() | deserialize_tuple(usize) => match value {
            Json::List(elements) => visitor.visit_seq(Elements(elements.iter())),
            _ => Err(Misfit),
        };
        deserialize_struct(&str, Names) => match value {
            Json::Object(fields) => visitor.visit_map(Fields(fields.iter(), value)),
            _ => Err(Misfit),
        };
        deserialize_enum(&str, Names) => visitor.visit_enum(Reader(value));
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u16 f32 f64 char str string bytes byte_buf unit unit_struct tuple_struct map
        identifier
    }
}

struct Elements<'a>(Iter<'a, Json<'a>>);

impl<'de> SeqAccess<'de> for Elements<'_> {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.0.next().map(|element| seed.deserialize(Reader(element))).transpose()
    }
}

/// With the value of the key that was read last.
struct Fields<'a>(Iter<'a, (Json<'a>, Json<'a>)>, &'a Json<'a>);

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        let Some((key, value)) = self.0.next() else { return Ok(None) };
        self.1 = value;
        seed.deserialize(Reader(key)).map(Some)
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<T::Value> {
        seed.deserialize(Reader(self.1))
    }
}

/// A variant is `"name"`, `{"name":content}`, or its content's fields with `"type":"name"`.
impl<'de> EnumAccess<'de> for Reader<'_> {
    type Error = Misfit;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Self)> {
        let (name, content) = match (self.0, self.0.field("type")) {
            (Json::Object(fields), Json::Null) if fields.len() == 1 => (&fields[0].0, &fields[0].1),
            (name, Json::Null) => (name, name),
            (fields, name) => (name, fields),
        };
        Ok((seed.deserialize(Reader(name))?, Reader(content)))
    }
}

impl<'de> VariantAccess<'de> for Reader<'_> {
    type Error = Misfit;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Read<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
