//! A network's weights, and their file: one line of JSON, then 16-bit numbers, low byte first.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::network::{NARROW, WIDTHS};
use crate::Seat;
use crate::bots::BotError;
use crate::text::quote;

const FORMAT: u64 = 1;
const FORMAT_KEY: &str = "parlour_weights";
const LARGEST_FILE: u64 = 32 << 20;
/// Rows that start on a cache line are read faster.
const ALIGNMENT: usize = 64;

/// The sizes of the layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// How many networks there are, such as one for each era. Each has all that follows.
    pub networks: u8,
    /// The inputs that are on or off.
    pub flags: u16,
    /// The inputs that are amounts.
    pub numbers: u16,
    /// The units of the first layer: 48, 128 or 256.
    pub wide: u16,
    /// Whether a second layer of 32 follows.
    pub deep: bool,
    /// How many last layers there are to choose from, such as one for each round.
    pub heads: u8,
    /// The outputs of each head.
    pub outputs: u8,
}

/// Where the parts of one network end among its weights.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub flags: usize,
    pub numbers: usize,
    pub narrow: usize,
    pub heads: usize,
}

impl Shape {
    /// The words of 64 that hold the flags.
    pub const fn words(self) -> usize {
        (self.flags as usize).div_ceil(64)
    }

    /// The units that feed the heads.
    pub(super) fn last(self) -> usize {
        if self.deep { NARROW } else { self.wide.into() }
    }

    /// The first layer has a row for each input, and the others a row for each of their own units.
    pub(super) fn bounds(self) -> Bounds {
        let wide = usize::from(self.wide);
        let flags = usize::from(self.flags) * wide;
        let numbers = flags + usize::from(self.numbers) * wide;
        let narrow = numbers + usize::from(self.deep) * NARROW * wide;
        let heads = narrow + usize::from(self.heads) * usize::from(self.outputs) * self.last();
        Bounds { flags, numbers, narrow, heads }
    }

    pub(super) fn len(self) -> usize {
        usize::from(self.networks) * self.bounds().heads
    }

    fn is_possible(self) -> bool {
        WIDTHS.contains(&self.wide)
            && self.networks > 0
            && self.heads > 0
            && (1..=Seat::MAX).contains(&self.outputs.into())
    }
}

/// What weights were trained for. They fit nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    /// The game's id.
    pub game: String,
    /// The name of the inputs.
    pub inputs: String,
    /// Raised whenever an input changes its place or its meaning.
    pub inputs_version: u32,
    /// The sizes of the layers.
    pub shape: Shape,
}

/// Why weights cannot be used, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WeightsError(pub(super) String);

impl WeightsError {
    pub(super) fn damaged() -> Self {
        Self("The weights are damaged or cut short".into())
    }

    pub(super) fn of(self, path: &Path) -> Self {
        Self(format!("{}: {self}", path.display()))
    }
}

impl From<WeightsError> for BotError {
    fn from(error: WeightsError) -> Self {
        Self::new(error.0)
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    parlour_weights: u64,
    design: Design,
    games: u64,
    notes: Value,
}

/// All that was learned.
#[derive(Debug)]
pub struct Weights {
    /// What they are for.
    pub(super) design: Design,
    /// How many games they have learned from.
    pub games: u64,
    /// What else the course keeps, such as the names of the inputs.
    pub notes: Value,
    values: Vec<i16>,
    /// How many of `values` only pad the rest to a cache line.
    padding: usize,
}

impl Weights {
    /// Weights with these values, of which there must be as many as the shape has.
    pub(super) fn new(design: Design, values: impl Iterator<Item = i16>) -> Self {
        let mut padded: Vec<i16> = Vec::with_capacity(design.shape.len() + ALIGNMENT);
        let padding = padded.as_ptr().align_offset(ALIGNMENT).min(ALIGNMENT);
        padded.resize(padding, 0);
        padded.extend(values);
        Self { design, games: 0, notes: Value::Null, values: padded, padding }
    }

    /// The units of the first layer.
    pub fn wide(&self) -> u16 {
        self.design.shape.wide
    }

    pub(super) fn values(&self) -> &[i16] {
        &self.values[self.padding..]
    }

    /// Reads a file's bytes, which must have been trained for `design`.
    pub fn read_for(bytes: &[u8], design: &Design) -> Result<Self, WeightsError> {
        let weights = Self::read(bytes)?;
        weights.check_design(design)?;
        Ok(weights)
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        if !bytes.starts_with(format!("{{\"{FORMAT_KEY}\":").as_bytes()) {
            return Err(WeightsError("These are not weights that `parlour train` wrote".into()));
        }
        let end = bytes.iter().position(|&byte| byte == b'\n').ok_or_else(WeightsError::damaged)?;
        let header: Value =
            serde_json::from_slice(&bytes[..end]).map_err(|_| WeightsError::damaged())?;
        if let Some(format) = header[FORMAT_KEY].as_u64().filter(|&format| format != FORMAT) {
            return Err(WeightsError(format!(
                "The weights have format {format}, and this Parlour reads format {FORMAT}"
            )));
        }
        let Header { design, games, notes, .. } =
            serde_json::from_value(header).map_err(|_| WeightsError::damaged())?;
        let (pairs, rest) = bytes[end + 1..].as_chunks();
        if !design.shape.is_possible() || pairs.len() != design.shape.len() || !rest.is_empty() {
            return Err(WeightsError::damaged());
        }
        let values = pairs.iter().map(|&pair| i16::from_le_bytes(pair));
        Ok(Self { games, notes, ..Self::new(design, values) })
    }

    /// The file's bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (design, games, notes) = (self.design.clone(), self.games, self.notes.clone());
        let header = Header { parlour_weights: FORMAT, design, games, notes };
        let mut bytes = serde_json::to_vec(&header).unwrap_or_default();
        bytes.push(b'\n');
        bytes.extend(self.values().iter().flat_map(|value| value.to_le_bytes()));
        bytes
    }

    pub(super) fn check_game(&self, game: &str) -> Result<(), WeightsError> {
        if self.design.game == game {
            return Ok(());
        }
        let own = quote(&self.design.game);
        Err(WeightsError(format!("The weights were trained for {own}, not for {game}")))
    }

    pub(super) fn check_design(&self, wanted: &Design) -> Result<(), WeightsError> {
        self.check_game(&wanted.game)?;
        let own = &self.design;
        if (&own.inputs, own.inputs_version) != (&wanted.inputs, wanted.inputs_version) {
            return Err(WeightsError(format!(
                "The weights were trained on version {} of the inputs {}, and the game has \
                 version {} of {}. Train new ones",
                own.inputs_version,
                quote(&own.inputs),
                wanted.inputs_version,
                quote(&wanted.inputs)
            )));
        }
        if own.shape != wanted.shape {
            return Err(WeightsError(
                "The weights are for a network of another size than the game's. Train new ones"
                    .into(),
            ));
        }
        Ok(())
    }
}

/// The bytes of a file that is no larger than weights can be.
pub(super) fn load(path: &Path) -> Result<Vec<u8>, WeightsError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|error| WeightsError(format!("Cannot read the weights: {error}")))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(WeightsError("The file is larger than 32 MiB, which no weights are".into()));
    }
    Ok(bytes)
}
