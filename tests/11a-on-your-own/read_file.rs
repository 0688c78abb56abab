use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::read_players;
use folder::prepared;
use kit::case;

mod folder;

fn read(path: &Path) -> Result<Vec<String>, ErrorKind> {
    read_players(path).map_err(|error| error.kind())
}

#[test]
fn read_file() {
    let path = folder::empty().join("players.txt");
    let missing = case("There is no such file.").yours(read(&path));

    for text in ["Mika\nZoë Li\n", "Mika\r\nZoë Li"] {
        prepared(fs::write(&path, text));
        case(format!("The file holds {text:?}."))
            .yours(read(&path))
            .note("Each line is one name. `lines()` knows every way in which a line can end.")
            .expect(Ok(vec!["Mika".to_owned(), "Zoë Li".to_owned()]));
    }
    missing
        .note("A file that does not exist is no error here. Ask the error for its `kind()`.")
        .expect(Ok(Vec::new()));

    prepared(fs::write(&path, b"Mika\nZo\xeb\n"));
    case("The file exists, but it is damaged: its bytes are not valid text.")
        .yours(read(&path))
        .mistake_if(
            Result::is_ok,
            "The club would seem to have no players, and nobody would learn why. Only the kind \
             NotFound means that there is no file.",
        )
        .expect(Err(ErrorKind::InvalidData));

    // The kind of this error differs from one system to another.
    case("The path names a folder, which cannot be read as a file, but you return Ok.").require(
        read(&folder::empty()).is_err(),
        "A file can fail in many ways. Only the kind NotFound means that there is no file, so \
         return every other error.",
    );
}
