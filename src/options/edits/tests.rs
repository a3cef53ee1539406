use crate::board::scatter::hash;
use crate::board::{Blocked, Board, Costs, FaultCode, Painter, Piece, Rectangle, Size, Square};

fn any_square(seed: u32, key: u32, size: Size) -> Square {
    let bits = hash(seed, key);
    Square::new(bits as u16 % size.files(), (bits >> 16) as u16 % size.ranks())
}

#[test]
fn a_stroke_changes_its_own_squares_and_no_others() {
    let (size, pieces) = (Size::new(70, 9).unwrap(), [Square::new(0, 0), Square::new(64, 4)]);
    let lists = ["", "b2-bq8 !c3-f5 d4 !bm5", "b2-e5 random:40:1 f1-k9 !g2-h3 i1-j9"];
    for seed in 0..60 {
        let mut list: Blocked = lists[seed as usize % 3].parse().unwrap();
        let mut painter = Painter::default();
        for turn in 0..20 {
            let (one, other) = (any_square(seed, turn, size), any_square(seed, turn + 99, size));
            let stroke = [Rectangle::between(one, other), Rectangle::tile(one, 3, size)];
            let blocks = hash(seed, turn + 999) & 1 == 1;
            let before = Board::new(size, Piece::default(), &list, &pieces).unwrap();
            list.paint(&stroke, blocks, &pieces).unwrap();
            let after = painter.paint(size, &list.to_string().parse().unwrap(), &pieces).unwrap();
            for square in size.squares() {
                let is_hit = stroke.iter().any(|dab| dab.contains(square));
                let is_wall = if is_hit { blocks } else { before.is_blocked(square) };
                assert_eq!(after.contains(square), is_wall && !pieces.contains(&square), "{list}");
            }
        }
    }
}

#[test]
fn runs_merge_and_erasing_leaves_nothing() {
    let size = Size::new(1000, 1000).unwrap();
    let stroke: Vec<_> =
        (0..1000).map(|file| Rectangle::tile(Square::new(file, 15), 10, size)).collect();
    let mut list: Blocked = "c12".parse().unwrap();
    list.paint(&stroke, true, &[]).unwrap();
    assert_eq!(list.to_string(), "a11-all20");
    list.paint(&stroke, false, &[]).unwrap();
    assert_eq!(list.to_string(), "");
}

#[test]
fn hundreds_of_strokes_across_a_large_board_keep_the_list_short() {
    let (size, mut list) = (Size::new(1000, 1000).unwrap(), Blocked::default());
    for turn in 0..300 {
        let from = any_square(7, turn, size);
        let along = |step: u16| Square::new(step, (from.rank + step * (from.file % 3)) % 1000);
        let stroke: Vec<_> = (0..1000).map(|step| Rectangle::tile(along(step), 10, size)).collect();
        list.paint(&stroke, turn % 3 > 0, &[]).unwrap();
        assert!(list.items.len() < 4000, "{} items", list.items.len());
    }
}

#[test]
fn a_stroke_past_the_limit_loses_nothing() {
    let apart = |place: u16| Square::new(place % 200 * 2, place / 200 * 2);
    let names: Vec<_> = (0..9999).map(|place| apart(place).to_string()).collect();
    let mut list: Blocked = names.join(" ").parse().unwrap();
    let stroke = [9999, 10_000].map(|place| Rectangle::of(apart(place)));
    assert_eq!(list.paint(&stroke, true, &[]).unwrap_err().code, FaultCode::ItemLimit);
    assert_eq!(list.to_string(), names.join(" "));
}

#[test]
fn a_stroke_of_costs_changes_its_own_squares_and_no_others() {
    let size = Size::new(12, 9).unwrap();
    let board = |costs: &Costs| Board::open(size, Piece::default()).with_costs(costs).unwrap();
    for seed in 0..60 {
        let mut costs: Costs = "b2-k8=3 c3-f5=1 d4=9 e1-e9=3".parse().unwrap();
        for turn in 0..20 {
            let (one, other) = (any_square(seed, turn, size), any_square(seed, turn + 99, size));
            let stroke = [Rectangle::between(one, other), Rectangle::tile(one, 3, size)];
            let (cost, before) = (hash(seed, turn + 999) % 3 + 1, board(&costs));
            costs.paint(&stroke, cost).unwrap();
            let after = board(&costs.to_string().parse().unwrap());
            for square in size.squares() {
                let is_hit = stroke.iter().any(|dab| dab.contains(square));
                assert_eq!(after.cost(square), if is_hit { cost } else { before.cost(square) });
            }
        }
        costs.paint(&[Rectangle::between(Square::default(), size.far_corner())], 1).unwrap();
        assert_eq!(costs.to_string(), "");
    }
}

#[test]
fn costs_are_cut_down_to_a_smaller_board() {
    let mut costs: Costs = "b2-h8=3 g1=5".parse().unwrap();
    costs.fit(Size::new(4, 5).unwrap());
    assert_eq!(costs.to_string(), "b2-d5=3");
}
