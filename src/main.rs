//! The `bachet` program.

fn main() -> std::process::ExitCode {
    bachet::run()
}
