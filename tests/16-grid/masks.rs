use super::*;
use kit::case;

#[test]
fn masks() {
    for walls in [5, 15, 0, 9, 22, 31] {
        for bit in [4, 1, 2, 8] {
            let ask = |name| {
                case(format!(
                    "{name}({walls}, {bit}), which is {name}({walls:#06b}, {bit:#06b}):"
                ))
            };
            let had = walls / bit % 2 == 1;
            ask("has")
                .yours(has(walls, bit))
                .note("`walls & bit` is either 0 or the bit itself, which need not be 1.")
                .expect(had);
            ask("with")
                .yours(with(walls, bit))
                .mistake(
                    walls + bit,
                    "Adding carries into the next bit when this one is there already.",
                )
                .mistake(
                    walls ^ bit,
                    "^ switches a bit off when it is there already.",
                )
                .expect(if had { walls } else { walls + bit });
            ask("without")
                .yours(without(walls, bit))
                .mistake(walls ^ bit, "^ switches a bit on when it was not there.")
                .mistake(
                    walls.wrapping_sub(bit),
                    "Subtracting spoils other bits when this one was not there. Use & and !.",
                )
                .expect(if had { walls - bit } else { walls });
        }
    }
}
