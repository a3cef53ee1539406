//! Pairs whose answer a wall, a cost or the horse's leg changes. On a large board, chance would
//! hardly ever find one.

use super::Question;
use super::asker::Asker;
use super::dice::Dice;
use super::pool::{Ground, Pool};
use crate::board::{Board, Move, Square};
use crate::contest::Pair;

/// Most tries fail where a piece easily goes round, as the king does.
const TRIES_FOR_EACH: usize = 30;

/// A pair, and what it would cost a program that overlooks something on the way.
type Shortcut = (Pair, u32);

/// What a program may overlook.
#[derive(Clone, Copy)]
enum Aim {
    Wall,
    Leg,
    Cost,
    /// That the way round dear squares may be cheaper than the way over them.
    Detour,
}

/// About `count` of them. Each item is at most one try, so that the work can be paused.
pub(super) fn aimed(board: &Board, count: usize) -> impl Iterator<Item = Option<Question>> + use<> {
    let aims = [
        (Aim::Wall, Ground::Wall),
        (Aim::Leg, Ground::Wall),
        (Aim::Cost, Ground::Dear),
        (Aim::Detour, Ground::Dear),
    ];
    let aims =
        aims.into_iter().filter(|(aim, _)| board.piece().has_leg() || !matches!(aim, Aim::Leg));
    let mut aims: Vec<_> = aims.map(|(aim, ground)| (aim, Pool::new(board, ground))).collect();
    aims.retain(|(_, pool)| !pool.is_empty());
    let (each, board) = (count.div_ceil(aims.len().max(1)), board.clone());
    aims.into_iter().flat_map(move |(aim, pool)| {
        let (mut asker, mut dice) = (Asker::new(board.clone()), Dice::new(aim as u32));
        let (mut found, mut tries) = (rustc_hash::FxHashSet::default(), 0..each * TRIES_FOR_EACH);
        let mut in_hand: Option<Shortcut> = None;
        std::iter::from_fn(move || {
            if in_hand.is_none() {
                tries.next().filter(|_| found.len() < each)?;
                let shortcut = aim.shortcut(asker.board(), pool.draw(&mut dice)?, &mut dice);
                in_hand = shortcut.filter(|(pair, _)| !found.contains(pair));
            }
            Some(in_hand.and_then(|(pair, cost)| {
                let question = asker.step(pair)?;
                in_hand = None;
                (aim.tells(question.truth, cost) && found.insert(pair)).then_some(question)
            }))
        })
    })
}

/// Up to `count` pairs from anywhere to near a wall or a dear square, where estimates mislead.
pub(super) fn towards_obstacles(board: &Board, count: usize) -> Vec<Pair> {
    let [free, walls, dear] =
        [Ground::Free, Ground::Wall, Ground::Dear].map(|ground| Pool::new(board, ground));
    let (mut dice, radius) = (Dice::new(0), board.piece().reach().cast_signed() + 1);
    let mut pair = |obstacles: &Pool| {
        let [file, rank] =
            [(); 2].map(|()| (dice.roll() % (2 * radius as u32 + 1)) as i16 - radius);
        let target = obstacles.draw(&mut dice)?.plus(Move::new(file, rank));
        board.check(target).is_ok().then_some([free.draw(&mut dice)?, target])
    };
    let tries = [&walls, &dear].into_iter().cycle().take(count * TRIES_FOR_EACH);
    tries.filter_map(&mut pair).take(count).collect()
}

impl Aim {
    fn shortcut(self, board: &Board, square: Square, dice: &mut Dice) -> Option<Shortcut> {
        let moves = board.piece().moves();
        let (step, onward) = (*dice.pick(moves)?, *dice.pick(moves)?);
        let way = match self {
            Self::Leg => vec![square.plus(-step.leg()), square.plus(-step.leg()).plus(step)],
            Self::Cost => vec![square.plus(-step), square],
            Self::Wall => across(board, Ground::Wall, square, [step, onward]),
            Self::Detour => across(board, Ground::Dear, square, [step, onward]),
        };
        let pair = [*way.first()?, *way.last()?];
        let cost = if matches!(self, Self::Cost) { 1 } else { board.path_cost(&way) };
        let are_ends = pair[0] != pair[1] && pair.iter().all(|&end| board.check(end).is_ok());
        are_ends.then_some((pair, cost))
    }

    fn tells(self, truth: Option<u32>, shortcut: u32) -> bool {
        match self {
            Self::Detour => truth.is_some_and(|truth| 2 < truth && truth < shortcut),
            _ => truth.is_none_or(|truth| truth > shortcut),
        }
    }
}

/// A way that comes straight into `square` from off its `ground`, and goes straight off it again.
fn across(board: &Board, ground: Ground, square: Square, [step, onward]: [Move; 2]) -> Vec<Square> {
    let ray = |step| {
        let next = move |&at: &Square| ground.is_at(board, at).then(|| at.plus(step));
        std::iter::successors(Some(square), next)
    };
    let mut way: Vec<_> = ray(-step).collect();
    way.reverse();
    way.extend(ray(onward).skip(1));
    way
}
