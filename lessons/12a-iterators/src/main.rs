//! A place to try the chapter's examples. This program is yours: change it and run it again.

fn main() {
    // Each closure prints when it is called, which shows the order in which the work is done.
    let heaps = [3, 0, 7, 5];
    let found = heaps
        .iter()
        .map(|&stones| {
            println!("map doubles {stones}");
            stones * 2
        })
        .find(|&stones| {
            println!("find looks at {stones}");
            stones > 10
        });
    println!("{found:?}");
}
