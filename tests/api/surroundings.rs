//! The service when its log, its callers or its host let it down.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use crate::cache::at_once;
use crate::client::{BINARY, Server, rest_of};

/// Far longer than anything here takes. It only keeps a fault from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(90);

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let pause = Duration::from_millis(20);
    assert!((0..PATIENCE.as_millis() / pause.as_millis()).any(|_| holds() || {
        std::thread::sleep(pause);
        false
    }));
}

/// Takes minutes under `--effort`.
fn endless(server: &Server, index: u64) -> TcpStream {
    let body = json!({"piles": 5, "ruleset": format!("-1 for k in 1..300000000 if is_prime(k * {} + n) and k < 0", index + 2)}).to_string();
    server.begin(&format!(
        "POST /v1/analyze HTTP/1.1\r\nHost: x\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    ))
}

#[test]
fn a_log_that_nobody_reads_costs_lines_and_no_requests() {
    let (mut server, _unread) = Server::with_unread_log(Command::new(BINARY).env_clear());
    for _ in 0..20 {
        let requests = "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n".repeat(999)
            + "GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";
        assert_eq!(rest_of(server.begin(&requests)).matches("200 OK").count(), 1_000);
    }
    assert!(server.metric("bachet_log_lines_lost_total") > 0);
    server.signal("TERM");
    eventually(|| server.process.try_wait().expect("a status").is_some_and(|status| status.success()));
}

#[test]
fn a_closed_log_costs_lines_and_no_requests() {
    let (mut server, log) = Server::with_unread_log(Command::new(BINARY).env_clear().stderr(Stdio::piped()));
    drop((log, server.process.stderr.take()));
    eventually(|| {
        server.get("/v1/analyze?piles=3").status == 200 && server.metric("bachet_log_lines_lost_total") > 3
    });
}

#[test]
fn a_hundred_callers_with_short_work_are_all_answered() {
    let server = Server::with(&["--heavy-workers", "1", "--heavy-queue", "1"]);
    assert!(
        at_once(&server, 100, |index| format!("/v1/analyze?piles={}&takes=squares", 1_000 + index))
            .iter()
            .all(|reply| reply.status == 200)
    );
}

#[test]
fn short_work_passes_long_work_and_a_caller_who_leaves_frees_a_place_or_a_thread() {
    let server = Server::with(&["--heavy-workers", "1", "--heavy-queue", "2", "--effort", "1000"]);
    let load = || (server.metric("bachet_heavy_running"), server.metric("bachet_queue_depth"));
    let running = endless(&server, 0);
    eventually(|| load() == (1, 0));
    let waiting = [1, 2].map(|index| endless(&server, index));
    eventually(|| load() == (1, 2));
    let refused = server.get("/v1/table?takes=squares&from=3000000");
    assert_eq!(
        (&refused.refused("busy", "queue")["status"], refused.header("retry-after")),
        (&json!(503), "1")
    );
    server.get("/v1/analyze?piles=1000000000000000000&takes=2,5,7").ok();
    server.get("/v1/table?takes=squares&from=100000").ok();
    let path = |last| json!({"arcs": Vec::from_iter((0..last).map(|at| [format!("v{at}"), format!("v{}", at + 1)]))});
    server.post("/v1/kernel", &path(5_000)).ok();
    server.post("/v1/kernel", &path(60_000)).refused("busy", "queue");
    assert_eq!(load(), (1, 2));
    drop(waiting);
    eventually(|| load() == (1, 0));
    drop(running);
    eventually(|| load() == (0, 0));
}

#[test]
fn a_loop_that_is_paid_for_at_once_stops_when_its_caller_leaves() {
    let server = Server::with(&["--effort", "1000"]);
    let body = r#"{"piles": 5, "ruleset": "-1 for k in 1..100000000000 if k%7 == 9; win if total == 0"}"#;
    let running = server.begin(&format!(
        "POST /v1/analyze HTTP/1.1\r\nHost: x\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    ));
    eventually(|| server.metric("bachet_heavy_running") == 1);
    drop(running);
    eventually(|| server.metric("bachet_heavy_running") == 0);
}

#[test]
fn a_line_whose_piles_multiply_keeps_to_the_memory_of_one_heavy_worker() {
    let server = Server::start();
    server
        .post("/v1/line", &json!({"ruleset": "4.0", "piles": 1_000_000, "limit": 10_000}))
        .refused("beyond_limits", "64 MiB");
    assert!(server.megabytes("VmHWM") < Some(300));
}

#[test]
fn paused_uploads_count_towards_the_allowance_until_they_end() {
    let server = Server::start();
    let start = format!(
        "POST /v1/analyze HTTP/1.1\r\nHost: x\r\nContent-Length: 300000\r\n\r\n{}",
        " ".repeat(262_000)
    );
    let pause = |_| {
        TcpStream::connect(&server.address)
            .and_then(|mut upload| upload.write_all(start.as_bytes()).map(|()| upload))
    };
    let mut paused: Vec<_> = (0..600).map(pause).collect();
    // On a busy machine the first uploads may time out before the last begin, so more keep coming.
    eventually(|| {
        paused.push(pause(0));
        server.get("/metrics").body.contains(r#"bachet_requests_total{route="/v1/analyze",status="503"}"#)
    });
    server.post("/v1/analyze", &json!({"piles": 5})).ok();
    drop(paused);
    let large = format!(r#"{{"piles": 5}}{}"#, " ".repeat(300_000));
    eventually(|| server.send("POST", "/v1/analyze", &[], large.as_bytes()).status == 200);
}

#[test]
fn a_stalled_chunked_upload_is_closed_after_its_reply() {
    let server = Server::start();
    let stalled = [("/v1/analyze", "408"), ("/nowhere", "404"), ("/healthz", "405")].map(|(path, status)| {
        (
            server.begin(&format!(
                "POST {path} HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{{\r\n"
            )),
            status,
        )
    });
    for (connection, status) in stalled {
        connection.set_read_timeout(Some(PATIENCE)).expect("a timeout");
        assert!(rest_of(connection).starts_with(&format!("HTTP/1.1 {status}")));
    }
    let whole =
        "POST /v1/analyze HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n7\r\npiles=5\r\n0\r\n\r\n";
    let twice =
        rest_of(server.begin(&[whole, &whole.replace("Host: x", "Host: x\r\nConnection: close")].concat()));
    assert_eq!(twice.matches("200 OK").count(), 2, "a whole one keeps its connection");
}

#[test]
fn either_signal_finishes_the_requests_in_flight() {
    for signal in ["TERM", "INT"] {
        let (mut server, body) = (Server::start(), r#"{"piles": 100000, "takes": "squares"}"#);
        let mut in_flight = server.begin(&format!(
            "POST /v1/analyze HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
            body.len()
        ));
        in_flight.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).expect("leave to go on");
        server.signal(signal);
        eventually(|| TcpStream::connect(&server.address).is_err());
        in_flight.write_all(body.as_bytes()).expect("a write");
        let reply = rest_of(in_flight);
        assert!(reply.starts_with("HTTP/1.1 200") && reply.ends_with('}'), "{reply}");
        assert!(server.process.wait().expect("an exit").success());
    }
}

#[test]
fn the_port_variable_of_kubernetes_is_ignored_with_a_warning() {
    // An address from the documentation range cannot be bound, so the port that was chosen shows in the refusal.
    let output = Command::new(BINARY)
        .env_clear()
        .env("BACHET_PORT", "tcp://10.0.0.7:9999")
        .args(["--host", "192.0.2.1"])
        .output()
        .expect("the binary");
    assert!(String::from_utf8_lossy(&output.stdout).contains("BACHET_PORT holds an address"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot serve on 192.0.2.1:8080"));
}
