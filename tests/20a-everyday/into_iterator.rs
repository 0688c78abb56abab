use super::{Bag, Loot};
use kit::case;

fn loot(name: &str) -> Loot {
    Loot(name.to_owned())
}

fn bag_of(names: &[&str]) -> Bag {
    let contents = names.iter().copied().map(loot).collect();
    Bag { contents }
}

#[test]
fn into_iterator() {
    let in_order = "The loot comes in the order of the list, from its first item to its last.";
    for names in [&["rope", "torch", "key"][..], &[]] {
        let looping = case(format!("`for loot in bag`, when the bag holds {names:?}:"));
        let mut taken = Vec::new();
        for loot in bag_of(names) {
            let owned: Loot = loot;
            taken.push(owned.0);
        }
        looping.yours(taken).note(in_order).expect(names);

        let looping = case(format!("`for loot in &bag`, when the bag holds {names:?}:"));
        let bag = bag_of(names);
        let mut seen = Vec::new();
        for loot in &bag {
            let lent: &Loot = loot;
            seen.push(lent.0.as_str());
        }
        looping.yours(seen).note(in_order).expect(names);
    }

    let adding = case(
        "A bag holds a rope. It is given an array with a torch and a key, a Vec with a map, an \
         iterator with a gem, and a Bag with a ring:",
    );
    let mut bag = bag_of(&["rope"]);
    bag.add_all([loot("torch"), loot("key")]);
    bag.add_all(vec![loot("map")]);
    bag.add_all(["gem"].into_iter().map(loot));
    bag.add_all(bag_of(&["ring"]));
    adding
        .yours(Vec::from_iter(bag.contents.into_iter().map(|loot| loot.0)))
        .note("The bag keeps what it had, and the new loot goes at the end.")
        .expect(["rope", "torch", "key", "map", "gem", "ring"]);
}
