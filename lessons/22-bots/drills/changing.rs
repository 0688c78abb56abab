//! Drill: `count_tens` gives `deal_three` a closure that changes a variable, and `deal_three` does
//! not allow that. Change only the signature of `deal_three`.

fn deal_three(receive: impl Fn(u32)) {
    for value in [10, 4, 10] {
        receive(value);
    }
}

fn count_tens() -> usize {
    let mut tens = 0;
    deal_three(|value| {
        if value == 10 {
            tens += 1;
        }
    });
    tens
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/22-bots/changing.rs"]
mod checks;
