use super::*;
use kit::case;

#[test]
fn substitute() {
    for (loser, after) in [
        (Disc::Black, ["Omar", "Zoë", "Mika"]),
        (Disc::White, ["Mika", "Omar", "Zoë"]),
    ] {
        let changing = case(format!(
            "Mika is Black, Zoë is White, and Omar is waiting. {loser:?} loses. Who is then Black, \
             White and waiting?"
        ));
        let names = ["Mika", "Zoë", "Omar"].map(String::from);
        let addresses = names.each_ref().map(|name| name.as_ptr());
        let [black, white, mut waiting] = names;
        let mut table = Table { black, white };
        table.substitute(loser, &mut waiting);
        let names = [table.black, table.white, waiting];
        changing
            .yours(names.clone())
            .mistake(
                ["Mika", "Zoë", "Omar"],
                "Nobody has moved. If you have two mutable references, give them to `mem::swap` as \
                 they are. With another `&mut` before each, it swaps only the references.",
            )
            .note("The winner stays. The loser and the player who was waiting change places.")
            .expect(after);
        changing.require(
            names.iter().all(|name| addresses.contains(&name.as_ptr())),
            "That works, but a name was copied. `mem::swap` exchanges two values with no copy.",
        );
    }
}
