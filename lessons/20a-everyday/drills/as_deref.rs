//! Drill: a player may have a nickname, and may have a weapon. Write three methods that look at
//! these. Each has only `&self`, so both must stay where they are.

struct Weapon {
    damage: u32,
}

struct Player {
    nickname: Option<String>,
    weapon: Option<Weapon>,
}

struct Guests {
    count: u32,
}

impl Guests {
    /// `Guest 1` at the first call, `Guest 2` at the second, and so on.
    fn next_name(&mut self) -> String {
        self.count += 1;
        format!("Guest {}", self.count)
    }
}

impl Player {
    /// Lends the nickname, if there is one.
    fn nickname(&self) -> Option<&str> {
        todo!("exercise 3: lend the nickname")
    }

    /// The damage of the weapon, or 1 for bare hands.
    fn damage(&self) -> u32 {
        todo!("exercise 3: find the player's damage")
    }

    /// A copy of the nickname. Only a player who has none uses up the next name of `guests`.
    fn badge(&self, guests: &mut Guests) -> String {
        todo!("exercise 3: choose the name for the badge")
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/as_deref.rs"]
mod checks;
