//! The map being edited, and what clicking and dragging on it do in each step.

use egui::{
    Color32, CursorIcon, Id, Key, Pos2, Rect, Response, Sense, Stroke, TextEdit, Ui, Vec2, vec2,
};
use parlour_framework::text::{capitalised, join};
use parlour_framework::{tr, trc, trn};
use union_pacific::Map;
use union_pacific::editing::{Part, PartialMap, Problem};

use super::drawing::Drawing;
use super::work::{Step, Work, tidy_name};
use crate::tables::union_pacific::{art, map};
use crate::widgets::{self, Canvas, Screen, Spot, Theme};

/// How near to a city, in points, the pointer counts as on it.
const REACH: f32 = 12.0;
/// The marks are on the map's paper in both themes.
const WRONG: Color32 = Color32::from_rgb(0xd8, 0x22, 0x1a);
const DOUBTFUL: Color32 = Color32::from_rgb(0xe8, 0x92, 0x10);

pub fn show(ui: &mut Ui, work: &mut Work) {
    if !work.world.is_positive() || !ui.input(|input| input.pointer.any_down()) {
        work.world = world(work);
    }
    let mut view = std::mem::take(&mut work.view);
    view.show(ui, work.world, |canvas| {
        ground(canvas, work);
        background(canvas, work);
        marks(canvas, work);
        sections(canvas, work);
        let painter = canvas.painter();
        Drawing { painter, map: work.map(), transform: canvas.transform() }.paint();
        cities(canvas, work);
        name_field(canvas, work);
    });
    work.view = view;
}

/// The canvas, and whatever lies beyond it.
fn world(work: &Work) -> Rect {
    let mut world = Rect::from_min_size(Pos2::ZERO, Map::CANVAS.into());
    for city in &work.map().cities {
        if !world.contains(city.position.into()) {
            world |= Rect::from_center_size(city.position.into(), Vec2::splat(80.0));
        }
    }
    let world = work.document.photo.map_or(world, |photo| world | photo.rect());
    world.expand(12.0)
}

fn ground(canvas: &Canvas<'_>, work: &mut Work) {
    let painter = canvas.painter();
    map::paint_ground(painter, canvas.transform(), work.map().geographic);
    if let Some((photo, Some(texture))) = work.photo(painter.ctx()) {
        photo.paint(painter, &texture, canvas.rect(photo.rect()));
    }
}

/// Clicks and drags on nothing in particular. Those that it leaves pan the view.
fn background(canvas: &mut Canvas<'_>, work: &mut Work) {
    let (area, transform) = (canvas.painter().clip_rect(), canvas.transform());
    let board = canvas.ui().interact(area, Id::unique("editor board"), Sense::CLICK);
    board.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Image, true, trc!("map editor", "The board"))
    });
    if let Some(pointer) = board.interact_pointer_pos().filter(|_| board.clicked()) {
        work.deselect();
        if work.step == Step::Cities {
            work.add_city(transform.inverse() * pointer);
        }
    }
    match (work.step, &mut work.document.photo) {
        (Step::Cities, _) => drop(board.on_hover_cursor(CursorIcon::Crosshair)),
        (Step::Board, Some(photo)) => {
            let rect = transform * photo.rect();
            let grip = canvas.ui().interact(rect, Id::unique("editor photo"), Sense::DRAG);
            grip.widget_info(|| {
                egui::WidgetInfo::labeled(egui::Role::Image, true, trc!("map editor", "The photo"))
            });
            if grip.dragged() {
                let moved = Pos2::from(photo.centre) + grip.drag_delta() / transform.scaling;
                photo.centre = Work::allowed(moved);
            }
            grip.on_hover_cursor(CursorIcon::Move);
        }
        _ => {}
    }
}

/// The city or section where a finding is marked.
fn marked_at(map: &PartialMap, finding: &Problem) -> Option<Part> {
    match finding.part {
        Part::Start(section, _) => Some(Part::Section(section)),
        Part::Company(company) => map.companies[company].home.map(Part::City),
        part @ (Part::City(_) | Part::Section(_)) => Some(part),
        Part::Cities | Part::Sections => None,
    }
}

