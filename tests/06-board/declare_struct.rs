use super::*;
use kit::case;

#[test]
fn declare_struct() {
    for (black, white, total) in [(4, 1, 5), (35, 29, 64)] {
        let made = case(format!(
            "Score::new({black}, {white}), its two fields and its total:"
        ));
        let score = Score::new(black, white);
        // Asked first: had `total` taken the score away, the next line would not compile.
        let added: usize = score.total();
        made.yours((score.black, score.white, added))
            .expect((black, white, total));
    }
}
