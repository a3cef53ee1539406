//! What the last release promised, in its manual and to those who stored links with it. The
//! element, the package and the stored data are in the Playwright files beside this one.

mod interface;
mod runs;
#[path = "../support/mod.rs"]
mod support;
