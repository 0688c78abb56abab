#![allow(unused)]
use std::collections::HashMap;
use std::process::exit;

fn is_valid(s: &str) -> bool {
    if s.len() != 4 {
        return false;
    }
    s.chars()
        .filter(|c| "123456".contains(*c))
        .collect::<Vec<char>>()
        .len()
        == 4
}

// returns eg "12" for exact 1 near 2
fn score(secret: &str, guess: &str) -> String {
    let mut a: Vec<char> = secret.chars().collect();
    let mut b: Vec<char> = guess.chars().collect();
    let mut exact = 0;
    let mut near = 0;
    for i in 0..4 {
        if a[i] == b[i] {
            exact += 1;
            a[i] = 'x';
            b[i] = 'y';
        }
    }
    for i in 0..4 {
        for j in 0..4 {
            if a[i] == b[j] {
                near += 1;
                a[i] = 'x';
                b[j] = 'y';
            }
        }
    }
    format!("{}{}", exact, near)
}

fn all_codes() -> Vec<String> {
    (1111..6667)
        .map(|n: i32| n.to_string())
        .filter(|s| is_valid(s))
        .collect()
}

fn die(msg: &str) {
    eprintln!("error: {}", msg);
    exit(1);
}

fn input() -> String {
    let mut line = String::new();
    if std::io::stdin().read_line(&mut line).unwrap() == 0 {
        exit(0);
    }
    line.trim().to_string()
}

fn cmd_score(args: &[String]) {
    if args.len() != 4 || !is_valid(&args[2]) || !is_valid(&args[3]) {
        die("bad code");
    }
    let s = score(&args[2], &args[3]);
    println!(
        "exact {} near {}",
        s.chars().nth(0).unwrap(),
        s.chars().nth(1).unwrap()
    );
}

fn cmd_left(args: &[String]) {
    let mut codes = all_codes();
    for i in 2..args.len() {
        let parts: Vec<String> = args[i].split("=").map(|x| x.to_string()).collect();
        if parts.len() != 2 {
            die("bad clue");
        }
        if !is_valid(&parts[0]) {
            die("bad clue");
        }
        if parts[1].chars().count() != 2 {
            die("bad clue");
        }
        let e = parts[1].chars().nth(0).unwrap().to_digit(10).unwrap_or(9);
        let n = parts[1].chars().nth(1).unwrap().to_digit(10).unwrap_or(9);
        if e + n > 4 {
            die("bad clue");
        }
        codes = codes
            .clone()
            .into_iter()
            .filter(|c| score(c, &parts[0]) == parts[1])
            .collect();
    }
    println!("{} left", codes.len());
}

fn cmd_play(args: &[String]) {
    if args.len() != 4 || args[2] != "--seed" {
        die("need seed");
    }
    let seed = match args[3].parse::<u32>() {
        Ok(seed) => seed,
        Err(_) => {
            die("need seed");
            return;
        }
    };
    // random enough
    let secret = all_codes()[(seed as usize * 7919 + 123) % 1296].clone();
    let mut tries = 0;
    loop {
        let g = input();
        if !is_valid(&g) {
            continue;
        }
        tries += 1;
        let s = score(&secret, &g);
        println!(
            "exact {} near {}",
            s.chars().nth(0).unwrap(),
            s.chars().nth(1).unwrap()
        );
        if s == "40" {
            println!("solved in {}", tries);
            exit(0);
        }
        if tries == 10 {
            println!("it was {}", secret);
            exit(0);
        }
    }
}

fn cmd_solve(args: &[String]) {
    let mut codes = all_codes();
    let mut tries = 1;
    loop {
        let g = codes[0].clone();
        println!("guess {}", g);
        let line = input();
        let parts: Vec<&str> = line.split_whitespace().collect();
        if parts.len() != 2 {
            continue;
        }
        let e = match parts[0].parse::<u8>() {
            Ok(e) => e as i64,
            Err(_) => continue,
        };
        let n = match parts[1].parse::<u8>() {
            Ok(n) => n as i64,
            Err(_) => continue,
        };
        if e + n > 4 {
            continue;
        }
        if e == 4 {
            println!("solved in {}", tries);
            exit(0);
        }
        codes = codes
            .clone()
            .into_iter()
            .filter(|c| score(c, &g) == format!("{}{}", e, n))
            .collect();
        if codes.is_empty() {
            println!("no code fits");
            exit(0);
        }
        tries += 1;
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    if args.len() < 2 {
        die("no command");
    }
    match args[1].as_str() {
        "score" => cmd_score(&args),
        "left" => cmd_left(&args),
        "play" => cmd_play(&args),
        "solve" => cmd_solve(&args),
        _ => die("unknown command"),
    }
}

#[test]
fn test1() {
    let s = score(&"1213".to_string(), &"1121".to_string());
    assert!(s == "12");
}
