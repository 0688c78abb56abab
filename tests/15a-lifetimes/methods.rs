use super::*;
use kit::case;

#[test]
fn methods() {
    let mut club = Club {
        members: vec![String::from("Mika"), String::from("Omar")],
    };
    let asking = |call: &str| case(format!("In a club of Mika and Omar, {call}:"));

    for (letters, expected) in [("Om", Some("Omar")), ("Z", None)] {
        let asking = asking(&format!("member({letters:?})"));
        // The answer is used after `start` has been dropped.
        let found: Option<&str> = {
            let start = String::from(letters);
            club.member(&start)
        };
        asking.yours(found).expect(expected);
    }

    for (letters, expected) in [("Mi", "Mika"), ("Zoë", "Zoë")] {
        let asking = asking(&format!("complete({letters:?})"));
        let typed = String::from(letters);
        let name: &str = club.complete(&typed);
        asking.yours(name).expect(expected);
    }

    let asking = asking("guests(\"Ana,Mika,Zoë\")");
    let list = String::from("Ana,Mika,Zoë");
    let guests: Vec<&str> = club.guests(&list);
    // The club changes while the answer is in use.
    for guest in &guests {
        club.members.push(guest.to_string());
    }
    asking.yours(guests).expect(["Ana", "Zoë"]);
}
