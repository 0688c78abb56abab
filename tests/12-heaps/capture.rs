use super::*;
use kit::{call, case, source};

/// How many parameters each closure has.
///
/// A bar that means "or" follows a value. A bar that begins a closure stands where a value begins.
fn closures(tokens: &[&str]) -> Vec<usize> {
    let before_a_value = ["=", "(", "{", ",", ";", "&", "move", "mut"];
    let parameters = |bar: usize| {
        let list = tokens[bar + 1..].split(|&token| token == "|").next();
        let list = list.unwrap_or_default().split(|&token| token == ",");
        list.filter(|parameter| !parameter.is_empty()).count()
    };
    (1..tokens.len())
        .filter(|&at| tokens[at] == "|" && before_a_value.contains(&tokens[at - 1]))
        .map(parameters)
        .collect()
}

#[test]
fn capture() {
    call!(both_tall(5, 4, 3)).expect(true);
    call!(both_tall(5, 3, 3)).expect(false);
    call!(both_tall(7, 9, 8))
        .note("The closure must compare with `limit`.")
        .expect(false);
    call!(both_tall(1, 1, 0)).expect(true);
    call!(both_tall(3, 5, 3))
        .note("A heap with exactly `limit` stones is not tall.")
        .expect(false);

    let (reading, code) = (case("The answers are right."), source::code("capture"));
    let tokens = source::tokens(&code);
    let closures = closures(&tokens);
    let is_function = tokens.windows(2).any(|pair| pair == ["fn", "is_tall"]);
    reading.require(
        !closures.is_empty() && !is_function,
        "But this drill is about closures, so `is_tall` must be a closure. Make it with `let`, \
         and put its parameter between two bars: `let is_tall = |stones: usize| ...;`.",
    );
    reading.require(
        closures.iter().any(|&parameters| parameters <= 1),
        "But a closure can see the variables around it, so it does not need `limit` as a \
         parameter. Give it only `stones`, and let it capture `limit`.",
    );
    reading.require(
        tokens.iter().filter(|&&token| token == "is_tall").count() != 1,
        "But `is_tall` is never called. Call it for `left` and for `right`.",
    );
}
