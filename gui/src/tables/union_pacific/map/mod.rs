//! The map: its sections, cities, main stations and trains.

mod atlas;
mod layout;
mod names;
mod scenery;

use egui::emath::TSTransform;
use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use parlour_framework::Sight;
use parlour_framework::text::{count, series};
use union_pacific::{Company, Draft, Event, Map, Section, Sections, Step, UnionPacific, View};

use atlas::{Lens, PAPER, SEPIA};
use layout::{Layout, Plan};

use super::art::{self, INK, IVORY, TRAIN};
use super::scene::{Focus, Scene};
use crate::widgets::{self, Board, Canvas, Highlight, Spot};

/// The width of track at size 1.
const GAUGE: f32 = 5.0;

#[derive(Default)]
pub(super) struct RailMap {
    board: Board,
    layout: Option<Layout>,
    /// Each section's trains in the order that they came, so that none ever moves.
    trains: Vec<Vec<Company>>,
}

/// What is lit on the map, and how to get from its units to the screen.
struct Drawing<'a> {
    map: &'a Map,
    plan: Plan<'a>,
    layout: &'a Layout,
    trains: &'a [Vec<Company>],
    transform: TSTransform,
    painter: Painter,
    /// For all that is beside the point while something is hovered.
    faded: Painter,
    /// The sections that are not faded.
    clear: Sections,
    company: Option<Company>,
}

impl RailMap {
    pub fn refresh(&mut self, sight: &Sight<UnionPacific>) {
        let map = sight.view.map();
        let built = sight.events.iter().filter_map(|told| match told.event {
            Event::Built { company, section, .. } => Some((company, section)),
            _ => None,
        });
        self.trains = map.sections().map(|_| Vec::new()).collect();
        for (company, section) in map.starting_trains().iter().copied().chain(built) {
            self.trains[section.index()].push(company);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let (view, area) = (scene.view, ui.available_rect_before_wrap());
        let map = view.map();
        let plan = Plan::fitting(map, area.size());
        self.board.show(ui, plan.world(), |canvas| {
            let (painter, transform) = (canvas.painter().clone(), canvas.transform());
            let scale = Layout::step(canvas.scale());
            // The layout's scale is a little below the true one, and so is its board.
            let board = (area.size() * scale / canvas.scale() / 8.0).floor() * 8.0;
            let board = if canvas.zoom() > 1.0 { Vec2::ZERO } else { board };
            self.layout.take_if(|layout| layout.made_for != (scale, plan.stretch, board));
            let layout =
                self.layout.get_or_insert_with(|| Layout::new(&painter, plan, scale, board));
            let is_free = |rect: Rect| {
                let own = transform.inverse() * rect;
                !layout.taken.iter().any(|taken| taken.intersects(own))
            };
            if map.is_geographic() {
                let lens = Lens { transform, stretch: plan.stretch };
                atlas::paint(&painter, lens);
                scenery::lettering(&painter, lens, is_free);
            } else {
                scenery::blank_sheet(&painter, transform);
            }
            if canvas.zoom() == 1.0 {
                scenery::legend(&painter, map.name(), scene.unit.max(0.95), is_free);
            }
            if scene.theme.dark {
                scenery::dusk(&painter);
            }
            let picked = match view.draft() {
                Draft::Company(company) => Some(Focus::Company(company)),
                _ => None,
            };
            let (company, clear) =
                match scene.focus.filter(|focus| !matches!(focus, Focus::Section(_))).or(picked) {
                    Some(Focus::Company(company)) => {
                        (Some(company), view.network(company) | view.prospects(company))
                    }
                    Some(Focus::Track(track)) => (
                        None,
                        map.sections().filter(|&at| map.section(at).track == track).collect(),
                    ),
                    _ => (None, map.sections().collect()),
                };
            let mut faded = painter.clone();
            faded.multiply_opacity(0.22);
            let trains = &self.trains;
            let drawing =
                Drawing { map, plan, layout, trains, transform, painter, faded, clear, company };
            drawing.sections(canvas, scene);
            drawing.news(scene);
            drawing.cities();
            drawing.trains(canvas, scene);
            drawing.stations(canvas, scene);
            drawing.builders(canvas, scene);
            widgets::map_border(&drawing.painter, area, PAPER, INK.lerp_to_gamma(SEPIA, 0.5));
        });
        widgets::landmark(ui, area.shrink(4.0), "Map");
    }
}

/// A section's track, room and trains, in words.
pub(super) fn describe(view: &View, section: Section) -> String {
    let (map, trains) = (view.map(), view.occupants(section));
    let info = map.section(section);
    let free = usize::from(info.spaces) - trains.len();
    let room = if free == 0 { "full".to_owned() } else { count(free, "free space") };
    let mut words = format!("{}: {} track, {room}", map.section_name(section), info.track);
    if !trains.is_empty() {
        words += &format!(". Used by {}", series(trains.iter().map(Company::name), "and"));
    }
    words
}

impl Drawing<'_> {
    fn line(&self, section: Section) -> [Pos2; 2] {
        self.plan.ends(section).map(|end| self.transform * end)
    }

