//! The short code of a homework. `docs/formats.md` specifies it, since pupils' links and hand-ins hold it.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use sha2::{Digest, Sha256};

use super::subject::SubjectReply;
use crate::exercise::Part;
use crate::exercise::homework::{Source, Variant, Wish};
use crate::wire::position::{RulesReply, as_query, with_commas};
use crate::wire::survey::SurveyQuestion;

pub const CODE_SIGNS: usize = 6;

/// Crockford's, which has no letters that pass for digits.
pub static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.encoding().expect("32 different signs")
});

/// Stands for the text, as far as a slip of the hand goes.
pub fn short_code(text: &str) -> String {
    BASE_32.encode(&Sha256::digest(text))[..CODE_SIGNS].to_owned()
}

/// Of all that decides the questions and their answers. So the wording and the points may still be mended.
pub fn homework_code(seed: &str, wishes: &[Wish]) -> String {
    let lines: Vec<String> =
        wishes.iter().map(|wish| as_query(named_values(&wish.source).into_iter())).collect();
    short_code(&format!("{seed}\n{}", lines.join("\n")))
}

fn named_values(source: &Source) -> Vec<(&'static str, String)> {
    match source {
        Source::Drawn(assignment, ask) => {
            let draw = [
                ("pile_count", assignment.pile_count.to_string()),
                ("min_size", assignment.min_size.to_string()),
                ("max_size", assignment.max_size.to_string()),
                ("status", assignment.status.map_or("mixed", |status| status.name()).to_owned()),
                asked(ask),
            ];
            let length =
                assignment.length.map(|(least, greatest)| ("length", format!("{least}..{greatest}")));
            RulesReply::new(&assignment.game, assignment.convention)
                .named_values(with_commas)
                .chain(draw)
                .chain(length)
                .collect()
        }
        Source::Fixed(position, ask) => {
            let rules = RulesReply::new(position.game(), position.convention).named_values(with_commas);
            rules.chain([("piles", with_commas(position.piles())), asked(ask)]).collect()
        }
        Source::Exam { exam, allows_one } => {
            vec![
                ("exam", exam.name().to_owned()),
                ("version", if *allows_one { "1" } else { "2" }.to_owned()),
            ]
        }
        Source::OwnExam(starts) => SurveyQuestion::new(starts).named_values().collect(),
        Source::Graph(graph, convention) => {
            SubjectReply::new(&Variant::Graph(graph.clone(), *convention)).named_values()
        }
        Source::Text => Vec::new(),
    }
}

fn asked(parts: &[Part]) -> (&'static str, String) {
    ("ask", parts.iter().map(|part| part.name()).collect::<Vec<_>>().join(","))
}
