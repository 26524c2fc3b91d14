//! DejaVu Sans and the parts of Noto Sans, each fetched at its first letter. Until it comes, and offline, the
//! browser draws the letters with its own fonts.

use std::sync::Arc;

use egui::epaint::text::{FontPriority, InsertFontFamily};
use egui::{FallbackRequest, FontData, FontInsert, FontProvider};

use crate::platform::browser::page;

struct Fetcher;

impl FontProvider for Fetcher {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let script = match u32::from(request.cluster.chars().next()?) {
            0x0900..=0x097f => "Devanagari",
            0x0980..=0x09ff => "Bengali",
            0x0b80..=0x0bff => "Tamil",
            0x0e00..=0x0e7f => "Thai",
            0xac00..=0xd7af => "KR",
            0x3000..=0x30ff | 0x4e00..=0x9fff | 0xff00..=0xffef => "SC",
            0x0100..=0x08ff | 0x10a0..=0x10ff | 0x1e00..=0x2bff | 0xfb00..=0xfeff => {
                page::fetch_font("DejaVuSans.ttf");
                return None;
            }
            _ => return None,
        };
        page::fetch_font(&format!("NotoSans{script}-Subset.ttf"));
        None
    }
}

pub fn install(ctx: &egui::Context) {
    ctx.add_font_provider(Arc::new(Fetcher));
}

/// Puts a font that has come at the end of every family.
pub fn add(ctx: &egui::Context, file: &str, bytes: Vec<u8>) {
    let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
    let families = ctx.fonts(|fonts| fonts.families()).into_iter().map(last).collect();
    ctx.add_font(FontInsert::new(file, FontData::from_owned(bytes), families));
}

/// Has each come again when it is next needed, after egui's fonts were replaced.
pub fn forget() {
    page::forget_fonts();
}
