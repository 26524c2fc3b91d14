//! Artwork that is painted once and then reused.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::hash::Hash;

use egui::cache::CacheTrait;
use egui::emath::TSTransform;
use egui::epaint::{TessellationOptions, Tessellator};
use egui::{
    Color32, Id, LayerId, Mesh, Order, Painter, Pos2, Rect, Shape, TextureHandle, TextureOptions,
    Vec2, pos2,
};
use parlour_framework::language::Language;

use super::lens::{Lens, Motion, least_text};
use super::raster::rasterise;
use super::{Palette, Screen, Theme};

/// After this many frames a stamp is taken to have come to rest, and is turned into pixels.
const AT_REST: u8 = 4;
/// A mesh with fewer vertices is cheaper than a texture of its own.
const FEW_VERTICES: usize = 200;
/// The most pixels in a picture that moves with a board.
const MOST_PIXELS: f32 = 2e6;
/// A frame of a moving board makes no more pictures once it has made this many pixels.
const PIXELS_A_FRAME: f32 = 3e5;

struct Stamp {
    shapes: Vec<Shape>,
    /// Keeps alive the textures that the shapes name.
    textures: Vec<TextureHandle>,
    frames: u8,
    /// Whether this frame has used it.
    used: bool,
}

/// A stamp that is stretched to wherever its board takes it.
struct Carried {
    stamp: Stamp,
    /// Where it was painted, and for how many pixels a point.
    rect: Rect,
    density: f32,
}

#[derive(Default)]
struct Stamps {
    still: HashMap<u64, Stamp>,
    /// They are kept from one pan to the next.
    carried: HashMap<u64, Carried>,
    /// Whether this frame has carried any, and how many pixels it has made for them.
    is_carrying: bool,
    pixels: f32,
}

impl CacheTrait for Stamps {
    fn update(&mut self) {
        self.still.retain(|_, stamp| std::mem::take(&mut stamp.used));
        if std::mem::take(&mut self.is_carrying) {
            self.carried.retain(|_, carried| std::mem::take(&mut carried.stamp.used));
        }
        self.pixels = 0.0;
    }

    fn len(&self) -> usize {
        self.still.len() + self.carried.len()
    }
}

fn stamps<R>(ctx: &egui::Context, access: impl FnOnce(&mut Stamps) -> R) -> R {
    ctx.memory_mut(|memory| access(memory.caches.cache::<Stamps>()))
}

/// Paints what `paint` paints, which must depend only on `rect`, `key`, the theme and the language. While those
/// stay the same from frame to frame it is not called again, and the picture is reused, so detail
/// costs next to nothing. It may paint outside `rect`, but cannot clip or use textures.
pub fn stamp(painter: &Painter, rect: Rect, key: impl Hash, paint: impl FnOnce(&Painter)) {
    let (ctx, density) = (painter.ctx(), painter.pixels_per_point());
    let bits = |Rect { min, max }: Rect| [min.x, min.y, max.x, max.y].map(f32::to_bits);
    let place = (bits(rect), bits(painter.clip_rect()), density.to_bits());
    let look = (Theme::of(ctx).dark, Palette::in_use(), Language::spoken().code());
    let subject = egui::util::hash((std::any::type_name_of_val(&paint), key, look));
    let key = egui::util::hash((subject, place, least_text(ctx).to_bits()));
    let mut stamp = match (stamps(ctx, |stamps| stamps.still.remove(&key)), Lens::of(ctx).motion) {
        (Some(stamp), _) => stamp,
        (None, Motion::Still) => Stamp::new(flatten(record(ctx, key, paint), density)),
        (None, motion) => return carry(painter, rect, subject, motion, paint),
    };
    if stamp.frames < AT_REST && is_worth_baking(ctx, rect) {
        stamp.frames += 1;
        if stamp.frames == AT_REST {
            stamp.bake(ctx, painter.clip_rect(), density, TextureOptions::NEAREST);
        }
    }
    stamp.paint(painter, TSTransform::IDENTITY);
    stamps(ctx, |stamps| stamps.still.insert(key, stamp));
}

/// Paints a stamp of a board in motion, by stretching one picture of it.
fn carry(
    painter: &Painter,
    rect: Rect,
    subject: u64,
    motion: Motion,
    paint: impl FnOnce(&Painter),
) {
    if !rect.is_positive() {
        return;
    }
    let ctx = painter.ctx();
    let key = egui::util::hash((subject, (rect.aspect_ratio() * 8.0).round() as u32));
    let side = ctx.input(|input| input.max_texture_side) as f32 * 0.9 / rect.size().max_elem();
    let density = painter.pixels_per_point().min((MOST_PIXELS / rect.area()).sqrt()).min(side);
    let is_sharp = |kept: &Carried| kept.rect.width() * kept.density * 1.5 > rect.width() * density;
    let kept = stamps(ctx, |stamps| stamps.carried.remove(&key));
    let kept = kept.filter(|kept| motion != Motion::Starting || is_sharp(kept));
    let mut carried = kept.unwrap_or_else(|| {
        // With its text on top, all the rest is one picture.
        let mut shapes = record(ctx, key, paint);
        shapes.sort_by_key(|shape| matches!(shape, Shape::Text(_)));
        Carried { stamp: Stamp::new(flatten(shapes, density)), rect, density }
    });
    let may_bake = !cfg!(debug_assertions) && stamps(ctx, |stamps| stamps.pixels < PIXELS_A_FRAME);
    if carried.stamp.frames < AT_REST && may_bake {
        carried.stamp.frames = AT_REST;
        let around = carried.rect.expand(carried.rect.size().min_elem().min(16.0));
        let pixels = carried.stamp.bake(ctx, around, carried.density, TextureOptions::LINEAR);
        stamps(ctx, |stamps| stamps.pixels += pixels);
    }
    let scale = rect.width() / carried.rect.width();
    let shift = rect.min.to_vec2() - carried.rect.min.to_vec2() * scale;
    carried.stamp.paint(painter, TSTransform::new(shift, scale));
    stamps(ctx, |stamps| {
        stamps.is_carrying = true;
        stamps.carried.insert(key, carried)
    });
}

