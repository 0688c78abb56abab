//! Drill: `visit` uses a ticket after giving it up. Repair `visit`, and change nothing else.

struct Ticket {
    seat: usize,
}

struct Guest {
    seat: usize,
}

impl Ticket {
    /// A ticket lets one guest in, once.
    fn enter(self) -> Guest {
        Guest { seat: self.seat }
    }
}

// ANCHOR: used_up
fn visit(ticket: Ticket) -> String {
    let guest = ticket.enter();
    format!("Welcome to seat {}.", guest.seat)
}
// ANCHOR_END: used_up

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/21-table/used_up.rs"]
mod checks;
