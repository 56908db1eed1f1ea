//! Requests whose replies are checked against the document on the way.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::{Value, json};

pub use crate::server::{BINARY, Reply, Server};

pub const DOCUMENT: &str = include_str!("../../openapi/openapi.json");
/// Validating a larger reply takes long and shows nothing new.
const VALIDATED_BYTES: usize = 1 << 20;

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::launch(Command::new(BINARY).env_clear().args(flags))
    }

    pub fn get(&self, target: &str) -> Reply {
        self.send("GET", target, &[], b"")
    }

    pub fn post(&self, target: &str, body: &Value) -> Reply {
        self.send("POST", target, &[], body.to_string().as_bytes())
    }

    pub fn send(&self, method: &str, target: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let reply = self.exchange(method, target, headers, body);
        let path = target.split('?').next().unwrap_or(target).trim_end_matches('/');
        if path.starts_with("/v1/")
            && ["GET", "POST"].contains(&method)
            && ![304, 404, 405].contains(&reply.status)
            && reply.header("content-encoding").is_empty()
        {
            check_against_document(method, path, &reply);
        }
        reply
    }

    /// A connection on which this much has been sent.
    pub fn begin(&self, bytes: &str) -> TcpStream {
        let mut connection = TcpStream::connect(&self.address).expect("a connection");
        connection.write_all(bytes.as_bytes()).expect("a write");
        connection
    }

    /// `VmRSS` for the memory now, `VmHWM` for its peak. None where the system does not tell.
    pub fn megabytes(&self, field: &str) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        Some(status.split_once(field)?.1.split_whitespace().nth(1)?.parse::<u64>().ok()? / 1_000)
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.process.id())])
                .status()
                .expect("a shell")
                .success()
        );
    }

    pub fn metric(&self, name: &str) -> u64 {
        let metrics = self.get("/metrics").body;
        let value = metrics.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok());
        value.unwrap_or_else(|| panic!("no {name} in {metrics}"))
    }
}

pub fn rest_of(mut connection: TcpStream) -> String {
    let mut reply = String::new();
    connection.read_to_string(&mut reply).expect("a reply");
    reply
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.status, 200, "{:.300}", self.body);
        self
    }

    /// Asserts the error's code, and that its detail holds `cause`.
    #[track_caller]
    pub fn refused(&self, code: &str, cause: &str) -> Value {
        assert_eq!(self.header("content-type"), "application/problem+json", "{:.300}", self.body);
        let problem = self.json();
        assert_eq!(json!([problem["code"], problem["status"]]), json!([code, self.status]), "{problem}");
        assert!(
            problem["detail"].as_str().is_some_and(|detail| detail.contains(cause)),
            "{problem} lacks {cause}"
        );
        problem
    }
}

pub fn assert_matches_schema(pointer: &str, value: &Value) {
    static PARSED: LazyLock<Value> = LazyLock::new(|| DOCUMENT.parse().expect("JSON"));
    static VALIDATORS: LazyLock<Mutex<HashMap<String, Validator>>> = LazyLock::new(Mutex::default);
    let schema = PARSED.pointer(pointer).unwrap_or_else(|| panic!("the document has no {pointer}"));
    let build = || {
        jsonschema::validator_for(&json!({"allOf": [schema], "components": PARSED["components"]}))
            .expect("a schema")
    };
    let outcome =
        VALIDATORS.lock().expect("a lock").entry(pointer.to_owned()).or_insert_with(build).validate(value);
    assert!(outcome.is_ok(), "{pointer}: {outcome:?}");
}

fn check_against_document(method: &str, path: &str, reply: &Reply) {
    let media_type = reply.header("content-type").split(';').next().unwrap_or("");
    let (path, method, content) =
        (path.replace('/', "~1"), method.to_lowercase(), media_type.replace('/', "~1"));
    if reply.body.len() <= VALIDATED_BYTES {
        let body = if media_type.ends_with("json") { reply.json() } else { json!(reply.body) };
        assert_matches_schema(
            &format!("/paths/{path}/{method}/responses/{}/content/{content}/schema", reply.status),
            &body,
        );
    }
}
