use super::*;
use kit::case;

#[test]
fn next_round() {
    let entries = [("Mika", 3), ("Zoë", 1), ("Omar", 0), ("Ana", 2)];
    let player = |(name, wins)| Player {
        name: String::from(name),
        wins,
    };
    for (needed, playing, out) in [
        (2, vec!["Mika", "Ana"], vec!["Li", "Zoë", "Omar"]),
        (0, vec!["Mika", "Zoë", "Omar", "Ana"], vec!["Li"]),
        (4, vec![], vec!["Li", "Mika", "Zoë", "Omar", "Ana"]),
    ] {
        let round = case(format!(
            "Li is out, and the others have these wins: {entries:?}. A player needs {needed}. Who \
             is then playing, and who is out?"
        ));
        let mut tournament = Tournament {
            playing: Vec::from(entries.map(player)),
            out: vec![player(("Li", 0))],
        };
        let before = addresses(&tournament);
        tournament.next_round(needed);
        round
            .yours((names(&tournament.playing), names(&tournament.out)))
            .mistake_if(
                |(playing, out)| playing.len() + out.len() > 5,
                "Some players are there twice. A clone leaves the old list full. Take the list \
                 itself, and leave an empty one in its place.",
            )
            .mistake_if(
                |(playing, out)| playing.len() + out.len() < 5,
                "Some players are lost. Each one that you take must be put into one of the lists.",
            )
            .expect((playing, out));
        round.require(
            addresses(&tournament) == before,
            "That works, but the players were copied. `mem::take` gives you the list itself.",
        );
    }
}

fn names(players: &[Player]) -> Vec<&str> {
    Vec::from_iter(players.iter().map(|player| player.name.as_str()))
}

/// Where the names are on the heap, whichever list each is in.
fn addresses(tournament: &Tournament) -> Vec<*const u8> {
    let everybody = tournament.playing.iter().chain(&tournament.out);
    let mut addresses = Vec::from_iter(everybody.map(|player| player.name.as_ptr()));
    addresses.sort();
    addresses
}
