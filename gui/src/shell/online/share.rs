//! A link to pass on: as text to copy, and as a QR code.

use egui::{Color32, Label, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use parlour_framework::tr;
use qrcode::{Color, EcLevel, QrCode};

use crate::net::Link;
use crate::widgets::{self, Theme};

/// The white margin that a scanner needs, in modules.
const QUIET: usize = 4;

/// The link with a button that copies it. `name` is the button's, for a screen reader.
pub(super) fn link(ui: &mut Ui, link: &Link, name: &str) {
    let (theme, text) = (Theme::of(ui.ctx()), link.to_string());
    widgets::panel(theme).fill(theme.raised).show(ui, |ui| {
        ui.take_available_width();
        ui.add(Label::new(RichText::new(&text).monospace().size(12.5)).wrap().selectable(true));
    });
    let id = ui.make_persistent_id(("copied", &text));
    ui.horizontal(|ui| {
        let copy = widgets::primary(theme, tr!("Copy the link")).min_size(vec2(0.0, 28.0));
        if ui.add(copy).accessible_name(name).clicked() {
            ui.ctx().copy_text(text);
            ui.data_mut(|data| data.insert_temp(id, true));
        }
        if ui.data(|data| data.get_temp(id)) == Some(true) {
            ui.colored_label(theme.good, tr!("Copied"));
        }
    });
    if link.origin().is_loopback() {
        let warning = tr!("This address works only on this computer.");
        ui.label(RichText::new(warning).size(13.0).color(theme.bad));
    }
}

/// Black on white in both themes, and at most `side` wide.
pub(super) fn qr_code(ui: &mut Ui, link: &Link, side: f32) {
    let text = link.to_string();
    let id = egui::Id::unique(("QR code", &text));
    let dark: Vec<bool> =
        ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, || modules(&text)).clone());
    let across = dark.len().isqrt();
    // Whole pixels keep the edges sharp.
    let pixels = ui.pixels_per_point();
    let module = (side * pixels / (across + 2 * QUIET) as f32).floor().max(1.0) / pixels;
    let size = Vec2::splat(module * (across + 2 * QUIET) as f32);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("QR code of the link")));
    ui.painter().rect_filled(rect, 4, Color32::WHITE);
    let corner = ((rect.min.to_vec2() * pixels).round() / pixels).to_pos2()
        + Vec2::splat(module * QUIET as f32);
    let mut mesh = egui::Mesh::default();
    for at in (0..dark.len()).filter(|&at| dark[at]) {
        let place = corner + vec2((at % across) as f32, (at / across) as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(place, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}

/// Row by row, whether each is dark. There are none for a text that is too long.
fn modules(text: &str) -> Vec<bool> {
    let code = QrCode::with_error_correction_level(text, EcLevel::M);
    code.map(QrCode::into_colors)
        .unwrap_or_default()
        .into_iter()
        .map(|colour| colour == Color::Dark)
        .collect()
}
