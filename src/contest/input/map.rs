//! Maps, one after another. Each is gathered whole, and read as the page reads a pasted grid.

use std::ops::Range;

use super::entry::Sink;
use super::{Case, Cause, Oracle};
use crate::board::{Board, Fault, FaultCode, Piece, Square};
use crate::contest::lines::Line;
use crate::contest::{Format, Pair, Quote};
use crate::options::grid::writing::MapSigns;
use crate::options::grid::{self, Flaw, Grid, Listing, Meaning, Source};

/// Enough for the largest board, with quotes round each cell.
const MOST_MEGABYTES: usize = 80;

pub(super) struct Maps {
    piece: Piece,
    current: Map,
    is_first: bool,
}

#[derive(Default)]
struct Map {
    text: String,
    /// The number that each of its lines has in the input, and its place in `text`.
    lines: Vec<(u64, Range<usize>)>,
    /// The numbers above its rows.
    sides: Vec<u64>,
    rows: u64,
    last_row: Range<usize>,
    /// A line was lost, so there will be no answer.
    is_spoiled: bool,
}

/// Whether these lines are a map with a start.
pub(super) fn is_map<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let text: Vec<_> = lines.map(Line::text).collect();
    let ends = Grid::find(&text.join("\n"), Listing::Rows).and_then(|grid| grid.ends());
    ends.is_ok_and(|[start, _]| is_given(start.source))
}

/// The sides in a line such as `10 11`, `10x11` or `8`.
pub(super) fn dimensions(plain: &str) -> Option<Vec<u64>> {
    grid::sides(plain).filter(|numbers| numbers.len() <= 2)
}

fn is_given(source: Source) -> bool {
    matches!(source, Source::Marked | Source::Stated)
}

impl Maps {
    pub(super) fn new(piece: Piece) -> Self {
        Self { piece, current: Map::default(), is_first: true }
    }

    /// A line of dimensions under a map begins another.
    pub(super) fn read(&mut self, line: Line, plain: &str, out: &mut Sink) {
        let sides = dimensions(plain).filter(|_| !self.current.takes_as_row(plain));
        if sides.is_some() && (self.current.rows > 0 || self.current.is_spoiled) {
            self.finish(out);
        }
        let map = &mut self.current;
        if map.is_spoiled {
            return;
        }
        let start = map.text.len();
        map.text.push_str(&line.text());
        let place = start..map.text.len();
        map.text.push('\n');
        map.lines.push((line.number, place.clone()));
        match sides {
            Some(sides) => map.sides = sides,
            None if grid::is_empty(plain) || map.rows == 0 && grid::is_aside(&line.text()) => {}
            None => (map.rows, map.last_row) = (map.rows + 1, place),
        }
        if map.text.len() + size_of_val(&map.lines[..]) > MOST_MEGABYTES << 20 {
            let fault = Fault::past(FaultCode::TextLimit, MOST_MEGABYTES + 1, MOST_MEGABYTES);
            self.spoil();
            out.doubt(line.quote(), fault.into());
        }
    }

    /// Notes that a line was lost, which may have been a row.
    pub(super) fn spoil(&mut self) {
        self.current.is_spoiled = true;
    }

    pub(super) fn finish(&mut self, out: &mut Sink) {
        let mut map = std::mem::take(&mut self.current);
        if std::mem::take(&mut self.is_first) {
            map.take_count(out);
        }
        if map.is_spoiled || map.text.lines().all(grid::is_empty) {
            return;
        }
        let grid = match Grid::find(&map.text, Listing::Rows) {
            Ok(grid) => grid,
            Err(Flaw { fault, line }) => return map.refuse(fault, line, out),
        };
        for &line in &grid.asides {
            if line < grid.lines[0] {
                out.title(map.quote(line));
            } else {
                out.doubt(map.quote(line), Cause::AfterMap);
            }
        }
        match problem(&grid, self.piece.clone()) {
            Ok((board, pair, signs)) => {
                let (line, oracle) = (map.quote(grid.lines[0]).line, &mut Oracle::new(board));
                out.case(Case { signs, ..Case::new(line, Format::Map, pair, oracle) });
            }
            Err((line, cause)) => out.doubt(map.quote(line), cause),
        }
    }
}

