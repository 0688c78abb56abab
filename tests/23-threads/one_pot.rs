use super::*;
use kit::call;

/// How many times the code that is given to `spawn` takes a lock, prints aside.
fn locks_in_thread() -> usize {
    let code: String = kit::source::code("one_pot")
        .lines()
        .filter(|l| !l.contains("print") && !l.contains("dbg!"))
        .collect();
    let (_, thread) = code.split_once("spawn(").unwrap_or_default();
    let mut depth = 1;
    let mut inside = thread.split(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    });
    inside.next().unwrap_or_default().matches(".lock(").count()
}

#[test]
fn one_pot() {
    call!(fill_the_pot(1)).expect(1000);
    // An addition is lost only by chance, so we look for its usual cause, and then give it many chances.
    kit::case("One player is counted rightly. But each thread takes the lock in two places.")
        .require(
            locks_in_thread() < 2,
            "Between the two, another thread can change the pot, and its chip is then lost. Take \
             the lock once, and hold it from reading the pot to writing it.",
        );
    for _ in 0..200 {
        call!(fill_the_pot(8))
            .note(
                "Every thread must add to the one pot, and hold the lock from reading it to \
             writing it.",
            )
            .expect(8000);
    }
}
