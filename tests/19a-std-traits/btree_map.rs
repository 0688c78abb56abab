use std::collections::BTreeMap;

use super::title;
use kit::case;

#[test]
fn btree_map() {
    let titles = [(20, "Expert"), (5, "Learner"), (100, "Champion")];
    let titles = BTreeMap::from(titles.map(|(wins, title)| (wins, title.to_owned())));
    let between =
        "The number of wins need not be a key. Look among the keys that are not above it.";
    let highest = "Several titles are earned, and the answer is the one that needs most wins.";
    let exactly = "Exactly enough wins is enough, so the range must include its end.";
    for (wins, expected, rule) in [
        (12, Some("Learner"), between),
        (99, Some("Expert"), highest),
        (20, Some("Expert"), exactly),
        (5, Some("Learner"), exactly),
        (4, None, "No title needs so few wins."),
        (0, None, "No title needs so few wins."),
        (usize::MAX, Some("Champion"), highest),
    ] {
        case(format!("The title for {wins} wins, from {titles:?}:"))
            .yours(title(&titles, wins))
            .note(rule)
            .expect(expected);
    }
    case("The title for 12 wins, from an empty map:")
        .yours(title(&BTreeMap::new(), 12))
        .expect(None);
}
