//! Reads a client's text as a command.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, IntoDeserializer},
};
use serde_json::{Map, Number, Value};

use super::{Command, Refusal};
use crate::limits::MESSAGE_BYTES;

/// Any number that a client puts in a command's `id`. The command's refusal repeats it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub struct CommandId(Number);

/// One frame from a client.
pub struct Message {
    /// It is read apart from the command, so that a malformed command's refusal has it too.
    pub id: Option<CommandId>,
    pub command: Result<Command, Refusal>,
}

impl Message {
    pub fn parse(text: &str) -> Self {
        match fields_of(text) {
            Ok(fields) => Self {
                id: fields.get("id").and_then(Value::as_number).cloned().map(CommandId),
                command: serde_json::from_value(fields.into()).or(Err(Refusal::BadMessage)),
            },
            Err(reason) => Self { id: None, command: Err(reason) },
        }
    }
}

/// Many clients write `null` for a field that they leave out, and `1.0` for 1.
fn fields_of(text: &str) -> Result<Map<String, Value>, Refusal> {
    if text.len() > MESSAGE_BYTES {
        return Err(Refusal::TooLarge);
    }
    let mut fields: Map<_, _> = serde_json::from_str(text).or(Err(Refusal::BadMessage))?;
    fields.retain(|_, value| !value.is_null());
    fields.values_mut().for_each(make_whole_numbers_integers);
    Ok(fields)
}

fn make_whole_numbers_integers(value: &mut Value) {
    if let Value::Array(items) = value {
        items.iter_mut().for_each(make_whole_numbers_integers);
    } else if let Some(number) = value.as_f64().filter(|_| value.is_f64())
        && number == number as i64 as f64
    {
        *value = (number as i64).into();
    }
}

/// Reads an enum from its variant's name alone. Serde would also take `{"clap":null}` for `"clap"`.
pub(super) fn by_name<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::deserialize(String::deserialize(deserializer)?.into_deserializer())
}
