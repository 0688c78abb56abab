//! Poker as the checks know it. A hand is text, and its worth is a list that compares as it should.

use kit::Dice;

pub const RANKS: &str = "23456789TJQKA";
pub const KINDS: [&str; 9] = [
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
];

/// The index of the kind in `KINDS`, and then the ranks that break a tie. Seven cards give the
/// worth of their best five.
pub fn worth(hand: &str) -> Vec<usize> {
    let hand = hand.to_uppercase();
    let cards = Vec::from_iter(hand.split(' '));
    if cards.len() > 5 {
        let without = |out: usize| [&cards[..out], &cards[out + 1..]].concat().join(" ");
        let smaller = (0..cards.len()).map(|out| worth(&without(out)));
        return smaller.max().unwrap_or_default();
    }

    let held = |rank: usize| {
        cards
            .iter()
            .filter(|c| c[..1] == RANKS[rank..=rank])
            .count()
    };
    let with = |count| (0..13).rev().filter(move |&rank| held(rank) == count);
    let ranks = Vec::from_iter([4, 3, 2, 1].into_iter().flat_map(with));
    let is_flush = cards.iter().all(|card| card[1..] == cards[0][1..]);
    let straight = (3..13).find(|top| (0..5).all(|below| held((top + 13 - below) % 13) == 1));
    let kind = match (straight, is_flush, ranks.len(), held(ranks[0])) {
        (Some(top), true, ..) => return vec![8, top],
        (Some(top), false, ..) => return vec![4, top],
        (_, true, ..) => 5,
        (_, _, 2, 4) => 7,
        (_, _, 2, _) => 6,
        (_, _, 3, 3) => 3,
        (_, _, different, _) => 5 - different,
    };
    [vec![kind], ranks].concat()
}

pub fn kind(hand: &str) -> &'static str {
    KINDS[worth(hand)[0]]
}

/// So many different cards. They come from a few ranks and suits, so that every kind is common.
pub fn deal(dice: &mut Dice, count: usize) -> String {
    let (ranks, suits) = dice.pick(&[(13, 4), (13, 4), (3, 4), (4, 4), (7, 4), (7, 2), (8, 1)]);
    let (low, first) = (dice.roll(0..=12), dice.roll(0..=3));
    let mut cards = Vec::new();
    while cards.len() < count {
        let rank = (low + dice.roll(0..=ranks - 1)) % 13;
        let suit = (first + dice.roll(0..=suits - 1)) % 4;
        let card = card(rank, suit);
        if !cards.contains(&card) {
            cards.push(card);
        }
    }
    cards.join(" ")
}

/// A seeded hand of `count` cards whose kind is `wanted`.
pub fn deal_kind(dice: &mut Dice, count: usize, wanted: &str) -> String {
    loop {
        let hand = deal(dice, count);
        if kind(&hand) == wanted {
            return hand;
        }
    }
}

pub fn ranks(hand: &str) -> Vec<usize> {
    hand.split(' ')
        .filter_map(|card| RANKS.find(&card[..1]))
        .collect()
}

pub fn sorted_pattern(hand: &str) -> Vec<usize> {
    let mut ranks = ranks(hand);
    ranks.sort();
    kit::pattern(&ranks)
}

fn card(rank: usize, suit: usize) -> String {
    [&RANKS[rank..=rank], &"CDHS"[suit % 4..=suit % 4]].concat()
}

/// Cards of one suit, apart from the `odd` one.
pub fn written(ranks: &[usize], odd: Option<usize>, suit: usize) -> String {
    let cards = ranks.iter().enumerate();
    Vec::from_iter(cards.map(|(at, &rank)| card(rank, suit + usize::from(odd == Some(at)))))
        .join(" ")
}

/// So many cards of each of these ranks.
pub fn grouped(sizes: &[usize], ranks: &[usize], is_flush: bool) -> String {
    let all = sizes
        .iter()
        .zip(ranks)
        .flat_map(|(&size, &rank)| vec![rank; size]);
    let cards = all
        .enumerate()
        .map(|(at, rank)| card(rank, if is_flush { 0 } else { at }));
    Vec::from_iter(cards).join(" ")
}

