use kit::case;

#[test]
fn new_record() {
    for (before, discs) in [(40, 52), (40, 33), (40, 40), (40, 41), (0, 33), (64, 63)] {
        let what = format!("The record is {before}, and a player wins with {discs} discs.");
        let winning = case(format!("{what} The record afterwards:"));
        let mut record: usize = before;
        let is_new: bool = super::new_record(&mut record, discs);
        winning
            .yours(record)
            .mistake(
                before,
                "The caller's record has not changed. A variable made with `let` holds a copy of \
                 the number, so assign through the reference.",
            )
            .expect(before.max(discs));
        case(format!("{what} Is that a new record?"))
            .yours(is_new)
            .mistake_if(
                |_| discs == before,
                "To equal the record is not to beat it.",
            )
            .note("Compare with the old record, before you change it.")
            .expect(discs > before);
    }
}
