//! The [`Referee`] of a game `G`.

use rand::SeedableRng;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use super::referee::Sealed;
use super::{Chance, Checkpoint, PlayError, Played, Referee, to_json};
use crate::bots::{BotKind, Stop, whole_move};
use crate::dealer::stream;
use crate::matches::{OnMismatch, Recorder, read_move};
use crate::{
    AnyMatch, Audience, Dummy, Game, Info, Match, MoveSummary, Random, Record, RecordError, Seat,
    Seats, Shuffles, Standing, Thought,
};

struct Refereed<G: Game> {
    /// The record without its moves and shuffles.
    header: Record,
    state: G,
    recorder: Recorder<G::Event>,
    moves: Vec<Made>,
}

struct Made {
    seat: Seat,
    notation: Box<str>,
    /// How many events there were before it.
    first_event: usize,
}

/// What a [`Checkpoint`] holds.
struct Moment<G> {
    state: G,
    moves: usize,
    events: usize,
    outcomes: usize,
}

pub(super) fn open<G: Game>(
    record: &Record,
    chance: Chance,
) -> Result<Box<dyn Referee>, RecordError>
where
    G::View: Serialize,
    G::Event: Serialize,
{
    let setup = Match::<G>::setup_of(record)?;
    let record = &*record.with_piles_of(&G::INFO)?;
    // A match checks the seats, the piles and the outcomes of the deal.
    let mut header = Match::deal(setup.clone(), record)?.record();
    header.shuffles.clear();
    let mut recorder = Recorder::new(record.seed, record.shuffles.clone(), OnMismatch::Ignore);
    if chance == Chance::Secure {
        recorder.secure = true;
        header.seed = 0;
    }
    let state = G::start(&setup, &mut recorder);
    let mut game = Refereed { header, state, recorder, moves: Vec::new() };
    game.enter_stored(&record.moves)?;
    if chance == Chance::Secure
        && !record.moves.is_empty()
        && game.recorder.shuffles() != record.shuffles
    {
        return Err(RecordError::new("The record does not list every shuffle of its moves"));
    }
    Ok(Box::new(game))
}

/// Plays one move of `seat`, and gives it as the record writes it. A refusal changes nothing.
fn make_move<G: Game>(
    state: &mut G,
    seat: Seat,
    line: &str,
    recorder: &mut Recorder<G::Event>,
) -> Result<String, String> {
    let steps = read_move(state, seat, line).map_err(|refusal| refusal.to_string())?;
    let notation = state.write_move(&steps);
    recorder.revealed = false;
    for step in steps {
        state.apply(seat, step, recorder);
    }
    Ok(notation)
}

/// An event as a viewer is sent it.
#[derive(Serialize)]
struct Told<'a, E> {
    #[serde(rename = "move")]
    number: usize,
    seat: Option<Seat>,
    event: &'a E,
}

impl<G: Game> Refereed<G> {
    fn check_deciding(&self, seat: Seat) -> Result<(), PlayError> {
        match self.state.deciding() {
            deciding if deciding.is_empty() => Err(PlayError::Over),
            deciding if deciding.iter().any(|other| other == seat) => Ok(()),
            _ => Err(PlayError::OutOfTurn(seat)),
        }
    }

    /// Tries the moves on a state sampled from the seat's view. A refusal from there cannot depend on
    /// anything hidden, however the rules word it.
    fn rehearse(&self, seat: Seat, moves: &[String]) -> Result<(), PlayError> {
        let mut stand_in = G::sample(&self.state.view(Some(seat)), &mut stream(0, 0));
        let mut dealer = Recorder::scratch();
        for (index, line) in moves.iter().enumerate() {
            if index > 0 && (dealer.revealed || stand_in.deciding() != Seats::only(seat)) {
                return Err(PlayError::AfterBinding(index));
            }
            make_move(&mut stand_in, seat, line, &mut dealer)
                .map_err(|reason| PlayError::Illegal { index, reason })?;
        }
        Ok(())
    }

    /// Plays a move of the first deciding seat.
    fn enter(&mut self, line: &str) -> Result<(), String> {
        let seat = self.state.deciding().first().ok_or("The game is over")?;
        let first_event = self.recorder.events.len();
        let notation = make_move(&mut self.state, seat, line, &mut self.recorder)?;
        self.moves.push(Made { seat, notation: notation.into(), first_event });
        Ok(())
    }

    fn enter_sent(&mut self, seat: Seat, moves: &[String]) -> Result<(), PlayError> {
        for (index, line) in moves.iter().enumerate() {
            if self.state.deciding().first() != Some(seat) {
                return Err(PlayError::AfterBinding(index));
            }
            self.enter(line).map_err(|reason| PlayError::Illegal { index, reason })?;
        }
        Ok(())
    }

