//! The window in other languages.

pub mod pictures;
mod pseudo;
mod screens;
mod tour;

use egui::{Shape, epaint::TextShape};
use parlour::Parlour;
use parlour::framework::bots::BotKind::Easy;
use serde_json::{Value, json};

use crate::driver::{Driver, new_game};
use crate::toy;

impl Driver {
    pub fn speak(&mut self, code: &str) {
        self.harness.state_mut().choose_language(code);
        self.settle();
    }

    /// Each text that is painted, with the rectangle that clips it.
    fn painted(&self) -> Vec<(&TextShape, egui::Rect)> {
        fn texts(shape: &Shape) -> Vec<&TextShape> {
            match shape {
                Shape::Vec(shapes) => shapes.iter().flat_map(texts).collect(),
                Shape::Text(text) => vec![text],
                _ => Vec::new(),
            }
        }
        let shapes = self.harness.output().shapes.iter();
        shapes
            .flat_map(|it| texts(&it.shape).into_iter().map(|text| (text, it.clip_rect)))
            .collect()
    }
}

fn in_language(code: &str) -> Driver {
    Driver::with(Parlour::new(), json!({"language": code}))
}

#[test]
fn settings_changes_the_language_at_once_and_for_good_but_not_the_record() {
    let mut driver = Driver::at(&tour::played("brass-birmingham", 2, 6));
    let record = driver.record().to_json();
    driver.menu("Settings…");
    driver.click("Nederlands");
    assert!(driver.can_click("Bouwen") && !driver.can_click("Build"));
    driver.click("Log");
    driver.assert_shows("anaaltijdperk");
    driver.menu("Instellingen…");
    driver.click("日本語");
    assert!(driver.can_click("建設"));
    assert_eq!(driver.record().to_json(), record);
    driver.restart();
    assert!(driver.can_click("設定"));
}

#[test]
fn a_setting_may_name_a_region_and_an_unknown_one_gives_english() {
    for (code, settings) in
        [("nl-BE", "Instellingen"), ("ja_JP.UTF-8", "設定"), ("tlh", "Settings")]
    {
        assert!(in_language(code).can_click(settings), "{code}");
    }
}

#[test]
fn a_game_with_no_translation_stays_english_in_a_translated_shell() {
    let mut driver = Driver::with(toy::parlour(), json!({"language": "nl"}));
    driver.open(&new_game("quarry", &[None, Some(Easy)], 0), None);
    assert!(driver.can_click("Heap of 2"));
    driver.click("Regels");
    driver.assert_shows("Carry stones and planks.");
}

#[test]
fn a_faulty_catalogue_is_named_and_leaves_the_window_in_english() {
    let parlour = Parlour::new().translation("fy", "my-game", "msgid \"\"\nmsgstr “”");
    let driver = Driver::with(parlour, json!({"language": "fy"}));
    driver.assert_shows("The catalogue of my-game is faulty: line 2");
    assert!(driver.can_click("Settings"));
}

#[test]
fn the_same_steps_make_the_same_record_in_any_language() {
    for entry in Parlour::new().catalogue().entries() {
        let records = ["en", "ja"].map(|code| {
            let mut seats = vec![Some(Easy); entry.info.min_players];
            seats[0] = None;
            let mut driver =
                Driver::with(Parlour::new(), json!({"language": code, "generic_table": true}));
            driver.open(&new_game(entry.info.id, &seats, 2), None);
            for _ in 0..12 {
                let Some(step) = driver.steps_in(if code == "ja" { "操作" } else { "Steps" }).pop()
                else {
                    break;
                };
                driver.activate(&step);
            }
            serde_json::from_str::<Value>(&driver.record().to_json()).unwrap()
        });
        assert!(records[0]["moves"].as_array().unwrap().len() > 1, "{}", entry.info.id);
        assert_eq!(records[0], records[1]);
    }
}

#[test]
fn the_rules_are_searched_without_spaces_and_inside_compounds() {
    for (code, [rules, field], query, rule) in [
        ("ja", ["ルール", "ルールを検索"], "他のプレイヤーの炭鉱所を建て替える", "B8.13 "),
        ("ja", ["ルール", "ルールを検索"], "借金", "B12.1 "),
        ("nl", ["Regels", "Zoek in de regels"], "gieterij", "B1.2 "),
    ] {
        let mut driver = in_language(code);
        driver.open(&tour::played("brass-birmingham", 2, 0), None);
        driver.click(rules);
        driver.type_in(field, query);
        // What is out of view is left out once it has been measured.
        driver.harness.set_size(egui::vec2(1290.0, 6000.0));
        driver.settle();
        driver.assert_shows(rule);
        assert!(!driver.shows("B15.2 "), "{query}");
    }
}
