//! What a reader hands on, and its running totals.

use super::{Case, Cause, Doubt, Quote};

/// One thing found in the input. Every line that is not blank ends up in one of these.
pub enum Entry<'a> {
    /// A question to answer.
    Case(Case<'a>),
    /// A title or a header above the first case, or a Markdown fence.
    Title(Quote),
    /// A line that cannot be trusted.
    Doubt(Doubt),
}

#[derive(Default)]
pub(super) struct Totals {
    cases: u64,
    doubts: u64,
    last_title: Option<Quote>,
    promised: Option<(u64, Quote)>,
}

pub(super) struct Output<'a> {
    pub(super) totals: &'a mut Totals,
    pub(super) take: &'a mut dyn FnMut(Entry),
}

impl Output<'_> {
    #[inline]
    pub(super) fn case(&mut self, case: Case) {
        self.totals.cases += 1;
        (self.take)(Entry::Case(case));
    }

    pub(super) fn title(&mut self, quote: Quote) {
        self.totals.last_title = Some(quote.clone());
        (self.take)(Entry::Title(quote));
    }

    pub(super) fn doubt(&mut self, quote: Quote, cause: Cause) {
        self.totals.doubts += 1;
        (self.take)(Entry::Doubt(Doubt { quote, cause }));
    }

    /// Notes that a line says how many cases follow.
    pub(super) fn promise(&mut self, count: u64, quote: Quote) {
        self.totals.promised = Some((count, quote));
    }

    pub(super) fn finish(&mut self) {
        let Totals { cases, doubts, .. } = *self.totals;
        if let Some((count, quote)) = self.totals.promised.take() {
            // Each doubtful line may or may not have been meant as a case.
            if !(cases..=cases + doubts).contains(&count) {
                self.doubt(quote, Cause::Count { read: cases });
            }
        } else if let Some(title) = self.totals.last_title.take().filter(|_| cases + doubts == 0) {
            self.doubt(title, Cause::NoCase);
        }
    }
}