    /// Plays moves whose listed outcomes must fit.
    fn enter_stored(&mut self, moves: &[String]) -> Result<(), RecordError> {
        self.recorder.on_mismatch = OnMismatch::Refuse;
        let outcome = moves.iter().try_for_each(|line| {
            let good = self.moves.len();
            let fault = |move_number: Option<usize>, reason: String| RecordError {
                move_number,
                good_moves: Some(good),
                ..RecordError::new(reason)
            };
            self.enter(line).map_err(|reason| fault(Some(good + 1), reason))?;
            self.recorder.fault.take().map_or(Ok(()), |reason| Err(fault(None, reason)))
        });
        self.recorder.on_mismatch = OnMismatch::Ignore;
        outcome
    }

    fn moment(&self) -> Moment<G> {
        Moment {
            state: self.state.clone(),
            moves: self.moves.len(),
            events: self.recorder.events.len(),
            outcomes: self.recorder.outcomes.len(),
        }
    }

    fn go_back(&mut self, moment: Moment<G>) {
        self.state = moment.state;
        self.moves.truncate(moment.moves);
        self.recorder.events.truncate(moment.events);
        self.recorder.outcomes.truncate(moment.outcomes);
    }

    fn shuffles_since(&self, moment: &Moment<G>) -> Shuffles {
        let mut shuffles = Shuffles::new();
        for (pile, outcome) in &self.recorder.outcomes[moment.outcomes..] {
            shuffles.entry((*pile).to_owned()).or_default().push(outcome.clone());
        }
        shuffles
    }

    /// The listed outcomes, with `next` in place of each pile's next ones.
    fn listed_with(&self, next: &Shuffles) -> Shuffles {
        let mut listed = self.recorder.shuffles();
        for (pile, outcomes) in next {
            let used = self.recorder.outcomes.iter().filter(|(name, _)| name == pile).count();
            let all = listed.entry(pile.clone()).or_default();
            all.splice(used..all.len().min(used + outcomes.len()), outcomes.iter().cloned());
        }
        listed
    }

    /// The state and the events after the viewer's own waiting choice alone. `None` if there is none,
    /// or if it would show anything new before the others have chosen.
    fn provisional(
        &self,
        viewer: Option<Seat>,
        sealed: Option<&str>,
    ) -> Option<(G, Recorder<G::Event>)> {
        let (seat, choice) = viewer.zip(sealed)?;
        self.check_deciding(seat).ok()?;
        let (mut state, mut dealer) = (self.state.clone(), Recorder::scratch());
        make_move(&mut state, seat, choice, &mut dealer).ok()?;
        (self.state.deciding().len() > 1 && !dealer.revealed).then_some((state, dealer))
    }

    /// What the viewer is told from move `from` on, and then by their [provisional](Self::provisional) move.
    fn told<'a>(
        &'a self,
        viewer: Option<Seat>,
        from: usize,
        provisional: Option<&'a Recorder<G::Event>>,
    ) -> Vec<Told<'a, G::Event>> {
        let mut told = Vec::new();
        let mut tell = |number: usize, seat: Option<Seat>, events: &'a [(Audience, G::Event)]| {
            let heard = events.iter().filter(|(audience, _)| audience.includes(viewer));
            told.extend(heard.map(|(_, event)| Told { number, seat, event }));
        };
        for number in from..=self.moves.len() {
            let mover = number.checked_sub(1).map(|index| self.moves[index].seat);
            tell(number, mover, self.events_of(number));
        }
        if let Some(dealer) = provisional {
            let place = self.state.deciding().iter().filter(|&seat| Some(seat) <= viewer).count();
            tell(self.moves.len() + place, viewer, &dealer.events);
        }
        told
    }

    /// The events that the move with that number caused, where the setup is number 0.
    fn events_of(&self, number: usize) -> &[(Audience, G::Event)] {
        let events = &self.recorder.events;
        let start_of = |index: usize| self.moves.get(index).map_or(events.len(), |m| m.first_event);
        &events[number.checked_sub(1).map_or(0, start_of)..start_of(number)]
    }
}

impl<G: Game> Sealed for Refereed<G> {}

