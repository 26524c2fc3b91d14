//! The map, with the pieces on it and a spot for each thing that can be pointed at.

use brass_birmingham::{
    Bonus, Era, Event, MerchantSlot, MerchantTile, Place, Route, Slot, Source, Step, Tile,
};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use parlour_framework::language::{all_of, any_of};
use parlour_framework::text::capitalised;
use parlour_framework::{Game, Kind, tr, trc};

use super::art::{CREAM, SOOT, icons, pieces, routes, terrain, tokens, towns};
use super::figures;
use super::frame::{Overlay, Sheet, TableFrame};
use super::offers::Target;
use super::{cues, geography, overlay, scored};
use crate::widgets::{self, Board, Canvas, Interest, Pen, Spot, stamp};

/// At this scale a slot with its gap is a finger wide.
const LEGIBLE: f32 = 1.0;

pub fn show(ui: &mut Ui, board: &mut Board, frame: &mut TableFrame<'_>) {
    board.legible_at(LEGIBLE).show(ui, geography::WORLD.expand(4.0), |canvas| match *frame.sheet {
        Some(Sheet::Scored(era)) => scored::paint(canvas, frame, era),
        _ => paint(canvas, frame),
    });
}

fn paint(canvas: &mut Canvas<'_>, frame: &mut TableFrame<'_>) {
    let (view, area) = (canvas.transform(), canvas.ui().max_rect());
    let (board, world) = (frame.board, canvas.rect(geography::WORLD));
    canvas.ground("land", |painter, area| terrain::paint(painter, view, area));
    interests(canvas, frame);
    // A route's glow goes under it.
    Route::all().for_each(|route| route_spot(canvas, frame, route));
    for route in Route::all() {
        let owner = board.link(route);
        stamp(canvas.painter(), world, (route, board.era(), owner), |painter| {
            routes::paint(painter, view, route, board.era(), owner)
        });
    }
    stamp(canvas.painter(), world, (), |painter| {
        Place::all().for_each(|place| towns::paint(painter, view, place));
        Place::all().for_each(|place| towns::name(painter, view, place));
    });
    pieces(canvas, frame);
    // Made large enough for fingers, the names would take the taps that are meant for routes.
    let has_banners = !frame.screen.finger_sized || frame.overlays.contains(&Overlay::Connections);
    let pointed =
        Place::all().filter(|&place| has_banners && banner_spot(canvas, frame, place)).last();
    overlay::paint(canvas, frame, pointed);
    Slot::all().for_each(|slot| slot_spot(canvas, frame, slot));
    MerchantSlot::all().for_each(|slot| merchant_spot(canvas, frame, slot));
    deliveries(canvas, frame);
    stamp(canvas.painter(), area, (), |painter| terrain::border(painter, area));
    if let Some(slot) = frame.picking {
        picker(canvas, frame, slot);
    }
}

/// Where a small screen looks while nothing is lit: at the latest change, or at my network.
fn interests(canvas: &mut Canvas<'_>, frame: &TableFrame<'_>) {
    let network = frame.board.players()[frame.me()].network;
    for place in network.iter().chain([Place::Birmingham]) {
        canvas.want(Interest::Home, place, geography::centre(place));
    }
    let place = |&(target, _): &(Target, _)| match target {
        Target::Slot(slot) => Some(geography::slot(slot).center()),
        Target::Route(route) => Some(geography::route_path(route).link.center()),
        _ => None,
    };
    if let Some(latest) = frame.news.iter().find_map(place) {
        canvas.want(Interest::News, [latest.x, latest.y].map(f32::to_bits), latest);
    }
}

