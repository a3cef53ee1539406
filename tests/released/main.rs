//! What version 0.1.0 promised. A change that breaks one of these tests breaks somebody's program
//! or stored link, so they may be added to but never edited.

mod interface;
mod runs;
mod second;
#[path = "../support/mod.rs"]
mod support;
