//! Deals that fit what the rivals have done, and not only what they have shown.

use parlour_framework::{Random, Seat};
use rand::RngExt;

use crate::components::DeckCard;
use crate::state::Investor;
use crate::{Company, Phase, Share, Shares, UnionPacific, View};

/// How much likelier than by chance a rival is to have been dealt a company's share and not to have
/// laid it yet. The rows are for a rival who has shown no part in the company, has only taken some,
/// or has laid some. The columns are the trains that it has built for it since it last laid any.
/// They were counted in 3,000 games of the `hard` weights against themselves, with no search.
const ODDS: [[f32; 4]; 3] = [[0.9, 2.5, 3.3, 4.2], [1.6, 3.5, 4.2, 4.7], [0.8, 1.0, 1.1, 1.4]];
/// How often each of a rival's unknown shares is offered another's place.
const OFFERS: usize = 4;

fn odds(known: &Investor, company: Company) -> f32 {
    let share = company.share();
    let part = if known.invested[share] > 0 { 2 } else { usize::from(known.shown[share] > 0) };
    ODDS[part][usize::from(known.backed[share].min(3))]
}

/// A sample in which the rivals have swapped away their least useful shares, not random ones. If it
/// `reads_rivals`, they also tend to hold what they have built for and collected.
pub(crate) fn likely_deal(view: &View, reads_rivals: bool, random: &mut Random) -> UnionPacific {
    let mut game = view.sample(random);
    for rival in view.seats().filter(|&rival| Some(rival) != view.viewer()) {
        let hand = &mut game.hands[rival];
        hand.shares = hand.shares + std::mem::replace(&mut hand.boxed, Shares::EMPTY);
        // In the opening there is nothing to read, and a trade could make or break a flush on top of
        // the deck, by which the packets were cut (U2.6).
        if reads_rivals && view.phase() != Phase::Opening {
            redraw(&mut game, rival, random);
        }
        let (hand, known) = (&mut game.hands[rival], &view.public.investors[rival]);
        for _ in 0..known.swaps {
            let usefulness = |&share: &Share| {
                let backed = if reads_rivals { known.backed[share].min(1) } else { 0 };
                (share == Share::UnionPacific, known.invested[share] + hand.shares[share] + backed)
            };
            let doubtful = (hand.shares - known.surely_held).kinds();
            if let Some(share) = doubtful.iter().min_by_key(usefulness) {
                hand.shares.remove(share);
                hand.boxed.insert(share);
            }
        }
    }
    game
}

/// Trades the rival's unknown shares with the deck's by Metropolis's rule, so that each company
/// comes up by its odds.
fn redraw(game: &mut UnionPacific, rival: Seat, random: &mut Random) {
    let (known, deck) = (&game.public.investors[rival], &mut game.share_deck);
    if deck.is_empty() {
        return;
    }
    let hand = &mut game.hands[rival].shares;
    let unknown = *hand - known.shown;
    for mut held in unknown.iter().filter_map(Share::company) {
        hand.remove(held.share());
        for _ in 0..OFFERS {
            let at = random.random_range(0..deck.len() as u32) as usize;
            if let Some(other) = deck[at].company()
                && random.random::<f32>() * odds(known, held) < odds(known, other)
            {
                deck[at] = DeckCard::of(std::mem::replace(&mut held, other));
            }
        }
        hand.insert(held.share());
    }
}
