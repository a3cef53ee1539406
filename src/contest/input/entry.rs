//! What a reader hands on, and its running totals.

use super::{Case, Cause, Doubt};
use crate::contest::Quote;

/// How many messages about one input are shown. The rest are counted.
pub const MOST_MESSAGES: usize = 20;

/// A file with more lines than this above its first square is probably not contest input.
const LONGEST_PREAMBLE: usize = 4;

/// One thing found in the input. Every line that is not blank ends up in one of these.
pub enum Entry<'a> {
    /// A question to answer.
    Case(Case<'a>),
    /// A title or a header above the first case, or a Markdown fence.
    Title(Quote),
    /// A line that cannot be trusted.
    Doubt(Doubt),
    /// Lines above the first case that were only counted, after [`MOST_MESSAGES`] others.
    Unlisted {
        /// How many are titles.
        titles: u64,
        /// How many are doubts.
        doubts: u64,
    },
    /// The squares were read as numbers from 0, yet none has a 0: they may count from 1.
    NoZero,
}

#[derive(Default)]
pub(super) struct Totals {
    cases: u64,
    doubts: u64,
    last_title: Option<Quote>,
    promised: Option<(u64, Quote)>,
    /// `Some` until the input shows that it is in a known format.
    withheld: Option<Withheld>,
}

/// Messages that wait, because input in no known format gets one message in place of them all.
#[derive(Default)]
struct Withheld {
    /// A line with no cause is a title.
    lines: Vec<(Quote, Option<Cause>)>,
    more_titles: u64,
    more_doubts: u64,
    has_listed_formats: bool,
}

/// Where a parser puts what it finds.
pub(super) struct Sink<'a> {
    pub(super) totals: &'a mut Totals,
    pub(super) take: &'a mut dyn FnMut(Entry),
}

impl Totals {
    pub(super) fn new(is_format_known: bool) -> Self {
        Self { withheld: (!is_format_known).then(Withheld::default), ..Self::default() }
    }
}

impl Sink<'_> {
    #[inline]
    pub(super) fn case(&mut self, mut case: Case) {
        if self.totals.cases == 0 {
            self.trust_format();
        }
        self.totals.cases += 1;
        case.is_counted = self.totals.promised.is_some();
        (self.take)(Entry::Case(case));
    }

    pub(super) fn title(&mut self, quote: Quote) {
        self.totals.last_title = Some(quote.clone());
        self.say(quote, None);
    }

    pub(super) fn doubt(&mut self, quote: Quote, cause: Cause) {
        self.totals.doubts += 1;
        self.say(quote, Some(cause));
    }

    fn say(&mut self, quote: Quote, cause: Option<Cause>) {
        let Some(withheld) = &mut self.totals.withheld else {
            return (self.take)(match cause {
                Some(cause) => Entry::Doubt(Doubt { quote, cause }),
                None => Entry::Title(quote),
            });
        };
        match cause {
            // Someone who is typing learns at once what to type.
            Some(cause @ Cause::NoFormat) if !withheld.has_listed_formats => {
                withheld.has_listed_formats = true;
                (self.take)(Entry::Doubt(Doubt { quote, cause }));
            }
            _ if withheld.lines.len() < MOST_MESSAGES => withheld.lines.push((quote, cause)),
            Some(_) => withheld.more_doubts += 1,
            None => withheld.more_titles += 1,
        }
    }

    /// Takes one line's word for the format, if little came before it.
    pub(super) fn trust_format_if_early(&mut self) {
        if self.totals.withheld.as_ref().is_some_and(|it| it.lines.len() <= LONGEST_PREAMBLE) {
            self.trust_format();
        }
    }

    /// From here on each line gets its own message, and so do those that waited.
    #[inline(never)]
    pub(super) fn trust_format(&mut self) {
        let Some(withheld) = self.totals.withheld.take() else { return };
        for (quote, cause) in withheld.lines {
            self.say(quote, cause);
        }
        let (titles, doubts) = (withheld.more_titles, withheld.more_doubts);
        if titles + doubts > 0 {
            (self.take)(Entry::Unlisted { titles, doubts });
        }
    }

    /// Notes that a line says how many cases follow.
    pub(super) fn promise(&mut self, count: u64, quote: Quote) {
        self.totals.promised = Some((count, quote));
    }

    pub(super) fn finish(&mut self) {
        let Totals { cases, doubts, .. } = *self.totals;
        let promised = self.totals.promised.take();
        if doubts == 0 && matches!(promised, Some((0, _))) {
            self.trust_format();
        }
        if let Some(withheld) = self.totals.withheld.take() {
            if let Some(quote) = withheld.culprit(promised.map(|(_, quote)| quote)) {
                self.doubt(quote, Cause::NoFormat);
            }
        } else if let Some((count, quote)) = promised {
            // Each doubtful line may or may not have been meant as a case.
            if !(cases..=cases + doubts).contains(&count) {
                self.doubt(quote, Cause::Count { read: cases });
            }
        } else if let Some(title) = self.totals.last_title.take().filter(|_| cases + doubts == 0) {
            self.doubt(title, Cause::NoCase);
        }
    }
}

impl Withheld {
    /// The line to quote in the message that lists the formats, unless that has been given.
    fn culprit(self, count: Option<Quote>) -> Option<Quote> {
        let lines = self.lines.into_iter().map(|(quote, cause)| (quote, cause.is_none()));
        let lines = lines.chain(count.map(|quote| (quote, false)));
        let best =
            lines.min_by_key(|(quote, is_title)| (*is_title, !quote.is_garbled, quote.line))?;
        (!self.has_listed_formats).then_some(best.0)
    }
}
