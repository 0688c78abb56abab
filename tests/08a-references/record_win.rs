use super::*;
use kit::case;

#[test]
fn record_win() {
    let examples: [(&[&str], [usize; 3]); 3] = [
        (&["Zoë"], [2, 1, 5]),
        (&["Omar", "Mika", "Omar"], [3, 0, 7]),
        (&["Ana"], [2, 0, 5]),
    ];
    for (winners, after) in examples {
        let round = case(format!(
            "Mika has 2 wins, Zoë 0 and Omar 5. Their wins after a round won by {winners:?}:"
        ));
        let players = [("Mika", 2), ("Zoë", 0), ("Omar", 5)].map(|(name, wins)| Player {
            name: String::from(name),
            wins,
        });
        let players = Vec::from(players);
        let winners = Vec::from_iter(winners.iter().map(|&name| String::from(name)));
        let league: League = after_round(League { players }, &winners);
        let wins = league.players.iter().map(|player| player.wins);
        round
            .yours(Vec::from_iter(wins))
            .mistake(
                [2, 0, 5],
                "No win has reached the league. If it went to a copy of the player, it was dropped \
                 with that copy. The loop needs a mutable reference to the real player.",
            )
            .expect(after);
    }
}
