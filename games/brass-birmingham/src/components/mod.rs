//! What is in the box: the kinds of piece, and their figures from `components.toml`.

mod card;
mod industry;
mod load;
mod place;

pub use card::{Card, Cards, Hand};
pub use industry::{Era, Industry, Resource, TileFace};
pub(crate) use load::components;
pub use place::{
    Bonus, MerchantSlot, MerchantTile, Place, Places, Region, Route, Routes, Slot, Slots,
};
