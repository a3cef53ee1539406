//! A table of pairs whose header names the start's column and the target's.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::contest::lines::Line;
use crate::options::text;

const START_NAMES: [&str; 5] = ["from", "start", "source", "src", "起点"];
const TARGET_NAMES: [&str; 8] =
    ["to", "target", "end", "destination", "dest", "dst", "goal", "终点"];

pub(super) struct Columns {
    reader: Reader,
    is_spaced: bool,
    /// Of the start, and of the target.
    places: [usize; 2],
    count: usize,
}

impl Columns {
    pub(super) fn named_in(header: Line) -> Option<Self> {
        b"\t,;| ".iter().find_map(|&separator| {
            let reader = ReaderBuilder::new().delimiter(separator).build();
            let mut columns =
                Self { reader, is_spaced: separator == b' ', places: [0; 2], count: 0 };
            let cells = columns.cells(header);
            let place = |names: &[&str]| {
                let is_named = |cell: &String| names.contains(&cell.trim_end_matches(" square"));
                cells.iter().position(is_named)
            };
            let places = [place(&START_NAMES)?, place(&TARGET_NAMES)?];
            Some(Self { places, count: cells.len(), ..columns })
        })
    }

    pub(super) fn is_target_first(&self) -> bool {
        self.places[1] < self.places[0]
    }

    /// The start's cell and the target's, if the table has other columns and the row has these two.
    pub(super) fn ends_in(&mut self, row: Line) -> Option<String> {
        let cells = if self.count > 2 { self.cells(row) } else { return None };
        Some(format!("{} {}", cells.get(self.places[0])?, cells.get(self.places[1])?))
    }

    fn cells(&mut self, line: Line) -> Vec<String> {
        let fold = |letter| if letter == '\t' { Some(letter) } else { text::fold(letter) };
        let folded: String = line.text().chars().filter_map(fold).collect();
        let (mut rest, mut cell) = (folded.as_bytes(), vec![0; folded.len() + 1]);
        let (mut cells, mut length) = (Vec::new(), 0);
        self.reader.reset();
        loop {
            let (result, read, written) = self.reader.read_field(rest, &mut cell[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let bytes = &cell[..std::mem::take(&mut length)];
                    cells.push(text::tidy(&String::from_utf8_lossy(bytes)));
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => break,
            }
        }
        cells.retain(|cell| !(self.is_spaced && cell.is_empty()));
        cells
    }
}
