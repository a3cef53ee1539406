//! A search as people name it: `bfs`, `dfs:5`, `astar:manhattan:2`.

use std::str::FromStr;

use super::{Options, read, read_by, text};
use crate::board::{Fault, FaultCode, OptionError};
use crate::search::{self, Algorithm, Estimate, Stop, Strategy, Weight};

const GREATEST_BOUND: u16 = 1000;
const MOST_COMPARED: usize = 4;

impl Options {
    /// The strategy that `algorithm` names. Its own setting outranks `bound`, `stop` or `weight`.
    ///
    /// # Errors
    ///
    /// If one of them is bad. The error names the option and its value.
    pub fn strategy(&self) -> Result<Strategy, OptionError> {
        let shared = self.shared_settings()?;
        let named = read_by("algorithm", self.algorithm.as_ref(), |typed| read_item(typed, shared));
        Ok(named?.unwrap_or(shared))
    }

    /// Like [`Self::strategy`], where `algorithm` is a list of up to four. It gives at least one.
    pub(crate) fn strategies(&self) -> Result<Vec<Strategy>, OptionError> {
        let shared = self.shared_settings()?;
        let named = read_by("algorithm", self.algorithm.as_ref(), |typed| read_list(typed, shared));
        Ok(named?.filter(|list| !list.is_empty()).unwrap_or_else(|| vec![shared]))
    }

    /// The default algorithm, with the settings of every search that has none of its own.
    pub(crate) fn shared_settings(&self) -> Result<Strategy, OptionError> {
        let usual = Strategy::default();
        Ok(Strategy {
            bound: read_by("bound", self.bound.as_ref(), read_bound)?.unwrap_or(usual.bound),
            stop: read("stop", self.stop.as_ref())?.unwrap_or(usual.stop),
            weight: read("weight", self.weight.as_ref())?.unwrap_or(usual.weight),
            ..usual
        })
    }
}

fn read_list(typed: &str, shared: Strategy) -> Result<Vec<Strategy>, Fault> {
    let list = text::close_up(&text::tidy(typed), b":");
    let items = text::words(&list, b" ,+").map(|item| read_item(item, shared));
    let strategies = items.collect::<Result<Vec<_>, _>>()?;
    if strategies.len() > MOST_COMPARED {
        return Err(Fault::past(FaultCode::CompareLimit, strategies.len(), MOST_COMPARED));
    }
    Ok(strategies)
}

fn read_item(typed: &str, shared: Strategy) -> Result<Strategy, Fault> {
    let item = text::close_up(&text::tidy(typed), b":");
    let (name, settings) = text::cut(&item, b":").unwrap_or((typed, ""));
    let algorithm: Algorithm = name.parse()?;
    let (mut bound, mut stop, mut estimate, mut weight) = (None, None, None, None);
    for setting in text::words(settings, b":") {
        let is_word = setting.starts_with(char::is_alphabetic);
        let is_needless = if algorithm.uses_bound() {
            bound.replace(read_bound(setting)?).is_some()
        } else if algorithm.uses_stop() {
            stop.replace(setting.parse()?).is_some()
        } else if algorithm.uses_weight() && !is_word {
            weight.replace(setting.parse()?).is_some()
        } else if algorithm.uses_estimate() {
            estimate.replace(read_estimate(setting)?).is_some()
        } else {
            true
        };
        if is_needless {
            return Err(Fault::past(FaultCode::NeedlessSetting, setting, algorithm));
        }
    }
    Ok(Strategy {
        algorithm,
        bound: bound.unwrap_or(shared.bound),
        stop: stop.unwrap_or(shared.stop),
        estimate: estimate.unwrap_or(shared.estimate),
        weight: weight.unwrap_or(shared.weight),
    })
}

fn read_bound(typed: &str) -> Result<u16, Fault> {
    match text::number(&text::tidy(typed)) {
        Some(bound) if bound <= GREATEST_BOUND.into() => Ok(bound as u16),
        _ => Err(Fault::past(FaultCode::BoundLimit, typed, GREATEST_BOUND)),
    }
}

/// The default is had by naming none.
fn read_estimate(typed: &str) -> Result<Estimate, Fault> {
    Ok([Estimate::Manhattan, Estimate::Euclidean][text::choose(typed, &Estimate::NAMES[1..])?])
}

impl FromStr for Strategy {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        read_item(typed, Self::default())
    }
}

impl FromStr for Algorithm {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok(Self::ALL[text::choose(typed, search::NAMES)?])
    }
}

impl FromStr for Stop {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok([Self::Discovered, Self::Dequeued][text::choose(typed, &Self::NAMES)?])
    }
}

impl FromStr for Weight {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let times = text::number(&text::tidy(typed)).and_then(|times| u8::try_from(times).ok());
        let weight = times.and_then(Self::new);
        weight.ok_or_else(|| Fault::past(FaultCode::NotAWeight, typed, Self::GREATEST))
    }
}
