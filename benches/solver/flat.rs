//! Baselines: breadth-first search as a contest programmer would tune it.
//!
//! The board is one array with a blocked border, so a move is one addition and one test. The
//! queue is allocated once and never wraps.

use knight_moves::{Board, Square};

const BORDER: usize = 2;
const FREE: u8 = 0;
const BLOCKED: u8 = 1;
const UNDISCOVERED: u32 = u32::MAX;
const NEVER: u32 = u32::MAX - 1;

/// A board with a border, one byte a square.
pub struct FlatBoard {
    stride: usize,
    cells: Vec<u8>,
    offsets: [i32; 8],
}

impl FlatBoard {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let stride = usize::from(size.files()) + 2 * BORDER;
        let cells = vec![BLOCKED; stride * (usize::from(size.ranks()) + 2 * BORDER)];
        let offsets = std::array::from_fn(|index| {
            let step = board.piece().moves()[index];
            i32::from(step.rank) * stride as i32 + i32::from(step.file)
        });
        let mut flat = Self { stride, cells, offsets };
        for rank in 0..size.ranks() {
            for square in (0..size.files()).map(|file| Square::new(file, rank)) {
                let index = flat.index(square);
                flat.cells[index] = if board.is_blocked(square) { BLOCKED } else { FREE };
            }
        }
        flat
    }

    #[inline]
    pub fn index(&self, square: Square) -> usize {
        (usize::from(square.rank) + BORDER) * self.stride + usize::from(square.file) + BORDER
    }

    #[inline]
    pub fn is_free(&self, index: usize) -> bool {
        self.cells[index] == FREE
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn offsets(&self) -> [i32; 8] {
        self.offsets
    }
}

/// Bidirectional search that grows the smaller side and keeps its memory between questions.
pub struct FlatBidirectional<'a> {
    board: &'a FlatBoard,
    marks: Vec<u8>,
    queues: [Vec<u32>; 2],
}

impl<'a> FlatBidirectional<'a> {
    pub fn new(board: &'a FlatBoard) -> Self {
        let queue = || vec![0; board.cells.len()];
        Self { board, marks: board.cells.clone(), queues: [queue(), queue()] }
    }

    pub fn distance(&mut self, from: Square, to: Square) -> Option<u32> {
        if from == to {
            return Some(0);
        }
        let roots = [self.board.index(from), self.board.index(to)];
        let mut depths = [0; 2];
        let met = self.meet(roots, &mut depths);
        // Restore only the ranks that the search can have reached.
        let reach = |side: usize| depths[side] * (2 * self.board.stride + 1);
        let first = roots[0].saturating_sub(reach(0)).min(roots[1].saturating_sub(reach(1)));
        let last = (roots[0] + reach(0)).max(roots[1] + reach(1)).min(self.marks.len() - 1);
        self.marks[first..=last].copy_from_slice(&self.board.cells[first..=last]);
        met.then_some((depths[0] + depths[1]) as u32)
    }

    fn meet(&mut self, roots: [usize; 2], depths: &mut [usize; 2]) -> bool {
        let (marks, offsets) = (&mut self.marks[..], self.board.offsets);
        let mut layers = [(0, 1); 2];
        for side in 0..2 {
            marks[roots[side]] = 2 + side as u8;
            self.queues[side][0] = roots[side] as u32;
        }
        loop {
            let side = usize::from(layers[1].1 - layers[1].0 < layers[0].1 - layers[0].0);
            let (own, other) = (2 + side as u8, 3 - side as u8);
            let (queue, (head, end)) = (&mut self.queues[side][..], layers[side]);
            if head == end {
                return false;
            }
            depths[side] += 1;
            let mut tail = end;
            for place in head..end {
                let square = queue[place];
                for offset in offsets {
                    let next = square.wrapping_add_signed(offset);
                    let mark = &mut marks[next as usize];
                    if *mark == FREE {
                        *mark = own;
                        queue[tail] = next;
                        tail += 1;
                    } else if *mark == other {
                        return true;
                    }
                }
            }
            layers[side] = (end, tail);
        }
    }
}

/// One-way search that fills a new array of depths. Its queue is kept between searches.
pub struct FlatBfs<'a> {
    board: &'a FlatBoard,
    blank: Vec<u32>,
    queue: Vec<u32>,
}

impl<'a> FlatBfs<'a> {
    pub fn new(board: &'a FlatBoard) -> Self {
        let blank = board.cells.iter().map(|&cell| if cell == FREE { UNDISCOVERED } else { NEVER });
        Self { board, blank: blank.collect(), queue: vec![0; board.cells.len()] }
    }

    pub fn search(&mut self, from: Square) -> FlatField<'a> {
        let mut depths = self.blank.clone();
        let (queue, offsets) = (&mut self.queue[..], self.board.offsets);
        queue[0] = self.board.index(from) as u32;
        depths[queue[0] as usize] = 0;
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let square = queue[head];
            let depth = depths[square as usize] + 1;
            head += 1;
            for offset in offsets {
                let next = square.wrapping_add_signed(offset);
                if depths[next as usize] == UNDISCOVERED {
                    depths[next as usize] = depth;
                    queue[tail] = next;
                    tail += 1;
                }
            }
        }
        let farthest = depths[queue[tail - 1] as usize];
        FlatField { board: self.board, depths, farthest, reached: tail as u32 }
    }
}

pub struct FlatField<'a> {
    board: &'a FlatBoard,
    depths: Vec<u32>,
    pub farthest: u32,
    pub reached: u32,
}

impl FlatField<'_> {
    #[inline]
    pub fn get(&self, square: Square) -> Option<u32> {
        Some(self.depths[self.board.index(square)]).filter(|&depth| depth < NEVER)
    }
}
