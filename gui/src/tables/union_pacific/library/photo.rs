//! A photo or scan of a board: reading it, and where it lies under the map.

use std::io::Cursor;

use egui::{Color32, ColorImage, Mesh, Painter, Rect, TextureHandle, Vec2, pos2, vec2};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use parlour_framework::tr;
use serde::{Deserialize, Serialize};
use union_pacific::Map;

pub const EXTENSIONS: &[&str] = &["jpg", "jpeg", "png"];
/// In bytes.
pub const LARGEST_FILE: u64 = 64 << 20;
const MOST_PIXELS: u64 = 110_000_000;
/// The longer side of what is kept, in pixels: the largest texture that every system takes.
const KEPT_SIDE: u32 = 2048;

#[derive(Debug, thiserror::Error)]
pub enum PhotoError {
    #[error("{}", tr!("It is not a JPEG or PNG picture. Save it as one of those"))]
    Format,
    #[error("{}", tr!("It has more than 110 million pixels, the most that Parlour reads"))]
    TooLarge,
    #[error("{}", tr!("The picture is damaged or cut off"))]
    Damaged,
}

impl From<ImageError> for PhotoError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            ImageError::Unsupported(_) => Self::Format,
            _ => Self::Damaged,
        }
    }
}

/// Where a photo lies, in the map's units.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Photo {
    pub id: u32,
    pub centre: [f32; 2],
    /// Its width and height as it lies.
    pub size: [f32; 2],
    /// Clockwise.
    quarter_turns: u8,
    /// How much it hides of what is under it, from 0 to 1.
    pub strength: f32,
    /// Whether it is also the background of games on the map.
    pub at_table: bool,
}

impl Photo {
    /// A photo of that many pixels, which fills the canvas.
    pub fn new(id: u32, pixels: Vec2) -> Self {
        let (centre, size) = (Map::CANVAS.map(|side| side / 2.0), fitted(pixels));
        Self { id, centre, size, quarter_turns: 0, strength: 0.8, at_table: true }
    }

    pub fn is_well_formed(self) -> bool {
        self.centre.iter().all(|along| along.abs() <= 1e5)
            && self.size.iter().all(|side| (0.0..=1e5).contains(side))
            && (0.0..=1.0).contains(&self.strength)
    }

    pub fn rect(self) -> Rect {
        Rect::from_center_size(self.centre.into(), self.size.into())
    }

    /// Its size, where 1 just fills the canvas.
    pub fn scale(self) -> f32 {
        (Vec2::from(self.size) / Vec2::from(Map::CANVAS)).max_elem()
    }

    pub fn set_scale(&mut self, scale: f32) {
        self.size = fitted(self.size.into()).map(|side| side * scale);
    }

    pub fn turn(&mut self) {
        let scale = self.scale();
        self.quarter_turns = (self.quarter_turns % 4 + 1) % 4;
        self.size.reverse();
        self.set_scale(scale);
    }

    /// `rect` is where [`Self::rect`] is on screen.
    pub fn paint(self, painter: &Painter, texture: &TextureHandle, rect: Rect) {
        let corners = |rect: Rect| {
            [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
        };
        let mut sources = corners(Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
        sources.rotate_right(usize::from(self.quarter_turns % 4));
        let color = Color32::WHITE.gamma_multiply(self.strength);
        let mut mesh = Mesh::with_texture(texture.id());
        for (pos, uv) in corners(rect).into_iter().zip(sources) {
            mesh.vertices.push(egui::epaint::Vertex { pos, uv, color });
        }
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(0, 2, 3);
        painter.add(mesh);
    }
}

fn fitted(shape: Vec2) -> [f32; 2] {
    let shape = shape.max(Vec2::splat(1e-3));
    (shape * (Vec2::from(Map::CANVAS) / shape).min_elem()).into()
}

/// The picture as a JPEG to keep, and its size in pixels. It is upright and no larger than is of
/// use, and has lost what the camera noted in it, such as where it was taken.
pub fn prepare(file: &[u8]) -> Result<(Vec<u8>, Vec2), PhotoError> {
    let mut picture = decode(file, MOST_PIXELS)?;
    if picture.has_alpha() {
        let mut paper =
            image::RgbaImage::from_pixel(picture.width(), picture.height(), [255; 4].into());
        image::imageops::overlay(&mut paper, &picture.to_rgba8(), 0, 0);
        picture = paper.into();
    }
    let mut jpeg = Vec::new();
    picture.to_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 85))?;
    Ok((jpeg, vec2(picture.width() as f32, picture.height() as f32)))
}

pub fn texture(ctx: &egui::Context, jpeg: &[u8]) -> Option<TextureHandle> {
    let picture = decode(jpeg, u64::from(KEPT_SIDE).pow(2)).ok()?.into_rgb8();
    let size = [picture.width(), picture.height()].map(|side| side as usize);
    let options = egui::TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    Some(ctx.load_texture("photo", ColorImage::from_rgb(size, &picture), options))
}

/// The picture, upright and at most [`KEPT_SIDE`] long.
fn decode(file: &[u8], most_pixels: u64) -> Result<DynamicImage, PhotoError> {
    let format = image::guess_format(file)?;
    if !matches!(format, ImageFormat::Jpeg | ImageFormat::Png) {
        return Err(PhotoError::Format);
    }
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > most_pixels {
        return Err(PhotoError::TooLarge);
    }
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > KEPT_SIDE {
        picture = picture.thumbnail(KEPT_SIDE, KEPT_SIDE);
    }
    picture.apply_orientation(orientation);
    Ok(picture)
}
