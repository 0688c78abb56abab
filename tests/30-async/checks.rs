//! The checks of lesson 30. All but the last use streams in memory, and a clock that is paused.

use std::cell::RefCell;
use std::io::ErrorKind;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use game::Outcome;
use kit::case;
use kit::online::{self, EARLY_PASS, Json, Model, SHORTEST_GAME, Scene, Stage, Task, Visitor};
use kit::othello::{BLACK, WHITE};
use sockets::Event;
use tasks::{Connection, Player};
use turns::Disc;

const MOVE_TIME: Duration = Duration::from_secs(30);

/// What `receive` gives if no time may pass. The future is then dropped.
#[derive(Debug, PartialEq)]
enum Received {
    Line(String),
    Error(ErrorKind),
    StillWaiting,
}

fn receive(stage: &Stage, connection: &mut Connection) -> Received {
    match stage.at_once(connection.receive()) {
        Some(Ok(line)) => Received::Line(line),
        Some(Err(error)) => Received::Error(error.kind()),
        None => Received::StillWaiting,
    }
}

fn connected(title: &str, room: usize) -> (Stage, Scene, Visitor, Connection) {
    let (stage, scene) = (Stage::default(), Scene::new(title));
    let (visitor, stream) = stage.connect_with_room(&scene, "Ana", room);
    (stage, scene, visitor, Connection::new(stream))
}

