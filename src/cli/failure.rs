use std::io;

use crate::OptionError;
use crate::contest::Unfit;

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}", describe(.0))]
    Option(#[from] OptionError),
    /// Flags that do not go together.
    #[error("{0}")]
    Usage(String),
    #[error("cannot read {name}: {error}")]
    Read { name: String, error: io::Error },
    #[error("--cases {name}: {why}")]
    Cases { name: String, why: String },
    #[error("cannot start {name}: {error}{hint}")]
    Start { name: String, error: io::Error, hint: String },
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
}

impl From<Unfit> for Failure {
    fn from(unfit: Unfit) -> Self {
        match unfit {
            Unfit::Option(error) => Self::Option(error),
            other => Self::Usage(format!("--{other}")),
        }
    }
}

impl Failure {
    /// Whether the flags are at fault, and not the input.
    pub fn is_usage(&self) -> bool {
        match self {
            Self::Option(error) => !is_square(error),
            other => matches!(other, Self::Usage(_)),
        }
    }
}

fn is_square(error: &OptionError) -> bool {
    matches!(error.option.as_str(), "from" | "to")
}

/// Names the option as the help does.
fn describe(error: &OptionError) -> String {
    if is_square(error) {
        return format!("{}: {}", error.option.to_uppercase(), error.fault);
    }
    format!("--{error}")
}
