use super::*;
use kit::call;

const _: fn(&[i32; 64], usize) -> i32 = weight;

#[test]
fn promise() {
    let weights = std::array::from_fn(|square| 10 * square as i32);
    call!(weight(&weights, 5)).expect(50);
    call!(weight(&weights, 63)).expect(630);
    call!(weight(&weights, 200)).expect(80);

    let folder = std::env::var("CARGO_MANIFEST_DIR").unwrap();
    let text = std::fs::read_to_string(format!("{folder}/drills/promise.rs")).unwrap();
    kit::case("The answers are right.").require(
        !text.contains("unsafe {")
            || text
                .lines()
                .any(|line| line.trim_start().starts_with("// SAFETY:")),
        "But the next reader cannot tell why. Add a comment that begins `// SAFETY:`.",
    );
}
