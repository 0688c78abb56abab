//! The checks of lesson 12, one for each exercise. Read them as examples.

use heaps::{Ending, Move, MoveError, Nim};
use input_loop::Console;
use kit::{Dice, case};

/// Many positions, with from one to five heaps.
fn positions() -> Vec<Vec<usize>> {
    let mut dice = Dice::seeded(12);
    let position = |_| (0..dice.roll(1..=5)).map(|_| dice.roll(0..=6)).collect();
    (0..200).map(position).collect()
}

fn from(heap: usize, stones: usize) -> Move {
    Move { heap, stones }
}

#[test]
fn open_heaps() {
    let ask =
        |heaps: &[usize]| case(format!("open_heaps(&{heaps:?})")).yours(heaps::open_heaps(heaps));
    ask(&[3, 4, 5])
        .mistake([3, 4, 5], "Those are the sizes. Return the indexes.")
        .mistake([1, 2, 3], "Indexes start at 0.")
        .expect([0, 1, 2]);
    ask(&[0, 4, 0, 1])
        .mistake(
            [0, 1],
            "The heaps were numbered after the empty ones had gone. Number them first, \
             and then filter.",
        )
        .mistake(
            [0, 2],
            "`filter` keeps the items for which the closure is true.",
        )
        .expect([1, 3]);
    ask(&[0, 0]).expect([0; 0]);
    for heaps in positions() {
        let open: Vec<_> = (0..heaps.len()).filter(|&heap| heaps[heap] != 0).collect();
        ask(&heaps).expect(open);
    }
}

#[test]
fn take() {
    let ask = |heaps: &[usize], chosen| {
        case(format!("take(&{heaps:?}, {chosen:?})")).yours(heaps::take(heaps, chosen))
    };
    ask(&[3, 4, 5], from(1, 3))
        .mistake(
            Ok(vec![0, 4, 5]),
            "`heap` is already an index. Do not subtract 1.",
        )
        .expect(Ok(vec![3, 1, 5]));
    ask(&[3, 4, 5], from(0, 3))
        .mistake(Err(MoveError::TooMany), "A move may take a whole heap.")
        .mistake(Ok(vec![4, 5]), "An empty heap keeps its place.")
        .expect(Ok(vec![0, 4, 5]));
    ask(&[3, 4, 5], from(0, 4))
        .mistake(
            Ok(vec![0, 4, 5]),
            "Stopping at 0 hides the mistake. The move must be refused.",
        )
        .expect(Err(MoveError::TooMany));
    ask(&[3, 4, 5], from(2, 0))
        .note("If a move could take nothing, nobody would ever lose.")
        .expect(Err(MoveError::NoStones));
    ask(&[3, 4, 5], from(3, 1))
        .note("Three heaps have the indexes 0, 1 and 2.")
        .expect(Err(MoveError::NoSuchHeap));
    ask(&[3, 4, 5], from(7, 0))
        .note("When two reasons apply, give the one that `MoveError` lists first.")
        .expect(Err(MoveError::NoSuchHeap));
    ask(&[3], from(0, usize::MAX)).expect(Err(MoveError::TooMany));

    let mut dice = Dice::seeded(4);
    for heaps in positions() {
        let chosen = from(dice.roll(0..=heaps.len() - 1), dice.roll(1..=6));
        let mut after = heaps.clone();
        let expected = if chosen.stones > heaps[chosen.heap] {
            Err(MoveError::TooMany)
        } else {
            after[chosen.heap] -= chosen.stones;
            Ok(after)
        };
        ask(&heaps, chosen).expect(expected);
    }
}

#[test]
fn legal_moves() {
    let ask = |heaps: &[usize]| {
        let asking = case(format!(
            "The legal moves from {heaps:?}, each shown as (heap, stones):"
        ));
        let moves = heaps::legal_moves(heaps).into_iter();
        asking.yours(moves.map(|one| (one.heap, one.stones)).collect::<Vec<_>>())
    };
    ask(&[2, 0, 1])
        .mistake_if(
            |moves| moves.contains(&(0, 0)),
            "A move takes at least one stone.",
        )
        .mistake(
            [(0, 1)],
            "A move may take the whole heap. `..=` includes the end of a range.",
        )
        .expect([(0, 1), (0, 2), (2, 1)]);
    for heaps in positions() {
        let moves = (0..heaps.len()).flat_map(|heap| (1..=heaps[heap]).map(move |n| (heap, n)));
        ask(&heaps).expect(moves.collect::<Vec<_>>());
    }
}

#[test]
fn simple() {
    let ask = |heaps: &[usize]| case(format!("simple(&{heaps:?})")).yours(heaps::simple(heaps));
    ask(&[3, 7, 2])
        .mistake(
            Some(from(2, 1)),
            "Compare the heaps by their sizes, and keep the largest.",
        )
        .expect(Some(from(1, 1)));
    ask(&[9, 7, 2])
        .mistake(
            Some(from(2, 1)),
            "If you use `rev`, number the heaps before it, not after it.",
        )
        .expect(Some(from(0, 1)));
    ask(&[2, 5, 5])
        .mistake(
            Some(from(2, 1)),
            "`max_by_key` keeps the last of several equal items, and we want the first.",
        )
        .expect(Some(from(1, 1)));
    ask(&[0, 0, 0])
        .note("An empty heap has no stone to take, even if it is the largest.")
        .expect(None);
    ask(&[]).expect(None);
    case("simple(&[3, 4000000000]). There are far too many moves to go through them all.")
        .yours(heaps::simple(&[3, 4_000_000_000]))
        .expect(Some(from(1, 1)));
    for heaps in positions() {
        let largest = heaps.iter().copied().max().filter(|&stones| stones > 0);
        let heap = heaps.iter().position(|&stones| Some(stones) == largest);
        ask(&heaps).expect(heap.map(|heap| from(heap, 1)));
    }

    let dialogue = case("A whole game against `simple`:");
    let mut console = Console::scripted(&["2 9", "2 6", "1 1", "3 1", "2 1"]);
    let game = Nim::new(vec![3, 7, 2], Ending::LastLoses);
    heaps::play(
        game,
        &|game| heaps::simple(&game.heaps),
        false,
        &mut console,
    );
    dialogue.text(console.shown()).snapshot("against_simple");
}
