//! The rival: a contest solution as a strong contestant would write it.
//!
//! It reads all its input at once, trusts it, runs one BFS for each case on a flat array with a
//! border instead of edge tests, stops when the target is discovered, and buffers its output.

use std::io::{self, BufWriter, Read, Write};

const BORDER: usize = 2;
const FREE: i16 = -1;

struct Bfs {
    depths: Vec<i16>,
    queue: Vec<u32>,
}

impl Bfs {
    fn new(longest_side: usize) -> Self {
        let area = (longest_side + 2 * BORDER).pow(2);
        Self { depths: vec![0; area], queue: vec![0; area] }
    }

    #[inline]
    fn distance(&mut self, side: usize, start: [usize; 2], target: [usize; 2]) -> i16 {
        let stride = side + 2 * BORDER;
        let index = |[file, rank]: [usize; 2]| (rank + BORDER) * stride + file + BORDER;
        let (start, target) = (index(start), index(target));
        if start == target {
            return 0;
        }
        let depths = &mut self.depths[..stride * stride];
        depths.fill(0);
        for rank in 0..side {
            depths[index([0, rank])..][..side].fill(FREE);
        }
        let row = stride as isize;
        let steps = [
            2 * row + 1,
            row + 2,
            2 - row,
            1 - 2 * row,
            -2 * row - 1,
            -row - 2,
            row - 2,
            2 * row - 1,
        ];
        (depths[start], self.queue[0]) = (0, start as u32);
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let square = self.queue[head] as usize;
            let depth = depths[square] + 1;
            head += 1;
            for step in steps {
                let next = square.wrapping_add_signed(step);
                if depths[next] == FREE {
                    if next == target {
                        return depth;
                    }
                    (depths[next], self.queue[tail]) = (depth, next as u32);
                    tail += 1;
                }
            }
        }
        -1
    }
}

fn read_input() -> io::Result<Vec<u8>> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    Ok(input)
}

pub fn uva_439() -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut bfs = Bfs::new(8);
    let mut line = *b"To get from a1 to a1 takes 0 knight moves.\n";
    for case in read_input()?.chunks_exact("e2 e4\n".len()) {
        let square = |at: usize| [usize::from(case[at] - b'a'), usize::from(case[at + 1] - b'1')];
        line[12..14].copy_from_slice(&case[..2]);
        line[18..20].copy_from_slice(&case[3..5]);
        line[27] = b'0' + bfs.distance(8, square(0), square(3)) as u8;
        out.write_all(&line)?;
    }
    out.flush()
}

pub fn poj_1915() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut bfs = Bfs::new(300);
    let input = read_input()?;
    let number = |digits: &[u8]| digits.iter().fold(0, |sum, it| sum * 10 + usize::from(it - b'0'));
    let numbers: Vec<_> = input.split(u8::is_ascii_whitespace).map(number).collect();
    for case in numbers[1..].chunks_exact(5) {
        writeln!(out, "{}", bfs.distance(case[0], [case[1], case[2]], [case[3], case[4]]))?;
    }
    out.flush()
}
