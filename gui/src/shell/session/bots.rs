//! Bots' turns: thought about on another thread, and played at a pace that can be followed.

use parlour_framework::AnyMatch;

use crate::shell::job::Job;
use crate::shell::settings::Pace;

#[derive(Default)]
pub(super) struct Bots {
    turn: Option<Turn>,
    /// Why the bot to move made no move. Play waits until it is cleared.
    pub failure: Option<String>,
}

struct Turn {
    revision: u64,
    began: f64,
    thinking: Option<Job<Result<String, String>>>,
    decided: Option<Result<String, String>>,
}

impl Bots {
    /// Interrupts any thinking.
    pub fn rest(&mut self) {
        self.turn = None;
    }

    /// Goes on with the turn of the bot to move, which makes the move `scripted` if there is one.
    pub fn play(
        &mut self,
        ctx: &egui::Context,
        game: &mut dyn AnyMatch,
        scripted: Option<&str>,
        pace: Pace,
    ) {
        let now = ctx.input(|input| input.time);
        self.turn.take_if(|turn| turn.revision != game.revision());
        let turn = self.turn.get_or_insert_with(|| {
            let bot = game
                .to_move(None)
                .and_then(|seat| game.players()[seat].bot)
                .filter(|_| scripted.is_none());
            let thought = bot.and_then(|bot| game.think(bot));
            let thinking = thought.map(|thought| {
                Job::once(ctx, |stop| thought(stop).map_err(|error| error.to_string()))
            });
            Turn {
                revision: game.revision(),
                began: now,
                thinking,
                decided: scripted.map(|line| Ok(line.to_owned())),
            }
        });
        if let (None, Some(thinking)) = (&turn.decided, &mut turn.thinking) {
            turn.decided = thinking.poll().or_else(|| {
                thinking.has_ended().then(|| Err("It stopped unexpectedly".to_owned()))
            });
        }
        let wait = turn.began + pace.seconds() - now;
        if wait > 0.0 {
            ctx.request_repaint_after_secs(wait as f32);
        } else if let Some(decided) = turn.decided.take() {
            self.failure = decided
                .and_then(|line| game.play_move(&line).map_err(|error| error.to_string()))
                .err();
            self.turn = None;
        }
    }
}
