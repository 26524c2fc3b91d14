//! A board while it is painted, and the spots on it.

use std::hash::Hash;

use egui::emath::TSTransform;
use egui::{Painter, Pos2, Rect, Response, Ui, Vec2};

use super::guide::{Interest, Wanted};
use crate::widgets::spot::{Tap, distance};
use crate::widgets::{FINGER, Highlight, Spot, stamp};

/// A [`Board`](super::Board) being painted. It turns the board's units into points on screen, so
/// that text and lines stay sharp at any zoom.
pub struct Canvas<'a> {
    pub(super) ui: &'a mut Ui,
    pub(super) transform: TSTransform,
    pub(super) zoom: f32,
    /// All that can come into view, in the board's units.
    pub(super) reach: Rect,
    pub(super) is_moving: bool,
    pub(super) focused: Option<Rect>,
    /// On a board for fingers.
    pub(super) taps: Option<Taps>,
    pub(super) wanted: Vec<Wanted>,
}

/// Who gets a tap. Lines lie too close for rectangles, so the nearest gets it, a frame later.
pub(super) struct Taps {
    /// This frame's tap, wherever it was.
    pub at: Option<Pos2>,
    /// Whether it was on a spot that left it to the board.
    pub is_passed_on: bool,
    /// Whether the board is too far away for any spot to be hit with certainty.
    is_far: bool,
    /// The number of the line that gets the last frame's tap.
    due: Option<usize>,
    /// How far from this frame's tap each line is.
    distances: Vec<f32>,
}

impl Taps {
    pub fn new(at: Option<Pos2>, is_far: bool, due: Option<usize>) -> Self {
        Self { at, is_passed_on: false, is_far, due, distances: Vec::new() }
    }

    pub fn nearest_line(&self) -> Option<usize> {
        let near = self.distances.iter().enumerate().filter(|&(_, &away)| away <= FINGER / 2.0);
        near.min_by(|a, b| a.1.total_cmp(b.1)).map(|(number, _)| number)
    }

    fn for_line(&mut self, points: &[Pos2]) -> Tap {
        let is_due = self.due == Some(self.distances.len());
        let away = |ends: &[Pos2]| Some(distance(self.at?, ends[0], ends[1]));
        let away = points.windows(2).filter_map(away).fold(f32::INFINITY, f32::min);
        self.distances.push(away);
        if is_due { Tap::Given } else { Tap::PassedOn }
    }
}

impl Canvas<'_> {
    /// The painter, which works in points on screen.
    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    /// The board's area, to lay things over it.
    pub fn ui(&mut self) -> &mut Ui {
        self.ui
    }

    /// From the board's units to the screen.
    pub fn transform(&self) -> TSTransform {
        self.transform
    }

    /// Points on screen for each of the board's units.
    pub fn scale(&self) -> f32 {
        self.transform.scaling
    }

    /// How far the player has zoomed in: 1 when the whole board is in view.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Where a point of the board is on screen.
    pub fn pos(&self, pos: Pos2) -> Pos2 {
        self.transform * pos
    }

    /// Where a rectangle of the board is on screen.
    pub fn rect(&self, rect: Rect) -> Rect {
        self.transform * rect
    }

    /// Shows a spot over `rect`, in the board's units.
    pub fn spot(&mut self, spot: Spot, rect: Rect) -> Response {
        self.note_interest(&spot, rect.center());
        let rect = self.rect(rect);
        let (tap, least) = match &self.taps {
            Some(taps) if taps.is_far => (Tap::PassedOn, 0.0),
            Some(_) => (Tap::Own, FINGER),
            None => (Tap::Own, 0.0),
        };
        let target = rect.expand2((Vec2::splat(least) - rect.size()).max(Vec2::ZERO) / 2.0);
        let response = spot.tap(tap).show_around(self.ui, target, rect);
        self.follow(response, tap)
    }

    /// Shows a spot [along a line](Spot::show_path), in the board's units.
    pub fn path_spot(&mut self, spot: Spot, points: &[Pos2], width: f32) -> Response {
        if let Some(last) = points.len().checked_sub(1) {
            self.note_interest(&spot, points[last / 2].lerp(points[points.len() / 2], 0.5));
        }
        let points: Vec<Pos2> = points.iter().map(|&point| self.pos(point)).collect();
        let tap = self.taps.as_mut().map_or(Tap::Own, |taps| taps.for_line(&points));
        let response = spot.tap(tap).show_path(self.ui, &points, width * self.transform.scaling);
        self.follow(response, tap)
    }

    /// Whether it is being panned or zoomed, when work that depends on the view had better wait.
    pub(crate) fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// Stamps the ground. `paint` must fill the part of the screen that it is given.
    pub(crate) fn ground(&self, key: impl Hash, paint: impl FnOnce(&Painter, Rect)) {
        let (area, part) = match self.is_moving {
            true => (self.rect(self.reach), self.reach),
            false => (self.ui.max_rect(), self.transform.inverse() * self.ui.max_rect()),
        };
        let part = [part.min.x, part.min.y, part.max.x, part.max.y].map(f32::to_bits);
        stamp(self.painter(), area, (key, part), |painter| paint(painter, area));
    }

    /// Asks for a place to be in view. `what` tells it from other places.
    pub(crate) fn want(&mut self, interest: Interest, what: impl Hash, place: Pos2) {
        if self.taps.is_some() {
            self.wanted.push(Wanted { interest, what: egui::util::hash(what), place });
        }
    }

    fn note_interest(&mut self, spot: &Spot, place: Pos2) {
        let interest = match spot.highlight() {
            _ if self.taps.is_none() => return,
            _ if spot.is_pointed_out(self.ui.ctx()) => Interest::Marked,
            Highlight::Legal => Interest::Choice,
            Highlight::Selected => Interest::Chosen,
            Highlight::None => return,
        };
        self.want(interest, spot.label(), place);
    }

    fn follow(&mut self, response: Response, tap: Tap) -> Response {
        if response.gained_focus() {
            self.focused = Some(response.rect);
        }
        if let Some(taps) = self.taps.as_mut().filter(|taps| taps.at.is_some() && tap != Tap::Own) {
            let clicked = response.ctx.interaction_snapshot(|snapshot| snapshot.clicked);
            taps.is_passed_on |= clicked == Some(response.id);
        }
        response
    }
}
