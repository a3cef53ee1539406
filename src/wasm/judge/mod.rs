//! What the page's Judge panel asks: answers to contest input, and a verdict on output.

mod check;
mod sheet;
