//! Drill: `all_games` has three loops over `names`, and each of them tries to take the list.
//! Decide which loops only need to read it. Change only lines that begin with `for`, and do not
//! use `clone`.

// ANCHOR: all_games
/// Lists the games of a league, one on each line. Every player meets every other, once with each
/// colour. No two of `names` are the same.
///
/// The names of those who are not yet `members` of the club are moved to the end of that list.
fn all_games(names: Vec<String>, members: &mut Vec<String>) -> String {
    let mut sheet = String::new();
    for black in &names {
        for white in &names {
            if black != white {
                sheet.push_str(&format!("● {black} plays ○ {white}\n"));
            }
        }
    }
    for name in names {
        if !members.contains(&name) {
            members.push(name);
        }
    }
    sheet
}
// ANCHOR_END: all_games

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/all_games.rs"]
mod checks;
