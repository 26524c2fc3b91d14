use std::collections::BTreeMap;

use serde::Serialize;

use super::inputs::{Inputs, Key, List};
use crate::Seat;

/// The flags that `viewer` of three players gets, if every list is of that sort.
fn flags(value: impl Serialize, viewer: usize, list: List) -> Vec<Key> {
    let lengths = Some(Vec::new());
    let mut inputs = Inputs { viewer: Seat::new(viewer), players: 3, lengths, ..Inputs::default() };
    inputs.add("view", &value);
    inputs.lists =
        inputs.lengths.take().into_iter().flatten().map(|(key, _)| (key, list)).collect();
    inputs.flags.clear();
    inputs.add("view", &value);
    inputs.flags.sort();
    inputs.flags
}

#[test]
fn seats_and_their_lists_are_counted_from_the_viewer() {
    let seen = |viewer: usize, money: [u8; 3], owner: usize| {
        let owners = BTreeMap::from([("mill", Seat::new(owner))]);
        let debts = BTreeMap::from([(Seat::new(owner), 2)]);
        [flags(money, viewer, List::BySeat), flags((owners, debts), viewer, List::Fixed)]
    };
    assert_eq!(seen(0, [5, 6, 7], 1), seen(2, [6, 7, 5], 0));
    let [money, owners] = seen(0, [5, 6, 7], 1);
    let [other_money, other_owners] = seen(2, [5, 6, 7], 1);
    assert!(money != other_money && owners != other_owners);
}

#[test]
fn order_counts_on_a_board_and_only_at_the_ends_of_a_hand() {
    let (cards, swapped) = (["a", "b", "c", "d"], ["a", "c", "b", "d"]);
    assert_ne!(flags(cards, 0, List::Fixed), flags(swapped, 0, List::Fixed));
    assert_eq!(flags(cards, 0, List::Varying), flags(swapped, 0, List::Varying));
    assert_ne!(flags(cards, 0, List::Varying), flags(["b", "a", "c", "d"], 0, List::Varying));
}

#[test]
fn any_number_can_be_read() {
    for number in [f64::NAN, f64::INFINITY, f64::MIN, 4e9, -17.5, 0.0] {
        assert_eq!(flags(number, 0, List::Fixed).len(), 1);
    }
    assert_eq!(flags(u64::MAX, 0, List::Fixed).len(), 64);
}
