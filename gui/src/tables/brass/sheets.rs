//! The sheets that lie over the map: an era's scores, a player's mat, and the discards.

use brass_birmingham::{Brass, Card, Era, Event, Hand};
use egui::{Align2, Label, Rect, RichText, Sense, Sides, Ui, Vec2, WidgetInfo, vec2};
use parlour_framework::text::{capitalised, count};
use parlour_framework::{Seat, Sight};

use super::art::{CREAM, cards, icons};
use super::mat;
use super::scene::Scene;
use crate::widgets::{self, Pen, fonts};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Score(Era),
    Mat(Seat),
    Discards,
}

impl Sheet {
    pub fn toggle(self, open: &mut Option<Self>) {
        *open = (*open != Some(self)).then_some(self);
    }
}

/// The events from the end of that era to the next round, or none if it has not ended.
fn scoring(sight: &Sight<Brass>, era: Era) -> impl Iterator<Item = &Event> {
    let events = sight.events.iter().map(|told| &told.event);
    events
        .skip_while(move |event| **event != Event::EraEnded(era))
        .take_while(|event| !matches!(event, Event::RoundBegan { .. }))
}

pub fn is_scored(sight: &Sight<Brass>, era: Era) -> bool {
    era < sight.view.board.era() || (era == sight.view.board.era() && sight.to_move.is_none())
}

pub fn show(ui: &mut Ui, area: Rect, scene: &mut Scene<'_>) {
    let Some(sheet) = *scene.sheet else { return };
    let (view, names) = (&scene.sight.view, &scene.sight.names);
    let closed = match sheet {
        Sheet::Score(era) => {
            let width = 260.0 * names.len() as f32;
            widgets::sheet(ui, ui.max_rect(), width, &format!("The end of the {era} era"), |ui| {
                scores(ui, scene, era)
            })
        }
        Sheet::Mat(seat) => {
            let room = ui.max_rect().with_max_x(area.right().max(area.left() + 860.0));
            widgets::sheet(ui, room, 800.0, &format!("{}'s mat", names[seat]), |ui| {
                mat::whole(ui, scene, seat);
                pile(ui, "Discards", view.discards[seat]);
            })
        }
        Sheet::Discards => widgets::sheet(ui, area, 880.0, "The discards", |ui| {
            for &seat in scene.board.order() {
                pile(ui, &names[seat], view.discards[seat]);
            }
            let hidden = if view.face_down > 0 {
                "in the deck, in other hands or face down"
            } else {
                "in the deck or in other hands"
            };
            pile(ui, &format!("Not seen yet, {hidden}"), view.unseen());
        }),
    };
    if closed || super::ledger::is_entered(ui) {
        *scene.sheet = None;
        ui.ctx().request_repaint();
    }
}

/// Cards by name, each kind once with its number.
fn pile(ui: &mut Ui, title: &str, pile: Hand) {
    ui.add_space(4.0);
    ui.label(
        RichText::new(format!("{title}: {}", count(pile.len(), "card"))).font(fonts::bold(14.0)),
    );
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        pile.kinds().iter().for_each(|card| chip(ui, card, pile[card]));
    });
}

fn chip(ui: &mut Ui, card: Card, copies: u8) {
    let text =
        if copies > 1 { format!("{} ×{copies}", card.name()) } else { card.name().to_owned() };
    let galley = ui.painter().layout_no_wrap(text.clone(), fonts::bold(13.0), CREAM);
    let (rect, response) = ui.allocate_exact_size(galley.size() + vec2(14.0, 4.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, &text));
    ui.painter().rect_filled(rect, 4, cards::colour(card));
    ui.painter().galley(
        Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect).min,
        galley,
        CREAM,
    );
}

fn scores(ui: &mut Ui, scene: &Scene<'_>, era: Era) {
    let names = &scene.sight.names;
    ui.spacing_mut().item_spacing.x = 22.0;
    ui.columns(names.len(), |columns| {
        for (ui, seat) in columns.iter_mut().zip(Seat::each(names.len())) {
            ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
            ui.spacing_mut().interact_size.y = 17.0;
            let events: Vec<&Event> = scoring(scene.sight, era).collect();
            account(ui, scene, seat, &events);
        }
    });
    if scoring(scene.sight, era).any(|event| matches!(event, Event::Retired { .. })) {
        ui.add_space(6.0);
        ui.vertical_centered(|ui| ui.weak("The canals and all level 1 tiles now leave the board."));
    }
}

/// One player's column: the total, then where each point came from.
fn account(ui: &mut Ui, scene: &Scene<'_>, player: Seat, events: &[&Event]) {
    let names = &scene.sight.names;
    let (mut sums, mut extras, mut final_total) = ((0, 0, 0), None, 0);
    for event in events {
        match **event {
            Event::EraScored { seat, links, tiles, total, .. } if seat == player => {
                (sums, final_total) = ((total - links - tiles, links, tiles), total)
            }
            Event::IntroductoryScored { seat, money, income, tiles, total } if seat == player => {
                (extras, final_total) = (Some((money, income, tiles)), total)
            }
            _ => {}
        }
    }
    Sides::new().height(26.0).shrink_left().truncate().show(
        ui,
        |ui| {
            widgets::seat_badge(ui, player, names);
            ui.label(RichText::new(&names[player]).font(fonts::bold(16.0)));
        },
        |ui| ui.label(widgets::heading(format!("{final_total} VP"), 18.0)),
    );
    let section = |ui: &mut Ui, title: &str, sum: i32| {
        ui.add_space(5.0);
        ui.painter().hline(
            ui.max_rect().x_range(),
            ui.cursor().top() - 2.0,
            (1.0, scene.theme.line),
        );
        row(ui, None, title, sum, fonts::bold(14.0));
    };
    section(ui, "Scored before", sums.0.into());
    section(ui, "Links", sums.1.into());
    for event in events {
        if let Event::LinkScored { seat, route, vp } = **event
            && seat == player
        {
            row(ui, None, &route.name(), vp.into(), fonts::text(13.0));
        }
    }
    section(ui, "Industries", sums.2.into());
    for event in events {
        if let Event::TileScored { seat, slot, face } = **event
            && seat == player
        {
            let words = capitalised(&format!("{face}, {}", slot.place().name()));
            row(ui, Some(face.industry), &words, face.vp.into(), fonts::text(13.0));
        }
    }
    if let Some((money, income, tiles)) = extras {
        section(ui, "Money", money.into());
        section(ui, "Income", income.into());
        section(ui, "Tiles of level 2 and up, again", tiles.into());
    }
}

fn row(
    ui: &mut Ui,
    industry: Option<brass_birmingham::Industry>,
    words: &str,
    vp: i32,
    font: egui::FontId,
) {
    Sides::new().shrink_left().show(
        ui,
        |ui| {
            if let Some(industry) = industry {
                let (_, rect) = ui.allocate_space(Vec2::splat(15.0));
                widgets::stamp(ui.painter(), rect, industry, |painter| {
                    icons::industry(&Pen::new(painter, rect), industry)
                });
            }
            ui.add(Label::new(RichText::new(words).font(font.clone())).truncate());
        },
        |ui| ui.label(RichText::new(vp.to_string()).font(font.clone())),
    );
}
