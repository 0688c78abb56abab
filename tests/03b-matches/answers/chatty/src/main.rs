use std::io::Write;

// Returns 0 when there is no more input, and 1000 for something that is not a number.
fn read(prompt: &str) -> i64 {
    print!("{prompt}");
    let _ = std::io::stdout().flush();
    let mut line = String::new();
    if let Ok(0) | Err(_) = std::io::stdin().read_line(&mut line) {
        return 0;
    }
    match line.trim().parse::<i64>() {
        Ok(number) if number > 0 => number,
        _ => 1000,
    }
}

fn main() {
    println!("*** MATCHES ***");
    println!("Hello! If you take the last match, I win the game.");
    let mut pile = 1000;
    while pile > 99 {
        pile = read("Size of the pile (1-99)>");
        if pile == 0 {
            println!("Another time, then.");
            return;
        }
    }

    let mut is_my_turn = false;
    while pile > 0 {
        println!("There are {pile} left.");
        if is_my_turn {
            let mine = match pile % 4 {
                0 => 3,
                3 => 2,
                _ => 1,
            };
            println!("Hmm, let me think. Only {pile} left!");
            println!("I TAKE {mine}!");
            pile -= mine;
        } else {
            let yours = read("Take 1, 2 or 3: ");
            if yours == 0 {
                println!("Leaving already? There were still {pile} left.");
                return;
            }
            if yours > 3 || yours > pile {
                println!("Nice try! You still have {pile} left");
                continue;
            }
            pile -= yours;
        }
        is_my_turn = !is_my_turn;
    }

    println!("That makes 0 left!");
    println!("Really, 0 left.");
    if is_my_turn {
        println!("\x1b[1mHa ha, I win!\x1b[0m");
    } else {
        println!("Well played. You win!");
    }
    println!("We finish with 0 left.");
    println!("Thanks for playing!");
}
