mod source;

use kit::case;

#[test]
fn add_move() {
    let before = [vec![19, 18], vec![], vec![37]];
    for (table, square, is_new) in [(0, 17, true), (0, 18, false), (1, 19, true), (2, 37, false)] {
        let what = format!("Square {square} is played at table {table} of {before:?}.");
        let adding = case(format!("{what} The games afterwards:"));
        let (mut games, mut after) = (before.clone(), before.clone());
        after[table].extend(is_new.then_some(square));
        // With room to spare, `push` leaves the items at their address.
        games[table].reserve(1);
        let address = games[table].as_ptr();
        let was_added = super::add_move(&mut games, table, square);
        adding
            .yours(games.clone())
            .mistake(
                before.clone(),
                "The move went into a copy, which was dropped when the function ended. To change \
                 the caller's own list, borrow it.",
            )
            .expect(after);
        adding.require(
            games[table].as_ptr() == address,
            "They are right, but the whole list was copied in order to add one move. A mutable \
             reference lets you change it where it is.",
        );
        case(format!("{what} The answer:"))
            .yours(was_added)
            .expect(is_new);
    }

    case("Is any list copied?").require(
        !source::has_any("add_move", &[".clone()", ".to_vec()", ".to_owned()"]),
        "That works, but it copies a list only in order to search it. One mutable reference is \
         enough, both to search the list and to push on to it.",
    );
}
