//! The board as an era's end scored it, put together again from the events.

use std::collections::BTreeMap;

use brass_birmingham::{Era, Event, Place, Route, Slot, TileFace};
use egui::{Rect, Vec2, vec2};
use parlour_framework::{Kind, Seat, tr};

use super::art::{pieces, routes, terrain, tokens, towns};
use super::frame::TableFrame;
use super::geography;
use crate::widgets::{Canvas, Pen, Spot, stamp};

#[derive(Default)]
struct Scored {
    /// Each tile's owner and face, and whether it had flipped.
    tiles: BTreeMap<Slot, (Seat, &'static TileFace, bool)>,
    /// Each link's owner and VP.
    links: BTreeMap<Route, (Seat, u16)>,
}

impl Scored {
    fn of<'a>(mut events: impl Iterator<Item = &'a Event>, era: Era) -> Self {
        let mut board = Self::default();
        for event in events.by_ref().take_while(|event| **event != Event::EraEnded(era)) {
            match *event {
                Event::Built { seat, slot, face, .. } => {
                    board.tiles.insert(slot, (seat, face, false))
                }
                Event::Flipped { owner, slot, face, .. } => {
                    board.tiles.insert(slot, (owner, face, true))
                }
                Event::Liquidated { slot, .. } | Event::Retired { slot, .. } => {
                    board.tiles.remove(&slot)
                }
                _ => None,
            };
        }
        for event in events.take_while(|event| !matches!(event, Event::RoundBegan { .. })) {
            if let Event::LinkScored { seat, route, vp } = *event {
                board.links.insert(route, (seat, vp));
            }
        }
        board
    }
}

pub fn paint(canvas: &mut Canvas<'_>, frame: &TableFrame<'_>, era: Era) {
    let board = Scored::of(frame.sight.events.iter().map(|told| &told.event), era);
    let (view, world, names) =
        (canvas.transform(), canvas.rect(geography::WORLD), &frame.sight.names);
    canvas.ground("land", |painter, area| terrain::paint(painter, view, area));
    stamp(canvas.painter(), world, (era, &board.links), |painter| {
        for route in Route::all() {
            routes::paint(painter, view, route, era, board.links.get(&route).map(|link| link.0));
        }
        Place::all().for_each(|place| towns::paint(painter, view, place));
        Place::all().for_each(|place| towns::name(painter, view, place));
    });
    for (&slot, &(owner, face, flipped)) in &board.tiles {
        let place = geography::slot(slot);
        pieces::bare_tile(canvas.painter(), canvas.rect(place), (owner, face), flipped, names);
        let vp = if flipped { face.vp } else { 0 };
        let words = tr!(
            "{owner}'s {tile} in {place} scored {vp} VP",
            owner = names[owner],
            tile = face,
            place = slot.place().name(),
            vp
        );
        canvas.spot(Spot::new(&words).note().tip(words), place);
    }
    for (&route, &(owner, vp)) in &board.links {
        let place = geography::route_path(route).link;
        pieces::link(canvas.painter(), canvas.rect(place), era, owner, names);
        let figure = Rect::from_center_size(place.center() + vec2(7.0, 0.0), Vec2::splat(23.0));
        tokens::points(&Pen::new(canvas.painter(), canvas.rect(figure)), vp);
        let (owner, route) = (&names[owner], route.name());
        let words = match era {
            Era::Canal => tr!("{owner}'s canal {route} scored {vp} VP", owner, route, vp),
            Era::Rail => tr!("{owner}'s rail {route} scored {vp} VP", owner, route, vp),
        };
        canvas.spot(Spot::new(&words).note().tip(words), place);
    }
    let area = canvas.ui().max_rect();
    stamp(canvas.painter(), area, (), |painter| terrain::border(painter, area));
}
