fn main() {
    let mut matches: i32 = 0;
    let mut ok = false;
    while ok == false {
        println!("How many matches?");
        let mut line = String::new();
        let heard = match std::io::stdin().read_line(&mut line) {
            Ok(0) | Err(_) => return,
            Ok(_) => line.trim(),
        };
        let n: i32 = match heard.parse() {
            Ok(n) => n,
            Err(_) => -1,
        };
        if n >= 1 && n <= 99 {
            matches = n;
            ok = true;
        } else {
            println!("bad number");
        }
    }
    println!("{} left", matches);

    while true {
        println!("How many do you take?");
        let mut line = String::new();
        let heard = match std::io::stdin().read_line(&mut line) {
            Ok(0) | Err(_) => return,
            Ok(_) => line.trim(),
        };
        let n: i32 = match heard.parse() {
            Ok(n) => n,
            Err(_) => -1,
        };
        if n == 1 || n == 2 || n == 3 {
            if n <= matches {
                matches = matches - n;
                println!("{} left", matches);
                if matches == 0 {
                    println!("I win");
                    return;
                } else {
                    // computer
                    if matches % 4 == 0 {
                        println!("I take 3");
                        matches = matches - 3;
                        println!("{} left", matches);
                    } else if matches % 4 == 3 {
                        println!("I take 2");
                        matches = matches - 2;
                        println!("{} left", matches);
                    } else if matches % 4 == 2 {
                        println!("I take 1");
                        matches = matches - 1;
                        println!("{} left", matches);
                    } else {
                        println!("I take 1");
                        matches = matches - 1;
                        println!("{} left", matches);
                    }
                    if matches == 0 {
                        println!("you win");
                        return;
                    }
                }
            } else {
                println!("bad number");
            }
        } else {
            println!("bad number");
        }
    }
}
