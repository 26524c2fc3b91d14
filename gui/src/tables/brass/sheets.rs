//! The sheets that lie over the map: an era's scores, a player's mat, and the discards.

use brass_birmingham::{Brass, Card, Era, Event, Hand};
use egui::{Align2, Label, Rect, RichText, Sense, Sides, Ui, Vec2, WidgetInfo, vec2};
use parlour_framework::text::capitalised;
use parlour_framework::{Seat, Sight, tr, trc, trn};

use super::art::{CREAM, cards, icons};
use super::frame::{Sheet, TableFrame, is_entered};
use super::{mat, overview, players};
use crate::widgets::{self, Pen, fonts};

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

pub fn show(ui: &mut Ui, area: Rect, frame: &mut TableFrame<'_>) {
    let Some(sheet) = *frame.sheet else { return };
    let (view, names) = (&frame.sight.view, &frame.sight.names);
    let mut next = None;
    let closed = match sheet {
        Sheet::Score(era) => {
            let width = 260.0 * names.len() as f32;
            let title = tr!("The end of the {era}", era = era.name());
            widgets::sheet(ui, ui.max_rect(), width, &title, |ui| {
                let button =
                    ui.vertical_centered(|ui| ui.button(tr!("See the board that was scored")));
                next = button.inner.clicked().then_some(Sheet::Scored(era));
                scores(ui, frame, era)
            })
        }
        Sheet::Scored(era) => {
            let size = vec2(220.0, frame.screen.target(32.0));
            let place =
                Align2::CENTER_BOTTOM.align_size_within_rect(size, ui.max_rect().shrink(12.0));
            let back =
                ui.place(place, widgets::primary(frame.theme, tr!("Back to the score sheet")));
            next = widgets::deliberate(&back).then_some(Sheet::Score(era));
            false
        }
        Sheet::Overview => widgets::sheet(ui, ui.max_rect(), 1020.0, tr!("All mats"), |ui| {
            overview::show(ui, frame)
        }),
        Sheet::Mat(seat) => {
            let right = area.right().max(area.left() + 860.0).min(ui.max_rect().right());
            let room = ui.max_rect().with_max_x(right);
            widgets::sheet(ui, room, 800.0, &tr!("{who}'s mat", who = names[seat]), |ui| {
                if frame.screen.finger_sized {
                    ui.scope(|ui| players::money(ui, &frame.board.players()[seat]));
                    ui.scope(|ui| players::details(ui, frame, seat));
                }
                mat::whole(ui, frame, seat);
                pile(ui, trc!("Brass", "Discards"), view.discards[seat]);
            })
        }
        Sheet::Discards => widgets::sheet(ui, area, 880.0, tr!("The discards"), |ui| {
            for &seat in frame.board.order() {
                pile(ui, &names[seat], view.discards[seat]);
            }
            let hidden = if view.face_down > 0 {
                tr!("Not seen yet, in the deck, in other hands or face down")
            } else {
                tr!("Not seen yet, in the deck or in other hands")
            };
            pile(ui, hidden, view.unseen());
        }),
        Sheet::Supplies | Sheet::Views => return,
    };
    if closed || is_entered(ui) || next.is_some() {
        *frame.sheet = next;
        ui.ctx().request_repaint();
    }
}

/// Cards by name, each kind once with its number.
fn pile(ui: &mut Ui, title: &str, pile: Hand) {
    ui.add_space(4.0);
    let heading = trn!("{title}: {n} card", "{title}: {n} cards", n = pile.len(), title);
    ui.label(RichText::new(heading).font(fonts::bold(14.0)));
    ui.spacing_mut().interact_size.y = 24.0;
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

fn scores(ui: &mut Ui, frame: &TableFrame<'_>, era: Era) {
    let names = &frame.sight.names;
    ui.spacing_mut().item_spacing.x = 22.0;
    let events: Vec<&Event> = scoring(frame.sight, era).collect();
    let seats: Vec<Seat> = Seat::each(names.len()).collect();
    let fitting = (ui.available_width() / 240.0) as usize;
    let across = if frame.screen.is_phone() { fitting.clamp(1, seats.len()) } else { seats.len() };
    if across < seats.len() {
        totals(ui, frame, &events);
    }
    for seats in seats.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, &seat) in columns.iter_mut().zip(seats) {
                ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
                ui.spacing_mut().interact_size.y = 17.0;
                account(ui, frame, seat, &events);
            }
        });
    }
    if scoring(frame.sight, era).any(|event| matches!(event, Event::Retired { .. })) {
        ui.add_space(6.0);
        ui.vertical_centered(|ui| {
            ui.weak(tr!("The canals and all level 1 tiles now leave the board."))
        });
    }
}

/// Everyone's total in one line, where the accounts do not fit side by side.
fn totals(ui: &mut Ui, frame: &TableFrame<'_>, events: &[&Event]) {
    let mut totals = vec![0; frame.sight.names.len()];
    for event in events {
        if let Event::EraScored { seat, total, .. }
        | Event::IntroductoryScored { seat, total, .. } = **event
        {
            totals[seat.index()] = total;
        }
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for (seat, total) in Seat::each(totals.len()).zip(totals) {
            widgets::seat_badge(ui, seat, &frame.sight.names);
            ui.label(widgets::heading(total.to_string(), 20.0));
            ui.add_space(10.0);
        }
    });
}

/// One player's column: the total, then where each point came from.
fn account(ui: &mut Ui, frame: &TableFrame<'_>, player: Seat, events: &[&Event]) {
    let names = &frame.sight.names;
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
        |ui| ui.label(widgets::heading(tr!("{vp} VP", vp = final_total), 18.0)),
    );
    let section = |ui: &mut Ui, title: &str, sum: i32| {
        ui.add_space(5.0);
        ui.painter().hline(
            ui.max_rect().x_range(),
            ui.cursor().top() - 2.0,
            (1.0, frame.theme.line),
        );
        row(ui, None, title, sum, fonts::bold(14.0));
    };
    section(ui, trc!("Brass", "Scored before"), sums.0.into());
    section(ui, trc!("Brass", "Links"), sums.1.into());
    for event in events {
        if let Event::LinkScored { seat, route, vp } = **event
            && seat == player
        {
            row(ui, None, &route.name(), vp.into(), fonts::text(13.0));
        }
    }
    section(ui, trc!("Brass", "Industries"), sums.2.into());
    for event in events {
        if let Event::TileScored { seat, slot, face } = **event
            && seat == player
        {
            let words =
                capitalised(&tr!("{tile}, {place}", tile = face, place = slot.place().name()));
            row(ui, Some(face.industry), &words, face.vp.into(), fonts::text(13.0));
        }
    }
    if let Some((money, income, tiles)) = extras {
        section(ui, trc!("Brass", "Money"), money.into());
        section(ui, trc!("Brass", "Income"), income.into());
        section(ui, tr!("Tiles of level 2 and up, again"), tiles.into());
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
