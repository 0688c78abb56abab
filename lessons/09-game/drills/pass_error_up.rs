//! Drill: `number` forgets that `coordinate` can fail. Make it pass any error on to its caller.

#[derive(Debug, PartialEq)]
enum Fault {
    TooSmall,
    TooLarge(usize),
}

/// The same number, if it is from 1 to 8.
fn coordinate(value: usize) -> Result<usize, Fault> {
    if value == 0 {
        Err(Fault::TooSmall)
    } else if value > 8 {
        Err(Fault::TooLarge(value))
    } else {
        Ok(value)
    }
}

/// The number of the square in column `x` and row `y`, or the first thing wrong with them.
fn number(x: usize, y: usize) -> Result<usize, Fault> {
    let x = coordinate(x);
    let y = coordinate(y);
    (y - 1) * 8 + (x - 1)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/09-game/pass_error_up.rs"]
mod checks;
