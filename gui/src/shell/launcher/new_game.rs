//! The screen that sets a game up.

use std::path::Path;

use egui::{Button, RichText, Ui, vec2};
use parlour_framework::bots::BotKind;
use parlour_framework::{OptionKind, OptionSpec, Player, Record};
use rand::seq::SliceRandom;

use super::options::{Options, explain};
use super::{column, picture};
use crate::Parlour;
use crate::program::Listing;
use crate::shell::command::Command;
use crate::shell::seating;
use crate::shell::session::{HINTS, Session};
use crate::shell::settings::Settings;
use crate::widgets::{self, Theme, fonts};

const NAMES: [&str; 7] = ["Ada", "Brunel", "Clara", "Darwin", "Eliza", "Faraday", "Grace"];

pub(crate) struct NewGame {
    listing: Listing,
    count: usize,
    /// As many as the game can have, so that a smaller count forgets nobody.
    players: Vec<Player>,
    options: Options,
    draw_seats: bool,
    hints: bool,
    /// The setup that was last checked, and why it is refused.
    checked: Option<(Record, Option<String>)>,
}

impl NewGame {
    pub fn new(listing: Listing, settings: &Settings) -> Self {
        let info = listing.entry.info;
        let bot = |at: usize| {
            Player::new(NAMES.get(at - 1).copied().unwrap_or_default(), Some(BotKind::Medium))
        };
        let players = [Player::new(&settings.name, None)]
            .into_iter()
            .chain((1..info.max_players).map(bot))
            .collect();
        let (count, options) =
            (4.clamp(info.min_players, info.max_players), Options::new(&listing.entry));
        Self { listing, count, players, options, draw_seats: false, hints: true, checked: None }
    }

