//! An explanation, as JSON and as text.

use std::io::{self, Write};

use serde::Serialize;
use utoipa::ToSchema;

use crate::explain::Step;
use crate::request::field::{Field, Flag};
use crate::text::language::Language;

pub const EXPLAIN: Field<Flag> = Field::flag("explain", true, "False leaves the explanation out.");

/// A worked solution, under 8 KiB.
#[derive(Serialize, ToSchema)]
pub struct Explanation {
    lang: &'static str,
    summary: String,
    steps: Vec<StepReply>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Step)]
struct StepReply {
    /// `rules`, `theory`, `values`, `period`, `digit_sum`, `misere`, `levels`, `move`, `strategy` or `tree`; in a survey also `question`, `result` and `warning`; in a formula also `proof`. Later releases may add values.
    kind: &'static str,
    /// Plain text, perhaps of several lines.
    text: String,
}

impl Explanation {
    pub fn new(language: &Language, summary: String, steps: Vec<Step>) -> Self {
        let steps = steps.into_iter().map(|Step { kind, text }| StepReply { kind, text }).collect();
        Self { lang: language.code, summary, steps }
    }

    /// Adds itself to a JSON object as the member `explanation`, with the bytes that serde would write.
    /// It is most of a simple reply, and serde escapes it a byte at a time.
    pub fn add_to(&self, object: &mut Vec<u8>) {
        let members = |members: &[(&str, &str)], out: &mut Vec<u8>| {
            for (before, text) in members {
                out.extend_from_slice(before.as_bytes());
                json_escape_simd::escape_into(text, out);
            }
        };
        object.pop();
        members(&[(r#","explanation":{"lang":"#, self.lang), (r#","summary":"#, &self.summary)], object);
        object.extend_from_slice(br#","steps":["#);
        for (index, step) in self.steps.iter().enumerate() {
            members(
                &[
                    (if index == 0 { r#"{"kind":"# } else { r#",{"kind":"# }, step.kind),
                    (r#","text":"#, &step.text),
                ],
                object,
            );
            object.push(b'}');
        }
        object.extend_from_slice(b"]}}");
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.summary)?;
        let mut numbered = self.steps.iter().zip(1..);
        numbered
            .try_for_each(|(step, number)| writeln!(out, "\n{number}. {}", step.text.replace('\n', "\n   ")))
    }
}
