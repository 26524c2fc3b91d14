//! The parts as JSON, for views and events that are sent to a player elsewhere.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::de::{Deserialize, Deserializer, Error};
use serde::ser::{Serialize, Serializer};

use super::{Bits, Kind, Pile, Seat, Tally, WideBits};
use crate::text::quote;

/// Writes and reads each of these [`Kind`]s with serde as the word that it displays as.
///
/// ```
/// parlour_framework::kinds! { enum Gem { Jet = "jet", FireOpal = "fire-opal" } }
/// parlour_framework::serde_as_word!(Gem);
/// assert_eq!(serde_json::to_value(Gem::FireOpal).unwrap(), "fire-opal");
/// assert!(serde_json::from_str::<Gem>("\"ruby\"").is_err());
/// ```
#[macro_export]
macro_rules! serde_as_word {
    ($($name:ty),+ $(,)?) => {$(
        const _: () = {
            use $crate::serde::{Deserialize, Deserializer, Serialize, Serializer};
            use ::std::result::Result;

            static WORDS: ::std::sync::LazyLock<$crate::Words<$name>> =
                ::std::sync::LazyLock::new($crate::Words::list);

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    WORDS.write(*self, serializer)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    WORDS.read(deserializer)
                }
            }
        };
    )+};
}

/// Every value of a kind with its word, by index. It is for [`serde_as_word!`] alone.
#[doc(hidden)]
pub struct Words<K>(Vec<(K, String)>);

impl<K: Kind + Display> Words<K> {
    pub fn list() -> Self {
        Self(K::all().map(|value| (value, value.to_string())).collect())
    }

    pub fn write<S: Serializer>(&self, value: K, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0[value.index()].1)
    }

    pub fn read<'de, D: Deserializer<'de>>(&self, deserializer: D) -> Result<K, D::Error> {
        let given = String::deserialize(deserializer)?;
        match self.0.iter().find(|(_, word)| *word == given) {
            Some(&(value, _)) => Ok(value),
            None => Err(D::Error::custom(format!("unknown word {}", quote(&given)))),
        }
    }
}

/// Its number, from 1.
impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(crate::learn::SEAT, &(self.index() as u16 + 1))
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match usize::from(u16::deserialize(deserializer)?) {
            number @ 1..=Self::MAX => Ok(Self::new(number - 1)),
            number => Err(D::Error::custom(format!("there is no seat {number}"))),
        }
    }
}

/// A list, in index order.
impl<K: Kind + Serialize> Serialize for Bits<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().collect::<Vec<K>>())
    }
}

impl<'de, K: Kind + Deserialize<'de>> Deserialize<'de> for Bits<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<K>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// A list, in index order.
impl<K: Kind + Serialize> Serialize for WideBits<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().collect::<Vec<K>>())
    }
}

impl<'de, K: Kind + Deserialize<'de>> Deserialize<'de> for WideBits<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<K>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// A list, top first.
impl<K: Serialize, const N: usize> Serialize for Pile<K, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, K: Kind + Deserialize<'de>, const N: usize> Deserialize<'de> for Pile<K, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards = Vec::<K>::deserialize(deserializer)?;
        if cards.len() > N {
            return Err(D::Error::custom(format!("a pile of {N} cannot hold {}", cards.len())));
        }
        Ok(cards.into_iter().collect())
    }
}

/// An object with the count of each kind that there is any of, in index order.
impl<K: Kind + Serialize, const N: usize> Serialize for Tally<K, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let held = K::all().filter(|&card| self.contains(card));
        serializer.collect_map(held.map(|card| (card, self[card])).collect::<Vec<_>>())
    }
}

impl<'de, K: Kind + Ord + Deserialize<'de>, const N: usize> Deserialize<'de> for Tally<K, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut counts = [0; N];
        for (card, count) in BTreeMap::<K, u8>::deserialize(deserializer)? {
            counts[card.index()] = count;
        }
        Ok(Self::from_counts(counts))
    }
}
