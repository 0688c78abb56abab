use super::*;
use kit::{call, case};

#[test]
fn warnings() {
    call!(place_all(&mut Vec::new(), &["d3", "", "c3"]))
        .mistake(
            Ok(0),
            "Nothing is counted. A `let` inside the loop makes a new variable, which ends with the \
             loop's braces. Change the one that was made before the loop.",
        )
        .expect(Ok(2));

    let trimming = case(r#"The squares that are taken after the lines " d3", "  " and "c3 ":"#);
    let mut taken = Vec::new();
    let placed = place_all(&mut taken, &[" d3", "  ", "c3 "]);
    trimming
        .yours(taken)
        .note("`trim` changes nothing. It returns the shorter text, so keep that and use it.")
        .expect(["d3", "c3"]);
    case("The answer for those three lines:")
        .yours(placed)
        .expect(Ok(2));

    let mut taken = Vec::new();
    call!(place_all(&mut taken, &["d3", "d3", "c3"]))
        .note("`place` refused the second d3, and nobody heard. Pass its error on to the caller.")
        .expect(Err(Occupied));
    case("The squares that are taken after that error:")
        .yours(taken)
        .note("The lines after an error are not read.")
        .expect(["d3"]);
}
