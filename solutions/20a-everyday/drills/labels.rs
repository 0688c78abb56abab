//! Drill: a hero raids a dungeon, floor by floor and tile by tile. Write `is_deadly`. Then mend
//! `raid`, whose hero walks on when she should have left the floor, or the whole dungeon.

#[derive(Clone, Copy, Debug)]
enum Tile {
    Coins(u32),
    Pit,
    Lava,
    /// The number is the monster's level.
    Monster(u8),
}

// ANCHOR: labels
/// Lava is deadly, and so is a monster of level 5 or more.
fn is_deadly(tile: Tile) -> bool {
    matches!(tile, Tile::Lava | Tile::Monster(5..))
}

/// The coins that the hero saves. A floor's coins are saved only if she reaches its end.
///
/// A pit drops her to the start of the next floor. A deadly tile ends the raid.
fn raid(floors: &[Vec<Tile>]) -> u32 {
    let mut saved = 0;
    'floors: for floor in floors {
        let mut carried = 0;
        for &tile in floor {
            match tile {
                Tile::Coins(coins) => carried += coins,
                Tile::Pit => continue 'floors,
                _ if is_deadly(tile) => break 'floors,
                _ => {}
            }
        }
        saved += carried;
    }
    saved
}
// ANCHOR_END: labels

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/labels.rs"]
mod checks;
