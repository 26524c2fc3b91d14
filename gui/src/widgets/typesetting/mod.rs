//! Mends all the text of a frame, whichever widget has set it.

mod condensing;
mod line_breaks;

use std::sync::Arc;

use egui::layers::ShapeIdx;
use egui::{Galley, LayerId, Shape, Ui};

pub(crate) use line_breaks::mended;

pub(super) struct Typesetter;

impl egui::Plugin for Typesetter {
    fn debug_name(&self) -> &'static str {
        "Typesetter"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx();
        let layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
        let is_faulty = |galley: &Galley| galley.elided || line_breaks::is_faulty(galley);
        for layer in layers.into_iter().chain([LayerId::background()]) {
            let faulty: Vec<(usize, Arc<Galley>)> = ctx.graphics(|graphics| {
                let shapes = graphics.get(layer).into_iter().flat_map(|list| list.all_entries());
                let texts = shapes.enumerate().filter_map(|(at, clipped)| match &clipped.shape {
                    Shape::Text(text) if is_faulty(&text.galley) => Some((at, text.galley.clone())),
                    _ => None,
                });
                texts.collect()
            });
            for (at, galley) in faulty {
                let galley = condensing::made_whole(ctx, &galley)
                    .unwrap_or_else(|| line_breaks::mended_in_place(ctx, &galley));
                ctx.graphics_mut(|graphics| {
                    graphics.entry(layer).mutate_shape(ShapeIdx(at), |clipped| {
                        if let Shape::Text(text) = &mut clipped.shape {
                            text.galley = galley;
                        }
                    });
                });
            }
        }
    }
}
