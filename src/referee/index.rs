use crate::board::Square;

/// How many bits a file or a rank has on the largest board.
const BITS: u16 = 12;

/// A number for some of a board's squares, in memory that grows with those squares alone.
///
/// It is a tree in which each node cuts its part of the board 4×4. A hash map would do, but would
/// weigh on the embed script.
#[derive(Clone, Debug)]
pub(crate) struct Index {
    /// A slot is 0 if empty; else a node's place or, at the last level, one more than the number.
    nodes: Vec<[u32; 16]>,
}

impl Index {
    pub(crate) fn new() -> Self {
        Self { nodes: vec![[0; 16]] }
    }

    pub(crate) fn get(&self, square: Square) -> Option<usize> {
        if (square.file | square.rank) >> BITS != 0 {
            return None;
        }
        let mut held = 0;
        for level in (0..BITS / 2).rev() {
            held = self.nodes[held][slot(square, level)] as usize;
            if held == 0 {
                return None;
            }
        }
        Some(held - 1)
    }

    /// Gives a square of the board its `number`, unless it has one. Says whether it was new.
    pub(crate) fn insert(&mut self, square: Square, number: usize) -> bool {
        let mut node = 0;
        for level in (1..BITS / 2).rev() {
            let slot = slot(square, level);
            if self.nodes[node][slot] == 0 {
                self.nodes[node][slot] = self.nodes.len() as u32;
                self.nodes.push([0; 16]);
            }
            node = self.nodes[node][slot] as usize;
        }
        let held = &mut self.nodes[node][slot(square, 0)];
        let is_new = *held == 0;
        if is_new {
            *held = number as u32 + 1;
        }
        is_new
    }
}

fn slot(square: Square, level: u16) -> usize {
    usize::from((square.rank >> (2 * level) & 3) << 2 | square.file >> (2 * level) & 3)
}
