//! The memory budget. Everything on a page shares one wasm instance, and running out of memory
//! would stop all of it, so large work is refused before it allocates.

use std::cell::Cell;

use crate::board::{Fault, FaultCode, OptionError, Size};
use crate::search::Algorithm;

const KILOBYTES_PER_MEGABYTE: u32 = 1024;
const MOST_FOR_ONE_COMPARISON: u32 = 1024 * KILOBYTES_PER_MEGABYTE;
const MOST_FOR_THE_PAGE: u32 = 3 * MOST_FOR_ONE_COMPARISON;

/// Two copies of the marks and the queue, and the checkpoints.
const TIMELINE_BYTES_PER_SQUARE: u32 = 32;
/// Until they reach their byte budget, checkpoints take a larger share of a smaller board.
const SMALL_TIMELINE_BYTES_PER_SQUARE: u32 = 112;
const SMALL_TIMELINE_KILOBYTES: u32 = 112 * KILOBYTES_PER_MEGABYTE;
/// The queues of `bfs-unmarked`, whose length does not depend on the board.
const UNMARKED_KILOBYTES: u32 = 192 * KILOBYTES_PER_MEGABYTE;
/// The stack of a search that enters each square once, which can cover the board.
const STACK_BYTES_PER_SQUARE: u32 = 32;
/// One search with no timeline, a distance field or a count of paths.
const PLAIN_BYTES_PER_SQUARE: u32 = 12;

/// The tiles that a slice of work copies from its checkpoints, and its picture.
const SLICE_BYTES_PER_SQUARE: usize = 16;
const MOST_SLICE_BYTES: usize = 16 << 20;

thread_local! {
    static RESERVED: Cell<u32> = const { Cell::new(0) };
}

/// A share of the page's budget, in kilobytes, given back when dropped.
pub(super) struct Reservation(u32);

impl Reservation {
    pub(super) fn for_timeline(size: Size, algorithm: Algorithm) -> Result<Self, OptionError> {
        Self::new(size, timeline_kilobytes(size, algorithm))
    }

    /// For a search with no timeline.
    pub(super) fn for_search(size: Size, algorithm: Algorithm) -> Result<Self, OptionError> {
        Self::at_once(
            size,
            kilobytes(size, PLAIN_BYTES_PER_SQUARE) + stack_kilobytes(size, algorithm),
        )
    }

    pub(super) fn for_map(size: Size) -> Result<Self, OptionError> {
        Self::at_once(size, kilobytes(size, PLAIN_BYTES_PER_SQUARE))
    }

    /// For work that is not checked slice by slice.
    fn at_once(size: Size, kilobytes: u32) -> Result<Self, OptionError> {
        let reservation = Self::new(size, kilobytes)?;
        check_room(size, reservation.0 as usize * 1024, reservation.0)?;
        Ok(reservation)
    }

    /// Checks that one more slice of a search with this much in its queues cannot run out.
    pub(super) fn check_slice(&self, size: Size, queue_bytes: usize) -> Result<(), OptionError> {
        let marks = (size.area() * SLICE_BYTES_PER_SQUARE).min(MOST_SLICE_BYTES);
        // A queue may double, and then be copied into a checkpoint.
        check_room(size, marks + 4 * queue_bytes, self.0)
    }

    fn new(size: Size, kilobytes: u32) -> Result<Self, OptionError> {
        let total = RESERVED.get() + kilobytes;
        check(total, MOST_FOR_THE_PAGE)
            .map_err(|fault| fault.in_option("size", &size.to_string()))?;
        RESERVED.set(total);
        Ok(Self(kilobytes))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        RESERVED.set(RESERVED.get() - self.0);
    }
}

/// A browser may give less than the budget. Asking for `bytes` and giving them back finds that out
/// while it can still be said; an allocation that fails later would stop every figure.
fn check_room(size: Size, bytes: usize, needed_kilobytes: u32) -> Result<(), OptionError> {
    let mut room = Vec::<u8>::new();
    if room.try_reserve_exact(bytes).is_ok() {
        std::hint::black_box(room);
        return Ok(());
    }
    #[cfg(target_arch = "wasm32")]
    let held = (core::arch::wasm32::memory_size(0) * 64) as u32;
    #[cfg(not(target_arch = "wasm32"))]
    let held = 0;
    let needed = needed_kilobytes.max(held + (bytes / 1024) as u32);
    check(needed, held).map_err(|fault| fault.in_option("size", &size.to_string()))
}

pub(super) fn check_comparison(size: Size, algorithms: &[Algorithm]) -> Result<(), Fault> {
    let total = algorithms.iter().map(|&algorithm| timeline_kilobytes(size, algorithm)).sum();
    check(total, MOST_FOR_ONE_COMPARISON)
}

fn timeline_kilobytes(size: Size, algorithm: Algorithm) -> u32 {
    let nature = algorithm.nature();
    let queues = if nature.repeats_squares && !nature.has_stack { UNMARKED_KILOBYTES } else { 0 };
    let if_small = kilobytes(size, SMALL_TIMELINE_BYTES_PER_SQUARE).min(SMALL_TIMELINE_KILOBYTES);
    kilobytes(size, TIMELINE_BYTES_PER_SQUARE).max(if_small)
        + queues
        + stack_kilobytes(size, algorithm)
}

fn stack_kilobytes(size: Size, algorithm: Algorithm) -> u32 {
    let nature = algorithm.nature();
    let can_cover_the_board = nature.has_stack && !nature.repeats_squares;
    if can_cover_the_board { kilobytes(size, STACK_BYTES_PER_SQUARE) } else { 0 }
}

fn kilobytes(size: Size, bytes_per_square: u32) -> u32 {
    (size.area() as u32 * bytes_per_square).div_ceil(1024)
}

fn check(kilobytes: u32, limit: u32) -> Result<(), Fault> {
    if kilobytes <= limit {
        return Ok(());
    }
    let megabytes = |kilobytes: u32| kilobytes.div_ceil(KILOBYTES_PER_MEGABYTE);
    Err(Fault::past(FaultCode::MemoryLimit, megabytes(kilobytes), megabytes(limit)))
}
