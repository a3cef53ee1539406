//! Any mix of ordinary mess gives the clean result, and no bytes at all cause a panic.

use knight_moves::contest::Format;
use knight_moves::{Board, Problem, Square};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{oracle, problem, seeded};
use crate::{grade_in_pieces, read_with};

/// How a file was saved, and the size of the pieces it arrives in.
#[derive(Clone, Debug)]
struct Saving {
    newline: &'static str,
    padding: Vec<&'static str>,
    ending: &'static str,
    mark: &'static str,
    piece: usize,
}

fn any_saving() -> impl Strategy<Value = Saving> {
    (
        select(vec!["\n", "\r\n", "\r"]),
        vec(select(vec!["", "", " ", "\t", "\u{a0}", "\n", " \n\n"]), 1..5),
        select(vec!["", "\n", "\n\n", "\x1a", "\n\x1a"]),
        select(vec!["", "\u{feff}"]),
        prop_oneof![1..8_usize, Just(usize::MAX)],
    )
        .prop_map(|(newline, padding, ending, mark, piece)| Saving {
            newline,
            padding,
            ending,
            mark,
            piece,
        })
}

impl Saving {
    fn save(&self, lines: &[String]) -> Vec<u8> {
        let padded = lines.iter().zip(self.padding.iter().cycle());
        let lines: Vec<_> = padded.map(|(line, padding)| format!("{line}{padding}")).collect();
        let text = format!("{}{}{}", self.mark, lines.join("\n"), self.ending);
        text.replace('\n', self.newline).into_bytes()
    }
}

/// How the lines were typed.
#[derive(Clone, Debug)]
struct Typing {
    title: Option<&'static str>,
    quote: &'static str,
    has_capitals: bool,
    is_full_width: bool,
}

fn any_typing() -> impl Strategy<Value = Typing> {
    let title = select(vec!["Sample Input", "from,to", "\"start\";\"target\"", "样例输入 🐴"]);
    (prop::option::of(title), select(vec!["", "\"", "'"]), any::<[bool; 2]>()).prop_map(
        |(title, quote, [has_capitals, is_full_width])| Typing {
            title,
            quote,
            has_capitals,
            is_full_width,
        },
    )
}

impl Typing {
    fn line(&self, cells: &[String], separator: &str) -> String {
        let quoted: Vec<_> = cells.iter().map(|cell| format!("{0}{cell}{0}", self.quote)).collect();
        let retype = |letter: char| match letter {
            ' ' if self.is_full_width => '\u{3000}',
            '!'..='~' if self.is_full_width => char::from_u32(u32::from(letter) + 0xfee0).unwrap(),
            _ => letter,
        };
        let line = quoted.join(separator);
        if self.has_capitals { line.to_uppercase() } else { line }.chars().map(retype).collect()
    }

    fn answers(&self, rows: &[Vec<String>], separator: &str, saving: &Saving) -> Vec<i64> {
        let mut lines: Vec<_> = self.title.map(str::to_owned).into_iter().collect();
        lines.extend(rows.iter().map(|cells| self.line(cells, separator)));
        let read = read_with(&saving.save(&lines), "", None, saving.piece);
        assert_eq!(read.doubts, [""; 0]);
        assert_eq!(read.titles, self.title.as_slice());
        read.answers
    }
}

fn cells<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn truth(problem: &Problem) -> i64 {
    oracle(problem).map_or(-1, i64::from)
}

fn any_pairs() -> impl Strategy<Value = Vec<Problem>> {
    let square = || (0..8_u16, 0..8_u16).prop_map(|(file, rank)| Square::new(file, rank));
    let pair = (square(), square());
    vec(pair.prop_map(|(from, to)| Problem::new(Board::default(), from, to).unwrap()), 1..6)
}

