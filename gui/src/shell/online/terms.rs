//! An online table's terms: choosing them, and stating them.

use egui::{Button, DragValue, RichText, TextEdit, Ui};
use parlour_framework::language::translated;
use parlour_framework::{Info, OptionKind, Player, Record, marked, tr, trc, trn};
use parlour_server::protocol::{Clock, NewSeat, NewTable, Sight, Webhook, WebhookStyle};
use serde_json::Value;

use super::words;
use crate::net::Origin;
use crate::online::{Action, Errand, OnlineTable};
use crate::shell::layout::explain;
use crate::widgets::{self, Theme};

/// What the maker of a table chooses beside the game's own options.
pub(crate) struct Terms {
    pub origin: Origin,
    /// The saved game to go on with.
    pub record: Option<Box<Record>>,
    /// The index of the maker's own seat.
    pub my_seat: Option<usize>,
    /// The least time that a bot takes over a move, in seconds.
    pub pace: f64,
    clock: Clock,
    listed: bool,
    webhook: String,
}

impl Terms {
    pub fn new(origin: Origin, record: Option<Box<Record>>) -> Self {
        Self {
            origin,
            record,
            my_seat: Some(0),
            pace: 0.0,
            clock: Clock::None,
            listed: false,
            webhook: String::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        widgets::row_height(ui, 27.0);
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::heading(tr!("Clock"), 18.0));
            ui.add_space(8.0);
            ui.spacing_mut().item_spacing.x = 3.0;
            let live = Clock::Live { bank_seconds: 30 * 60, increment_seconds: 30 };
            for (name, clock) in [
                (trc!("clock", "None"), Clock::None),
                (trc!("clock", "Live"), live),
                (trc!("clock", "Over days"), Clock::Days { days: 2 }),
            ] {
                let is_chosen =
                    std::mem::discriminant(&self.clock) == std::mem::discriminant(&clock);
                let button = ui.add(Button::new(name).selected(is_chosen));
                if button.accessible_name(tr!("Clock: {kind}", kind = name)).clicked() && !is_chosen
                {
                    self.clock = clock;
                }
            }
            ui.add_space(8.0);
            self.times(ui);
        });
        if self.clock != Clock::None {
            ui.add_space(3.0);
            explain(ui, tr!("A bot plays for whoever runs out of time, until they come back."));
        }
        if !matches!(self.clock, Clock::Live { .. }) {
            ui.horizontal(|ui| webhook_field(ui, &mut self.webhook, 0.0));
            ui.add_space(3.0);
            explain(
                ui,
                tr!(
                    "Optional. It is told whose turn it is, if the server's host allows its address."
                ),
            );
        }
        ui.checkbox(&mut self.listed, tr!("List the table"));
        explain(ui, tr!("Anyone on this server can then find it. Otherwise it takes the link."));
    }

    fn times(&mut self, ui: &mut Ui) {
        let mut number = |value: &mut u32, range, words: &str| {
            let field = ui.add(DragValue::new(value).range(range));
            field.labelled_by(ui.label(words).id);
            ui.add_space(6.0);
        };
        match &mut self.clock {
            Clock::Live { bank_seconds, increment_seconds } => {
                let mut minutes = *bank_seconds / 60;
                number(&mut minutes, 1..=1440, tr!("min each"));
                number(increment_seconds, 0..=3600, tr!("s a turn"));
                *bank_seconds = minutes * 60;
            }
            Clock::Days { days } => number(days, 1..=30, tr!("days a turn")),
            _ => {}
        }
    }

    /// The errand that makes the table. `setup` is a record with no moves, and `order` gives the
    /// index in `players` of who goes in each seat.
    pub fn errand(
        &self,
        setup: &Record,
        players: &[Player],
        order: &[usize],
        hints: bool,
    ) -> Errand {
        let mut table = NewTable::default();
        match &self.record {
            Some(record) => {
                let mut record = record.clone();
                record.extra.clear();
                table.record = serde_json::to_value(record).ok();
            }
            None => table.setup = Some(setup.setup.clone()),
        }
        table.seats = Some(order.iter().map(|&at| NewSeat::new(players[at].bot)).collect());
        (table.clock, table.hints, table.listed) = (self.clock, hints, self.listed);
        table.pace_ms = (self.pace * 1000.0) as u32;
        table.webhook =
            webhook(&self.webhook).filter(|_| !matches!(self.clock, Clock::Live { .. }));
        let seat = order.iter().position(|&at| Some(at) == self.my_seat).map(|index| index + 1);
        Errand::Make { origin: self.origin.clone(), table: Box::new(table), seat }
    }
}

