//! Everyone against everyone, on every core.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use command_line::any_seed;
use game::{Game, Outcome};
use input_loop::Console;
use toolbox::progress_bar;
use turns::Disc;

use crate::contender::{Contender, Tuning};
use crate::matches::{Ending, decide, opening};
use crate::options::{League, Member, cores};

/// One game of the league. The sides are places in the list of members.
#[derive(Clone, Copy)]
struct Fixture {
    black: usize,
    white: usize,
    opening: u32,
}

#[derive(Clone, Default)]
struct Standing {
    wins: u32,
    draws: u32,
    /// Forfeits included.
    losses: u32,
    forfeits: u32,
    /// The number of the first game that was forfeited, and why.
    first_forfeit: Option<(usize, String)>,
}

impl Standing {
    fn half_points(&self) -> u32 {
        2 * self.wins + self.draws
    }
}

/// Says who forfeited and why, and ends with the table.
pub fn run_league(options: &League, console: &mut Console) {
    let (members, seed) = (&options.members, options.seed.unwrap_or_else(any_seed));
    console.say(&format!("The seed is {seed}."));
    if let Some(gtp_time) = options.start_time {
        warm_up(
            members,
            Tuning {
                gtp_time,
                ..options.tuning
            },
            console,
        );
    }

    let fixtures = fixtures(members.len(), options.games / 2);
    let mut standings = vec![Standing::default(); members.len()];
    let (next, (sender, endings)) = (AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; options.threads.map_or_else(cores, usize::from)] {
            let (next, fixtures) = (&next, &fixtures);
            scope.spawn(move || {
                loop {
                    let number = next.fetch_add(1, Ordering::Relaxed);
                    let Some(&fixture) = fixtures.get(number) else {
                        break;
                    };
                    let _ = sender.send((number, play(options, fixture, seed)));
                }
            });
        }
        let bar = progress_bar(fixtures.len() as u64);
        for (number, ending) in endings {
            record(&mut standings, number, fixtures[number], ending);
            bar.inc(1);
        }
    });

    for standing in &standings {
        if let Some((_, why)) = &standing.first_forfeit {
            console.say(&format!("{why} Games forfeited: {}.", standing.forfeits));
        }
    }
    console.say(&table(members, &standings));
}

/// Asks each outside engine for one move, so that a command which builds it can do so in peace.
fn warm_up(members: &[Member], tuning: Tuning, console: &mut Console) {
    for Member { name, contender } in members {
        if let Contender::Outside(..) = contender {
            console.say(&format!("Starting {name}."));
            let mut player = contender.recruit(name.clone(), 0, tuning);
            player.choose(&Game::new(), console);
        }
    }
}

/// Every two members play the same openings, and each opening from both sides.
fn fixtures(members: usize, openings: u32) -> Vec<Fixture> {
    let mut fixtures = Vec::new();
    for opening in 0..openings {
        for black in 0..members {
            let others = (0..members).filter(|&white| white != black);
            fixtures.extend(others.map(|white| Fixture {
                black,
                white,
                opening,
            }));
        }
    }
    fixtures
}

/// Each game has new players. So a crash costs one game, and no result depends on the order.
fn play(options: &League, fixture: Fixture, seed: u64) -> Ending {
    let enter = |place: usize, seed: u64| {
        let Member { name, contender } = &options.members[place];
        let seed = seed ^ u64::from(fixture.opening);
        contender.recruit(name.clone(), seed, options.tuning)
    };
    let (mut black, mut white) = (enter(fixture.black, seed), enter(fixture.white, !seed));
    decide(
        &mut opening(seed, fixture.opening),
        black.as_mut(),
        white.as_mut(),
    )
}

fn record(standings: &mut [Standing], number: usize, fixture: Fixture, ending: Ending) {
    let member = |side| match side {
        Disc::Black => fixture.black,
        Disc::White => fixture.white,
    };
    match ending.outcome() {
        Outcome::Win(side) => {
            standings[member(side)].wins += 1;
            standings[member(side.opponent())].losses += 1;
        }
        Outcome::Draw => {
            standings[fixture.black].draws += 1;
            standings[fixture.white].draws += 1;
        }
    }
    if let Ending::Failed(side, why) = ending {
        let standing = &mut standings[member(side)];
        standing.forfeits += 1;
        let known = standing.first_forfeit.take().into_iter();
        standing.first_forfeit = known.chain([(number, format!("{why:#}"))]).min();
    }
}

/// The best come first, and equal points share a place. A name may hold spaces, so it is last.
fn table(members: &[Member], standings: &[Standing]) -> String {
    let mut rows = Vec::from_iter(members.iter().zip(standings));
    rows.sort_by_key(|(_, standing)| Reverse(standing.half_points()));
    let mut table = String::from("place  points  wins  draws  losses  forfeits  name");
    for (Member { name, .. }, standing) in rows {
        let is_ahead = |other: &&Standing| other.half_points() > standing.half_points();
        let place = 1 + standings.iter().filter(is_ahead).count();
        let points = f64::from(standing.half_points()) / 2.0;
        let Standing {
            wins,
            draws,
            losses,
            forfeits,
            ..
        } = standing;
        table +=
            &format!("\n{place:5}{points:8.1}{wins:6}{draws:7}{losses:8}{forfeits:10}  {name}");
    }
    table
}
