use super::*;
use kit::call;

#[test]
fn map_err() {
    let why = |text: &str| text.parse::<usize>().unwrap_err();
    let one_way = "The error names the wrong side. Each call of parse needs its own variant. A \
                   `From` cannot give it one, because it does not know which call failed.";
    call!(read_score("23", "41")).expect(Ok((23, 41)));
    call!(read_score("many", "41"))
        .mistake(Err(ScoreError::White(why("many"))), one_way)
        .mistake_if(Result::is_ok, "The error is lost. Pass it on.")
        .expect(Err(ScoreError::Black(why("many"))));
    call!(read_score("23", ""))
        .mistake(Err(ScoreError::Black(why(""))), one_way)
        .mistake_if(Result::is_ok, "The error is lost. Pass it on.")
        .expect(Err(ScoreError::White(why(""))));
    call!(read_score("", "many"))
        .note("If both are wrong, the error is about Black's.")
        .expect(Err(ScoreError::Black(why(""))));
}
