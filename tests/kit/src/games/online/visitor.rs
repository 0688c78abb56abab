//! One client of the learner's server.

use serde_json::json;

use super::wire::Wire;
use super::{Json, Scene};
use crate::layout;

const NOTHING: &str = "nothing";
const CLOSED: &str = "the connection is closed";

/// A client. Each `note` is shown if what it hears is not what it should.
pub struct Visitor {
    scene: Scene,
    name: String,
    wire: Box<dyn Wire>,
    unread: Vec<u8>,
}

impl Visitor {
    pub(super) fn new(scene: &Scene, name: &str, wire: Box<dyn Wire>) -> Self {
        Self {
            scene: scene.clone(),
            name: name.to_owned(),
            wire,
            unread: Vec::new(),
        }
    }

    /// What the story calls it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Sends any bytes. `what` describes them.
    pub fn sends(&mut self, bytes: &[u8], what: &str) {
        self.scene.step(&format!("{} sends {what}", self.name));
        self.wire.put(bytes);
    }

    /// Sends a line.
    pub fn says(&mut self, line: &str) {
        self.sends(format!("{line}\n").as_bytes(), line);
    }

    /// Sends a line, and behind it more than any reader looks ahead. On a real socket, that is what
    /// lets [`Self::is_seen_out`] tell.
    pub fn babbles(&mut self, line: &str) {
        let bytes = format!("{line}\n{}", "a".repeat(12_000));
        self.sends(bytes.as_bytes(), &format!("{line}, and much more"));
    }

    /// Asks to play, under its name.
    pub fn greets(&mut self) {
        self.says(&format!(r#"{{"type":"play","name":{}}}"#, json!(self.name)));
    }

    /// Asks for a move.
    pub fn moves(&mut self, square: &str) {
        self.says(&format!(r#"{{"type":"move","square":"{square}"}}"#));
    }

    /// Closes its connection.
    pub fn leaves(self) {
        self.scene.step(&format!("{} leaves", self.name));
    }

    /// Reads the next line, whatever it is. `None` if there is none.
    pub fn listens(&mut self) -> Option<Json> {
        Some(self.next_line()).filter(|line| line.0.is_ok())
    }

    /// Whether `listens` would return at once.
    pub fn has_news(&mut self) -> bool {
        !self.unread.is_empty() || self.wire.is_ready()
    }

    /// The next line must be `expected`.
    #[track_caller]
    pub fn hears(&mut self, expected: &Json, note: &str) {
        let question = format!("What {} hears next:", self.name);
        let asking = self.scene.ask(&question);
        let heard = self.next_line();
        if heard != *expected && self.wire.is_timed() && heard == Json::absent(NOTHING) {
            let evidence = layout::compare("", &expected.beside(&heard), "nothing, in 3 seconds");
            asking.require_in_time(false, format!("{evidence}\n\n{note}"));
        }
        asking.json(&heard, expected, note);
        let kind = heard.field("type");
        if !kind.is_empty() {
            self.scene.step(&format!("{} hears `{kind}`", self.name));
        }
    }

    /// No line may have come, and the connection must be open. Only a paused clock can show that.
    #[track_caller]
    pub fn hears_nothing(&mut self, note: &str) {
        self.hears(&Json::absent(NOTHING), note);
    }

    /// The server must have closed the connection.
    #[track_caller]
    pub fn is_cut_off(&mut self, note: &str) {
        self.hears(&Json::absent(CLOSED), note);
    }

    /// The same, and the server must still be reading, as lesson 30's `close` does.
    #[track_caller]
    pub fn is_seen_out(&mut self, note: &str) {
        self.is_cut_off(note);
        let fault = format!("{}'s connection was dropped.", self.name);
        self.scene.ask(&fault).require(
            !self.wire.was_dropped(),
            "A client that is still sending may then lose its last line. End every connection by \
             awaiting its `close`.",
        );
    }

    /// The server must give a reason, and then close the connection.
    #[track_caller]
    pub fn is_turned_away(&mut self, note: &str) {
        self.hears(&Json::refusal(), note);
        self.is_cut_off("After a refusal, the server closes the connection.");
    }

    fn next_line(&mut self) -> Json {
        loop {
            if let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                let line = Vec::from_iter(self.unread.drain(..=end));
                return Json::new(&String::from_utf8_lossy(&line));
            }
            let mut buffer = [0; 1024];
            match self.wire.get(&mut buffer) {
                Some(length @ 1..) => self.unread.extend(&buffer[..length]),
                _ if !self.unread.is_empty() => {
                    let text = String::from_utf8_lossy(&self.unread);
                    return Json::absent(&format!("{text:?}, with no newline"));
                }
                Some(_) => return Json::absent(CLOSED),
                None => return Json::absent(NOTHING),
            }
        }
    }
}
