use super::*;
use kit::case;

#[test]
fn declare_trait() {
    let clocks: [&dyn Timed; 3] = [&Blitz, &Minutes { count: 2 }, &Minutes { count: 10 }];
    case("The seconds of Blitz, of 2 minutes and of 10 minutes:")
        .yours(clocks.map(|clock| -> usize { clock.seconds() }))
        .expect([5, 120, 600]);
}
