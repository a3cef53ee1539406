//! Takes a log's squares in order, with a referee for each side, until one is refused.

use super::line::Entry;
use super::scan::Spot;
use super::{BadStep, Flaw, LogReport, LogStep, LogVerdict, Overtaking, Repeat, depths};
use crate::board::{Problem, Side, Square};
use crate::options::Coordinates;
use crate::options::text;
use crate::referee::{Referee, Refusal};

pub(super) struct Replay<'a> {
    /// The log without its closing remarks. The first few are the report's steps.
    pub(super) entries: Vec<Entry<'a>>,
    /// For the start's side and the target's. A search from one end never moves the second.
    pub(super) referees: [Referee; 2],
    pub(super) report: LogReport,
    /// The fewest moves, once the sides have met.
    moves: Option<u32>,
}

impl<'a> Replay<'a> {
    pub(super) fn new(
        entries: Vec<Entry<'a>>,
        problem: &Problem,
        coordinates: Coordinates,
    ) -> Self {
        let (board, start, target) = (problem.board(), problem.start(), problem.target());
        let mut replay = Self {
            entries: Vec::new(),
            referees: [(start, Side::Start), (target, Side::Target)]
                .map(|(first, side)| Referee::for_side(board, first, side).by_layers()),
            report: LogReport::of(LogVerdict::NoSquares, coordinates, board.size()),
            moves: (start == target).then_some(0),
        };
        replay.report.is_bidirectional = entries.iter().any(|entry| entry.side == Side::Target);
        let (mut entries, mut verdict) = (entries, None);
        for (place, entry) in entries.iter().enumerate() {
            if entry.may_be_remark
                && (entry.square == Some(target)
                    || matches!(replay.ending(), LogVerdict::Right { .. }))
            {
                entries.truncate(place);
                break;
            }
            if let Err(flaw) = replay.take(entry, &entries) {
                verdict = Some(LogVerdict::Wrong(replay.bad_step(entry, flaw)));
                break;
            }
        }
        replay.report.verdict = verdict.unwrap_or_else(|| replay.ending());
        replay.entries = entries;
        replay.check_depths();
        replay
    }

    /// Ends the steps at the first wrong depth, if there is one.
    fn check_depths(&mut self) {
        let checked = depths::check(&self.entries, &self.report.steps, self.report.is_right());
        self.report.depths = checked.depths;
        if let Some((place, flaw)) = checked.mistake {
            self.report.verdict = LogVerdict::Wrong(self.bad_step(&self.entries[place], flaw));
            self.report.steps.truncate(place);
        }
    }

    pub(super) fn is_legal(&self) -> bool {
        !matches!(self.report.verdict, LogVerdict::Wrong(_))
    }

    fn take(&mut self, entry: &Entry, entries: &[Entry]) -> Result<(), Flaw> {
        let side = entry.side;
        let square = match (entry.spot, entry.square) {
            (None, _) => return Err(Flaw::Unreadable),
            (Some(Spot::Pair(_)), _) if self.report.coordinates == Coordinates::Chess => {
                return Err(Flaw::NeedsCoordinates);
            }
            (Some(spot), None) => {
                let place = spot.place(self.report.coordinates, self.report.size);
                return Err(Flaw::OffBoard { place });
            }
            (_, Some(square)) => square,
        };
        if let Some(last) = self.report.steps.last().filter(|last| last.side != side)
            && self.referee(last.side).first_waiting().is_some_and(|next| next.depth == last.depth)
        {
            return Err(Flaw::MidLayer { layer: last.depth });
        }
        let referee = self.referee(side);
        referee.check(square).map_err(|refusal| self.flaw(refusal, square, side, entries))?;
        let (depth, parent) = (referee.depth(square).unwrap_or(0), referee.parent(square));
        if let Some(first) = referee.first_waiting().filter(|first| first.depth > 0)
            && parent != Some(first.parent)
        {
            self.report.overtaking.get_or_insert(Overtaking { square, waiting: first.square });
        }
        self.expand(square, side);
        self.report.steps.push(LogStep { line: entry.line, square, depth, side, parent });
        Ok(())
    }

    fn expand(&mut self, square: Square, side: Side) {
        let known = self.referee(side).discovered().len();
        let taken = self.referees[side as usize].take(square);
        debug_assert!(taken.is_ok());
        let (new, other) = (&self.referee(side).discovered()[known..], self.referee(side.other()));
        let meetings =
            new.iter().filter_map(|found| Some(found.depth + other.depth(found.square)?));
        self.moves = meetings.chain(self.moves).min();
    }

    fn flaw(&self, refusal: Refusal, square: Square, side: Side, entries: &[Entry]) -> Flaw {
        let front = self.referee(side).first_waiting();
        match (refusal, front) {
            (_, Some(front)) if front.depth == 0 => Flaw::WrongFirst,
            (Refusal::Blocked, _) => Flaw::Blocked,
            (Refusal::Taken, _) => {
                let first =
                    entries.iter().find(|old| (old.square, old.side) == (Some(square), side));
                Flaw::Twice { first_line: first.map_or(0, |old| old.line), cause: Repeat::Unknown }
            }
            (Refusal::TooEarly, Some(front)) => {
                Flaw::TooEarly { waiting: front.square, fits_stack: false, untried: Vec::new() }
            }
            _ => Flaw::NotAMove { leg: None },
        }
    }

    fn bad_step(&self, entry: &Entry, flaw: Flaw) -> BadStep {
        let LogReport { coordinates, size, .. } = self.report;
        let due =
            if matches!(flaw, Flaw::MidLayer { .. }) { entry.side.other() } else { entry.side };
        let name = match entry.square {
            Some(square) => coordinates.write_square(square, size),
            None => entry.spot.map(|spot| spot.written(size)).unwrap_or_default(),
        };
        let is_in_order = matches!(flaw, Flaw::WrongDepth { .. });
        BadStep {
            line: entry.line,
            text: text::excerpt(entry.text.trim()),
            square: entry.square,
            name,
            side: entry.side,
            expected: if is_in_order { Vec::new() } else { self.referee(due).allowed().collect() },
            flaw,
        }
    }

    /// The verdict if the log ends here.
    fn ending(&self) -> LogVerdict {
        let is_dry = self.referees.iter().any(|referee| referee.first_waiting().is_none());
        if self.moves.is_some() || is_dry {
            return LogVerdict::Right { moves: self.moves };
        }
        let side = self.report.steps.last().map_or(Side::Start, |last| last.side);
        LogVerdict::EndsEarly { expected: self.referee(side).allowed().collect() }
    }

    fn referee(&self, side: Side) -> &Referee {
        &self.referees[side as usize]
    }
}
