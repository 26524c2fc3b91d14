//! A line for each player over the moves of a game.

use egui::{Ui, vec2};
use egui_plot::{AxisHints, GridInput, GridMark, Line, Plot, PlotPoint, VLine};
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
            .custom_x_axes(vec![AxisHints::new_x().label_spacing(0.0..=1.0)])
            .custom_y_axes(vec![AxisHints::new_y().label_spacing(0.0..=1.0)])
            .x_grid_spacer(round_marks)
            .y_grid_spacer(round_marks)
            .y_axis_min_width(28.0)
            .grid_spacing(1.0..=400.0)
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

/// At most six marks, at round whole numbers.
fn round_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let mut steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10f64.powi(power)));
    let Some(step_size) = steps.find(|step| (high - low) / step < 6.0) else { return Vec::new() };
    let marks = (low / step_size).ceil() as i64..=(high / step_size).floor() as i64;
    marks.map(|mark| GridMark { value: mark as f64 * step_size, step_size }).collect()
}
