use super::*;
use kit::case;

#[test]
fn two_players() {
    let names = ["Mika", "Zoë", "Omar", "Ana", "Li"];
    for (low, high) in [(1, 2), (0, 2), (0, 1), (1, 3), (3, 4), (0, 4)] {
        let finding = case(format!("The players at {low} and {high} of {names:?}:"));
        let mut players = Vec::from(names.map(|name| Player {
            name: String::from(name),
            games: 0,
        }));
        let pair: (&mut Player, &mut Player) = super::two_players(&mut players, low, high);
        finding
            .yours((pair.0.name.as_str(), pair.1.name.as_str()))
            .mistake(
                (names[high], names[low]),
                "The player at `low` comes first.",
            )
            .note("The second part of a split has indexes of its own, which begin again at 0.")
            .expect((names[low], names[high]));
        pair.0.games += 1;
        pair.1.games += 1;
        finding.require(
            players.len() == names.len() && players[low].games == 1 && players[high].games == 1,
            "Those are the right names, but a change to them does not reach their places in the \
             list. Leave the players where they are, and borrow them there.",
        );
    }
}
