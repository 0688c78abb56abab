//! The checks of lesson 29, one for each exercise. They see only JSON, and none of your variants.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use input_loop::Console;
use kit::case;
use kit::online::{self, EARLY_PASS, Json, Model, SHORTEST_GAME, Scene, Visitor};
use kit::othello::{self, BLACK, WHITE};
use kit::steer::{Hold, Hurry};
use serde_json::json;
use sockets::{Event, Player, Referee, Request, Server};
use turns::Disc;

fn json(event: &Event) -> Json {
    Json::written(serde_json::to_string(event))
}

#[test]
fn messages() {
    let spelling = "The variant's name goes into a field called `type`, in small letters. The \
                    attribute `#[serde(tag = …, rename_all = …)]` on the enum arranges both.";
    case(r#"Event::refused("no"), as JSON:"#).json(
        &json(&Event::refused("no")),
        &Json::new(r#"{"why":"no","type":"refused"}"#),
        spelling,
    );
    for (disc, side) in [(Disc::Black, BLACK), (Disc::White, WHITE)] {
        case(format!("Event::seat(Disc::{disc:?}), as JSON:")).json(
            &json(&Event::seat(disc)),
            &Json::seat(side),
            "A side is written in small letters.",
        );
    }
    case(r#"Event::start("Ana", "Mika"), as JSON:"#).json(
        &json(&Event::start("Ana", "Mika")),
        &Json::new(r#"{"type":"start","black":"Ana","white":"Mika"}"#),
        "",
    );

    let shapes = "Each kind of line needs a variant, with a field for each of its own. Something \
                  that may be `null` is an Option.";
    for line in [
        r#"{"type":"turn","side":"white","board":"…","legal":["c3","e3"]}"#,
        r#"{"type":"moved","side":"black","square":"d3"}"#,
        r#"{"type":"end","winner":"white","why":"finished","board":"…"}"#,
        r#"{"type":"end","winner":null,"why":"finished","board":"…"}"#,
        r#"{"type":"end","winner":"black","why":"left","board":"…"}"#,
        r#"{"type":"end","winner":"black","why":"late","board":"…"}"#,
        r#"{"type":"end","winner":"black","why":"foul","board":"…"}"#,
    ] {
        let line = line.replace('…', &"-".repeat(64));
        let reading = case("An Event is read from the expected line, and written again:");
        let again = serde_json::from_str(&line).and_then(|e: Event| serde_json::to_string(&e));
        reading.json(&Json::written(again), &Json::new(&line), shapes);
    }
    for line in [
        r#"{"type":"play","name":"Ana"}"#,
        r#"{"type":"move","square":"d3"}"#,
    ] {
        let reading = case("A Request is read from the expected line, and written again:");
        let again = serde_json::from_str(line).and_then(|r: Request| serde_json::to_string(&r));
        let note = format!("{spelling} {shapes}");
        reading.json(&Json::written(again), &Json::new(line), &note);
    }
}

/// Gives its bytes three at a time, as a network may.
struct Trickle(&'static [u8]);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(3).read(buffer)
    }
}

fn kind(line: io::Result<String>) -> Result<String, ErrorKind> {
    line.map_err(|error| error.kind())
}

#[test]
fn lines() {
    let writing = case(r#"write_line is given ["a\nb"], and then 7. What it has written:"#);
    let mut written = Vec::new();
    sockets::write_line(&mut written, &["a\nb"]).unwrap();
    sockets::write_line(&mut written, &7).unwrap();
    writing
        .yours(String::from_utf8_lossy(&written))
        .note("A message is JSON on one line, and then one newline.")
        .expect("[\"a\\nb\"]\n7\n");
    case("write_line is given a writer that has no room. Does it return an error?")
        .yours(sockets::write_line(&mut &mut [0; 2][..], &"hello").is_err())
        .note("`write` may take only some of the bytes. `write_all` takes all, or fails.")
        .expect(true);

    let ended = Err(ErrorKind::UnexpectedEof);
    let invalid = Err(ErrorKind::InvalidData);
    for (bytes, expected, note) in [
        (
            &b"d3\n"[..],
            Ok("d3"),
            "Return the line without its newline.",
        ),
        (b" d3 \n", Ok(" d3 "), "Only the newline is taken off."),
        (b"\n", Ok(""), "An empty line is still a line."),
        (
            b"1234\n",
            Ok("1234"),
            "A line may have exactly `longest` bytes, with its newline.",
        ),
        (
            b"12345",
            invalid,
            "The limit was reached, and no newline has come.",
        ),
        (
            b"1234",
            ended,
            "The stream ended in the middle of a line. Half a message is no message.",
        ),
        (
            b"",
            ended,
            "No bytes at all means that the other side has closed the connection.",
        ),
        (b"caf\xe9\n", invalid, "These bytes are not UTF-8."),
    ] {
        case(format!("whole_line(b\"{}\", 5):", bytes.escape_ascii()))
            .yours(kind(sockets::whole_line(bytes.to_vec(), 5)))
            .note(note)
            .expect(expected.map(String::from));
    }

    let pieces = "One read is not one message. A line may come in pieces, and two lines may come \
                  together. `read_until` goes on to the newline, and leaves the rest in the reader.";
    let two = [Ok("Zoë plays".to_string()), Ok("d3".to_string())];
    let text = "Zoë plays\nd3\n".as_bytes();
    let reading = case(r#""Zoë plays\nd3\n" comes all at once. Two calls of read_line:"#);
    let mut reader = text;
    let yours = [(); 2].map(|()| kind(sockets::read_line(&mut reader, 20)));
    reading.yours(yours).note(pieces).expect(two.clone());
    let reading = case(r#""Zoë plays\nd3\n" comes three bytes at a time. Two calls of read_line:"#);
    let mut reader = BufReader::new(Trickle(text));
    let yours = [(); 2].map(|()| kind(sockets::read_line(&mut reader, 20)));
    reading.yours(yours).note(pieces).expect(two);

    let reading = case("A client sends a million letters, and no newline. The limit is 20 bytes.");
    let letters = vec![b'a'; 1_000_000];
    let mut rest = &letters[..];
    let yours = kind(sockets::read_line(&mut rest, 20));
    reading.require(
        letters.len() - rest.len() <= 20,
        "read_line went past its limit, so a line with no end would fill the server's memory. \
         `take` makes a reader that stops.",
    );
    reading.yours(yours).expect(invalid.map(String::from));
}

/// A visitor, and the server's end of its connection.
fn arrive(scene: &Scene, name: &str) -> (Visitor, TcpStream) {
    let (listener, address) = online::listener();
    (scene.connect(name, address), listener.accept().unwrap().0)
}

#[test]
fn welcome() {
    let name_in = |name: &str| format!(r#"{{"type":"play","name":"{name}"}}"#);
    let counting = "Count a name's characters, and not its bytes. It may have 1 to 20.";
    let codes = "This name would give orders to every terminal that printed it.";
    let (longest, too_long) = ("é".repeat(20), "a".repeat(21));
    for (line, expected, note) in [
        (name_in("Ana"), Some("Ana"), ""),
        (name_in(" Ana Maria "), Some("Ana Maria"), "Trim the name."),
        (name_in(&longest), Some(&longest), counting),
        (name_in(&too_long), None, counting),
        (name_in("  "), None, "Trim the name before you count."),
        (name_in(r"\u001b[2J"), None, codes),
        (
            name_in(r"A\u202ena"),
            None,
            "`join::is_control_code` knows more than `is_control` does.",
        ),
        (
            r#"{"type":"move","square":"d3"}"#.into(),
            None,
            "Only `play` is a greeting.",
        ),
        ("hello".into(), None, ""),
    ] {
        let reading = case(format!("The name that `greeting` finds in {line}:"));
        let yours = sockets::greeting(&line);
        reading
            .yours(yours.as_deref().ok())
            .note(note)
            .expect(expected);
        if let Err(refusal) = yours {
            case(format!("The error for {line}:")).json(&json(&refusal), &Json::refusal(), "");
        }
    }

    let hang = "It never returned. The client is still connected, so read one line and no more.";
    let scene = Scene::new("A client sends two lines at once.");
    let (mut ana, stream) = arrive(&scene, "Ana");
    ana.sends(
        b"{\"type\":\"play\",\"name\":\"Ana\"}\nsecond\n",
        "her greeting, and the line `second`",
    );
    let same_socket = stream.try_clone().unwrap();
    let welcoming = scene.ask("The name of the player that `welcome` returns:");
    let player = welcoming.unless_it_hangs(hang, || Player::welcome(stream));
    welcoming
        .yours(player.as_ref().map(Player::name))
        .expect(Some("Ana"));
    scene.ask("Short lines would be held back.").require(
        same_socket.nodelay().unwrap(),
        "Call `set_nodelay(true)` on the stream.",
    );
    let mut player = player.unwrap();
    scene.step("the server calls send(&Event::seat(Disc::Black))");
    player.send(&Event::seat(Disc::Black));
    ana.hears(&Json::seat(BLACK), "`send` writes one line, at once.");
    ana.leaves();
    scene
        .ask("Two calls of `receive`:")
        .yours([player.receive().ok(), player.receive().ok()])
        .mistake(
            [None, None],
            "The second line was lost. It was inside the BufReader that read the greeting, so the \
             player must keep that same BufReader.",
        )
        .expect([Some("second".to_string()), None]);
    scene.step("the server sends to her three more times, which must not panic");
    for _ in 0..3 {
        player.send(&Event::seat(Disc::Black));
    }

    for (bytes, what) in [
        (&b"hello\n"[..], "hello"),
        (&[b'a'; 1000], "1000 letters, and no newline"),
    ] {
        let scene = Scene::new("A stranger does not greet properly.");
        let (mut stranger, stream) = arrive(&scene, "Omar");
        stranger.sends(bytes, what);
        let welcoming = scene.ask("Does `welcome` return a player?");
        let player = welcoming.unless_it_hangs(hang, || Player::welcome(stream));
        welcoming.yours(player.is_some()).expect(false);
        stranger
            .is_turned_away("Tell the client why it is refused, also when no line could be read.");
    }
}

fn disc(side: char) -> Disc {
    if side == BLACK {
        Disc::Black
    } else {
        Disc::White
    }
}

fn move_to(square: &str) -> String {
    format!(r#"{{"type":"move","square":"{square}"}}"#)
}

fn answer(heard: Result<Event, Event>) -> (bool, Json) {
    (
        heard.is_ok(),
        json(&heard.unwrap_or_else(|refusal| refusal)),
    )
}

/// Compares the learner's referee with the model at every step of these moves.
fn after(moves: &str) -> (Referee, Model) {
    let (mut referee, mut model) = (Referee::default(), Model::default());
    let squares = Vec::from_iter(othello::squares(moves).into_iter().map(othello::name));
    for (count, square) in squares.iter().enumerate() {
        let (side, so_far) = (model.mover().unwrap(), squares[..count].concat());
        let asking = case(format!("The news after the moves \"{so_far}\":"));
        asking.json(
            &json(&referee.news()),
            &model.news(),
            "`legal` is in the order of `legal_moves`. When one side is stuck, the turn is its \
             opponent's, as `Turn::mover` says.",
        );
        let hearing = case(format!(
            "After \"{so_far}\", {:?} sends {}",
            disc(side),
            move_to(square)
        ));
        let (is_ok, event) = answer(referee.hear(disc(side), &move_to(square)));
        hearing.json(
            &event,
            &model.play(square),
            "The move is legal. After a pass, the same side moves again.",
        );
        hearing.require(is_ok, "The `moved` of a legal move belongs in `Ok`.");
    }
    (referee, model)
}

/// The game must be over, and must stay as it is.
fn is_over(what: &str, mut referee: Referee, end: &Json) {
    case(format!("{what} The news:")).json(&json(&referee.news()), end, "");
    let outcome = match end.field("winner") {
        "black" => game::Outcome::Win(Disc::Black),
        "white" => game::Outcome::Win(Disc::White),
        _ => game::Outcome::Draw,
    };
    case(format!("{what} The turn:"))
        .yours(referee.turn())
        .expect(game::Turn::Over(outcome));
    let later = case(format!(
        "{what} Then both send a move, the time runs out, and both leave. The news:"
    ));
    for (side, square) in [(Disc::Black, "d3"), (Disc::White, "c3")] {
        let _ = referee.hear(side, &move_to(square));
    }
    referee.time_out();
    referee.leave(Disc::Black);
    referee.leave(Disc::White);
    later.json(
        &json(&referee.news()),
        end,
        "Once a game is over, nothing changes its result.",
    );
}

#[test]
fn referee() {
    after(EARLY_PASS);
    let (referee, model) = after(SHORTEST_GAME);
    is_over("Black has taken every disc.", referee, &model.news());
    for (winner, what) in [
        (Some(WHITE), "White has won a whole game."),
        (None, "A game has ended level."),
    ] {
        let (referee, model) = after(&online::game_won_by(winner));
        is_over(what, referee, &model.news());
    }

    let trusting = "`Game::play` moves for whoever's turn it is. The referee must first check that \
                    this is the side that sent the line, whatever the line itself says.";
    let claim = r#"{"type":"move","square":"d3","side":"black"}"#;
    for (side, line, note) in [
        (WHITE, move_to("d3"), trusting),
        (WHITE, claim.to_string(), trusting),
        (BLACK, move_to("a1"), "A disc there would flip nothing."),
        (BLACK, move_to("z9"), "There is no such square."),
        (BLACK, "d3".to_string(), "That is no request."),
    ] {
        let what = format!("At the start, {:?} sends {line}.", disc(side));
        let (hearing, mut referee) = (case(&what), Referee::default());
        let (is_ok, event) = answer(referee.hear(disc(side), &line));
        hearing.json(&event, &Json::refusal(), note);
        hearing.require(!is_ok, "A refusal belongs in `Err`.");
        is_over(
            &what,
            referee,
            &Model::default().end(Some(othello::other(side)), "foul"),
        );
    }
    case(format!("At the start, Black sends {}.", move_to("D3"))).json(
        &answer(Referee::default().hear(Disc::Black, &move_to("D3"))).1,
        &Model::default().play("d3"),
        "Pass on the Square that you parsed, and never the client's own text.",
    );

    for side in [BLACK, WHITE] {
        let (mut referee, model) = after("d3");
        referee.leave(disc(side));
        let what = format!("After d3, {:?} leaves.", disc(side));
        is_over(
            &what,
            referee,
            &model.end(Some(othello::other(side)), "left"),
        );
    }
    for (moves, winner) in [("", WHITE), ("d3", BLACK)] {
        let (mut referee, model) = after(moves);
        referee.time_out();
        let what = format!("After \"{moves}\", the time runs out.");
        is_over(&what, referee, &model.end(Some(winner), "late"));
    }
    let (mut referee, _) = after(EARLY_PASS.trim_end_matches("e3"));
    referee.time_out();
    case("Black has to pass, and then White's time runs out. The turn:")
        .yours(referee.turn())
        .note("After a pass, somebody is to move too. A Turn's `mover` says who.")
        .expect(game::Turn::Over(game::Outcome::Win(Disc::Black)));
    let (referee, _) = after("d3c3");
    let news = serde_json::to_value(referee.news()).unwrap();
    case("The board in the news after d3 and c3:")
        .text(news["board"].as_str().unwrap_or_default())
        .snapshot("board");
}

fn begin(title: &str) -> (Visitor, Visitor, Model) {
    let scene = Scene::new(title);
    let [(mut ana, black), (mut mika, white)] = ["Ana", "Mika"].map(|name| arrive(&scene, name));
    ana.greets();
    mika.greets();
    let [black, white] = [black, white].map(|stream| Player::welcome(stream).unwrap());
    scene.step("`play` is called, with Ana as Black");
    thread::spawn(|| sockets::play(black, white));
    let note = "A game begins with `start` and then the referee's news, for both players.";
    let model = Model::start([&mut ana, &mut mika], note);
    (ana, mika, model)
}

#[test]
fn play() {
    let (mut ana, mut mika, mut model) = begin("Ana and Mika play a whole game.");
    model.play_on([&mut ana, &mut mika], SHORTEST_GAME);
    ana.is_cut_off("After the `end`, `play` returns.");

    let (mut ana, mut mika, mut model) = begin("Ana and Mika play, and Ana has to pass.");
    model.play_on([&mut ana, &mut mika], EARLY_PASS);

    let (mut ana, mut mika, model) = begin("Ana makes an illegal move.");
    ana.moves("a1");
    let end = model.end(Some(WHITE), "foul");
    ana.hears(&Json::refusal(), "The player who is refused is told why.");
    ana.hears(&end, "A foul ends the game, for both players.");
    mika.hears(&end, "The opponent hears the `end`, and not the refusal.");

    let (mut ana, mut mika, mut model) = begin("Mika leaves when it is his turn.");
    model.play_on([&mut ana, &mut mika], "d3");
    mika.leaves();
    ana.hears(
        &model.end(Some(BLACK), "left"),
        "An error from `receive` means that the player has left. Tell the referee, and then the opponent.",
    );
}

/// The address of a server that sends these lines after a greeting, and then closes.
fn server_that_sends(lines: &[&str]) -> (String, thread::JoinHandle<String>) {
    let (listener, address) = online::listener();
    let text = String::from_iter(lines.iter().map(|line| format!("{line}\n")));
    let server = thread::spawn(move || {
        let (mut client, mut greeting) =
            (BufReader::new(listener.accept().unwrap().0), String::new());
        let _ = client.read_line(&mut greeting);
        let _ = client.get_mut().write_all(text.as_bytes());
        greeting
    });
    (address.to_string(), server)
}

/// All that a client of Black's says, and how it ends.
fn followed(lines: &[&str]) -> String {
    let (address, _) = server_that_sends(lines);
    let following =
        case("The server sends these lines, and closes the connection.").showing(lines.join("\n"));
    following.unless_it_hangs(
        "The client hangs. An error from `read_line` means that no more will come.",
        move || {
            let (mut out, mut turns) = (Console::scripted(&[]), Vec::new());
            let ended = Server::greet(&address, &json!("hello")).and_then(|(mut server, _)| {
                server.follow("black", &mut out, |game| turns.push(game.moves()))
            });
            match ended {
                Ok((game, result)) => format!(
                    "{}my turns were after {turns:?}\nthe game is {:?}\n{result}",
                    out.shown(),
                    game.moves()
                ),
                Err(error) => format!("{}error: {error:#}", out.shown()),
            }
        },
    )
}

fn a_server_says_nothing() {
    let (_listener, address) = online::listener();
    let greeting = case("The client greets a server that never answers.");
    let hurry = Hurry::start();
    let client = thread::spawn(move || Server::greet(&address.to_string(), &json!("hello")).err());
    greeting.require_in_time(
        kit::wait_until(Duration::from_secs(7), || client.is_finished()),
        "`greet` would wait for ever. Call `set_read_timeout` before you read.",
    );
    if let Some(limit) = hurry.stop() {
        case("The limit that `greet` has set, in seconds:")
            .yours(limit.as_secs_f64().round())
            .expect(5.0);
    }
    case("The client greets a server that never answers. Its error:")
        .yours(client.join().unwrap().map(|error| error.to_string()))
        .expect(Some("the server did not answer within 5 seconds".into()));
}

#[test]
fn client() {
    for (field, expected) in [
        (json!("Zoë"), "Zoë"),
        (json!("a\u{1b}b\u{202e}"), "a�b�"),
        (json!(7), ""),
    ] {
        case(format!(
            "text(&json!({})):",
            field.to_string().replace('\u{202e}', r"\u202e")
        ))
        .yours(sockets::text(&field))
        .note("`as_str` gives the string inside a Value. `to_string` would add its quotes.")
        .expect(expected);
    }

    let names = json!({"type": "start", "black": "Ana", "white": "Mika"});
    for (winner, why, expected) in [
        (None, "finished", "It is a draw."),
        (Some("black"), "finished", "Ana wins."),
        (Some("black"), "left", "Ana wins, because Mika has left."),
        (Some("white"), "finished", "Mika wins."),
        (
            Some("white"),
            "late",
            "Mika wins, because Ana ran out of time.",
        ),
    ] {
        let end = format!(
            r#"{{"type":"end","winner":{},"why":"{why}","board":"…"}}"#,
            json!(winner)
        );
        case("The `result` of a game with these two lines:")
            .showing(format!("{names}\n{end}"))
            .text(sockets::result(
                &serde_json::from_str(&end).unwrap(),
                &names,
            ))
            .expect(expected);
    }

    let seat = r#"{"type":"seat","side":"black"}"#;
    let long = format!(r#"{{"type":"standings","best":"{}"}}"#, "a".repeat(65_000));
    let (address, server) = server_that_sends(&[seat, &long]);
    let greeting =
        case("The client greets a server, which answers with a `seat` and a line of 65 kB.");
    let to = address.clone();
    let greeted = greeting.unless_it_hangs(
        "`greet` hangs. Send the greeting as a whole line, with `write_line`.",
        move || Server::greet(&to, &json!({"type": "watch"})),
    );
    greeting
        .yours(
            greeted
                .as_ref()
                .map(|(_, first)| first.to_string().contains("seat"))
                .map_err(|e| e.to_string()),
        )
        .note("`greet` returns the first message too.")
        .expect(Ok(true));
    let (mut client, _) = greeted.unwrap();
    let asking = case("After `greet`, the read timeout of the socket that `writer` returns:");
    let writer = client.writer();
    asking.require(writer.is_ok(), "`writer` has returned an error.");
    asking
        .yours(writer.unwrap().read_timeout().unwrap())
        .note("An opponent may think for longer than 5 seconds, so take the limit off again.")
        .expect(None);
    greeting.require(
        client
            .hear("gone")
            .is_ok_and(|news| news["type"] == "standings"),
        "`hear` did not return the long line.",
    );
    case("The greeting that the server got:").json(
        &Json::new(&server.join().unwrap()),
        &Json::new(r#"{"type":"watch"}"#),
        "",
    );
    case("The server has closed the connection. The error of hear(\"gone\"):")
        .yours(client.hear("gone").err().map(|error| error.to_string()))
        .expect(Some("gone".to_string()));

    a_server_says_nothing();

    let start = r#"{"type":"start","black":"Ana","white":"Mika"}"#;
    let (black, white) = (
        r#"{"type":"turn","side":"black","board":"…","legal":[]}"#,
        r#"{"type":"turn","side":"white","board":"…","legal":[]}"#,
    );
    let d3 = r#"{"type":"moved","side":"black","square":"d3"}"#;
    let c3 = r#"{"type":"moved","side":"white","square":"c3"}"#;
    let (refusal, end) = (
        r#"{"type":"refused","why":"no room"}"#,
        r#"{"type":"end","winner":"white","why":"foul","board":"…"}"#,
    );
    let lines = [
        seat,
        start,
        black,
        d3,
        white,
        r#"{"type":"weather"}"#,
        c3,
        black,
        refusal,
        end,
    ];
    let said = followed(&lines);
    case("The client follows these lines, as Black. What it says, and what it does:")
        .showing(lines.join("\n"))
        .text(said)
        .snapshot("client");

    for (lines, words, why) in [
        (
            &[refusal][..],
            "no room",
            "The error must give the server's reason.",
        ),
        (
            &[seat, start],
            "error",
            "The game has not ended, so that is an error.",
        ),
        (
            &[seat, "hello", end],
            "error",
            "A line that is not JSON is an error.",
        ),
        (
            &[seat, start, d3, d3, end],
            "error",
            "An illegal move is an error.",
        ),
    ] {
        let said = followed(lines);
        case("The server sends these lines, and closes the connection.")
            .showing(lines.join("\n"))
            .require(said.contains(words), why);
    }
    let said = followed(&[
        seat,
        &start.replace("Ana", r"\u001b[2J"),
        d3,
        &refusal.replace("no room", r"\u0007"),
    ]);
    case("The server sends a name and a refusal that hold control codes.").require(
        !said.contains(['\u{1b}', '\u{7}', '"']),
        "Everything that is printed, or put into an error, must go through `text`. `as_str` would let \
         the codes reach the terminal, and `to_string` would add quotes.",
    );
}

#[test]
fn serve() {
    let (listener, address) = online::listener();
    thread::spawn(|| sockets::serve(listener));
    let scene = Scene::new("Several clients come to one server.");
    let seated = |name, side, note: &str| scene.seat(name, address, side, note);
    let mut omar = scene.connect("Omar", address);
    scene.step("Omar says nothing");
    let mut ana = seated(
        "Ana",
        BLACK,
        "The first player to greet is Black, and is told so at once. If nothing comes, the server has \
         stalled. Either it is waiting for Omar, so each client needs a thread before it is welcomed. \
         Or it is in a deadlock, and waits for a lock that it already holds.",
    );
    omar.says("hello");
    omar.is_turned_away("");
    let mut mika = seated(
        "Mika",
        WHITE,
        "The second player to greet is White. If nothing comes, look for a deadlock: a guard that is \
         made in the first line of a `match` lives until the end of that `match`. If he is Black too, \
         both have found the seat empty. Look at it and sit down under one guard.",
    );
    let mut first = Model::start(
        [&mut ana, &mut mika],
        "Two players make a game, and the first is Black.",
    );

    let busy = "One game must not hold up the next. If nothing comes, a lock may still be held while \
                `play` runs. Drop its guard first.";
    let (mut lena, mut yusuf) = (seated("Lena", BLACK, busy), seated("Yusuf", WHITE, busy));
    let mut second = Model::start([&mut lena, &mut yusuf], busy);
    second.play_on([&mut lena, &mut yusuf], "f5");
    first.play_on([&mut ana, &mut mika], "d3");

    for lock in 2..=4 {
        let scene = Scene::new("Two players greet at almost the same moment.");
        let [mut ana, mut mika] = ["Ana", "Mika"].map(|name| scene.connect(name, address));
        let hold = Hold::before_lock(lock);
        ana.greets();
        kit::wait_until(Duration::from_secs(3), || {
            hold.is_reached() || ana.has_news()
        });
        scene.step("if Ana's thread lets go of a lock and takes another, Mika comes in between");
        mika.greets();
        // He may be waiting for a guard that she still has, and that is no fault.
        kit::wait_until(Duration::from_secs(1), || mika.has_news());
        drop(hold);
        let seats = [ana.listens(), mika.listens()];
        let mut sides = seats
            .each_ref()
            .map(|seat| seat.as_ref().map_or("", |seat| seat.field("side")));
        sides.sort();
        scene.ask(&format!("They are given the sides {sides:?}.")).require_in_time(
            sides == ["black", "white"],
            "Both have found the seat empty. Look at it and sit down under one guard, or another thread \
             can come in between.",
        );
        scene.ask("Their game has not begun.").require_in_time(
            ana.listens().is_some_and(|line| line.field("type") == "start"),
            "White did not find Black in the seat. Tell Black their side and seat them under one guard.",
        );
    }
}
