use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Bits, Kind, Pile};
use crate::Random;

/// Deals the `unseen` cards at random into `N` hands (at most 6), for [`Game::sample`]. Each hand is
/// given as how many cards it gets and which cards it may hold. Cards left over go nowhere.
///
/// Every deal that fits can come up. They are equally likely if any hand may hold any card, and
/// roughly so otherwise. Panics if none fits, which a true view rules out.
///
/// ```
/// use parlour_framework::cards::{Cards, Suit};
/// use parlour_framework::{Random, deal_unseen, rand::SeedableRng};
/// let unseen = Suit::Clubs.cards() | Suit::Hearts.cards();
/// let void_in_clubs = Cards::ALL - Suit::Clubs.cards();
/// let mut random = Random::seed_from_u64(1);
/// let hands = deal_unseen(unseen, [(13, Cards::ALL), (13, void_in_clubs)], &mut random);
/// assert_eq!(hands, [Suit::Clubs.cards(), Suit::Hearts.cards()]);
/// ```
///
/// [`Game::sample`]: crate::Game::sample
pub fn deal_unseen<K: Kind, const N: usize>(
    unseen: Bits<K>,
    hands: [(usize, Bits<K>); N],
    random: &mut Random,
) -> [Bits<K>; N] {
    const { assert!(N <= 6) };
    // Sets of hands are bit masks. Hand N takes the cards left over.
    let mut room = [0; 7];
    (0..N).for_each(|hand| room[hand] = hands[hand].0);
    room[N] = unseen.len().saturating_sub(room.iter().sum());
    let open: usize = (0..=N).filter(|&hand| room[hand] > 0).map(|hand| 1 << hand).sum();
    let homes = |card: K| {
        let homes = (0..N).filter(|&hand| hands[hand].1.contains(card));
        open & homes.fold(1 << N, |set, hand| set | 1 << hand)
    };

    // Hall's theorem: the rest can be dealt as long as no set of hands has less room than there are
    // cards that can go nowhere else. `slack` is the difference, for each set that has such cards.
    let mut slack = Vec::new();
    for set in (1..open).filter(|set| set & !open == 0) {
        let members = || (0..=N).filter(move |hand| set >> hand & 1 == 1);
        let outside = (0..=N).filter(|hand| (open & !set) >> hand & 1 == 1);
        let may_hold = |hand: usize| hands.get(hand).map_or(Bits::ALL, |hand| hand.1);
        let confined = outside.fold(unseen, |cards, hand| cards - may_hold(hand)).len();
        if confined > 0 {
            let room: usize = members().map(|hand| room[hand]).sum();
            slack.push((set, room.checked_sub(confined).expect("no deal fits what is known")));
        }
    }

    let mut cards: Pile<K, 64> = unseen.iter().collect();
    cards.shuffle(random);
    // The cards with fewest homes go first, while the hands' room still says how likely each is.
    cards.sort_by_key(|&card| homes(card).count_ones());
    let mut dealt = [Bits::EMPTY; N];
    for &card in cards.iter() {
        let homes = homes(card);
        let full = slack.iter().filter(|&&(set, slack)| slack == 0 && homes & !set != 0);
        let allowed = full.fold(homes, |allowed, (set, _)| allowed & !set);
        let weight = |hand: usize| room[hand] * (allowed >> hand & 1);
        let mut ticket = random.random_range(0..(0..=N).map(weight).sum::<usize>() as u32) as usize;
        let mut hand = 0;
        while ticket >= weight(hand) {
            ticket -= weight(hand);
            hand += 1;
        }
        room[hand] -= 1;
        for (set, slack) in &mut slack {
            *slack -= usize::from(*set >> hand & 1 == 1 && homes & !*set != 0);
        }
        if let Some(hand) = dealt.get_mut(hand) {
            hand.insert(card);
        }
    }
    dealt
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Card, Cards};
    use crate::dealer::stream;

    #[test]
    fn finds_a_deal_whenever_one_fits() {
        let mut random = stream(0, 0);
        for _ in 0..2000 {
            // A true deal, and then limits that it meets.
            let mut truth = [Cards::EMPTY; 5];
            let homes = random.random_range(4..=5);
            Card::all().for_each(|card| truth[random.random_range(0..homes)].insert(card));
            let hands: [_; 4] = std::array::from_fn(|hand| {
                let more = Cards::from_mask(random.random::<u64>() & random.random::<u64>());
                (truth[hand].len(), truth[hand] | more)
            });
            let mut left = Cards::ALL;
            for (dealt, (size, may_hold)) in
                deal_unseen(Cards::ALL, hands, &mut random).into_iter().zip(hands)
            {
                assert_eq!((dealt.len(), dealt - (may_hold & left)), (size, Cards::EMPTY));
                left -= dealt;
            }
        }
    }

    #[test]
    fn a_card_is_in_a_hand_as_often_as_the_hand_is_large() {
        let (unseen, mut random) = (Cards::from_mask(0b11_1111_1111), stream(0, 0));
        let mut counts = [0_i32; 2];
        for _ in 0..10_000 {
            let hands = deal_unseen(unseen, [(2, Cards::ALL), (5, Cards::ALL)], &mut random);
            (0..2).for_each(|hand| {
                counts[hand] += i32::from(hands[hand].contains(Card::from_index(0)))
            });
        }
        assert!((counts[0] - 2000).abs() < 200 && (counts[1] - 5000).abs() < 200, "{counts:?}");
    }
}
