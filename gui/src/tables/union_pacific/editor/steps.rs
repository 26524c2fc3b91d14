//! The side of the screen: the four steps, and the controls of the one in hand.

use egui::{
    Align2, Button, Color32, DragValue, Key, Pos2, Rect, RichText, Slider, TextStyle, Ui, Vec2,
    vec2,
};
use parlour_framework::text::capitalised;
use parlour_framework::{tr, trc, trn};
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
        (Step::Board, trc!("map editor", "Board")),
        (Step::Cities, trc!("map editor", "Cities")),
        (Step::Sections, trc!("map editor", "Sections")),
        (Step::Companies, trc!("map editor", "Companies")),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        // Long names leave less room around them.
        let font = TextStyle::Button.resolve(ui.style());
        let names = steps.map(|(_, name)| name).concat();
        let words = ui.painter().layout_no_wrap(names, font, Color32::PLACEHOLDER).size().x;
        let padding = (ui.available_width() - words - 3.0 * 3.0) / 8.0;
        ui.spacing_mut().button_padding.x = padding.clamp(2.0, 9.0);
        let least = vec2(if padding < 9.0 { 0.0 } else { 60.0 }, 30.0);
        for (step, name) in steps {
            let tab = Button::new(name).selected(work.step == step).min_size(least);
            if ui.add(tab).accessible_name(trc!("map editor", "Step: {name}", name)).clicked() {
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
            let name = trc!("map editor", "Next: {name}", name);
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
    ui.label(tr!(
        "Lay a photo or a scan of your board underneath, and trace it. Or draw on the outline."
    ));
    ui.add_space(6.0);
    let mut geographic = work.map().geographic;
    if ui.checkbox(&mut geographic, tr!("Outline of the United States")).changed() {
        work.change().geographic = geographic;
    }
    ui.add_space(6.0);
    widgets::caption(ui, trc!("map editor", "Photo"));
    let Some((mut photo, picture)) = work.photo(ui.ctx()) else {
        let clicked = ui.add(widgets::primary(Theme::of(ui.ctx()), tr!("Add a photo…"))).clicked();
        help(ui, tr!("JPEG or PNG. Take it from straight above, with the whole board in view."));
        return clicked.then_some(Request::Import(photo::EXTENSIONS));
    };
    if picture.is_none() {
        ui.colored_label(Theme::of(ui.ctx()).bad, tr!("The photo is no longer on this device."));
    }
    let (mut replace, mut remove) = (false, false);
    ui.horizontal_wrapped(|ui| {
        if ui.button(trc!("map editor", "Turn")).accessible_name(tr!("Turn the photo")).clicked() {
            photo.turn();
        }
        replace = ui
            .button(trc!("map editor", "Replace…"))
            .accessible_name(tr!("Replace the photo"))
            .clicked();
        remove = ui
            .button(trc!("map editor", "Remove"))
            .accessible_name(tr!("Remove the photo"))
            .clicked();
    });
    ui.spacing_mut().slider_width = 190.0;
    let mut scale = photo.scale();
    let size = Slider::new(&mut scale, 0.4..=2.0).clamping(egui::SliderClamping::Edits);
    if ui.add(size.show_value(false).text(trc!("map editor", "Size"))).changed() {
        photo.set_scale(scale);
    }
    ui.add(
        Slider::new(&mut photo.strength, 0.0..=1.0)
            .show_value(false)
            .text(trc!("map editor", "Strength")),
    );
    help(ui, tr!("Drag the photo to move it."));
    ui.add_space(6.0);
    ui.checkbox(&mut photo.at_table, tr!("Show it at the table too"));
    help(
        ui,
        tr!(
            "The photo stays on this device. It is never put into a saved game or a map's file, or sent to anyone."
        ),
    );
    work.document.photo = (!remove).then_some(photo);
    replace.then_some(Request::Import(photo::EXTENSIONS))
}

fn cities(ui: &mut Ui, work: &mut Work) {
    ui.label(tr!("Click where a city is, and type its name. Then click the next."));
    help(
        ui,
        tr!(
            "Drag a city to move it, and click it to rename it. The wheel zooms, and dragging the board pans."
        ),
    );
    ui.add_space(6.0);
    if !work.can_add_city() {
        ui.colored_label(
            Theme::of(ui.ctx()).bad,
            tr!("A map has at most {most} cities.", most = Map::MOST_CITIES),
        );
    } else if ui.button(tr!("Add a city in the middle")).clicked() {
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
    widgets::caption(ui, tr!("Selected city"));
    let selected = &mut work.document.map.cities[city];
    let name = if selected.name.is_empty() { tr!("Not named yet") } else { &selected.name };
    ui.label(widgets::heading(name, 18.0));
    ui.horizontal(|ui| {
        let mut place = selected.position;
        let mut moved = false;
        for (along, name) in
            place.iter_mut().zip([trc!("map editor", "Across"), trc!("map editor", "Down")])
        {
            let label = ui.label(name);
            moved |=
                ui.add(DragValue::new(along).fixed_decimals(0)).labelled_by(label.id).changed();
        }
        if moved && Pos2::from(place).is_finite() {
            selected.position = Work::allowed(place.into());
        }
    });
    if ui.button(tr!("Remove the city")).on_hover_text(tr!("With its sections")).clicked() {
        work.remove_selected();
    }
}

fn sections(ui: &mut Ui, work: &mut Work) {
    ui.label(tr!(
        "Drag from one city to another, or click both. Then set the track and the spaces."
    ));
    help(ui, tr!("Each new section is like the last. Click a section to change it."));
    if !work.can_add_section() {
        let full = tr!("A map has at most {most} sections.", most = Map::MOST_SECTIONS);
        ui.colored_label(Theme::of(ui.ctx()).bad, full);
    }
    ui.add_space(10.0);
    let title =
        work.section.map_or(tr!("The next section").into(), |at| work.map().section_name(at));
    ui.label(widgets::heading(title, 18.0));
    let (track, spaces) = work.section_kind();

    widgets::caption(ui, trc!("map editor", "Track"));
    ui.horizontal(|ui| {
        for (kind, key) in Track::ALL.into_iter().zip(TRACK_KEYS) {
            let words = format!("{} ({})", capitalised(art::caption(kind.card())), key.name());
            let name = trc!("map editor", "Track: {track}", track = kind.name());
            let (clicked, face) = tile(ui, name, &words, kind == track);
            art::swatch(ui.painter(), face, kind);
            if clicked || widgets::pressed(ui, key) {
                work.set_section_kind(kind, work.section_kind().1);
            }
        }
    });
    ui.add_space(4.0);
    widgets::caption(ui, trc!("map editor", "Spaces"));
    ui.horizontal(|ui| {
        for (number, key) in (1..=PartialMap::MOST_SPACES).zip(SPACE_KEYS) {
            let name = trn!("{n} space", "{n} spaces", n = number);
            let (clicked, face) = tile(ui, name, &number.to_string(), number == spaces);
            for at in 0..number {
                let across = (f32::from(at) - f32::from(number - 1) / 2.0) * 13.0;
                art::space(ui.painter(), face.center() + vec2(across, 0.0), 1.2, true);
            }
            if clicked || widgets::pressed(ui, key) {
                work.set_section_kind(work.section_kind().0, number);
            }
        }
    });
    help(ui, tr!("The keys do the same: B then 3 makes it black, with three spaces."));
    if work.section.is_some()
        && ui.button(tr!("Remove the section")).on_hover_text(Key::Delete.name()).clicked()
    {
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
    ui.label(tr!(
        "Pick a company. Click its main station on the map, then the section of each starting train."
    ));
    help(ui, tr!("Its track types are on its share cards. Switch them on here."));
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
    let state = match home {
        Some(city) => trn!(
            "{city}, {placed} of {n} train",
            "{city}, {placed} of {n} trains",
            n = totals::starting_trains(company),
            city,
            placed = map.starts_of(company).count()
        ),
        None => tr!("No main station").to_owned(),
    };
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
        let name = tr!("{company}: {track} track", company = company.name(), track = track.name());
        response
            .widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, is_on, &name));
        if response.hovered() || response.has_focus() {
            painter.rect_stroke(switch, 2, (1.5, theme.ink), egui::StrokeKind::Outside);
        }
        if response.on_hover_text(capitalised(track.name())).clicked() {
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