#[test]
fn connection() {
    let line = |text: &str| Received::Line(text.to_string());
    let (stage, scene, mut ana, mut connection) = connected("Lines go both ways.", 4096);
    ana.sends(b"one\ntwo\n", r#""one\ntwo\n""#);
    scene
        .ask("Three calls of `receive`:")
        .yours([(); 3].map(|()| receive(&stage, &mut connection)))
        .note(
            "Keep one BufReader for as long as the connection, or what it has read ahead is lost.",
        )
        .expect([line("one"), line("two"), Received::StillWaiting]);
    scene.step("the server sends a `seat`");
    stage.at_once(connection.send(&Event::seat(Disc::Black)));
    ana.hears(
        &Json::seat(BLACK),
        "A future that nobody awaits does nothing.",
    );

    ana.sends(b"Zo\xc3", "the first half of the line \"Zoë plays\"");
    scene.step("`receive` waits for the rest, and its future is dropped");
    receive(&stage, &mut connection);
    ana.sends(b"\xab plays\n", "the second half");
    scene
        .ask("The next `receive`:")
        .yours(receive(&stage, &mut connection))
        .note(
            "Half a message was lost to cancelling. A future's local variables are dropped with it, so \
             let `read_until` add to a Vec that is a field of the connection.",
        )
        .expect(line("Zoë plays"));
    ana.leaves();
    scene
        .ask("The next `receive`:")
        .yours(receive(&stage, &mut connection))
        .expect(Received::Error(ErrorKind::UnexpectedEof));

    for (last, expected) in [
        (b'\n', line(&"a".repeat(999))),
        (b'a', Received::Error(ErrorKind::InvalidData)),
    ] {
        let (stage, scene, mut ana, mut connection) =
            connected("A long line comes in two parts.", 4096);
        ana.sends(&[b'a'; 600], "600 letters");
        scene.step("`receive` waits for the rest, and its future is dropped");
        receive(&stage, &mut connection);
        ana.sends(
            &[&[b'a'; 399][..], &[last]].concat(),
            &format!("399 more, and {:?}", last as char),
        );
        scene
            .ask("The next `receive`:")
            .yours(receive(&stage, &mut connection))
            .note("The limit of 1000 bytes is for the whole line, with the part that has been read before.")
            .expect(expected);
    }

    let (stage, scene, mut ana, mut connection) = connected("Ana never reads.", 8);
    scene.step("the server sends twice, and then calls `receive`");
    let task = stage.spawn(async move {
        connection.send(&Event::seat(Disc::Black)).await;
        connection.send(&Event::seat(Disc::Black)).await;
        connection.receive().await.is_err()
    });
    ana.says("hello");
    stage.wait(&scene, 4.9);
    scene
        .ask("`send` has given up already.")
        .require(task.answer().is_none(), "A client has 5 seconds.");
    stage.wait(&scene, 0.2);
    scene
        .ask("Whether `receive` has returned an error:")
        .yours(task.answer())
        .mistake(None, "The server hangs. Put a `timeout` round the writing, and once it has failed, do not try again.")
        .note("Once a `send` has failed, `receive` fails too.")
        .expect(Some(true));

    let (stage, scene, mut ana, mut connection) = connected("A `send` fails at once.", 4096);
    ana.says("hello");
    ana.leaves();
    scene.step("the server sends a `seat`");
    stage.at_once(connection.send(&Event::seat(Disc::Black)));
    scene.ask("The next `receive` has not failed.").require(
        matches!(receive(&stage, &mut connection), Received::Error(_)),
        "`timeout` gives a `Result` inside a `Result`. An error in either breaks the connection.",
    );

    for stays in [false, true] {
        let (stage, scene, mut ana, connection) = connected("The server closes a connection.", 8);
        let task = stage.spawn(connection.close());
        ana.is_cut_off("The client should see the end at once, and `shutdown` sends it that. A future does nothing without \
             `.await`, even after `let _`.");
        ana.sends(&[b'a'; 1500], "1500 letters that were on their way");
        scene.ask("`close` has returned already.").require(
            task.answer().is_none(),
            "The client is still sending. Go on reading until it has finished, or its system may throw \
             away our last line. Use `read`, with an array as its buffer. `receive` would stop at a long \
             line, and an empty Vec has no room.",
        );
        if stays {
            stage.wait(&scene, 1.0);
        } else {
            ana.leaves();
        }
        scene.ask("`close` hangs.").require(
            task.answer().is_some(),
            "It ends when a read gives 0 bytes, or after 1 second.",
        );
    }

    let (stage, scene, mut ana, connection) =
        connected("Ana goes on sending, while `close` waits.", 8);
    let task = stage.spawn(connection.close());
    for _ in 0..3 {
        ana.sends(b"a", "a letter");
        stage.wait(&scene, 0.4);
    }
    scene.ask("`close` is still waiting.").require(
        task.answer().is_some(),
        "With a new second for each read, she could keep it waiting for ever. Put one `timeout` round \
         the whole loop.",
    );
}

struct Table {
    stage: Stage,
    scene: Scene,
    ana: Visitor,
    mika: Visitor,
    model: Model,
    game: Task<Outcome>,
    reports: Rc<RefCell<Vec<Json>>>,
}

fn begin(title: &str) -> Table {
    let (stage, scene) = (Stage::default(), Scene::new(title));
    let [(mut ana, mut black), (mut mika, mut white)] = ["Ana", "Mika"].map(|name| {
        let (visitor, stream) = stage.connect(&scene, name);
        let (name, connection) = (name.to_string(), Connection::new(stream));
        (visitor, Player { name, connection })
    });
    scene.step("`play` is called, with Ana as Black, and 30 s for each move");
    let reports = Rc::new(RefCell::new(Vec::new()));
    let list = reports.clone();
    let report = move |event: &Event| {
        list.borrow_mut()
            .push(Json::written(serde_json::to_string(event)))
    };
    let game =
        stage.spawn(async move { tasks::play(&mut black, &mut white, MOVE_TIME, report).await });
    let note = "A game begins with `start` and then the referee's news, for both players. A `send` that \
                nobody awaits sends nothing.";
    let model = Model::start([&mut ana, &mut mika], note);
    Table {
        stage,
        scene,
        ana,
        mika,
        model,
        game,
        reports,
    }
}

impl Table {
    fn play(&mut self, moves: &str) {
        self.model.play_on([&mut self.ana, &mut self.mika], moves);
    }
}

fn returns(scene: &Scene, game: &Task<Outcome>, winner: Disc) {
    scene
        .ask("What `play` has returned:")
        .yours(game.answer())
        .expect(Some(Outcome::Win(winner)));
}

#[test]
fn play() {
    let mut table = begin("Ana and Mika play a whole game.");
    table.play(SHORTEST_GAME);
    returns(&table.scene, &table.game, Disc::Black);
    begin("Ana and Mika play, and Ana has to pass.").play(EARLY_PASS);

    let at_once = "Listen to both players at once, with `select!`.";
    let mut table = begin("Mika leaves while Ana is thinking.");
    table.mika.leaves();
    table
        .ana
        .hears(&table.model.end(Some(BLACK), "left"), at_once);
    returns(&table.scene, &table.game, Disc::Black);

    let mut table = begin("Mika moves when it is Ana's turn.");
    table.mika.moves("d3");
    table.mika.hears(
        &Json::refusal(),
        "Tell the referee which side the line really came from.",
    );
    table.ana.hears(
        &table.model.end(Some(BLACK), "foul"),
        "The opponent hears the `end`, and not the refusal.",
    );

    let mut table = begin("Ana sends a line with no end.");
    table.ana.sends(&[b'a'; 1000], "1000 letters");
    table.ana.hears(
        &Json::refusal(),
        "Send her the error of `receive`, as a refusal.",
    );
    table.mika.hears(&table.model.end(Some(WHITE), "left"), "");
    returns(&table.scene, &table.game, Disc::White);

    let mut table = begin("Both think for a long time.");
    for square in ["d3", "c3"] {
        table.stage.wait(&table.scene, 29.0);
        table
            .mika
            .hears_nothing("Each move has the whole `move_time`, so start its clock afresh.");
        table.play(square);
    }
    table.stage.wait(&table.scene, 30.1);
    let end = table.model.end(Some(WHITE), "late");
    table.mika.hears(
        &end,
        "If Ana never moves, the game hangs. Put a `timeout` round the waiting, and when that \
         runs out, call the referee's `time_out`.",
    );
    table.ana.hears(&end, "");
    returns(&table.scene, &table.game, Disc::White);

    let mut table = begin("Ana plays d3, and Mika sends nonsense.");
    table.play("d3");
    table.mika.says("nonsense");
    let reports = table.reports.borrow();
    case("Ana plays d3, and Mika sends nonsense. The types of the events that `report` was given:")
        .text(Vec::from_iter(reports.iter().map(|event| event.field("type"))).join(" "))
        .note("Report each event that both players are sent, once.")
        .snapshot("reports");
}

#[test]
fn serve() {
    let first_line = |stage: &Stage, mut connection| {
        stage.spawn(async move {
            let line = tasks::first_line(&mut connection).await;
            line.map_err(|refusal| Json::written(serde_json::to_string(&refusal)))
        })
    };
    let (stage, scene, mut ana, connection) =
        connected("`first_line` waits for a slow client.", 4096);
    let task = first_line(&stage, connection);
    stage.wait(&scene, 9.9);
    ana.says("hello");
    scene
        .ask("It returns:")
        .yours(task.answer())
        .note("Return the line itself, whatever it says. It is `serve` that calls `greeting`.")
        .expect(Some(Ok("hello".to_string())));
    for bytes in [0, 1000] {
        let (stage, scene, mut ana, connection) = connected("`first_line` gets no line.", 4096);
        let task = first_line(&stage, connection);
        ana.sends(&vec![b'a'; bytes], &format!("{bytes} letters"));
        stage.wait(&scene, 10.1);
        scene
            .ask("It returns:")
            .yours(task.answer())
            .mistake(
                None,
                "It would hang for ever. Put a `timeout` round the `receive`.",
            )
            .expect(Some(Err(Json::refusal())));
    }

    let (listener, address) = online::listener();
    thread::spawn(|| {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        runtime
            .block_on(async { tasks::serve(tasks::for_tokio(listener).unwrap(), MOVE_TIME).await });
    });
    let scene = Scene::new("Several clients come to one server.");
    let seated = |name, side, note: &str| scene.seat(name, address, side, note);
    let mut omar = scene.connect("Omar", address);
    scene.step("Omar says nothing");
    let mut ana = seated(
        "Ana",
        BLACK,
        "The first player to greet is Black, and is told so at once. If her connection is closed, it has \
         been dropped, perhaps inside a `send` that is not awaited. If nothing comes, the server hangs. \
         An `await` in the loop that accepts would wait for Omar, so `spawn` a task for each client, and \
         spawn any task that pairs them too. And one blocking call, such as a `recv` of std's channel, stops every task.",
    );
    omar.babbles("hello");
    omar.hears(
        &Json::refusal(),
        "Send the refusal that `greeting` returns, and then await `close`.",
    );
    omar.is_seen_out("After a refusal, the server closes the connection.");
    let mut kai = scene.connect("Kai", address);
    kai.sends(&[b'a'; 1000], "1000 letters");
    kai.is_turned_away("The error of `first_line` is a refusal to send.");
    let mut mika = seated("Mika", WHITE, "The second player to greet is White.");
    let mut first = Model::start(
        [&mut ana, &mut mika],
        "Two players make a game, and the first is Black.",
    );

    let busy = "One game must not hold up the next. Give each its own task, and let no guard be held across \
                its `await`.";
    let (mut lena, mut yusuf) = (seated("Lena", BLACK, busy), seated("Yusuf", WHITE, busy));
    Model::start([&mut lena, &mut yusuf], busy).play_on([&mut lena, &mut yusuf], "f5");
    first.play_on([&mut ana, &mut mika], SHORTEST_GAME);
    let closing = "After a game, close both connections, both at once.";
    ana.is_cut_off(closing);
    mika.is_cut_off(closing);

    for (fouler, winner) in [(0, WHITE), (1, BLACK)] {
        let mut both = [seated("Aiko", BLACK, busy), seated("Ben", WHITE, busy)];
        let model = Model::start(both.each_mut(), busy);
        let fouler = &mut both[fouler];
        fouler.babbles("hello");
        fouler.hears(&Json::refusal(), closing);
        fouler.hears(&model.end(Some(winner), "foul"), closing);
        fouler.is_seen_out(closing);
    }
}
