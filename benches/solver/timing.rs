use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;

const FEWEST_ROUNDS: u32 = 5;
/// In seconds, as are the next two.
const SHORTEST_RACE: f64 = 0.5;
/// A quick contender repeats within its turn, so that it is not always timed with cold caches.
const SHORTEST_TURN: f64 = 0.002;
/// A contender this slow runs once.
const SLOW: f64 = 1.0;

/// Each contender's least time in seconds.
///
/// They take turns, so that a busy spell on the machine falls on all alike.
///
/// # Panics
///
/// If any run's answer differs from the first.
pub fn race<T: PartialEq + Debug, const N: usize>(
    mut contenders: [&mut dyn FnMut() -> T; N],
) -> [f64; N] {
    let mut least = [f64::INFINITY; N];
    let mut expected = None;
    let (begun, mut rounds) = (Instant::now(), 0);
    while rounds < FEWEST_ROUNDS || begun.elapsed().as_secs_f64() < SHORTEST_RACE {
        for (place, contender) in contenders.iter_mut().enumerate() {
            let mut turn = 0.0;
            while turn < SHORTEST_TURN && (rounds == 0 || least[place] < SLOW) {
                let clock = Instant::now();
                let answer = black_box(contender());
                let seconds = clock.elapsed().as_secs_f64();
                least[place] = least[place].min(seconds);
                turn += seconds;
                match &expected {
                    Some(expected) => assert_eq!(&answer, expected, "contender {place} disagrees"),
                    None => expected = Some(answer),
                }
            }
        }
        rounds += 1;
    }
    least
}
