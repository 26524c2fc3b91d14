//! What `.ci/web` holds the browser's bots to.

use std::path::PathBuf;

use parlour::Parlour;
use parlour::framework::bots::{BotKind, Stop};
use parlour::framework::{Player, Record};

const MOVES: usize = 12;

#[test]
#[ignore = "it writes the opening of each game for the tests in web/tests"]
fn write_the_desktops_moves() {
    let folder = PathBuf::from(std::env::var_os("PARLOUR_OPENINGS").unwrap());
    let catalogue = Parlour::new().catalogue();
    for entry in catalogue.entries() {
        let mut record = Record::new(entry.info.id, entry.info.max_players.min(4));
        let bots = [BotKind::Hard, BotKind::Expert, BotKind::Medium, BotKind::Easy];
        record.seed = u64::from(u32::MAX) * 1000;
        record.seats = bots.map(|bot| Player::new(bot.to_string(), Some(bot))).into();
        record.seats.truncate(entry.info.max_players);
        let mut game = catalogue.open(&record, None).unwrap();
        for _ in 0..MOVES {
            let bot = game.players()[game.to_move(None).unwrap()].bot.unwrap();
            let line = game.think(bot).unwrap()(&Stop::default()).unwrap();
            game.play_move(&line).unwrap();
        }
        record.moves = game.record().moves;
        std::fs::write(folder.join(format!("{}.json", entry.info.id)), record.to_json()).unwrap();
    }
}
