use std::cell::RefCell;
use std::rc::Rc;

use super::{Guild, guild_name, recruit};
use kit::case;

#[test]
fn weak() {
    for name in ["Owls", "Foxes"] {
        let guild = Rc::new(Guild {
            name: name.to_owned(),
            members: RefCell::new(Vec::new()),
        });
        let recruiting = case(format!("The guild {name} recruits two heroes."));
        let heroes = [recruit(&guild), recruit(&guild)];
        let is_member = |hero| {
            guild
                .members
                .borrow()
                .iter()
                .any(|member| Rc::ptr_eq(member, hero))
        };
        recruiting.require(
            heroes.iter().all(is_member),
            "A hero that `recruit` returns must also be among the guild's members.",
        );
        case(format!("guild_name, for a hero of the guild {name}:"))
            .yours(guild_name(&heroes[0]))
            .note(
                "The guild still exists, so the hero must be able to reach it. `Rc::downgrade` \
                 makes a Weak that points to it.",
            )
            .expect(Some(name.to_owned()));

        let watched = Rc::downgrade(&guild);
        drop(guild);
        case("The owners of a guild with two heroes, after the game has dropped its own Rc:")
            .yours(watched.strong_count())
            .note(
                "The guild owns its heroes, and they own the guild, so neither count can reach \
                 0. A hero must point to its guild without owning it.",
            )
            .expect(0);
        case("guild_name, for a hero whose guild has been dropped:")
            .yours(guild_name(&heroes[1]))
            .note("The guild is gone, so there is no name to give.")
            .expect(None);
    }
}
