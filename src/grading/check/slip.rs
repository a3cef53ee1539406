use std::fmt::{self, Display};

/// A fault in the form of a line, which a judge rejects even if the number is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[allow(missing_docs, reason = "`Display` says what each one means")]
pub enum Slip {
    Singular,
    NoFullStop,
    Capitals,
    Spacing,
    Lookalike,
    ExtraText,
    Wording,
    RunTogether,
    NumberOnly,
    BadSquare,
    Input,
    TooLong,
    CutShort,
    Blank,
    NotAnAnswer,
    NoWaySentence,
    NoWayNumber,
    Sentence,
    Digits,
    SeveralNumbers,
    ByteOrderMark,
    Nul,
}

impl Display for Slip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Singular => "\"move\" must be \"moves\", even in \"1 knight moves.\"",
            Self::NoFullStop => "the full stop at the end is missing",
            Self::Capitals => "only the T of \"To\" is a capital",
            Self::Spacing => "the spacing differs; put one space between words, and none elsewhere",
            Self::Lookalike => "a character is not plain ASCII, such as a full-width full stop",
            Self::ExtraText => "there is extra text before or after the answer",
            Self::Wording => "the wording must be \"To get from e2 to e4 takes 2 knight moves.\"",
            Self::RunTogether => "several answers share a line; end each with a newline",
            Self::NumberOnly => {
                "a number alone; write \"To get from e2 to e4 takes 2 knight moves.\""
            }
            Self::BadSquare => {
                "a square is off the board or blocked; print the squares as they were read"
            }
            Self::Input => "this is input, and not what your program prints for it",
            Self::TooLong => "the line is past the limit of 64 KiB",
            Self::CutShort => "the output ends in the middle of an answer",
            Self::Blank => "the line is blank; a judge wants none between answers",
            Self::NotAnAnswer => {
                "this is not an answer; a judge rejects prompts and debugging output"
            }
            Self::NoWaySentence => {
                "where there is no way, write \"There is no way to get from a1 to b2.\""
            }
            Self::NoWayNumber => "where there is no way, write -1",
            Self::Sentence => "a sentence; write the number alone",
            Self::Digits => "write the number in plain digits, such as 2",
            Self::SeveralNumbers => "several numbers share a line; an answer is one number",
            Self::ByteOrderMark => "a byte order mark comes first; a judge wants plain ASCII",
            Self::Nul => "there are NUL bytes, as in UTF-16; a judge wants plain ASCII",
        })
    }
}
