//! What only the page calls, and the embed script does without.

mod edits;
mod scatter;
mod trace;
mod worksheet;
