//! Drawing Markdown's blocks, with a table's icons among the words.

use egui::text::{CCursor, LayoutJob};
use egui::{
    Align, Color32, FontId, Painter, Rect, Role, Sense, TextFormat, Ui, Vec2, WidgetInfo, vec2,
};

use super::markdown::{Block, Kind, Span};
use crate::widgets::{Theme, fonts, typesetting, worded};

const ICON: f32 = 19.0;

pub(super) struct Prose<'a> {
    pub icon: fn(&Painter, Rect, &str) -> bool,
    /// Words to pick out, in lower case.
    pub sought: &'a [String],
}

impl Prose<'_> {
    pub fn block(&self, ui: &mut Ui, block: &Block) {
        match &block.kind {
            Kind::Heading(level) => {
                ui.add_space(6.0);
                self.spans(
                    ui,
                    &block.spans,
                    Some(fonts::display(if *level <= 2 { 17.0 } else { 14.5 })),
                    ui.available_width(),
                );
            }
            Kind::Table(rows) => drop(ui.scope(|ui| self.table(ui, rows))),
            kind => drop(ui.horizontal_top(|ui| {
                // A numbered rule needs no bullet, and the drawer has little width to spare.
                let is_rule = block.spans.first().is_some_and(|span| {
                    span.bold && span.text.contains(|c: char| c.is_ascii_digit())
                });
                if block.depth > usize::from(is_rule) {
                    let (_, margin) = ui.allocate_space(vec2(12.0 * block.depth as f32, 20.0));
                    if let Kind::Item(marker) = kind {
                        ui.painter().text(
                            margin.right_top(),
                            egui::Align2::RIGHT_TOP,
                            marker,
                            fonts::text(14.5),
                            Theme::of(ui.ctx()).muted,
                        );
                    }
                }
                self.spans(ui, &block.spans, None, ui.available_width());
            })),
        }
    }

    fn table(&self, ui: &mut Ui, rows: &[Vec<Vec<Span>>]) {
        let Some((headings, body)) = rows.split_first() else { return };
        let length = |cell: &Vec<Span>| {
            cell.iter().flat_map(|span| span.text.chars()).map(breadth).sum::<usize>()
        };
        let longest = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(length).max().unwrap_or(0)
        };
        // About the width that a column needs if its longer cells may wrap.
        let needs: Vec<f32> =
            (0..headings.len()).map(|column| 14.0 + 7.0 * longest(column).min(12) as f32).collect();
        let stretch = ui.available_width() / needs.iter().sum::<f32>();
        let line = egui::Stroke::new(1.0, Theme::of(ui.ctx()).line);
        ui.spacing_mut().item_spacing = vec2(0.0, 3.0);
        for row in if stretch < 1.0 { body } else { rows } {
            let drawn = ui.horizontal_top(|ui| {
                if stretch < 1.0 {
                    return self.spans(ui, &as_sentence(headings, row), None, ui.available_width());
                }
                for (cell, need) in row.iter().zip(&needs) {
                    let left = ui.cursor().left();
                    self.spans(ui, cell, None, need * stretch - 8.0);
                    ui.add_space((left + need * stretch - ui.cursor().left() - 0.5).max(0.0));
                }
            });
            ui.painter().hline(ui.max_rect().x_range(), drawn.response.rect.bottom() + 1.0, line);
        }
    }

    fn spans(&self, ui: &mut Ui, spans: &[Span], face: Option<FontId>, width: f32) {
        let theme = Theme::of(ui.ctx());
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        let mut icons = Vec::new();
        let mut unseen = ui.painter().clone();
        unseen.set_invisible();
        for span in spans {
            let font_id = face.clone().unwrap_or_else(|| match span {
                Span { code: true, .. } => FontId::monospace(12.5),
                Span { bold: true, .. } => fonts::bold(14.5),
                _ => fonts::text(14.5),
            });
            let format = TextFormat {
                font_id,
                color: theme.ink,
                italics: span.italic,
                valign: Align::Center,
                ..Default::default()
            };
            match &span.icon {
                Some(name)
                    if (self.icon)(
                        &unseen,
                        Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(ICON)),
                        name,
                    ) =>
                {
                    // Two unseen figures keep the icon's place, and wrap like a word.
                    icons.push(name);
                    let room = TextFormat {
                        font_id: fonts::text(ICON + 2.0),
                        color: Color32::TRANSPARENT,
                        line_height: Some(ICON + 1.0),
                        ..format
                    };
                    job.append("00", 0.0, room);
                }
                _ => self.append(&mut job, &worded(ui.ctx(), &span.text), &format, theme),
            }
        }
        let galley = typesetting::mended(ui.ctx(), ui.painter().layout_job(job));
        let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Label,
                true,
                spans.iter().map(|span| span.text.as_str()).collect::<String>(),
            )
        });
        for (at, name) in icon_places(&galley.job).zip(icons) {
            let centre = galley.pos_from_cursor(CCursor::new(at)).center() + rect.min.to_vec2();
            (self.icon)(ui.painter(), Rect::from_center_size(centre, Vec2::splat(ICON)), name);
        }
        ui.painter().galley(rect.min, galley, theme.ink);
    }

    fn append(&self, job: &mut LayoutJob, text: &str, format: &TextFormat, theme: &Theme) {
        // Only ASCII is folded, so that places in the one are places in the other.
        let folded = text.to_ascii_lowercase();
        let mut done = 0;
        while let Some((start, word)) = self
            .sought
            .iter()
            .filter_map(|word| Some((done + folded[done..].find(word)?, word)))
            .min()
        {
            job.append(&text[done..start], 0.0, format.clone());
            done = start + word.len();
            job.append(
                &text[start..done],
                0.0,
                TextFormat { background: theme.selected.gamma_multiply(0.35), ..format.clone() },
            );
        }
        job.append(&text[done..], 0.0, format.clone());
    }
}

/// In Latin letters. From the CJK radicals on, nearly all characters are as wide as two.
fn breadth(letter: char) -> usize {
    if letter >= '\u{2e80}' { 2 } else { 1 }
}

/// For each icon, the index of the second figure that keeps its place.
fn icon_places(job: &LayoutJob) -> impl Iterator<Item = usize> {
    let is_unseen = |byte: usize| {
        let mut sections = job.sections.iter();
        let section = sections.find(|section| byte < section.byte_range.end.0);
        section.is_some_and(|section| section.format.color == Color32::TRANSPARENT)
    };
    let letters = job.text.char_indices().enumerate();
    let figures = letters.filter(move |&(_, (byte, letter))| letter == '0' && is_unseen(byte));
    figures.map(|(at, _)| at).skip(1).step_by(2)
}

/// A row of a table that is too wide for the drawer: each cell after its heading.
fn as_sentence(headings: &[Vec<Span>], row: &[Vec<Span>]) -> Vec<Span> {
    let plain = |text: &str| Span { text: text.to_owned(), ..Span::default() };
    let mut spans = Vec::new();
    for (heading, cell) in headings.iter().zip(row).filter(|(_, cell)| !cell.is_empty()) {
        let first = spans.is_empty();
        spans.extend((!first).then(|| plain(" · ")));
        spans.extend(heading.iter().map(|span| Span { bold: false, italic: true, ..span.clone() }));
        spans.extend(
            (!heading.is_empty())
                .then(|| plain(parlour_framework::trc!("between a heading and its value", ": "))),
        );
        spans.extend(cell.iter().map(|span| Span { bold: first || span.bold, ..span.clone() }));
    }
    spans
}
