use super::Chat;
use kit::case;

#[test]
fn into_string() {
    let mut chat = Chat {
        messages: Vec::new(),
    };
    let saying = case("Four messages, with each mixture of &str and String:");
    let (speaker, text) = (String::from("Omar"), String::from("Good game"));
    let addresses = (speaker.as_ptr(), text.as_ptr());
    chat.say("Mika", "Hello");
    chat.say("Ana", String::from("Your move"));
    chat.say(String::from("Li"), "I pass");
    chat.say(speaker, text);

    let lines = chat
        .messages
        .iter()
        .map(|message| format!("{}: {}\n", message.speaker, message.text));
    saying
        .text(String::from_iter(lines))
        .expect("Mika: Hello\nAna: Your move\nLi: I pass\nOmar: Good game\n");

    let kept = &chat.messages[3];
    case("A message whose speaker and text are each a String:").require(
        (kept.speaker.as_ptr(), kept.text.as_ptr()) == addresses,
        "The words are right, but the chat holds a copy of a String that it was given. \
         `to_string`, `to_owned` and `clone` make a new String, whereas `into` moves the old one.",
    );
}
