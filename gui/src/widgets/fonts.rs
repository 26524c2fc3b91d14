//! The bundled typefaces. Letters that they lack come from DejaVu Sans, then from the system, then
//! from the bundled parts of Noto Sans.

use std::sync::{Arc, LazyLock};

use egui::{
    FallbackRequest, FontData, FontDefinitions, FontFamily, FontId, FontInsert, FontProvider,
};

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
static DISPLAY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("display".into()));
static ITALIC: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("italic".into()));

/// Source Sans, for running text, which is 14.5 points. Below 11 it is hard to read.
pub fn text(size: f32) -> FontId {
    sized(size, &FontFamily::Proportional)
}

/// Source Sans semibold, for figures and names.
pub fn bold(size: f32) -> FontId {
    sized(size, &BOLD)
}

/// Libre Caslon bold, for titles and the names on a map.
pub fn display(size: f32) -> FontId {
    sized(size, &DISPLAY)
}

/// Libre Caslon italic, for credits and waters.
pub fn italic(size: f32) -> FontId {
    sized(size, &ITALIC)
}

/// Sizes go by halves, or a zooming board would fill the glyph cache with near copies.
fn sized(size: f32, family: &FontFamily) -> FontId {
    FontId::new((size * 2.0).round().clamp(2.0, 400.0) / 2.0, family.clone())
}

/// A typeface that is tried only when the system has none for a letter.
struct LastResort(&'static str, &'static [u8]);

impl FontProvider for LastResort {
    fn font_for(&self, _request: &FallbackRequest<'_>) -> Option<FontInsert> {
        Some(FontInsert::new(self.0, FontData::from_static(self.1), Vec::new()))
    }
}

pub(super) fn install(ctx: &egui::Context) {
    ctx.set_fonts(definitions());
    for face in [
        LastResort("Thai", include_bytes!("../../assets/fonts/NotoSansThai-Subset.ttf")),
        LastResort("Tamil", include_bytes!("../../assets/fonts/NotoSansTamil-Subset.ttf")),
        LastResort("Bengali", include_bytes!("../../assets/fonts/NotoSansBengali-Subset.ttf")),
        LastResort(
            "Devanagari",
            include_bytes!("../../assets/fonts/NotoSansDevanagari-Subset.ttf"),
        ),
        LastResort("KR", include_bytes!("../../assets/fonts/NotoSansKR-Subset.ttf")),
        LastResort("SC", include_bytes!("../../assets/fonts/NotoSansSC-Subset.ttf")),
    ] {
        ctx.add_font_provider(Arc::new(face));
    }
}

fn definitions() -> FontDefinitions {
    let files: [(&str, &'static [u8]); 5] = [
        ("text", include_bytes!("../../assets/fonts/SourceSans3-Regular.ttf")),
        ("bold", include_bytes!("../../assets/fonts/SourceSans3-SemiBold.ttf")),
        ("display", include_bytes!("../../assets/fonts/LibreCaslonText-Bold.ttf")),
        ("italic", include_bytes!("../../assets/fonts/LibreCaslonText-Italic.ttf")),
        ("fallback", include_bytes!("../../assets/fonts/DejaVuSans.ttf")),
    ];
    let mut fonts = FontDefinitions::default();
    for (name, bytes) in files {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    let families: [(&FontFamily, &[&str]); 5] = [
        (&FontFamily::Proportional, &["text"]),
        (&FontFamily::Monospace, &["Hack"]),
        (&BOLD, &["bold"]),
        (&DISPLAY, &["display", "bold"]),
        (&ITALIC, &["italic", "text"]),
    ];
    for (family, faces) in families {
        let faces = faces.iter().chain(&["fallback", "egui-icons"]).map(|&face| face.to_owned());
        fonts.families.insert(family.clone(), faces.collect());
    }
    fonts
}
