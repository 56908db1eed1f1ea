//! Flags, pages, CORS, metrics, logs and stopping.

use std::io::{Read, Write};
use std::process::Command;

use serde_json::{Value, json};

use crate::client::{BINARY, DOCUMENT, Server, rest_of};

fn run(arguments: &[&str]) -> std::process::Output {
    Command::new(BINARY).env_clear().args(arguments).output().expect("the binary")
}

fn terminate(server: &Server) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", server.process.id())])
            .status()
            .expect("a shell")
            .success()
    );
}

#[test]
fn the_subcommands_print_the_document_and_probe_a_server() {
    assert!(run(&["openapi"]).stdout == DOCUMENT.as_bytes());
    let server = Server::start();
    let port = server.address.rsplit(':').next().expect("a port").to_owned();
    assert!(run(&["healthcheck", "--port", &port]).status.success());
    assert!(String::from_utf8_lossy(&run(&["--port", &port]).stderr).contains("cannot serve on"));
    let silent = std::net::TcpListener::bind("127.0.0.1:0").expect("a port");
    let port = silent.local_addr().expect("an address").port().to_string();
    assert!(!run(&["healthcheck", "--port", &port]).status.success());
}

#[test]
fn bad_flags_are_refused_by_name() {
    for flags in [
        ["--workers", "0"],
        ["--cache-mb", "lots"],
        ["--log-format", "xml"],
        ["--cors-origin", "example.org"],
        ["--cors-origin", "https://example.org/app"],
    ] {
        let output = run(&flags);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(flags[0]),
            "{flags:?}"
        );
    }
}

#[test]
fn variables_stand_for_flags() {
    let variables = [("BACHET_CACHE_MB", "0"), ("BACHET_CORS_ORIGIN", "https://a.example,https://b.example")];
    let server = Server::launch(Command::new(BINARY).env_clear().envs(variables));
    let reply = server.send("GET", "/v1/table?takes=1,3", &[("origin", "https://b.example")], b"");
    assert_eq!(
        (reply.header("access-control-allow-origin"), server.metric("bachet_cache_bytes")),
        ("https://b.example", 0)
    );
}

#[test]
fn the_root_leads_to_docs_that_name_no_outside_host() {
    let server = Server::start();
    assert_eq!(
        (server.get("/").header("location"), server.get("/docs").header("location")),
        ("/docs", "/docs/")
    );
    assert!(server.get("/docs/").ok().body.contains("swagger-ui-bundle.js"));
    server.get("/docs/swagger-ui-bundle.js").ok();
    let settings = server.get("/docs/swagger-initializer.js").ok().body;
    assert!(settings.contains(r#""validatorUrl": "none""#) && !settings.contains("https://"), "{settings}");
    assert_eq!(server.get("/healthz").ok().json(), json!({"status": "ok"}));
}

#[test]
fn only_listed_origins_may_call_errors_and_preflights_included() {
    const ALLOW: &str = "access-control-allow-origin";
    let listed = [("origin", "https://app.example")];
    assert_eq!(Server::start().send("GET", "/v1/table", &listed, b"").header(ALLOW), "");
    assert_eq!(
        Server::with(&["--cors-origin", "*"]).send("GET", "/v1/table", &listed, b"").header(ALLOW),
        listed[0].1
    );

    let server =
        Server::with(&["--cors-origin", "https://other.example", "--cors-origin", "https://App.example/"]);
    for (target, status) in [("/v1/table", 200), ("/v1/table?m=0", 400), ("/nowhere", 404), ("/v1/play", 405)]
    {
        let reply = server.send("GET", target, &listed, b"");
        assert_eq!((reply.status, reply.header(ALLOW)), (status, listed[0].1));
        assert!(reply.header("access-control-expose-headers").contains("cache-status"));
    }
    assert_eq!(server.send("GET", "/v1/table?m=0", &listed, b"").json()["field"], "m");
    let vary = server.send("GET", "/v1/table", &listed, b"");
    assert!(vary.header("vary").contains("Accept,") && vary.header("vary").contains("Origin"));

    let preflight = |origin| {
        let headers = [
            ("origin", origin),
            ("access-control-request-method", "POST"),
            ("access-control-request-headers", "content-type"),
        ];
        server.send("OPTIONS", "/v1/play", &headers, b"")
    };
    assert_eq!(preflight(listed[0].1).ok().header("access-control-allow-headers"), "content-type");
    preflight("https://stranger.example").refused("invalid_field", "--cors-origin");
    assert_eq!(
        server.send("GET", "/v1/table", &[("origin", "https://stranger.example")], b"").ok().header(ALLOW),
        ""
    );
}

#[test]
fn metrics_count_by_route_pattern_and_status() {
    let server = Server::start();
    for target in
        ["/v1/table?takes=1,3", "/v1/table?takes=3,1", "/v1/table?m=0", "/a", "/b", "/docs/index.css"]
    {
        server.get(target);
    }
    for (name, value) in [
        (r#"bachet_requests_total{route="/v1/table",status="200"}"#, 2),
        (r#"bachet_requests_total{route="unmatched",status="404"}"#, 2),
        (r#"bachet_requests_total{route="/docs/{file:.*}",status="200"}"#, 1),
        (r#"bachet_request_duration_seconds_count{route="/v1/table",status="400"}"#, 1),
        ("bachet_cache_hits_total", 1),
        ("bachet_cache_misses_total", 1),
        ("bachet_queue_depth", 0),
    ] {
        assert_eq!(server.metric(name), value, "{name}");
    }
}

#[test]
fn each_request_has_one_log_line_with_its_id_and_nothing_of_a_student() {
    let mut server = Server::start();
    let first = server.send(
        "POST",
        "/v1/grade/sheet?piles=1&status_column=Secret",
        &[("x-request-id", "from-proxy-1")],
        b"name,Secret\nSecret,Secret\n",
    );
    let second = server.send("GET", "/Secret", &[("x-request-id", "Secret name")], b"");
    terminate(&server);
    let log = server.log.take().expect("a log").join().expect("its lines");
    assert!(!log.concat().contains("Secret"), "{log:?}");
    let lines = log.iter().map(|line| line.parse::<Value>().expect("JSON"));
    let logged: Vec<Value> = lines
        .map(|line| json!([line["request_id"], line["method"], line["route"], line["status"]]))
        .collect();
    assert_eq!(
        logged,
        [
            json!(["from-proxy-1", "POST", "/v1/grade/sheet", 200]),
            json!([second.header("x-request-id"), "GET", "unmatched", 404])
        ]
    );
    assert_eq!(first.header("x-request-id"), "from-proxy-1");
}

#[test]
fn sigterm_finishes_the_requests_in_flight() {
    let mut server = Server::start();
    let body = r#"{"piles": 1000000, "takes": "squares"}"#;
    let mut in_flight = server.begin(&format!(
        "POST /v1/analyze HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        body.len()
    ));
    in_flight.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).expect("leave to go on");
    terminate(&server);
    while std::net::TcpStream::connect(&server.address).is_ok() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    in_flight.write_all(body.as_bytes()).expect("a write");
    let reply = rest_of(in_flight);
    assert!(reply.starts_with("HTTP/1.1 200") && reply.ends_with('}'), "{reply}");
    assert!(server.process.wait().expect("an exit").success());
}
