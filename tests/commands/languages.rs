//! `--lang`

use crate::{Desk, GAMES, edited, sample};

#[test]
fn replay_tells_the_game_in_the_language_and_its_json_does_not_change() {
    let desk = Desk::new();
    for game in GAMES {
        desk.write(game, sample(game));
        let english = desk.run(&format!("replay {game} --json")).exits(0).out;
        assert_eq!(desk.run(&format!("replay {game} --json --lang ja")).exits(0).out, english);
    }
    desk.run("replay brass-birmingham --log --lang ja").exits(0).prints("運河時代");
    desk.run("replay union-pacific --log --lang NL").exits(0).prints("aandeel");
}

#[test]
fn a_refusal_keeps_its_rule() {
    let desk = Desk::new();
    desk.write("bad", edited("hearts", |record| record["moves"][5] = "play as".into()));
    let [english, dutch] = ["en", "nl"].map(|code| {
        let refused = desk.run(&format!("replay bad --json --lang {code}")).exits(1).json();
        refused["error"]["reason"].as_str().unwrap().to_owned()
    });
    assert_ne!(english, dutch);
    assert_eq!(english.rsplit_once(" (H").unwrap().1, dutch.rsplit_once(" (H").unwrap().1);
}

#[test]
fn a_review_changes_its_sentences_but_not_its_notation_or_figures() {
    let desk = Desk::new();
    let begun = edited("hearts", |record| record["moves"].as_array_mut().unwrap().truncate(8));
    desk.write("game", begun);
    let [english, japanese] = ["en", "ja"]
        .map(|code| desk.run(&format!("review game --json --lang {code}")).exits(0).json());
    for at in 0..8 {
        let (english, japanese) = (&english["moves"][at], &japanese["moves"][at]);
        for key in ["played", "best", "loss"] {
            assert!(!english[key].is_null() && english[key] == japanese[key], "{key}");
        }
        let has_latin = |verdict: &serde_json::Value| {
            verdict["why"].as_str().unwrap().contains(|it: char| it.is_ascii_lowercase())
        };
        assert!(has_latin(english) && !has_latin(japanese), "{japanese}");
    }
    desk.run("review game --lang nl").exits(0).prints("Hartenjagen");
}

#[test]
fn an_unknown_language_is_a_wrong_call() {
    Desk::new().run("replay game --lang jp").exits(2).complains("must be en, ja or nl, not \"jp\"");
}