fn marks(canvas: &Canvas<'_>, work: &mut Work) {
    work.check();
    let (painter, map) = (canvas.painter(), work.map());
    let drawing = Drawing { painter, map, transform: canvas.transform() };
    for (findings, colour) in [(&work.findings.doubts, DOUBTFUL), (&work.findings.problems, WRONG)]
    {
        for part in findings.iter().filter_map(|finding| marked_at(map, finding)) {
            match part {
                Part::City(city) => {
                    let ring = Stroke::new(2.5, colour);
                    painter.circle(drawing.place(city), 16.0, colour.gamma_multiply(0.25), ring);
                }
                Part::Section(section) => {
                    let glow = Stroke::new(drawing.gauge() + 15.0, colour.gamma_multiply(0.75));
                    painter.line_segment(drawing.line(section), glow);
                }
                _ => {}
            }
        }
    }
}

/// Adds a tooltip with all that is wrong there.
fn explain(response: Response, work: &Work, part: Part) -> Response {
    let findings = work.findings.problems.iter().chain(&work.findings.doubts);
    let here = findings.filter(|finding| marked_at(work.map(), finding) == Some(part));
    match join(here.map(|finding| capitalised(&finding.cause)), "\n") {
        causes if causes.is_empty() => response,
        causes => response.on_hover_text(causes),
    }
}

fn sections(canvas: &mut Canvas<'_>, work: &mut Work) {
    if !matches!(work.step, Step::Sections | Step::Companies) {
        return;
    }
    let map = work.map();
    let mut clicked = None;
    for (at, section) in map.sections.iter().enumerate() {
        let name = trn!(
            "Section {name}: {track}, {n} space",
            "Section {name}: {track}, {n} spaces",
            n = section.spaces,
            name = map.section_name(at),
            track = section.track.name()
        );
        let is_selected = match work.step {
            Step::Companies => section.starts.contains(&work.company),
            _ => work.section == Some(at),
        };
        let ends = section.ends.map(|city| Pos2::from(map.cities[city].position));
        let spot =
            canvas.path_spot(Spot::new(name).selected(is_selected), &ends, 10.0 / canvas.scale());
        let spot = explain(spot, work, Part::Section(at)).on_hover_cursor(CursorIcon::PointingHand);
        clicked = clicked.or(spot.clicked().then_some(at));
    }
    match (clicked, work.step) {
        (Some(at), Step::Companies) => work.toggle_start(at),
        (Some(at), _) => (work.city, work.section) = (None, Some(at)),
        _ => {}
    }
}

fn cities(canvas: &mut Canvas<'_>, work: &mut Work) {
    if work.step == Step::Board {
        return;
    }
    let theme = Theme::of(canvas.painter().ctx());
    let target = Screen::of(canvas.painter().ctx()).target(2.0 * REACH);
    for city in 0..work.map().cities.len() {
        let centre = canvas.pos(work.map().cities[city].position.into());
        let rect = Rect::from_center_size(centre, Vec2::splat(target));
        let sense =
            if work.step == Step::Companies { Sense::click() } else { Sense::click_and_drag() };
        let response = canvas.ui().interact(rect, Id::unique(("editor city", city)), sense);
        let name = match work.map().cities[city].name.trim() {
            "" => tr!("City with no name").to_owned(),
            name => trc!("map editor", "City {name}", name),
        };
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &name));
        let response =
            explain(response, work, Part::City(city)).on_hover_cursor(CursorIcon::PointingHand);

        let is_selected = match work.step {
            Step::Companies => work.map().companies[work.company].home == Some(city),
            _ => work.city == Some(city),
        };
        if is_selected {
            canvas.painter().circle_stroke(centre, REACH + 2.0, (3.0, theme.selected));
        } else if response.contains_pointer() || response.has_focus() {
            canvas.painter().circle_stroke(centre, REACH, (2.0, art::INK));
        }
        match work.step {
            Step::Cities => move_city(canvas, work, city, &response),
            Step::Sections => draw_section(canvas, work, city, &response),
            _ if response.clicked() => {
                let company = work.company;
                work.change().companies[company].home = Some(city);
            }
            _ => {}
        }
    }
}

