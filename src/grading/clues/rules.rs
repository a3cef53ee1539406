//! Which moves and bounds give exactly a program's answers.

use std::collections::VecDeque;

use super::{Fit, Said, are_many_wrong};
use crate::board::{Board, Move, Size, Square};

/// Wide enough that no shortest path of a knight between two squares of the board could use more.
const NO_EDGE: i16 = 4;
/// The most squares that one model may have to search.
const MOST_WORK: u64 = 2_500_000;

/// An outer row or column of the board, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[allow(missing_docs, reason = "their names say it")]
pub enum Edge {
    Left,
    Right,
    Bottom,
    Top,
}

const EDGES: [Edge; 4] = [Edge::Left, Edge::Right, Edge::Bottom, Edge::Top];

impl Edge {
    pub(super) fn name(self) -> &'static str {
        ["the left column", "the right column", "the bottom row", "the top row"][self as usize]
    }
}

/// How far each of the [`EDGES`] lies beyond where it should.
type Margins = [i16; 4];

#[derive(Clone, Copy, Default)]
struct Model<'a> {
    moves: &'a [Move],
    margins: Margins,
    /// Whether it recognises the target before it tests the bounds.
    sees_past_edges: bool,
    is_transposed: bool,
}

pub(super) fn find(answers: &[Said]) -> Option<Fit> {
    let piece = answers[0].board.piece();
    let work = answers.chunk_by(share_a_start).map(|run| run[0].board.size().area() as u64);
    if piece.has_leg()
        || work.sum::<u64>() > MOST_WORK
        || answers.iter().any(|said| said.board.piece() != piece)
    {
        return None;
    }
    other_rules(piece.moves(), answers).or_else(|| transposed(piece.moves(), answers))
}

/// The pairs that the program answers with 1 give its moves away, so only bounds are guessed.
fn other_rules(right_moves: &[Move], answers: &[Said]) -> Option<Fit> {
    let step = |said: &Said| said.pair[0].move_to(said.pair[1]);
    let is_asked =
        |&right: &Move| answers.iter().any(|it| it.truth == Some(1) && step(it) == right);
    let mut moves = Vec::new();
    for said in answers.iter().filter(|said| said.claimed == Some(1)) {
        if !moves.contains(&step(said)) {
            moves.push(step(said));
        }
        // With many more moves than the piece has, nearly any answers could be matched.
        if moves.len() > right_moves.len() + 1 || said.pair[0] == said.pair[1] {
            return None;
        }
    }
    if moves.is_empty() || !right_moves.iter().all(is_asked) {
        return None;
    }
    let fits = |&margins: &Margins| {
        let model = Model { moves: &moves, margins, ..Model::default() };
        model.gives(answers) || Model { sees_past_edges: true, ..model }.gives(answers)
    };
    let margins = all_margins().find(fits)?;
    let only_in = |these: &[Move], others: &[Move]| -> Vec<Move> {
        these.iter().copied().filter(|step| !others.contains(step)).collect()
    };
    let (missing_moves, false_moves) = (only_in(right_moves, &moves), only_in(&moves, right_moves));
    // The right rules fit a program whose only fault is what it says where there is no way.
    if margins == [0; 4] && missing_moves.is_empty() && false_moves.is_empty() {
        return None;
    }
    Some(Fit::Rules {
        missing_moves,
        false_moves,
        lost_edges: EDGES.into_iter().filter(|&edge| margins[edge as usize] < 0).collect(),
        is_board_larger: margins.iter().any(|&margin| margin > 0),
    })
}

/// On other boards such a program runs off its array, and may answer anything.
fn transposed(moves: &[Move], answers: &[Said]) -> Option<Fit> {
    let is_square = |said: &&Said| said.board.size().files() == said.board.size().ranks();
    let answers: Vec<_> = answers.iter().filter(is_square).copied().collect();
    let model = Model { moves, ..Model::default() };
    let is_so = are_many_wrong(&answers)
        && Model { is_transposed: true, ..model }.gives(&answers)
        && !model.gives(&answers);
    is_so.then_some(Fit::Transposed)
}

fn share_a_start(one: &Said, other: &Said) -> bool {
    one.shares_board_with(other) && one.pair[0] == other.pair[0]
}

/// Each edge in its place or one square out, with the fewest faults first, and then no edges.
fn all_margins() -> impl Iterator<Item = Margins> {
    let margins = |code: i16| [1, 3, 9, 27].map(|unit| code / unit % 3 - 1);
    let faults = |margins: &Margins| margins.iter().filter(|&&margin| margin != 0).count();
    let with = move |count| (0..81).map(margins).filter(move |margins| faults(margins) == count);
    (0..=4).flat_map(with).chain([[NO_EDGE; 4]])
}

impl Model<'_> {
    /// Where there is no way, a program may print anything, so long as it is always the same.
    fn gives(&self, answers: &[Said]) -> bool {
        let mut no_way = None;
        answers.chunk_by(share_a_start).all(|from_one_start| {
            let Said { board, pair: [start, _], .. } = from_one_start[0];
            let depths = self.depths(board, start);
            from_one_start.iter().all(|&Said { pair: [_, target], claimed, .. }| {
                match depths[cell(board.size(), target.file as i16, target.rank as i16)] {
                    Some(depth) => claimed == Some(depth.into()),
                    None => claimed == *no_way.get_or_insert(claimed),
                }
            })
        })
    }

    fn depths(&self, board: &Board, start: Square) -> Vec<Option<u32>> {
        let size = board.size();
        let mut depths = vec![None; cell(size, size.files() as i16 + NO_EDGE, -NO_EDGE)];
        let (file, rank) = (start.file as i16, start.rank as i16);
        depths[cell(size, file, rank)] = Some(0);
        let mut queue = VecDeque::from([(file, rank, 0)]);
        while let Some((file, rank, depth)) = queue.pop_front() {
            for step in self.moves {
                let (file, rank) = (file + step.file, rank + step.rank);
                let is_inside = is_within(size, self.margins, file, rank);
                let is_seen =
                    is_inside || self.sees_past_edges && is_within(size, [0; 4], file, rank);
                if is_seen
                    && depths[cell(size, file, rank)].is_none()
                    && !self.is_blocked(board, file, rank)
                {
                    depths[cell(size, file, rank)] = Some(depth + 1);
                    queue.extend(is_inside.then_some((file, rank, depth + 1)));
                }
            }
        }
        depths
    }

    fn is_blocked(&self, board: &Board, file: i16, rank: i16) -> bool {
        // Rows count from the top, and ranks from the bottom.
        let last = board.size().files() as i16 - 1;
        let (file, rank) =
            if self.is_transposed { (last - rank, last - file) } else { (file, rank) };
        board.is_blocked(Square::new(file as u16, rank as u16))
    }
}

fn is_within(size: Size, [left, right, bottom, top]: Margins, file: i16, rank: i16) -> bool {
    (-left..size.files() as i16 + right).contains(&file)
        && (-bottom..size.ranks() as i16 + top).contains(&rank)
}

fn cell(size: Size, file: i16, rank: i16) -> usize {
    let height = usize::from(size.ranks()) + 2 * NO_EDGE as usize;
    (file + NO_EDGE) as usize * height + (rank + NO_EDGE) as usize
}
