mod source;

use kit::case;

#[test]
fn all_games() {
    let league = case("A league of Mika, Zoë and Omar, in a club whose only member is Zoë:");
    let names = Vec::from(["Mika", "Zoë", "Omar"].map(String::from));
    let addresses = [names[0].as_ptr(), names[2].as_ptr()];
    let mut members = vec![String::from("Zoë")];
    let sheet = super::all_games(names, &mut members);
    league.text(sheet).snapshot("league");
    league
        .yours(members.clone())
        .note("These are the members afterwards. Each new name is added once, at the end.")
        .expect(["Zoë", "Mika", "Omar"]);
    league.require(
        [members[1].as_ptr(), members[2].as_ptr()] == addresses,
        "That works, but `members` holds copies of the names. Nothing needs `names` after the \
         last loop, so that loop may take the list, and move each name.",
    );

    let copies = [".clone()", ".to_vec()", ".to_owned()"];
    league.require(
        !source::has_any("all_games", &copies),
        "That works, but it makes a copy only in order to read it. A loop that reads a list can \
         borrow it, and any number of such loops may run at once.",
    );
}
