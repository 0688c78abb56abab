use std::process::ExitCode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    X,
    O,
}

impl Player {
    fn text(self) -> String {
        match self {
            Player::X => "X".to_string(),
            Player::O => "O".to_string(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Winner {
    Nobody,
    Draw,
    Won(Player),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Done,
    Over,
    NotAColumn,
    Full,
}

impl Outcome {
    fn text(self) -> String {
        match self {
            Outcome::Done => "ok".to_string(),
            Outcome::Over => "game is over".to_string(),
            Outcome::NotAColumn => "not a column".to_string(),
            Outcome::Full => "full".to_string(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub board: Vec<Vec<String>>,
    pub turn: Player,
    pub winner: Winner,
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
        turn: Player::X,
        winner: Winner::Nobody,
        count: 0,
    }
}

fn check_win(b: &[Vec<String>], p: Player) -> bool {
    for (dr, dc, rows, cols) in [
        (0, 1, 0..6, 4),
        (1, 0, 0..3, 7),
        (1, 1, 0..3, 4),
        (-1, 1, 3..6, 4),
    ] {
        for r in rows {
            for c in 0..cols {
                if four(b, p, r, c, dr, dc) {
                    return true;
                }
            }
        }
    }
    false
}

fn four(b: &[Vec<String>], p: Player, r: i32, c: i32, dr: i32, dc: i32) -> bool {
    for k in 0..4 {
        if b[(r + k * dr) as usize][(c + k * dc) as usize] != p.text() {
            return false;
        }
    }
    true
}

impl Game {
    fn do_move(&mut self, col: i32) -> Outcome {
        if self.winner != Winner::Nobody {
            return Outcome::Over;
        }
        if col < 1 || col > 7 {
            return Outcome::NotAColumn;
        }
        let mut r: i32 = 5;
        while r >= 0 && self.board[r as usize][(col - 1) as usize] != "." {
            r -= 1;
        }
        if r == -1 {
            return Outcome::Full;
        }
        self.board[r as usize][(col - 1) as usize] = self.turn.text();
        self.count += 1;
        if check_win(&self.board, self.turn) {
            self.winner = Winner::Won(self.turn);
        } else if self.count == 42 {
            self.winner = Winner::Draw;
        }
        if self.turn == Player::X {
            self.turn = Player::O;
        } else {
            self.turn = Player::X;
        }
        Outcome::Done
    }

    fn show(&mut self) {
        for r in 0..6 {
            for c in 0..7 {
                print!("{} ", self.board[r][c]);
            }
            println!("");
        }
        match self.winner {
            Winner::Nobody => println!("{} to move", self.turn.text()),
            Winner::Draw => println!("draw"),
            Winner::Won(p) => println!("{} wins", p.text()),
        }
    }
}

fn best(game: &Game) -> i32 {
    for c in 1..8 {
        let mut g = game.clone();
        if g.do_move(c) == Outcome::Done && g.winner == Winner::Won(game.turn) {
            return c;
        }
    }
    for c in 1..8 {
        let mut g = game.clone();
        if g.turn == Player::X {
            g.turn = Player::O;
        } else {
            g.turn = Player::X;
        }
        let other = g.turn;
        if g.do_move(c) == Outcome::Done && g.winner == Winner::Won(other) {
            return c;
        }
    }
    for c in 1..8 {
        let mut g = game.clone();
        if g.do_move(c) == Outcome::Done {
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
        if !replay(&mut game, &words) {
            return ExitCode::FAILURE;
        }
        game.show();
    } else if words[1] == "best" {
        if !replay(&mut game, &words) {
            return ExitCode::FAILURE;
        }
        if game.winner != Winner::Nobody {
            eprintln!("error");
            return ExitCode::FAILURE;
        }
        println!("column {}", best(&game));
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
        let old_games: Vec<Game> = Vec::new();
        game.show();
        play(game, old_games, computer);
    } else {
        eprintln!("error");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn play(mut game: Game, mut old_games: Vec<Game>, computer: bool) {
    loop {
        let mut line = String::new();
        let n = std::io::stdin().read_line(&mut line).unwrap();
        if n == 0 {
            break;
        }
        if line.trim().to_lowercase() == "undo" {
            if !old_games.is_empty() {
                game = old_games[old_games.len() - 1].clone();
                old_games.pop();
            }
            game.show();
        } else {
            let col = line.trim().parse::<i32>().unwrap_or(99);
            let backup = game.clone();
            if game.do_move(col) == Outcome::Done {
                old_games.push(backup.clone());
                if computer {
                    computer_move(&mut game);
                }
                game.show();
                if game.winner != Winner::Nobody {
                    break;
                }
            } else {
                println!("try again");
            }
        }
    }
}

fn replay(game: &mut Game, words: &[String]) -> bool {
    if words.len() != 3 {
        eprintln!("error");
        return false;
    }
    let mut i = 0;
    for ch in words[2].chars() {
        i += 1;
        let res = game.do_move(ch.to_digit(10).unwrap_or(99) as i32);
        if res != Outcome::Done {
            eprintln!("error: move {}: {}", i, res.text());
            return false;
        }
    }
    true
}

fn computer_move(game: &mut Game) {
    if game.winner == Winner::Nobody {
        let c = best(game);
        println!("column {}", c);
        game.do_move(c);
    }
}

#[test]
fn empty_board_is_no_win() {
    assert_eq!(check_win(&new_game().board, Player::X), false);
}
