//! Names, compares and counts poker hands.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::process::ExitCode;
use std::thread;
use std::time::Instant;

const RANKS: &str = "23456789TJQKA";
const SUITS: &str = "CDHS";
const NAMES: [&str; 9] = [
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

#[derive(Clone, Copy, PartialEq)]
struct Card {
    rank: usize,
    suit: char,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    HighCard,
    Pair,
    TwoPair,
    Three,
    Straight,
    Flush,
    FullHouse,
    Four,
    StraightFlush,
}

/// The kind decides first, and then the ranks.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    kind: Kind,
    ranks: Vec<usize>,
}

fn read_rank(letter: char) -> Result<usize, String> {
    match RANKS.chars().position(|rank| rank == letter) {
        Some(place) => Ok(place + 2),
        None => Err(format!("{letter} is not a rank")),
    }
}

fn read_card(word: &str) -> Result<Card, String> {
    let letters: Vec<char> = word.to_uppercase().chars().collect();
    let [rank, suit] = letters[..] else {
        return Err(format!("{word} is not a card"));
    };
    if !SUITS.contains(suit) {
        return Err(format!("{suit} is not a suit"));
    }
    Ok(Card {
        rank: read_rank(rank)?,
        suit,
    })
}

fn read_hand(text: &str, size: usize) -> Result<Vec<Card>, String> {
    let mut hand = Vec::new();
    for word in text.split_whitespace() {
        let card = read_card(word)?;
        if hand.contains(&card) {
            return Err(format!("{word} is there twice"));
        }
        hand.push(card);
    }
    if hand.len() != size {
        return Err(format!("I need {size} cards"));
    }
    Ok(hand)
}

fn worth(hand: &[Card]) -> Worth {
    let mut counts = HashMap::new();
    for card in hand {
        *counts.entry(card.rank).or_insert(0) += 1;
    }
    let mut groups = Vec::new();
    for (rank, size) in counts {
        groups.push((size, rank));
    }
    groups.sort();
    groups.reverse();
    let sizes: Vec<u32> = groups.iter().map(|group| group.0).collect();
    let mut ranks: Vec<usize> = groups.iter().map(|group| group.1).collect();
    if ranks == [14, 5, 4, 3, 2] {
        ranks = vec![5, 4, 3, 2, 1];
    }
    let straight = ranks.len() == 5 && ranks[0] - ranks[4] == 4;
    let flush = hand.iter().all(|card| card.suit == hand[0].suit);
    let kind = match sizes[..] {
        _ if straight && flush => Kind::StraightFlush,
        [4, 1] => Kind::Four,
        [3, 2] => Kind::FullHouse,
        _ if flush => Kind::Flush,
        _ if straight => Kind::Straight,
        [3, 1, 1] => Kind::Three,
        [2, 2, 1] => Kind::TwoPair,
        [2, 1, 1, 1] => Kind::Pair,
        _ => Kind::HighCard,
    };
    Worth { kind, ranks }
}

fn name(text: &str) -> Result<(), String> {
    let hand = read_hand(text, 5)?;
    println!("Let me look at {text}...");
    println!("Nice, kind: {}!", NAMES[worth(&hand).kind as usize]);
    Ok(())
}

fn compare(first: &str, second: &str) -> Result<(), String> {
    let one = worth(&read_hand(first, 5)?);
    let two = worth(&read_hand(second, 5)?);
    println!(
        "It is {} against {}",
        NAMES[one.kind as usize], NAMES[two.kind as usize]
    );
    match one.cmp(&two) {
        Ordering::Greater => println!("The first wins!"),
        Ordering::Less => println!("The second wins!"),
        Ordering::Equal => println!("It is a tie."),
    }
    // AFTERCMP
    Ok(())
}

fn best(text: &str) -> Result<(), String> {
    let hand = read_hand(text, 7)?;
    let mut best = Kind::HighCard;
    for a in 0..7 {
        for b in a + 1..7 {
            let mut five = hand.clone();
            five.remove(b);
            five.remove(a);
            best = best.max(worth(&five).kind);
        }
    }
    println!("Your best kind: {}", NAMES[best as usize]);
    Ok(())
}

fn count_share(deck: &[Card], first: usize, threads: usize) -> [u32; 9] {
    let mut counts = [0; 9];
    let n = deck.len();
    for a in (first..n).step_by(threads) {
        for b in a + 1..n {
            for c in b + 1..n {
                for d in c + 1..n {
                    for e in d + 1..n {
                        let hand = [deck[a], deck[b], deck[c], deck[d], deck[e]];
                        counts[worth(&hand).kind as usize] += 1;
                    }
                }
            }
        }
    }
    counts
}

fn count(lowest: &str, threads: &str) -> Result<(), String> {
    let letters: Vec<char> = lowest.to_uppercase().chars().collect();
    let [letter] = letters[..] else {
        return Err(format!("{lowest} is not a rank"));
    };
    let lowest = read_rank(letter)?;
    let Ok(threads) = threads.parse::<usize>() else {
        return Err(format!("{threads} is not a number"));
    };
    if threads == 0 {
        return Err(String::from("I need a thread"));
    }
    let mut deck = Vec::new();
    for rank in lowest..=14 {
        for suit in SUITS.chars() {
            deck.push(Card { rank, suit });
        }
    }
    let deck = &deck;
    let threads = threads.min(deck.len());
    let started = Instant::now();
    let mut totals = [0; 9];
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        for first in 0..threads {
            helpers.push(scope.spawn(move || count_share(deck, first, threads)));
        }
        for helper in helpers {
            let counts = helper.join().unwrap();
            for kind in 0..9 {
                totals[kind] += counts[kind];
            }
        }
    });
    println!("Dealing from {} cards...", deck.len());
    for (name, total) in NAMES.iter().zip(totals) {
        println!("{name}: {total}");
    }
    println!("Hands in all: {}", totals.iter().sum::<u32>());
    eprintln!("took {:?}", started.elapsed());
    Ok(())
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().collect();
    let texts: Vec<&str> = words.iter().map(|word| word.as_str()).collect();
    let result = match texts[..] {
        [_, "name", hand] => name(hand),
        [_, "compare", first, second] => compare(first, second),
        [_, "best", hand] => best(hand),
        [_, "count", "--lowest", lowest, "--threads", threads] => count(lowest, threads),
        [_, "count", "--threads", threads, "--lowest", lowest] => count(lowest, threads),
        _ => Err(String::from("say name, compare, best or count")),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Sorry: {error}");
            ExitCode::FAILURE
        }
    }
}
