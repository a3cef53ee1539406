//! A piece, walls and costs built in code, and three searches on them:
//! `cargo run --example own_board`.

use std::error::Error;

use knight_moves::{
    Algorithm, Blocked, Board, Move, Piece, Problem, Search, Size, Square, Strategy,
};

fn main() -> Result<(), Box<dyn Error>> {
    let piece =
        Piece::new(&[Move::new(0, 1), Move::new(1, 0), Move::new(0, -1), Move::new(-1, 0)])?;
    let fence: Blocked = (0..3).map(|rank| Square::new(2, rank)).collect();
    let is_swamp = |square: Square| (3..5).contains(&square.file) && square.rank < 6;
    let board = Board::new(Size::new(8, 8)?, piece, &fence, &[])?
        .with_costs_by(|square| if is_swamp(square) { 5 } else { 1 })?;
    let problem = Problem::new(board.clone(), Square::new(1, 3), Square::new(6, 3))?;

    for algorithm in [Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::Astar] {
        let mut search = Search::new(&problem, Strategy { algorithm, ..Strategy::default() });
        let outcome = search.finish();
        if let (Some(moves), Some(cost)) = (outcome.moves, outcome.cost(&board)) {
            let taken = search.counts().expanded;
            println!("{algorithm}: {moves} moves that cost {cost}, after taking {taken} squares");
        }
    }
    Ok(())
}
