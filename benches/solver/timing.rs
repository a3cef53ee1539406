//! Times are the processor's time on this thread, so waiting behind other programs does not count.

use std::fmt::Debug;
use std::hint::black_box;

use cpu_time::ThreadTime;

const FEWEST_ROUNDS: u32 = 5;
/// In seconds, as are the next two.
const SHORTEST_RACE: f64 = 0.3;
/// A quick contender repeats within its turn, so that reading the clock is no part of its time.
/// That clock ticks only 64 times a second on Windows.
const SHORTEST_TURN: f64 = if cfg!(windows) { 0.2 } else { 0.001 };
/// A contender this slow runs once.
const SLOW: f64 = 1.0;

/// Each contender's least time in seconds.
///
/// They take turns, so that a busy spell on the machine falls on all alike.
///
/// # Panics
///
/// If any turn's answer differs from the first.
pub fn race<T: PartialEq + Debug, const N: usize>(
    mut contenders: [&mut dyn FnMut() -> T; N],
) -> [f64; N] {
    let (mut least, mut repeats) = ([f64::INFINITY; N], [1; N]);
    let mut expected = None;
    let (begun, mut rounds) = (ThreadTime::now(), 0);
    while rounds < FEWEST_ROUNDS || begun.elapsed().as_secs_f64() < SHORTEST_RACE {
        for (place, contender) in contenders.iter_mut().enumerate() {
            if rounds > 0 && least[place] >= SLOW {
                continue;
            }
            let (answer, seconds) = turn(contender, &mut repeats[place]);
            least[place] = least[place].min(seconds);
            match &expected {
                Some(expected) => assert_eq!(&answer, expected, "contender {place} disagrees"),
                None => expected = Some(answer),
            }
        }
        rounds += 1;
    }
    least
}

/// The answer and the mean time of so many `repeats`, which are doubled until they fill a turn.
fn turn<T>(contender: &mut dyn FnMut() -> T, repeats: &mut u32) -> (T, f64) {
    loop {
        let clock = ThreadTime::now();
        for _ in 1..*repeats {
            black_box(contender());
        }
        let answer = black_box(contender());
        let seconds = clock.elapsed().as_secs_f64();
        if seconds >= SHORTEST_TURN {
            return (answer, seconds / f64::from(*repeats));
        }
        *repeats *= 2;
    }
}
