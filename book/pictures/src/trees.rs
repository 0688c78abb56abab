//! Searches.

use std::cell::{Cell, RefCell};

use search::{Counted, INFINITY, Othello, Position, alpha_beta};

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[("pruning.html", pruning), ("deepening.svg", deepening)];

/// The ends of a tree that is four moves deep, so it is your turn again at each.
const ENDS: [i32; 16] = [5, 6, 3, 9, 7, 8, 1, 4, 2, 9, 4, 6, 8, 7, 9, 1];

/// Node 1 is the top, and the two below node n are 2n and 2n + 1. It notes each end that is asked.
struct Node<'a>(usize, &'a RefCell<Vec<usize>>);

impl Position for Node<'_> {
    type Move = usize;

    fn moves(&self) -> Vec<usize> {
        if self.0 < 16 {
            vec![2 * self.0, 2 * self.0 + 1]
        } else {
            Vec::new()
        }
    }

    fn after(&self, chosen: usize) -> Self {
        Node(chosen, self.1)
    }

    fn value(&self) -> i32 {
        self.1.borrow_mut().push(self.0);
        ENDS[self.0 - 16]
    }
}

fn place(node: usize) -> Point {
    let level = node.ilog2();
    (
        48 + (2 * (node as i32 - (1 << level)) + 1) * (208 >> level),
        25 + 50 * level as i32,
    )
}

fn is_above(node: usize, end: usize) -> bool {
    end >> (4 - node.ilog2()) == node
}

/// What a node is worth to you, going by the ends in `seen`, and leaving out unfinished branches.
fn worth(node: usize, seen: &[usize], to_come: &[usize]) -> Option<i32> {
    if node >= 16 {
        return seen.contains(&node).then(|| ENDS[node - 16]);
    }
    let finished = [2 * node, 2 * node + 1]
        .into_iter()
        .filter(|&below| !to_come.iter().any(|&end| is_above(below, end)));
    let values = finished.filter_map(|below| worth(below, seen, to_come));
    if node.ilog2().is_multiple_of(2) {
        values.max()
    } else {
        values.min()
    }
}

/// Why the ends between the last one seen and the next to come are never looked at.
fn why_cut(seen: &[usize], to_come: &[usize]) -> String {
    let upwards = |node: usize| (1..=node.ilog2()).map(move |levels| node >> levels);
    let last_skipped = to_come.first().unwrap_or(&32) - 1;
    let left_early = upwards(last_skipped)
        .find(|&node| is_above(node, seen[seen.len() - 1]))
        .unwrap();
    let value = |node| worth(node, seen, to_come);
    let here = value(left_early).unwrap();
    let choices_above = upwards(left_early).step_by(2).filter_map(value);
    if left_early.ilog2().is_multiple_of(2) {
        let other = choices_above.min().unwrap();
        format!(
            "You can get at least {here} here, but they can hold you to {other} elsewhere, so they will not come here."
        )
    } else {
        let other = choices_above.max().unwrap();
        format!(
            "They can hold you to {here} here, but you can get {other} elsewhere, so you will not come here."
        )
    }
}

fn pruning() -> String {
    let asked = RefCell::new(Vec::new());
    let value = alpha_beta(&Node(1, &asked), 4, -INFINITY, INFINITY);
    let asked = asked.take();
    let frame = |count: usize| {
        let (seen, to_come) = asked.split_at(count);
        let is_visited = |node| seen.iter().any(|&end| is_above(node, end));
        let is_cut = |node| {
            !asked.iter().any(|&end| is_above(node, end))
                && to_come
                    .first()
                    .is_none_or(|&next| node << (4 - node.ilog2()) < next)
        };
        let mut canvas = Canvas::new(250);
        for (level, who) in (0..).zip(["you", "they", "you", "they"]) {
            canvas.note((6, 25 + 50 * level), who);
        }
        for node in 2..32 {
            canvas.line(
                if is_visited(node) {
                    INK
                } else if is_cut(node) {
                    "#dc8b80"
                } else {
                    "#bdb5a3"
                },
                2,
                &[place(node / 2), place(node)],
            );
        }
        for node in 1..32 {
            let fill = if seen.last() == Some(&node) {
                GOLD
            } else if is_visited(node) {
                BLUE
            } else if is_cut(node) {
                ROSE
            } else {
                PALE
            };
            canvas.ringed(place(node), 12, fill, GREY);
            let label = worth(node, seen, to_come).map(|value| value.to_string());
            label
                .or(is_cut(node).then(|| "×".to_owned()))
                .inspect(|label| canvas.text(place(node), label));
        }
        let caption = match seen.last() {
            None => "You take the larger number, and they take the smaller. Each circle will show the best so far, as you see it.".to_owned(),
            Some(&end) => match to_come.first().unwrap_or(&32) - end - 1 {
                0 => format!("This end is worth {}.", ENDS[end - 16]),
                cut => format!("This end is worth {}. {} Ends skipped: {cut}.", ENDS[end - 16], why_cut(seen, to_come)),
            },
        };
        let result = format!(
            " The tree is worth {value}, and {} of its 16 ends were looked at.",
            asked.len()
        );
        (
            canvas,
            caption + if to_come.is_empty() { &result } else { "" },
        )
    };
    stepper(
        "Alpha-beta, one end at a time",
        (0..=asked.len()).map(frame).collect(),
    )
}

fn deepening() -> String {
    let visits = Cell::new(0);
    let start = Counted(
        Othello {
            board: board::Board::start(),
            mover: turns::Disc::Black,
        },
        &visits,
    );
    let counts = Vec::from_iter((1..=6).map(|depth| {
        (
            alpha_beta(&start, depth, -INFINITY, INFINITY),
            visits.take(),
        )
            .1
    }));
    let mut canvas = Canvas::new(245);
    canvas.text(
        (240, 20),
        "Positions visited from the start, by lesson 26's search",
    );
    let bar =
        |label: String, count: u64| (label, (count * 320 / counts[5]) as i32, count.to_string());
    canvas.bars(
        42,
        BLUE,
        (1..)
            .zip(&counts)
            .map(|(depth, &count)| bar(format!("depth {depth}"), count)),
    );
    canvas.bars(
        210,
        GOLD,
        [bar("all of 1-5".to_owned(), counts[..5].iter().sum())],
    );
    canvas.svg()
}
