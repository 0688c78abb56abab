//! Drill: `sit_down` moves `name` inside a loop, so it might move the same name twice.
//! The compiler has found a real bug. Find out what it is, and repair it without `clone`.
//! Keep the signature.

// ANCHOR: sit_down
/// Puts `name` in one seat: the first of `wishes` that is free. A free seat holds empty text.
///
/// `wishes` holds indexes of `seats`. If none of those seats is free, nothing changes.
fn sit_down(seats: &mut [String; 4], wishes: &[usize], name: String) {
    for &seat in wishes.iter() {
        if seats[seat].is_empty() {
            seats[seat] = name;
            return;
        }
    }
}
// ANCHOR_END: sit_down

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/sit_down.rs"]
mod checks;
