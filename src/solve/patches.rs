use crate::board::{Size, Square};

const SIDE: usize = 16;

/// A number for each square, 0 at first, kept only for the patches of the board that are touched.
///
/// A guided search crosses a large board along a thin line, and should not pay for the rest.
#[derive(Clone, Debug)]
pub(super) struct Patches {
    across: usize,
    /// For each patch of the board, 1 more than its place in `numbers`, or 0 if it is untouched.
    places: Vec<u32>,
    numbers: Vec<[u32; SIDE * SIDE]>,
    touched: Vec<u32>,
}

impl Patches {
    pub(super) fn new(size: Size) -> Self {
        let across = usize::from(size.files()).div_ceil(SIDE);
        let places = vec![0; across * usize::from(size.ranks()).div_ceil(SIDE)];
        Self { across, places, numbers: Vec::new(), touched: Vec::new() }
    }

    pub(super) fn clear(&mut self) {
        self.numbers.clear();
        for patch in self.touched.drain(..) {
            self.places[patch as usize] = 0;
        }
    }

    #[inline]
    pub(super) fn get(&self, square: Square) -> u32 {
        let (patch, within) = self.locate(square);
        let place = (self.places[patch] as usize).wrapping_sub(1);
        self.numbers.get(place).map_or(0, |numbers| numbers[within])
    }

    #[inline]
    pub(super) fn get_mut(&mut self, square: Square) -> &mut u32 {
        let (patch, within) = self.locate(square);
        if self.places[patch] == 0 {
            self.touch(patch);
        }
        &mut self.numbers[self.places[patch] as usize - 1][within]
    }

    #[cold]
    fn touch(&mut self, patch: usize) {
        self.numbers.push([0; SIDE * SIDE]);
        self.touched.push(patch as u32);
        self.places[patch] = self.numbers.len() as u32;
    }

    #[inline]
    fn locate(&self, square: Square) -> (usize, usize) {
        let (file, rank) = (usize::from(square.file), usize::from(square.rank));
        (rank / SIDE * self.across + file / SIDE, rank % SIDE * SIDE + file % SIDE)
    }
}
