use super::*;
use kit::call;

#[test]
fn same_name() {
    call!(boast(&Champion))
        .mistake(
            "I look 1 ahead.",
            "`boast` calls Thinker's `depth`. A method of the same name in another trait \
             overrides nothing.",
        )
        .expect("I look 6 ahead.");
    call!(boast(&Novice))
        .note("A Novice must keep the default.")
        .expect("I look 1 ahead.");
}
