use super::{Archer, rank};
use kit::{Answer, case};

/// A name, the hits and the shots.
type Entry = (&'static str, u32, u32);

fn ranked(entries: &[Entry]) -> Vec<Archer> {
    let archer = |&(name, hits, shots): &Entry| Archer {
        name: name.to_owned(),
        hits,
        shots,
    };
    let mut archers = entries.iter().map(archer).collect();
    rank(&mut archers);
    archers
}

fn line(name: &str, hits: u32, shots: u32) -> String {
    format!("{name:<5} {hits} of {shots}\n")
}

fn listed(entries: &[Entry]) -> String {
    entries
        .iter()
        .map(|&(name, hits, shots)| line(name, hits, shots))
        .collect()
}

fn names(entries: &[Entry]) -> Answer<Vec<String>> {
    case("The names, after these archers are ranked:")
        .showing(listed(entries))
        .yours(
            ranked(entries)
                .into_iter()
                .map(|archer| archer.name)
                .collect(),
        )
}

#[test]
fn sort_floats() {
    names(&[("Omar", 3, 4), ("Li", 1, 4), ("Ana", 5, 10)])
        .mistake(
            ["Omar", "Li", "Ana"],
            "The list has not changed. If you collected a new `Vec` and sorted that, the caller \
             never sees it. Change `archers` itself, with `retain` and `sort_by`.",
        )
        .mistake(
            ["Li", "Ana", "Omar"],
            "The least accurate is first. To turn an order round, compare `b` with `a`.",
        )
        .note("The order is by accuracy, which is the share of the shots that hit.")
        .expect(["Omar", "Ana", "Li"]);
    names(&[("Mika", 0, 0), ("Li", 0, 3), ("Ana", 1, 2), ("Zoe", 0, 0)])
        .mistake_if(
            |names| names.len() == 4,
            "Remove the archers who have not shot. An iterator's `filter` leaves the list as it \
             was, but `retain` removes items from the `Vec` itself.",
        )
        .note("Remove the archers who have not shot, and only those. One who always missed stays.")
        .expect(["Ana", "Li"]);
    names(&[("Li", 1, 2), ("Omar", 2, 4), ("Ana", 3, 6)])
        .mistake(
            ["Omar", "Li", "Ana"],
            "The names are backwards too. Turn round only the comparison of the accuracies.",
        )
        .note("These three are equally accurate, so their names decide.")
        .expect(["Ana", "Li", "Omar"]);
    names(&[("Ana", 9998, 9999), ("Li", 9999, 10_000)])
        .note("Li is a very little more accurate. Compare the floats themselves, without rounding.")
        .expect(["Li", "Ana"]);
    case("Ranking no archers at all:")
        .yours(ranked(&[]).len())
        .expect(0);

    let contest = [
        ("Zoe", 6, 8),
        ("Mika", 0, 0),
        ("Omar", 2, 3),
        ("Li", 9, 9),
        ("Ana", 3, 4),
        ("Ravi", 0, 5),
        ("Kofi", 4, 6),
    ];
    let ranking = case("A whole contest, ranked:").showing(listed(&contest));
    let table = ranked(&contest)
        .into_iter()
        .map(|it| line(&it.name, it.hits, it.shots));
    ranking.text(String::from_iter(table)).snapshot("contest");
}
