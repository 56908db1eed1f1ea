//! The real binary on a free port, and a plain client for it.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::JoinHandle;

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

pub const BINARY: &str = env!("CARGO_BIN_EXE_bachet");

pub struct Server {
    pub process: Child,
    /// Such as `127.0.0.1:41234`.
    pub address: String,
    /// Gives the lines after the first, once the process has ended.
    pub log: Option<JoinHandle<Vec<String>>>,
    agent: ureq::Agent,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    /// Empty if the bytes are no text.
    pub body: String,
    pub bytes: Vec<u8>,
}

impl Server {
    pub fn launch(command: &mut Command) -> Self {
        let (mut server, log) = Self::with_unread_log(command);
        server.log = Some(std::thread::spawn(|| log.lines().map_while(Result::ok).collect()));
        server
    }

    /// With the pipe of its log, of which only the first line is read.
    pub fn with_unread_log(command: &mut Command) -> (Self, BufReader<ChildStdout>) {
        let command = command.args(["--port", "0", "--log-format", "json"]).stdout(Stdio::piped());
        let mut process = command.spawn().expect("the binary");
        let (mut log, mut first) = (BufReader::new(process.stdout.take().expect("a pipe")), String::new());
        log.read_line(&mut first).expect("a first log line");
        let listening: Value = first.parse().expect("JSON");
        let address = listening["url"].as_str().expect("an address").replace("http://", "");
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
        (Self { process, address, log: None, agent: config.build().new_agent() }, log)
    }

    pub fn exchange(&self, method: &str, target: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let request = Request::builder().method(method).uri(format!("http://{}{target}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = match method {
            "POST" => self.agent.run(request.body(body).expect("a request")),
            _ => self.agent.run(request.body(()).expect("a request")),
        };
        let (head, mut body) =
            response.unwrap_or_else(|error| panic!("{method} {target}: {error}")).into_parts();
        let body = body.with_config().limit(u64::MAX).read_to_vec().expect("a whole body");
        Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: String::from_utf8(body.clone()).unwrap_or_default(),
            bytes: body,
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or("")
    }

    pub fn json(&self) -> Value {
        self.body.parse().unwrap_or_else(|_| panic!("not JSON: {:.300}", self.body))
    }
}
