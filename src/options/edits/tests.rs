use std::collections::HashMap;

use super::Layout;
use crate::board::scatter::hash;
use crate::board::{
    Blocked, Board, Costs, FaultCode, Item, Painter, Pattern, Piece, Rectangle, Size, Square,
};
use crate::options::{Coordinates, Options};

fn any_square(seed: u32, key: u32, size: Size) -> Square {
    let bits = hash(seed, key);
    Square::new(bits as u16 % size.files(), (bits >> 16) as u16 % size.ranks())
}

#[test]
fn a_stroke_changes_its_own_squares_and_no_others() {
    let (size, pieces) = (Size::new(70, 9).unwrap(), [Square::new(0, 0), Square::new(64, 4)]);
    let lists = [
        "",
        "b2-bq8 !c3-f5 d4 !bm5",
        "b2-e5 random:40:1 f1-k9 !g2-h3 i1-j9",
        "maze:3 c3",
        "bk2-bn8:9d3a5f1 b2",
    ];
    for seed in 0..60 {
        let mut list: Blocked = lists[seed as usize % lists.len()].parse().unwrap();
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
        let lists = ["b2-k8=3 c3-f5=1 d4=9 e1-e9=3", "b2-k8=3 c3-e5:123456789 d4=9"];
        let mut costs: Costs = lists[seed as usize % 2].parse().unwrap();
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
        assert!(!board(&costs).has_costs());
        assert!(seed % 2 == 1 || costs.items.is_empty());
    }
}

fn layout(coordinates: Coordinates, size: Size, seed: u32) -> Layout {
    let area = |key| Rectangle::between(any_square(seed, key, size), any_square(seed, !key, size));
    let [wall, hole, marsh] = [1, 2, 3].map(|key| area(key).written(|square| square.to_string()));
    let ends = [4, 5].map(|key| any_square(seed, key, size));
    let options = Options {
        size: Some(size.to_string()),
        coordinates: Some(coordinates.to_string()),
        from: Some(ends[0].to_string()),
        to: Some(ends[1].to_string()),
        blocked: Some(format!("{wall} !{hole} !{} !{}", ends[0], ends[1])),
        costs: Some(format!("{marsh}=4")),
        ..Options::default()
    };
    Layout::read(&options, Some(&format!("{}=A", any_square(seed, 6, size))), false).unwrap()
}

/// What each name stands for: a wall or not, a cost, and a mark or not.
fn by_name(layout: &Layout) -> HashMap<String, (bool, u32, bool)> {
    let Layout { size, coordinates, blocked, costs, marks, .. } = layout;
    let board = Board::new(*size, Piece::default(), blocked, &[]).unwrap();
    let board = board.with_costs(costs).unwrap();
    let on = |at| (board.is_blocked(at), board.cost(at), marks.iter().any(|mark| mark.from == at));
    size.squares().map(|at| (coordinates.write_square(at, *size), on(at))).collect()
}

#[test]
fn on_a_resize_everything_keeps_its_name_and_what_is_cropped_is_counted() {
    let any_size = |seed, key| {
        let Square { file, rank } = any_square(seed, key, Size::new(11, 11).unwrap());
        Size::new(u64::from(file) + 1, u64::from(rank) + 1).unwrap()
    };
    for seed in 0..800 {
        let coordinates = Coordinates::ALL[seed as usize % Coordinates::ALL.len()];
        let mut old = layout(coordinates, any_size(seed, 7), seed);
        if seed % 3 == 0 {
            let area =
                Rectangle::between(any_square(seed, 9, old.size), any_square(seed, 10, old.size));
            let bits = |at: Square| hash(seed, u32::from(at.rank * 16 + at.file));
            let is_wall = |at| bits(at) % 3 == 0 && ![old.start, old.target].contains(&Some(at));
            old.blocked.items.push(Item::Pattern(Pattern::of(area, |at| is_wall(at).into())));
            old.costs = Pattern::of(area, |at| (bits(at) % 9 + 1) as u8).into();
        }
        let mut new = old.clone();
        let cropped = new.resize(any_size(seed, 8)).unwrap();
        let (before, after) = (by_name(&old), by_name(&new));
        for (name, now) in &after {
            assert_eq!(now, before.get(name).unwrap_or(&(false, 1, false)), "{name} of {old:?}");
        }
        let gone = || before.iter().filter(|(name, _)| !after.contains_key(*name));
        assert_eq!(cropped.walls, gone().filter(|(_, (is_wall, ..))| *is_wall).count());
        assert_eq!(cropped.costs, gone().filter(|(_, (_, cost, _))| *cost > 1).count());
        assert_eq!(cropped.marks, gone().filter(|(_, (.., is_marked))| *is_marked).count());
        for (was, is) in [(old.start, new.start), (old.target, new.target)] {
            let was = coordinates.write_square(was.unwrap(), old.size);
            let is = coordinates.write_square(is.unwrap(), new.size);
            assert!(was == is || !after.contains_key(&was), "{was} became {is}");
            assert!(!after[&is].0 || after.values().all(|(is_wall, ..)| *is_wall));
        }
    }
}