/// Bytes at random, and bytes that get further into the parsers.
fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let parts = "\n|\n|\r| |a1|h8|e|0|1|3|8|99999999999999999999|-|,|x|.|..|#|K|T|\0|\x1a|é|\u{feff}|\
                 To get from a1 to | takes | knight moves.|no way";
    let part = prop_oneof![
        9 => select(parts.split('|').collect::<Vec<_>>()).prop_map(|part| part.as_bytes().to_vec()),
        1 => vec(any::<u8>(), 1..3),
    ];
    prop_oneof![vec(any::<u8>(), 0..60), vec(part, 0..40).prop_map(|parts| parts.concat())]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn messy_pairs(
        pairs in any_pairs(),
        has_count: bool,
        separator in select(vec![" ", "\t", "\u{a0}", ",", ", ", ";", "-", "", " -> ", "、"]),
        typing in any_typing(),
        saving in any_saving(),
    ) {
        let mut rows: Vec<_> = has_count.then(|| cells([pairs.len()])).into_iter().collect();
        rows.extend(pairs.iter().map(|pair| cells([pair.start(), pair.target()])));
        let expected: Vec<_> = pairs.iter().map(truth).collect();
        prop_assert_eq!(typing.answers(&rows, separator, &saving), expected);
    }

    #[test]
    fn messy_poj_cases(
        cases in vec((1..20_u16, any::<[u16; 4]>()), 1..4),
        separator in select(vec![" ", "\t", "\u{a0}", ",", ";"]),
        typing in any_typing(),
        saving in any_saving(),
    ) {
        let (mut rows, mut expected) = (vec![cells([cases.len()])], vec![]);
        for (side, numbers) in cases {
            let numbers = numbers.map(|number| number % side);
            rows.extend([cells([side]), cells(&numbers[..2]), cells(&numbers[2..])]);
            let [from, to] = [0, 2].map(|at| Square::new(numbers[at], numbers[at + 1]));
            expected.push(truth(&problem(&format!("size={side}&from={from}&to={to}"))));
        }
        prop_assert_eq!(typing.answers(&rows, separator, &saving), expected);
    }

    #[test]
    fn messy_maps(
        options in crate::support::any_problem(12, Just("knight".to_owned())),
        has_dimensions: bool,
        [wall, goal] in [select(vec!['#', '*']), select(vec!['h', 't'])],
        separator in select(vec!["", " ", "\t", ","]),
        typing in any_typing(),
        saving in any_saving(),
    ) {
        let problem = problem(&options);
        prop_assume!(problem.start() != problem.target());
        let size = problem.board().size();
        let symbol = |square| match square {
            _ if square == problem.start() => 'k',
            _ if square == problem.target() => goal,
            _ if problem.board().is_blocked(square) => wall,
            _ => '.',
        };
        let heading = vec![format!("{} {}", size.files(), size.ranks())];
        let mut rows: Vec<_> = has_dimensions.then_some(heading).into_iter().collect();
        for rank in (0..size.ranks()).rev() {
            rows.push(cells((0..size.files()).map(|file| symbol(Square::new(file, rank)))));
        }
        prop_assert_eq!(typing.answers(&rows, separator, &saving), [truth(&problem)]);
    }

    #[test]
    fn messy_output(pairs in any_pairs(), saving in any_saving()) {
        let lines = cells(pairs.iter().map(|pair| {
            let (from, to) = (pair.start(), pair.target());
            format!("To get from {from} to {to} takes {} knight moves.", truth(pair))
        }));
        let verdict = grade_in_pieces(&saving.save(&lines), saving.piece);
        prop_assert_eq!(verdict.right, pairs.len() as u64);
        let mut between_answers = saving.padding.iter().take(pairs.len() - 1);
        prop_assert_eq!(verdict.passes(), !between_answers.any(|padding| padding.contains('\n')));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_read_the_same_however_they_are_cut(
        bytes in any_bytes(),
        format in prop::option::of(select(vec![Format::Pairs, Format::Poj1915, Format::Map])),
        piece in 1..9_usize,
    ) {
        let read = |piece| read_with(&bytes, "", format, piece);
        prop_assert_eq!(read(piece), read(usize::MAX));
        prop_assert_eq!(grade_in_pieces(&bytes, piece), grade_in_pieces(&bytes, usize::MAX));
    }
}
