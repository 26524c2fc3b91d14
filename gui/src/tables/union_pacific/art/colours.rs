//! What is printed on the board and the cards, in either theme.

use egui::Color32;
use union_pacific::Share;

pub const INK: Color32 = Color32::from_rgb(0x2b, 0x21, 0x18);
pub const IVORY: Color32 = Color32::from_rgb(0xff, 0xfa, 0xea);
pub const GOLD: Color32 = Color32::from_rgb(0xe9, 0xbc, 0x4b);
pub const SILVER: Color32 = Color32::from_rgb(0xcd, 0xd2, 0xd6);
pub const SHARE_BACK: Color32 = Color32::from_rgb(0x24, 0x52, 0x43);
pub const TRACK_BACK: Color32 = Color32::from_rgb(0x74, 0x3a, 0x26);

pub fn colour(share: Share) -> Color32 {
    let [red, green, blue] = share.rgb();
    Color32::from_rgb(red, green, blue)
}
