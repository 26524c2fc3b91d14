//! The side of the screen: the four steps, and the controls of the one in hand.

use egui::{Align2, Button, DragValue, Key, Pos2, Rect, RichText, Slider, Ui, Vec2, vec2};
use parlour_framework::text::{capitalised, count};
use union_pacific::editing::{Part, PartialMap};
use union_pacific::{Company, Map, Track};

use super::totals;
use super::work::{Step, Work};
use crate::editor::Request;
use crate::tables::union_pacific::art;
use crate::tables::union_pacific::library::photo;
use crate::widgets::{self, Spot, Theme, fitted_text, fonts};

const TRACK_KEYS: [Key; 4] = [Key::P, Key::D, Key::B, Key::W];
const SPACE_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

pub fn show(ui: &mut Ui, work: &mut Work) -> Option<Request> {
    let steps = [
        (Step::Board, "Board"),
        (Step::Cities, "Cities"),
        (Step::Sections, "Sections"),
        (Step::Companies, "Companies"),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 9.0;
        for (step, name) in steps {
            let tab = Button::new(name).selected(work.step == step).min_size(vec2(60.0, 30.0));
            if ui.add(tab).accessible_name(format!("Step: {name}")).clicked() {
                work.go_to(step);
            }
        }
    });
    widgets::ornament(ui);
    if widgets::pressed(ui, Key::Delete) || widgets::pressed(ui, Key::Backspace) {
        work.remove_selected();
    }

    let mut request = None;
    egui::ScrollArea::vertical().id_salt("step").auto_shrink(false).show(ui, |ui| {
        match work.step {
            Step::Board => request = board(ui, work),
            Step::Cities => cities(ui, work),
            Step::Sections => sections(ui, work),
            Step::Companies => companies(ui, work),
        }
        if let Some(&(next, name)) = steps.get(work.step as usize + 1) {
            ui.add_space(14.0);
            let name = format!("Next: {name}");
            if ui.button(format!("{name}  ›")).accessible_name(name).clicked() {
                work.go_to(next);
            }
        }
    });
    request
}

fn help(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).size(13.5).weak());
}

fn board(ui: &mut Ui, work: &mut Work) -> Option<Request> {
    ui.label(
        "Lay a photo or a scan of your board underneath, and trace it. Or draw on the outline.",
    );
    ui.add_space(6.0);
    let mut geographic = work.map().geographic;
    if ui.checkbox(&mut geographic, "Outline of the United States").changed() {
        work.change().geographic = geographic;
    }
    ui.add_space(6.0);
    widgets::caption(ui, "Photo");
    let Some((mut photo, picture)) = work.photo(ui.ctx()) else {
        let clicked = ui.add(widgets::primary(Theme::of(ui.ctx()), "Add a photo…")).clicked();
        help(ui, "JPEG or PNG. Take it from straight above, with the whole board in view.");
        return clicked.then_some(Request::Import(photo::EXTENSIONS));
    };
    if picture.is_none() {
        ui.colored_label(Theme::of(ui.ctx()).bad, "The photo is no longer on this device.");
    }
    let (mut replace, mut remove) = (false, false);
    ui.horizontal(|ui| {
        if ui.button("Turn").accessible_name("Turn the photo").clicked() {
            photo.turn();
        }
        replace = ui.button("Replace…").accessible_name("Replace the photo").clicked();
        remove = ui.button("Remove").accessible_name("Remove the photo").clicked();
    });
    ui.spacing_mut().slider_width = 190.0;
    let mut scale = photo.scale();
    let size = Slider::new(&mut scale, 0.4..=2.0).clamping(egui::SliderClamping::Edits);
    if ui.add(size.show_value(false).text("Size")).changed() {
        photo.set_scale(scale);
    }
    ui.add(Slider::new(&mut photo.strength, 0.0..=1.0).show_value(false).text("Strength"));
    help(ui, "Drag the photo to move it.");
    ui.add_space(6.0);
    ui.checkbox(&mut photo.at_table, "Show it at the table too");
    help(
        ui,
        "The photo stays on this device. It is never put into a saved game or a map's file, or sent to anyone.",
    );
    work.document.photo = (!remove).then_some(photo);
    replace.then_some(Request::Import(photo::EXTENSIONS))
}

