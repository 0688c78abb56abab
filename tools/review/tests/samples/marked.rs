#![allow(unused)]

use std::io::stdin;

fn main() {}

#[test]
fn a_test_is_not_reviewed() {
    let name = String::from("Ada");
    assert_eq!(name.clone().len(), 3);
}

fn clones(name: &String, names: &mut Vec<String>) -> String { // = slices
    println!("{}", name.clone()); // = clones
    for other in names.clone().iter() {
        names.push(other.clone());
    }
    both(&names[0].clone(), names);
    name.clone()
}

fn both(name: &str, names: &mut Vec<String>) {
    names.push(name.to_string());
}

struct Seat {
    name: String,
    side: String, // = strings
    mood: String,
}

fn strings(name: String, mut seat: Seat) -> Seat {
    if seat.side == "north" && seat.name == "Ada" && seat.mood == "calm" {
        seat.side = "south".to_string();
        seat.mood.push('!');
    }
    seat.mood = "angry".to_string();
    Seat {
        name,
        side: "north".to_string(),
        mood: "calm".to_string(),
    }
}

fn input() -> u8 {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    let fixed: u8 = "12".parse().unwrap();
    fixed + line.trim().parse::<u8>().unwrap() // = input
}

fn tested(list: &mut Vec<u8>) -> u8 {
    if list.pop().is_some() {
        return list.pop().unwrap();
    }
    if list.first().is_none() {
        return 0;
    }
    *list.first().unwrap() // = tested_twice
}

fn counting(list: &mut Vec<usize>) -> usize {
    let mut i = 0;
    while i < 9 { // = counting
        list.push(i);
        i += 1;
    }
    let mut j = 0;
    while j < list.len() {
        list.pop();
        j += 1;
    }
    let mut k = 0;
    while k < 9 {
        list.push(k);
        k += 1;
    }
    k
}

fn is_high(card: u8) -> bool { // = mixed
    println!("You hold {card}.");
    card > 10 || card == 1
}

fn show_pairs(cards: &[u8]) {
    let mut pairs = 0;
    for one in cards { // = buried
        let mut same = 0;
        for other in cards {
            if one == other {
                same += 1;
            }
        }
        if same == 2 {
            pairs += 1;
        }
    }
    println!("{pairs}");
}

fn first_high(cards: &[u8]) -> Option<&u8> {
    for card in cards { // = searching
        if *card > 10 {
            return Some(card);
        }
    }
    None
}

fn many(a: u8, b: u8, c: u8, d: u8, e: u8, f: u8, g: u8, h: u8) {} // = parameters

fn giving_up(card: Option<u8>) -> Option<u8> {
    let Some(card) = card else { return None }; // = giving_up
    let double = card.checked_mul(2);
    double // = naming
}
