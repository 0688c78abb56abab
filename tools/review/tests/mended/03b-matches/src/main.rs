fn main() {
    let mut matches: i32 = 0;
    let mut ok = false;
    while !ok {
        let n = match ask("How many matches?") {
            Some(n) => n,
            None => return,
        };
        if n >= 1 && n <= 99 {
            matches = n;
            ok = true;
        } else {
            println!("bad number");
        }
    }
    println!("{} left", matches);

    loop {
        let n = match ask("How many do you take?") {
            Some(n) => n,
            None => return,
        };
        if n == 1 || n == 2 || n == 3 {
            matches = play_round(matches, n);
            if matches == 0 {
                return;
            }
        } else {
            println!("bad number");
        }
    }
}

fn play_round(mut matches: i32, n: i32) -> i32 {
    if n <= matches {
        matches -= n;
        println!("{} left", matches);
        if matches == 0 {
            println!("I win");
            return 0;
        } else {
            // computer
            if matches % 4 == 0 {
                println!("I take 3");
                matches -= 3;
                println!("{} left", matches);
            } else if matches % 4 == 3 {
                println!("I take 2");
                matches -= 2;
                println!("{} left", matches);
            } else {
                println!("I take 1");
                matches -= 1;
                println!("{} left", matches);
            }
            if matches == 0 {
                println!("you win");
                return 0;
            }
        }
    } else {
        println!("bad number");
    }
    matches
}

fn ask(prompt: &str) -> Option<i32> {
    println!("{}", prompt);
    let mut line = String::new();
    let heard = match std::io::stdin().read_line(&mut line) {
        Ok(0) | Err(_) => return None,
        Ok(_) => line.trim(),
    };
    let n: i32 = match heard.parse() {
        Ok(n) => n,
        Err(_) => -1,
    };
    Some(n)
}
