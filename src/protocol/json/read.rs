//! Reads our types from parsed JSON.
//!
//! `serde_json` alone compiles a parser, a search for each field's name and error messages into
//! every type that it reads, which would be a fifth of the Worker. This reader looks names up itself,
//! hands each type its fields in order, and says only that something did not fit.

use std::{fmt, slice::Iter};

use serde::{
    Deserializer,
    de::{
        self, DeserializeOwned, DeserializeSeed, EnumAccess, IntoDeserializer, SeqAccess,
        VariantAccess, Visitor,
    },
    forward_to_deserialize_any,
};

use super::Json;

impl Json<'_> {
    /// Fields that the type does not have are ignored.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        self.read_as(false)
    }

    /// A field that the type does not have, at any depth, is a misfit.
    pub fn read_exactly<T: DeserializeOwned>(&self) -> Option<T> {
        self.read_as(true)
    }

    fn read_as<T: DeserializeOwned>(&self, is_exact: bool) -> Option<T> {
        T::deserialize(Reader { json: self, is_exact }).ok()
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

type Names = &'static [&'static str];

#[derive(Clone, Copy)]
struct Reader<'a> {
    json: &'a Json<'a>,
    is_exact: bool,
}

impl<'a> Reader<'a> {
    fn of(self, json: &'a Json) -> Self {
        Self { json, ..self }
    }

    fn elements(self) -> Read<Elements<'a>> {
        let Json::List(elements) = self.json else { return Err(Misfit) };
        Ok(Elements(self, elements.iter()))
    }

    fn fields(self, names: Names) -> Read<Fields<'a>> {
        let Json::Object(fields) = self.json else { return Err(Misfit) };
        let has_unknown = self.is_exact && fields.iter().any(|(key, _)| !names.contains(&&**key));
        if has_unknown { Err(Misfit) } else { Ok(Fields(self, names.iter())) }
    }

    /// A variant is `"name"`, `{"name":content}`, or its content's fields with `"type":"name"`.
    fn variant(self, names: Names) -> Read<Variant<'a>> {
        let (name, content) = match (self.json, self.json.get("type")) {
            (Json::Object(fields), None) if fields.len() == 1 => (&*fields[0].0, &fields[0].1),
            (content, tag) => (tag.unwrap_or(content).text().ok_or(Misfit)?, content),
        };
        let index = names.iter().position(|&known| known == name).ok_or(Misfit)?;
        Ok(Variant(self.of(content), index as u64))
    }
}

/// Defines each `deserialize_` method by what it does with the reader and the visitor.
macro_rules! methods {
    ($reader:ident, $visitor:ident; $($($name:ident($($argument:tt: $type:ty),*))|+ => $body:expr;)*) => {
        $($(
            fn $name<V: Visitor<'de>>(self, $($argument: $type,)* $visitor: V) -> Read<V::Value> {
                let $reader = self;
                $body
            }
        )+)*
    };
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Misfit;

    methods! { reader, visitor;
        deserialize_bool() => match reader.json {
            Json::Bool(value) => visitor.visit_bool(*value),
            _ => Err(Misfit),
        };
        deserialize_u8() | deserialize_u32() | deserialize_u64() => match reader.json {
            Json::Number(number) => visitor.visit_u64(number.as_u64().ok_or(Misfit)?),
            _ => Err(Misfit),
        };
        deserialize_any() => visitor.visit_str(reader.json.text().ok_or(Misfit)?);
        deserialize_option() => match reader.json {
            Json::Null => visitor.visit_none(),
            _ => visitor.visit_some(reader),
        };
        deserialize_newtype_struct(_: &str) => visitor.visit_newtype_struct(reader);
        deserialize_seq() | deserialize_tuple(_: usize) => visitor.visit_seq(reader.elements()?);
        deserialize_struct(_: &str, names: Names) => visitor.visit_seq(reader.fields(names)?);
        deserialize_enum(_: &str, names: Names) => visitor.visit_enum(reader.variant(names)?);
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u16 f32 f64 char str string bytes byte_buf unit unit_struct tuple_struct map
        identifier ignored_any
    }
}

struct Elements<'a>(Reader<'a>, Iter<'a, Json<'a>>);

impl<'de> SeqAccess<'de> for Elements<'_> {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.1.next().map(|element| seed.deserialize(self.0.of(element))).transpose()
    }
}

/// An object, and the names that its type has yet to ask for.
struct Fields<'a>(Reader<'a>, Iter<'static, &'static str>);

impl<'a> Fields<'a> {
    fn next_value(&mut self) -> Option<&'a Json<'a>> {
        self.0.json.get(self.1.next()?)
    }
}

impl<'de> SeqAccess<'de> for Fields<'_> {
    type Error = Misfit;

    /// A field that is left out reads as null if it can, and otherwise takes its default, if it has one.
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let value = self.next_value();
        match seed.deserialize(self.0.of(value.unwrap_or(&Json::Null))) {
            Err(Misfit) if value.is_some() => Err(Misfit),
            read => Ok(read.ok()),
        }
    }
}

/// Its content, and its index in the enum.
struct Variant<'a>(Reader<'a>, u64);

impl<'de, 'a> EnumAccess<'de> for Variant<'a> {
    type Error = Misfit;
    type Variant = Reader<'a>;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Reader<'a>)> {
        Ok((seed.deserialize(self.1.into_deserializer())?, self.0))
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
