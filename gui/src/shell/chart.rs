//! A line for each player over the moves of a game.

use egui::{Ui, vec2};
use egui_plot::{AxisHints, GridMark, Line, Plot, PlotPoint, VLine};
use parlour_framework::Seat;

use crate::widgets::{Theme, paint_seat, seat_colour};

pub(crate) struct Chart<'a> {
    pub title: &'a str,
    /// Each seat's figure after each of some moves.
    pub lines: &'a [Vec<[f64; 2]>],
    pub names: &'a [String],
    pub moves: usize,
    /// A move to rule off.
    pub cursor: Option<usize>,
}

impl Chart<'_> {
    /// Returns the move that was clicked. Each line ends in its seat's badge.
    pub fn show(&self, ui: &mut Ui, height: f32) -> Option<usize> {
        let theme = Theme::of(ui.ctx());
        let plot = Plot::new(self.title)
            .height(height)
            .show_background(false)
            .show_grid([false, true])
            .grid_color(theme.line);
        let plot = plot
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false);
        let plot = plot
            .show_x(false)
            .show_y(false)
            .custom_x_axes(vec![AxisHints::new_x().label_spacing(18.0..=24.0).formatter(whole)])
            .y_axis_min_width(28.0)
            .set_margin_fraction(vec2(0.05, 0.1));
        let shown =
            plot.include_x(0.0).include_x(self.moves as f64).include_y(0.0).show(ui, |plot| {
                for (seat, points) in Seat::each(self.lines.len()).zip(self.lines) {
                    plot.line(
                        Line::new(&self.names[seat], points.clone())
                            .color(seat_colour(seat))
                            .width(2.0),
                    );
                }
                if let Some(cursor) = self.cursor {
                    plot.vline(VLine::new("", cursor as f64).color(theme.marked));
                }
                plot.pointer_coordinate()
            });
        let mut badges: Vec<egui::Pos2> = Vec::new();
        for (seat, points) in Seat::each(self.lines.len()).zip(self.lines) {
            let Some(&[x, y]) = points.last() else { continue };
            let mut centre = shown.transform.position_from_point(&PlotPoint::new(x, y));
            while badges.iter().any(|badge| badge.distance(centre) < 17.0) {
                centre.x -= 4.0;
            }
            badges.push(centre);
            paint_seat(ui.painter(), centre, 7.5, seat, self.names);
        }
        let clicked = shown.response.accessible_name(self.title).clicked();
        shown
            .inner
            .filter(|_| clicked)
            .map(|point| (point.x.round().max(0.0) as usize).min(self.moves))
    }
}

/// There are no half moves.
fn whole(mark: GridMark, _range: &std::ops::RangeInclusive<f64>) -> String {
    if mark.value.fract() == 0.0 && mark.value >= 0.0 {
        mark.value.abs().to_string()
    } else {
        String::new()
    }
}
