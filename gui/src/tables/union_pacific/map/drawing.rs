//! Painting the railways for one frame, and taking clicks on them.

use egui::emath::TSTransform;
use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use parlour_framework::language::all_of;
use parlour_framework::{tr, trn};
use union_pacific::{Company, Draft, Section, Sections, Step, View};

use super::geometry::Geometry;
use super::layout::{self, Layout};
use super::lines::{Bundle, Lines};
use super::paper::PAPER;
use crate::tables::union_pacific::art::{self, GAUGE, INK, IVORY, LINE, STATION, TAG, TRAIN};
use crate::tables::union_pacific::frame::{Focus, TableFrame};
use crate::widgets::{Canvas, Highlight, Spot, Theme, pin};

pub struct Drawing<'a> {
    frame: &'a TableFrame<'a>,
    geometry: Geometry<'a>,
    layout: &'a Layout,
    lines: &'a Lines,
    transform: TSTransform,
    painter: Painter,
    /// For all that is beside the point while a company or a track card is looked at.
    faded: Painter,
    /// The company that is shown alone.
    company: Option<Company>,
    /// Whether a track card is picked or hovered.
    has_card: bool,
    /// The sections whose companies' lines are not faded.
    vivid: Sections,
    /// The sections whose bare track is not faded.
    clear: Sections,
    /// The sections that glow if they may be chosen. Until something narrows the choice, only the
    /// one under the pointer does.
    glowing: Sections,
}

/// A section's track, room and trains, in words.
pub fn describe(view: &View, section: Section) -> String {
    let (map, trains) = (view.map(), view.occupants(section));
    let info = map.section(section);
    let free = usize::from(info.spaces) - trains.len();
    let (section, track) = (map.section_name(section), info.track.name());
    let words = match free {
        0 => tr!("{section}: {track} track, full", section, track),
        n => trn!(
            "{section}: {track} track, {n} free space",
            "{section}: {track} track, {n} free spaces",
            n,
            section,
            track
        ),
    };
    if trains.is_empty() {
        return words;
    }
    let companies = all_of(trains.iter().map(Company::name));
    tr!("{section}. Used by {companies}", section = words, companies)
}

impl<'a> Drawing<'a> {
    pub fn new(
        canvas: &Canvas<'_>,
        geometry: Geometry<'a>,
        layout: &'a Layout,
        lines: &'a Lines,
        frame: &'a TableFrame<'a>,
    ) -> Self {
        let (view, map) = (frame.view, geometry.map);
        let all: Sections = map.sections().collect();
        let company = match (frame.focus, view.draft()) {
            (Some(Focus::Company(company)), _) | (_, Draft::Company(company)) => Some(company),
            _ => None,
        };
        let card = match frame.focus {
            Some(Focus::Card(card)) => Some(card),
            _ => frame.offers.card,
        };
        let fitting = match card.and_then(|card| card.track()) {
            Some(track) => map.sections().filter(|&at| map.section(at).track == track).collect(),
            None => all,
        };
        let glowing = match (company, card, frame.focus) {
            (Some(company), ..) => view.frontier(company) & fitting,
            (_, Some(_), _) => fitting,
            (.., Some(Focus::Section(section))) => Sections::from_iter([section]),
            _ => Sections::EMPTY,
        };
        let mut faded = canvas.painter().clone();
        faded.multiply_opacity(0.28);
        Self {
            frame,
            geometry,
            layout,
            lines,
            transform: canvas.transform(),
            painter: canvas.painter().clone(),
            faded,
            company,
            has_card: card.is_some(),
            vivid: all,
            clear: company.map_or(all, |company| view.prospects(company)) & fitting,
            glowing,
        }
    }

    pub fn show(mut self, canvas: &mut Canvas<'_>) {
        let (mut open, mut lit) = (Vec::new(), Vec::new());
        for section in self.geometry.map.sections() {
            let (is_open, is_lit) = self.section(canvas, section);
            open.extend(is_open.then_some(section));
            lit.extend(is_lit.then_some(section));
        }
        // A few glowing sections would be lost among all the companies' colours.
        if self.has_card && self.company.is_none() && !lit.is_empty() {
            self.vivid = lit.iter().copied().collect();
        }
        for (section, bundle) in self.bundles() {
            self.bare_track(section, bundle, lit.contains(&section));
        }
        self.company_lines();
        for (section, bundle) in self.bundles() {
            let (painter, is_open) =
                (self.painter(self.clear.contains(section)), open.contains(&section));
            for &space in &bundle.spaces {
                art::space(painter, self.transform * space, self.layout.size, is_open);
            }
        }
        self.cities();
        self.tags();
        self.stations(canvas);
        self.planned_train(canvas);
        self.builders(canvas);
    }

    fn bundles(&self) -> impl Iterator<Item = (Section, &Bundle)> {
        self.geometry.map.sections().zip(&self.lines.bundles)
    }