/// For each kind that has kickers or groups, and each of those, two hands in which it is the first
/// to differ. All that come after it favour the hand that loses.
pub fn close_pairs(dice: &mut Dice) -> Vec<(String, String)> {
    let kinds: [(&[usize], _); 7] = [
        (&[1; 5], false),
        (&[2, 1, 1, 1], false),
        (&[2, 2, 1], false),
        (&[3, 1, 1], false),
        (&[1; 5], true),
        (&[3, 2], false),
        (&[4, 1], false),
    ];
    let mut pairs = Vec::new();
    for (sizes, is_flush) in kinds {
        // In the order in which they are compared, and with no straight.
        let is_hand = |ranks: &[usize]| {
            let is_ordered =
                (1..sizes.len()).all(|at| sizes[at - 1] > sizes[at] || ranks[at - 1] > ranks[at]);
            let is_different = || (1..ranks.len()).all(|at| !ranks[..at].contains(&ranks[at]));
            is_ordered
                && is_different()
                && !kind(&grouped(sizes, ranks, is_flush)).contains("straight")
        };
        for deciding in 0..sizes.len() {
            let mut tries = std::iter::repeat_with(|| {
                let worse = Vec::from_iter(sizes.iter().map(|_| dice.roll(1..=11)));
                let mut better = worse.clone();
                better[deciding] += 1;
                better[deciding + 1..]
                    .iter_mut()
                    .for_each(|rank| *rank -= 1);
                [better, worse]
            });
            let pair = tries.find(|pair| pair.iter().all(|ranks| is_hand(ranks)));
            let [better, worse] = pair
                .expect("the tries never end")
                .map(|ranks| grouped(sizes, &ranks, is_flush));
            pairs.push((better, worse));
        }
    }
    pairs
}

/// All that decides the kind of seven cards: the sizes of their groups, the longest suit from four
/// up, and how they make a straight, first in any suits and then in one.
pub fn shape(hand: &str) -> impl Ord + use<> {
    let all = ranks(hand);
    let mut sizes =
        Vec::from_iter((0..13).map(|rank| all.iter().filter(|&&it| it == rank).count()));
    sizes.sort();
    let in_suit = |suit| {
        Vec::from_iter(
            hand.split(' ')
                .filter(|it| it.ends_with(suit))
                .flat_map(ranks),
        )
    };
    let suits = ['C', 'D', 'H', 'S'].map(in_suit);
    let longest = suits
        .iter()
        .max_by_key(|ranks| ranks.len())
        .expect("four suits");
    let top = |ranks: &[usize]| {
        (3..13).rfind(|top| (0..5).all(|below| ranks.contains(&((top + 13 - below) % 13))))
    };
    let is_lowest = |top: Option<usize>| top.map(|top| top == 3);
    let (plain, suited) = (top(&all), top(longest));
    (
        sizes,
        longest.len().max(4),
        is_lowest(plain),
        is_lowest(suited),
        suited.is_some() && plain > suited,
    )
}

/// The hands of each kind in a deck of the highest `ranks` ranks, by arithmetic. With no two in the
/// deck, an ace is never low.
pub fn counts(ranks: usize) -> [usize; 9] {
    let choose =
        |n: usize, k: usize| (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1));
    let (runs, others) = (ranks.saturating_sub(4), ranks - 1);
    let broken = choose(ranks, 5) - runs;
    [
        broken * 1020,
        ranks * 6 * choose(others, 3) * 64,
        choose(ranks, 2) * 36 * ranks.saturating_sub(2) * 4,
        ranks * 4 * choose(others, 2) * 16,
        runs * 1020,
        broken * 4,
        ranks * 4 * others * 6,
        ranks * others * 4,
        runs * 4,
    ]
}
