use super::*;
use kit::{call, case};

#[test]
fn convert() {
    let parse_error = || "deep".parse::<usize>().unwrap_err();
    call!(read_depth("6")).expect(Ok(6));
    call!(read_depth("61")).expect(Err(DepthError::TooDeep(61)));
    call!(read_depth("deep")).expect(Err(DepthError::NotANumber(parse_error())));
    case("DepthError::from(a ParseIntError)")
        .yours(DepthError::from(parse_error()))
        .expect(DepthError::NotANumber(parse_error()));
}
