//! The checks of lesson 31. All but the last use streams in memory, and a clock that is paused.

use std::io::Read;
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use game::Outcome;
use kit::case;
use kit::online::{self, Json, Model, SHORTEST_GAME, Scene, Stage, Task, Visitor};
use kit::othello::{BLACK, WHITE};
use lobby::{Arrival, Limits, Standings, Tickets};
use tasks::{Connection, Player};
use tokio::sync::{broadcast, mpsc, oneshot};
use turns::Disc;

const MOVE_TIME: Duration = Duration::from_secs(30);

#[test]
fn standings() {
    let rows = |standings: &Standings, count| {
        let rows = serde_json::to_value(standings.best(count)).unwrap();
        let row = |row: &serde_json::Value| {
            format!(
                "{}: {} won, {} drawn, {} lost\n",
                row["name"], row["wins"], row["draws"], row["losses"]
            )
        };
        String::from_iter(rows.as_array().unwrap().iter().map(row))
    };
    let mut standings = Standings::default();
    case("The rows before any game:")
        .text(rows(&standings, 5))
        .expect("");
    let recording = case("Ana is Black, Mika is White, and White wins. The best row, as JSON:");
    standings.record("Ana", "Mika", Outcome::Win(Disc::White));
    recording.json(
        &Json::written(serde_json::to_string(&standings.best(1))),
        &Json::new(r#"[{"name":"Mika","wins":1,"draws":0,"losses":0}]"#),
        "",
    );

    let games = [
        ("Yusuf", "Ana", Outcome::Win(Disc::Black)),
        ("Omar", "Lena", Outcome::Draw),
        ("Omar", "Ana", Outcome::Draw),
        ("Mika", "Omar", Outcome::Draw),
        ("Lena", "Yusuf", Outcome::Draw),
        ("Ana", "Yusuf", Outcome::Win(Disc::White)),
        ("Zoë", "Ana", Outcome::Win(Disc::Black)),
    ];
    let list = games.map(|(black, white, outcome)| format!("{black} against {white}: {outcome}\n"));
    let recording = case("These games follow. The best 10 rows:").showing(list.concat());
    for (black, white, outcome) in games {
        standings.record(black, white, outcome);
    }
    recording
        .text(rows(&standings, 10))
        .note("The most points come first: 2 for a win, and 1 for a draw. Equal points go by name.")
        .snapshot("standings");
}

#[test]
#[allow(
    clippy::drop_non_drop,
    reason = "the starter's `Ticket` has no fields yet"
)]
fn tickets() {
    let (stage, mut tickets) = (Stage::default(), Tickets::new(2));
    let taking = case("There are 2 tickets. Does each of three clients get one?");
    let taken = [(); 3].map(|()| tickets.take());
    taking
        .yours(taken.each_ref().map(Option::is_some))
        .expect([true, true, false]);
    let [first, second, _] = taken;
    let taking =
        case("Both tickets were out, and one is dropped. Does each of two more clients get one?");
    drop(first);
    let taken = [(); 2].map(|()| tickets.take());
    taking
        .yours(taken.each_ref().map(Option::is_some))
        .note("A ticket is given back by being dropped.")
        .expect([true, false]);

    let ([third, _], mut second) = (taken, second.unwrap());
    let scene = Scene::new("Two clients have tickets.");
    scene.step("the first calls `closing`, and then drops that future");
    scene.ask("The lobby is open, but `closing` has returned.").require(
        stage.at_once(second.closing()).is_none(),
        "It must wait until `close` is called. A future that you give to `let _` still needs its `.await`.",
    );
    scene.step("the second waits in `closing`");
    let mut third = third.unwrap();
    let waiting = stage.spawn(async move { third.closing().await });
    scene.step("`close` is called");
    let close = stage.spawn(tickets.close());
    scene.ask("The second client hangs.").require(
        waiting.answer().is_some(),
        "`close` must wake every ticket.",
    );
    for _ in 0..2 {
        scene.step("the first calls `closing` again");
        scene.ask("It hangs.").require(
            stage.at_once(second.closing()).is_some(),
            "Ask whether the lobby is closing now, and not whether that has just changed.",
        );
    }
    scene
        .ask("One ticket is still out, but `close` has returned.")
        .require(
            close.answer().is_none(),
            "The program would end before that client has been told.",
        );
    scene.step("the last ticket is dropped");
    drop(second);
    scene.ask("`close` hangs.").require(
        close.answer().is_some(),
        "It ends when every ticket is back.",
    );
}

