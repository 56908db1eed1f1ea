//! Turns a description's syntax into its model, and so finds every mistake that the grammar lets through.

mod expressions;
mod loops;
mod rules;

use self::expressions::Scope;
use self::rules::Setting;
use super::model::{Condition, End, Memory, Model, Number};
use super::syntax::{Assignment, Body, Clause, Head, Name};
use super::tokens::Token;
use super::{parser, tokens};
use crate::game::Ending;
use crate::games::mistake::Mistake;
use crate::text::language::phrase;

/// The text as the manual would space it, and its model. With a `pile_number`, that is what `i` stands for.
pub fn read(written: &str, pile_number: Option<i64>) -> Result<(String, Model), Mistake> {
    let tokens = tokens::tokens(written)?;
    if let Some(role) = role_without_a_colon(&tokens) {
        return Err(Mistake::at(role.column, phrase!("mistake-role-colon", word = role.text)));
    }
    let clauses = parser::parse(&tokens)?;
    let tidy = clauses.iter().map(|clause| &*clause.text).collect::<Vec<_>>().join("; ");
    Ok((tidy, check(&clauses, pile_number.map_or(Number::PileIndex, Number::Constant))?))
}

/// Finds a role that lacks its colon, as in `first -1`. A pile or a number may have such a name, and then it is no
/// mistake.
fn role_without_a_colon(tokens: &[Token]) -> Option<&Token> {
    let is_declared =
        |word: &str| tokens.array_windows().any(|[before, name]| before.text == "let" && name.text == word);
    tokens.split(|token| token.text == ";").find_map(|clause| {
        let [role, next, ..] = clause else { return None };
        let begins_a_rule =
            ["-", "+", "*", "/", "[", "n", "a", "pass", "each", "choose"].contains(&&*next.text);
        (["first", "second"].contains(&&*role.text) && begins_a_rule && !is_declared(&role.text))
            .then_some(role)
    })
}

/// Reads a condition on piles with these names.
pub fn read_condition(written: &str, piles: &[&str]) -> Result<(String, Condition), Mistake> {
    let tokens = tokens::tokens(written)?;
    let mut scope = Scope::remembering(&[]);
    piles.iter().for_each(|name| scope.bind(name));
    let condition = scope.condition(&parser::parse_condition(&tokens)?)?;
    Ok((tokens::tidy(&tokens).trim_end_matches([';', ' ']).to_owned(), condition))
}

fn check(clauses: &[Clause], pile_number: Number) -> Result<Model, Mistake> {
    let lets = clauses
        .iter()
        .filter_map(|clause| if let Body::Let(declared) = &clause.body { Some(declared) } else { None });
    let memory: Vec<&Name> = lets.map(|declared| &declared.name).collect();
    check_distinct(memory.iter().copied())?;
    let names_a_player = |clause: &Clause| match &clause.body {
        Body::Rule(rule) => rule.role.is_some(),
        body => matches!(body, Body::End { ending: Ending::Wins(_), .. }),
    };
    let has_roles = clauses.iter().any(names_a_player);
    let setting = Setting { memory: &memory, has_roles, pile_number };
    let mut model = Model { memory: Vec::new(), has_roles, rules: Vec::new(), ends: Vec::new() };
    for Clause { text, body } in clauses {
        match body {
            Body::Let(Assignment { name, value }) => {
                let first = Scope::remembering(&memory[..model.memory.len()]).number(value)?;
                model.memory.push(Memory { name: name.text.clone(), first });
            }
            &Body::End { ending, ref condition } => {
                let condition = Scope::remembering(&memory).condition(condition)?;
                let text = text.split_once(" if ").map_or("", |(_, rest)| rest).to_owned();
                model.ends.push(End { text, ending, condition });
            }
            Body::Rule(rule) if matches!(rule.head, Head::None) => {
                for alternative in rule.results.chunks(1) {
                    model.rules.push(setting.rule(rule, alternative)?);
                }
            }
            Body::Rule(rule) => model.rules.push(setting.rule(rule, &rule.results)?),
        }
    }
    if model.rules.is_empty() {
        return Err(Mistake::at(1, phrase!("mistake-no-rule")));
    }
    if has_roles {
        model.memory.push(Memory { name: "turn".to_owned(), first: Number::Constant(0) });
    }
    Ok(model)
}

fn check_distinct<'n>(names: impl IntoIterator<Item = &'n Name>) -> Result<(), Mistake> {
    let mut seen = foldhash::HashMap::default();
    match names.into_iter().find_map(|name| Some((seen.insert(&name.text, name)?, name))) {
        Some((earlier, name)) => {
            let by_case = (earlier.has_capital != name.has_capital).then(|| phrase!("habit-capitals"));
            Err(Mistake::at(name.column, phrase!("mistake-twice", word = name.text)).and(by_case))
        }
        None => Ok(()),
    }
}