/// The shapes that `paint` paints.
fn record(ctx: &egui::Context, key: u64, paint: impl FnOnce(&Painter)) -> Vec<Shape> {
    let layer = LayerId::new(Order::Background, Id::unique(key));
    paint(&Painter::new(ctx.clone(), layer, Rect::EVERYTHING));
    let painted = ctx.graphics_mut(|layers| std::mem::take(layers.entry(layer)));
    painted.all_entries().map(|entry| entry.shape.clone()).collect()
}

/// Making pixels pays only while a hovering pointer brings frame after frame. Under a finger, a
/// large picture would only delay the next tap. Unoptimised it is slow, and tests by clicks are
/// spared it.
fn is_worth_baking(ctx: &egui::Context, rect: Rect) -> bool {
    let is_hovering =
        || ctx.input(|input| input.pointer.has_pointer() && !input.pointer.any_click());
    match (Screen::of(ctx).touch, cfg!(debug_assertions)) {
        (true, is_slow) => !is_slow && rect.size().max_elem() < 200.0,
        (false, is_slow) => !is_slow || is_hovering(),
    }
}

impl Stamp {
    fn new(shapes: Vec<Shape>) -> Self {
        Self { shapes, textures: Vec::new(), frames: 0, used: true }
    }

    fn paint(&mut self, painter: &Painter, transform: TSTransform) {
        for shape in &self.shapes {
            let mut shape = shape.clone();
            // The glyphs may have moved in the font texture since.
            if let Shape::Text(text) = &mut shape {
                text.galley = painter.layout_job((*text.galley.job).clone());
            }
            if transform != TSTransform::IDENTITY {
                shape.transform(transform);
            }
            painter.add(shape);
        }
        self.used = true;
    }

    /// Replaces each large mesh by a picture of its part in `within`. egui copies every vertex in
    /// every frame, and a detailed map has hundreds of thousands. Returns the number of pixels.
    fn bake(
        &mut self,
        ctx: &egui::Context,
        within: Rect,
        density: f32,
        filter: TextureOptions,
    ) -> f32 {
        let (largest, mut made) = (ctx.input(|input| input.max_texture_side) as f32, 0.0);
        for shape in &mut self.shapes {
            let Shape::Mesh(mesh) = shape else { continue };
            let seen = mesh.calc_bounds().intersect(within) * density;
            let pixels = Rect::from_min_max(seen.min.floor(), seen.max.ceil());
            if mesh.vertices.len() < FEW_VERTICES
                || !pixels.is_positive()
                || pixels.size().max_elem() > largest
            {
                continue;
            }
            let area = pixels / density;
            let texture = ctx.load_texture("stamp", rasterise(mesh, area, density), filter);
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            *shape = Shape::image(texture.id(), area, whole, Color32::WHITE);
            self.textures.push(texture);
            made += pixels.area();
        }
        made
    }
}

/// The same picture with one mesh for each run of shapes between texts.
fn flatten(shapes: Vec<Shape>, density: f32) -> Vec<Shape> {
    let options = TessellationOptions { prerasterized_discs: false, ..Default::default() };
    let mut tessellator = Tessellator::new(density, options, [1, 1], Vec::new());
    let (mut flat, mut mesh) = (Vec::new(), Mesh::default());
    for shape in shapes {
        if matches!(shape, Shape::Text(_)) {
            flat.extend((!mesh.is_empty()).then(|| Shape::mesh(std::mem::take(&mut mesh))));
            flat.push(shape);
        } else {
            tessellator.tessellate_shape(simplified(shape, density), &mut mesh);
        }
    }
    flat.extend((!mesh.is_empty()).then(|| Shape::mesh(mesh)));
    flat
}

/// A disc as a polygon with no more corners than can be seen, which is half of what egui gives it.
fn simplified(shape: Shape, density: f32) -> Shape {
    match shape {
        Shape::Circle(disc) if disc.stroke.is_empty() && disc.radius > 0.0 => {
            let corners = ((disc.radius * density).sqrt() * 6.0).clamp(6.0, 128.0) as u8;
            let corner = |at: u8| {
                disc.center + Vec2::angled(TAU * f32::from(at) / f32::from(corners)) * disc.radius
            };
            Shape::convex_polygon((0..corners).map(corner).collect(), disc.fill, disc.stroke)
        }
        _ => shape,
    }
}
