//! Drill: `status` cannot reach `SQUARES`, and `status` itself is hidden from the outside.
//! The compiler will show you the faults one by one. Do not move anything.

mod rules {
    const SQUARES: usize = 64;
}

mod screen {
    fn status(discs: usize) -> String {
        format!("{discs} of {SQUARES} squares")
    }
}

fn opening_status() -> String {
    screen::status(4)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11-command-line/modules.rs"]
mod checks;
