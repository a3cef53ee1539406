//! Which moves and bounds give exactly a program's answers to the knight's 4,096 pairs.

use std::collections::VecDeque;

use super::Fit;
use super::marker::Marked;
use crate::board::{Board, Move, Square};
use crate::contest::Pair;

/// A program's table has eight moves. With many more, nearly any answers could be matched.
const MOST_MOVES: usize = 8;
/// Wide enough that no shortest path between two squares of the board could use more.
const NO_EDGE: i16 = 4;
const GRID: usize = 8 + 2 * NO_EDGE as usize;

/// How far the left, right, bottom and top edges lie beyond where they should.
type Edges = [i16; 4];

struct Model<'a> {
    moves: &'a [Move],
    edges: Edges,
    /// Whether it recognises the target before it tests the bounds.
    sees_past_edges: bool,
}

/// The pairs that the program answers with 1 give its moves away, so only bounds are guessed.
/// `table` has each pair once, `a1 a1` to `h8 h8`.
pub(super) fn find(table: &[Marked]) -> Option<Fit> {
    let mut moves = Vec::new();
    for claim in table.iter().filter(|claim| claim.claimed == Some(1)) {
        let step = claim.pair[0].move_to(claim.pair[1]);
        if !moves.contains(&step) {
            moves.push(step);
        }
        if moves.len() > MOST_MOVES {
            return None;
        }
    }
    let fits = |&edges: &Edges| {
        let model = |sees_past_edges| Model { moves: &moves, edges, sees_past_edges };
        model(false).gives(table) || model(true).gives(table)
    };
    let edges = all_edges().find(fits).filter(|_| !moves.is_empty())?;

    let (board, middle) = (Board::default(), Square::new(3, 3));
    let knight: Vec<_> = board.destinations(middle).map(|to| middle.move_to(to)).collect();
    let examples = |these: &[Move], but_not: &[Move]| -> Vec<Pair> {
        let example = |&step: &Move| {
            let like = table
                .iter()
                .map(|claim| claim.pair)
                .filter(|[start, target]| start.move_to(*target) == step);
            like.min_by_key(|[start, _]| *start != middle)
        };
        these.iter().filter(|step| !but_not.contains(step)).filter_map(example).collect()
    };
    let lost = ['a', 'h', '1', '8'].into_iter().zip(edges).filter(|&(_, edge)| edge < 0);
    Some(Fit::Rules {
        missing_moves: examples(&knight, &moves),
        false_moves: examples(&moves, &knight),
        lost_edges: lost.map(|(name, _)| name).collect(),
        is_board_larger: edges.iter().any(|&edge| edge > 0),
    })
}

/// Each edge in its place or one square out, with the fewest faults first, and then no edges.
fn all_edges() -> impl Iterator<Item = Edges> {
    let edges = |code: i16| [1, 3, 9, 27].map(|unit| code / unit % 3 - 1);
    let faults = |edges: &Edges| edges.iter().filter(|&&edge| edge != 0).count();
    let with = move |count| (0..81).map(edges).filter(move |edges| faults(edges) == count);
    (0..=4).flat_map(with).chain([[NO_EDGE; 4]])
}

impl Model<'_> {
    /// Where there is no way, a program may print anything, so long as it is always the same.
    fn gives(&self, table: &[Marked]) -> bool {
        let mut no_way = None;
        table.chunks(64).all(|from_one_start| {
            let depths = self.depths(from_one_start[0].pair[0]);
            from_one_start.iter().all(|&Marked { pair: [_, target], claimed, .. }| {
                match depths[cell(target.file as i16, target.rank as i16)] {
                    Some(depth) => claimed == Some(depth.into()),
                    None => claimed == *no_way.get_or_insert(claimed),
                }
            })
        })
    }

    fn depths(&self, start: Square) -> [Option<u8>; GRID * GRID] {
        let mut depths = [None; GRID * GRID];
        let (file, rank) = (start.file as i16, start.rank as i16);
        depths[cell(file, rank)] = Some(0);
        let mut queue = VecDeque::from([(file, rank, 0_u8)]);
        while let Some((file, rank, depth)) = queue.pop_front() {
            for step in self.moves {
                let (file, rank) = (file + step.file, rank + step.rank);
                let is_inside = is_within(self.edges, file, rank);
                let is_seen = is_inside || self.sees_past_edges && is_within([0; 4], file, rank);
                if is_seen && depths[cell(file, rank)].is_none() {
                    depths[cell(file, rank)] = Some(depth.saturating_add(1));
                    queue.extend(is_inside.then_some((file, rank, depth.saturating_add(1))));
                }
            }
        }
        depths
    }
}

fn is_within([left, right, bottom, top]: Edges, file: i16, rank: i16) -> bool {
    (-left..8 + right).contains(&file) && (-bottom..8 + top).contains(&rank)
}

fn cell(file: i16, rank: i16) -> usize {
    (file + NO_EDGE) as usize * GRID + (rank + NO_EDGE) as usize
}
