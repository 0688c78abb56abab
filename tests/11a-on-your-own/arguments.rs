use super::*;
use kit::{Case, case};

/// The case of one command line, and the request in it. Any error will do, so none is kept.
fn typed(line: &str) -> (Case, Option<Request>) {
    let words: Vec<String> = line.split(' ').map(String::from).collect();
    let typing = case(format!("The words are {words:?}."));
    (typing, read_request(&words).ok())
}

#[test]
fn arguments() {
    for (line, file, moves) in [
        ("replay final.txt 12", "final.txt", Some(12)),
        ("replay final.txt", "final.txt", None),
        ("./replay 2024 0", "2024", Some(0)),
    ] {
        let (typing, request) = typed(line);
        typing.require(
            request.is_some(),
            "That command line is right, but you return an error. Word 0 is the name of the \
             program, word 1 is FILE, and word 2 may be left out.",
        );
        let file = file.to_owned();
        typing
            .yours(request)
            .mistake_if(
                |request| request.as_ref().is_some_and(|r| r.file == "replay"),
                "Word 0 is the name of the program.",
            )
            .expect(Some(Request { file, moves }));
    }
    for (line, fault) in [
        ("replay", "There is no FILE"),
        ("replay final.txt all", "MOVES is there, and is no number"),
        ("replay final.txt 12 30", "There is one word too many"),
    ] {
        let (typing, request) = typed(line);
        if let Some(request) = request {
            let why = format!("{fault}, so that is an error. You return {request:?}.");
            typing.require(false, why);
        }
    }
}