fn number(number: u32) -> Json {
    Json::new(&number.to_string())
}

#[track_caller]
fn is_sent_home(visitor: &mut Visitor, note: &str) {
    let refusal = serde_json::json!({"type": "refused", "why": lobby::CLOSING});
    let note = format!("{note} The reason to give is `CLOSING`.");
    visitor.hears(&Json::new(&refusal.to_string()), note.trim_start());
    visitor.is_seen_out("After a refusal, the server closes the connection.");
}

struct Fed {
    stage: Stage,
    scene: Scene,
    watcher: Visitor,
    news: broadcast::Sender<u32>,
    tickets: Tickets,
}

fn fed(title: &str, room: usize) -> Fed {
    let (stage, scene) = (Stage::default(), Scene::new(title));
    let (watcher, stream) = stage.connect_with_room(&scene, "Lena", room);
    let (news, mut tickets) = (broadcast::Sender::new(4), Tickets::new(1));
    scene.step("`feed` is called, and `first` is 0");
    stage.spawn(lobby::feed(
        Connection::new(stream),
        tickets.take().unwrap(),
        0,
        news.subscribe(),
    ));
    Fed {
        stage,
        scene,
        watcher,
        news,
        tickets,
    }
}

#[test]
fn feed() {
    let mut it = fed("The news is some numbers.", 4096);
    it.watcher.hears(&number(0), "");
    for news in 1..=3 {
        it.scene.step(&format!("the news is {news}"));
        let _ = it.news.send(news);
        it.watcher.hears(&number(news), "");
    }
    it.stage.wait(&it.scene, 3600.0);
    it.watcher
        .hears_nothing("A watcher may stay for as long as it likes.");
    it.scene.step("the sender is dropped");
    drop(it.news);
    it.watcher.is_turned_away(
        "Now `recv` gives an error. A branch of `select!` with the pattern `Ok(…)` would ignore that, so \
         take the whole Result, and `match` on it.",
    );

    let mut it = fed("The channel holds 4 items, and 9 come at once.", 4096);
    it.watcher.hears(&number(0), "");
    (1..=9).for_each(|news| _ = it.news.send(news));
    it.watcher
        .is_turned_away("`RecvError::Lagged` means that the watcher has missed some news.");

    let mut it = fed("A watcher says something.", 4096);
    it.watcher.hears(&number(0), "");
    it.watcher.says("hello");
    it.watcher.is_turned_away("Wait for `receive` in the `select!` too. That is also how you notice a watcher who leaves.");
    it.watcher.is_seen_out("");

    let mut it = fed("A watcher never reads.", 1);
    it.stage.wait(&it.scene, 6.5);
    it.scene.ask("Its ticket has not been given back.").require(
        it.tickets.take().is_some(),
        "After 5 seconds its connection is broken, and then `receive` returns an error at once. Let that \
         branch of the `select!` have the pattern `_`, which fits an error too.",
    );

    let mut it = fed("The lobby closes.", 4096);
    it.watcher.hears(&number(0), "");
    let close = it.stage.spawn(it.tickets.close());
    is_sent_home(
        &mut it.watcher,
        "Wait for `ticket.closing()` in the `select!` too.",
    );
    it.scene
        .ask("The ticket has been given back already.")
        .require(
            close.answer().is_none(),
            "Call `close` on the connection, and keep the ticket until that has ended.",
        );
}

/// A hall, and the way into it.
struct Lobby {
    stage: Stage,
    scene: Scene,
    tickets: Tickets,
    arrivals: mpsc::Sender<Arrival>,
    hall: Task<()>,
}

impl Lobby {
    fn open(title: &str) -> Self {
        let (stage, scene) = (Stage::default(), Scene::new(title));
        let (arrivals, queue) = mpsc::channel(100);
        let (hall, tickets) = (
            stage.spawn(lobby::hall(queue, MOVE_TIME)),
            Tickets::new(100),
        );
        Self {
            stage,
            scene,
            tickets,
            arrivals,
            hall,
        }
    }

    fn arrives(&mut self, name: &str) -> Visitor {
        self.scene.step(&format!("{name} arrives, to play"));
        let (visitor, stream) = self.stage.connect(&self.scene, name);
        let (name, connection) = (name.to_string(), Connection::new(stream));
        let _ = self.arrivals.try_send(Arrival::Player(
            Player { name, connection },
            self.tickets.take().unwrap(),
        ));
        visitor
    }

