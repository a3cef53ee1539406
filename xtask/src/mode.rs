//! How to build.

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Small and fast: what is published.
    Release,
    /// Quick to build, and readable.
    Dev,
}

impl Mode {
    /// What tells the scripts in `www/build` of this mode.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Release => "",
            Self::Dev => " --dev",
        }
    }
}
