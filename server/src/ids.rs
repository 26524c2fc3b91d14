//! Ids and secrets.

use std::fmt;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Thirty-two signs that are hard to mistake for each other: five bits each.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const TABLE_SIGNS: usize = 26;
const SECRET_SIGNS: usize = 40;

/// A player, as the database knows them. No client is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

/// The id in a table's link.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableId(String);

impl TableId {
    pub fn random() -> Self {
        Self(random_signs(TABLE_SIGNS))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let fits = text.len() == TABLE_SIGNS && text.bytes().all(|sign| ALPHABET.contains(&sign));
        fits.then(|| Self(text.to_owned()))
    }

    /// Enough to tell tables apart in a log, and too little to find one by.
    pub fn for_log(&self) -> &str {
        self.0.get(..8).unwrap_or_default()
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<&TableId> for String {
    fn from(id: &TableId) -> Self {
        id.0.clone()
    }
}

/// A new token or seat key.
pub fn secret() -> String {
    random_signs(SECRET_SIGNS)
}

/// The form in which a secret is stored. It has too many bits to search, so it needs no salt.
pub fn hash(secret: &str) -> String {
    let digits = Sha256::digest(secret).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

/// A short digest of a text that is no secret.
pub fn fingerprint(text: &str) -> u64 {
    Sha256::digest(text).into_iter().take(8).fold(0, |sum, byte| sum << 8 | u64::from(byte))
}

/// `rand::rng` is a secure generator, seeded by the system.
fn random_signs(count: usize) -> String {
    let mut random = rand::rng();
    (0..count).filter_map(|_| ALPHABET.choose(&mut random)).map(|&sign| char::from(sign)).collect()
}
