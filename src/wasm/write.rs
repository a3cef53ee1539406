//! The cases of Write, for the worker that runs a learner's Python.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::to_ts;
use super::values::Values;
use crate::challenge::{
    self, Ask, Challenge, Clues, MoveTable, OrderRemark, Reply, ReplyFlaw, Shortfall, Staging, Work,
};

/// A program is not played on a larger board.
const LONGEST_SIDE: u16 = 64;

/// One case of a challenge.
#[wasm_bindgen]
pub struct Question(challenge::Question);

/// The recorded steps of a call.
#[derive(Deserialize, Tsify)]
pub struct Asks(Vec<Ask>);

#[wasm_bindgen]
impl Question {
    /// The challenge's tests, spelt in the `coordinates` among `values`.
    pub fn tests(challenge: Ts<Challenge>, values: &Values) -> Result<Vec<Self>, JsError> {
        let tests = challenge.to_rust()?.tests(values.coordinates()?);
        Ok(tests.into_iter().map(Self).collect())
    }

    /// The board of `values`, unless it is too large or has no target.
    pub fn shown(challenge: Ts<Challenge>, values: &Values) -> Result<Option<Self>, JsError> {
        let options = values.options();
        let size = options.board_size()?;
        if size.files().max(size.ranks()) > LONGEST_SIDE || !options.has_target() {
            return Ok(None);
        }
        let (problem, coordinates) = (options.problem()?, values.coordinates()?);
        Ok(Some(Self(challenge::Question::new(challenge.to_rust()?, problem, coordinates))))
    }

    pub fn table(&self) -> Ts<MoveTable> {
        to_ts(&self.0.table())
    }

    pub fn staging(&self) -> Ts<Staging> {
        to_ts(&self.0.staging())
    }

    pub fn mark(&self, reply: Ts<Reply>) -> Result<Option<Ts<ReplyFlaw>>, JsError> {
        Ok(self.0.mark(&reply.to_rust()?).err().as_ref().map(to_ts))
    }

    pub fn remark(
        &self,
        asks: Ts<Asks>,
        shortfall: Ts<Shortfall>,
    ) -> Result<Option<Ts<OrderRemark>>, JsError> {
        Ok(self.0.remark(&asks.to_rust()?.0, shortfall.to_rust()?).as_ref().map(to_ts))
    }
}

/// A program's replies to the tests.
#[wasm_bindgen]
#[derive(Default)]
pub struct Replies(challenge::Replies);

#[wasm_bindgen]
impl Replies {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(
        &mut self,
        question: &Question,
        reply: Ts<Reply>,
        count: usize,
    ) -> Result<(), JsError> {
        self.0.add(&question.0, &reply.to_rust()?, count);
        Ok(())
    }

    pub fn clues(&self) -> Ts<Clues> {
        to_ts(&self.0.clues())
    }

    pub fn work(&self) -> Option<Ts<Work>> {
        self.0.work().as_ref().map(to_ts)
    }
}
