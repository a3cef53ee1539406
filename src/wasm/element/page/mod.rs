//! What only the page calls, and the embed script does without.

mod edits;
mod trace;
mod worksheet;
