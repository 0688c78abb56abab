use super::*;
use kit::case;

#[test]
fn unshare() {
    let grid = separate_rows(2, 3);
    let setting =
        case("separate_rows(2, 3), after 7 is stored in the first cell of the first row:");
    if let Some(row) = grid.first() {
        row.borrow_mut()[0] = 7;
    }
    setting
        .yours(
            grid.iter()
                .map(|row| row.borrow().clone())
                .collect::<Vec<_>>(),
        )
        .mistake(
            [[7, 15]; 3],
            "Every row changed, because there is only one. Cloning an Rc copies the \
             pointer, and not the row.",
        )
        .expect([[7, 15], [15, 15], [15, 15]]);
    kit::call!(separate_rows(3, 0).len()).expect(0);
}
