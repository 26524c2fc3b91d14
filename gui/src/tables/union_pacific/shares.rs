//! The share table: who holds what, and what it would pay.

use egui::{Align2, Color32, FontId, Painter, Rangef, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use parlour_framework::language::{all_of, any_of, listed, sentences};
use parlour_framework::{tr, trc, trn};
use union_pacific::{Company, Phase, Settlement, Step, Track, millions, up_payouts};

use super::art::{self, GOLD, INK, SILVER};
use super::frame::{Focus, TableFrame};
use super::holder::Holder;
use crate::widgets::{self, Spot, fitted_text, fonts};

fn places() -> [&'static str; 6] {
    [
        trc!("place among holders", "1st"),
        trc!("place among holders", "2nd"),
        trc!("place among holders", "3rd"),
        trc!("place among holders", "4th"),
        trc!("place among holders", "5th"),
        trc!("place among holders", "6th"),
    ]
}

/// How wide the table wants to be.
pub(super) fn width(players: usize, unit: f32) -> f32 {
    (240.0 + (27.0 * players as f32).max(104.0)) * unit.max(0.92)
}

/// The columns, and how to write in them.
struct Grid<'a> {
    frame: &'a TableFrame<'a>,
    painter: Painter,
    unit: f32,
    company: Rangef,
    prizes: Rangef,
    unseen: Rangef,
    holders: Rangef,
    /// Whose columns those are.
    columns: Vec<Holder>,
}

pub(super) fn show(ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) {
    let (theme, unit) = (frame.theme, frame.unit.max(0.92));
    ui.painter().rect(area, 6, theme.panel, Stroke::new(1.0, theme.line), StrokeKind::Inside);
    widgets::landmark(ui, area.shrink(2.0), trc!("Union Pacific", "Share table"));
    let inner = area.shrink2(vec2(5.0, 4.0));
    let edge = |at: f32| inner.left() + at * unit;
    let grid = Grid {
        frame,
        painter: ui.painter().clone(),
        unit,
        company: Rangef::new(edge(0.0), edge(159.0)),
        prizes: Rangef::new(edge(159.0), edge(199.0)),
        unseen: Rangef::new(edge(199.0), edge(230.0)),
        holders: Rangef::new(edge(231.0), inner.right()),
        columns: Holder::all(frame.view),
    };
    // When there is little height, Union Pacific's table keeps only the next dividend's line.
    let is_tall = inner.height() > 475.0 * unit;
    let payouts =
        if is_tall { f32::from(frame.view.options().final_dividend()) } else { 2.0 } * 14.5 * unit
            + 4.0;
    let row = (inner.height() - payouts - (26.0 + 19.0 + 30.0) * unit) / 11.0;
    let mut top = inner.top();
    let mut next = |height: f32| {
        top += height;
        Rect::from_x_y_ranges(inner.x_range(), top - height..=top)
    };
    grid.heading(ui, next(26.0 * unit));
    for settlement in &frame.forecast.now.settlements {
        grid.row(ui, next(row), settlement);
    }
    grid.up_table(ui, next(payouts), is_tall);
    grid.in_hand(next(19.0 * unit));
    grid.totals(ui, next(30.0 * unit));
}

fn cell(across: Rangef, row: Rect) -> Rect {
    Rect::from_x_y_ranges(across, row.y_range())
}