fn cities(ui: &mut Ui, work: &mut Work) {
    ui.label("Click where a city is, and type its name. Then click the next.");
    help(
        ui,
        "Drag a city to move it, and click it to rename it. The wheel zooms, and dragging the board pans.",
    );
    ui.add_space(6.0);
    if !work.can_add_city() {
        ui.colored_label(
            Theme::of(ui.ctx()).bad,
            format!("A map has at most {} cities.", Map::MOST_CITIES),
        );
    } else if ui.button("Add a city in the middle").clicked() {
        let middle = Pos2::from(Map::CANVAS) / 2.0;
        let places = (0..=Map::MOST_CITIES)
            .map(|at| middle + vec2((at % 11) as f32, (at / 11) as f32) * 30.0);
        let is_free = |place: &Pos2| {
            work.map().cities.iter().all(|city| place.distance(city.position.into()) > 14.0)
        };
        work.add_city(places.into_iter().find(is_free).unwrap_or(middle));
    }
    let Some(city) = work.city else { return };
    ui.add_space(10.0);
    widgets::caption(ui, "Selected city");
    let selected = &mut work.document.map.cities[city];
    let name = if selected.name.is_empty() { "Not named yet" } else { &selected.name };
    ui.label(widgets::heading(name, 18.0));
    ui.horizontal(|ui| {
        let mut place = selected.position;
        let mut moved = false;
        for (along, name) in place.iter_mut().zip(["Across", "Down"]) {
            let label = ui.label(name);
            moved |=
                ui.add(DragValue::new(along).fixed_decimals(0)).labelled_by(label.id).changed();
        }
        if moved && Pos2::from(place).is_finite() {
            selected.position = Work::allowed(place.into());
        }
    });
    if ui.button("Remove the city").on_hover_text("With its sections").clicked() {
        work.remove_selected();
    }
}

fn sections(ui: &mut Ui, work: &mut Work) {
    ui.label("Drag from one city to another, or click both. Then set the track and the spaces.");
    help(ui, "Each new section is like the last. Click a section to change it.");
    if !work.can_add_section() {
        let full = format!("A map has at most {} sections.", Map::MOST_SECTIONS);
        ui.colored_label(Theme::of(ui.ctx()).bad, full);
    }
    ui.add_space(10.0);
    let title = work.section.map_or("The next section".into(), |at| work.map().section_name(at));
    ui.label(widgets::heading(title, 18.0));
    let (track, spaces) = work.section_kind();

    widgets::caption(ui, "Track");
    ui.horizontal(|ui| {
        for (kind, key) in Track::ALL.into_iter().zip(TRACK_KEYS) {
            let words = format!("{} ({})", capitalised(kind.id()), key.name());
            let (clicked, face) = tile(ui, format!("Track: {kind}"), &words, kind == track);
            art::swatch(ui.painter(), face, kind);
            if clicked || widgets::pressed(ui, key) {
                work.set_section_kind(kind, work.section_kind().1);
            }
        }
    });
    ui.add_space(4.0);
    widgets::caption(ui, "Spaces");
    ui.horizontal(|ui| {
        for (number, key) in (1..=PartialMap::MOST_SPACES).zip(SPACE_KEYS) {
            let (clicked, face) =
                tile(ui, count(number, "space"), &number.to_string(), number == spaces);
            for at in 0..number {
                let across = (f32::from(at) - f32::from(number - 1) / 2.0) * 13.0;
                art::space(ui.painter(), face.center() + vec2(across, 0.0), 1.2, true);
            }
            if clicked || widgets::pressed(ui, key) {
                work.set_section_kind(work.section_kind().0, number);
            }
        }
    });
    help(ui, "The keys do the same: B then 3 makes it black, with three spaces.");
    if work.section.is_some() && ui.button("Remove the section").on_hover_text("Delete").clicked() {
        work.remove_selected();
    }
}

/// A square button with words at its foot. Gives whether it was clicked, and the room for a picture.
fn tile(ui: &mut Ui, name: String, words: &str, selected: bool) -> (bool, Rect) {
    let theme = Theme::of(ui.ctx());
    let (_, cell) = ui.allocate_space(vec2(65.0, 54.0));
    let rect = cell.shrink2(vec2(1.0, 3.0)).translate(vec2(2.0, 0.0));
    ui.painter().rect(rect, 4, theme.raised, (1.0, theme.line), egui::StrokeKind::Inside);
    let (face, foot) = rect.shrink(5.0).split_top_bottom_at_fraction(0.52);
    fitted_text(ui.painter(), foot, Align2::CENTER_BOTTOM, words, fonts::text(13.0), theme.ink);
    (Spot::new(name).selected(selected).show(ui, rect).clicked(), face)
}

