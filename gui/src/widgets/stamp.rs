//! Artwork that is painted once and then reused.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::hash::Hash;

use egui::cache::CacheTrait;
use egui::epaint::{TessellationOptions, Tessellator};
use egui::{
    Color32, Id, LayerId, Mesh, Order, Painter, Pos2, Rect, Shape, TextureHandle, TextureOptions,
    Vec2, pos2,
};

use super::Theme;
use super::raster::rasterise;

/// After this many frames a stamp is taken to have come to rest, and is turned into pixels.
const AT_REST: u8 = 4;
/// A mesh with fewer vertices is cheaper than a texture of its own.
const FEW_VERTICES: usize = 200;

struct Stamp {
    shapes: Vec<Shape>,
    /// Keeps alive the textures that the shapes name.
    textures: Vec<TextureHandle>,
    frames: u8,
    /// Whether this frame has used it.
    used: bool,
}

#[derive(Default)]
struct Stamps(HashMap<u64, Stamp>);

impl CacheTrait for Stamps {
    fn update(&mut self) {
        self.0.retain(|_, stamp| std::mem::take(&mut stamp.used));
    }

    fn len(&self) -> usize {
        self.0.len()
    }
}

/// Paints what `paint` paints, which must depend only on `rect`, `key` and the theme. While those
/// stay the same from frame to frame it is not called again, and the picture is reused, so detail
/// costs next to nothing. It may paint outside `rect`, but cannot clip or use textures.
pub fn stamp(painter: &Painter, rect: Rect, key: impl Hash, paint: impl FnOnce(&Painter)) {
    let (ctx, density) = (painter.ctx(), painter.pixels_per_point());
    let bits = |Rect { min, max }: Rect| [min.x, min.y, max.x, max.y].map(f32::to_bits);
    let place = (bits(rect), bits(painter.clip_rect()), density.to_bits());
    let key =
        egui::util::hash((std::any::type_name_of_val(&paint), key, place, Theme::of(ctx).dark));
    let kept = ctx.memory_mut(|memory| memory.caches.cache::<Stamps>().0.remove(&key));
    let mut stamp = kept.unwrap_or_else(|| {
        let layer = LayerId::new(Order::Background, Id::unique(key));
        paint(&Painter::new(ctx.clone(), layer, Rect::EVERYTHING));
        let painted = ctx.graphics_mut(|layers| std::mem::take(layers.entry(layer)));
        let shapes = flatten(painted.all_entries().map(|entry| entry.shape.clone()), density);
        Stamp { shapes, textures: Vec::new(), frames: 0, used: true }
    });
    if stamp.frames < AT_REST && is_worth_baking(ctx) {
        stamp.frames += 1;
        if stamp.frames == AT_REST {
            bake(&mut stamp, painter);
        }
    }
    for shape in &stamp.shapes {
        let mut shape = shape.clone();
        // The glyphs may have moved in the font texture since.
        if let Shape::Text(text) = &mut shape {
            text.galley = painter.layout_job((*text.galley.job).clone());
        }
        painter.add(shape);
    }
    stamp.used = true;
    ctx.memory_mut(|memory| memory.caches.cache::<Stamps>().0.insert(key, stamp));
}

/// Unoptimised, making pixels is so slow that it pays only while a hovering pointer brings frame
/// after frame. Tests by clicks are thus spared it.
fn is_worth_baking(ctx: &egui::Context) -> bool {
    !cfg!(debug_assertions)
        || ctx.input(|input| input.pointer.has_pointer() && !input.pointer.any_click())
}

/// Replaces each large mesh by a picture of it. egui copies every vertex in every frame, and a
/// detailed map has hundreds of thousands.
fn bake(stamp: &mut Stamp, painter: &Painter) {
    let (ctx, density) = (painter.ctx(), painter.pixels_per_point());
    let largest = ctx.input(|input| input.max_texture_side) as f32;

    let baked = |shape: &Shape| {
        let Shape::Mesh(mesh) = shape else { return shape.clone() };
        let seen = mesh.calc_bounds().intersect(painter.clip_rect()) * density;
        let pixels = Rect::from_min_max(seen.min.floor(), seen.max.ceil());
        if mesh.vertices.len() < FEW_VERTICES
            || !pixels.is_positive()
            || pixels.size().max_elem() > largest
        {
            return shape.clone();
        }
        let area = pixels / density;
        let texture =
            ctx.load_texture("stamp", rasterise(mesh, area, density), TextureOptions::NEAREST);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let picture = Shape::image(texture.id(), area, whole, Color32::WHITE);
        stamp.textures.push(texture);
        picture
    };
    stamp.shapes = stamp.shapes.iter().map(baked).collect();
}

/// The same picture with one mesh for each run of shapes between texts.
fn flatten(shapes: impl Iterator<Item = Shape>, density: f32) -> Vec<Shape> {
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
