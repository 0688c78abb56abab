use kit::case;

#[test]
fn save_result() {
    let saving = case("The results, after Mika wins in 3 moves and then Zoë wins in 9:");
    let mut results: Vec<(String, usize)> = Vec::new();
    let (mika, zoe) = (String::from("Mika"), String::from("Zoë"));
    let addresses = [mika.as_ptr(), zoe.as_ptr()];
    let moves_in_vec: Vec<usize> = vec![19, 18, 17];
    let moves_in_array: [usize; 9] = [44, 29, 20, 45, 38, 43, 52, 37, 34];
    super::save_result(&mut results, mika, &moves_in_vec);
    super::save_result(&mut results, zoe, &moves_in_array);
    let pairs = results.iter().map(|(name, count)| (name.as_str(), *count));
    saving
        .yours(Vec::from_iter(pairs))
        .mistake_if(
            Vec::is_empty,
            "The caller's list has not changed. Push on to that list itself, and not on to a copy.",
        )
        .expect([("Mika", 3), ("Zoë", 9)]);
    saving.require(
        results.iter().map(|(name, _)| name.as_ptr()).eq(addresses),
        "They are right, but they hold copies of the names. The function owns the winner's name, \
         so it can move it into the list.",
    );
}