fn companies(ui: &mut Ui, work: &mut Work) {
    ui.label("Pick a company. Click its main station on the map, then the section of each starting train.");
    help(ui, "Its track types are on its share cards. Switch them on here.");
    ui.add_space(4.0);
    ui.spacing_mut().item_spacing.y = 3.0;
    for company in Company::ALL {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 43.0));
        company_row(ui, row.shrink2(vec2(3.0, 1.0)), work, company);
    }
}

fn company_row(ui: &mut Ui, row: Rect, work: &mut Work, company: Company) {
    let (theme, map) = (Theme::of(ui.ctx()), work.map());
    let painter = ui.painter().clone();
    painter.rect(row, 4, theme.raised, (1.0, theme.line), egui::StrokeKind::Inside);
    let plate = Rect::from_min_size(row.min + vec2(6.0, 9.0), vec2(28.0, 23.0));
    art::plate(&painter, plate, company.share());

    let home = map.companies[company].home.map(|home| map.cities[home].name.as_str());
    let trains = format!(
        "{} of {}",
        map.starts_of(company).count(),
        count(totals::starting_trains(company), "train")
    );
    let state = home.map_or("No main station".to_owned(), |home| format!("{home}, {trains}"));
    let is_faulty = work.findings.problems.iter().any(|problem| {
        matches!(problem.part, Part::Company(own) | Part::Start(_, own) if own == company)
    });
    let words = row.shrink(4.0).with_min_x(plate.right() + 7.0).with_max_x(row.right() - 106.0);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.52);
    fitted_text(&painter, upper, Align2::LEFT_CENTER, company.name(), fonts::bold(13.5), theme.ink);
    let colour = if is_faulty { theme.bad } else { theme.muted };
    fitted_text(&painter, lower, Align2::LEFT_CENTER, &state, fonts::text(12.5), colour);
    let spot = Spot::new(company.name()).selected(work.company == company);
    if spot.show_around(ui, row.with_max_x(words.right()), row).clicked() {
        work.company = company;
    }

    for (at, track) in Track::ALL.into_iter().enumerate() {
        let corner = row.right_top() + vec2(-101.0 + 24.5 * at as f32, 6.0);
        let switch = Rect::from_min_size(corner, vec2(22.0, 29.0));
        let is_on = work.map().companies[company].tracks.contains(track);
        track_switch(&painter, switch, track, is_on);
        let response = ui.interact(
            switch,
            ui.scope_id().with((company.id(), track.id())),
            egui::Sense::click(),
        );
        let name = format!("{}: {track} track", company.name());
        response
            .widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, is_on, &name));
        if response.hovered() || response.has_focus() {
            painter.rect_stroke(switch, 2, (1.5, theme.ink), egui::StrokeKind::Outside);
        }
        if response.on_hover_text(capitalised(track.id())).clicked() {
            work.company = company;
            let tracks = &mut work.change().companies[company].tracks;
            if is_on { tracks.remove(track) } else { tracks.insert(track) }
        }
    }
}

/// A scrap of track with a tick under it, or pale if it is off.
fn track_switch(painter: &egui::Painter, rect: Rect, track: Track, is_on: bool) {
    let theme = Theme::of(painter.ctx());
    let mut painter = painter.clone();
    painter.multiply_opacity(if is_on { 1.0 } else { 0.3 });
    let (sample, foot) = rect.split_top_bottom_at_y(rect.top() + 16.0);
    art::swatch(&painter, sample, track);
    let tick = Rect::from_center_size(foot.center() + vec2(0.0, 1.0), Vec2::splat(11.0));
    if is_on {
        painter.rect_filled(tick, 2, theme.accent);
        let points = [(-3.0, 0.0), (-1.0, 2.5), (3.0, -2.5)].map(|way| tick.center() + way.into());
        painter.line(points.to_vec(), (1.6, widgets::ink_on(theme.accent)));
    } else {
        painter.rect_stroke(tick, 2, (1.0, theme.ink), egui::StrokeKind::Inside);
    }
}
