use super::*;
use kit::call;

const _: fn(&[i32; 64], usize) -> i32 = weight;

#[test]
fn promise() {
    let weights = std::array::from_fn(|square| 10 * square as i32);
    call!(weight(&weights, 5)).expect(50);
    call!(weight(&weights, 63)).expect(630);
    call!(weight(&weights, 200)).expect(80);

    let reading = kit::case("The answers are right.");
    reading.require(
        kit::source::code("promise").contains("get_unchecked"),
        "But this drill is about `unsafe`. Keep `get_unchecked`, and put a block around it.",
    );
    reading.require(
        kit::drill("promise").contains("SAFETY"),
        "But the next reader cannot tell why. Add a comment that begins `// SAFETY:`.",
    );
}
