//! How the cost of a request grows with its size, on the real binary with the cache off.

mod common;
mod inputs;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/server.rs"]
mod server;

use std::process::Command;

use bachet::internals::Service;
use common::{race, report};
use serde_json::json;
use server::{BINARY, Server};

fn main() {
    let server = start();
    let answer = |target: &str, body: &str| post(&server, target, body);
    let compare = |name, target, first: String, second: String, goal| {
        report(name, race(|| answer(target, &first), || answer(target, &second)), goal);
    };
    println!("| first : second | first | second | ratio | goal |\n|---|---|---|---|---|");

    let piles = |count| {
        let mut random = fastrand::Rng::with_seed(1);
        json!({"piles": (0..count).map(|_| random.u64(..1 << 40)).collect::<Vec<_>>(), "m": 1_000_000_000})
            .to_string()
    };
    compare("200,000 piles : 20,000", "/v1/analyze", piles(200_000), piles(20_000), "≤ 12");
    // Without the network, whose own time would hide the difference.
    let service = Service::new(0);
    let analyze = |target| assert_eq!(service.call(target, None).0, 200);
    let sizes =
        race(|| analyze("/v1/analyze?m=3&piles=1000000000000000000"), || analyze("/v1/analyze?m=3&piles=20"));
    report("a pile of 10^18 : of 20", sizes, "≤ 2");
    for (name, graph) in inputs::GRAPHS {
        compare(name, "/v1/kernel", graph(100_000), graph(10_000), "≤ 15");
    }
    compare("a sheet of 20,000 rows : 2,000", "/v1/grade/sheet", sheet(20_000), sheet(2_000), "≤ 12");

    let arcs: Vec<[u32; 2]> =
        (1..=8).flat_map(|step| (step..200).map(move |from| [from, from - step])).take(1_500).collect();
    let largest = json!({"arcs": arcs}).to_string();
    let formats = race(|| answer("/v1/kernel?format=svg", &largest), || answer("/v1/kernel", &largest));
    report("200 vertices and 1,500 arcs as SVG : as JSON", formats, "≤ 10");
    whole_games();
    homework();
    grading();
}

fn sheet(rows: u64) -> String {
    let row =
        |row| format!("student {row},\"{}, {}\",3,misere,win,take 2 from pile 1\n", 5 + row % 97, row % 89);
    format!("name,piles,m,convention,status,move\n{}", (0..rows).map(row).collect::<String>())
}

fn start() -> Server {
    Server::launch(
        Command::new(BINARY)
            .args(["--cache-mb", "0"])
            .env("RUST_LOG", "bachet=info,bachet::http::observe=off"),
    )
}

fn post(server: &Server, target: &str, body: &str) {
    assert_eq!(server.exchange("POST", target, &[], body.as_bytes()).status, 200, "{target}");
}

fn whole_games() {
    let server = start();
    let line = |limit| {
        post(&server, "/v1/line", &json!({"piles": [90_000, 70_001], "m": 3, "limit": limit}).to_string())
    };
    report("a line of 10,000 moves : 1,000", race(|| line(10_000), || line(1_000)), "≤ 12");

    let positions: Vec<_> =
        (0..2_000).map(|index| json!({"piles": [5 + index % 97, index % 89], "m": 3})).collect();
    let (batch, singles) = (
        json!({"positions": positions}).to_string(),
        Vec::from_iter(positions.iter().map(ToString::to_string)),
    );
    let one_by_one = || singles.iter().for_each(|single| post(&server, "/v1/analyze?explain=false", single));
    report(
        "2,000 positions in a batch : one by one",
        race(|| post(&server, "/v1/analyze/batch", &batch), one_by_one),
        "≤ 0.1",
    );

    let run = |arguments: &[&str]| {
        assert!(Command::new(BINARY).args(arguments).output().expect("the binary").status.success())
    };
    report(
        "`bachet ask analyze` : `bachet --version`",
        race(|| run(&["ask", "analyze", "piles=20", "m=3"]), || run(&["--version"])),
        "≤ 5",
    );

    let sheet = |row: &str| format!("piles,m,status\n{}", row.repeat(8_000_000 / row.len()));
    let (blank, real) = (sheet(",,\n") + "21,3,win\n", sheet(&format!("21,3,win{}\n", " ".repeat(400))));
    let grade = |sheet| post(&server, "/v1/grade/sheet?format=json", sheet);
    report("8 MB of blank rows : of real rows", race(|| grade(&blank), || grade(&real)), "≤ 1");
}

fn homework() {
    let server = start();
    let question = |index: u64| match index % 3 {
        0 => json!({"m": 3 + index, "convention": "misere", "min_size": 10, "max_size": 90_000}),
        1 => json!({"pile_count": 3, "max_size": 60, "ask": ["nim_sum", "move"]}),
        _ => json!({"takes": [1, 3, 4 + index], "pile_count": 2, "max_size": 200}),
    };
    let order = |pupils: u16| {
        json!({"seed": "s", "pupils": pupils, "questions": Vec::from_iter((0..10).map(question))}).to_string()
    };
    let set = |pupils, options: &str| {
        server.exchange("POST", &format!("/v1/homework?{options}"), &[], order(pupils).as_bytes()).bytes
    };
    let mark = |sheet: &[u8]| assert_eq!(server.exchange("POST", "/v1/grade/sheet", &[], sheet).status, 200);
    let analyses = || {
        (0..300)
            .for_each(|size| post(&server, "/v1/analyze", &json!({"piles": 10 + size, "m": 3}).to_string()))
    };
    for format in ["format=csv", "format=xlsx"] {
        let keyed = format!("{format}&key=true");
        let [class, large, largest] = [30, 500, 5_000].map(|pupils| set(pupils, &keyed));
        report(
            &format!("setting 30 × 10 questions, `{format}` : 300 analyses"),
            race(|| set(30, format), analyses),
            "≤ 1",
        );
        report("marking them : 300 analyses", race(|| mark(&class), analyses), "≤ 1");
        report("setting 5,000 × 10 : 500 × 10", race(|| set(5_000, format), || set(500, format)), "≤ 12");
        report("marking them", race(|| mark(&largest), || mark(&large)), "≤ 12");
    }
    println!("| the server's peak memory after that homework | {} | | | ≤ 300 MB |", peak_memory(&server));
}

fn peak_memory(server: &Server) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or("not measured on this system")
        .trim()
        .to_owned()
}

fn grading() {
    let server = start();
    let post = |target: &str, body: &str| post(&server, target, body);
    let submission = |index: u64| {
        let position = json!({"piles": [5 + index % 97, index % 89], "m": 3, "convention": "misere"});
        json!({"position": position, "answer": {"status": "win", "move": "take 2 from pile 1"}})
    };
    let submissions: Vec<_> = (0..20_000).map(submission).collect();
    let singles: Vec<String> = submissions.iter().map(ToString::to_string).collect();
    let batch = json!({"submissions": submissions}).to_string();
    let times = race(
        || post("/v1/grade/batch", &batch),
        || singles.iter().for_each(|single| post("/v1/grade", single)),
    );
    report("20,000 answers in a batch : one by one", times, "≤ 0.2");

    post("/v1/grade/sheet", &sheet(20_000));
    println!(
        "| the server's peak memory after those batches and the larger sheet | {} | | | ≤ 200 MB |",
        peak_memory(&server)
    );
}
