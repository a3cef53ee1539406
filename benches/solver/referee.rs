//! The referee, and reading a log, at ten times the squares.

use knight_moves::{Problem, Referee, Square};

use crate::report::{Filter, heading, row, time, times};
use crate::timing::race;
use crate::workload::Workload;

/// Boards of about 10,000, 100,000 and 1,000,000 squares.
const SIDES: [u16; 3] = [100, 316, 1000];

pub fn report(_: &Filter) {
    heading("Refereeing a whole BFS", &["job", "100²", "316²", "1000²", "ratio", "ratio"]);
    let problems = SIDES.map(|side| Workload::new("knight", side, 0).corner_to_corner());
    let orders = problems.each_ref().map(order);
    measure("`Referee`", |place| {
        let mut referee = Referee::new(problems[place].board(), problems[place].start());
        orders[place].iter().all(|&(square, _)| referee.take(square).is_ok())
    });
    #[cfg(feature = "judge")]
    {
        let line = |(square, depth): &(Square, u32)| {
            format!("pop ({},{}) d={depth}\n", square.file, square.rank)
        };
        let logs = orders.each_ref().map(|order| order.iter().map(line).collect::<String>());
        measure("`check --log`", |place| {
            let system = knight_moves::Coordinates::Xy0;
            knight_moves::log::review(&logs[place], &problems[place], system).is_right()
        });
    }
}

fn order(problem: &Problem) -> Vec<(Square, u32)> {
    let mut referee = Referee::new(problem.board(), problem.start());
    let next = || {
        let square = referee.allowed().last()?;
        referee.take(square).ok()?;
        Some((square, referee.depth(square)?))
    };
    std::iter::from_fn(next).collect()
}

fn measure(name: &str, accepts: impl Fn(usize) -> bool) {
    let run = |place| assert!(accepts(place), "{name} refuses a right search");
    let [small, middle, large] = race([&mut || run(0), &mut || run(1), &mut || run(2)]);
    row(
        name,
        &[time(small), time(middle), time(large), times(middle / small), times(large / middle)],
    );
}
