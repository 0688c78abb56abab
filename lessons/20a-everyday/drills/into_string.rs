//! Drill: a game's chat keeps every message. Some callers have a `&str`, and others have a `String`
//! that they do not need any more. Change `say`, so that each of its two texts may be of either
//! type, and so that a `String` is moved into the chat without being copied.

struct Message {
    speaker: String,
    text: String,
}

struct Chat {
    messages: Vec<Message>,
}

impl Chat {
    /// Adds a message to the end of the chat.
    fn say(&mut self, speaker: &str, text: &str) {
        self.messages.push(Message {
            speaker: speaker.to_owned(),
            text: text.to_owned(),
        });
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/into_string.rs"]
mod checks;
