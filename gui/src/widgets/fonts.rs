//! The bundled typefaces. Letters that they lack come from the language's own faces, then from DejaVu
//! Sans, then from the system, then from the bundled parts of Noto Sans.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use egui::{FontData, FontDefinitions, FontFamily, FontId};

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

/// The typefaces that depend on the language, each with its name.
pub(crate) struct Faces(Vec<(String, FontData)>);

impl Faces {
    /// `names` are small faces with only the letters of a language's name.
    pub fn new(
        text: Option<Cow<'static, [u8]>>,
        bold: Option<Cow<'static, [u8]>>,
        names: impl Iterator<Item = &'static [u8]>,
    ) -> Self {
        let data = |bytes| match bytes {
            Cow::Borrowed(bytes) => FontData::from_static(bytes),
            Cow::Owned(bytes) => FontData::from_owned(bytes),
        };
        let own = [("own bold", bold), ("own text", text)].into_iter();
        let own = own.filter_map(|(name, bytes)| Some((name.to_owned(), data(bytes?))));
        let names = names.zip(1..).map(|(bytes, at)| (format!("name {at}"), data(bytes.into())));
        Self(own.chain(names).collect())
    }
}

/// They are used at once, unless this frame has laid out text already.
pub(crate) fn set(ctx: &egui::Context, faces: Faces) {
    ctx.set_fonts(definitions(faces));
    #[cfg(target_arch = "wasm32")]
    super::scripts::forget();
}

fn definitions(Faces(own): Faces) -> FontDefinitions {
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
    let names = own.iter().map(|(name, _)| name).filter(|name| name.starts_with("name "));
    let names: Vec<String> = names.cloned().collect();
    fonts.font_data.extend(own.into_iter().map(|(name, data)| (name, Arc::new(data))));
    let families: [(&FontFamily, &[&str]); 5] = [
        (&FontFamily::Proportional, &["text"]),
        (&FontFamily::Monospace, &["Hack"]),
        (&BOLD, &["bold", "own bold"]),
        (&DISPLAY, &["display", "bold", "own bold"]),
        (&ITALIC, &["italic", "text"]),
    ];
    for (family, faces) in families {
        // The web build leaves out egui's own.
        let faces = faces.iter().chain(&["own text", "fallback", "egui-icons"]);
        let faces = faces.map(|&face| face.to_owned()).chain(names.iter().cloned());
        let faces = faces.filter(|face| fonts.font_data.contains_key(face)).collect();
        fonts.families.insert(family.clone(), faces);
    }
    fonts
}
