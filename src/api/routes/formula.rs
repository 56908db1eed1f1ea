//! `/v1/formula`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::route::{Input, Request, Route};
use crate::budget::Buffer;
use crate::error::{Error, Result};
use crate::games::described::Predicate;
use crate::request::field::{Field, Shape};
use crate::request::fields::Fields;
use crate::solve::{Inquiry, Ruling, Theorem, Work};
use crate::text::language::phrase;
use crate::wire::assignment::{PILE_COUNT, read_game_on};
use crate::wire::explanation::Explanation;
use crate::wire::format::Format;
use crate::wire::position::{ANY_POSITION, PILES, RULES, RulesReply, StatusName, piles_of_the_takes};
use crate::wire::quotient::QuotientReply;
use crate::wire::schema::{self, keyword_type};
use crate::{exercise, explain};

const WHERE: Field = Field::new(
    "where",
    Shape::Text,
    "Speak only of the starts that meet this condition, such as `smallest >= 1`. One pile is called `n`, and several are `a`, `b`, `c`…",
);
const CLAIM: Field = Field::new(
    "claim",
    Shape::Text,
    "Your own condition for \"the player to move loses\", to be proved or refuted: `n % 4 == 0`, or words such as `multiples of 4` or `both even`.",
);

pub const ROUTE: Route = Route {
    path: "/v1/formula",
    operation: "formula",
    tag: "solve",
    summary: "Which positions lose, at every size?",
    input: Input::QueryOrJson,
    fields: &[RULES, ANY_POSITION, &[PILE_COUNT.listed(), WHERE, CLAIM]],
    formats: &[Format::Json, Format::Text],
    example: r#"{"ruleset": "a, b -> k, a-k for k in 1..a-1", "pile_count": 2, "where": "smallest >= 1"}"#,
    reply_schema: schema::reply::<FormulaReply<'_>>,
    answer,
};

keyword_type!(ClaimVerdict, ["proved", "refuted", "undecided"]);

#[derive(Serialize, ToSchema)]
#[schema(as = Formula)]
struct FormulaReply<'a> {
    rules: RulesReply<'a>,
    pile_count: usize,
    /// True if the service has proved which starts lose, at every size.
    proved: bool,
    /// The losing starts as a short condition, or null if none was found. If `proved` is false, it is only a pattern seen in small starts.
    #[schema(required)]
    losing: Option<String>,
    /// For such a pattern, the largest pile up to which every start fits it.
    #[schema(required)]
    checked_up_to: Option<u64>,
    /// For independent piles, a proven expression in `n` for the value of a pile in normal play.
    #[schema(required)]
    grundy: Option<String>,
    /// Null unless the proof rests on one.
    #[schema(required)]
    automaton: Option<AutomatonReply>,
    /// Only for an octal game in misère play.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    quotient: Option<QuotientReply>,
    /// Null if none was sent.
    #[schema(required)]
    claim: Option<ClaimReply>,
    explanation: Explanation,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Automaton)]
struct AutomatonReply {
    /// `fibonacci`, or a base such as `base 2`.
    numeration: String,
    states: usize,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Claim)]
struct ClaimReply {
    verdict: ClaimVerdict,
    /// Null unless the claim is refuted.
    #[schema(required)]
    counterexample: Option<Counterexample>,
}

/// The least start at which the claim is wrong: by total, and then in dictionary order.
#[derive(Serialize, ToSchema)]
struct Counterexample {
    piles: Vec<u64>,
    /// The true one.
    status: StatusName,
}

impl From<Ruling> for ClaimReply {
    fn from(ruling: Ruling) -> Self {
        let (verdict, counterexample) = match ruling {
            Ruling::Proved => ("proved", None),
            Ruling::Refuted(piles, status) => {
                ("refuted", Some(Counterexample { piles, status: status.into() }))
            }
            Ruling::Undecided => ("undecided", None),
        };
        Self { verdict: ClaimVerdict(verdict), counterexample }
    }
}

fn answer(request: &Request<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let fields = &request.fields;
    let language = request.language;
    let (game, convention, mut piles) = read_game_on(pile_count(fields)?, fields)?;
    if !fields.has(&PILE_COUNT) && !fields.has(&PILES) {
        piles = game.description.as_ref().map_or(piles, |game| piles.max(game.model.fewest_piles()));
    }
    if piles > Inquiry::MOST_PILES {
        return Err(Error::beyond_limits(phrase!("formula-pile-limit", most = Inquiry::MOST_PILES)));
    }
    let within = fields.read(&WHERE, |raw| Predicate::new(&raw.text()?, piles))?;
    let claim = fields.read(&CLAIM, |raw| exercise::claim(&raw.text()?, &game, piles))?;
    let inquiry = Inquiry::new(game, convention, piles, within);
    let finding = inquiry.answer(claim.as_ref(), work)?;
    let explanation = Explanation::new(
        language,
        explain::formula::summary(language, &inquiry, claim.as_ref(), &finding),
        explain::formula::steps(language, &inquiry, &finding),
    );
    if request.format == Format::Text {
        return Buffer::written_by(work.lane, |out| explanation.write(out));
    }
    let automaton = finding.theorem.as_ref().and_then(Theorem::automaton);
    let reply = FormulaReply {
        rules: RulesReply::new(&inquiry.game, convention),
        pile_count: piles,
        proved: finding.theorem.is_some(),
        checked_up_to: finding.checked_up_to,
        grundy: finding.theorem.as_ref().and_then(Theorem::grundy),
        automaton: automaton.map(|automaton| AutomatonReply {
            numeration: automaton.numeration.name(),
            states: automaton.states(),
        }),
        quotient: finding.quotient.as_deref().map(QuotientReply::from),
        losing: finding.losing,
        claim: finding.ruling.map(ClaimReply::from),
        explanation,
    };
    Buffer::json(work.lane, &reply)
}

/// The piles of a position, or takes that differ from pile to pile, say how many piles there are.
fn pile_count(fields: &Fields<'_>) -> Result<usize> {
    if fields.has(&PILE_COUNT) {
        return fields.count(&PILE_COUNT);
    }
    Ok(fields.integers(&PILES)?.len().max(piles_of_the_takes(fields)?))
}