fn pieces(canvas: &Canvas<'_>, frame: &TableFrame<'_>) {
    let (board, names, painter) = (frame.board, &frame.sight.names, canvas.painter());
    let lay = |painter: &Painter, route: Route, owner| {
        pieces::link(
            painter,
            canvas.rect(geography::route_path(route).link),
            board.era(),
            owner,
            names,
        );
    };
    for (route, owner) in Route::all().filter_map(|route| Some((route, board.link(route)?))) {
        let target = Target::Route(route);
        lay(&arriving(painter, frame.playing.landing(|| cues::link(route))), route, owner);
        if frame.changer(target).is_some() {
            ring_link(canvas, route, SOOT);
        }
    }
    for (slot, tile) in Slot::all().filter_map(|slot| Some((slot, board.tile(slot)?))) {
        let (id, rect) = (|| Target::Slot(slot).id(), canvas.rect(geography::slot(slot)));
        let (landing, flipping) = (frame.playing.landing(id), frame.playing.flipping(id));
        let (mut painter, mut shown) = (arriving(painter, landing), tile);
        if let Some(turned) = flipping {
            let width = rect.width() * (2.0 * turned - 1.0).abs();
            painter.shrink_clip_rect(Rect::from_center_size(
                rect.center(),
                vec2(width, 2.0 * rect.height()),
            ));
            shown.flipped &= turned >= 0.5;
        }
        let height = landing.map_or(0.0, |down| rect.height() * (1.0 - down).powi(3));
        pieces::tile(&painter, rect.translate(vec2(0.0, -height)), shown, names);
    }
    for (slot, tile) in MerchantSlot::all().filter_map(|slot| Some((slot, board.merchant(slot)?))) {
        pieces::merchant(
            painter,
            canvas.rect(geography::merchant(slot)),
            tile,
            board.has_barrel(slot),
        );
    }
    // What is pointed at or marked is shown in its place, faintly.
    let mut faint = painter.clone();
    faint.set_opacity(0.75);
    for &step in frame.marked.iter().chain(&frame.preview.previewed) {
        match step {
            Step::Link(route) => {
                lay(&faint, route, board.mover());
                if frame.marked.contains(&step) {
                    ring_link(canvas, route, frame.theme.marked);
                }
            }
            Step::Build(industry, slot)
                if let Some(face) = board.players()[board.mover()].next_tile(industry) =>
            {
                pieces::loose_tile(&faint, canvas.rect(geography::slot(slot)), face, board.mover());
            }
            _ => {}
        }
    }
}

/// The painter for a piece that has come that far down.
fn arriving(painter: &Painter, landing: Option<f32>) -> Painter {
    let mut painter = painter.clone();
    painter.multiply_opacity(landing.map_or(1.0, |down| (3.0 * down).min(1.0)));
    painter
}

/// Rings a link's tile. A glow along its route alone would look like an owner's colour.
fn ring_link(canvas: &Canvas<'_>, route: Route, colour: Color32) {
    let (painter, rect) = (canvas.painter(), canvas.rect(geography::route_path(route).link));
    for stroke in [(6.0, colour.gamma_multiply(0.3)), (3.5, colour), (1.5, CREAM)] {
        painter.rect_stroke(rect, rect.height() / 2.0, stroke, egui::StrokeKind::Outside);
    }
}

fn route_spot(canvas: &mut Canvas<'_>, frame: &mut TableFrame<'_>, route: Route) {
    let (board, target, course) = (frame.board, Target::Route(route), geography::route_path(route));
    let owner = board.link(route);
    let name = match (owner.map(|owner| &frame.sight.names[owner]), board.era()) {
        (Some(owner), Era::Canal) => tr!("{route}: {owner}'s canal", route = route.name(), owner),
        (Some(owner), Era::Rail) => tr!("{route}: {owner}'s rail", route = route.name(), owner),
        (None, _) => route.name(),
    };
    if owner.is_some() {
        let tile = canvas.rect(course.link);
        widgets::landmark_with_id(
            canvas.ui(),
            tile,
            &cues::link(route),
            trc!("Brass", "Link tile"),
        );
    }
    let width = routes::WIDTH + if owner.is_some() { 5.0 } else { 1.0 };
    let mut spot = frame.spot(target, trc!("Brass", "Route {route}", route = name));
    // A route that can be built on has the ledger for its tooltip.
    if frame.offers.ways(target).is_empty() {
        let vp = board.link_vp(route);
        spot = spot.tip(tr!("{route}\nWorth {vp} VP as things stand", route = name, vp));
    }
    let response = canvas.path_spot(spot, &course.open, width);
    frame.note(target, &response);
}

