//! A description as it is written. Chains are lists, so only brackets make the tree deep.

use super::model::{Binary, Comparison, Place};
use crate::game::{Ending, Player};

pub struct Clause {
    pub text: String,
    pub body: Body,
}

pub enum Body {
    Let(Assignment),
    End { ending: Ending, condition: Expr },
    Rule(Rule),
}

pub struct Rule {
    pub role: Option<Player>,
    pub head: Head,
    /// With no head these are alternatives.
    pub results: Vec<Expr>,
    pub tail: Vec<Step>,
    pub sets: Vec<Assignment>,
}

pub enum Head {
    /// Any one pile, called `n`.
    None,
    Any(Vec<Name>),
    All(Vec<Name>),
    /// `[.., a, b, ..]`
    Row(Place, Vec<Name>),
    Each(Name),
    /// With the least and the most piles, or just their number.
    Choose(Expr, Option<Expr>, Name),
    /// With its column. It has no results.
    Pass(usize),
}

pub enum Step {
    For(Name, Values),
    If(Expr),
}

pub enum Values {
    Range(Expr, Expr),
    Listed(Vec<Expr>),
    Call(Name, Vec<Expr>),
    /// `piles`
    Named(Name),
}

pub struct Assignment {
    pub name: Name,
    pub value: Expr,
}

#[derive(Clone)]
pub struct Name {
    pub text: String,
    pub column: usize,
    pub has_capital: bool,
}

/// A number or a condition: only the checker tells them apart.
pub struct Expr {
    pub column: usize,
    pub node: Node,
}

pub enum Node {
    Number(i64),
    Name(String),
    /// What a leading operator has before it.
    ThePile,
    Call(Name, Vec<Expr>),
    /// `(2, 3, 5)[i]`
    Item(Vec<Expr>, Box<Expr>),
    /// `(E for x in VALUES if C)`
    Loop(Box<Expr>, Vec<Step>),
    /// Worked out from the left.
    Chain(Box<Expr>, Vec<(Binary, Expr)>),
    /// `-a ^ -b`, worked out from the right. True stands for a minus before that power.
    Tower(Vec<(bool, Expr)>),
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    /// `x in (0, 2)`
    Among(Box<Expr>, Vec<Expr>),
    Not(Box<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
}

impl Expr {
    pub fn is_name(&self, name: &str) -> bool {
        matches!(&self.node, Node::Name(own) if own == name)
    }

    pub fn has(&self, is_wanted: &dyn Fn(&Self) -> bool) -> bool {
        let has = |part: &Self| part.has(is_wanted);
        is_wanted(self)
            || match &self.node {
                Node::Number(_) | Node::Name(_) | Node::ThePile => false,
                Node::Call(_, parts) | Node::And(parts) | Node::Or(parts) => parts.iter().any(has),
                Node::Chain(first, rest) => has(first) || rest.iter().any(|(_, part)| has(part)),
                Node::Compare(first, rest) => has(first) || rest.iter().any(|(_, part)| has(part)),
                Node::Tower(parts) => parts.iter().any(|(_, part)| has(part)),
                Node::Item(parts, other) | Node::Among(other, parts) => has(other) || parts.iter().any(has),
                Node::Not(part) => has(part),
                Node::Loop(item, steps) => has(item) || steps.iter().any(|step| step.has(is_wanted)),
            }
    }
}

impl Step {
    fn has(&self, is_wanted: &dyn Fn(&Expr) -> bool) -> bool {
        match self {
            Self::If(condition) => condition.has(is_wanted),
            Self::For(_, Values::Range(from, to)) => from.has(is_wanted) || to.has(is_wanted),
            Self::For(_, Values::Listed(parts) | Values::Call(_, parts)) => {
                parts.iter().any(|part| part.has(is_wanted))
            }
            Self::For(_, Values::Named(_)) => false,
        }
    }
}