fn move_city(canvas: &Canvas<'_>, work: &mut Work, city: usize, response: &Response) {
    if response.drag_started() {
        work.change();
        work.city = Some(city);
    }
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
        let inside = canvas.painter().clip_rect().clamp(pointer);
        work.document.map.cities[city].position =
            Work::allowed(canvas.transform().inverse() * inside);
    }
    if response.clicked() {
        work.change();
        (work.city, work.focus_name) = (Some(city), true);
    }
}

fn draw_section(canvas: &Canvas<'_>, work: &mut Work, city: usize, response: &Response) {
    let place = |city: usize| canvas.pos(work.map().cities[city].position.into());
    let pointer =
        response.ctx.pointer_latest_pos().filter(|&at| canvas.painter().clip_rect().contains(at));
    // The other end snaps to a city from some way off, since a drag seldom ends exactly on it.
    let target = pointer.and_then(|pointer| {
        let others = (0..work.map().cities.len()).filter(|&other| other != city);
        let nearest = others
            .min_by(|&a, &b| place(a).distance(pointer).total_cmp(&place(b).distance(pointer)));
        nearest.filter(|&other| place(other).distance(pointer) < 2.0 * REACH)
    });
    if let Some(pointer) = pointer.filter(|_| response.dragged() || work.city == Some(city)) {
        let end = target.filter(|_| response.dragged()).map_or(pointer, place);
        art::track(canvas.painter(), [place(city), end], 5.0, work.next_section.0);
    }

    if response.drag_started() {
        work.deselect();
    }
    match (work.city, target) {
        (_, Some(other)) if response.drag_stopped() => work.join(city, other),
        (Some(first), _) if response.clicked() => work.join(first, city),
        (None, _) if response.clicked() => (work.city, work.section) = (Some(city), None),
        _ => {}
    }
}

/// The field for the selected city's name, beside it.
fn name_field(canvas: &mut Canvas<'_>, work: &mut Work) {
    let Some(at) = work.city.filter(|_| work.step == Step::Cities) else { return };
    let id = Id::unique(("editor city name", at));
    let ctx = canvas.painter().ctx().clone();
    let is_fresh = std::mem::take(&mut work.focus_name);
    // It goes as soon as it loses the keyboard, so that it never hides the next city.
    if !is_fresh && !ctx.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id)) {
        return;
    }
    let city = &mut work.document.map.cities[at];
    let (size, room) = (vec2(140.0, 26.0), canvas.painter().clip_rect().shrink(4.0));
    let wanted = canvas.pos(city.position.into()) - vec2(size.x / 2.0, size.y + REACH + 6.0);
    let wanted = if wanted.y < room.top() {
        wanted + vec2(0.0, size.y + 2.0 * REACH + 12.0)
    } else {
        wanted
    };
    let rect = Rect::from_min_size(wanted.min(room.max - size).max(room.min), size);

    let field = widgets::region(canvas.ui(), rect, |ui| {
        let edit = TextEdit::singleline(&mut city.name).id(id).char_limit(PartialMap::LONGEST_NAME);
        widgets::field(
            ui,
            tr!("Name of the city"),
            edit.hint_text(trc!("map editor", "Its name")).desired_width(size.x),
        )
    });
    if is_fresh {
        field.request_focus();
        select_all(&ctx, id, &city.name);
        ctx.request_repaint();
    }
    if field.changed() {
        // The id and the label's place were for the old name.
        (city.name, city.id, city.label) = (tidy_name(&city.name), None, None);
    }
    if field.lost_focus() && !is_fresh && ctx.input(|input| input.key_pressed(Key::Enter)) {
        let cities = &work.change().cities;
        let unnamed = (0..cities.len()).find(|&other| other != at && cities[other].name.is_empty());
        (work.city, work.focus_name) = (unnamed.or(Some(at)), unnamed.is_some());
        ctx.request_repaint();
    }
}

fn select_all(ctx: &egui::Context, field: Id, text: &str) {
    use egui::text::{CCursor, CCursorRange};

    let mut state = TextEdit::load_state(ctx, field).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ctx, field);
}
