//! What the algorithms are built from, and what runs them.

pub(super) mod algorithm;
pub(super) mod estimator;
pub(super) mod event;
pub(super) mod grid;
pub(super) mod inspect;
pub(super) mod iterator;
pub(super) mod marks;
pub(super) mod nature;
pub(super) mod open_list;
pub(super) mod stack;
pub(super) mod state;
pub(super) mod strategy;
pub(super) mod weight;
