//! The bundled typefaces. Letters that they lack come from DejaVu Sans, then from the system, then
//! from the bundled parts of Noto Sans.

use std::sync::{Arc, LazyLock};

use egui::{FontData, FontDefinitions, FontFamily, FontId};

use super::scripts;

#[cfg(not(target_arch = "wasm32"))]
static FALLBACK: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans.ttf");
/// A page fetches the rest when it meets a letter that this lacks.
#[cfg(target_arch = "wasm32")]
static FALLBACK: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans-Symbols.ttf");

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

pub(super) fn install(ctx: &egui::Context) {
    ctx.set_fonts(definitions());
    scripts::install(ctx);
}

fn definitions() -> FontDefinitions {
    let files: [(&str, &'static [u8]); 5] = [
        ("text", include_bytes!("../../assets/fonts/SourceSans3-Regular.ttf")),
        ("bold", include_bytes!("../../assets/fonts/SourceSans3-SemiBold.ttf")),
        ("display", include_bytes!("../../assets/fonts/LibreCaslonText-Bold.ttf")),
        ("italic", include_bytes!("../../assets/fonts/LibreCaslonText-Italic.ttf")),
        ("fallback", FALLBACK),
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
        // The web build leaves out egui's own.
        let faces = faces.iter().chain(&["fallback", "egui-icons"]).map(|&face| face.to_owned());
        let faces = faces.filter(|face| fonts.font_data.contains_key(face)).collect();
        fonts.families.insert(family.clone(), faces);
    }
    fonts
}
