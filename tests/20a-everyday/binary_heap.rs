use super::turn_order;
use kit::{Answer, Dice, case};

/// Lists every turn up to a time, and sorts them.
fn turns_until(end: u64, delays: &[u64]) -> Vec<usize> {
    let mut turns = Vec::new();
    for (fighter, &delay) in delays.iter().enumerate() {
        turns.extend((1..=end / delay).map(|count| (count * delay, fighter)));
    }
    turns.sort_unstable();
    turns.into_iter().map(|(_, fighter)| fighter).collect()
}

fn order(delays: &[u64], turns: usize) -> Answer<Vec<usize>> {
    case(format!("turn_order(&{delays:?}, {turns})")).yours(turn_order(delays, turns))
}

#[test]
fn binary_heap() {
    order(&[3, 5], 5)
        .mistake(
            [1; 5],
            "The fighter who is due last went first. A BinaryHeap gives its greatest item, so \
             wrap each one in `Reverse`.",
        )
        .mistake(
            [0, 1],
            "Each fighter acted only once. After its turn, put it back with the time of its next \
             one.",
        )
        .mistake(
            [0; 5],
            "Fighter 0 always came out first. Its next turn is one delay after the time of this \
             one. And a tuple is ordered by its first part, so the time must come before the \
             index.",
        )
        .note("Fighter 0 acts at the times 3, 6 and 9, and fighter 1 at 5 and 10.")
        .expect([0, 1, 0, 0, 1]);
    order(&[4, 2, 4], 4)
        .note(
            "Fighter 1 acts at time 2. All three are due at time 4, and the lowest index goes \
             first.",
        )
        .expect([1, 0, 1, 2]);
    order(&[3, 5], 0).expect([0; 0]);
    order(&[], 3)
        .note("With no fighters there are no turns.")
        .expect([0; 0]);

    let mut dice = Dice::seeded(20);
    for fighters in [1, 2, 3, 4, 5].repeat(10) {
        let delays = Vec::from_iter((0..fighters).map(|_| dice.roll(1..=9) as u64));
        order(&delays, 12).expect(&turns_until(12 * 9, &delays)[..12]);
    }

    let delays = Vec::from_iter((0..50_000).map(|_| dice.roll(100_000..=300_000) as u64));
    let expected = turns_until(300_000, &delays);
    let battle = case(format!(
        "A great battle, with 50000 fighters and {} turns:",
        expected.len()
    ));
    battle.require(
        turn_order(&delays, expected.len()) == expected,
        "The small battles are right, but this one is not. Its delays go up to 300,000, so keep \
         each time in a u64.",
    );
}
