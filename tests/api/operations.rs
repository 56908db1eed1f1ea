//! Flags, pages, CORS, metrics, logs and stopping.

use std::process::Command;

use serde_json::{Value, json};

use crate::client::{BINARY, DOCUMENT, Server};

fn run(arguments: &[&str]) -> std::process::Output {
    Command::new(BINARY).env_clear().args(arguments).output().expect("the binary")
}

#[test]
fn the_subcommands_print_the_document_and_probe_a_server() {
    assert!(run(&["openapi"]).stdout == DOCUMENT.as_bytes());
    let server = Server::start();
    let port = server.address.rsplit(':').next().expect("a port").to_owned();
    assert!(run(&["healthcheck", "--port", &port]).status.success());
    assert!(String::from_utf8_lossy(&run(&["--port", &port]).stderr).contains("choose another port"));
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
        ["--cors-origin", "https://app-*.example.org"],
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
fn the_root_leads_a_browser_to_the_page_and_others_to_docs_that_name_no_outside_host() {
    let server = Server::start();
    assert_eq!(
        (server.get("/").header("location"), server.get("/docs").header("location")),
        ("docs", "docs/")
    );
    assert_eq!(server.send("GET", "/", &[("accept", "text/html,*/*;q=0.8")], b"").header("location"), "app");
    assert!(server.get("/docs/").ok().body.contains("swagger-ui-bundle.js"));
    server.get("/docs/swagger-ui-bundle.js").ok();
    let settings = server.get("/docs/swagger-initializer.js").ok().body;
    assert!(settings.contains(r#""../openapi.json""#));
    assert!(settings.contains(r#""validatorUrl": "none""#) && !settings.contains("https://"), "{settings}");
    assert_eq!(
        server.get("/healthz").ok().json(),
        json!({"status": "ok", "version": env!("CARGO_PKG_VERSION")})
    );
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
    server.signal("TERM");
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
fn a_star_in_an_origin_stands_for_subdomains() {
    let server = Server::with(&["--cors-origin", "https://*.example.org"]);
    let is_allowed = |origin| {
        server.send("GET", "/v1/table", &[("origin", origin)], b"").header("access-control-allow-origin")
            == origin
    };
    assert!(["https://a.example.org", "https://a.b.example.org"].into_iter().all(is_allowed));
    assert!(
        ![
            "https://example.org",
            "http://a.example.org",
            "https://aexample.org",
            "https://a.example.org.test",
            "https://a.example.org:81"
        ]
        .into_iter()
        .any(is_allowed)
    );
}

#[test]
fn the_metrics_are_in_the_format_that_their_label_names() {
    let metrics = Server::start().get("/metrics").ok();
    assert!(metrics.header("content-type").contains("version=0.0.4"));
    assert!(
        metrics.body.contains("# TYPE bachet_cache_hits_total counter") && !metrics.body.contains("# EOF"),
        "{}",
        metrics.body
    );
}
