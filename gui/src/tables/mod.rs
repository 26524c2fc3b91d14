//! One folder for each game's own table, and the generic table that any game can use.

pub(crate) mod brass;
pub(crate) mod described;
pub(crate) mod generic;
pub(crate) mod hearts;
pub(crate) mod union_pacific;
