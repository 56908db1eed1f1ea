//! The frame of the answer file: one HTML file with its style, its script and a homework's data.

use std::io::Write;
use std::sync::LazyLock;

use maud::html;

use super::paper::{Caption, opening, shown};
use crate::budget::{Buffer, Lane};
use crate::error::Result;
use crate::text::language::{Language, say};

const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
const STYLE: &str =
    concat!(include_str!("../../web/app/base.css"), include_str!("../../web/answer-file/style.css"));
/// Each comes after those that it imports.
const MODULES: [&str; 5] = [
    include_str!("../../web/app/vendor/sha256.js"),
    include_str!("../../web/app/lib/hand-in.js"),
    include_str!("../../web/app/lib/clipboard.js"),
    include_str!("../../web/answer-file/boxes.js"),
    include_str!("../../web/answer-file/main.js"),
];

/// The modules as one, which has nothing left to import.
static SCRIPT: LazyLock<String> = LazyLock::new(|| {
    let lines = MODULES.into_iter().flat_map(str::lines).filter(|line| !line.starts_with("import "));
    lines.collect::<Vec<_>>().join("\n")
});

pub fn write(language: &Language, caption: &Caption<'_>, json: &[u8], lane: Lane) -> Result<Vec<u8>> {
    let body = html! {
        main {
            h1 { (shown(&caption.title)) " " small { (caption.code) } }
            // The script removes this. A `noscript` would not show where scripts are on but forbidden.
            p.notice #no-script { (say!(language, "answer-file-without-scripts")) }
        }
    };
    Buffer::written_by(lane, |out| {
        write!(out, "{}{}", opening(language, &caption.title, POLICY, STYLE).0, body.0)?;
        write!(out, r#"<script id="homework" type="application/json">"#)?;
        // A name with `</script>` in it must not end the element.
        for piece in json.split_inclusive(|&byte| byte == b'<') {
            match piece.strip_suffix(b"<") {
                Some(before) => out.write_all(&[before, br"\u003c"].concat())?,
                None => out.write_all(piece)?,
            }
        }
        writeln!(out, r#"</script><script type="module">{}</script></body></html>"#, *SCRIPT)
    })
}
