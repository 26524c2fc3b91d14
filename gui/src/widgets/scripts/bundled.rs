//! The parts of Noto Sans that are in the program.

use std::sync::Arc;

use egui::{FallbackRequest, FontData, FontInsert, FontProvider};

/// A typeface that is tried only when the system has none for a letter.
struct LastResort(&'static str, &'static [u8]);

impl FontProvider for LastResort {
    fn font_for(&self, _request: &FallbackRequest<'_>) -> Option<FontInsert> {
        Some(FontInsert::new(self.0, FontData::from_static(self.1), Vec::new()))
    }
}

pub fn install(ctx: &egui::Context) {
    for face in [
        LastResort("Thai", include_bytes!("../../../assets/fonts/NotoSansThai-Subset.ttf")),
        LastResort("Tamil", include_bytes!("../../../assets/fonts/NotoSansTamil-Subset.ttf")),
        LastResort("Bengali", include_bytes!("../../../assets/fonts/NotoSansBengali-Subset.ttf")),
        LastResort(
            "Devanagari",
            include_bytes!("../../../assets/fonts/NotoSansDevanagari-Subset.ttf"),
        ),
        LastResort("KR", include_bytes!("../../../assets/fonts/NotoSansKR-Subset.ttf")),
        LastResort("SC", include_bytes!("../../../assets/fonts/NotoSansSC-Subset.ttf")),
    ] {
        ctx.add_font_provider(Arc::new(face));
    }
}
