use super::*;
use kit::case;

#[test]
fn own_stack() {
    let doors = [vec![1, 2], vec![3, 4], vec![], vec![], vec![5], vec![]];
    for (start, count) in [(2, 1), (0, 6), (1, 4)] {
        case(format!("count_rooms(&{doors:?}, {start})"))
            .yours(count_rooms(&doors, start))
            .expect(count);
    }
    let mut tunnel: Vec<_> = (1..200_000).map(|next| vec![next]).collect();
    tunnel.push(Vec::new());
    case("A tunnel of 200,000 rooms, each behind the one before:")
        .yours(count_rooms(&tunnel, 0))
        .expect(200_000);
}
