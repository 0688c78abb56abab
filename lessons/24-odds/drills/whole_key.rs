//! Drill: this cache gives wrong advice, because its key leaves something out. Use the whole
//! `Hand` as the key. For that, `Hand` must derive three more traits.

use std::collections::HashMap;

#[derive(Clone, Copy, Debug)]
struct Hand {
    points: u32,
    is_soft: bool,
}

#[derive(Default)]
struct Adviser {
    memory: HashMap<u32, bool>,
}

impl Adviser {
    fn should_hit(&mut self, hand: Hand) -> bool {
        let key = hand.points;
        *self.memory.entry(key).or_insert_with(|| think_hard(hand))
    }
}

fn think_hard(hand: Hand) -> bool {
    hand.points < 17 || hand.is_soft && hand.points < 18
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/24-odds/whole_key.rs"]
mod checks;
