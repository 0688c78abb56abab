use super::*;
use kit::call;

const _: fn(Ticket) -> Guest = Ticket::enter;

#[test]
fn used_up() {
    call!(visit(Ticket { seat: 4 })).expect("Welcome to seat 4.");
    call!(visit(Ticket { seat: 7 })).expect("Welcome to seat 7.");
}