    fn on_screen(&self, ends: [Pos2; 2]) -> [Pos2; 2] {
        ends.map(|end| self.transform * end)
    }

    fn painter(&self, is_clear: bool) -> &Painter {
        if is_clear { &self.painter } else { &self.faded }
    }

    fn is_shown(&self, company: Company) -> bool {
        self.company.is_none_or(|own| own == company)
    }

    /// Makes the section a control. Returns whether the player could build there, and whether it glows.
    fn section(&self, canvas: &mut Canvas<'_>, section: Section) -> (bool, bool) {
        let (frame, step) = (self.frame, Step::Section(section));
        let plain =
            Spot::new(describe(frame.view, section)).id(format!("section-{}", section.index()));
        let offered = frame.offer(plain.clone(), step);
        let is_open = offered.highlight() != Highlight::None;
        let is_quiet = offered.highlight() == Highlight::Legal && !self.glowing.contains(section);
        let spot = if is_quiet { plain.marked(frame.marks(step)) } else { offered };
        let is_lit = spot.highlight() != Highlight::None || frame.marks(step);

        let ends = self.geometry.ends(section);
        let width =
            self.lines.bundles[section.index()].lanes as f32 * LINE * self.layout.size + 1.5;
        // The dark theme's glow is too pale for paper without a dark edge.
        if is_lit && frame.theme.dark {
            self.painter.line_segment(self.on_screen(ends), (width + 8.0, INK));
        }
        let response = canvas.path_spot(spot, &ends, width / canvas.scale());
        frame.on_click(&response, step);
        frame.on_hover(&response, Focus::Section(section));
        if is_lit {
            self.painter.line_segment(self.on_screen(ends), (width, IVORY));
        }
        (is_open, is_lit)
    }

    /// Track is thin and pale beside the companies' lines, unless it is lit.
    fn bare_track(&self, section: Section, bundle: &Bundle, is_lit: bool) {
        let Some(ends) = bundle.track else { return };
        let (ends, kind) = (self.on_screen(ends), self.geometry.map.section(section).track);
        if !self.painter.clip_rect().expand(8.0).intersects(Rect::from_points(&ends)) {
            return;
        }
        let gauge = GAUGE * self.layout.size;
        if is_lit {
            art::track(&self.painter, ends, gauge * 1.15, kind);
        } else {
            art::pale_track(self.painter(self.clear.contains(section)), ends, gauge, kind);
        }
    }

    fn company_lines(&self) {
        let (width, mut vivid) = (LINE * self.layout.size, Vec::new());
        for (section, bundle) in self.bundles() {
            for line in &bundle.lines {
                if self.is_shown(line.company) && self.vivid.contains(section) {
                    vivid.push(line);
                } else {
                    let colour = art::colour(line.company.share());
                    self.faded.line_segment(self.on_screen(line.ends), (width - 1.0, colour));
                }
            }
        }
        for line in vivid {
            art::line(&self.painter, self.on_screen(line.ends), width, line.company);
        }
    }

    fn cities(&self) {
        let (size, font) = (self.layout.size, &self.layout.font);
        for (city, &radius) in self.geometry.map.cities().zip(&self.lines.radii) {
            let centre = self.transform * self.geometry.position(city);
            self.painter.circle(centre, radius, IVORY, Stroke::new(1.5 * size, INK));
            self.painter.circle_filled(centre, 1.9 * size, Color32::from_rgb(0xa3, 0x2d, 0x22));
        }
        for label in &self.layout.labels {
            let galley = layout::set(&self.painter, &label.text, font);
            let origin = self.transform * label.middle - galley.mesh_bounds.center().to_vec2();
            for way in 0..8_u8 {
                let aside = Vec2::angled(f32::from(way) * std::f32::consts::FRAC_PI_4) * 1.4;
                self.painter.galley_with_override_text_color(origin + aside, galley.clone(), PAPER);
            }
            self.painter.galley(origin, galley, INK);
        }
    }

    /// The companies' codes on their lines. What others have just built is ringed.
    fn tags(&self) {
        let (size, news) = (self.layout.size, &self.frame.news.trains);
        for (section, bundle) in self.bundles().filter(|&(section, _)| self.vivid.contains(section))
        {
            for line in bundle.lines.iter().filter(|line| self.is_shown(line.company)) {
                let built = news.iter().position(|&train| train == (line.company, section));
                let builder =
                    built.filter(|_| self.company.is_none()).map(|at| self.frame.news.builders[at]);
                let middle = line.ends[0].lerp(line.ends[1], 0.5);
                let Some(place) = line.tag.or(builder.map(|_| middle)) else { continue };
                let centre = self.transform * place;
                if let Some(builder) = builder {
                    let ring = Rect::from_center_size(centre, TAG * size).expand(2.5 * size);
                    let stroke = Stroke::new(1.8 * size, Theme::LIGHT.recent);
                    self.painter.rect(ring, 7.0 * size, IVORY, stroke, egui::StrokeKind::Middle);
                    pin(&self.painter, ring.right_top() + vec2(3.0, -3.0), builder);
                }
                art::tag(&self.painter, centre, size, line.company);
            }
        }
    }

