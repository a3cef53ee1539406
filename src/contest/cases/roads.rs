//! Boards that are all wall but for a road or two, for any piece.

use crate::board::{Board, Move, Piece, Problem, Rectangle, Size, Square, Walls};

/// How many moves the long sides of a ring have.
const RING_SIDES: [i16; 11] = [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25];
const LONGEST_SIDE: i16 = 26;

/// The board on which only `roads` are free, and the legs of their moves.
pub(super) fn carved(size: Size, piece: &Piece, roads: &[&[Square]]) -> Board {
    let mut walls = Walls::none(size);
    walls.fill(Rectangle { low: Square::default(), high: size.far_corner() }, true);
    for hop in roads.iter().flat_map(|road| road.windows(2)) {
        for square in [hop[0], hop[1], leg(piece, hop[0], hop[0].move_to(hop[1]))] {
            walls.fill(Rectangle::of(square), false);
        }
    }
    Board::with_walls(piece.clone(), walls)
}

/// The square that must be free for a move, besides its end. Most pieces need only where they are.
pub(super) fn leg(piece: &Piece, from: Square, step: Move) -> Square {
    if piece.has_leg() { from.plus(step.leg()) } else { from }
}

/// Near ties, from small to large: two roads of almost one length, round a parallelogram.
///
/// ```text
/// . K . . . . .     The best way begins by going back. The other heads straight
/// . # # # # # .     for the target, and only at its end turns out to be longer,
/// . . . . T . .     or dearer.
/// ```
pub(super) fn rings(piece: &Piece, has_costs: bool) -> Vec<Problem> {
    let moves = &piece.moves()[..piece.moves().len().min(4)];
    let mut all = Vec::new();
    for (at, &one) in moves.iter().enumerate() {
        for &other in moves[at + 1..].iter().filter(|&&other| other != -one) {
            for (long, short) in RING_SIDES.into_iter().flat_map(|side| [(side, 2), (side, side)]) {
                let sides = [vec![one; long as usize], vec![other; short as usize]];
                all.extend(ring(piece, &sides, has_costs).into_iter().flatten());
            }
        }
    }
    all.sort_by_key(|problem| problem.board().size().area());
    all
}

fn ring(piece: &Piece, [long, short]: &[Vec<Move>; 2], has_costs: bool) -> Option<Vec<Problem>> {
    let span = |part: fn(&Move) -> i16| {
        let [along, across] =
            [long, short].map(|side| side.iter().map(part).fold(0, i16::saturating_add));
        let length = along.saturating_abs().saturating_add(across.saturating_abs());
        (length < LONGEST_SIDE).then(|| (length as u64 + 1, -(along.min(0) + across.min(0)) as u16))
    };
    let ((files, file), (ranks, rank)) = (span(|step| step.file)?, span(|step| step.rank)?);
    let road = |sides: [&Vec<Move>; 2]| {
        let mut road = vec![Square::new(file, rank)];
        sides.into_iter().flatten().for_each(|&step| road.push(road[road.len() - 1].plus(step)));
        road
    };
    let (one, other) = (road([long, short]), road([short, long]));
    // Each road is opened both ways, which for the horse takes other legs.
    let backs = [&one, &other].map(|road| road.iter().rev().copied().collect::<Vec<_>>());
    let board = carved(Size::new(files, ranks).ok()?, piece, &[&one, &other, &backs[0], &backs[1]]);
    let last = one.len() - 1;
    let mut problems = Vec::new();
    for (bait, best) in [(&one, &other), (&other, &one)] {
        let dear = |square| 1 + u32::from(square == bait[last - 1]);
        let ends = [(1, 1), (1, 2), (1, 3), (2, 3)].map(|(on, back)| (bait[on], best[last - back]));
        if has_costs {
            let board = board.clone().with_costs_by(dear).ok()?;
            problems.extend(Problem::new(board, bait[0], best[last]));
        } else {
            problems.extend(
                ends.into_iter().flat_map(|(from, to)| Problem::new(board.clone(), from, to)),
            );
        }
    }
    Some(problems)
}
