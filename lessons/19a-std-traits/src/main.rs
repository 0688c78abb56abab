//! A place for your experiments. Paste an example from the chapter over this file, and run it.

fn main() {
    let heaps: [usize; 3] = Default::default();
    println!("Three heaps begin as {heaps:?}.");
}
