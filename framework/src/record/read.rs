//! From text to a record, naming the cause and place of any fault.

use std::fmt;

use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::{Record, RecordError};
use crate::text::quote;

impl Record {
    /// Reads the text of a record.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        if text.trim().is_empty() {
            return Err(RecordError::new("The file is empty"));
        }
        let value =
            serde_json::from_str::<UniqueKeys>(text).and_then(|_| serde_json::from_str(text));
        Self::from_value(value.map_err(|error| {
            RecordError::new(if error.is_eof() {
                format!("The file is cut off at line {}, column {}", error.line(), error.column())
            } else {
                format!("The file is not valid JSON: {error}")
            })
        })?)
    }

    /// Reads a record that is already JSON, such as one inside another file.
    pub fn from_value(value: Value) -> Result<Self, RecordError> {
        let Value::Object(mut keys) = value else {
            return Err(RecordError::new("The file is not a record: it must be one JSON object"));
        };
        // First, since a newer format may have changed everything else.
        let format: u64 = required(&mut keys, "format", "a whole number")?;
        match format {
            0 => return Err(RecordError::new("There is no format 0: formats count from 1")),
            1..=Self::FORMAT => {}
            _ => {
                return Err(RecordError::new(format!(
                    "The record is in format {format}, newer than this program knows ({}). Update Parlour to open it",
                    Self::FORMAT
                )));
            }
        }
        let setup: Map<String, Value> = required(&mut keys, "setup", "an object")?;
        if !setup.get("game").is_some_and(Value::is_string) {
            return Err(RecordError::new("The setup lacks \"game\", the game's id"));
        }
        let moves: Vec<Value> = required(&mut keys, "moves", "a list of moves")?;
        let moves = moves.into_iter().zip(1..).map(|(line, number)| match line {
            Value::String(line) => Ok(line),
            _ => Err(RecordError {
                move_number: Some(number),
                ..RecordError::new("A move must be text in quotes")
            }),
        });
        Ok(Self {
            format: Self::FORMAT,
            setup,
            seed: optional(&mut keys, "seed", "a whole number, 0 or more")?.unwrap_or_default(),
            seats: optional(&mut keys, "seats", "a list of names and bots")?.unwrap_or_default(),
            shuffles: optional(&mut keys, "shuffles", "a list of outcomes for each pile")?
                .unwrap_or_default(),
            moves: moves.collect::<Result<_, _>>()?,
            pending: optional(&mut keys, "pending", "a move")?,
            extra: keys,
        })
    }

    /// What can be read of a text that is cut off or garbled in or after its moves: the record up
    /// to the last whole move before the damage.
    pub fn salvage(text: &str) -> Option<Self> {
        let lists = text.match_indices("\"moves\"").filter_map(|(at, key)| {
            text[at + key.len()..].trim_start().strip_prefix(':')?.trim_start().strip_prefix('[')
        });
        let mut rest = lists.last()?;
        let mut record = Self::parse(&format!("{}]}}", &text[..text.len() - rest.len()])).ok()?;
        loop {
            let mut lines = serde_json::Deserializer::from_str(rest).into_iter::<String>();
            let Some(Ok(line)) = lines.next() else { break };
            record.moves.push(line);
            let Some(more) = rest[lines.byte_offset()..].trim_start().strip_prefix(',') else {
                break;
            };
            rest = more;
        }
        Some(record)
    }
}

fn optional<T: DeserializeOwned>(
    keys: &mut Map<String, Value>,
    key: &str,
    shape: &str,
) -> Result<Option<T>, RecordError> {
    let value = keys.shift_remove(key).unwrap_or_default();
    serde_json::from_value(value).map_err(|error| {
        let detail: String = error.to_string().chars().take(160).collect();
        RecordError::new(format!("\"{key}\" must be {shape} ({detail})"))
    })
}

fn required<T: DeserializeOwned>(
    keys: &mut Map<String, Value>,
    key: &str,
    shape: &str,
) -> Result<T, RecordError> {
    optional(keys, key, shape)?
        .ok_or_else(|| RecordError::new(format!("The file is not a record: it lacks \"{key}\"")))
}

/// Any JSON in which no object has a key twice. `Value` would silently keep only the last.
struct UniqueKeys;

impl<'de> Deserialize<'de> for UniqueKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($type:ty)?))*) => {
        $(fn $method<E: de::Error>(self $(, _: $type)?) -> Result<Self, E> { Ok(self) })*
    };
}

impl<'de> Visitor<'de> for UniqueKeys {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    accept!(visit_unit() visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut seen = std::collections::HashSet::new();
        while let Some(key) = entries.next_key::<String>()? {
            if let Some(key) = seen.replace(key) {
                return Err(de::Error::custom(format!("{} is there twice", quote(&key))));
            }
            entries.next_value::<Self>()?;
        }
        Ok(self)
    }
}
