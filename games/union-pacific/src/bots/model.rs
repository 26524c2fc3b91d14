//! What the network says: how much more than the mean rival a player can expect from one kind of
//! share in the dividends to come.

use std::sync::{Arc, LazyLock};

use parlour_framework::bots::BotError;
use parlour_framework::learn::custom::{
    Design, Example, Network, Position, Shape, Sums, Target, Weights, WeightsError, number,
    vectorised,
};
use parlour_framework::{Game, Kind, shipped_weights};
use serde::Deserialize;

use super::corrections::Corrections;
use super::observation::{Clock, HEAVY_LOAD, Observation, Stake};
use crate::components::DIVIDEND_CARDS;
use crate::{Share, UnionPacific};

const WIDE: usize = 48;
/// The flags are a stake's rows, and then one for each load. The clock's rows are the numbers.
const FLAGS: usize = Stake::ROWS + HEAVY_LOAD + 1;
/// An amount, a multiple of the first prize, and a multiple of the present lead.
const OUTPUTS: usize = 3;
/// Millions to one unit of output.
const SCALE: f32 = 8.0;

/// A network for the companies and one for Union Pacific, with a head for each number of dividends
/// to come. The weights' notes are the corrections.
pub(super) fn design() -> Design {
    let shape = Shape {
        networks: 2,
        flags: FLAGS as u16,
        numbers: Clock::ROWS as u16,
        wide: WIDE as u16,
        deep: false,
        heads: DIVIDEND_CARDS,
        outputs: OUTPUTS as u8,
    };
    Design { game: UnionPacific::INFO.id.into(), inputs: "stakes".into(), inputs_version: 1, shape }
}

type Shipped = LazyLock<Result<Arc<Weights>, WeightsError>>;

static HARD: Shipped = LazyLock::new(|| read(&shipped_weights!("union-pacific.hard")));
static EXPERT: Shipped = LazyLock::new(|| read(&shipped_weights!("union-pacific.expert")));

fn read(bytes: &[u8]) -> Result<Arc<Weights>, WeightsError> {
    Weights::read_for(bytes, &design()).map(Arc::new)
}

/// Which weights a bot plays by.
#[derive(Clone)]
pub(super) enum Learned {
    /// Those of `medium` and `hard`, which stay as they are, as a yardstick.
    Hard,
    Expert,
    Given(Arc<Weights>),
}

impl Learned {
    /// It fails only where a page could not fetch them.
    pub fn model(&self) -> Result<Model<'_>, BotError> {
        let shipped = match self {
            Self::Hard => &*HARD,
            Self::Expert => &*EXPERT,
            Self::Given(weights) => return Ok(Model::of(weights)),
        };
        shipped.as_deref().map(Model::of).map_err(|error| error.clone().into())
    }
}

/// Which of the two networks the kind of share has.
#[inline]
fn part(share: Share) -> usize {
    usize::from(share == Share::UnionPacific)
}

/// What a stake adds to the hidden units, and by which rows.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    units: Sums<WIDE>,
    rows: [u16; Stake::INPUTS],
}

/// What the clock adds to the hidden units, for each part.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    sums: [Sums<WIDE>; 2],
    left: u8,
}

#[inline]
fn factors(stake: &Stake) -> [f32; OUTPUTS] {
    [1.0, f32::from(stake.settlement.prizes[0]) / (2.0 * SCALE), stake.lead / SCALE]
}

#[inline]
fn load_flag(load: usize) -> usize {
    Stake::ROWS + load.min(HEAVY_LOAD)
}

/// All that a bot has learned.
#[derive(Clone, Copy)]
pub(super) struct Model<'a> {
    networks: [Network<'a, WIDE>; 2],
    pub corrections: Corrections,
}

impl<'a> Model<'a> {
    pub fn of(weights: &'a Weights) -> Self {
        Self {
            networks: [weights.network(0), weights.network(1)],
            corrections: Corrections::deserialize(&weights.notes).unwrap_or_default(),
        }
    }

