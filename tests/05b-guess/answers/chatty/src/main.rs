use std::io::Write;

enum Answer {
    Higher,
    Lower,
    Yes,
}

// Asks until the answer makes sense. None means that the input has ended.
fn ask(guess: usize) -> Option<Answer> {
    loop {
        println!("Hmm, let me think... Is it {guess}?");
        print!("Type higher, lower or yes: ");
        let _ = std::io::stdout().flush();

        let mut line = String::new();
        match std::io::stdin().read_line(&mut line) {
            Ok(0) | Err(_) => return None,
            Ok(_) => println!(),
        }

        let word = line.trim().to_lowercase();
        match word.as_str() {
            "higher" => return Some(Answer::Higher),
            "lower" => return Some(Answer::Lower),
            "yes" => return Some(Answer::Yes),
            "" => println!("Don't be shy!"),
            _ => println!("Sorry, I don't know what '{word}' means."),
        }
    }
}

fn main() {
    println!("Hello! I am the Great Guessini, and I can read minds.");
    println!("Think of a number from 1 to 100. Don't tell me!");
    println!();

    let mut low = 1;
    let mut high = 100;
    let mut tries = 0;

    while low <= high {
        let guess = (low + high) / 2;
        tries += 1;
        if low == high {
            println!("Aha, it must be {guess}.");
        }

        match ask(guess) {
            Some(Answer::Higher) => low = guess + 1,
            Some(Answer::Lower) => high = guess - 1,
            Some(Answer::Yes) => {
                println!("Ta-da! Got it in {tries}!");
                println!("Your number was {guess}. Thanks for playing!");
                return;
            }
            None => {
                println!();
                println!("Leaving already? Bye!");
                return;
            }
        }
    }

    println!("Hey, wait a moment. That is impossible!");
    println!("I think somebody is cheating...");
}
