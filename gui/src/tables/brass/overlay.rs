//! What the map shows on request: my network, a place's connections, and the score so far.

use brass_birmingham::{Board, MerchantSlot, Place, Places, Route, Slot, Stage};
use egui::{
    Align2, Button, Color32, Grid, Key, Label, Painter, Pos2, Rect, RichText, Stroke, StrokeKind,
    Ui, Vec2, vec2,
};
use parlour_framework::{Kind, Seat, tr, trc, trn};

use super::art::{CREAM, Palette, SOOT, tokens};
use super::frame::{Overlay, Sheet, TableFrame};
use super::geography;
use super::offers::Target;
use crate::widgets::{self, Canvas, Pen, fonts};

/// The switches, from right to left.
pub fn switches(ui: &mut Ui, frame: &mut TableFrame<'_>) {
    ui.spacing_mut().button_padding = vec2(7.0, 1.0);
    ui.spacing_mut().item_spacing.x = 4.0;
    let size = if frame.screen.finger_sized { 15.0 } else { 13.0 };
    let mats = ui.add(Button::new(RichText::new(trc!("Brass", "Mats")).font(fonts::text(size))));
    let help = tr!("All mats side by side, and the income track (A)");
    if mats.accessible_name(tr!("All mats")).on_hover_text(help).clicked()
        || widgets::pressed(ui, Key::A)
    {
        Sheet::Overview.toggle(frame.sheet);
    }
    for (overlay, key, (id, name), help) in [
        (
            Overlay::Score,
            Key::V,
            ("score-now", trc!("Brass", "Score now")),
            tr!("The score if the era ended now"),
        ),
        (
            Overlay::Connections,
            Key::K,
            ("connections", trc!("Brass", "Connections")),
            tr!("What is connected to a place, by anyone's links"),
        ),
        (
            Overlay::Network,
            Key::W,
            ("my-network", tr!("My network")),
            tr!("The places where you have a tile or a link's end"),
        ),
    ] {
        let on = frame.overlays.contains(&overlay);
        let button = ui.add(Button::new(RichText::new(name).font(fonts::text(size))).selected(on));
        widgets::landmark_with_id(ui, button.rect, id, name);
        if frame.screen.finger_sized {
            ui.label(RichText::new(help).small().weak());
        }
        let help = match overlay {
            Overlay::Connections => tr!(
                "What is connected to a place, by anyone's links. Clicking a town's name shows it too"
            ),
            _ => help,
        };
        if button.on_hover_text(tr!("{help} ({key})", help, key = key.name())).clicked()
            || widgets::pressed(ui, key)
        {
            // The network and connections both veil the map, so one replaces the other.
            frame.overlays.retain(|&other| {
                other != overlay && (other == Overlay::Score || overlay == Overlay::Score)
            });
            frame.overlays.extend((!on).then_some(overlay));
            *frame.origin = None;
            ui.ctx().request_repaint();
        }
    }
}

/// A figure in a small dark disc.
pub fn badge(painter: &Painter, centre: Pos2, radius: f32, text: impl ToString) {
    painter.circle(centre, radius, SOOT, Stroke::new(1.0, CREAM));
    widgets::lettering(
        painter,
        centre,
        Align2::CENTER_CENTER,
        text,
        fonts::bold(radius * 1.35),
        CREAM,
    );
}

/// Lays the overlays over the map. `pointed` is the place whose name the pointer is on.
pub fn paint(canvas: &Canvas<'_>, frame: &TableFrame<'_>, pointed: Option<Place>) {
    let (board, painter, scale) = (frame.board, canvas.painter(), canvas.scale());
    let pointed = pointed.filter(|_| frame.overlays.contains(&Overlay::Connections));
    if let Some(origin) = pointed.or(*frame.origin) {
        single_out(canvas, board.connected(origin), frame.theme.brass);
        let distances = board.distances(origin);
        for (place, links) in Place::all().filter_map(|place| Some((place, distances[place]?))) {
            badge(
                painter,
                canvas.pos(geography::plot(place).left_top() - Vec2::splat(4.0)),
                9.0 * scale,
                links,
            );
        }
    } else if frame.overlays.contains(&Overlay::Network) {
        single_out(canvas, board.players()[frame.me()].network, widgets::seat_colour(frame.me()));
    }
    // On a crowded map a ring alone is easily missed.
    let dim = |rect: Rect| painter.rect_filled(canvas.rect(rect), 3.0, SOOT.gamma_multiply(0.36));
    let selling = matches!(board.stage(), Stage::SellTo { .. } | Stage::SaleBeer { .. });
    if selling {
        for slot in MerchantSlot::all().filter(|&slot| !frame.matters(Target::Merchant(slot))) {
            dim(geography::merchant(slot));
        }
    }
    if selling || frame.seeks_slot() {
        for slot in Slot::all().filter(|&slot| !frame.matters(Target::Slot(slot))) {
            dim(geography::slot(slot));
        }
    } else {
        for slot in Slot::all().filter(|&slot| frame.is_lit(Target::Slot(slot))) {
            painter.rect_filled(
                canvas.rect(geography::slot(slot)),
                3.0,
                frame.theme.legal.gamma_multiply(0.25),
            );
        }
    }
    if frame.overlays.contains(&Overlay::Score) {
        let mut faint = painter.clone();
        faint.set_opacity(0.6);
        for route in Route::of(board.era()).iter() {
            let painter = if board.link(route).is_some() { painter } else { &faint };
            let rect = Rect::from_center_size(
                geography::route_path(route).link.center() + vec2(7.0, 0.0),
                Vec2::splat(23.0),
            );
            tokens::points(&Pen::new(painter, canvas.rect(rect)), board.link_vp(route));
        }
        for slot in Slot::all().filter(|&slot| board.tile(slot).is_none_or(|tile| !tile.flipped)) {
            painter.rect_filled(canvas.rect(geography::slot(slot)), 3.0, veil(painter));
        }
    }
}

