use super::*;
use kit::case;

#[test]
fn tidy_up() {
    for (bet, winnings) in [("10", Some(20)), ("lots", None)] {
        let free = RefCell::new(5);
        case(format!(
            "Five seats are free, and somebody bets {bet:?}. The answer, and the free \
             seats afterwards:"
        ))
        .yours((play(&free, bet), *free.borrow()))
        .mistake((winnings, 4), "The seat was never given back.")
        .expect((winnings, 5));
    }

    let dropping = case("Four seats are free, and a `Seat` is dropped. The free seats afterwards:");
    let free = RefCell::new(4);
    {
        let _seat = Seat { free: &free };
    }
    dropping
        .yours(*free.borrow())
        .note(
            "It is the `Seat` itself that must give the seat back. Implement `Drop` for it, and \
               leave `play` as it was.",
        )
        .expect(5);
}
