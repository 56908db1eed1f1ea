//! A description as it is written. Chains are lists, so only brackets make the tree deep.

pub struct Clause {
    pub text: String,
    pub body: Body,
}

pub enum Body {
    Let(Assignment),
    End { mover_wins: bool, condition: Expr },
    Rule(Rule),
}

pub struct Rule {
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
}

pub enum Step {
    For(Name, Values),
    If(Expr),
}

pub enum Values {
    Range(Expr, Expr),
    Listed(Vec<Expr>),
    Call(Name, Vec<Expr>),
}

pub struct Assignment {
    pub name: Name,
    pub value: Expr,
}

#[derive(Clone)]
pub struct Name {
    pub text: String,
    pub column: usize,
}

/// A number or a condition: only the compiler tells them apart.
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
    /// Worked out from the left.
    Chain(Box<Expr>, Vec<(Arithmetic, Expr)>),
    /// `-a ^ -b`, worked out from the right. True stands for a minus before that power.
    Tower(Vec<(bool, Expr)>),
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    Not(Box<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Expr {
    pub fn is_name(&self, name: &str) -> bool {
        matches!(&self.node, Node::Name(own) if own == name)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.has(&|part| part.is_name(name))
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
                Node::Not(part) => has(part),
            }
    }

    /// True if every step of working it out changes evenly with this name.
    pub fn is_linear_in(&self, name: &str) -> bool {
        match &self.node {
            Node::Name(_) => true,
            Node::Tower(parts) if parts.len() == 1 => parts[0].1.is_linear_in(name),
            Node::Chain(first, rest) => {
                let mut varies = first.mentions(name);
                first.is_linear_in(name)
                    && rest.iter().all(|(operator, part)| {
                        let (varied, part_varies) = (varies, part.mentions(name));
                        varies |= part_varies;
                        part.is_linear_in(name)
                            && match operator {
                                Arithmetic::Add | Arithmetic::Subtract => true,
                                Arithmetic::Multiply => !(varied && part_varies),
                                Arithmetic::Divide | Arithmetic::Remainder => !varies,
                            }
                    })
            }
            _ => !self.mentions(name),
        }
    }
}
