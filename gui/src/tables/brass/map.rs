//! The map, with the pieces on it and a spot for each thing that can be pointed at.

use brass_birmingham::{Event, MerchantSlot, Place, Route, Slot, Source, Step, Tile};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use parlour_framework::text::{capitalised, series};
use parlour_framework::{Game, Kind};

use super::art::{CREAM, SOOT, icons, pieces, routes, terrain, tokens, towns};
use super::figures;
use super::offers::Target;
use super::scene::Scene;
use super::{geography, lens};
use crate::widgets::{Canvas, Pen, Spot, stamp};

pub fn show(canvas: &mut Canvas<'_>, scene: &mut Scene<'_>) {
    let (view, area) = (canvas.transform(), canvas.ui().max_rect());
    let (board, world) = (scene.board, canvas.rect(geography::WORLD));
    let frame = [area.min.x, area.min.y, area.max.x, area.max.y].map(f32::to_bits);
    stamp(canvas.painter(), world, frame, |painter| terrain::paint(painter, view, area));
    // A route's glow goes under it.
    Route::all().for_each(|route| route_spot(canvas, scene, route));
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
    pieces(canvas, scene);
    let pointed = Place::all().filter(|&place| banner_spot(canvas, scene, place)).last();
    lens::paint(canvas, scene, pointed);
    Slot::all().for_each(|slot| slot_spot(canvas, scene, slot));
    MerchantSlot::all().for_each(|slot| merchant_spot(canvas, scene, slot));
    deliveries(canvas, scene);
    stamp(canvas.painter(), area, (), |painter| terrain::border(painter, area));
    if let Some(slot) = scene.picking {
        picker(canvas, scene, slot);
    }
}

