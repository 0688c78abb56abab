use kit::suite;

pub fn groups(stones: usize) -> usize {
    match std::env::var("NIM_BUG").as_deref() {
        Ok("rounds-down") => stones / 5,
        Ok("one-extra") => stones / 5 + 1,
        _ => stones.div_ceil(5),
    }
}

#[test]
fn test_module() {
    suite::judge(
        &["--skip", "checks::test_module"],
        &[("none", "Your tests, run on the right `groups`:")],
        &[
            (
                "rounds-down",
                "groups forgets a last group that is not full",
            ),
            ("one-extra", "groups adds an empty group after a full one"),
        ],
    );
}
