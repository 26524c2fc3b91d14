//! The lobby's lists of tables.

use egui::{Align, Button, Label, Layout, RichText, Ui};
use parlour_framework::language::{all_of, translated};
use parlour_framework::text::one_line;
use parlour_framework::{tr, trc, trn};
use parlour_server::protocol::{Status, Summary};

use super::words;
use crate::listing::Listings;
use crate::net::Link;
use crate::online::{Errand, TableList};
use crate::shell::layout::row;
use crate::widgets::{self, Theme, fonts};

/// How many are listed until all are asked for.
const FIRST: usize = 6;

/// My tables on every server, those that wait for me first. Returns the one to go to.
pub(super) fn mine(
    ui: &mut Ui,
    lists: &[TableList],
    games: &Listings,
    all: &mut bool,
) -> Option<Errand> {
    let mut tables: Vec<(&TableList, &Summary)> =
        lists.iter().flat_map(|list| list.tables.iter().map(move |table| (list, table))).collect();
    tables.sort_by_key(|(_, table)| {
        (!table.your_turn, table.status == Status::Finished, std::cmp::Reverse(table.changed_at))
    });
    if tables.is_empty() {
        let is_loading = lists.iter().any(TableList::is_loading);
        ui.weak(if is_loading {
            tr!("Looking…")
        } else {
            tr!("None yet. The tables that you make or join are listed here.")
        });
    }
    let shown = if *all {
        tables.len()
    } else {
        FIRST.max(tables.iter().filter(|(_, table)| table.your_turn).count())
    };
    let mut chosen = None;
    for (list, table) in tables.iter().take(shown) {
        let verb = match table.status {
            _ if table.your_turn => trc!("table", "Your move"),
            Status::Finished => trc!("table", "Look back"),
            _ => trc!("table", "Open"),
        };
        if entry(ui, list, table, games, verb) {
            chosen =
                Some(Errand::Visit { client: list.client.clone(), table: table.table.clone() });
        }
    }
    if shown < tables.len() {
        *all = widgets::link(ui, tr!("Show all {count}", count = tables.len())).clicked();
    }
    chosen
}

/// A server's listed tables. Returns the one to join or watch.
pub(super) fn listed(ui: &mut Ui, list: &TableList, games: &Listings) -> Option<Errand> {
    let mut chosen = None;
    for table in &list.tables {
        let verb = if table.status == Status::Waiting {
            trc!("table", "Join")
        } else {
            trc!("table", "Watch")
        };
        if entry(ui, list, table, games, verb) {
            chosen = Some(Errand::Follow(Link::to_table(list.client.origin(), &table.table)));
        }
    }
    chosen
}

/// True when its button is clicked.
fn entry(ui: &mut Ui, list: &TableList, table: &Summary, games: &Listings, verb: &str) -> bool {
    let info = games.find(&table.game).ok().map(|game| &game.entry.info);
    let game = info.map_or_else(|| one_line(&table.game, 40), |info| translated(info.name).into());
    let names = words::names(info, &table.seats);
    let seated =
        names.iter().zip(&table.seats).filter(|(_, seat)| seat.taken).map(|(name, _)| name);
    let title = match all_of(seated) {
        players if players.is_empty() => game,
        players => tr!("{game}: {players}", game, players),
    };
    let progress = match table.status {
        Status::Waiting => {
            let free = table.seats.iter().filter(|seat| !seat.taken).count();
            trn!("{n} free seat", "{n} free seats", n = free)
        }
        Status::Finished => trc!("table", "Finished").to_owned(),
        Status::Playing => {
            let deciding = table.deciding.iter().filter_map(|seat| names.get(seat.checked_sub(1)?));
            tr!("{players} to move", players = all_of(deciding))
        }
    };
    let detail =
        format!("{progress} · {} · {}", words::clock(table.clock), list.client.origin().short());
    let mut clicked = false;
    row(ui, |ui| {
        let button = if table.your_turn {
            widgets::primary(Theme::of(ui.ctx()), verb)
        } else {
            Button::new(verb)
        };
        clicked = widgets::sized(ui, [words::button_width(ui, verb).max(92.0), 28.0], button)
            .accessible_name(tr!("{action}, {table}", action = verb, table = title))
            .clicked();
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(RichText::new(&title).font(fonts::bold(15.0))).truncate());
            ui.add(Label::new(RichText::new(detail).size(13.0).weak()).truncate());
        });
    });
    clicked
}
