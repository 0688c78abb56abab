//! Drill: a guild owns its heroes, and each hero knows its guild. But when the game drops a guild,
//! the guild and its heroes all stay in memory. Cure that leak. Leave `Guild` as it is, and keep
//! the signatures of both functions.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

struct Guild {
    name: String,
    members: RefCell<Vec<Rc<Hero>>>,
}

struct Hero {
    guild: Rc<Guild>,
}

/// Makes a new hero, who is a member of `guild`.
fn recruit(guild: &Rc<Guild>) -> Rc<Hero> {
    let hero = Rc::new(Hero {
        guild: Rc::clone(guild),
    });
    guild.members.borrow_mut().push(Rc::clone(&hero));
    hero
}

/// The name of the hero's guild, or `None` if the game has dropped that guild.
fn guild_name(hero: &Hero) -> Option<String> {
    Some(hero.guild.name.clone())
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/weak.rs"]
mod checks;
