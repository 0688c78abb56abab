use std::process::ExitCode;

#[derive(Clone, Debug)]
pub struct Game {
    pub board: Vec<Vec<String>>,
    pub turn: String,
    pub winner: String,
    pub count: i32,
}

fn new_game() -> Game {
    let mut board = Vec::new();
    for _i in 0..6 {
        let mut row = Vec::new();
        for _j in 0..7 {
            row.push(".".to_string());
        }
        board.push(row);
    }
    Game {
        board: board,
        turn: "X".to_string(),
        winner: "".to_string(),
        count: 0,
    }
}

fn check_win(b: Vec<Vec<String>>, p: String) -> bool {
    // across
    for r in 0..6 {
        for c in 0..4 {
            if b[r][c] == p && b[r][c + 1] == p && b[r][c + 2] == p && b[r][c + 3] == p {
                return true;
            }
        }
    }
    // down
    for r in 0..3 {
        for c in 0..7 {
            if b[r][c] == p && b[r + 1][c] == p && b[r + 2][c] == p && b[r + 3][c] == p {
                return true;
            }
        }
    }
    // diagonal
    for r in 0..3 {
        for c in 0..4 {
            if b[r][c] == p && b[r + 1][c + 1] == p && b[r + 2][c + 2] == p && b[r + 3][c + 3] == p
            {
                return true;
            }
        }
    }
    // diagonal
    for r in 3..6 {
        for c in 0..4 {
            if b[r][c] == p && b[r - 1][c + 1] == p && b[r - 2][c + 2] == p && b[r - 3][c + 3] == p
            {
                return true;
            }
        }
    }
    return false;
}

impl Game {
    fn do_move(&mut self, col: i32) -> String {
        if self.winner != "" {
            return "game is over".to_string();
        }
        if col < 1 || col > 7 {
            return "not a column".to_string();
        }
        let mut r: i32 = 5;
        while r >= 0 && self.board[r as usize][(col - 1) as usize] != "." {
            r -= 1;
        }
        if r == -1 {
            return "full".to_string();
        }
        self.board[r as usize][(col - 1) as usize] = self.turn.clone();
        self.count += 1;
        if check_win(self.board.clone(), self.turn.clone()) {
            self.winner = self.turn.clone();
        } else if self.count == 42 {
            self.winner = "draw".to_string();
        }
        if self.turn == "X" {
            self.turn = "O".to_string();
        } else {
            self.turn = "X".to_string();
        }
        "ok".to_string()
    }

    fn show(&mut self) {
        for r in 0..6 {
            for c in 0..7 {
                print!("{} ", self.board[r][c]);
            }
            println!("");
        }
        if self.winner == "" {
            println!("{} to move", self.turn);
        } else if self.winner == "draw" {
            println!("draw");
        } else {
            println!("{} wins", self.winner);
        }
    }
}

fn best(game: Game) -> i32 {
    for c in 1..8 {
        let mut g = game.clone();
        if g.do_move(c) == "ok" && g.winner == game.turn {
            return c;
        }
    }
    for c in 1..8 {
        let mut g = game.clone();
        if g.turn == "X" {
            g.turn = "O".to_string();
        } else {
            g.turn = "X".to_string();
        }
        let other = g.turn.clone();
        if g.do_move(c) == "ok" && g.winner == other {
            return c;
        }
    }
    for c in 1..8 {
        let mut g = game.clone();
        if g.do_move(c) == "ok" {
            return c;
        }
    }
    -1
}

fn main() -> ExitCode {
    let mut words = Vec::new();
    for word in std::env::args() {
        words.push(word);
    }
    if words.len() < 2 {
        eprintln!("error");
        return ExitCode::FAILURE;
    }
    let mut game = new_game();
    if words[1] == "replay" {
        if words.len() != 3 {
            eprintln!("error");
            return ExitCode::FAILURE;
        }
        let mut i = 0;
        for ch in words[2].clone().chars() {
            i += 1;
            let res = game.do_move(ch.to_digit(10).unwrap_or(99) as i32);
            if res != "ok" {
                eprintln!("error: move {}: {}", i, res);
                return ExitCode::FAILURE;
            }
        }
        game.show();
    } else if words[1] == "best" {
        if words.len() != 3 {
            eprintln!("error");
            return ExitCode::FAILURE;
        }
        let mut i = 0;
        for ch in words[2].clone().chars() {
            i += 1;
            let res = game.do_move(ch.to_digit(10).unwrap_or(99) as i32);
            if res != "ok" {
                eprintln!("error: move {}: {}", i, res);
                return ExitCode::FAILURE;
            }
        }
        if game.winner != "" {
            eprintln!("error");
            return ExitCode::FAILURE;
        }
        println!("column {}", best(game.clone()));
    } else if words[1] == "play" {
        let mut computer = false;
        if words.len() > 2 {
            if words[2] == "--computer" && words.len() == 3 {
                computer = true;
            } else {
                eprintln!("error");
                return ExitCode::FAILURE;
            }
        }
        let mut old_games: Vec<Game> = Vec::new();
        game.show();
        loop {
            let mut line = String::new();
            let n = std::io::stdin().read_line(&mut line).unwrap();
            if n == 0 {
                break;
            }
            if line.trim().to_lowercase() == "undo" {
                if old_games.len() > 0 {
                    game = old_games[old_games.len() - 1].clone();
                    old_games.pop();
                }
                game.show();
            } else {
                let col = line.trim().parse::<i32>().unwrap_or(99);
                let backup = game.clone();
                if game.do_move(col) == "ok" {
                    old_games.push(backup.clone());
                    if computer == true {
                        if game.winner == "" {
                            let c = best(game.clone());
                            println!("column {}", c);
                            game.do_move(c);
                        }
                    }
                    game.show();
                    if game.winner != "" {
                        break;
                    }
                } else {
                    println!("try again");
                }
            }
        }
    } else {
        eprintln!("error");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
