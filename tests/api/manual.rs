//! Runs every `console` example in the README and the manual, with `sh`, `bachet`, `curl` and `python3`.
//!
//! A command follows `$ `. The lines after it are its output, in which `…` stands for any text.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::client::{BINARY, Server};

fn examples(page: &str) -> Vec<(String, String)> {
    let mut examples: Vec<(String, String)> = Vec::new();
    let blocks = page.split("```console\n").skip(1).filter_map(|block| block.split("```").next());
    for line in blocks.flat_map(str::lines) {
        match (line.strip_prefix("$ "), examples.last_mut()) {
            (Some(command), _) => examples.push((command.to_owned(), String::new())),
            (None, Some((command, output))) => {
                let unfinished = command.ends_with('\\') || command.matches('\'').count() % 2 == 1;
                *if unfinished { command } else { output } += &format!("\n{line}");
            }
            (None, None) => panic!("output before any command: {line}"),
        }
    }
    examples
}

fn fits(output: &str, shown: &str) -> bool {
    let (output, pieces) = (output.trim(), shown.trim().split('…').collect::<Vec<_>>());
    let [first, middle @ .., last] = &pieces[..] else { return output == shown.trim() };
    let inner = output.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    inner
        .and_then(|inner| middle.iter().try_fold(inner, |rest, piece| Some(rest.split_once(piece)?.1)))
        .is_some()
}

#[test]
fn every_example_prints_what_the_page_shows() {
    let (server, root) = (Server::start(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("manual-{}", std::process::id()));
    fs::create_dir_all(scratch.join("examples")).expect("a folder");
    let files_in =
        |folder| fs::read_dir(root.join(folder)).expect("a folder").map(|file| file.expect("a file").path());
    for file in files_in("examples").filter(|path| path.is_file()) {
        fs::copy(&file, scratch.join(file.strip_prefix(root).expect("a path in the project")))
            .expect("a copy");
    }

    let pages: Vec<PathBuf> =
        files_in("docs").filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect();
    let folder = Path::new(BINARY).parent().expect("a folder").display();
    let (path, mut run) = (format!("{folder}:{}", std::env::var("PATH").expect("a path")), 0);
    for page in pages.iter().chain([&root.join("README.md")]) {
        for (command, shown) in examples(&fs::read_to_string(page).expect("a page")) {
            let command = command.replace("localhost:8080", &server.address);
            let output = Command::new("sh")
                .args(["-c", &command])
                .env("no_proxy", "*")
                .env("PATH", &path)
                .current_dir(&scratch)
                .output()
                .expect("sh");
            let printed = String::from_utf8_lossy(&output.stdout).replace(['\r', '\u{feff}'], "");
            let errors = String::from_utf8_lossy(&output.stderr);
            assert!(
                output.status.success() && fits(&printed, &shown),
                "{}\n$ {command}\n{printed}{errors}",
                page.display()
            );
            run += 1;
        }
    }
    assert!(run >= 20, "only {run} examples were found");
    fs::remove_dir_all(scratch).expect("a clean-up");
}
