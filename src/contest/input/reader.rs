use super::columns::Columns;
use super::entry::{Sink, Totals};
use super::map::{self, Maps};
use super::opening::{self, Opening};
use super::pairs::{self, Pairs};
use super::poj::Poj;
use super::{Cause, Entry};
use crate::board::OptionError;
use crate::contest::Format;
use crate::contest::lines::{Line, Lines};
use crate::options::{Options, grid, text};

/// Above this many lines that show no format, the first is taken for what it seems.
const MOST_HELD: usize = 64;

/// Reads contest input as it arrives, and hands on each [`Entry`] as soon as it is complete.
///
/// ```
/// # use knight_moves::{Options, contest::{Entry, Reader}};
/// let mut answers = Vec::new();
/// let mut take = |entry: Entry| {
///     if let Entry::Case(mut case) = entry {
///         answers.push(case.distance());
///     }
/// };
/// let mut reader = Reader::new(&Options::default(), None)?;
/// reader.push(b"Sample Input\r\nE2,E4\r\na1 ", &mut take);
/// reader.push(b"-> h8", &mut take);
/// reader.finish(&mut take);
/// assert_eq!(answers, [Some(2), Some(6)]);
/// # Ok::<(), knight_moves::OptionError>(())
/// ```
pub struct Reader {
    lines: Lines,
    totals: Totals,
    parser: Parser,
}

struct Parser {
    forced: Option<Format>,
    /// `None` until a line shows what the format is.
    format: Option<Format>,
    /// The lines that wait for the format, since a title may yet turn out to be a map's top row.
    held: Vec<Held>,
    was_given_a_board: bool,
    pairs: Pairs,
    poj: Poj,
    maps: Maps,
}

struct Held {
    number: u64,
    bytes: Vec<u8>,
    opening: Opening,
}

impl Held {
    fn line(&self) -> Line<'_> {
        Line { number: self.number, bytes: &self.bytes }
    }
}

impl Reader {
    /// A reader of `format`, or of whichever format the content shows. Unless `options` has
    /// `coordinates`, POJ 1915 counts from 0.
    ///
    /// # Errors
    ///
    /// If `size`, `piece`, `blocked`, `costs` or `coordinates` is bad. It uses no other option.
    pub fn new(options: &Options, format: Option<Format>) -> Result<Self, OptionError> {
        let (pairs, coordinates) = (Pairs::new(options)?, options.coordinates()?);
        let was_given_a_board = [&options.size, &options.blocked, &options.costs]
            .into_iter()
            .flatten()
            .any(|it| !text::is_blank(it));
        let piece = pairs.board().piece();
        let (poj, maps) = (Poj::new(piece.clone(), coordinates), Maps::new(piece.clone()));
        let parser = Parser {
            forced: format,
            format: None,
            held: Vec::new(),
            was_given_a_board,
            pairs,
            poj,
            maps,
        };
        Ok(Self { lines: Lines::default(), totals: Totals::new(format.is_some()), parser })
    }

    /// Reads the next piece of input, which may end anywhere.
    pub fn push(&mut self, bytes: &[u8], take: &mut dyn FnMut(Entry)) {
        let out = &mut Sink { totals: &mut self.totals, take };
        let parser = &mut self.parser;
        self.lines.push(bytes, |line| {
            if parser.format != Some(Format::Pairs) || !parser.pairs.read_clean(line, out) {
                parser.read(line, out);
            }
        });
    }

    /// Ends the input.
    pub fn finish(self, take: &mut dyn FnMut(Entry)) {
        let Self { lines, mut totals, mut parser } = self;
        let out = &mut Sink { totals: &mut totals, take };
        lines.finish(|line| parser.read(line, out));
        parser.settle(out);
        parser.pairs.finish(out);
        parser.poj.finish(out);
        parser.maps.finish(out);
        out.finish();
    }
}

impl Parser {
    #[inline(never)]
    fn read(&mut self, line: Line, out: &mut Sink) {
        if line.is_too_long() {
            self.poj.spoil();
            self.maps.spoil();
            out.trust_format();
            return out.doubt(line.quote(), Cause::TooLong);
        }
        let plain = line.plain();
        if plain.contains(char::REPLACEMENT_CHARACTER) {
            self.poj.spoil();
            self.maps.spoil();
            out.trust_format();
            return out.doubt(line.quote(), Cause::Undecodable);
        }
        match self.format.or(self.forced.filter(|&format| format == Format::Map)) {
            Some(format) => {
                self.format = Some(format);
                self.read_in_format(line, &plain, out);
            }
            None => self.read_opening(line, &plain, out),
        }
    }

