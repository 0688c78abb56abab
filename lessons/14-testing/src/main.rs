//! How well each bug hides: the share of inputs on which it still gives the right answer.

use testing::{BUGS, Bug, Ending, Move, Version};

const RIGHT: Version = Version("none");

fn main() {
    let positions = positions();
    println!(
        "How often each wrong Nim is right, over {} positions:\n",
        positions.len()
    );
    for bug in BUGS {
        let answers = positions.iter().flat_map(|heaps| agreements(bug, heaps));
        let (right, all) = answers.fold((0, 0), |(right, all), agrees| {
            (right + u32::from(agrees), all + 1)
        });
        // Rounded down, so that no bug is shown as 100% right.
        println!("{:3}%  {:16}{}", right * 100 / all, bug.name, bug.about);
    }
}

/// Every position of three heaps up to 9, and of four heaps up to 3.
fn positions() -> Vec<Vec<usize>> {
    let three = (0..1000).map(|n| vec![n / 100, n / 10 % 10, n % 10]);
    let four = (0..256).map(|n| vec![n / 64, n / 16 % 4, n / 4 % 4, n % 4]);
    three.chain(four).collect()
}

/// For each input that can be made from `heaps`, whether the bug changes nothing.
fn agreements(bug: Bug, heaps: &[usize]) -> Vec<bool> {
    let wrong = Version(bug.name);
    match bug.exercise {
        "good_moves" | "refusals" => (0..50)
            .map(|n| Move {
                heap: n / 10,
                stones: n % 10,
            })
            .map(|chosen| wrong.take(heaps, chosen) == RIGHT.take(heaps, chosen))
            .collect(),
        "cannot_fail" => vec![wrong.legal_moves(heaps) == RIGHT.legal_moves(heaps)],
        "opponent" => vec![wrong.simple(heaps) == RIGHT.simple(heaps)],
        "picture" => vec![wrong.draw(heaps) == RIGHT.draw(heaps)],
        _ => [Ending::LastLoses, Ending::LastWins]
            .map(|ending| wrong.winning_move(heaps, ending) == RIGHT.winning_move(heaps, ending))
            .to_vec(),
    }
}
