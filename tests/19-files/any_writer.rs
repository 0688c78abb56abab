use super::*;
use kit::case;

#[test]
fn any_writer() {
    let writing = case("write_size(&mut bytes, 20, 15), where `bytes` is a Vec<u8>:");
    let mut bytes = Vec::new();
    write_size(&mut bytes, 20, 15).unwrap();
    writing
        .text(String::from_utf8_lossy(&bytes))
        .expect("WIDTH=20\nHEIGHT=15\n");
    write_size(&mut io::sink(), 1, 1).unwrap();
}
