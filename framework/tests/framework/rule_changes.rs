//! Records of a game whose rules have changed.

use parlour_framework::kit::{self, Scenario};
use parlour_framework::{AnyMatch, Catalogue, Entry, Info, Match, Record, Seat};
use serde_json::json;

use crate::picks::{Picks, Rules, played};

/// Each of two scores half their pick: rounded down in version 1, and up since.
#[derive(Clone, Debug, PartialEq)]
struct Halves<const VERSION: u32, const OLDEST: u32, const UNANNOUNCED: bool = false>;

impl<const VERSION: u32, const OLDEST: u32, const UNANNOUNCED: bool> Rules
    for Halves<VERSION, OLDEST, UNANNOUNCED>
{
    const INFO: Info =
        Info::new("halves", "Halves", 2, 2).rules_version(VERSION).keeps_rules_from(OLDEST);

    fn choices(picks: &[u16]) -> u16 {
        if picks.len() < 2 { 9 } else { 0 }
    }

    fn score(game: &Picks<Self>, seat: Seat) -> i32 {
        let rounds_up = game.rules_version >= 2;
        (i32::from(game.picks[seat]) + i32::from(rounds_up || UNANNOUNCED)) / 2
    }
}

type First = Halves<1, 1>;
type Second = Halves<2, 2>;
type Both = Halves<2, 1>;

/// Level at 2 under version 1, and 3 to 2 since.
fn saved<R: Rules>() -> Record {
    Record::parse(&played::<R>(&[5, 4]).record().to_json()).unwrap()
}

/// The scores, and all that is said of the record.
fn replayed<R: Rules>(record: &Record) -> (Vec<i32>, Vec<String>) {
    let game = Match::<Picks<R>>::open(record).unwrap();
    let mut warnings = Catalogue::new([Entry::new::<Picks<R>>("halves")]).warnings(record);
    warnings.extend(record.changed_result(&game));
    (game.standings().iter().map(|standing| standing.score).collect(), warnings)
}

#[test]
fn a_record_holds_its_version_and_at_the_end_its_result() {
    let file = json!(saved::<Second>());
    assert_eq!([&file["format"], &file["rules_version"]], [1, 2]);
    assert_eq!(file["result"], json!({"moves": 2, "scores": [3, 2], "ranks": [1, 2]}));
    assert_eq!(played::<Second>(&[5]).record().result, None);
    assert_eq!(replayed::<Second>(&saved::<Second>()), (vec![3, 2], vec![]));
}

#[test]
fn a_replay_with_another_result_says_so() {
    let changed = "The game was saved with scores 2, 2 and places 1, 1, but replayed it ends with \
                   scores 3, 2 and places 1, 2. The rules or the moves have changed";
    assert_eq!(replayed::<Halves<1, 1, true>>(&saved::<First>()).1, [changed]);
    let version = "The game was played under version 1 of the rules of Halves, and is replayed under \
                   version 2";
    assert_eq!(replayed::<Second>(&saved::<First>()).1, [version, changed]);
    assert!(replayed::<First>(&saved::<Second>()).1[0].ends_with("Update Parlour"));
}

#[test]
fn a_result_says_nothing_of_fewer_moves() {
    let mut record = saved::<First>();
    record.moves.pop();
    assert_eq!(replayed::<First>(&record).1, [""; 0]);
}

#[test]
fn a_kept_rule_plays_old_records_and_the_new_rule_new_games() {
    let mut old = saved::<First>();
    assert_eq!(replayed::<Both>(&old), (vec![2, 2], vec![]));
    assert_eq!(Match::<Picks<Both>>::open(&old).unwrap().record(), old);
    (old.rules_version, old.result) = (None, None);
    assert_eq!(replayed::<Both>(&old), (vec![2, 2], vec![]));

    let new = Match::<Picks<Both>>::open(&Record::new("halves", 2)).unwrap();
    assert_eq!((new.record().rules_version, saved::<Both>().rules_version), (Some(2), Some(2)));
    Scenario::<Picks<Both>>::new(2).play("pick 5; pick 4").expect_scores(&[3, 2]);
    let mut old = Scenario::<Picks<Both>>::setup(2).rules_version(1).deal();
    old.play("pick 5; pick 4").expect_scores(&[2, 2]);
    kit::strict_conformance::<Picks<Both>>();
}

#[test]
fn an_older_records_own_use_of_these_keys_is_kept() {
    let mut file = json!(saved::<First>());
    (file["result"], file["rules_version"]) = (json!("A draw, at last"), json!("2019 reprint"));
    let record = Record::from_value(file.clone()).unwrap();
    assert_eq!(replayed::<First>(&record).1, [""; 0]);
    assert_eq!(json!(Match::<Picks<First>>::open(&record).unwrap().record()), file);
}