impl Map {
    /// Whether a line of digits is one more row of costs.
    fn takes_as_row(&self, plain: &str) -> bool {
        let is_whole = self.sides == [self.rows];
        self.rows > 0 && !is_whole && grid::is_shaped_like(plain, &self.text[self.last_row.clone()])
    }

    fn line(&self, place: usize) -> Line<'_> {
        let (number, bytes) = &self.lines[place.min(self.lines.len() - 1)];
        Line { number: *number, bytes: self.text[bytes.clone()].as_bytes() }
    }

    fn quote(&self, place: usize) -> Quote {
        self.line(place).quote()
    }

    /// The place and the plain text of each line that has something on it, but for titles.
    fn filled(&self) -> impl Iterator<Item = (usize, String)> {
        let is_title = |place: usize| grid::is_aside(&self.line(place).text());
        let lines = (0..self.lines.len()).map(|place| (place, self.line(place).plain()));
        lines.filter(move |(place, plain)| !grid::is_empty(plain) && !is_title(*place))
    }

    /// A number above the first map's dimensions is how many maps there are.
    fn take_count(&mut self, out: &mut Sink) {
        let first: Vec<_> = self.filled().take(3).collect();
        if let [(place, count), (_, sides), (_, row)] = &first[..]
            && let Some(&[count]) = dimensions(count).as_deref()
            && dimensions(sides).is_some()
            && !grid::is_shaped_like(sides, row)
        {
            out.promise(count, self.quote(*place));
            let bytes = self.lines[*place].1.clone();
            // Every later line keeps its place.
            self.text.replace_range(bytes.clone(), &",".repeat(bytes.len()));
        }
    }

    fn refuse(&self, fault: Fault, line: usize, out: &mut Sink) {
        if fault.code != FaultCode::NotAGrid {
            return out.doubt(self.quote(line), fault.into());
        }
        let place = self.filled().next().map_or(0, |(place, _)| place);
        let has_only_sides = self.rows == 0 && !self.sides.is_empty();
        out.doubt(self.quote(place), if has_only_sides { Cause::NoMap } else { fault.into() });
    }
}

/// What a grid asks, if it can be read in only one way, or else the line that is in doubt.
fn problem(grid: &Grid, piece: Piece) -> Result<(Board, Pair, MapSigns), (usize, Cause)> {
    let refusal = |flaw: Flaw| (flaw.line, Cause::from(flaw.fault));
    if let Some(flaw) = grid.doubt() {
        return Err(refusal(flaw));
    }
    let [start, target] = grid.ends().map_err(refusal)?;
    let has_target = is_given(target.source);
    let target = match (is_given(start.source), has_target) {
        (false, _) => return Err((grid.lines[0], Cause::NoStart)),
        (true, true) => target.square,
        // The problem that these maps come from asks the knight to reach the top left.
        (true, false) if grid.marks_knight() => Square::new(0, grid.size.ranks() - 1),
        (true, false) => return Err((grid.lines[0], Cause::NoTarget)),
    };
    let sign = |meaning| {
        let mut letters = grid.signs.iter().filter(|sign| sign.meaning == meaning);
        letters
            .find_map(|sign| if sign.text.is_empty() { Some(' ') } else { sign.text.parse().ok() })
    };
    let end = |meaning| sign(meaning).map(|sign: char| sign.to_ascii_uppercase());
    let ours = MapSigns::OURS;
    let signs = MapSigns {
        free: sign(Meaning::Free).unwrap_or(ours.free),
        wall: sign(Meaning::Wall).unwrap_or(ours.wall),
        start: end(Meaning::Start).or(ours.start),
        target: end(Meaning::Target).or(ours.target.filter(|_| has_target)),
    };
    Ok((grid.board(piece).map_err(refusal)?, [start.square, target], signs))
}