impl Grid<'_> {
    /// Each holder's part of the row.
    fn cells(&self, row: Rect) -> impl Iterator<Item = (Holder, Rect)> {
        let width = self.holders.span() / self.columns.len() as f32;
        self.columns.iter().enumerate().map(move |(at, &holder)| {
            let left = self.holders.min + width * at as f32;
            (holder, cell(Rangef::new(left, left + width), row))
        })
    }

    fn small(&self) -> FontId {
        fonts::text(self.frame.screen.text((11.5 * self.unit).max(11.0)))
    }

    fn centred(&self, rect: Rect, words: &str, font: FontId, colour: Color32) {
        fitted_text(&self.painter, rect, Align2::CENTER_CENTER, words, font, colour);
    }

    fn rule(&self, row: Rect, strength: f32) {
        let stroke = Stroke::new(1.0, self.frame.theme.line.gamma_multiply(strength));
        self.painter.hline(row.x_range(), row.top(), stroke);
    }

    fn heading(&self, ui: &mut Ui, row: Rect) {
        let (frame, muted) = (self.frame, self.frame.theme.muted);
        let title = cell(self.company, row).shrink2(vec2(3.0, 0.0));
        let words = tr!("Company, trains left, tracks");
        fitted_text(&self.painter, title, Align2::LEFT_CENTER, words, self.small(), muted);
        let unseen = cell(self.unseen, row).expand2(vec2(4.0, 0.0)).translate(vec2(-3.0, 0.0));
        let prizes = cell(self.prizes, row).translate(vec2(-6.0, 0.0));
        let prizes = prizes.with_max_x(unseen.left() - 2.0);
        for (rect, id, title, meaning) in [
            (
                prizes,
                "prizes",
                trc!("Union Pacific", "Prizes"),
                tr!("Prizes: what the first and second holder get at each dividend, in millions"),
            ),
            (
                unseen,
                "unseen",
                trc!("Union Pacific", "Unseen"),
                tr!("Unseen: shares that are in the deck, or that others got face down"),
            ),
        ] {
            self.centred(rect, title, self.small(), muted);
            Spot::new(meaning).id(id).note().tip(meaning).show(ui, rect);
        }
        for (holder, cell) in self.cells(row) {
            holder.paint(&self.painter, cell.center(), 8.5 * self.unit, frame.names);
            if holder == Holder::Imaginary {
                let words = tr!(
                    "The imaginary player, who holds the deck and the display. Its shares count only at the third dividend, and until then those of the companies are an estimate."
                );
                Spot::new(words).note().tip(words).show(ui, cell);
            }
        }
    }

    fn row(&self, ui: &mut Ui, row: Rect, settlement: &Settlement) {
        let (frame, theme, unit, share) =
            (self.frame, self.frame.theme, self.unit, settlement.share);
        let company = share.company();
        if company.is_some_and(|company| frame.focus == Some(Focus::Company(company))) {
            self.painter.rect_filled(row, 3, theme.brass.gamma_multiply(0.16));
        }
        self.rule(row, if company.is_some() { 0.55 } else { 1.0 });
        let plate = Rect::from_center_size(
            pos2(row.left() + 16.0 * unit, row.center().y),
            vec2(24.0 * unit, (20.0 * unit).min(row.height() - 8.0)),
        );
        art::plate(&self.painter, plate, share);
        let words = cell(Rangef::new(plate.right() + 6.0 * unit, self.company.max), row);
        let spread = (7.0 * unit).min(row.height() * 0.235);
        let [upper, lower] = [-spread, spread].map(|down| words.translate(vec2(0.0, down)));
        let font = fonts::bold(12.5 * unit);
        fitted_text(&self.painter, upper, Align2::LEFT_CENTER, share.name(), font, theme.ink);
        match company {
            Some(company) => {
                self.stock(lower, company);
                let changed = frame.forecast.before.settlements[share].prizes != settlement.prizes;
                let colour = if changed { theme.good } else { theme.ink };
                let prizes = format!("{}/{}", settlement.prizes[0], settlement.prizes[1]);
                self.centred(cell(self.prizes, row), &prizes, fonts::bold(13.5 * unit), colour);
            }
            None => {
                let words =
                    trc!("Union Pacific", "{shares} in the pile", shares = frame.view.up_pile());
                fitted_text(
                    &self.painter,
                    lower,
                    Align2::LEFT_CENTER,
                    &words,
                    self.small(),
                    theme.muted,
                );
            }
        }
        let unseen = frame.view.unseen()[share].to_string();
        self.centred(cell(self.unseen, row), &unseen, fonts::text(13.5 * unit), theme.muted);
        for (holder, cell) in self.cells(row) {
            self.holding(cell, settlement, holder);
        }

        let (facts, holders) = row.split_left_right_at_x(self.holders.min);
        let spot =
            Spot::new(self.describe(settlement)).id(format!("company-{share}")).radius(5.0 * unit);
        let step = company.map(Step::Company);
        let spot = step.into_iter().fold(spot, |spot, step| frame.offer(spot, step));
        // Only the plate is lit, or the table would be all rings.
        let facts = spot.show_around(ui, facts, plate);
        let why = settlement.explain(frame.names);
        let holders = Spot::new(self.list_holders(settlement))
            .id(format!("holders-{share}"))
            .note()
            .tip(why)
            .show(ui, holders);
        if let Some(company) = company {
            frame.on_click(&facts, Step::Company(company));
            frame.on_hover(&facts.union(holders), Focus::Company(company));
        }
    }

    /// The trains left, and the permitted tracks, each type in a place of its own.
    fn stock(&self, line: Rect, company: Company) {
        let (view, theme, unit) = (self.frame.view, self.frame.theme, self.unit);
        let words = trc!("trains", "{left} left", left = view.trains_left(company));
        let colour = if view.frontier(company).is_empty() { theme.bad } else { theme.muted };
        fitted_text(&self.painter, line, Align2::LEFT_CENTER, &words, self.small(), colour);
        for (at, track) in Track::ALL.into_iter().enumerate() {
            if view.map().tracks(company).contains(track) {
                let centre = line.left_center() + vec2(48.0 + 22.0 * at as f32, 1.0) * unit;
                art::swatch(
                    &self.painter,
                    Rect::from_center_size(centre, vec2(20.0, 11.5) * unit),
                    track,
                );
            }
        }
    }

    /// First place is a gold disc and second a silver square, so that shape tells them apart too.
    fn holding(&self, cell: Rect, settlement: &Settlement, holder: Holder) {
        let (frame, theme, share) = (self.frame, self.frame.theme, settlement.share);
        let centre = cell.center();
        let held = match holder {
            Holder::Player(_) => holder.shares(settlement),
            Holder::Imaginary => frame.view.imaginary_shares(share),
        };
        if held == 0 {
            self.painter.circle_filled(centre, 1.2, theme.line);
            return;
        }
        let radius = (10.5 * self.unit).min(cell.size().min_elem() / 2.0 - 2.0);
        let square = Rect::from_center_size(centre, egui::Vec2::splat(radius * 1.8));
        let before = &frame.forecast.before.settlements[share];
        let ring = if holder.shares(before) != holder.shares(settlement)
            || holder.standing(before) != holder.standing(settlement)
        {
            Some(theme.selected)
        } else {
            let is_its = |&(seat, kind)| holder == Holder::Player(seat) && kind == share;
            frame.news.holdings.iter().any(is_its).then_some(theme.recent)
        };
        if let Some(colour) = ring {
            let rect = square.expand(3.0 * self.unit);
            self.painter.rect(
                rect,
                5,
                colour.gamma_multiply(0.25),
                Stroke::new(1.5, colour),
                StrokeKind::Middle,
            );
        }
        let edge = |fill: Color32| Stroke::new(1.0, fill.lerp_to_gamma(INK, 0.45));
        let ink = match holder.place(settlement) {
            Some(1) => {
                self.painter.circle(centre, radius, GOLD, edge(GOLD));
                INK
            }
            Some(2) => {
                self.painter.rect(square, 2, SILVER, edge(SILVER), StrokeKind::Inside);
                INK
            }
            Some(_) => theme.ink,
            // The imaginary player's shares do not count yet.
            None => theme.muted,
        };
        let about = if self.is_estimate(holder) && share.company().is_some() { "~" } else { "" };
        self.centred(cell, &format!("{about}{held}"), fonts::bold(13.5 * self.unit), ink);
    }

    fn is_estimate(&self, holder: Holder) -> bool {
        holder == Holder::Imaginary && self.frame.view.phase() != Phase::Over
    }

    fn describe(&self, settlement: &Settlement) -> String {
        let (view, share) = (self.frame.view, settlement.share);
        let (name, unseen, all) = (share.name(), view.unseen()[share], share.count());
        let Some(company) = share.company() else {
            return tr!("{name}: {unseen} of {all} shares unseen", name, unseen, all);
        };
        trn!(
            "{name}: prizes {first} and {second}, {n} train left, {tracks} track, {unseen} of {all} shares unseen",
            "{name}: prizes {first} and {second}, {n} trains left, {tracks} track, {unseen} of {all} shares unseen",
            n = view.trains_left(company),
            name,
            first = millions(settlement.prizes[0]),
            second = millions(settlement.prizes[1]),
            tracks = any_of(view.map().tracks(company).iter().map(Track::name)),
            unseen,
            all
        )
    }

    fn list_holders(&self, settlement: &Settlement) -> String {
        let holder = |holder: &Holder| {
            let (name, held) = (holder.name(self.frame.names), holder.shares(settlement));
            let place = holder.standing(settlement)?;
            Some(trc!("shares held", "{name} {held} ({place})", name, held, place))
        };
        let holders: Vec<String> = self.columns.iter().filter_map(holder).collect();
        let holders = if holders.is_empty() {
            trc!("Union Pacific", "none").to_owned()
        } else {
            listed(holders)
        };
        tr!("Holders of {company}: {holders}", company = settlement.share.name(), holders)
    }

    /// U8.1, without the first dividend, which pays nothing.
    fn up_table(&self, ui: &mut Ui, area: Rect, is_tall: bool) {
        let (view, theme) = (self.frame.view, self.frame.theme);
        let next = view.next_dividend();
        let numbers =
            if is_tall { 2..=view.options().final_dividend() } else { next.max(2)..=next.max(2) };
        let height = 14.5 * self.unit;
        let holders = view.players() + usize::from(view.options().third_player);
        let mut line =
            area.with_max_y(area.top() + height).with_min_x(area.left() + 30.0 * self.unit);
        let write = |line: Rect, title: &str, figures: [String; 6], font: FontId, colour| {
            let (label, places) = line.split_left_right_at_x(line.left() + 128.0 * self.unit);
            let label = label.shrink2(vec2(4.0 * self.unit, 0.0));
            fitted_text(&self.painter, label, Align2::LEFT_CENTER, title, font.clone(), colour);
            let width = (places.width() / holders.min(5) as f32).min(46.0 * self.unit);
            for (at, figure) in figures.iter().take(holders.min(5)).enumerate() {
                let left = places.left() + width * at as f32;
                self.centred(
                    cell(Rangef::new(left, left + width), line),
                    figure,
                    font.clone(),
                    colour,
                );
            }
        };
        write(line, tr!("Payout by place"), places().map(str::to_owned), self.small(), theme.muted);
        let mut words =
            vec![tr!("Payouts of Union Pacific by place. Dividend 1: nothing.").to_owned()];
        for number in numbers {
            line = line.translate(vec2(0.0, height));
            let figures = up_payouts(number).map(millions);
            words.push(tr!(
                "Dividend {number}: {amounts}.",
                number,
                amounts = listed(&figures[..holders])
            ));
            let title = match number {
                2 => tr!("2nd dividend"),
                3 => tr!("3rd dividend"),
                _ => tr!("4th dividend"),
            };
            let mut style = (self.small(), if number < next { theme.muted } else { theme.ink });
            if number == next {
                self.painter.rect_filled(line, 3, theme.brass.gamma_multiply(0.22));
                style.0 = fonts::bold(style.0.size);
            }
            write(line, title, figures, style.0, style.1);
        }
        let words = sentences(words);
        Spot::new(&words).id("up-payouts").note().tip(words).show(ui, area);
    }

    fn caption(&self, row: Rect, words: &str, font: FontId, colour: Color32) {
        let room = row.with_max_x(self.holders.min - 6.0);
        fitted_text(&self.painter, room, Align2::RIGHT_CENTER, words, font, colour);
    }

    fn in_hand(&self, row: Rect) {
        let (view, muted, font) =
            (self.frame.view, self.frame.theme.muted, fonts::text(12.5 * self.unit));
        self.rule(row, 1.0);
        self.caption(row, trc!("Union Pacific", "Shares in hand"), font.clone(), muted);
        for (seat, (_, cell)) in view.seats().zip(self.cells(row)) {
            self.centred(cell, &view.share_count(seat).to_string(), font.clone(), muted);
        }
    }

    fn totals(&self, ui: &mut Ui, row: Rect) {
        let (frame, theme, forecast) = (self.frame, self.frame.theme, &self.frame.forecast);
        self.painter.rect_filled(row, 4, theme.brass.gamma_multiply(0.2));
        let title = match frame.view.phase() {
            Phase::Over => tr!("At the last dividend"),
            _ => tr!("If a dividend came now"),
        };
        self.caption(row, &tr!("{title}, $M", title), fonts::bold(13.0 * self.unit), theme.ink);
        let is_last = forecast.now.number == frame.view.options().final_dividend();
        let is_paid =
            |holder: Holder| holder.is_paid(frame.view) && (is_last || holder != Holder::Imaginary);
        let mut gains = Vec::new();
        for (holder, mut cell) in self.cells(row).filter(|&(holder, _)| is_paid(holder)) {
            let total = holder.total(&forecast.now);
            gains.push(holder.with_amount(frame.names, &millions(total)));
            let change = i32::from(total) - i32::from(holder.total(&forecast.before));
            if change != 0 {
                let colour = if change > 0 { theme.good } else { theme.bad };
                let below = cell.translate(vec2(0.0, 8.0 * self.unit));
                self.centred(
                    below,
                    &format!("{change:+}").replace('-', "−"),
                    fonts::bold(12.0 * self.unit),
                    colour,
                );
                cell = cell.translate(vec2(0.0, -6.0 * self.unit));
            }
            let about = if self.is_estimate(holder) { "~" } else { "" };
            self.centred(
                cell,
                &format!("{about}{total}"),
                fonts::bold(14.5 * self.unit),
                theme.ink,
            );
        }
        let mut words = tr!("{title}: {amounts}.", title, amounts = all_of(gains));
        if is_last && self.columns.iter().any(|&holder| self.is_estimate(holder)) {
            words =
                sentences([words.as_str(), tr!("The imaginary player’s shares are an estimate.")]);
        }
        Spot::new(&words).note().tip(words).show(ui, row);
    }
}
