//! The things on the cloth as controls: lit, ringed, explained and clicked.

use egui::{Color32, Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use parlour_framework::client::{Offer, Tie};
use parlour_framework::layout::{Arrangement, Face, Thing};
use parlour_framework::tr;

use super::arrange::{self, Form, Placed};
use super::cloth::Plan;
use super::faces;
use super::motion::Motion;
use crate::widgets::{self, Reason, Spot, Theme};

/// How far a chosen card stands out of a hand.
const LIFT: f32 = 8.0;

struct Things<'a> {
    ui: &'a mut Ui,
    motion: &'a mut Motion,
    live: bool,
    /// The step that waits to be confirmed.
    held: Option<&'a Tie>,
    /// Where a card that has just been shown comes from: the mover's area.
    origin: Option<Pos2>,
    clicked: Option<usize>,
}

/// Returns the index of the tie that was clicked.
pub fn show(
    ui: &mut Ui,
    plan: &Plan<'_, Tie>,
    motion: &mut Motion,
    live: bool,
    held: Option<&Tie>,
) -> Option<usize> {
    motion.begin_frame(ui.ctx());
    let origin = plan
        .areas
        .iter()
        .find(|(seat, _)| Some(*seat) == motion.mover)
        .map(|(_, rect)| rect.center());
    let mut things = Things { ui, motion, live, held, origin, clicked: None };
    for (seat, index, spread) in &plan.spreads {
        let title = &spread.group.title;
        let key = |at: usize| Id::unique((seat, index, at));
        // All spaces first, so that none covers what travels over it.
        for (at, placed) in spread.things.iter().enumerate() {
            things.show(placed, key(at), title);
        }
        for (at, placed) in spread.things.iter().enumerate() {
            let rects = arrange::held(placed.thing, placed.rect);
            for (on, (thing, rect)) in placed.thing.held.iter().zip(rects).enumerate() {
                let held = Placed { thing, rect, exposed: rect, form: Form::Loose };
                things.paint(&held, key(at).with(on));
                // Its space's name tells of it, so it needs one of its own only to be clicked.
                if thing.step.is_some() {
                    things.control(&held, title);
                }
            }
        }
        if let (Arrangement::Pile(count @ 2..), [top]) =
            (&spread.group.arrangement, &spread.things[..])
        {
            faces::pile_count(things.ui.painter(), top.rect, *count);
        }
        widgets::landmark(things.ui, spread.rect, title);
    }
    things.clicked
}

impl Things<'_> {
    fn show(&mut self, placed: &Placed<'_, Tie>, key: Id, title: &str) {
        let is_lifted = self.is_chosen(placed.thing) && placed.form == Form::Loose;
        let lift = if is_lifted { LIFT } else { 0.0 };
        let placed = Placed { rect: placed.rect.translate(vec2(0.0, -lift)), ..*placed };
        self.paint(&placed, key);
        self.control(&placed, title);
    }

    fn is_chosen(&self, thing: &Thing<Tie>) -> bool {
        let is_held = self.held.is_some_and(|held| thing.step.as_ref() == Some(held));
        is_held || self.offer(thing) == Some(&Offer::Drafted)
    }

    fn offer<'t>(&self, thing: &'t Thing<Tie>) -> Option<&'t Offer> {
        thing.step.as_ref().map(|tie| &tie.offer).filter(|_| self.live)
    }

    fn paint(&mut self, &Placed { thing, rect, form, .. }: &Placed<'_, Tie>, place: Id) {
        let key = thing.id.as_ref().map_or(place, Id::unique);
        let origin = self.origin.filter(|_| thing.id.is_some());
        let (shown, face) = self.motion.picture(self.ui.ctx(), key, rect, &thing.face, origin);
        let (painter, radius) = (
            self.ui.painter(),
            faces::corner(&face, form, shown).min(shown.size().min_elem() / 2.0),
        );
        faces::face(painter, shown, &face, &thing.name, form);
        faces::space_words(painter, shown, &face, form, !thing.held.is_empty());
        if matches!(self.offer(thing), Some(Offer::Refused(..))) && !matches!(face, Face::Space(..))
        {
            painter.rect_filled(shown, radius, faces::CLOTH.gamma_multiply(0.5));
        }
        if thing.noted {
            let ring = Stroke::new((shown.width() * 0.05).clamp(2.0, 3.0), Theme::DARK.recent);
            painter.rect_stroke(shown, radius, ring, StrokeKind::Outside);
        }
    }

    fn control(&mut self, &Placed { thing, rect, exposed, form }: &Placed<'_, Tie>, title: &str) {
        // These have words that may be cut short, or none.
        let needs_tip = matches!(thing.face, Face::OwnCard(..) | Face::Token(..));
        let Some(tie) = &thing.step else {
            let name = if title.is_empty() || form != Form::Loose {
                thing.words()
            } else {
                tr!("{title}: {thing}", title, thing = thing.words())
            };
            let response = self.ui.interact(exposed, self.ui.next_auto_id(), Sense::hover());
            self.ui.skip_ahead_auto_ids(1);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
            if needs_tip {
                response.on_hover_text(thing.words());
            }
            if let Some(id) = &thing.id {
                widgets::landmark_with_id(self.ui, rect, id, &name);
            }
            return;
        };
        let mut spot = Spot::new(thing.words()).marked(tie.marked).radius(faces::corner(
            &thing.face,
            form,
            rect,
        ));
        if let Some(id) = &thing.id {
            spot = spot.id(id);
        }
        if needs_tip {
            spot = spot.tip(thing.words());
        }
        let offer = self.offer(thing);
        spot = match offer {
            _ if self.is_chosen(thing) => spot.selected(true),
            Some(Offer::Legal(_)) => spot.legal(true),
            Some(Offer::Refused(text, rule)) => spot.because(Reason::with_rule(text, *rule)),
            _ => spot,
        };
        // Rings round whole squares would run together, so a bare space is lit by a dot.
        let is_bare = matches!(&thing.face, Face::Space(_, words) if words.is_empty())
            && thing.held.is_empty();
        let lit = match form {
            _ if is_bare => {
                let share = if self.is_chosen(thing) { 0.7 } else { 0.26 };
                Rect::from_center_size(rect.center(), egui::Vec2::splat(rect.width() * share))
            }
            Form::Square(_) => rect.shrink(4.5),
            Form::Hexagon => {
                Rect::from_center_size(rect.center(), egui::Vec2::splat(rect.width() - 11.0))
            }
            _ => rect,
        };
        if is_bare {
            spot = spot.radius(f32::INFINITY);
            if matches!(offer, Some(Offer::Legal(_))) {
                self.ui.painter().circle_filled(
                    lit.center(),
                    lit.width() / 2.0,
                    Color32::from_white_alpha(130),
                );
            }
        }
        let is_clicked = spot.show_around(self.ui, exposed, lit).clicked();
        if is_clicked && matches!(offer, Some(Offer::Legal(_) | Offer::Drafted | Offer::Instead)) {
            self.clicked = Some(tie.index);
        }
    }
}
