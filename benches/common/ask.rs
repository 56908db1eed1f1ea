//! One cold request to the real program.

use std::process::Command;

/// The reply, or the problem.
pub fn ask(arguments: &[&str]) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_bachet")).arg("ask").args(arguments).output().expect("the binary");
    String::from_utf8([output.stdout, output.stderr].concat()).expect("UTF-8")
}
