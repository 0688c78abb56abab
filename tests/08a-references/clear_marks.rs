use kit::case;

#[test]
fn clear_marks() {
    for before in [".*○●*...", "***", "●○.", ""] {
        let clearing = case(format!("The cells {before:?}, after clear_marks:"));
        let mut cells_in_vec = Vec::from_iter(before.chars());
        let cleared: usize = super::clear_marks(&mut cells_in_vec);
        clearing
            .yours(String::from_iter(cells_in_vec))
            .mistake(
                before,
                "The caller's cells have not changed. If the loop copies each `char` out, it \
                 changes only the copy. It needs a mutable reference to each cell.",
            )
            .expect(before.replace('*', "."));
        case(format!("The number of marks cleared from {before:?}:"))
            .yours(cleared)
            .note("Count only the cells that you change.")
            .expect(before.matches('*').count());
    }

    let clearing = case("The array ['*', '○', '●'], after clear_marks:");
    let mut cells_in_array = ['*', '○', '●'];
    super::clear_marks(&mut cells_in_array);
    clearing.yours(cells_in_array).expect(['.', '○', '●']);
}
