//! A table of pairs whose header names the start's column and the target's.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::contest::Quote;
use crate::contest::lines::{LONGEST_LINE, Line};
use crate::options::grid::END_NAMES;
use crate::options::text;

pub(super) struct Columns {
    /// It sees the whole stream, since a quoted cell may hold line breaks.
    reader: Reader,
    is_spaced: bool,
    /// Of the start, and of the target.
    places: [usize; 2],
    count: usize,
    unfinished: Option<Record>,
}

/// As much of a row as has been read.
#[derive(Default)]
struct Record {
    number: u64,
    first_line: Vec<u8>,
    length: usize,
    cells: Vec<String>,
    cell: Vec<u8>,
}

/// A whole row, with the line that it begins on.
pub(super) struct Row {
    pub(super) number: u64,
    pub(super) first_line: Vec<u8>,
    /// The start's cell and the target's, if it has these two.
    pub(super) ends: Option<String>,
}

impl Columns {
    pub(super) fn named_in(header: Line) -> Option<Self> {
        b"\t,;| ".iter().find_map(|&separator| {
            let reader = ReaderBuilder::new().delimiter(separator).build();
            let is_spaced = separator == b' ';
            let mut columns =
                Self { reader, is_spaced, places: [0; 2], count: 0, unfinished: None };
            let cells = columns.record(header)?.cells;
            let place = |names: &[&str]| {
                let is_named = |cell: &String| names.contains(&cell.trim_end_matches(" square"));
                cells.iter().position(is_named)
            };
            let places = [place(END_NAMES[0])?, place(END_NAMES[1])?];
            Some(Self { places, count: cells.len(), ..columns })
        })
    }

    pub(super) fn is_target_first(&self) -> bool {
        self.places[1] < self.places[0]
    }

    /// Whether there are other columns than those two.
    pub(super) fn has_others(&self) -> bool {
        self.count > 2
    }

    #[inline]
    pub(super) fn is_within_cell(&self) -> bool {
        self.unfinished.is_some()
    }

    /// The row that ends with this line, if one does. One that grows too long is given up.
    pub(super) fn read(&mut self, line: Line) -> Result<Option<Row>, Quote> {
        let Some(Record { number, first_line, cells, .. }) = self.record(line) else {
            let is_too_long = self.unfinished.as_ref().is_some_and(|it| it.length > LONGEST_LINE);
            return is_too_long.then(|| self.abandon()).flatten().map_or(Ok(None), Err);
        };
        let [start, target] = self.places.map(|place| cells.get(place));
        let ends = start.zip(target).map(|(start, target)| format!("{start} {target}"));
        Ok(Some(Row { number, first_line, ends }))
    }

    /// Gives up a row whose quoted cell is still open, and says where it began.
    pub(super) fn abandon(&mut self) -> Option<Quote> {
        let Record { number, first_line, .. } = self.unfinished.take()?;
        self.reader.reset();
        Some(Line { number, bytes: &first_line }.quote())
    }

    fn record(&mut self, line: Line) -> Option<Record> {
        // An apostrophe in a note opens no quoted cell.
        let fold = |letter| match letter {
            '\t' | '\'' | '‘' | '’' => Some(letter),
            _ => text::fold(letter),
        };
        let folded: String = line.text().chars().filter_map(fold).chain(['\n']).collect();
        let begun =
            || Record { number: line.number, first_line: line.bytes.into(), ..Record::default() };
        let mut record = self.unfinished.take().unwrap_or_else(begun);
        record.length += folded.len();
        let (mut rest, mut output) = (folded.as_bytes(), vec![0; folded.len()]);
        while !rest.is_empty() {
            let (result, read, written) = self.reader.read_field(rest, &mut output);
            rest = &rest[read..];
            record.cell.extend_from_slice(&output[..written]);
            if let ReadFieldResult::Field { record_end } = result {
                let cell = text::tidy(&String::from_utf8_lossy(&std::mem::take(&mut record.cell)));
                record.cells.extend((!self.is_spaced || !cell.is_empty()).then_some(cell));
                if record_end {
                    return Some(record);
                }
            }
        }
        self.unfinished = Some(record);
        None
    }
}
