use super::*;
use kit::case;

#[test]
fn share() {
    let numbers = |grid: &[Row]| {
        grid.iter()
            .map(|row| row.borrow().clone())
            .collect::<Vec<_>>()
    };
    let grid = one_row_shared(3, 2);
    case("one_row_shared(3, 2)")
        .yours(numbers(&grid))
        .mistake(
            [[15; 2]; 3],
            "The width is the length of a row, and the height is the number of rows.",
        )
        .expect([[15; 3]; 2]);

    let setting = case("The same grid, after set(&grid, 2, 1, 7):");
    set(&grid, 2, 1, 7);
    setting
        .yours(numbers(&grid))
        .mistake(
            [[15, 15, 15], [15, 15, 7]],
            "That is a healthy grid! This drill wants the bug: call Rc::new once, and clone that Rc.",
        )
        .mistake(
            [[15; 3]; 2],
            "Nothing changed. `set` must change the row itself, through `borrow_mut`.",
        )
        .expect([[15, 15, 7]; 2]);
}