impl<G: Game> Referee for Refereed<G>
where
    G::View: Serialize,
    G::Event: Serialize,
{
    fn info(&self) -> Info {
        G::INFO
    }

    fn players(&self) -> usize {
        self.state.players()
    }

    fn setup(&self) -> &Map<String, Value> {
        &self.header.setup
    }

    fn deciding(&self) -> Seats {
        self.state.deciding()
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn moves(&self, after: usize) -> Vec<MoveSummary> {
        let summary =
            |made: &Made| MoveSummary { seat: made.seat, notation: made.notation.to_string() };
        self.moves.iter().skip(after).map(summary).collect()
    }

    fn stage(&self) -> String {
        G::stage(&self.state.view(None))
    }

    fn standings(&self) -> Vec<Standing> {
        if !self.state.deciding().is_empty() {
            return Vec::new();
        }
        crate::aim::standings(&self.state)
    }

    fn dummies(&self) -> Vec<Dummy> {
        if !self.state.deciding().is_empty() {
            return Vec::new();
        }
        crate::aim::dummies(&self.state)
    }

    fn view(&self, viewer: Option<Seat>, sealed: Option<&str>) -> Value {
        match self.provisional(viewer, sealed) {
            Some((state, _)) => to_json(&state.view(viewer)),
            None => to_json(&self.state.view(viewer)),
        }
    }

    fn events(&self, viewer: Option<Seat>, from: usize, sealed: Option<&str>) -> Vec<Value> {
        let dealer = self.provisional(viewer, sealed).map(|(_, dealer)| dealer);
        self.told(viewer, from, dealer.as_ref()).iter().map(to_json).collect()
    }

    fn written(
        &self,
        viewer: Option<Seat>,
        from: usize,
        sealed: Option<&str>,
    ) -> [Box<RawValue>; 2] {
        let (state, dealer) = self.provisional(viewer, sealed).unzip();
        let view = state.as_ref().unwrap_or(&self.state).view(viewer);
        let events = self.told(viewer, from, dealer.as_ref());
        // Null for what JSON cannot hold, as in the other form.
        [to_raw_value(&view), to_raw_value(&events)].map(Result::unwrap_or_default)
    }

    fn play(&mut self, seat: Seat, moves: &[String]) -> Result<Played, PlayError> {
        self.check_deciding(seat)?;
        if self.state.deciding().first() != Some(seat) {
            return Err(PlayError::OutOfTurn(seat));
        }
        if moves.is_empty() {
            return Err(PlayError::NoMove);
        }
        self.rehearse(seat, moves)?;
        let before = self.moment();
        if let Err(refusal) = self.enter_sent(seat, moves) {
            self.go_back(before);
            return Err(refusal);
        }
        let made = self.moves[before.moves..].iter().map(|made| made.notation.to_string());
        Ok(Played { moves: made.collect(), shuffles: self.shuffles_since(&before) })
    }

    fn check_sealed(&self, seat: Seat, choice: &str) -> Result<String, PlayError> {
        self.check_deciding(seat)?;
        self.rehearse(seat, &[choice.to_owned()])?;
        make_move(&mut self.state.clone(), seat, choice, &mut Recorder::scratch())
            .map_err(|reason| PlayError::Illegal { index: 0, reason })
    }

    fn replay(&mut self, moves: &[String], shuffles: &Shuffles) -> Result<(), RecordError> {
        let before = self.moment();
        let listed = (!shuffles.is_empty()).then(|| self.listed_with(shuffles));
        let listed_before =
            listed.map(|listed| std::mem::replace(&mut self.recorder.listed, listed));
        let mut outcome = self.enter_stored(moves);
        if outcome.is_ok() && self.shuffles_since(&before) != *shuffles {
            outcome = Err(RecordError::new("The stored shuffles are not those of the moves"));
        }
        // What has been used is among the outcomes now, and must not come again after a roll back.
        if let Some(listed) = listed_before {
            self.recorder.listed = listed;
        }
        if outcome.is_err() {
            self.go_back(before);
        }
        outcome
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint(Box::new(self.moment()))
    }

    fn roll_back(&mut self, checkpoint: Checkpoint) {
        if let Ok(moment) = checkpoint.0.downcast::<Moment<G>>() {
            self.go_back(*moment);
        }
    }

    fn think(&self, seat: Seat, bot: BotKind) -> Option<Thought> {
        let place = self.state.deciding().iter().position(|other| other == seat)?;
        let state = self.state.clone();
        // Whoever knew a bot's chance could work out its cards from its choices.
        let mut random = if self.recorder.secure {
            Random::from_rng(&mut rand::rng())
        } else {
            stream(!self.header.seed, (self.moves.len() + place) as u64)
        };
        Some(Box::new(move |stop: &Stop| {
            let steps = whole_move(&state, seat, bot.bot::<G>().as_mut(), &mut random, stop)?;
            Ok(state.write_move(&steps))
        }))
    }

    fn record(&self) -> Record {
        let mut record = self.header.clone();
        record.shuffles = self.recorder.shuffles();
        record.moves = self.moves.iter().map(|made| made.notation.to_string()).collect();
        record.note_result(&crate::aim::standings(&self.state));
        record
    }
}
