use std::sync::Mutex;
use std::time::Duration;

use super::*;
use kit::{call, case};

const _: fn(&[u32]) -> u32 = sum;

/// For each call of `add_up`: how many cards it was given.
static CALLS: Mutex<Vec<usize>> = Mutex::new(Vec::new());
static WAS_ALONE: Mutex<bool> = Mutex::new(false);

/// The sum of some cards. The first call waits a while for a second one to begin.
pub fn add_up(cards: &[u32]) -> u32 {
    CALLS.lock().unwrap().push(cards.len());
    let met = kit::wait_until(Duration::from_secs(2), || CALLS.lock().unwrap().len() >= 2);
    *WAS_ALONE.lock().unwrap() |= !met;
    cards.iter().sum()
}

#[test]
fn two_halves() {
    let cards = Vec::from([10, 4, 7, 9]);
    call!(sum(&cards)).expect(30);
    case("The sum is right. How many cards did each call of add_up get?")
        .yours(CALLS.lock().unwrap().clone())
        .note("Call it once for each half.")
        .expect([2, 2]);
    case("The sum is right.").require_in_time(
        !*WAS_ALONE.lock().unwrap(),
        "But the halves were added one after the other. Start the helper, then add up \
         your own half, and only then `join`.",
    );
    call!(sum(&[10, 4, 7, 1, 9])).expect(31);
    call!(sum(&[6])).expect(6);
}