    fn read_opening(&mut self, line: Line, plain: &str, out: &mut Sink) {
        let numbers_above = self.headings().filter_map(|it| map::dimensions(&it)).flatten().count();
        let above = self.held.last().map(|held| held.line().plain()).unwrap_or_default();
        // Under a count, rows of digits are POJ 1915's cases.
        let may_be_table =
            self.forced.is_none() && self.headings().all(|it| pairs::count(&it).is_none());
        let width = opening::table_width(plain).filter(|_| may_be_table);
        let opening = match opening::classify(plain, self.pairs.board().size()) {
            _ if self.opens_cell(line) => Opening::Begins(Format::Pairs),
            _ if grid::is_empty(plain) => Opening::Title,
            Opening::Title | Opening::Heading | Opening::Unknown
                if opening::are_rows(&above, plain) =>
            {
                Opening::Begins(Format::Map)
            }
            Opening::Begins(Format::Map) => Opening::Begins(Format::Map),
            _ if width.is_some() && width == opening::table_width(&above) => {
                Opening::Begins(Format::Map)
            }
            _ if self.holds_digits() => Opening::Begins(Format::Poj1915),
            Opening::Heading if self.headings().count() == 2 => Opening::Begins(Format::Poj1915),
            Opening::Begins(Format::Poj1915)
                if opening::is_numbered_pair(plain, numbers_above, self.pairs.coordinates()) =>
            {
                Opening::Begins(Format::Pairs)
            }
            Opening::Begins(Format::Poj1915) if numbers_above == 0 && plain.starts_with('[') => {
                Opening::Begins(Format::Map)
            }
            Opening::Begins(Format::Poj1915) if width.is_some() => Opening::Digits,
            Opening::Unknown => self.forced.map_or(Opening::Unknown, Opening::Begins),
            opening => opening,
        };
        match opening {
            Opening::Begins(format) => {
                // Any problem's input may begin with numbers.
                let is_numbers = format == Format::Poj1915;
                self.begin(format, is_numbers, out);
                self.read_in_format(line, plain, out);
            }
            // Someone who is typing learns at once what to type.
            Opening::Unknown if !opening::may_be_drawn(plain) => {
                self.pass_over_held(out);
                self.pass_over(line, opening, out);
            }
            _ if line.bytes.is_empty() => {}
            _ => {
                if self.held.len() == MOST_HELD {
                    self.pass_over_held(out);
                }
                self.held.push(Held { number: line.number, bytes: line.bytes.to_vec(), opening });
            }
        }
    }

    /// Whether the first row of a table goes on past this line, inside a quoted cell.
    fn opens_cell(&self, line: Line) -> bool {
        let is_header =
            |held: &Held| Columns::named_in(held.line()).is_some_and(|it| it.has_others());
        line.text().matches('"').count() % 2 == 1 && self.held.iter().any(is_header)
    }

    fn holds_digits(&self) -> bool {
        self.held.iter().any(|held| held.opening == Opening::Digits)
    }

    fn headings(&self) -> impl Iterator<Item = String> {
        let headings = self.held.iter().filter(|held| held.opening == Opening::Heading);
        headings.map(|held| held.line().plain())
    }

    /// Chooses a format for input that has ended without showing one.
    fn settle(&mut self, out: &mut Sink) {
        let headings: Vec<_> = self.headings().collect();
        match &headings[..] {
            _ if self.holds_digits() => self.begin(Format::Poj1915, true, out),
            _ if self.forced.is_none() && map::is_map(self.held.iter().map(Held::line)) => {
                out.trust_format();
                self.begin(Format::Map, false, out);
            }
            [] => self.pass_over_held(out),
            [only] if pairs::count(only).is_some() => self.begin(Format::Pairs, true, out),
            [_] => self.begin(Format::Map, true, out),
            _ => self.begin(Format::Poj1915, true, out),
        }
    }

    /// Reads the lines that were held. A format that is `in_doubt` has yet to prove itself.
    fn begin(&mut self, seen: Format, in_doubt: bool, out: &mut Sink) {
        // Under a count and a side, even a line of names is one of POJ 1915's.
        let is_poj = seen == Format::Pairs && self.headings().count() == 2;
        let format = self.forced.unwrap_or(if is_poj { Format::Poj1915 } else { seen });
        if format != Format::Map {
            self.pass_over_held(out);
        }
        if !in_doubt && !is_poj {
            out.trust_format_if_early();
        }
        self.format = Some(format);
        for (place, held) in std::mem::take(&mut self.held).iter().enumerate() {
            let (line, plain) = (held.line(), held.line().plain());
            match pairs::count(&plain) {
                Some(count) if format == Format::Pairs && place == 0 => {
                    out.promise(count, line.quote());
                }
                _ => self.read_in_format(line, &plain, out),
            }
        }
    }

    /// Lets go of all that is held but the numbers.
    fn pass_over_held(&mut self, out: &mut Sink) {
        for held in std::mem::take(&mut self.held) {
            match held.opening {
                Opening::Heading | Opening::Digits => self.held.push(held),
                opening => self.pass_over(held.line(), opening, out),
            }
        }
    }

    fn pass_over(&mut self, line: Line, opening: Opening, out: &mut Sink) {
        if opening == Opening::Unknown {
            // It may have been the top row of a map.
            self.maps.spoil();
            out.doubt(line.quote(), Cause::NoFormat);
        } else if !grid::is_empty(&line.plain()) {
            self.pairs.read_title(line);
            out.title(line.quote());
        }
    }

    fn read_in_format(&mut self, line: Line, plain: &str, out: &mut Sink) {
        // A line with only a quote on it may close a table's cell.
        if self.pairs.is_within_cell() {
            return self.pairs.read(line, plain, out);
        }
        // Input copied from Markdown ends with a fence, too.
        if plain == "```" {
            return out.title(line.quote());
        }
        // In a map, a row of blanks may be free squares.
        if grid::is_empty(plain) && self.format != Some(Format::Map) {
            return;
        }
        if self.format != Some(Format::Pairs) && std::mem::take(&mut self.was_given_a_board) {
            out.doubt(line.quote(), Cause::OwnBoard);
        }
        match self.format {
            Some(Format::Poj1915) => self.poj.read(line, plain, out),
            Some(Format::Map) => self.maps.read(line, plain, out),
            Some(Format::Pairs) | None => self.pairs.read(line, plain, out),
        }
    }
}
