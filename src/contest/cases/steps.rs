//! Work on cases, in steps that are short enough for a page to take between frames.

use std::iter;

/// A step may give nothing.
pub(super) type Steps<T> = Box<dyn Iterator<Item = Option<T>>>;

/// Items that are all made in one step, once their turn has come.
pub(super) fn later<T: 'static>(make: impl FnOnce() -> Vec<T> + 'static) -> Steps<T> {
    Box::new(iter::once(None).chain(iter::once_with(make).flatten().map(Some)))
}

/// The steps that give the first `count` items.
pub(super) fn up_to<T>(
    mut count: usize,
    steps: impl Iterator<Item = Option<T>> + 'static,
) -> Steps<T> {
    Box::new(steps.map_while(move |step| {
        count = count.checked_sub(usize::from(step.is_some()))?;
        Some(step)
    }))
}
