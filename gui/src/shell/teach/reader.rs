//! The drawer's page for a game's "How to play" and its full rules.

use egui::{Button, Rect, ScrollArea, Shape, TextEdit, Ui, vec2};
use parlour_framework::language::{document, translated};
use parlour_framework::{tr, trn};

use super::markdown::{self, Block, Kind};
use super::prose::Prose;
use super::search::{Found, Index};
use crate::listing::Listing;
use crate::widgets::{self, Theme};

pub(crate) struct Reader {
    listing: Listing,
    introduction: Vec<Block>,
    rules: Vec<Rule>,
    index: Index,
    in_rules: bool,
    query: String,
    /// The block that was last gone to, and for how many more frames to scroll to it.
    target: Option<(usize, u8)>,
    /// The width at which the rules' heights were measured.
    width: f32,
}

struct Rule {
    block: Block,
    /// Known heights let what is out of view be skipped.
    height: Option<f32>,
}

impl Reader {
    pub fn new(listing: &Listing) -> Self {
        let docs = listing.entry.info.docs;
        let blocks = markdown::parse(&document(docs.rules));
        Self {
            listing: listing.clone(),
            introduction: markdown::parse(&document(docs.how_to_play)),
            index: Index::new(blocks.iter().map(Block::text)),
            rules: blocks.into_iter().map(|block| Rule { block, height: None }).collect(),
            in_rules: docs.how_to_play.is_empty(),
            query: String::new(),
            target: None,
            width: 0.0,
        }
    }

    pub fn reword(&mut self) {
        *self = Self { in_rules: self.in_rules, ..Self::new(&self.listing) };
    }

    pub fn id(&self) -> &'static str {
        self.listing.entry.info.id
    }

    /// Turns to the rule with that number, or failing that searches for the number.
    pub fn go_to(&mut self, number: &str) {
        self.target =
            self.rules.iter().position(|rule| rule.block.starts_rule(number)).map(|at| (at, 3));
        self.query = if self.target.is_some() { String::new() } else { number.to_owned() };
        self.in_rules = true;
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if self.introduction.is_empty() && self.rules.is_empty() {
            ui.label(translated(self.listing.entry.info.description));
            ui.weak(tr!("This game comes with no written rules."));
            return;
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (label, in_rules, exists) in [
                (tr!("In short"), false, !self.introduction.is_empty()),
                (tr!("Full rules"), true, !self.rules.is_empty()),
            ] {
                if exists
                    && ui.add(Button::new(label).selected(self.in_rules == in_rules)).clicked()
                {
                    self.in_rules = in_rules;
                    self.query.clear();
                }
            }
            let name = tr!("Search the rules");
            let field = TextEdit::singleline(&mut self.query).hint_text(name).char_limit(80);
            if widgets::field(ui, name, field.desired_width(ui.available_width())).changed() {
                (self.in_rules, self.target) = (true, None);
            }
        });
        ui.add_space(2.0);
        let area = ScrollArea::vertical()
            .id_salt((self.in_rules, &self.query))
            .auto_shrink(false)
            .animated(false);
        area.content_margin(egui::Margin { left: 4, right: 8, top: 2, bottom: 2 }).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 7.0);
            if self.in_rules {
                self.rules(ui);
            } else {
                let prose = Prose { icon: self.listing.icon, sought: &[] };
                self.introduction.iter().for_each(|block| prose.block(ui, block));
            }
        });
    }

    fn rules(&mut self, ui: &mut Ui) {
        let is_search = !self.query.trim().is_empty();
        let shown = if is_search {
            self.index.search(&self.query)
        } else {
            (0..self.rules.len()).map(|at| Found { at, words: Vec::new() }).collect()
        };
        if is_search {
            ui.weak(trn!("{n} passage found", "{n} passages found", n = shown.len()));
        }
        if std::mem::replace(&mut self.width, ui.available_width()) != self.width {
            self.rules.iter_mut().for_each(|rule| rule.height = None);
        }
        let mut last_heading = None;
        for Found { at, words } in shown {
            let prose = Prose { icon: self.listing.icon, sought: &words };
            let is_heading = |rule: &Rule| matches!(rule.block.kind, Kind::Heading(_));
            let heading = self.rules[..=at].iter().rposition(is_heading).filter(|_| is_search);
            let is_new = std::mem::replace(&mut last_heading, heading) != heading;
            if let Some(heading) = heading.filter(|&heading| is_new && heading != at)
                && widgets::link(ui, egui::RichText::new(self.rules[heading].block.text()).small())
                    .on_hover_text(tr!("Read it in its place"))
                    .clicked()
            {
                self.query.clear();
                self.target = Some((at, 4));
            }
            let rule = &mut self.rules[at];
            let backdrop = ui.painter().add(Shape::Noop);
            let known = rule
                .height
                .map(|height| Rect::from_min_size(ui.cursor().min, vec2(self.width, height)));
            let rect = match known.filter(|&rect| !ui.is_rect_visible(rect)) {
                Some(rect) => ui.allocate_space(rect.size()).1,
                None => ui.push_id(at, |ui| prose.block(ui, &rule.block)).response.rect,
            };
            rule.height = Some(rect.height());
            if let Some((_, frames)) = self.target.as_mut().filter(|(target, _)| *target == at) {
                let wash = Theme::of(ui.ctx()).selected.gamma_multiply(0.2);
                ui.painter().set(
                    backdrop,
                    Shape::rect_filled(
                        rect.with_max_x(rect.left() + self.width).expand(4.0),
                        4,
                        wash,
                    ),
                );
                // Tables above it take a few frames to find their heights.
                if *frames > 0 {
                    *frames -= 1;
                    ui.scroll_to_rect_animation(
                        rect.expand(40.0),
                        Some(egui::Align::Min),
                        egui::style::ScrollAnimation::none(),
                    );
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}