/// True if the pointer or the keyboard is on it.
fn banner_spot(canvas: &mut Canvas<'_>, frame: &mut TableFrame<'_>, place: Place) -> bool {
    let spot = Spot::new(overlay::banner_name(frame, place)).selected(*frame.origin == Some(place));
    let response = canvas.spot(spot, geography::banner(place)).on_hover_ui(|ui| {
        let others = frame.board.connected(place).filter(|other| other != place);
        ui.strong(place.name());
        ui.label(match others.len() {
            0 => tr!("Connected to nothing yet").to_owned(),
            _ => tr!("Connected to {places}", places = all_of(others.iter().map(Place::name))),
        });
    });
    if response.clicked() {
        *frame.origin = (*frame.origin != Some(place)).then_some(place);
    }
    response.hovered() || response.has_focus()
}

/// Whose a tile is, what it is, and what state it is in.
fn describe(tile: Tile, names: &[String]) -> String {
    let state = match tile.industry.resource() {
        _ if tile.flipped => trc!("Brass", "flipped").to_owned(),
        Some(resource) => resource.amount(tile.stock),
        None => trc!("Brass", "unsold").to_owned(),
    };
    tr!("{owner}'s {tile}, {state}", owner = names[tile.owner], tile = tile.face(), state)
}

fn slot_spot(canvas: &mut Canvas<'_>, frame: &mut TableFrame<'_>, slot: Slot) {
    let (target, tile) = (Target::Slot(slot), frame.board.tile(slot));
    let contents = match tile {
        Some(tile) => describe(tile, &frame.sight.names),
        None => any_of(slot.industries().iter().map(|industry| industry.noun())),
    };
    let spot = frame.spot(target, tr!("{slot}: {contents}", slot = slot.name(), contents));
    let mut response = canvas.spot(spot, geography::slot(slot));
    // A tooltip would cover the preview, which says more.
    let is_previewed = frame.offers.ways(target).len() == 1;
    if frame.picking.is_none() && (!is_previewed || (tile.is_some() && frame.offers.is_opening())) {
        response = response.on_hover_ui(|ui| match tile {
            Some(tile) => figures::explain(ui, &contents, tile.face(), frame.board.era()),
            None => {
                ui.strong(capitalised(&contents));
            }
        });
    }
    frame.note(target, &response);
}

fn merchant_spot(canvas: &mut Canvas<'_>, frame: &mut TableFrame<'_>, slot: MerchantSlot) {
    let (target, bonus) = (Target::Merchant(slot), slot.place().bonus());
    let tile = frame.board.merchant(slot).unwrap_or(MerchantTile::Blank);
    let (merchant, wares) = (slot.name(), tile.name());
    let (label, tip) = match bonus.filter(|_| frame.board.has_barrel(slot)).map(Bonus::name) {
        Some(bonus) => (
            tr!(
                "Merchant {merchant} buys {wares}, and its barrel gives {bonus}",
                merchant,
                wares,
                bonus
            ),
            tr!("{merchant} buys {wares}, and its barrel gives {bonus}", merchant, wares, bonus),
        ),
        None => (
            tr!("Merchant {merchant} buys {wares}", merchant, wares),
            tr!("{merchant} buys {wares}", merchant, wares),
        ),
    };
    let spot = frame.spot(target, label).tip(tip).radius(8.0 * canvas.scale());
    let response = canvas.spot(spot, geography::merchant(slot).shrink(1.0));
    frame.note(target, &response);
}

/// An arrow for each cube, barrel and sale of the action in hand.
fn deliveries(canvas: &Canvas<'_>, frame: &TableFrame<'_>) {
    let (painter, scale) = (canvas.painter(), canvas.scale());
    let mut site = None;
    for (at, event) in frame.preview.events.iter().enumerate() {
        let arc = |from: Pos2, to: Pos2| {
            let bulge = (to - from).normalized().rot90() * (26.0 + (at % 3) as f32 * 9.0);
            let middle = from.lerp(to, 0.5) + if bulge.y > 0.0 { -bulge } else { bulge };
            let line: Vec<Pos2> = geography::curve(&[from, middle, to], 6.0)
                .into_iter()
                .map(|point| canvas.pos(point))
                .collect();
            let clear =
                &line[2.min(line.len())..line.len().saturating_sub(2).max(2.min(line.len()))];
            arrow(painter, clear, scale);
            painter.circle(canvas.pos(middle), 14.0 * scale, CREAM, Stroke::new(1.2, SOOT));
            Pen::new(painter, canvas.rect(Rect::from_center_size(middle, Vec2::splat(19.0))))
        };
        match *event {
            Event::Built { slot, .. } => site = Some(geography::slot(slot).center()),
            Event::Linked { route, .. } => site = Some(geography::route_path(route).link.center()),
            Event::Sold { slot, merchant, face, .. } => {
                let goods = *site.insert(geography::slot(slot).center());
                icons::industry(&arc(goods, geography::merchant(merchant).center()), face.industry);
            }
            Event::Took { resource, source: Source::Tile(slot), .. } => {
                let from = geography::slot(slot);
                match site {
                    Some(site) => tokens::resource(&arc(from.center(), site), resource),
                    // Iron for Develop goes to no place on the map.
                    None => {
                        painter.rect_stroke(
                            canvas.rect(from),
                            4,
                            (3.0, frame.theme.selected),
                            egui::StrokeKind::Outside,
                        );
                    }
                }
            }
            _ => {}
        }
    }
}

