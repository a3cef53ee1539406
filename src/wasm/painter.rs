use std::cell::RefCell;

use crate::board::Painter;

thread_local! {
    static PAINTER: RefCell<Painter> = RefCell::default();
}

/// Lends the one painter of walls, which remembers the last board that it painted.
pub(super) fn with_painter<T>(paint: impl FnOnce(&mut Painter) -> T) -> T {
    PAINTER.with_borrow_mut(paint)
}
