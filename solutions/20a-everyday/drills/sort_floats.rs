//! Drill: an archery contest is won by accuracy, which is a float. Write `rank`, which turns the
//! list of archers into the table of results.

struct Archer {
    name: String,
    hits: u32,
    shots: u32,
}

impl Archer {
    fn has_shot(&self) -> bool {
        self.shots > 0
    }

    /// From 0.0 to 1.0, or `NaN` for an archer who has not shot.
    fn accuracy(&self) -> f64 {
        f64::from(self.hits) / f64::from(self.shots)
    }
}

// ANCHOR: sort_floats
/// Removes the archers who have not shot, and puts the most accurate first. Archers who are
/// equally accurate go in the order of their names.
fn rank(archers: &mut Vec<Archer>) {
    archers.retain(Archer::has_shot);
    archers.sort_by(|a, b| {
        let by_accuracy = b.accuracy().total_cmp(&a.accuracy());
        by_accuracy.then_with(|| a.name.cmp(&b.name))
    });
}
// ANCHOR_END: sort_floats

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/sort_floats.rs"]
mod checks;
