use kit::case;

#[test]
fn next_pair() {
    let everybody = ["Mika", "Zoë", "Omar", "Ana", "Li"];
    for count in [5, 3, 2, 1, 0] {
        let before = &everybody[..count];
        let calling = case(format!("The next pair from the queue {before:?}:"));
        let mut queue = Vec::from_iter(before.iter().map(|&name| String::from(name)));
        let addresses = Vec::from_iter(queue.iter().map(|name| name.as_ptr()));
        let pair: Option<(String, String)> = super::next_pair(&mut queue);
        let names = pair.as_ref().map(|pair| (pair.0.as_str(), pair.1.as_str()));
        calling
            .yours(names)
            .mistake(
                Some(("Mika", "Omar")),
                "When Mika is removed, everybody else moves one place towards the front. What is \
                 Zoë's index then?",
            )
            .mistake(
                Some(("Li", "Ana")),
                "`pop` takes from the end of a list. The players at the front have waited longest.",
            )
            .expect((count >= 2).then_some(("Mika", "Zoë")));

        let left = case(format!("The queue {before:?}, after next_pair:"));
        left.yours(queue)
            .mistake(
                before,
                "The two players are still in the queue. A clone leaves the original where it is. \
                 Use a method that takes an item out of the list.",
            )
            .expect(if count >= 2 { &before[2..] } else { before });
        if let Some((black, white)) = pair {
            calling.require(
                [black.as_ptr(), white.as_ptr()] == addresses[..2],
                "That works, but the names were copied. `remove` returns the item that it takes \
                 out, so you can keep that.",
            );
        }
    }
}
