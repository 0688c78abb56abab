use super::{Guests, Player, Weapon};
use kit::case;

fn player(nickname: Option<&str>, damage: Option<u32>) -> Player {
    Player {
        nickname: nickname.map(String::from),
        weapon: damage.map(|damage| Weapon { damage }),
    }
}

#[test]
fn as_deref() {
    for nickname in [Some("Fox"), None, Some("Owl")] {
        case(format!("nickname(), when the field holds {nickname:?}:"))
            .yours(player(nickname, None).nickname())
            .expect(nickname);
    }
    for damage in [7, 12, 0] {
        case(format!("damage(), with a weapon whose damage is {damage}:"))
            .yours(player(None, Some(damage)).damage())
            .expect(damage);
    }
    case("damage(), with no weapon:")
        .yours(player(Some("Fox"), None).damage())
        .note("Bare hands do 1 damage.")
        .expect(1);

    let mut guests = Guests { count: 0 };
    let nicknames = [Some("Fox"), None, Some("Owl"), None];
    case(format!(
        "The badges of four players, with the nicknames {nicknames:?}:"
    ))
    .yours(nicknames.map(|nickname| player(nickname, None).badge(&mut guests)))
    .mistake(
        ["Fox", "Guest 2", "Owl", "Guest 4"],
        "Fox and Owl each used up a guest's name. An argument is worked out before the call, \
             even if it is not needed. `unwrap_or_else` takes a closure, and so can wait.",
    )
    .expect(["Fox", "Guest 1", "Owl", "Guest 2"]);
}
