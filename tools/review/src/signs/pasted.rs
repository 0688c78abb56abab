//! Statements that stand twice, with small changes or none.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::blocks;
use crate::Finding;
use crate::source::{self, Function, from_to};

/// Of the pairs of neighbouring words, in each statement of a copy and in all of it.
const LEAST_PERCENT: [usize; 2] = [50, 75];
const FEWEST_LINES: usize = 6;
const FEWEST_WORDS: usize = 45;
/// Every statement is compared with every other.
const MOST_STATEMENTS: usize = 1500;

struct Statement<'a> {
    function: Function<'a>,
    /// Those of one block are neighbours in the list, and share this.
    block: usize,
    lines: RangeInclusive<usize>,
    /// A number for each two neighbouring words, sorted.
    pairs: Vec<usize>,
    /// A list of plain calls, such as `println!`, is no logic that a function could share.
    decides: bool,
}

pub fn find(functions: &[Function]) -> Vec<Finding> {
    let all = statements(functions);
    let mut copies = Vec::new();
    for one in 0..all.len() {
        for other in one + 1..all.len() {
            copies.extend(copy(&all, one, other));
        }
    }
    copies.sort_by_key(|[one, _]| std::cmp::Reverse(span(one).count()));

    let (mut found, mut told) = (Vec::new(), Vec::<&[Statement]>::new());
    for [one, other] in copies {
        if told.iter().any(|known| overlap(known, other)) {
            continue;
        }
        told.push(other);
        let (file, lines) = (&other[0].function.file.name, span(other));
        let mut first = format!("lines {}", from_to(&span(one)));
        if one[0].function.file.name != *file {
            first += &format!(" of {}", one[0].function.file.name);
        }
        let finding = Finding::new("pasted", file, *lines.start()).sized(lines.clone().count() / 2);
        found.push(finding.with("lines", from_to(&lines)).with("other", first));
    }
    found
}

fn statements<'a>(functions: &[Function<'a>]) -> Vec<Statement<'a>> {
    let (mut all, mut numbers) = (Vec::new(), BTreeMap::new());
    for &function in functions {
        blocks(function.body, &mut |block| {
            let number = all.len();
            for statement in &block.stmts {
                let words = source::words(statement);
                let mut pairs = Vec::from_iter(words.windows(2).map(|pair| {
                    let next = numbers.len();
                    *numbers.entry(pair.join(" ")).or_insert(next)
                }));
                pairs.sort_unstable();
                let is_choice =
                    |it: &String| matches!(&**it, "if" | "match" | "for" | "while" | "loop");
                all.push(Statement {
                    function,
                    block: number,
                    lines: source::lines(statement),
                    pairs,
                    decides: words.iter().any(is_choice),
                });
            }
        });
    }
    all.truncate(MOST_STATEMENTS);
    all
}

/// The longest two runs that begin at these places and are alike, if they are worth a remark.
fn copy<'s, 'a>(
    all: &'s [Statement<'a>],
    one: usize,
    other: usize,
) -> Option<[&'s [Statement<'a>]; 2]> {
    let (mut length, mut shared, mut words) = (0, 0, 0);
    while let (Some(left), Some(right)) = (all[..other].get(one + length), all.get(other + length))
        && (left.block, right.block) == (all[one].block, all[other].block)
        && let sizes = left.pairs.len() + right.pairs.len()
        && let common = 2 * common(&left.pairs, &right.pairs)
        && 100 * common >= LEAST_PERCENT[0] * sizes
    {
        (length, shared, words) = (length + 1, shared + common, words + sizes);
    }
    let runs = [one, other].map(|start| &all[start..start + length]);
    let is_own = |run: &&[Statement]| {
        let file = run[0].function.file;
        2 * span(run)
            .filter(|&line| file.is_own(line) || file.line(line).trim().len() < 3)
            .count()
            > span(run).count()
            && span(run).any(|line| file.is_own(line))
    };
    (words >= 2 * FEWEST_WORDS
        && 100 * shared >= LEAST_PERCENT[1] * words
        && runs
            .iter()
            .all(|run| span(run).count() >= FEWEST_LINES && is_own(run))
        && runs[0].iter().any(|it| it.decides)
        && !overlap(runs[0], runs[1]))
    .then_some(runs)
}

/// How many items two sorted lists share.
fn common(mut one: &[usize], mut other: &[usize]) -> usize {
    let mut count = 0;
    while let ([left, ..], [right, ..]) = (one, other) {
        count += usize::from(left == right);
        (one, other) = (
            &one[usize::from(left <= right)..],
            &other[usize::from(right <= left)..],
        );
    }
    count
}

fn span(run: &[Statement]) -> RangeInclusive<usize> {
    *run[0].lines.start()..=*run[run.len() - 1].lines.end()
}

fn overlap(one: &[Statement], other: &[Statement]) -> bool {
    let (left, right) = (span(one), span(other));
    one[0].function.file.name == other[0].function.file.name
        && left.start() <= right.end()
        && right.start() <= left.end()
}