    pub fn sums(&self, stakes: &[Stake; Share::COUNT]) -> [Sum; Share::COUNT] {
        let mut sums = [Sum { units: Sums::NONE, rows: [0; Stake::INPUTS] }; Share::COUNT];
        vectorised(
            #[inline(always)]
            || {
                for (sum, stake) in sums.iter_mut().zip(stakes) {
                    let (network, mut units) =
                        (&self.networks[part(stake.settlement.share)], Sums::NONE);
                    sum.rows = stake.rows();
                    for &row in &sum.rows {
                        network.add_flag(&mut units, row.into(), 1);
                    }
                    sum.units = units;
                }
            },
        );
        sums
    }

    /// The moment that the clock shows, before the hand's load is added.
    pub fn moment(&self, clock: &Clock) -> Moment {
        let (rows, mut sums) = (clock.rows(), [Sums::NONE; 2]);
        vectorised(
            #[inline(always)]
            || {
                for (sums, network) in sums.iter_mut().zip(&self.networks) {
                    for &(row, share) in &rows {
                        network.change_number(sums, row.into(), 0, number(share));
                    }
                }
            },
        );
        Moment { sums, left: clock.left }
    }

    #[inline(always)]
    fn finish(&self, stake: &Stake, units: Sums<WIDE>, moment: &Moment, load: usize) -> f32 {
        let Some(head) = moment.left.checked_sub(1) else { return 0.0 };
        let part = part(stake.settlement.share);
        let (mut units, mut outputs) = (units + moment.sums[part], [0.0; OUTPUTS]);
        self.networks[part].add_flag(&mut units, load_flag(load), 1);
        self.networks[part].outputs(&units, head.into(), &mut outputs);
        let [_, by_prize, by_lead] = factors(stake);
        SCALE * (outputs[0] + by_prize * outputs[1] + by_lead * outputs[2])
    }

    /// Each stake's worth in millions, given their [`Self::sums`].
    pub fn worths_by(
        &self,
        stakes: &[Stake; Share::COUNT],
        sums: &[Sum; Share::COUNT],
        moment: &Moment,
        load: usize,
    ) -> [f32; Share::COUNT] {
        let mut worths = [0.0; Share::COUNT];
        vectorised(
            #[inline(always)]
            || {
                for kind in 0..Share::COUNT {
                    worths[kind] = self.finish(&stakes[kind], sums[kind].units, moment, load);
                }
            },
        );
        worths
    }

    /// The worth of a stake that differs little from the one whose sum is `like`.
    pub fn worth_of_changed(&self, stake: &Stake, like: &Sum, moment: &Moment, load: usize) -> f32 {
        vectorised(
            #[inline(always)]
            || {
                let (network, mut units) =
                    (&self.networks[part(stake.settlement.share)], like.units);
                for (&new, &old) in stake.rows().iter().zip(&like.rows) {
                    if new != old {
                        network.add_flag(&mut units, new.into(), 1);
                        network.add_flag(&mut units, old.into(), -1);
                    }
                }
                self.finish(stake, units, moment, load)
            },
        )
    }

    /// The worth of each kind of share to a player whose turn has just ended.
    pub fn worths(&self, observation: &Observation) -> [f32; Share::COUNT] {
        let Observation { stakes, clock, load } = observation;
        self.worths_by(stakes, &self.sums(stakes), &self.moment(clock), *load)
    }
}

/// That [`Model::worths`] should have been `worths`, as an example for each kind of share.
pub(super) fn examples(
    observation: &Observation,
    worths: [f32; Share::COUNT],
) -> impl Iterator<Item = Example> {
    let mut numbers = [0; Clock::ROWS];
    for (row, share) in observation.clock.rows() {
        numbers[usize::from(row)] = number(share);
    }
    let head = usize::from(observation.clock.left).saturating_sub(1);
    observation.stakes.iter().zip(worths).map(move |(stake, worth)| {
        let mut flags = [0; FLAGS.div_ceil(64)];
        for flag in stake.rows().map(usize::from).into_iter().chain([load_flag(observation.load)]) {
            flags[flag / 64] |= 1 << (flag % 64);
        }
        let network = part(stake.settlement.share);
        let target = Target::Sum { factors: factors(stake).into(), value: worth / SCALE };
        Example::new(Position { network, head, flags: &flags, numbers: &numbers }, target)
    })
}
