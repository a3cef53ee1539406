use super::entry::{Sink, Totals};
use super::map::Maps;
use super::opening::{self, Opening};
use super::pairs::{self, Pairs};
use super::poj::Poj;
use super::{Cause, Entry};
use crate::board::OptionError;
use crate::contest::Format;
use crate::contest::lines::{Line, Lines};
use crate::options::{Options, text};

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
    /// The number and the bytes of a line of numbers, held until the format is known.
    heading: Option<(u64, Vec<u8>)>,
    was_given_a_board: bool,
    pairs: Pairs,
    poj: Poj,
    maps: Maps,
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
            heading: None,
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
        if let Some((number, bytes)) = &parser.heading {
            let is_count = pairs::count(&Line { number: *number, bytes }.plain()).is_some();
            parser.begin(if is_count { Format::Pairs } else { Format::Map }, out);
        }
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
        // A spreadsheet's empty row keeps its separators.
        if plain.trim_matches([' ', ',', ';']).is_empty() {
            return;
        }
        // Input copied from Markdown ends with a fence, too.
        if plain == "```" {
            return out.title(line.quote());
        }
        if self.format.is_none() {
            match opening::classify(&plain, self.pairs.board().size()) {
                Opening::Title => {
                    self.pairs.read_title(line);
                    return out.title(line.quote());
                }
                Opening::Heading if self.heading.is_none() => {
                    self.heading = Some((line.number, line.bytes.to_vec()));
                    return;
                }
                Opening::Heading => self.begin(Format::Poj1915, out),
                Opening::Begins(format) => {
                    // Any problem's input may begin with numbers.
                    if format != Format::Poj1915 {
                        out.trust_format_if_early();
                    }
                    self.begin(format, out);
                }
                Opening::Unknown => {
                    let Some(format) = self.forced else {
                        // It may have been the top row of a map.
                        self.maps.spoil();
                        return out.doubt(line.quote(), Cause::NoFormat);
                    };
                    self.begin(format, out);
                }
            }
        }
        self.read_in_format(line, &plain, out);
    }

    fn begin(&mut self, seen: Format, out: &mut Sink) {
        let format = self.forced.unwrap_or(seen);
        self.format = Some(format);
        if let Some((number, bytes)) = self.heading.take() {
            let line = Line { number, bytes: &bytes };
            let plain = line.plain();
            match pairs::count(&plain) {
                Some(count) if format == Format::Pairs => out.promise(count, line.quote()),
                _ => self.read_in_format(line, &plain, out),
            }
        }
    }

    fn read_in_format(&mut self, line: Line, plain: &str, out: &mut Sink) {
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
