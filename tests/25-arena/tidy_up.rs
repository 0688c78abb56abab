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
}
