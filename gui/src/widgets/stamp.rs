//! Artwork that is painted once and then reused.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use egui::cache::CacheTrait;
use egui::epaint::{TessellationOptions, Tessellator};
use egui::{Id, LayerId, Mesh, Order, Painter, Rect, Shape};

use super::Theme;

/// Each stamp's shapes, and whether this frame has used it.
#[derive(Default)]
struct Stamps(HashMap<u64, (bool, Arc<[Shape]>)>);

impl CacheTrait for Stamps {
    fn update(&mut self) {
        self.0.retain(|_, (used, _)| std::mem::take(used));
    }

    fn len(&self) -> usize {
        self.0.len()
    }
}

/// Paints what `paint` paints, which must depend only on `rect`, `key` and the theme. While those
/// stay the same from frame to frame it is not called again, and its triangles are reused, so
/// detail costs next to nothing. It may paint outside `rect`, but cannot clip.
pub fn stamp(painter: &Painter, rect: Rect, key: impl Hash, paint: impl FnOnce(&Painter)) {
    let (ctx, density) = (painter.ctx(), painter.pixels_per_point());
    let place = [rect.min.x, rect.min.y, rect.max.x, rect.max.y, density].map(f32::to_bits);
    let key =
        egui::util::hash((std::any::type_name_of_val(&paint), key, place, Theme::of(ctx).dark));
    let kept = ctx.memory_mut(|memory| {
        let (used, shapes) = memory.caches.cache::<Stamps>().0.get_mut(&key)?;
        *used = true;
        Some(shapes.clone())
    });
    let shapes = kept.unwrap_or_else(|| {
        let layer = LayerId::new(Order::Background, Id::unique(key));
        paint(&Painter::new(ctx.clone(), layer, Rect::EVERYTHING));
        let painted = ctx.graphics_mut(|layers| std::mem::take(layers.entry(layer)));
        let shapes = flatten(painted.all_entries().map(|entry| entry.shape.clone()), density);
        ctx.memory_mut(|memory| {
            memory.caches.cache::<Stamps>().0.insert(key, (true, shapes.clone()))
        });
        shapes
    });
    for shape in shapes.iter() {
        let mut shape = shape.clone();
        // The glyphs may have moved in the font texture since.
        if let Shape::Text(text) = &mut shape {
            text.galley = painter.layout_job((*text.galley.job).clone());
        }
        painter.add(shape);
    }
}

/// The same picture with one mesh for each run of shapes between texts.
fn flatten(shapes: impl Iterator<Item = Shape>, density: f32) -> Arc<[Shape]> {
    let options = TessellationOptions { prerasterized_discs: false, ..Default::default() };
    let mut tessellator = Tessellator::new(density, options, [1, 1], Vec::new());
    let (mut flat, mut mesh) = (Vec::new(), Mesh::default());
    for shape in shapes {
        if matches!(shape, Shape::Text(_)) {
            flat.extend((!mesh.is_empty()).then(|| Shape::mesh(std::mem::take(&mut mesh))));
            flat.push(shape);
        } else {
            tessellator.tessellate_shape(shape, &mut mesh);
        }
    }
    flat.extend((!mesh.is_empty()).then(|| Shape::mesh(mesh)));
    flat.into()
}
