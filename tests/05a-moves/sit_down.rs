use kit::case;

#[test]
fn sit_down() {
    let before = ["", "Mika", "", ""];
    let examples: [(&[usize], [&str; 4]); 5] = [
        (&[2, 0], ["", "Mika", "Zoë", ""]),
        (&[1, 3, 0], ["", "Mika", "", "Zoë"]),
        (&[0], ["Zoë", "Mika", "", ""]),
        (&[1], before),
        (&[], before),
    ];
    for (wishes, after) in examples {
        let sitting = case(format!(
            "The seats {before:?}, after Zoë asks for one of {wishes:?}:"
        ));
        let mut seats = before.map(String::from);
        let name = String::from("Zoë");
        let address = name.as_ptr();
        super::sit_down(&mut seats, wishes, name);
        sitting
            .yours(seats.clone())
            .mistake_if(
                |seats| seats.iter().filter(|seat| *seat == "Zoë").count() > 1,
                "Zoë has more than one seat. That is the bug which the compiler found, and a copy \
                 of the name only hides it. What should the loop do once she has sat down?",
            )
            .mistake(
                before,
                "Zoë has no seat. When a seat is taken, the loop must go on to her next wish.",
            )
            .note("Zoë gets the first of her wishes that is free, and nobody else moves.")
            .expect(after);
        sitting.require(
            (seats.iter()).all(|seat| seat != "Zoë" || seat.as_ptr() == address),
            "That works, but the seat holds a copy of the name. If the loop cannot repeat after \
             the move, the compiler allows it, and no clone is needed.",
        );
    }
}
