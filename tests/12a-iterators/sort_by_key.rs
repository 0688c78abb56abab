use super::*;
use kit::{Dice, case};

/// A name, wins and losses.
type Row = (String, usize, usize);

const TIES: &str = "Players who are equal in both numbers keep their order. `sort_by_key` does \
                    that, but `reverse` turns them round, and `sort_unstable_by_key` may mix them.";

fn ranked(rows: &[Row]) -> Vec<String> {
    let player = |(name, wins, losses): Row| Player { name, wins, losses };
    let mut players: Vec<Player> = rows.iter().cloned().map(player).collect();
    rank(&mut players);
    players.into_iter().map(|player| player.name).collect()
}

fn check(rows: [(&str, usize, usize); 3], expected: [&str; 3], rule: &str) {
    case(format!("The order of these (name, wins, losses): {rows:?}"))
        .yours(ranked(&rows.map(|(name, w, l)| (name.into(), w, l))))
        .mistake(
            rows.map(|(name, _, _)| name),
            "The list did not change. Sort the caller's own list, by both numbers.",
        )
        .note(rule)
        .expect(expected);
}

#[test]
fn sort_by_key() {
    check(
        [("Ana", 2, 0), ("Mika", 5, 3), ("Omar", 1, 1)],
        ["Mika", "Ana", "Omar"],
        "The most wins come first, whatever the losses are. A sort puts the smallest key first, \
         and in a tuple the first part decides.",
    );
    check(
        [("Ana", 3, 2), ("Mika", 3, 4), ("Omar", 3, 1)],
        ["Omar", "Ana", "Mika"],
        "Among equal wins, the fewest losses come first. Only the wins go from large to small.",
    );
    check(
        [("Omar", 1, 1), ("Ana", 1, 1), ("Mika", 2, 1)],
        ["Mika", "Omar", "Ana"],
        TIES,
    );

    // An unstable sort keeps the order of ties in a short list, so this one is long.
    let mut dice = Dice::seeded(12);
    let row = |number: usize| (number.to_string(), dice.roll(0..=2), dice.roll(0..=2));
    let mut rows: Vec<Row> = (1..=60).map(row).collect();
    let sorting = case("The order of 60 players, many of whom are equal:");
    let names = ranked(&rows);
    rows.sort_by(|one, other| other.1.cmp(&one.1).then(one.2.cmp(&other.2)));
    sorting.require(names.iter().eq(rows.iter().map(|row| &row.0)), TIES);
}
