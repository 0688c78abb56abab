//! Drill: in a tournament, everybody plays everybody else once. List the games with one chain, and
//! no `for`, `while` or `loop`.

/// One line for each game. Each player meets everybody who comes later in `names`, in order.
///
/// For Ana, Mika and Omar, the lines are `Ana plays Mika`, `Ana plays Omar` and `Mika plays Omar`.
fn games(names: &[&str]) -> Vec<String> {
    todo!("exercise 8: list every game once")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/flat_map.rs"]
mod checks;
