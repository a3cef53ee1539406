//! What the element calls: it asks, and draws the answers.

#[cfg(feature = "page")]
mod edits;
mod frame;
mod picture;
mod playback;
mod setup;
mod squares;
mod survey;