    fn painter(&self, is_clear: bool) -> &Painter {
        if is_clear { &self.painter } else { &self.faded }
    }

    fn sections(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        let (gauge, mut lit) = (GAUGE * self.layout.size, Vec::new());
        let bed = gauge * 1.3;
        // What is lit beside a company's network would be taken for that company's to build.
        let offered = self.company.map_or(self.clear, |company| scene.view.frontier(company));
        // A marked move would be lost among all the sections that are legal.
        let is_advised = !scene.marked.is_empty() && scene.picks.is_empty();
        if let Some(company) = self.company {
            let colour = art::colour(company.share());
            for (width, colour) in
                [(3.8, colour.lerp_to_gamma(INK, 0.35)), (3.1, colour.lerp_to_gamma(IVORY, 0.5))]
            {
                for section in scene.view.network(company).iter() {
                    self.painter.line_segment(self.line(section), (gauge * width, colour));
                }
            }
        }
        for section in self.map.sections() {
            let (step, mut spot) =
                (Step::Section(section), Spot::new(describe(scene.view, section)));
            if offered.contains(section) && (!is_advised || scene.marks(step)) {
                spot = scene.offer(spot, step);
            } else if let Some(reason) = scene.refusal(step) {
                spot = spot.refused(reason);
            }
            if spot.highlight() != Highlight::None || scene.marks(step) {
                lit.push(section);
                // The dark theme's glow is too pale for paper without a dark edge.
                if scene.theme.dark {
                    self.painter.line_segment(self.line(section), (bed + 8.0, INK));
                }
            }
            let response = canvas.path_spot(spot, &self.plan.ends(section), bed / canvas.scale());
            scene.on_click(&response, step);
            scene.on_hover(&response, Focus::Section(section));
        }
        // A bed of paper keeps the pattern readable inside its glow.
        for section in lit {
            self.painter.line_segment(self.line(section), (bed, IVORY));
        }
        for section in self.map.sections() {
            let painter = self.painter(self.clear.contains(section));
            art::track(painter, self.line(section), gauge, self.map.section(section).track);
        }
    }

    /// Rings the trains that others have just placed.
    fn news(&self, scene: &Scene<'_>) {
        for &(company, section) in scene
            .news
            .trains
            .iter()
            .filter(|(_, section)| self.company.is_none() && self.clear.contains(*section))
        {
            let mut placed =
                self.layout.berths[section.index()].iter().zip(&self.trains[section.index()]);
            if let Some((berth, _)) = placed.find(|&(_, &own)| own == company) {
                self.halo(self.transform * berth.train, scene.theme.recent);
            }
        }
    }

