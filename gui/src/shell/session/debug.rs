//! The debug panel: everything about the game, secrets included, and a field for a typed move.

use egui::{CollapsingHeader, Label, RichText, ScrollArea, TextEdit, TextStyle, Ui};
use parlour_framework::{Panel, tr, trc};

use crate::client::Client;
use crate::shell::drawer;
use crate::widgets::{self, Theme};

#[derive(Default)]
pub(super) struct DebugPanel {
    panels: Option<(u64, Vec<Panel>)>,
    typed: String,
    refusal: Option<String>,
}

impl DebugPanel {
    pub fn show(&mut self, ui: &mut Ui, client: &mut Client) {
        let revision = client.game().revision();
        let Some(mut game) = client.local() else { return };
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.typed)
                .font(TextStyle::Monospace)
                .hint_text(tr!("A move, as in a record"));
            let field = widgets::field(
                ui,
                tr!("Typed move"),
                field.desired_width(ui.available_width() - 64.0),
            );
            let entered =
                field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if ui
                .button(trc!("a typed move", "Play"))
                .accessible_name(tr!("Play the typed move"))
                .clicked()
                || entered
            {
                self.refusal = game.play_move(&self.typed).err().map(|refusal| refusal.to_string());
                if self.refusal.is_none() {
                    self.typed.clear();
                }
                field.request_focus();
            }
        });
        if let Some(refusal) = &self.refusal {
            ui.scope(|ui| {
                ui.visuals_mut().override_text_color = Some(Theme::of(ui.ctx()).bad);
                widgets::cited(ui, refusal);
            });
        }
        self.panels.take_if(|(shown, _)| *shown != revision);
        let (_, panels) = self.panels.get_or_insert_with(|| (revision, game.debug_panels()));
        drawer::scrolling(ui, |ui| {
            for panel in panels.iter() {
                CollapsingHeader::new(&panel.title).show_unindented(ui, |ui| lines(ui, panel));
            }
        });
    }
}

fn lines(ui: &mut Ui, panel: &Panel) {
    if ui
        .small_button(trc!("to the clipboard", "Copy"))
        .accessible_name(tr!("Copy {panel}", panel = panel.title))
        .clicked()
    {
        ui.ctx().copy_text(panel.lines.join("\n"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::both()
        .id_salt(&panel.title)
        .max_height(320.0)
        .min_scrolled_height(320.0)
        .auto_shrink([false, true]);
    area.show_rows(
        ui,
        ui.text_style_height(&TextStyle::Monospace),
        panel.lines.len(),
        |ui, rows| {
            for line in &panel.lines[rows] {
                ui.add(Label::new(RichText::new(line).monospace()).extend());
            }
        },
    );
}