    pub fn id(&self) -> &'static str {
        self.listing.entry.info.id
    }

    /// The file option that takes files of this kind.
    pub fn option_for(&self, file: &Path) -> Option<&'static OptionSpec> {
        let fits = |kind: &str| file.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind));
        self.listing
            .entry
            .info
            .options
            .iter()
            .find(|spec| matches!(spec.kind, OptionKind::File { extension, .. } if fits(extension)))
    }

    pub fn choose_file(&mut self, spec: &'static OptionSpec, path: &Path) {
        self.options.choose_file(spec, path);
    }

    /// Why the game cannot start. A setup is checked only once, since that may parse a file.
    fn fault(&mut self, parlour: &Parlour) -> Option<String> {
        let mut record = Record::new(self.id(), self.count);
        record.setup.extend(self.options.values().clone());
        self.checked.take_if(|(checked, _)| *checked != record);
        let (_, fault) = self.checked.get_or_insert_with(|| {
            let fault = parlour.catalogue().setup(&record).err().map(|error| error.to_string());
            (record, fault)
        });
        self.options.unread().or(fault.clone())
    }

    fn start(&mut self, parlour: &Parlour) -> Option<Command> {
        let (setup, fault) = self.checked.as_mut()?;
        let mut record = setup.clone();
        // Small enough for any program that reads JSON numbers as floats.
        record.seed = rand::random::<u64>() >> 11;
        record.seats = self.players[..self.count].to_vec();
        if self.draw_seats {
            record.seats.shuffle(&mut rand::rng());
        }
        if !self.hints {
            record.extra.insert(HINTS.into(), false.into());
        }
        let session =
            Session::open(parlour, &record, None).map_err(|error| *fault = Some(error.to_string()));
        Some(Command::Start(session.ok()?.kept_by(Default::default())))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        parlour: &Parlour,
        settings: &mut Settings,
        commands: &mut Vec<Command>,
    ) {
        let theme = Theme::of(ui.ctx());
        let foot =
            egui::Frame::new().fill(theme.panel).inner_margin(egui::Margin::symmetric(0, 10));
        egui::Panel::bottom("start")
            .resizable(false)
            .frame(foot)
            .show(ui, |ui| self.foot(ui, parlour, settings, commands));
        column(ui, 1160.0, 600.0, |ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            let card = widgets::panel(theme).inner_margin(16);
            let mut parts = |ui: &mut Ui, part: usize| {
                ui.spacing_mut().item_spacing.x = 8.0;
                if part == 0 {
                    self.title(ui);
                    ui.add_space(8.0);
                }
                card.show(ui, |ui| {
                    ui.take_available_width();
                    ui.vertical(|ui| {
                        if part == 0 { self.seats(ui) } else { self.choices(ui, commands) }
                    });
                });
            };
            if ui.available_width() > 1060.0 {
                ui.columns(2, |columns| {
                    columns.iter_mut().zip(0..).for_each(|(ui, part)| parts(ui, part))
                });
            } else {
                (0..2).for_each(|part| parts(ui, part));
            }
        });
    }

    fn title(&self, ui: &mut Ui) {
        let info = &self.listing.entry.info;
        ui.horizontal_top(|ui| {
            let (_, rect) = ui.allocate_space(vec2(240.0, 120.0));
            picture::paint(ui.painter(), rect, &self.listing);
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.label(widgets::heading(info.name, 25.0));
                ui.label(info.description);
                ui.label(RichText::new(info.credit).font(fonts::italic(12.0)).weak());
            });
        });
    }

    fn seats(&mut self, ui: &mut Ui) {
        let info = &self.listing.entry.info;
        ui.horizontal(|ui| {
            ui.label(widgets::heading("Players", 18.0));
            ui.add_space(8.0);
            ui.spacing_mut().item_spacing.x = 3.0;
            for count in (info.min_players..=info.max_players)
                .filter(|_| info.min_players < info.max_players)
            {
                let button = ui.add(Button::new(count.to_string()).selected(self.count == count));
                if button.accessible_name(format!("{count} players")).clicked() {
                    self.count = count;
                }
            }
        });
        ui.add_space(6.0);
        seating::show(ui, &mut self.players[..self.count]);
        ui.add_space(6.0);
        ui.checkbox(&mut self.draw_seats, "Draw lots for the seats");
        if self.players[..self.count].iter().filter(|player| player.bot.is_none()).count() > 1 {
            explain(
                ui,
                "People share this screen. Each hand stays behind a curtain until its owner is ready.",
            );
        }
    }

    fn choices(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        self.options.show(ui, commands);
        ui.checkbox(&mut self.hints, "Allow hints");
        explain(ui, "On request, a bot suggests three moves from what you can see.");
    }

    fn foot(
        &mut self,
        ui: &mut Ui,
        parlour: &Parlour,
        settings: &mut Settings,
        commands: &mut Vec<Command>,
    ) {
        let (theme, fault) = (Theme::of(ui.ctx()), self.fault(parlour));
        let side = ((ui.available_width() - 1160.0) / 2.0).max(20.0);
        ui.horizontal(|ui| {
            ui.add_space(side);
            commands.extend(
                ui.add_sized([90.0, 34.0], Button::new("Back"))
                    .clicked()
                    .then_some(Command::Launcher),
            );
            commands.extend(
                ui.add_sized([110.0, 34.0], Button::new("How to play"))
                    .clicked()
                    .then_some(Command::Teach(self.id())),
            );
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.add_space(side);
                let start = ui.add_enabled_ui(fault.is_none(), |ui| {
                    ui.add_sized([170.0, 34.0], widgets::primary(theme, "Start the game"))
                });
                if start.inner.clicked() {
                    if self.players[0].bot.is_none() {
                        settings.name.clone_from(&self.players[0].name);
                    }
                    commands.extend(self.start(parlour));
                }
                if let Some(fault) = fault {
                    ui.add(egui::Label::new(RichText::new(fault).color(theme.bad)).wrap());
                }
            });
        });
    }
}