/// Leaves `room` points free beside the field.
fn webhook_field(ui: &mut Ui, url: &mut String, room: f32) {
    ui.label(tr!("Webhook"));
    let field = TextEdit::singleline(url).hint_text(tr!("Discord, Slack or ntfy")).char_limit(500);
    widgets::field(ui, tr!("Webhook"), field.desired_width(ui.available_width() - room - 12.0));
}

/// The style follows from the path, which is the same on a copy of the service that someone hosts.
fn webhook(url: &str) -> Option<Webhook> {
    let url = url.trim();
    let style = if url.contains("/api/webhooks/") {
        WebhookStyle::Discord
    } else if ["/services/", "/hooks/"].iter().any(|path| url.contains(path)) {
        WebhookStyle::Slack
    } else {
        WebhookStyle::Ntfy
    };
    (!url.is_empty()).then(|| Webhook::new(url, style))
}

/// The game's options that are set.
pub(super) fn options(ui: &mut Ui, info: &Info, sight: &Sight) {
    let mut chosen = Vec::new();
    for spec in info.options {
        let option = translated(spec.label);
        chosen.extend(match (spec.kind, sight.setup.get(spec.key)) {
            (_, Some(Value::Bool(true))) => Some(option.to_owned()),
            (_, Some(Value::Number(number))) => {
                Some(tr!("{option}: {value}", option, value = number))
            }
            (OptionKind::File { .. }, Some(Value::String(_))) => {
                Some(tr!("{option}: the maker's own", option))
            }
            (OptionKind::Choice(choices), Some(value)) => {
                let found = choices.iter().find(|(word, _)| value == word);
                found.map(|(_, label)| tr!("{option}: {value}", option, value = translated(label)))
            }
            _ => None,
        });
    }
    if !chosen.is_empty() {
        ui.label(chosen.join(" · "));
    }
}

/// The terms of a table that has been made. Its maker can change the webhook.
pub(super) fn show(ui: &mut Ui, table: &mut OnlineTable) {
    let sight = table.sight().clone();
    let mut terms = vec![
        words::clock(sight.clock),
        if sight.hints { tr!("Hints allowed") } else { tr!("No hints") }.to_owned(),
        if sight.listed { trc!("table", "Listed") } else { tr!("By link only") }.to_owned(),
    ];
    terms.extend(sight.webhook.then(|| tr!("A webhook says whose turn it is").to_owned()));
    terms.extend(
        (sight.spectators > 0)
            .then(|| trn!("{n} spectator", "{n} spectators", n = sight.spectators)),
    );
    ui.label(terms.join(" · "));
    if !sight.maker || matches!(sight.clock, Clock::Live { .. }) {
        return;
    }
    let id = ui.make_persistent_id("webhook");
    let mut url: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.horizontal(|ui| {
        let (remove, set) = (trc!("webhook", "Remove"), trc!("webhook", "Set"));
        let least = if widgets::Screen::of(ui.ctx()).finger_sized { 84.0 } else { 70.0 };
        let room = words::button_width(ui, remove).max(words::button_width(ui, set)).max(least);
        webhook_field(ui, &mut url, room);
        let (verb, name) = if sight.webhook && url.is_empty() {
            (remove, tr!("Remove the webhook"))
        } else {
            (set, tr!("Set the webhook"))
        };
        let button = ui.add_enabled(sight.webhook || !url.is_empty(), Button::new(verb));
        if button.accessible_name(name).clicked() {
            table.act(Action::SetWebhook(webhook(&std::mem::take(&mut url))));
        }
    });
    ui.data_mut(|data| data.insert_temp(id, url));
}

pub(crate) const STACKED: &str =
    marked!("This game goes on from a saved record, so its maker may know the cards.");

pub(super) fn stacked_warning(ui: &mut Ui, sight: &Sight) {
    if sight.stacked {
        ui.label(RichText::new(translated(STACKED)).size(13.5).color(Theme::of(ui.ctx()).bad));
    }
}
