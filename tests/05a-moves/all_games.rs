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

    // A copy that is only read leaves no trace in the result.
    let code = without_comments(&kit::drill("all_games"));
    let copies = [".clone()", ".to_vec()", ".to_owned()"];
    league.require(
        !copies.iter().any(|copy| code.contains(copy)),
        "That works, but it makes a copy only in order to read it. A loop that reads a list can \
         borrow it, and any number of such loops may run at once.",
    );
}

fn without_comments(text: &str) -> String {
    let text = String::from_iter(text.lines().filter_map(|line| line.split("//").next()));
    String::from_iter(text.split("/*").filter_map(|part| part.rsplit("*/").next()))
}