fn arrow(painter: &Painter, line: &[Pos2], scale: f32) {
    let [.., before, tip] = *line else { return };
    let along = (tip - before).normalized() * 6.0 * scale;
    painter.line(line.to_vec(), Stroke::new(5.5 * scale, SOOT));
    let head = vec![tip + along, tip - along + along.rot90(), tip - along - along.rot90()];
    painter.add(Shape::convex_polygon(head, CREAM, Stroke::new(1.3 * scale, SOOT)));
    painter.line(line.to_vec(), Stroke::new(3.0 * scale, CREAM));
}

/// A slot's several uses, side by side over it.
fn picker(canvas: &mut Canvas<'_>, frame: &mut TableFrame<'_>, slot: Slot) {
    const CELL: Vec2 = vec2(132.0, 64.0);
    let (ways, over) = (frame.offers.ways(Target::Slot(slot)), canvas.rect(geography::slot(slot)));
    let ui: &mut Ui = canvas.ui();
    let width = CELL.x.min((ui.max_rect().width() - 20.0) / ways.len().max(1) as f32);
    let (room, size) = (ui.max_rect().shrink(10.0), vec2(width * ways.len() as f32, CELL.y));
    let top = if over.top() - size.y - 12.0 > room.top() + frame.screen.target(0.0) {
        over.top() - size.y - 12.0
    } else {
        over.bottom() + 12.0
    };
    let left = (over.center().x - size.x / 2.0).min(room.right() - size.x).max(room.left());
    let rect = Rect::from_min_size(egui::pos2(left, top), size);
    let panel = widgets::panel(frame.theme).inner_margin(2).shadow(frame.theme.shadow());
    ui.painter().add(panel.stroke(Stroke::new(1.5, frame.theme.brass)).paint(rect));
    for (at, way) in ways.iter().enumerate() {
        let Some(&step) = way.last() else { continue };
        let (seat, lying) = (frame.board.mover(), frame.board.tile(slot));
        let face = match step {
            Step::Build(industry, _) => frame.board.players()[seat].next_tile(industry),
            _ => lying.map(|tile| tile.face()),
        };
        let Some(face) = face else { continue };
        let cell =
            Rect::from_min_size(rect.min + vec2(width * at as f32, 0.0), vec2(width, CELL.y))
                .shrink(4.0);
        let (title, body) = cell.shrink(2.0).split_top_bottom_at_y(cell.top() + 18.0);
        let industry = face.industry.noun();
        let words = match step {
            Step::Build(..) if lying.is_some() => trc!("Brass", "Overbuild {industry}", industry),
            Step::Build(..) => trc!("Brass", "Build {industry}", industry),
            Step::Sell(_) => trc!("Brass", "Sell {industry}", industry),
            _ => trc!("Brass", "Give up {industry}", industry),
        };
        widgets::fitted_text(
            ui.painter(),
            title,
            egui::Align2::LEFT_CENTER,
            &words,
            widgets::fonts::bold(13.0),
            frame.theme.ink,
        );
        figures::card(ui.painter(), body, face, seat, frame.board.era());
        let label = tr!(
            "Choose: {choice}",
            choice = brass_birmingham::Brass::label(&frame.sight.view, step)
        );
        let response = frame
            .spot(Target::Way(slot, at), label)
            .marked(frame.marked.contains(&step))
            .show(ui, cell);
        frame.note(Target::Way(slot, at), &response);
    }
}