    fn cities(&self) {
        let (size, font) = (self.layout.size, &self.layout.font);
        for (city, &name) in self.map.cities().zip(&self.layout.names) {
            let centre = self.transform * self.plan.position(city);
            self.painter.circle(centre, 5.2 * size, IVORY, Stroke::new(1.5 * size, INK));
            self.painter.circle_filled(centre, 2.2 * size, Color32::from_rgb(0xa3, 0x2d, 0x22));
            let words = self.map.city(city).name.clone();
            let galley = self.painter.layout_no_wrap(words, font.clone(), INK);
            let corner =
                Align2::CENTER_CENTER.anchor_size(self.transform * name, galley.size()).min;
            for way in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
                let halo = PAPER.gamma_multiply(0.85);
                self.painter.galley_with_override_text_color(corner + way, galley.clone(), halo);
            }
            self.painter.galley(corner, galley, INK);
        }
    }

    fn trains(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        let (size, planned) = (self.layout.size, scene.planned_train());
        // The trains' spots come and go with the pointer. In a scope of their own they rename no other.
        let ui = &mut canvas.ui().new_child(egui::UiBuilder::new());
        for section in self.map.sections() {
            let (berths, trains) =
                (&self.layout.berths[section.index()], &self.trains[section.index()]);
            for (berth, &company) in berths.iter().zip(trains) {
                let centre = self.transform * berth.train;
                let is_clear =
                    self.company.map_or(self.clear.contains(section), |own| own == company);

                art::train(self.painter(is_clear), centre, size, company);
                self.train_spot(ui, scene, centre, (company, section));
            }
        }
        for section in self.map.sections() {
            let filled = self.trains[section.index()].len();
            for (at, berth) in self.layout.berths[section.index()].iter().enumerate().skip(filled) {
                match planned.filter(|&(_, own)| own == section && at == filled) {
                    Some((company, _)) => {
                        let centre = self.transform * berth.train;
                        let is_marked = scene.marks(Step::Section(section));
                        self.halo(
                            centre,
                            if is_marked { scene.theme.marked } else { scene.theme.selected },
                        );
                        art::train(&self.painter, centre, size, company);
                        self.train_spot(ui, scene, centre, (company, section));
                    }
                    None => {
                        let painter = self.painter(self.clear.contains(section));
                        art::space(painter, self.transform * berth.space, size);
                    }
                }
            }
        }
    }

    /// A train may stand beside its line, and the pointer on it still means its section.
    fn train_spot(&self, ui: &mut Ui, scene: &Scene<'_>, centre: Pos2, train: (Company, Section)) {
        let rect = Rect::from_center_size(centre, TRAIN * self.layout.size * 0.8);
        if !ui.input(|input| input.pointer.interact_pos()).is_some_and(|at| rect.contains(at)) {
            return;
        }
        let step = Step::Section(train.1);
        let mut spot = Spot::new(format!("Train of {}", train.0.name()));
        if let Some(reason) = scene.refusal(step) {
            spot = spot.refused(reason);
        }
        let response = spot.show(ui, rect);
        scene.on_click(&response, step);
        scene.on_hover(&response, Focus::Section(train.1));
    }

    fn halo(&self, centre: Pos2, colour: Color32) {
        let fill = IVORY.lerp_to_gamma(colour, 0.3);
        self.painter.circle(centre, 17.0 * self.layout.size, fill, Stroke::new(2.5, colour));
    }

    fn stations(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        for company in Company::ALL {
            let (centre, size) = (self.layout.stations[company], self.layout.size);
            let is_clear = self.company.is_none_or(|own| own == company);
            art::station(self.painter(is_clear), self.transform * centre, size, company);
            let home = &self.map.city(self.map.home(company)).name;
            let words = format!("Main station of {}: {home}", company.name());
            let mut spot = Spot::new(&words).tip(words);
            if is_clear {
                spot = scene.offer(spot, Step::Company(company));
            }
            let rect = Rect::from_center_size(centre, Vec2::splat(25.0 * size / canvas.scale()));
            let response = canvas.spot(spot.radius(7.0 * size), rect);
            scene.on_click(&response, Step::Company(company));
            scene.on_hover(&response, Focus::Company(company));
        }
    }

    /// The trains that could go on the picked section, beside it, to save a trip to the share table.
    fn builders(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        let (Draft::Section(section), true) = (scene.view.draft(), scene.live) else { return };
        let (companies, [from, to]) = (scene.view.builders(section), self.line(section));
        let size = self.layout.size.max(1.0) * 1.25;
        let cell = TRAIN * size + vec2(12.0, 10.0);
        let tray = vec2((cell.x + 8.0) * companies.len() as f32 + 8.0, cell.y + 16.0);
        let across = (to - from).normalized().rot90();
        let clearance = (tray * across.abs()).length() / 2.0 + 20.0 * size;
        let area = self.painter.clip_rect().shrink2(tray / 2.0 + Vec2::splat(8.0));
        let [above, below] = [-1.0, 1.0_f32]
            .map(|side| from.lerp(to, 0.5) + across * clearance * side * across.y.signum());
        let centre = if area.contains(above) { above } else { below.max(area.min).min(area.max) };
        let tray = Rect::from_center_size(centre, tray);
        self.painter.add(scene.theme.shadow().as_shape(tray, 8));
        self.painter.rect(tray, 8, IVORY, Stroke::new(1.0, INK), egui::StrokeKind::Inside);
        for (at, company) in companies.iter().enumerate() {
            let corner = tray.min + vec2(8.0 + (cell.x + 8.0) * at as f32, 8.0);
            let (rect, step) = (Rect::from_min_size(corner, cell), Step::Company(company));
            art::train(&self.painter, rect.center(), size, company);
            let words = format!("Build for {}", company.name());
            let response = scene.offer(Spot::new(&words).tip(words), step).show(canvas.ui(), rect);
            scene.on_click(&response, step);
        }
    }
}
