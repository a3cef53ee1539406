//! What the page's Judge panel asks: answers to contest input, and verdicts on output and logs.

mod case_list;
mod check;
mod log;
mod posed;
mod sheet;
