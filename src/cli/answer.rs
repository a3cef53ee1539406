//! `knight-moves [FILE]`: answers contest input.

use std::io;

use crate::contest::{self, Case, Entry, Format, Reader, grouped};
use crate::{Coordinates, solve};

use super::arguments::AnswerArguments;
use super::console::Console;
use super::failure::Failure;
use super::input::Input;
use super::stepwise::{self, Stepwise};

/// Reading the clock costs as much as answering on 8×8, so it is read once per this many squares.
const AREA_BETWEEN_UPDATES: usize = 1 << 16;

struct Answerer<'a> {
    console: &'a mut Console,
    stepwise: Option<Stepwise>,
    plain: bool,
    answered: u64,
    percent: Option<u64>,
    area_since_update: usize,
    /// After a write fails, the rest of the piece is not worked on.
    written: io::Result<()>,
}

pub fn run(arguments: &AnswerArguments, console: &mut Console) -> Result<(), Failure> {
    let coordinates = arguments.board.coordinates();
    let mut reader = Reader::new(&arguments.board.options(), arguments.format)?;
    let stepwise = Stepwise::chosen(&arguments.search, coordinates, console)?;
    let what = "type two squares a line, such as e2 e4";
    let mut input = Input::open(arguments.file.as_deref(), &arguments.encoding, what, console)?;
    let mut answerer = Answerer {
        console,
        stepwise,
        plain: arguments.plain,
        answered: 0,
        percent: None,
        area_since_update: 0,
        written: Ok(()),
    };
    while let Some(bytes) = input.next(answerer.console)? {
        reader.push(bytes, &mut |entry| answerer.take(entry));
        std::mem::replace(&mut answerer.written, Ok(()))?;
        answerer.percent = input.percent();
        // A large map is long work with no answer until its end.
        if answerer.percent.is_some() {
            answerer.show_progress()?;
        }
    }
    reader.finish(&mut |entry| answerer.take(entry));
    Ok(answerer.written?)
}

impl Answerer<'_> {
    #[inline]
    fn take(&mut self, entry: Entry) {
        match entry {
            _ if self.written.is_err() => {}
            Entry::Case(case) => {
                if let Err(error) = self.answer(case) {
                    self.written = Err(error);
                }
            }
            other => self.console.tell(&other),
        }
    }

    #[inline]
    fn answer(&mut self, mut case: Case) -> io::Result<()> {
        let plain = self.plain || case.format != Format::Pairs;
        if let Some(mut stepwise) = self.stepwise
            && let Some(problem) = case.problem()
        {
            // A pair is answered as it was written.
            if case.format == Format::Pairs {
                stepwise.coordinates = case.coordinates;
            }
            let outcome = stepwise.search(&problem, self.console)?;
            stepwise.print(&problem, &outcome, plain, self.console);
        } else if plain {
            contest::write_number(&mut self.console.pending, case.distance());
            self.console.pending.push(b'\n');
        } else if (case.board().has_costs() || case.coordinates != Coordinates::Chess)
            && let Some(problem) = case.problem()
        {
            stepwise::print_sentence(&problem, &solve(&problem), case.coordinates, self.console);
        } else {
            let moves = case.distance();
            contest::write_sentence(&mut self.console.pending, case.start, case.target, moves);
        }
        self.answered += 1;
        self.area_since_update += case.board().size().area();
        if self.area_since_update < AREA_BETWEEN_UPDATES && self.stepwise.is_none() {
            return Ok(());
        }
        self.show_progress()
    }

    fn show_progress(&mut self) -> io::Result<()> {
        self.area_since_update = 0;
        self.console.progress(|| {
            let percent = self.percent.map(|percent| format!(" ({percent}%)")).unwrap_or_default();
            format!("{} answered{percent}", grouped(self.answered))
        })
    }
}