    fn player(&mut self, name: &str, side: char, note: &str) -> Visitor {
        let mut visitor = self.arrives(name);
        visitor.hears(&Json::seat(side), note);
        visitor
    }

    fn game(&mut self, [black, white]: [&str; 2], note: &str) -> (Visitor, Visitor, Model) {
        let (mut black, mut white) = (
            self.player(black, BLACK, note),
            self.player(white, WHITE, note),
        );
        let model = Model::start([&mut black, &mut white], note);
        (black, white, model)
    }

    fn watcher(&mut self, name: &str, room: usize) -> Visitor {
        self.scene.step(&format!("{name} arrives, to watch"));
        let (visitor, stream) = self.stage.connect_with_room(&self.scene, name, room);
        let _ = self.arrivals.try_send(Arrival::Watcher(
            Connection::new(stream),
            self.tickets.take().unwrap(),
        ));
        visitor
    }
}

/// The standings after the first name has beaten the second, or before any game.
fn ranking(names: Option<[&str; 2]>) -> Json {
    let rows = names.map_or(String::new(), |[winner, loser]| {
        format!(r#"{{"name":"{winner}","wins":1,"draws":0,"losses":0}},{{"name":"{loser}","wins":0,"draws":0,"losses":1}}"#)
    });
    Json::new(&format!(r#"{{"type":"standings","best":[{rows}]}}"#))
}

fn players() {
    let mut lobby = Lobby::open("Two games are played at once, with 30 s for each move.");
    let (mut ana, mut mika, mut first) = lobby.game(["Ana", "Mika"], "");
    let own_task = "One game must not hold up the hall. Spawn a task for each.";
    let (_lena, mut omar, second) = lobby.game(["Lena", "Omar"], own_task);
    let free = Vec::from_iter(std::iter::from_fn(|| lobby.tickets.take()).take(100));
    lobby
        .scene
        .ask("The number of tickets that are out:")
        .yours(100 - free.len())
        .note("A game's task must keep the tickets of both its players.")
        .expect(4);
    first.play_on([&mut ana, &mut mika], SHORTEST_GAME);
    ana.is_seen_out("After a game, close both connections.");
    mika.is_seen_out("After a game, close both connections, both at once.");
    lobby.stage.wait(&lobby.scene, 30.0);
    omar.hears(
        &second.end(Some(WHITE), "late"),
        "Pass `move_time` on to `play`.",
    );

    let mut lobby = Lobby::open("Players give up waiting.");
    lobby.player("Ana", BLACK, "").leaves();
    let gone = "A player who leaves must not be given an opponent. While somebody waits, let a \
                `select!` wait for their `receive` too. Put that branch first, with `biased;`. And a \
                player who comes just as another leaves must still get a seat.";
    let mut omar = lobby.player("Omar", BLACK, gone);
    omar.moves("d3");
    omar.is_turned_away("A waiting player who says anything is refused.");
    omar.is_seen_out("");
    let slow = "`close` can take a second, and the hall hears nothing while it awaits that. Spawn a task \
                for each goodbye.";
    lobby.player("Yusuf", BLACK, slow).leaves();
    // Without `biased`, the order of two things that are ready together is a matter of chance.
    // So it is tried in both orders, and so often that chance cannot pass.
    for round in 0..80 {
        let waiting = lobby.player("Ana", BLACK, gone);
        let mut next = if round % 2 == 0 {
            waiting.leaves();
            lobby.arrives("Kai")
        } else {
            let next = lobby.arrives("Kai");
            waiting.leaves();
            next
        };
        next.hears(&Json::seat(BLACK), gone);
        next.leaves();
    }
    lobby.game(["Lena", "Mika"], gone);
    lobby.scene.step("the channel of arrivals is closed");
    drop(lobby.arrivals);
    lobby.scene.ask("`hall` has not returned.").require(
        lobby.hall.answer().is_some(),
        "It ends when `recv` gives `None`.",
    );
}

fn watchers() {
    let mut lobby = Lobby::open("Lena watches a game.");
    let mut lena = lobby.watcher("Lena", 1 << 16);
    lena.hears(&ranking(None), "A watcher is first fed the standings.");
    let names = ["Ana", "Mika"];
    let (mut ana, mut mika, mut model) = lobby.game(names, "");
    let start = Json::new(r#"{"type":"start","black":"Ana","white":"Mika"}"#);
    let wrapped = "Each event that `play` reports goes to the watchers, inside a `game` line.";
    for event in [start, model.news()] {
        lena.hears(&event.in_game(1, names), wrapped);
    }
    for event in model.play_on([&mut ana, &mut mika], SHORTEST_GAME) {
        lena.hears(&event.in_game(1, names), wrapped);
    }
    lena.hears(
        &ranking(Some(names)),
        "After a game, its task tells the hall the result, before it closes the connections. The `send` of \
         an `mpsc` channel does nothing without `.await`, even after `let _`.",
    );
    lobby.game(["Omar", "Yusuf"], "");
    let start = Json::new(r#"{"type":"start","black":"Omar","white":"Yusuf"}"#);
    lena.hears(
        &start.in_game(2, ["Omar", "Yusuf"]),
        "Each game has the next number.",
    );

    let mut lobby = Lobby::open("A game ends with nobody watching, and then Lena comes.");
    let (ana, _mika, _) = lobby.game(names, "");
    ana.leaves();
    lobby.stage.settle();
    let mut lena = lobby.watcher("Lena", 1 << 16);
    lena.hears(
        &ranking(Some(["Mika", "Ana"])),
        "A game counts even if it ends early, and nobody is watching.",
    );

    let mut lobby = Lobby::open("Lena watches, but never reads.");
    let _lena = lobby.watcher("Lena", 1);
    let stalled = "One slow watcher stalls the game. The hall must never wait for a watcher, so give each \
                   a task of its own, which runs `feed`.";
    let (mut ana, mut mika, mut model) = lobby.game(names, stalled);
    model.play_on([&mut ana, &mut mika], SHORTEST_GAME);
}

fn a_crowd() {
    let mut lobby = Lobby::open("Lena watches 30 games, and reads only when they are over.");
    let mut lena = lobby.watcher("Lena", 1024);
    for game in 1..=30 {
        let names = [format!("Ana {game}"), format!("Mika {game}")];
        let (ana, _mika, _) = lobby.game([&names[0], &names[1]], "");
        ana.leaves();
        lobby.stage.settle();
    }
    let reading = lobby.scene.ask("The last line that Lena is sent:");
    let last = std::iter::from_fn(|| lena.listens()).last();
    reading
        .yours(last.as_ref().map_or("", |line| line.field("type")))
        .note("A watcher may fall a thousand lines behind. Give the `broadcast` channel more room.")
        .expect("standings");
    lobby
        .scene
        .ask("There are 60 names. The number of rows in the standings:")
        .yours(last.map_or(0, |line| line.count("best")))
        .expect(50);
}

fn closing_time() {
    let mut lobby = Lobby::open("The lobby closes.");
    let (ana, mika, _) = lobby.game(["Ana", "Mika"], "");
    let omar = lobby.player("Omar", BLACK, "");
    let mut lena = lobby.watcher("Lena", 4096);
    lena.hears(&ranking(None), "");
    lobby.scene.step("`close` is called on the tickets");
    let close = lobby.stage.spawn(lobby.tickets.close());
    let playing = "Let a game's task `select!` between `play` and a ticket's `closing`.";
    let waiting = "Wait for the waiting player's `closing` too.";
    let mut all = [(lena, ""), (omar, waiting), (ana, playing), (mika, playing)];
    for (visitor, note) in &mut all {
        is_sent_home(visitor, note);
    }
    for (visitor, _) in all {
        let early = lobby.scene.ask("Every ticket has been given back already.");
        early.require(
            close.answer().is_none(),
            "Keep each ticket until its connection has been closed.",
        );
        visitor.leaves();
    }
    lobby
        .scene
        .ask("A ticket has not been given back.")
        .require(
            close.answer().is_some(),
            "The program would hang, and never end.",
        );
}

#[test]
fn hall() {
    players();
    watchers();
    a_crowd();
    closing_time();
}

/// The server does nothing until `act` is done.
fn while_frozen<T>(server: &tokio::runtime::Handle, scene: &Scene, act: impl FnOnce() -> T) -> T {
    let ((_thaw, thawed), is_frozen) = (
        std::sync::mpsc::channel::<()>(),
        Arc::new(AtomicBool::new(false)),
    );
    let flag = is_frozen.clone();
    server.spawn(async move {
        flag.store(true, Ordering::Relaxed);
        thawed.recv()
    });
    scene.ask("The server has stalled.").require_in_time(
        kit::wait_until(Duration::from_secs(3), || is_frozen.load(Ordering::Relaxed)),
        "One blocking call stops every task.",
    );
    act()
}

#[test]
fn serve() {
    let (listener, address) = online::listener();
    let ((stop, stopped), has_ended) = (oneshot::channel::<()>(), Arc::new(AtomicBool::new(false)));
    let (flag, (door, latecomer)) = (has_ended.clone(), std::sync::mpsc::channel());
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    let server = runtime.handle().clone();
    // On the server's own thread, this comes when `serve` has seen `stop`, and before any time has passed.
    let come_late = async move {
        for _ in 0..100 {
            tokio::task::yield_now().await;
        }
        door.send(TcpStream::connect_timeout(
            &address,
            Duration::from_millis(200),
        ))
    };
    thread::spawn(move || {
        let limits = Limits {
            move_time: MOVE_TIME,
            clients: 6,
        };
        runtime.block_on(async {
            let listener = tasks::for_tokio(listener).unwrap();
            let stop = async {
                let _ = stopped.await;
                tokio::spawn(come_late);
            };
            lobby::serve(listener, limits, stop).await;
        });
        flag.store(true, Ordering::Relaxed);
    });

    let scene = Scene::new("The lobby has room for 6 clients.");
    let mut omar = scene.connect("Omar", address);
    scene.step("Omar says nothing");
    let mut lena = scene.connect("Lena", address);
    lena.says(r#"{ "type": "watch" }"#);
    lena.hears(
        &ranking(None),
        "Spawn the hall, and a task for each client. Read the greeting as JSON, in which spaces do not count.",
    );
    let mut ana = scene.seat("Ana", address, BLACK, "");
    let by_type = "Only the `type` of a greeting says whether a client has come to watch.";
    let mut bot = scene.seat("Stopwatch", address, WHITE, by_type);
    let mut model = Model::start([&mut ana, &mut bot], "");
    let mut yusuf = scene.connect("Yusuf", address);
    let mut kai = scene.connect("Kai", address);
    let mut zoe = while_frozen(&server, &scene, || {
        let mut zoe = scene.connect("Zoë", address);
        zoe.babbles("hello");
        zoe
    });
    zoe.is_turned_away(
        "She is the seventh, so no ticket is left, and she must be sent a refusal. Clients who have not greeted yet hold tickets too.",
    );
    zoe.is_seen_out("");
    let mut queue =
        ["Aiko", "Ben", "Chidi", "Dara", "Emil"].map(|name| scene.connect(name, address));
    queue[4].is_turned_away(
        "`close` can take a second for each client. Spawn a task for each refusal too.",
    );
    yusuf.babbles("hello");
    yusuf.is_turned_away("Only a client that has greeted properly goes to the hall.");
    yusuf.is_seen_out("");
    kai.sends(&[b'a'; 1000], "1000 letters");
    kai.is_turned_away("The error of `first_line` is a refusal to send.");
    model.play_on([&mut ana, &mut bot], "d3");

    scene.step("`stop` becomes ready");
    drop(stop);
    let told =
        "After `stop`, call `close` on the tickets, and await it. Until then the hall must go on.";
    ana.is_turned_away(told);
    bot.is_turned_away(told);
    omar.is_turned_away(
        "A client who has not greeted yet is told too. Wait for `closing` beside `first_line`.",
    );
    let latecomer = latecomer.recv_timeout(Duration::from_secs(3));
    drop((omar, lena, ana, bot, yusuf, kai, zoe, queue));
    scene.step("everybody leaves");
    scene.ask("`serve` has not returned.").require_in_time(
        kit::wait_until(Duration::from_secs(3), || has_ended.load(Ordering::Relaxed)),
        "It hangs. Is something still holding a ticket?",
    );
    if let Ok(Ok(mut late)) = latecomer {
        late.set_read_timeout(Some(Duration::from_secs(1))).unwrap();
        case("A client comes just after `stop`. It is let in, and is told nothing.").require(
            matches!(late.read(&mut [0]), Ok(1)),
            "While a listener exists, the system accepts clients for it. Drop the listener before you \
             wait for the tickets.",
        );
    }
}