    /// The train that is about to be placed, on its section's first free space.
    fn planned_train(&self, canvas: &mut Canvas<'_>) {
        let Some((company, section)) = self.frame.planned_train() else { return };
        let Some(&space) = self.lines.bundles[section.index()].spaces.first() else { return };
        let (theme, size, centre) = (self.frame.theme, self.layout.size, self.transform * space);
        let is_marked = self.frame.marks(Step::Section(section));
        let colour = if is_marked { theme.marked } else { theme.selected };
        let fill = IVORY.lerp_to_gamma(colour, 0.3);
        self.painter.circle(centre, 16.0 * size, fill, Stroke::new(2.5, colour));
        art::train(&self.painter, centre, 0.9 * size, company);
        // It is wider than its section, and a hint invites a click on it.
        if is_marked {
            let rect =
                Rect::from_center_size(centre, Vec2::splat(self.frame.screen.target(26.0 * size)));
            let spot = Spot::new(tr!("The marked train of {company}", company = company.name()));
            self.frame.on_click(&spot.show(canvas.ui(), rect), Step::Section(section));
        }
    }

    fn stations(&self, canvas: &mut Canvas<'_>) {
        let (frame, map, size) = (self.frame, self.geometry.map, self.layout.size);
        for company in Company::ALL {
            let (centre, step) = (self.layout.stations[company], Step::Company(company));
            let (painter, middle) = (self.painter(self.is_shown(company)), self.transform * centre);
            // A faded station must still cover its city.
            self.painter.circle_filled(middle, STATION.x / 2.0 * size, IVORY);
            art::station(painter, middle, size, company);
            let words = tr!(
                "Main station of {company}: {city}",
                company = company.name(),
                city = map.city(map.home(company)).name
            );
            let plain = Spot::new(&words).id(format!("station-{company}")).tip(words);
            // A small screen would go to the lit stations, and leave the builders' tray behind.
            let is_asked_for =
                matches!(frame.view.draft(), Draft::Section(_)) && !frame.screen.finger_sized;
            let spot = match self.company == Some(company) || is_asked_for {
                true => frame.offer(plain, step),
                false => plain.marked(frame.marks(step)),
            };
            let rect = Rect::from_center_size(centre, STATION * size / canvas.scale());
            let response = canvas.spot(spot.radius(f32::INFINITY), rect);
            frame.on_click(&response, step);
            frame.on_hover(&response, Focus::Company(company));
        }
    }

    /// The trains that could go on the picked section, beside it, to save a trip to the share table.
    fn builders(&self, canvas: &mut Canvas<'_>) {
        let frame = self.frame;
        let (Draft::Section(section), true) = (frame.view.draft(), frame.live) else { return };
        let [from, to] = self.on_screen(self.geometry.ends(section));
        let (companies, size) = (frame.view.builders(section), self.layout.size.max(1.0) * 1.25);
        let cell = (TRAIN * size + vec2(12.0, 10.0)).max(Vec2::splat(frame.screen.target(0.0)));
        let pitch = cell + Vec2::splat(8.0);
        let fitting = ((self.painter.clip_rect().width() - 24.0) / pitch.x) as usize;
        let columns = companies.len().min(fitting).max(1);
        let tray = pitch * vec2(columns as f32, companies.len().div_ceil(columns) as f32)
            + Vec2::splat(8.0);
        let across = (to - from).normalized().rot90();
        let clearance = (tray * across.abs()).length() / 2.0 + 20.0 * size;
        let area = self.painter.clip_rect().shrink2(tray / 2.0 + Vec2::splat(8.0));
        let [above, below] = [-1.0, 1.0_f32]
            .map(|side| from.lerp(to, 0.5) + across * clearance * side * across.y.signum());
        let centre = if area.contains(above) { above } else { below.max(area.min).min(area.max) };
        let tray = Rect::from_center_size(centre, tray);
        self.painter.add(frame.theme.shadow().as_shape(tray, 8));
        self.painter.rect(tray, 8, IVORY, Stroke::new(1.0, INK), egui::StrokeKind::Inside);
        for (at, company) in companies.iter().enumerate() {
            let corner = tray.min
                + Vec2::splat(8.0)
                + pitch * vec2((at % columns) as f32, (at / columns) as f32);
            let (rect, step) = (Rect::from_min_size(corner, cell), Step::Company(company));
            art::train(&self.painter, rect.center(), size, company);
            let words = tr!("Build for {company}", company = company.name());
            let response = frame.offer(Spot::new(&words).tip(words), step).show(canvas.ui(), rect);
            frame.on_click(&response, step);
        }
    }
}
