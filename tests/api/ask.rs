//! `bachet ask`, and the autograder that is built on it.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

use crate::client::{BINARY, Server};

fn ask(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(BINARY);
    let mut process = command
        .env_clear()
        .arg("ask")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the binary");
    process.stdin.take().expect("a pipe").write_all(input).expect("a write");
    process.wait_with_output().expect("an end")
}

#[test]
fn it_prints_what_the_server_would_answer() {
    let (server, sheet) = (Server::start(), include_bytes!("../../examples/class.csv"));
    assert_eq!(
        ask(&["analyze", "piles=20", "m=3", "format=text"], b"").stdout,
        server.get("/v1/analyze?piles=20&m=3&format=text").bytes
    );
    assert_eq!(
        ask(&["grade/sheet", "lang=ru", "-"], sheet).stdout,
        server.send("POST", "/v1/grade/sheet?lang=ru", &[], sheet).bytes
    );
    let survey = ask(
        &["/v1/survey/", "ruleset=+1, *2; win if total >= 77", "piles=7,1..69", "outcome=win", "length=3"],
        b"",
    );
    assert_eq!(serde_json::from_slice::<Value>(&survey.stdout).expect("JSON")["answer"], json!([31, 34]));
    assert_eq!(
        ask(&["play", "-"], br#"{"position": {"piles": 5}}"#).stdout,
        ask(&["play", r#"position={"piles": 5}"#], b"").stdout
    );
}

#[test]
fn it_reads_fields_from_files_and_writes_its_reply_to_one() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("ask-{}", std::process::id()));
    std::fs::create_dir_all(&folder).expect("a folder");
    let [order, key, marks] =
        ["7b=.json", "key.xlsx", "marks.json"].map(|name| folder.join(name).display().to_string());
    // Windows PowerShell saves text as UTF-16.
    let text = "\u{feff}{\"seed\": 1, \"pupils\": [\"Анна\"], \"questions\": [{\"m\": 3}]}\r\n";
    std::fs::write(&order, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .expect("a write");

    let handed_out = ask(&["homework", &format!("@{order}"), "format=xlsx", "key=true", "-o", &key], b"");
    assert!(handed_out.status.success() && handed_out.stdout.is_empty(), "{handed_out:?}");
    let marked =
        ask(&["homework/mark", "-o", &marks, &format!("homework=@{order}"), &format!("file=@{key}")], b"");
    assert!(marked.status.success(), "{marked:?}");

    let refused = ask(&["homework/mark", "-o", &marks, "homework=@missing.json"], b"");
    assert!(String::from_utf8_lossy(&refused.stderr).contains("“missing.json” cannot be read"));
    let marks: Value = std::fs::read_to_string(marks).expect("the marks").parse().expect("JSON");
    assert_eq!([&marks["results"][0]["name"], &marks["results"][0]["score"]], [&json!("Анна"), &json!(1.0)]);
    std::fs::remove_dir_all(folder).expect("a removal");
}

#[test]
fn a_problem_goes_to_standard_error_with_status_1() {
    for (arguments, code) in [
        (&["analyze", "piles=x"][..], "invalid_field"),
        (&["analyse"], "not_found"),
        (&["analyze", "20"], "invalid_field"),
        (&["kernel", "-", "arcs=@Cargo.toml"], "invalid_field"),
        (&["kernel", "-"], "malformed_body"),
    ] {
        let output = ask(arguments, b"");
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]));
        assert_eq!(serde_json::from_slice::<Value>(&output.stderr).expect("JSON")["code"], code);
    }
}

#[test]
fn the_gradescope_autograder_sets_up_and_marks_with_no_network() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("autograder-{}", std::process::id()));
    let shell = |script: &str| {
        let mut command = Command::new("sh");
        command
            .args(["-ec", script])
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .env("AUTOGRADER", &root)
            .env("BINARY", BINARY);
        assert!(command.status().expect("a shell").success(), "{script}");
    };
    let scores = || {
        shell(r#""$AUTOGRADER/source/run_autograder""#);
        let results: Value = std::fs::read_to_string(root.join("results/results.json"))
            .expect("results")
            .parse()
            .expect("JSON");
        results["tests"]
            .as_array()
            .expect("tests")
            .iter()
            .map(|test| test["score"].clone())
            .collect::<Value>()
    };
    shell(
        r#"mkdir -p "$AUTOGRADER/source" "$AUTOGRADER/submission" "$AUTOGRADER/results"
        cp examples/autograder.py examples/setup.sh examples/run_autograder "$AUTOGRADER/source"
        cp "$BINARY" "$AUTOGRADER/source/bachet" && chmod -x "$AUTOGRADER/source/bachet"
        bash "$AUTOGRADER/source/setup.sh""#,
    );
    assert_eq!(scores(), json!([0]), "a missing file is the student's error, and no crash");
    shell(r#"cp examples/submission.json "$AUTOGRADER/submission""#);
    assert_eq!(scores(), json!([1, 0]));
    std::fs::remove_dir_all(&root).expect("a clean-up");
}
