//! Drill: write a whole function, `knock_out`, which finds the players for the next round.
//!
//! It takes two lists of `String` names: first the players of this round, and then the losers. It
//! returns a `Vec` of the players who are not among the losers, in their order.
//!
//! The caller has no more use for the list of players, which is a `Vec`, but does still need the
//! list of losers. No name may be copied.

// ANCHOR: knock_out
fn knock_out(players: Vec<String>, losers: &[String]) -> Vec<String> {
    let mut next_round = Vec::new();
    for player in players {
        if !losers.contains(&player) {
            next_round.push(player);
        }
    }
    next_round
}
// ANCHOR_END: knock_out

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/knock_out.rs"]
mod checks;
