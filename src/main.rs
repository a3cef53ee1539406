//! The `knight-moves` command.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
    knight_moves::cli::run()
}
