//! The numbers beside the steps. They are held against a log only where they are plainly depths.

use super::line::{Entry, Figure};
use super::{Depths, Flaw, LogStep};

/// What the numbers of the accepted steps come to.
pub(super) struct DepthCheck {
    pub(super) depths: Depths,
    /// The first step whose depth is wrong.
    pub(super) mistake: Option<(usize, Flaw)>,
}

/// A number that may be a depth, and what it would have to be.
struct Claim {
    place: usize,
    given: i32,
    right: i32,
}

/// Holds each of `steps` to the number on its line. `is_finished` if they are a whole search.
pub(super) fn check(entries: &[Entry], steps: &[LogStep], is_finished: bool) -> DepthCheck {
    let (mut claims, mut first_depths) = (Vec::new(), [0; 2]);
    for (place, (entry, step)) in entries.iter().zip(steps).enumerate() {
        let (Figure::Depth(given) | Figure::Bare(given)) = entry.figure else { continue };
        // Many programs give the start 1, so that 0 can mean "not discovered".
        if (step.depth, given) == (0, 1) {
            first_depths[step.side as usize] = 1;
        }
        let right = step.depth as i32 + first_depths[step.side as usize];
        claims.push(Claim { place, given, right });
    }
    let others = entries[..steps.len()].iter().filter(|entry| entry.has_only_other_numbers());
    // A time is whole now and then.
    if others.count() >= claims.len().max(1) {
        return DepthCheck { depths: Depths::NotChecked, mistake: None };
    }
    let checked = if first_depths.contains(&1) { Depths::FromOne } else { Depths::FromZero };
    let Some(&Claim { place, given, right }) = claims.iter().find(|it| it.given != it.right) else {
        let depths = if claims.is_empty() { Depths::None } else { checked };
        return DepthCheck { depths, mistake: None };
    };
    // A count, a time or a queue's length parts from the depths by layer 1, and stays apart. It may
    // agree on two lines of a whole search by chance.
    let agreeing = claims.iter().filter(|it| it.given == it.right).count();
    let mostly_agree = 2 * agreeing > claims.len() && (agreeing > 2 || !is_finished);
    let began_as_depths = steps[place].depth > 1 && claims[0].place < place;
    let is_named = matches!(entries[place].figure, Figure::Depth(_));
    if !(is_named || mostly_agree || began_as_depths) {
        return DepthCheck { depths: Depths::NotChecked, mistake: None };
    }
    let flaw = Flaw::WrongDepth { given, right, parent: steps[place].parent, is_named };
    DepthCheck { depths: checked, mistake: Some((place, flaw)) }
}
