use super::*;
use kit::{Dice, case};

fn check(before: &[usize], least: usize) {
    let after: Vec<usize> = before.iter().map(|&stones| stones.max(least)).collect();
    let needed = after.iter().sum::<usize>() - before.iter().sum::<usize>();
    let raised = before.iter().filter(|&&stones| stones < least).count();

    let changing = case(format!("The heaps {before:?}, topped up to {least}:"));
    let mut heaps = before.to_vec();
    let added: usize = top_up(&mut heaps, least);
    changing
        .yours(heaps)
        .mistake(
            before,
            "The caller's list did not change. `iter` and a `&stones` pattern give you only \
             copies to change. Use `iter_mut`, and assign through each reference with `*`. If \
             you assign inside `map`, nothing runs until something asks for the items.",
        )
        .expect(after);
    case(format!("The stones added to top {before:?} up to {least}:"))
        .yours(added)
        .mistake(0, "Work out what a heap lacks before you change it.")
        .mistake(raised, "That is the number of heaps. Count the stones.")
        .expect(needed);
}

#[test]
fn iter_mut() {
    check(&[1, 5, 0], 3);
    check(&[4, 9], 4);
    check(&[], 2);
    let mut dice = Dice::seeded(12);
    for _ in 0..50 {
        let heaps: Vec<usize> = (0..dice.roll(1..=5)).map(|_| dice.roll(0..=9)).collect();
        check(&heaps, dice.roll(0..=9));
    }
}
