//! Why a step went wrong. A cause is named only if the log, to its end, is what it would give.

use rustc_hash::{FxHashMap, FxHashSet};

use super::line::Entry;
use super::replay::Replay;
use super::{Flaw, LogVerdict, Repeat};
use crate::board::{Board, Move, Moves, Obstacle, Problem, Side, Square};
use crate::options::Coordinates;
use crate::referee::{Referee, Refusal};

/// Adds to the replay's bad step whatever can be shown about its cause.
pub(super) fn explain(replay: &mut Replay, problem: &Problem) {
    let (accepted, coordinates) = (replay.report.steps.len(), replay.report.coordinates);
    let LogVerdict::Wrong(bad) = &mut replay.report.verdict else { return };
    let Some(square) = bad.square else { return };
    let steps = replay.entries.iter().enumerate().filter(|(place, entry)| {
        entry.side == bad.side && (*place <= accepted || !entry.may_be_remark)
    });
    let search = Suspect {
        board: problem.board(),
        side: bad.side,
        referee: &replay.referees[bad.side as usize],
        entries: steps.map(|(_, entry)| entry).collect(),
        accepted: replay.report.steps.iter().filter(|step| step.side == bad.side).count(),
    };
    match &mut bad.flaw {
        Flaw::NotAMove { leg } => *leg = search.blocked_leg(square),
        Flaw::Twice { cause, .. } => {
            let is_only_waste = is_legal_without_repeats(&replay.entries, problem, coordinates);
            *cause = search.repeat(square, is_only_waste);
        }
        Flaw::TooEarly { fits_stack, untried, .. } => {
            *fits_stack = search.fits_stack(true) || search.fits_stack(false);
            let moves = search.untried_moves().unwrap_or_default();
            *untried = moves.into_iter().map(|step| coordinates.offsets(step)).collect();
        }
        _ => {}
    }
}

fn is_legal_without_repeats(
    entries: &[Entry],
    problem: &Problem,
    coordinates: Coordinates,
) -> bool {
    let mut seen = FxHashSet::default();
    let firsts = entries.iter().filter(|entry| seen.insert((entry.square, entry.side)));
    Replay::new(firsts.cloned().collect(), problem, coordinates).is_legal()
}

/// The side of a search that went wrong.
struct Suspect<'a> {
    board: &'a Board,
    side: Side,
    /// As it stood before the bad step.
    referee: &'a Referee,
    /// All that side's steps, of which `accepted` come before the bad one.
    entries: Vec<&'a Entry<'a>>,
    accepted: usize,
}

impl Suspect<'_> {
    fn taken(&self) -> impl Iterator<Item = Square> {
        self.entries[..self.accepted].iter().filter_map(|entry| entry.square)
    }

    /// A square taken whose move to `square` a blocked leg stops, and that leg.
    fn blocked_leg(&self, square: Square) -> Option<[Square; 2]> {
        let from = self.taken().find(|&from| {
            let mut moves = Moves::new(self.board, from, self.side);
            std::iter::from_fn(|| moves.next(self.board))
                .any(|hop| hop.to == square && hop.obstacle == Some(Obstacle::Leg))
        })?;
        let (first, last) = if self.side == Side::Start { (from, square) } else { (square, from) };
        Some([from, first.plus(first.move_to(last).leg())])
    }

    fn repeat(&self, square: Square, is_only_waste: bool) -> Repeat {
        let mut sightings = self.entries.iter().filter(|entry| entry.square == Some(square));
        if sightings.next().is_some_and(|first| first.shape != self.entries[self.accepted].shape)
            && self.referee.parent(square).is_some()
        {
            return Repeat::TwoPrints;
        }
        let reaches =
            |&from: &Square| self.board.neighbours(from, self.side).any(|to| to == square);
        let mut parents = self.taken().filter(reaches);
        match (self.referee.parent(square), parents.next(), parents.next()) {
            (None, Some(from), _) if self.fits_unmarked_start(square, from) => {
                Repeat::StartUnmarked { from }
            }
            (Some(_), Some(one), Some(other)) => {
                Repeat::TwoParents { parents: [one, other], is_only_waste }
            }
            _ => Repeat::Unknown,
        }
    }

    /// Whether the start comes again where `from` would have queued it, and all else is right.
    fn fits_unmarked_start(&self, start: Square, from: Square) -> bool {
        let depth = |square: Option<Square>| self.referee.depth(square?);
        let due = depth(Some(from)).map(|depth| depth + 1);
        let is_due = depth(self.entries[self.accepted - 1].square) <= due
            && self.referee.first_waiting().is_none_or(|next| Some(next.depth) >= due);
        let mut referee = self.referee.clone();
        let mut rest = self.entries[self.accepted + 1..].iter().map(|entry| entry.square);
        is_due && rest.all(|at| at.is_some_and(|at| at != start && referee.take(at).is_ok()))
    }

    /// Whether each square is one that a stack would give, if squares are marked as they are pushed
    /// or, as in a recursive search, only as they are taken.
    fn fits_stack(&self, marks_on_push: bool) -> bool {
        let (mut taken, mut pushed_by) = (FxHashSet::default(), FxHashMap::default());
        let mut stack: Vec<(usize, Square)> = Vec::new();
        for (step, entry) in self.entries.iter().enumerate() {
            let Some(square) = entry.square else { return false };
            let mut is_on_top = step == 0;
            while let Some(&(pusher, from)) = stack.last() {
                let mut waiting = self.board.neighbours(from, self.side).filter(|&to| {
                    !taken.contains(&to) && (!marks_on_push || pushed_by.get(&to) == Some(&pusher))
                });
                if let Some(first) = waiting.next() {
                    is_on_top = first == square || waiting.any(|to| to == square);
                    break;
                }
                stack.pop();
            }
            if !is_on_top {
                return false;
            }
            taken.insert(square);
            for to in self.board.neighbours(square, self.side) {
                pushed_by.entry(to).or_insert(step);
            }
            stack.push((step, square));
        }
        true
    }

    /// Moves without which the whole log is a right BFS. Each round finds at least one more.
    fn untried_moves(&self) -> Option<Vec<Move>> {
        let (mut board, mut untried) = (self.board.clone(), Vec::new());
        'rounds: loop {
            let mut referee =
                Referee::for_side(&board, self.entries[0].square?, self.side).by_layers();
            for entry in &self.entries {
                match referee.take(entry.square?) {
                    Ok(()) => continue,
                    Err(Refusal::TooEarly) => {}
                    Err(_) => return None,
                }
                for skipped in referee.allowed() {
                    let step = referee.parent(skipped)?.move_to(skipped);
                    if untried.contains(&step) {
                        continue;
                    }
                    untried.push(step);
                    board =
                        board.without_move(if self.side == Side::Start { step } else { -step })?;
                }
                continue 'rounds;
            }
            return Some(untried);
        }
    }
}
