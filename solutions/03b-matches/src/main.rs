//! A game of matches against the computer.

fn main() {
    println!("We take 1, 2 or 3 matches in turn. Whoever takes the last one loses.");
    let mut left = match ask_number("How many shall we start with?", 99) {
        Some(number) => number,
        None => return,
    };
    show(left);

    loop {
        let mut most = 3;
        if left < most {
            most = left;
        }
        match ask_number("How many do you take?", most) {
            Some(taken) => left -= taken,
            None => return,
        }
        show(left);
        if left == 0 {
            println!("You took the last match, so I win!");
            return;
        }

        let taken = computer_move(left);
        println!("I take {taken}.");
        left -= taken;
        show(left);
        if left == 0 {
            println!("I took the last match, so you win!");
            return;
        }
    }
}

fn show(left: usize) {
    for _ in 0..left {
        print!("| ");
    }
    println!("{left} left");
}

/// Leaves 1, 5, 9, 13 and so on, if it can. Whoever must move from there can be beaten.
fn computer_move(left: usize) -> usize {
    let spare = (left - 1) % 4;
    if spare == 0 {
        // No move is sure to win, so go slowly, and hope for a mistake.
        return 1;
    }
    spare
}

/// Asks until the answer is from 1 to `most`. Returns `None` if the input ends first.
fn ask_number(question: &str, most: usize) -> Option<usize> {
    loop {
        println!("{question}");
        let mut line = String::new();
        let number = match std::io::stdin().read_line(&mut line) {
            Ok(0) | Err(_) => return None,
            Ok(_) => line.trim().parse::<usize>(),
        };
        match number {
            Ok(number) => {
                if number >= 1 && number <= most {
                    return Some(number);
                }
                println!("It must be from 1 to {most}.");
            }
            Err(_) => println!("Please type a whole number."),
        }
    }
}
