//! A place for your experiments. Paste an example from the chapter over this file, and run it.

fn main() {
    let mut laps = [61.5, 58.25, 60.0];
    laps.sort_by(f64::total_cmp);
    println!("The laps, with the quickest first: {laps:?}");
}
