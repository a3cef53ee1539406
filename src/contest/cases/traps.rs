//! Some faults are right on all but one case in a thousand. So those searches are written out
//! here, and many candidates are sifted for the few that fool them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::board::{Board, Piece, Problem, Side, Square};
use crate::search::{Estimate, Estimator};

/// A search that is nearly right.
#[derive(Clone, Copy)]
pub(super) enum Mistake {
    /// A*, with its estimate counted `percent` times in a hundred. If it lags, it takes the estimate
    /// of the square that it leaves.
    BestFirst { percent: u32, lags: bool, on_cheaper_way: Lowers, is_newest_first: bool },
    /// From both ends, changing sides after some squares and not after a layer.
    BothEnds { squares_a_turn: usize, turns: Turns, meets_when_taken: bool },
}

/// What it lowers when it finds a cheaper way to a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lowers {
    CostAndPlace,
    CostAndPlaceUntilTaken,
    CostAlone,
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turns {
    Alternate,
    ShorterQueue,
}

const RIGHT: Mistake = Mistake::BestFirst {
    percent: 100,
    lags: false,
    on_cheaper_way: Lowers::CostAndPlace,
    is_newest_first: true,
};

/// A* with an estimate that is too high, by much or by little.
pub(super) fn overestimates() -> Vec<Mistake> {
    best_firsts(&[200, 150, 120, 110, 105], false, &[Lowers::CostAndPlace])
}

/// A* that does not queue a square again.
pub(super) fn stale_queues() -> Vec<Mistake> {
    best_firsts(&[100], false, &[Lowers::CostAlone, Lowers::Nothing])
}

/// A* that estimates from the wrong end of a move, and never takes a square twice.
pub(super) fn lagging_estimates() -> Vec<Mistake> {
    best_firsts(&[100], true, &[Lowers::CostAndPlaceUntilTaken])
}

/// Bidirectional searches that meet too soon.
pub(super) fn hasty_meetings(piece: &Piece) -> Vec<Mistake> {
    let mut all = Vec::new();
    // That costs one move, so it does no harm if every move changes colour.
    if piece.moves().iter().all(|step| (step.file + step.rank) % 2 != 0) {
        return all;
    }
    for squares_a_turn in [1, 2, 3] {
        for turns in [Turns::Alternate, Turns::ShorterQueue] {
            let mistake =
                |meets_when_taken| Mistake::BothEnds { squares_a_turn, turns, meets_when_taken };
            all.extend([false, true].map(mistake));
        }
    }
    all
}

fn best_firsts(percents: &[u32], lags: bool, lowerings: &[Lowers]) -> Vec<Mistake> {
    let mut all = Vec::new();
    for &percent in percents {
        for &on_cheaper_way in lowerings {
            let mistake = |is_newest_first| Mistake::BestFirst {
                percent,
                lags,
                on_cheaper_way,
                is_newest_first,
            };
            all.extend([false, true].map(mistake));
        }
    }
    all
}

/// For each mistake, the first `count` candidates that fool it. Any other gives `None`.
pub(super) fn traps(
    mistakes: Vec<Mistake>,
    count: usize,
    mut candidates: impl Iterator<Item = Problem>,
) -> impl Iterator<Item = Option<Problem>> {
    let mut wanted: Vec<_> = mistakes.into_iter().map(|mistake| (mistake, count)).collect();
    std::iter::from_fn(move || {
        let candidate = if wanted.is_empty() { None } else { candidates.next() }?;
        let (truth, mut is_trap) = (RIGHT.answer(&candidate), false);
        wanted.retain_mut(|(mistake, left)| {
            let is_fooled = truth.is_some() && mistake.answer(&candidate) != truth;
            is_trap |= is_fooled;
            *left -= usize::from(is_fooled);
            *left > 0
        });
        Some(is_trap.then_some(candidate))
    })
}

impl Mistake {
    fn answer(self, problem: &Problem) -> Option<u32> {
        match self {
            Self::BestFirst { percent, lags, on_cheaper_way, is_newest_first } => {
                best_first(problem, percent, lags, on_cheaper_way, is_newest_first)
            }
            Self::BothEnds { squares_a_turn, turns, meets_when_taken } => {
                both_ends(problem, squares_a_turn, turns, meets_when_taken)
            }
        }
    }
}

fn place(board: &Board, square: Square) -> usize {
    usize::from(square.rank) * usize::from(board.size().files()) + usize::from(square.file)
}

fn best_first(
    problem: &Problem,
    percent: u32,
    lags: bool,
    lowers: Lowers,
    is_newest_first: bool,
) -> Option<u32> {
    let (board, estimator) = (problem.board(), Estimator::new(problem, Estimate::Moves));
    let mut costs = vec![None; board.size().area()];
    let mut is_closed = vec![false; board.size().area()];
    costs[place(board, problem.start())] = Some(0);
    let (mut heap, mut order) = (BinaryHeap::from([Reverse((0, 0, problem.start()))]), 0);
    while let Some(Reverse((_, _, here))) = heap.pop() {
        let paid = costs[place(board, here)]?;
        if here == problem.target() {
            return Some(paid);
        }
        is_closed[place(board, here)] = lowers == Lowers::CostAndPlaceUntilTaken;
        for there in board.destinations(here).filter(|&there| !is_closed[place(board, there)]) {
            let (cost, known) = (paid + board.cost(there), &mut costs[place(board, there)]);
            if known.is_some_and(|known| known <= cost || lowers == Lowers::Nothing) {
                continue;
            }
            if known.replace(cost).is_none() || lowers != Lowers::CostAlone {
                order += if is_newest_first { -1 } else { 1 };
                let total =
                    100 * cost + percent * estimator.moves_left(if lags { here } else { there });
                heap.push(Reverse((total, order, there)));
            }
        }
    }
    None
}

fn both_ends(
    problem: &Problem,
    squares: usize,
    turns: Turns,
    meets_when_taken: bool,
) -> Option<u32> {
    let (board, ends) = (problem.board(), [problem.start(), problem.target()]);
    if ends[0] == ends[1] {
        return Some(0);
    }
    let mut queues = ends.map(|end| VecDeque::from([end]));
    let mut depths = vec![[None; 2]; board.size().area()];
    depths[place(board, ends[0])][0] = Some(0);
    depths[place(board, ends[1])][1] = Some(0);
    let total = |[ahead, behind]: [Option<u32>; 2]| Some(ahead? + behind?);
    let mut side = Side::Start;
    loop {
        let own = side as usize;
        for _ in 0..queues[own].len().clamp(1, squares) {
            let here = queues[own].pop_front()?;
            let known = depths[place(board, here)];
            if meets_when_taken && total(known).is_some() {
                return total(known);
            }
            for there in board.neighbours(here, side) {
                let next = &mut depths[place(board, there)];
                if next[own].is_none() {
                    next[own] = Some(known[own]? + 1);
                    queues[own].push_back(there);
                    if !meets_when_taken && total(*next).is_some() {
                        return total(*next);
                    }
                }
            }
        }
        side = match turns {
            Turns::Alternate => side.other(),
            Turns::ShorterQueue if queues[0].len() <= queues[1].len() => Side::Start,
            Turns::ShorterQueue => Side::Target,
        };
    }
}
