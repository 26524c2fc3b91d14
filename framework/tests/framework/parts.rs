//! The small parts, each against a plain model.

use std::collections::{BTreeSet, VecDeque};

use parlour_framework::{Bits, Kind, Line, Pile, Random, Tally, ranks, text};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;

/// A kind with `N` values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Below<const N: usize>(usize);

impl<const N: usize> Kind for Below<N> {
    const COUNT: usize = N;

    fn index(self) -> usize {
        self.0
    }

    fn from_index(index: usize) -> Self {
        Self(index)
    }
}

fn below<const N: usize>() -> impl Strategy<Value = Below<N>> {
    (0..N).prop_map(Below)
}

#[test]
fn the_full_set_holds_every_value_and_no_more() {
    assert!(Bits::<Below<1>>::ALL.iter().eq(Below::all()));
    assert!(Bits::<Below<13>>::from_mask(u64::MAX).iter().eq(Below::all()));
    assert!(Bits::<Below<64>>::ALL.iter().eq(Below::all()));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn bits_are_a_set(
        a in btree_set(below::<64>(), 0..30),
        b in btree_set(below::<64>(), 0..30),
        value in below::<64>(),
    ) {
        let bits = |set: &BTreeSet<Below<64>>| set.iter().copied().collect::<Bits<_>>();
        let (mut x, y) = (bits(&a), bits(&b));
        prop_assert!((x | y).iter().eq(&a | &b));
        prop_assert!((x & y).iter().eq(&a & &b));
        prop_assert!((x - y).iter().eq(&a - &b));
        prop_assert_eq!((x.len(), x.first()), (a.len(), a.first().copied()));
        prop_assert_eq!((x.meets(y), x.contains(value)), (!a.is_disjoint(&b), a.contains(&value)));
        x.insert(value);
        prop_assert!(x.iter().eq(&a | &[value].into()));
        x.remove(value);
        prop_assert!(x.iter().eq(&a - &[value].into()));
    }

    #[test]
    fn a_draw_splits_a_set(mask: u64, count in 0..70_usize, seed: u64) {
        let all = Bits::<Below<64>>::from_mask(mask);
        let mut rest = all;
        let drawn = rest.draw(count, &mut Random::seed_from_u64(seed));
        prop_assert_eq!((drawn.len(), drawn | rest), (count.min(all.len()), all));
        prop_assert!(!drawn.meets(rest));
    }

    #[test]
    fn a_pile_is_a_queue(actions in vec(prop::option::of(below::<9>()), 0..80)) {
        let (mut pile, mut model) = (Pile::<_, 5>::new(), VecDeque::new());
        for action in actions {
            if let Some(card) = action.filter(|_| model.len() < 5) {
                pile.push(card);
                model.push_back(card);
            } else {
                prop_assert_eq!(pile.draw(), model.pop_front());
            }
            prop_assert!(pile.iter().eq(&model));
            prop_assert_eq!(pile, model.iter().copied().collect());
        }
    }

    #[test]
    fn a_tally_is_a_sorted_list(mut a in vec(below::<19>(), 0..40), b in vec(below::<19>(), 0..40)) {
        let tally = |cards: &[Below<19>]| cards.iter().copied().collect::<Tally<_, 19>>();
        let (mut x, difference) = (tally(&a), tally(&a) - tally(&b));
        prop_assert_eq!(x + tally(&b), tally(&[&a[..], &b].concat()));
        a.sort();
        for card in b {
            let held = a.binary_search(&card).map(|at| a.remove(at));
            prop_assert_eq!(x.remove(card), held.is_ok());
        }
        prop_assert_eq!((x, x.len(), x.is_empty()), (difference, a.len(), a.is_empty()));
        prop_assert!(x.iter().eq(a));
    }

    #[test]
    fn a_tallys_kinds_are_those_with_any_count(
        counts in vec(prop_oneof![Just(0), Just(128), any::<u8>()], 61),
    ) {
        let tally = Tally::<Below<61>, 61>::from_counts(counts.clone().try_into().unwrap());
        prop_assert!(tally.kinds().iter().eq(Below::all().filter(|kind| counts[kind.0] > 0)));
    }

    #[test]
    fn a_rank_is_the_first_place_with_that_merit(merits in vec(0..4_u8, 0..7)) {
        let mut sorted = merits.clone();
        sorted.sort_by(|a, b| b.cmp(a));
        for (merit, rank) in merits.iter().zip(ranks(&merits)) {
            prop_assert_eq!(sorted.iter().position(|other| other == merit), Some(rank - 1));
        }
    }

    #[test]
    fn keys_are_found_in_any_order_case_and_spacing(
        words in Just(vec!["a=1,2", "ab=x", "thing"]).prop_shuffle(),
        gap in "[ \t]{1,3}",
    ) {
        let typed = format!("{gap}Verb {}", words.join(&gap).to_uppercase());
        let mut line = Line::parse(&typed.replace('=', &format!("{gap}={gap}"))).unwrap();
        prop_assert_eq!(line.verb(), "verb");
        prop_assert_eq!([line.key("a")?, line.key("ab")?], ["1,2", "x"]);
        prop_assert!(line.finish().is_err());
        prop_assert_eq!(line.operand("a thing")?, "thing");
        prop_assert!(line.finish().is_ok());
    }

    #[test]
    fn a_quotation_is_short_and_has_no_control_characters(typed in "(?s).{0,100}") {
        let quoted = text::quote(&typed);
        prop_assert!(quoted.chars().count() <= 65 && !quoted.contains(char::is_control));
    }
}

parlour_framework::numbered! {
    /// A card of a pack that is too large for `Bits`.
    pub struct Ox(1..=104);
}

#[test]
fn a_numbered_card_is_its_number_in_notation_and_json() {
    use parlour_framework::{Kind, Line};

    assert!(Ox::all().map(Ox::number).eq(1..=104));
    let read = |text| Line::parse(text).unwrap().kind::<Ox>("a card");
    assert_eq!(read("play 104"), Ok(Ox::new(104)));
    assert_eq!(serde_json::to_string(&Ox::new(55)).unwrap(), "55");
    assert_eq!(serde_json::from_str::<Ox>("1").unwrap(), Ox::from_index(0));
    for (line, json) in [("play 0", "0"), ("play 105", "105")] {
        assert!(read(line).is_err() && serde_json::from_str::<Ox>(json).is_err());
    }
}

#[test]
fn wide_bits_are_a_set_on_both_sides_of_64() {
    use parlour_framework::{Random, WideBits, rand::SeedableRng};

    let set = |numbers: &[u16]| numbers.iter().map(|&n| Ox::new(n)).collect::<WideBits<Ox>>();
    let (a, b) = (set(&[104, 1, 64, 65]), set(&[65, 70]));
    assert_eq!([a | b, a & b, a - b], [set(&[1, 64, 65, 70, 104]), set(&[65]), set(&[1, 64, 104])]);
    assert!(a.meets(b) && a.contains(Ox::new(104)) && !a.contains(Ox::new(40)));
    assert_eq!(serde_json::to_string(&a).unwrap(), "[1,64,65,104]");
    assert_eq!(serde_json::from_str::<WideBits<Ox>>("[70,65]").unwrap(), b);

    let (mut random, mut ever) = (Random::seed_from_u64(0), WideBits::<Ox>::EMPTY);
    for _ in 0..200 {
        let mut pack = WideBits::ALL;
        let hand = pack.draw(10, &mut random);
        assert_eq!((hand.len(), pack.len(), hand | pack), (10, 94, WideBits::ALL));
        ever |= hand;
    }
    assert_eq!(ever, WideBits::ALL);
}
