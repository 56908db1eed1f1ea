//! A message in Fluent's syntax, compiled once. Ours hold text, variables, and choices by `PLURAL($number)`.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// Numbers go in as their digits, because Fluent's own are floats and round above 2^53.
pub trait Argument {
    fn push_to(&self, text: &mut String);
}

impl Argument for u64 {
    fn push_to(&self, text: &mut String) {
        text.push_str(itoa::Buffer::new().format(*self));
    }
}

impl Argument for String {
    fn push_to(&self, text: &mut String) {
        text.push_str(self);
    }
}

impl Argument for &str {
    fn push_to(&self, text: &mut String) {
        text.push_str(self);
    }
}

/// A part that writes itself where it is wanted, and so needs no string of its own.
impl<F: Fn(&mut String)> Argument for F {
    fn push_to(&self, text: &mut String) {
        self(text);
    }
}

impl Argument for &String {
    fn push_to(&self, text: &mut String) {
        text.push_str(self);
    }
}

pub type Arguments<'a> = [(&'static str, &'a dyn Argument)];

/// The plural form of each number below 200. A larger one has that of 100 plus its last two digits.
pub type PluralForms = [&'static str; 200];

pub struct Message {
    pieces: Vec<Piece>,
    /// Roughly, once it is filled in.
    pub bytes: usize,
}

enum Piece {
    Text(&'static str),
    Variable(&'static str),
    /// The variable, and the message for each plural form. The default comes last.
    Choice(&'static str, Vec<(&'static str, Message)>),
}

impl Message {
    /// None if it uses more of Fluent.
    pub fn compile(pattern: &Pattern<&'static str>) -> Option<Self> {
        let pieces: Vec<Piece> = pattern.elements.iter().map(Piece::compile).collect::<Option<_>>()?;
        let bytes =
            pieces.iter().map(|piece| if let Piece::Text(text) = piece { text.len() } else { 32 }).sum();
        Some(Self { pieces, bytes })
    }

    /// The error is a variable that has no argument.
    pub fn write(
        &self,
        arguments: &Arguments<'_>,
        forms: &PluralForms,
        out: &mut String,
    ) -> Result<(), &'static str> {
        let argument = |wanted: &'static str| {
            arguments.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value).ok_or(wanted)
        };
        for piece in &self.pieces {
            match *piece {
                Piece::Text(text) => out.push_str(text),
                Piece::Variable(name) => argument(name)?.push_to(out),
                Piece::Choice(name, ref arms) => {
                    let end = out.len();
                    argument(name)?.push_to(out);
                    let number = out[end..].parse::<usize>().ok();
                    out.truncate(end);
                    let form = number.map(|number| forms[number.min(100 + number % 100)]);
                    let (_, arm) =
                        arms.iter().find(|(own, _)| Some(*own) == form).or(arms.last()).ok_or(name)?;
                    arm.write(arguments, forms, out)?;
                }
            }
        }
        Ok(())
    }

    /// With each variable as `{name}`, and without its choices.
    pub fn template(&self) -> String {
        let written = |piece: &Piece| match piece {
            Piece::Text(text) => (*text).to_owned(),
            Piece::Variable(name) => format!("{{{name}}}"),
            Piece::Choice(..) => String::new(),
        };
        self.pieces.iter().map(written).collect()
    }
}

impl Piece {
    fn compile(element: &PatternElement<&'static str>) -> Option<Self> {
        let expression = match element {
            PatternElement::TextElement { value } => return Some(Self::Text(value)),
            PatternElement::Placeable { expression } => expression,
        };
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => Some(Self::Variable(id.name)),
            Expression::Inline(InlineExpression::StringLiteral { value }) if !value.contains('\\') => {
                Some(Self::Text(value))
            }
            Expression::Select {
                selector: InlineExpression::FunctionReference { id, arguments },
                variants,
            } if id.name == "PLURAL" => {
                let [InlineExpression::VariableReference { id }] = &arguments.positional[..] else {
                    return None;
                };
                let (default, others): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|variant| variant.default);
                let arms = others.into_iter().chain(default).map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some((name, Message::compile(&variant.value)?)),
                    VariantKey::NumberLiteral { .. } => None,
                });
                Some(Self::Choice(id.name, arms.collect::<Option<_>>()?))
            }
            _ => None,
        }
    }
}
