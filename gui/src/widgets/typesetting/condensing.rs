//! Narrower letters for a line that would otherwise be cut short, as longer languages often need.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Context, Galley, Rect};

/// Below this share of their width, letters are harder to read than half a word.
const NARROWEST: f32 = 0.64;
/// A line that is cut short leaves room for about a letter.
const SLACK: f32 = 6.0;

/// The text narrowed to `width`, unless that is too narrow to read.
fn condensed(mut galley: Arc<Galley>, width: f32) -> Option<Arc<Galley>> {
    let share = (width / galley.size().x).min(1.0);
    if share < NARROWEST {
        return None;
    }
    let narrow =
        |rect: &mut Rect| (rect.min.x, rect.max.x) = (rect.min.x * share, rect.max.x * share);
    let whole = Arc::make_mut(&mut galley);
    narrow(&mut whole.rect);
    narrow(&mut whole.mesh_bounds);
    for placed in &mut whole.rows {
        placed.pos.x *= share;
        let row = Arc::make_mut(&mut placed.row);
        row.size.x *= share;
        narrow(&mut row.visuals.mesh_bounds);
        row.visuals.mesh.vertices.iter_mut().for_each(|vertex| vertex.pos.x *= share);
    }
    Some(galley)
}

/// All of a single line that was cut short, in the same place.
pub(super) fn made_whole(ctx: &Context, cut: &Galley) -> Option<Arc<Galley>> {
    if !cut.elided || cut.rows.len() != 1 || cut.text().contains('\n') {
        return None;
    }
    let width = cut.job.wrap.max_width.min(cut.size().x + SLACK);
    let job = LayoutJob { wrap: TextWrapping::no_max_width(), ..LayoutJob::clone(&cut.job) };
    condensed(ctx.fonts_mut(|fonts| fonts.layout_job(job)), width)
}
