//! Snake as the brief has it, written apart from the solution.

pub type Square = (i32, i32);

/// What one tick did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    Moved,
    TurnedBack,
    TookTheTail,
    Ate,
    /// It crossed a food whose turn had not come.
    PassedFood,
    Wall,
    Bite,
    BiteAtTheTail,
    BiteOnFood,
}

#[derive(Clone)]
pub struct Run {
    pub size: Square,
    pub foods: Vec<Square>,
    pub moves: String,
    /// The head is last.
    pub body: Vec<Square>,
    pub heading: Square,
    pub eaten: usize,
    pub events: Vec<Event>,
}

impl Run {
    pub fn new(size: Square, foods: &[Square], moves: &str) -> Self {
        let mut run = Self {
            size,
            foods: foods.to_vec(),
            moves: String::new(),
            body: vec![(0, 0), (1, 0), (2, 0)],
            heading: (1, 0),
            eaten: 0,
            events: Vec::new(),
        };
        moves.chars().for_each(|letter| run.add(letter));
        run
    }

    pub fn head(&self) -> Square {
        self.body[self.body.len() - 1]
    }

    pub fn is_dead(&self) -> bool {
        self.events.last() >= Some(&Event::Wall)
    }

    pub fn add(&mut self, letter: char) {
        self.moves.push(letter);
        if !self.is_dead() {
            let event = self.tick(letter);
            self.events.push(event);
        }
    }

    fn tick(&mut self, letter: char) -> Event {
        let wanted = match letter.to_ascii_lowercase() {
            'l' => (-1, 0),
            'u' => (0, -1),
            'r' => (1, 0),
            'd' => (0, 1),
            _ => self.heading,
        };
        let is_back = wanted == (-self.heading.0, -self.heading.1);
        if !is_back {
            self.heading = wanted;
        }
        let to = (
            self.head().0 + self.heading.0,
            self.head().1 + self.heading.1,
        );
        let is_food = self.foods.get(self.eaten) == Some(&to);
        let event = match self.body.iter().position(|&part| part == to) {
            _ if !(0..self.size.0).contains(&to.0) || !(0..self.size.1).contains(&to.1) => {
                return Event::Wall;
            }
            Some(0) if is_food => return Event::BiteAtTheTail,
            Some(1..) if is_food => return Event::BiteOnFood,
            Some(1..) => return Event::Bite,
            Some(0) => Event::TookTheTail,
            None if is_food => Event::Ate,
            None if is_back => Event::TurnedBack,
            None if self.foods[self.eaten..].contains(&to) => Event::PassedFood,
            None => Event::Moved,
        };
        self.body.push(to);
        if is_food {
            self.eaten += 1;
        } else {
            self.body.remove(0);
        }
        event
    }

    pub fn result(&self) -> String {
        let (x, y) = self.head();
        match self.is_dead() {
            true => format!("dead at tick {}", self.events.len()),
            false => format!("head {x},{y} length {}", self.body.len()),
        }
    }

    /// The field at the end, or just before the death.
    pub fn picture(&self) -> String {
        let sign = |square| match square {
            _ if square == self.head() => "@ ",
            _ if self.body.contains(&square) => "o ",
            _ if self.foods.get(self.eaten) == Some(&square) => "* ",
            _ => ". ",
        };
        let row = |y| String::from_iter((0..self.size.0).map(|x| sign((x, y))));
        let rows = (0..self.size.1).map(|y| row(y).trim_end().to_owned());
        Vec::from_iter(rows).join("\n")
    }
}