/// The accessible name of a place's banner, with what an overlay says of the place.
pub fn banner_name(frame: &TableFrame<'_>, place: Place) -> String {
    let network = frame.board.players()[frame.me()].network;
    match frame.origin.map(|origin| (origin, frame.board.distances(origin)[place])) {
        Some((origin, Some(links))) => trn!(
            "Connections of {place}, {n} link from {origin}",
            "Connections of {place}, {n} links from {origin}",
            n = links,
            place = place.name(),
            origin = origin.name()
        ),
        None if frame.overlays.contains(&Overlay::Network) && network.contains(place) => {
            tr!("Connections of {place}, in the network", place = place.name())
        }
        _ => tr!("Connections of {place}", place = place.name()),
    }
}

fn veil(painter: &Painter) -> Color32 {
    Palette::of(painter).paper.gamma_multiply(0.68)
}

/// Rings these places, and veils the rest.
fn single_out(canvas: &Canvas<'_>, places: Places, colour: Color32) {
    let painter = canvas.painter();
    for place in Place::all() {
        let [plot, banner] =
            [geography::plot(place).expand(2.0), geography::banner(place).expand2(vec2(8.0, 1.0))]
                .map(|rect| canvas.rect(rect));
        if places.contains(place) {
            painter.rect_stroke(
                plot.union(banner).expand(1.0),
                8,
                Stroke::new(3.0, colour),
                StrokeKind::Outside,
            );
        } else {
            painter.rect_filled(plot.with_max_y(banner.top()), 4, veil(painter));
            painter.rect_filled(banner, 2, veil(painter).gamma_multiply(0.8));
        }
    }
}

/// A player's VP now, for links, for tiles, for the introductory game's extras, and in all.
pub fn projection(board: &Board, seat: Seat) -> [i32; 5] {
    let (links, tiles) = board.era_vp(seat);
    let (money, income, higher) =
        if board.is_introductory() { board.introductory_vp(seat) } else { (0, 0, 0) };
    let parts = [
        board.players()[seat].vp.into(),
        links.into(),
        tiles.into(),
        i32::from(money + higher) + i32::from(income),
    ];
    [parts[0], parts[1], parts[2], parts[3], parts.iter().sum::<i32>().max(0)]
}

/// The scores if the era ended now, best first.
pub fn scores(ui: &mut Ui, frame: &TableFrame<'_>) {
    let (board, names) = (frame.board, &frame.sight.names);
    if frame.sight.to_move.is_none() {
        ui.weak(tr!("The game is over, and all has been scored."));
        return;
    }
    let mut rows: Vec<(Seat, [i32; 5])> =
        board.order().iter().map(|&seat| (seat, projection(board, seat))).collect();
    rows.sort_by_key(|(_, parts)| -parts[4]);
    let heads = [
        trc!("Brass, narrow column", "Has"),
        trc!("Brass, narrow column", "Links"),
        trc!("Brass, narrow column", "Tiles"),
        trc!("Brass, narrow column", "Extra"),
        trc!("Brass, narrow column", "Would have"),
    ];
    let columns: &[usize] = if board.is_introductory() { &[0, 1, 2, 3, 4] } else { &[0, 1, 2, 4] };
    ui.spacing_mut().interact_size.y = 16.0;
    Grid::new("score now").spacing([10.0, 1.0]).min_col_width(22.0).show(ui, |ui| {
        ui.label("");
        for &column in columns {
            ui.label(RichText::new(heads[column]).small().weak());
        }
        ui.end_row();
        for (seat, parts) in rows {
            widgets::seat_badge(ui, seat, names).on_hover_text(&names[seat]);
            for &column in columns {
                let font = if column == 4 { fonts::bold(15.0) } else { fonts::text(14.0) };
                let figure =
                    ui.add(Label::new(RichText::new(parts[column].to_string()).font(font)));
                if column == 4 {
                    let name = tr!("{who} would have {vp} VP", who = names[seat], vp = parts[4]);
                    figure
                        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &name));
                }
            }
            ui.end_row();
        }
    });
}
