//! Drill: `name` is used after it has been given away. Repair `register` without `clone`.
//! The order of its lines matters.

/// Adds a player to the list. Returns a welcome for them, and the list.
fn register(mut players: Vec<String>, name: String) -> (String, Vec<String>) {
    let name2 = format!("{name}");
    players.push(name);
    let welcome = format!("Welcome, {name2}!");
    (welcome, players)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05-ownership/moved.rs"]
mod checks;
