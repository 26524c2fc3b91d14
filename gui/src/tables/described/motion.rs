//! Things travel, turn over and arrive, between one layout and the next. Only their pictures do:
//! they can be clicked where they are going at once.

use std::collections::HashMap;

use egui::{Id, Pos2, Rect, vec2};
use parlour_framework::Seat;
use parlour_framework::layout::Face;

use crate::widgets::FrameNotes;

const SECONDS: f64 = 0.36;

#[derive(Default)]
pub struct Motion {
    revision: Option<u64>,
    /// Whose move brought the change about.
    pub mover: Option<Seat>,
    /// Where each thing was in the last frame, and before the change.
    last: HashMap<Id, (Rect, Face)>,
    before: HashMap<Id, (Rect, Face)>,
    /// When the change was first drawn, if it has been.
    began: Option<f64>,
    progress: f32,
}

impl Motion {
    pub fn notice(&mut self, revision: u64, mover: Option<Seat>) {
        if self.revision.replace(revision) != Some(revision) && !self.last.is_empty() {
            self.before = std::mem::take(&mut self.last);
            (self.mover, self.began) = (mover, None);
        }
    }

    pub fn begin_frame(&mut self, ctx: &egui::Context) {
        let now = ctx.input(|input| input.time);
        let elapsed = now - *self.began.get_or_insert(now);
        let length = SECONDS * FrameNotes::with(ctx, |notes| notes.tempo);
        let is_over = self.before.is_empty() || elapsed >= length;
        self.progress = if is_over { 1.0 } else { (elapsed / length) as f32 };
        self.last.clear();
    }

    /// Where to paint a thing that belongs at `rect`, and with which face. One that is new comes
    /// from `origin`, or else grows in its place.
    pub fn picture(
        &mut self,
        ctx: &egui::Context,
        key: Id,
        rect: Rect,
        face: &Face,
        origin: Option<Pos2>,
    ) -> (Rect, Face) {
        self.last.insert(key, (rect, face.clone()));
        let before = self.before.get(&key);
        if self.progress >= 1.0 || before.is_some_and(|(from, old)| *from == rect && old == face) {
            return (rect, face.clone());
        }
        ctx.request_repaint();
        let eased = egui::emath::easing::cubic_out(self.progress);
        let Some((from, old)) = before else {
            let from = Rect::from_center_size(origin.unwrap_or(rect.center()), rect.size() * 0.4);
            return (from.lerp_towards(&rect, eased), face.clone());
        };
        let rect = from.lerp_towards(&rect, eased);
        if old == face || matches!(face, Face::Space(..) | Face::Counter(_)) {
            return (rect, face.clone());
        }
        let width = (self.progress * 2.0 - 1.0).abs().max(0.1);
        let turned = Rect::from_center_size(rect.center(), rect.size() * vec2(width, 1.0));
        (turned, if self.progress < 0.5 { old } else { face }.clone())
    }
}
