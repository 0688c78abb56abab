//! Part VI: what travels between programs, and between tasks.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Wake, Waker};

use serde_json::json;
use sockets::{Event, Referee};
use tokio::sync::oneshot;
use turns::Disc;

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[
    ("conversation.svg", conversation),
    ("pieces.svg", pieces),
    ("polling.html", polling),
    ("lobby.svg", lobby),
];

fn conversation() -> String {
    let line = |event: Event| serde_json::to_string(&event).unwrap();
    let (greeting, request) = (
        r#"{"type":"play","name":"Ana"}"#,
        r#"{"type":"move","square":"d3"}"#,
    );
    let name = sockets::greeting(greeting).unwrap();
    let mut referee = Referee::default();
    let turn = json!(referee.news());
    let lines = [
        (true, greeting.to_owned()),
        (false, line(Event::seat(Disc::Black))),
        (false, line(Event::start(&name, "Mika"))),
        (
            false,
            format!(r#"{{"type":{},"side":{},…}}"#, turn["type"], turn["side"]),
        ),
        (true, request.to_owned()),
        (false, line(referee.hear(Disc::Black, request).unwrap())),
    ];
    let mut canvas = Canvas::new(310);
    canvas.text((50, 20), "the client");
    canvas.rect((20, 36), (20, 262), GOLD, GREY);
    canvas.text((428, 20), "the server");
    canvas.rect((440, 36), (20, 262), BLUE, GREY);
    for (step, (is_request, line)) in (0..).zip(lines) {
        let y = 72 + 42 * step;
        let (colour, from, to) = if is_request {
            (INK, 40, 437)
        } else {
            (NAVY, 440, 43)
        };
        canvas.arrow(colour, &[(from, y), (to, y)]);
        canvas.tinted((240, y - 14), colour, line);
    }
    canvas.svg()
}

fn pieces() -> String {
    let bytes = "hello↵d3↵resign↵";
    let mut canvas = Canvas::new(170);
    let rows = [
        ("three writes", 36, [6, 3, 7]),
        ("three reads", 120, [3, 8, 5]),
    ];
    for (title, y, lengths) in rows {
        canvas.note((16, y - 16), title);
        let (mut letters, mut x) = (bytes.chars(), 16);
        for (length, fill) in lengths.into_iter().zip([GOLD, BLUE, MINT]) {
            canvas.row((x, y), 26, fill, letters.by_ref().take(length as usize));
            x += 26 * length + 16;
        }
    }
    canvas.arrow(INK, &[(240, 74), (240, 110)]);
    canvas.svg()
}

const NAMES: [&str; 2] = ["Ana", "Mika"];

/// A task's waker. It puts the task's number into the runtime's queue.
struct Hand(usize, Arc<Mutex<VecDeque<usize>>>);

impl Wake for Hand {
    fn wake(self: Arc<Self>) {
        self.1.lock().unwrap().push_back(self.0);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    Pending,
    Ready,
}

/// A real runtime, which draws itself after each step. A `oneshot` channel stands for a socket.
struct Runtime {
    tasks: Vec<Pin<Box<dyn Future<Output = ()>>>>,
    sockets: Vec<Option<oneshot::Sender<()>>>,
    states: [State; 2],
    queue: Arc<Mutex<VecDeque<usize>>>,
    frames: Vec<(Canvas, String)>,
}

impl Runtime {
    fn poll_next(&mut self) {
        let task = self.queue.lock().unwrap().pop_front().unwrap();
        let waker = Waker::from(Arc::new(Hand(task, self.queue.clone())));
        let poll = self.tasks[task]
            .as_mut()
            .poll(&mut Context::from_waker(&waker));
        let name = NAMES[task];
        let what = if poll.is_ready() {
            self.states[task] = State::Ready;
            "It goes on from its <code>await</code>, answers the line, and returns <code>Ready</code>."
        } else {
            self.states[task] = State::Pending;
            "No line has come. It leaves its waker with the socket, and returns <code>Pending</code>."
        };
        self.draw(
            Some(task),
            &format!("The runtime polls {name}'s task. {what}"),
        );
    }

    fn line_arrives(&mut self, task: usize) {
        self.sockets[task].take().unwrap().send(()).unwrap();
        let name = NAMES[task];
        self.draw(None, &format!("A line arrives from {name}. That socket's waker is called, and puts the task into the queue."));
    }

    fn draw(&mut self, polled: Option<usize>, caption: &str) {
        let queue = Vec::from_iter(self.queue.lock().unwrap().iter().map(|&task| NAMES[task]));
        let mut canvas = Canvas::new(260);
        canvas.note((16, 31), "queue");
        canvas.rect((70, 16), (140, BOX), PAPER, GREY);
        canvas.row((70, 16), 70, GOLD, &queue);
        let (fill, doing) = match polled {
            Some(_) => (MINT, "the thread polls"),
            None if queue.is_empty() => (PALE, "the thread sleeps"),
            None => (GOLD, "the thread has work"),
        };
        canvas.cell((270, 16), 190, fill, doing);
        for (task, x) in [20, 260].into_iter().enumerate() {
            let (state, has_line) = (self.states[task], self.sockets[task].is_none());
            let fill = if polled == Some(task) { MINT } else { BLUE };
            canvas.rect((x, 100), (200, 62), fill, GREY);
            canvas.text((x + 100, 118), format!("{}'s task", NAMES[task]));
            canvas.tinted(
                (x + 100, 143),
                GREY,
                match state {
                    State::New => "not begun",
                    State::Pending => "paused at .await",
                    State::Ready => "finished",
                },
            );
            let (fill, holds) = match (state, has_line) {
                (State::Pending, false) => (ROSE, "socket: a waker"),
                (State::Pending, true) => (GOLD, "socket: a line"),
                _ => (PALE, "socket: empty"),
            };
            canvas.cell((x, 210), 200, fill, holds);
            if state == State::Pending && !has_line {
                canvas.arrow(RED, &[(x + 100, 210), (x + 100, 165)]);
            }
            if polled == Some(task) {
                canvas.arrow(INK, &[(365, 46), (365, 70), (x + 105, 70), (x + 105, 97)]);
            }
        }
        self.frames.push((canvas, caption.to_owned()));
    }
}

fn polling() -> String {
    let mut runtime = Runtime {
        tasks: Vec::new(),
        sockets: Vec::new(),
        states: [State::New; 2],
        queue: Arc::new(Mutex::new([0, 1].into())),
        frames: Vec::new(),
    };
    for _ in NAMES {
        let (socket, line) = oneshot::channel();
        runtime.sockets.push(Some(socket));
        runtime.tasks.push(Box::pin(async { line.await.unwrap() }));
    }
    runtime.draw(
        None,
        "Two tasks have been spawned. Neither has begun, and both are in the queue.",
    );
    runtime.poll_next();
    runtime.poll_next();
    runtime.draw(
        None,
        "The queue is empty, so the thread sleeps. A waiting task costs only its memory.",
    );
    runtime.line_arrives(1);
    runtime.poll_next();
    runtime.draw(
        None,
        "Ana's task has not been woken, so it is not polled. The thread sleeps again.",
    );
    runtime.line_arrives(0);
    runtime.poll_next();
    stepper("Two tasks are polled and woken", runtime.frames)
}

fn lobby() -> String {
    let mut canvas = Canvas::new(330);
    canvas.cell((20, 16), 100, BLUE, "serve");
    canvas.arrow(GREY, &[(120, 31), (187, 31)]);
    canvas.note((128, 16), "starts");
    canvas.cell((190, 16), 100, GOLD, "welcome");
    canvas.note((300, 31), "one for each client");
    canvas.arrow(NAVY, &[(240, 46), (240, 97)]);
    canvas.note((250, 72), "arrivals (mpsc)");
    canvas.cell((190, 100), 100, BLUE, "hall");
    canvas.note((300, 115), "owns the standings");
    canvas.arrow(GREY, &[(190, 108), (40, 108), (40, 197)]);
    canvas.note((90, 93), "starts");
    canvas.cell((20, 200), 100, GOLD, "wait, game");
    canvas.arrow(NAVY, &[(100, 200), (100, 123), (187, 123)]);
    canvas.note((108, 160), "notes (mpsc)");
    canvas.arrow(NAVY, &[(120, 215), (187, 215)]);
    canvas.arrow(NAVY, &[(240, 130), (240, 197)]);
    canvas.cell((190, 200), 150, MINT, "news (broadcast)");
    canvas.arrow(NAVY, &[(340, 215), (377, 215)]);
    canvas.cell((380, 200), 80, GOLD, "feed");
    for (x, who) in [(70, "two players"), (420, "a watcher")] {
        canvas.arrow(INK, &[(x, 230), (x, 283)]);
        canvas.text((x, 300), who);
    }
    canvas.svg()
}
