use serde_json::{Value, json};

use crate::{Desk, GAMES};

fn saved(desk: &Desk, folder: &str) -> Vec<Value> {
    desk.files(folder).iter().map(|file| serde_json::from_str(&desk.read(file)).unwrap()).collect()
}

#[test]
fn the_games_are_the_same_on_any_number_of_threads() {
    for game in GAMES {
        let desk = Desk::new();
        let [one, three, reseeded] = [(7, 1), (7, 3), (8, 3)].map(|(seed, threads)| {
            let folder = format!("{seed}-{threads}");
            let call = format!("simulate {game} --seats easy,random,random,random --games 4 --seed {seed} --threads {threads} --save-dir {folder} --json");
            let mut report = desk.run(&call).exits(0).json();
            (0..4).for_each(|bot| assert!(report["bots"][bot]["seconds_per_move"].take().is_f64()));
            (report, saved(&desk, &folder))
        });
        assert_eq!(one, three);
        assert_ne!(one.1, reseeded.1);
    }
}

#[test]
fn the_figures_are_those_of_the_saved_games() {
    let desk = Desk::new();
    let ran = desk.run("simulate hearts --seats random,easy,random,random --games 12 --option target=1 --save-dir out --json");
    let ran = ran.exits(0);
    assert_eq!(ran.err, "", "progress is for terminals");
    let replayed =
        desk.run(&format!("replay --json {}", desk.files("out").join(" "))).exits(0).lines();

    let (mut scores, mut wins) = ([0.0; 4], [0.0; 4]);
    for (number, (game, record)) in replayed.iter().zip(saved(&desk, "out")).enumerate() {
        assert_eq!(record["seats"][(1 + number) % 4]["bot"], "easy", "the bots rotate");
        assert_eq!((&record["setup"]["target"], &game["moves"]), (&json!(1), &json!(56)));
        let seats = game["seats"].as_array().unwrap();
        let winners = seats.iter().filter(|seat| seat["rank"] == 1).count() as f64;
        for bot in 0..4 {
            let seat = &seats[(bot + number) % 4];
            scores[bot] += seat["score"].as_f64().unwrap() / 12.0;
            wins[bot] += f64::from(seat["rank"] == 1) / winners / 12.0;
        }
    }
    assert!(
        replayed.iter().any(|game| game["seats"]
            .as_array()
            .unwrap()
            .iter()
            .all(|seat| seat["rank"] != 2)),
        "no win was shared"
    );

    let report = ran.json();
    assert_eq!(
        [&report["game"], &report["games"], &report["moves"]],
        [&json!("hearts"), &json!(12), &json!(12 * 56)]
    );
    for (at, name) in ["random", "easy", "random", "random"].into_iter().enumerate() {
        let figure = |key: &str| report["bots"][at][key].as_f64().unwrap();
        assert_eq!(report["bots"][at]["bot"], name);
        assert!(
            (figure("mean_score") - scores[at]).abs() + (figure("win_rate") - wins[at]).abs()
                < 1e-9
        );
    }
}

#[test]
fn a_person_gets_intervals_and_results_by_seat() {
    Desk::new()
        .run("simulate union-pacific --seats random,random --games 5")
        .exits(0)
        .prints("Union Pacific: 5 games")
        .prints("seat 2")
        .prints("95%");
}

#[test]
fn saving_never_replaces_another_game() {
    let desk = Desk::new();
    for seats in ["random,random", "random,random", "random,random,random"] {
        desk.run(&format!("simulate union-pacific --seats {seats} --games 1 --save-dir out"))
            .exits(0);
    }
    assert_eq!(desk.files("out").len(), 2);
    desk.write("file", "")
        .run("simulate union-pacific --seats random,random --save-dir file/out")
        .exits(1)
        .complains("Cannot make");
}

#[test]
fn the_template_is_a_map_that_records_carry() {
    let desk = Desk::new();
    let map = desk.run("template union-pacific").exits(0).out;
    assert_eq!(desk.run("template union-pacific map").exits(0).out, map);
    let renamed = map.replace("atlanta", "terminus");
    desk.write("map.toml", format!("\u{feff}{}", renamed.replace('\n', "\r\n")));
    let call = "simulate union-pacific --seats random,random --games 2 --save-dir out --option map=map.toml";
    desk.run(call).exits(0);
    assert!(
        saved(&desk, "out").iter().any(|record| record["moves"].to_string().contains("terminus"))
    );

    desk.write("map.toml", "cities = 3").run(call).exits(1).complains("map.toml: ");
    std::fs::remove_file(desk.path("map.toml")).unwrap();
    desk.run(call).exits(1).complains("map.toml: The file cannot be read");
    desk.run(&format!("replay {}", desk.files("out").join(" "))).exits(0);
}

#[test]
fn a_game_that_outlasts_the_move_limit_is_saved() {
    let desk = Desk::new();
    let call = "simulate hearts --seats random,random,random,random --games 1 --save-dir out";
    desk.run(&format!("{call} --move-limit 20")).exits(1).complains("limit of 20 moves");
    let saved = desk.run(&format!("replay {} --json", desk.files("out")[0])).exits(0).json();
    assert_eq!(saved["moves"], 20);
}

#[test]
fn a_specialist_is_seated_by_its_name() {
    let desk = Desk::new();
    desk.run(
        "simulate brass-birmingham --seats Cotton,random --games 1 --move-limit 1 --save-dir out",
    )
    .exits(1)
    .complains("limit of 1 move");
    let record: serde_json::Value =
        serde_json::from_str(&desk.read(&desk.files("out")[0])).unwrap();
    assert_eq!(record["seats"][0], serde_json::json!({"name": "cotton 1", "bot": "specialist1"}));
}

#[test]
fn one_game_claims_no_error() {
    let call = "simulate reversi --seats random,random --games 1";
    let report = Desk::new().run(&format!("{call} --json")).exits(0).json();
    for figures in [&report, &report["bots"][0], &report["seats"][1]] {
        assert!(figures["mean_score"].is_number(), "{report}");
        assert_eq!(figures.get("mean_score_error"), Some(&serde_json::Value::Null));
    }
    assert_eq!(report["bots"][0]["mean_score_interval"], serde_json::json!([null, null]));
    let text = Desk::new().run(call).exits(0).out;
    let row = text.lines().find(|line| line.contains("random")).unwrap();
    assert_eq!(row.matches(" to ").count(), 1, "only wins have an interval: {row}");
}
