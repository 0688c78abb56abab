//! The HTML of a pair of steppers, with each picture's facts in words for a screen reader.

use super::draw::draw;
use super::frame::{Frame, Kind, frames};
use super::story::{ACTIONS, Action, Answer, Holds, Story, Variable};

const KEY: &str = "Each step shows the code, the stack and the heap. Below them, a table says \
    whether a new line at that point could read each variable's value, write to it or move it. For \
    a reference, the table is about the value that it points at. A thick border in the table marks \
    an answer that has just changed, or that stops the program from compiling.";

pub fn html(stories: &[Story]) -> String {
    let steppers: String = stories.iter().map(stepper).collect();
    format!("<p>{KEY}</p>\n{steppers}")
}

fn stepper(story: &Story) -> String {
    let title = match story.refusal {
        Some(_) => "The refused program",
        None => "The repair",
    };
    let mut html = format!(
        "<p style=\"break-after: avoid\"><strong>{title}.</strong> {}</p>\n\
         <div class=\"stepper\" role=\"group\" aria-label=\"{title}\">\n",
        with_code(story.lead)
    );
    for (index, frame) in frames(story).iter().enumerate() {
        let mut facts = describe(story, frame);
        if index == 0 {
            facts = format!("{} {facts}", listing(story));
        }
        let opening = format!("<svg role=\"img\" aria-label=\"{}\"", escape(&facts));
        let drawing = draw(story, frame).svg().replace('\n', "");
        let verdict = match frame.kind {
            Kind::Refused(refusal) => format!("<strong>Refused: error {}.</strong> ", refusal.code),
            Kind::Allowed | Kind::Imagined => String::new(),
        };
        html += &format!(
            "<figure>{}<figcaption>{verdict}{}</figcaption></figure>\n",
            drawing.replacen("<svg", &opening, 1),
            with_code(frame.caption)
        );
    }
    html + "</div>\n"
}

pub fn participle(action: Action) -> &'static str {
    match action {
        Action::Read => "read",
        Action::Write => "written",
        Action::Move => "moved",
    }
}

pub fn answer(answer: Answer) -> &'static str {
    match answer {
        Answer::Yes => "yes",
        Answer::Copied => "copied instead",
        Answer::NotMut => "no: not mut",
        Answer::ReadOnly => "no: read only",
        Answer::NotOwner => "no: not owner",
        Answer::Borrowed => "no: borrowed",
        Answer::Moved => "no: its value has moved",
        Answer::Unset => "no: it has no value yet",
        Answer::OutOfScope => "no: it is not in scope in this function",
        Answer::Ended => "its borrow has ended",
    }
}

fn listing(story: &Story) -> String {
    let lines = (1..)
        .zip(story.lines())
        .filter(|(_, line)| !line.is_empty());
    let lines = Vec::from_iter(lines.map(|(number, line)| format!("{number}: {}", line.trim())));
    format!("The program, line by line. {}", lines.join(" "))
}

fn describe(story: &Story, frame: &Frame) -> String {
    let code = story.lines()[frame.line - 1].trim();
    let mut facts = vec![format!("At line {}: {code}", frame.line)];
    match frame.kind {
        Kind::Allowed => {}
        Kind::Imagined => facts.push("This never happens, because the program is refused.".into()),
        Kind::Refused(refusal) => {
            let marks = refusal.marks.iter();
            facts.extend(marks.map(|(line, label)| format!("Line {line} is marked: {label}.")));
        }
    }
    for variable in frame.variables {
        facts.push(contents(variable, frame));
        facts.extend(variable.may.map(permissions));
    }
    if frame.variables.is_empty() {
        facts.push("No variables are left.".into());
    }
    for block in frame.given_back() {
        let items = spelled(block.owner_type, block.items);
        facts.push(format!("The memory that held {items} is given back."));
    }
    facts.join(" ")
}

fn contents(variable: &Variable, frame: &Frame) -> String {
    let Variable { name, function, .. } = variable;
    let label = variable.holds.label();
    let target = match (variable.holds, variable.holds.target()) {
        (Holds::Reference(owner), _) => format!(", pointing at {owner}"),
        (_, Some((block, length))) if frame.blocks().contains(&block) => {
            let items = spelled(block.owner_type, &block.items[..length]);
            format!(", pointing at {items} on the heap")
        }
        (_, Some(_)) => ", pointing at memory that has been given back".to_owned(),
        (_, None) => String::new(),
    };
    format!("Variable {name}, in {function}: {label}{target}.")
}

fn permissions(may: [Answer; 3]) -> String {
    if may == [may[0]; 3] {
        return format!("May it be read, written or moved? {}.", answer(may[0]));
    }
    let ask = |(action, said)| format!("May it be {}? {}.", participle(action), answer(said));
    Vec::from_iter(ACTIONS.into_iter().zip(may).map(ask)).join(" ")
}

fn spelled(owner_type: &str, items: &[&str]) -> String {
    if owner_type == "String" {
        format!("the text {}", items.concat())
    } else {
        items.join(", ")
    }
}

fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}

/// Markdown is not read inside a block of HTML.
fn with_code(text: &str) -> String {
    let tags = [("", ""), ("<code>", "</code>")].into_iter().cycle();
    let wrap = |(part, (open, close))| format!("{open}{}{close}", escape(part));
    text.split('`').zip(tags).map(wrap).collect()
}
