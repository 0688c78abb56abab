//! Drill: a player may fail to join a tournament for three reasons. Declare the enum `JoinError`,
//! and make it a real error, which implements `std::error::Error`.
//!
//! | Variant     | Holds                         | Prints with `{}` as     |
//! |-------------|-------------------------------|-------------------------|
//! | `NoName`    | nothing                       | a player needs a name   |
//! | `NameTaken` | the name, in an unnamed field | Mika has joined already |
//! | `Full`      | a number, in a field `seats`  | all 4 seats are taken   |
//!
//! `Mika` and `4` stand for whatever the error holds. Leave `join` as it is.

// Declare `JoinError` here.

/// Adds a player to a tournament that has room for `seats` players.
fn join(players: &mut Vec<String>, seats: usize, name: String) -> Result<(), JoinError> {
    if name.is_empty() {
        return Err(JoinError::NoName);
    }
    if players.contains(&name) {
        return Err(JoinError::NameTaken(name));
    }
    if players.len() >= seats {
        return Err(JoinError::Full { seats });
    }
    players.push(name);
    Ok(())
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/error_enum.rs"]
mod checks;