fn pieces(canvas: &Canvas<'_>, scene: &Scene<'_>) {
    let (board, names, painter) = (scene.board, &scene.sight.names, canvas.painter());
    let lay = |painter: &Painter, route: Route, owner| {
        pieces::link(
            painter,
            canvas.rect(geography::course(route).link),
            board.era(),
            owner,
            names,
        );
    };
    for (route, owner) in Route::all().filter_map(|route| Some((route, board.link(route)?))) {
        lay(painter, route, owner);
        if scene.is_news(Target::Route(route)) {
            ring_link(canvas, route, scene.theme.recent);
        }
    }
    for (slot, tile) in Slot::all().filter_map(|slot| Some((slot, board.tile(slot)?))) {
        pieces::tile(painter, canvas.rect(geography::slot(slot)), tile, names);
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
    for &step in scene.marked.iter().chain(&scene.preview.pondered) {
        match step {
            Step::Link(route) => {
                lay(&faint, route, board.mover());
                if scene.marked.contains(&step) {
                    ring_link(canvas, route, scene.theme.marked);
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

/// Rings a link's tile. A glow along its route alone would look like an owner's colour.
fn ring_link(canvas: &Canvas<'_>, route: Route, colour: Color32) {
    let (painter, rect) = (canvas.painter(), canvas.rect(geography::course(route).link));
    for stroke in [(6.5, colour.gamma_multiply(0.3)), (4.0, colour), (1.5, CREAM)] {
        painter.rect_stroke(rect, rect.height() / 2.0, stroke, egui::StrokeKind::Outside);
    }
}

fn route_spot(canvas: &mut Canvas<'_>, scene: &mut Scene<'_>, route: Route) {
    let (board, target, course) = (scene.board, Target::Route(route), geography::course(route));
    let owner = board.link(route);
    let label = match owner {
        Some(owner) => {
            format!("Route {}: {}'s {}", route.name(), scene.sight.names[owner], board.era())
        }
        None => format!("Route {}", route.name()),
    };
    let width = routes::WIDTH + if owner.is_some() { 5.0 } else { 1.0 };
    let mut spot = scene.spot(target, &label);
    // A route that can be built on has the ledger for its tooltip.
    if scene.offers.ways(target).is_empty() {
        let name = label.trim_start_matches("Route ");
        spot = spot.tip(format!("{name}\nWorth {} VP as things stand", board.link_vp(route)));
    }
    let response = canvas.path_spot(spot, &course.open, width);
    scene.note(target, &response);
}

/// True if the pointer or the keyboard is on it.
fn banner_spot(canvas: &mut Canvas<'_>, scene: &mut Scene<'_>, place: Place) -> bool {
    let spot = Spot::new(format!("Connections of {}{}", place.name(), lens::remark(scene, place)))
        .selected(*scene.origin == Some(place));
    let response = canvas.spot(spot, geography::banner(place)).on_hover_ui(|ui| {
        let others = scene.board.connected(place).filter(|other| other != place);
        ui.strong(place.name());
        ui.label(match others.len() {
            0 => "Connected to nothing yet".to_owned(),
            _ => format!("Connected to {}", series(others.iter().map(Place::name), "and")),
        });
    });
    if response.clicked() {
        *scene.origin = (*scene.origin != Some(place)).then_some(place);
    }
    response.hovered() || response.has_focus()
}

/// Whose a tile is, what it is, and what state it is in.
fn describe(tile: Tile, names: &[String]) -> String {
    let state = match tile.industry.resource() {
        _ if tile.flipped => "flipped".to_owned(),
        Some(resource) => format!("{} {resource}", tile.stock),
        None => "unsold".to_owned(),
    };
    format!("{}'s {}, {state}", names[tile.owner], tile.face())
}

fn slot_spot(canvas: &mut Canvas<'_>, scene: &mut Scene<'_>, slot: Slot) {
    let (target, tile) = (Target::Slot(slot), scene.board.tile(slot));
    let contents = match tile {
        Some(tile) => describe(tile, &scene.sight.names),
        None => series(slot.industries().iter().map(|industry| industry.name()), "or"),
    };
    let spot = scene.spot(target, format!("{}: {contents}", slot.name()));
    let mut response = canvas.spot(spot, geography::slot(slot));
    // A tooltip would cover the preview, which says more.
    let is_previewed = scene.offers.ways(target).len() == 1;
    if scene.picking.is_none() && (!is_previewed || (tile.is_some() && scene.offers.is_opening())) {
        response = response.on_hover_ui(|ui| match tile {
            Some(tile) => figures::explain(ui, &contents, tile.face(), scene.board.era()),
            None => {
                ui.strong(capitalised(&contents));
            }
        });
    }
    scene.note(target, &response);
}

fn merchant_spot(canvas: &mut Canvas<'_>, scene: &mut Scene<'_>, slot: MerchantSlot) {
    let (target, bonus) = (Target::Merchant(slot), slot.place().bonus());
    let buys = scene.board.merchant(slot).map_or("nothing", |tile| tile.name());
    let barrel = bonus
        .filter(|_| scene.board.has_barrel(slot))
        .map(|bonus| format!(", and its barrel gives {}", bonus.name()));
    let words = format!("{} buys {buys}{}", slot.name(), barrel.unwrap_or_default());
    let spot =
        scene.spot(target, format!("Merchant {words}")).tip(words).radius(8.0 * canvas.scale());
    let response = canvas.spot(spot, geography::merchant(slot).shrink(1.0));
    scene.note(target, &response);
}

/// An arrow for each cube, barrel and sale of the action in hand.
fn deliveries(canvas: &Canvas<'_>, scene: &Scene<'_>) {
    let (painter, scale) = (canvas.painter(), canvas.scale());
    let mut site = None;
    for (at, event) in scene.preview.events.iter().enumerate() {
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
            Event::Linked { route, .. } => site = Some(geography::course(route).link.center()),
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
                            (3.0, scene.theme.selected),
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
fn picker(canvas: &mut Canvas<'_>, scene: &mut Scene<'_>, slot: Slot) {
    const CELL: Vec2 = vec2(132.0, 64.0);
    let (ways, over) = (scene.offers.ways(Target::Slot(slot)), canvas.rect(geography::slot(slot)));
    let ui: &mut Ui = canvas.ui();
    let (room, size) = (ui.max_rect().shrink(10.0), vec2(CELL.x * ways.len() as f32, CELL.y));
    let top = if over.top() - size.y - 12.0 > room.top() {
        over.top() - size.y - 12.0
    } else {
        over.bottom() + 12.0
    };
    let left = (over.center().x - size.x / 2.0).min(room.right() - size.x).max(room.left());
    let rect = Rect::from_min_size(egui::pos2(left, top), size);
    let frame = crate::widgets::panel(scene.theme).inner_margin(2).shadow(scene.theme.shadow());
    ui.painter().add(frame.stroke(Stroke::new(1.5, scene.theme.brass)).paint(rect));
    for (at, way) in ways.iter().enumerate() {
        let Some(&step) = way.last() else { continue };
        let (seat, lying) = (scene.board.mover(), scene.board.tile(slot));
        let (verb, face) = match step {
            Step::Build(industry, _) => (
                if lying.is_some() { "Overbuild" } else { "Build" },
                scene.board.players()[seat].next_tile(industry),
            ),
            Step::Sell(_) => ("Sell", lying.map(|tile| tile.face())),
            _ => ("Give up", lying.map(|tile| tile.face())),
        };
        let Some(face) = face else { continue };
        let cell = Rect::from_min_size(rect.min + vec2(CELL.x * at as f32, 0.0), CELL).shrink(4.0);
        let (title, body) = cell.shrink(2.0).split_top_bottom_at_y(cell.top() + 18.0);
        let words = format!("{verb} {}", face.industry.name());
        crate::widgets::fitted_text(
            ui.painter(),
            title,
            egui::Align2::LEFT_CENTER,
            &words,
            crate::widgets::fonts::bold(13.0),
            scene.theme.ink,
        );
        figures::card(ui.painter(), body, face, seat, scene.board.era());
        let label = format!("Choose: {}", brass_birmingham::Brass::label(&scene.sight.view, step));
        let response = scene
            .spot(Target::Way(slot, at), label)
            .marked(scene.marked.contains(&step))
            .show(ui, cell);
        scene.note(Target::Way(slot, at), &response);
    }
}
