//! A viewer's log.

use egui::{Label, RichText, ScrollArea, Ui, vec2};
use parlour_framework::{LogLine, Seat};

use super::{Theme, fonts, paint_seat};

/// How many lines are laid out until more are asked for. A long game has thousands.
const PAGE: usize = 40;

/// The lines, newest at the foot. Those from before the viewer's last turn ended are fainter.
pub(crate) fn log(ui: &mut Ui, lines: &[LogLine], names: &[String], viewer: Option<Seat>) {
    let theme = Theme::of(ui.ctx());
    let id = ui.make_persistent_id("log length");
    let length = ui.data(|data| data.get_temp(id)).unwrap_or(PAGE);
    let first = lines.len().saturating_sub(length);
    let last_mover = lines.last().and_then(|line| line.mover);
    let is_old = |line: &LogLine| {
        if viewer.is_some() { line.mover == viewer } else { line.mover != last_mover }
    };
    let others_end = lines.iter().rposition(|line| !is_old(line)).unwrap_or(0);
    let news = lines[..others_end].iter().rposition(is_old).map_or(0, |old| old + 1);
    let scroll = ScrollArea::vertical().id_salt("log").auto_shrink(false).min_scrolled_height(0.0);
    scroll.stick_to_bottom(true).animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
        ui.spacing_mut().interact_size.y = 16.0;
        if first > 0 && ui.link("Show earlier moves").clicked() {
            ui.data_mut(|data| data.insert_temp(id, length * 3));
        }
        for (at, line) in lines.iter().enumerate().skip(first) {
            let opens_move = at == first || lines[at - 1].move_number != line.move_number;
            if opens_move {
                ui.add_space(4.0);
            }
            ui.horizontal_top(|ui| {
                let (_, margin) = ui.allocate_space(vec2(18.0, 18.0));
                if let Some(mover) = line.mover.filter(|_| opens_move) {
                    paint_seat(ui.painter(), margin.center(), 7.0, mover, names);
                }
                let colour = if at >= news { theme.ink } else { theme.muted };
                ui.add(
                    Label::new(RichText::new(&line.text).font(fonts::text(13.5)).color(colour))
                        .wrap(),
                );
            });
        }
    });
}
