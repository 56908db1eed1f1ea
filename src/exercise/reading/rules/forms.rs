//! A class that is written with a letter of its own: `4k + 1`, `2^k - 1`.

use super::super::tokens::Token::{self, *};
use super::class::{Class, Sequence};
use super::classes::shift;
use super::pieces::Phrase;
use crate::game::Progression;

/// `factor · k + shift`, or with a base, `factor · base^k + shift`.
#[derive(Clone, Copy)]
pub struct Form {
    pub letter: char,
    factor: u64,
    base: Option<u64>,
    shift: i128,
}

pub fn form(tokens: &[Token]) -> Phrase<'_, Form> {
    if let [Number(first), Plus, ref rest @ ..] = *tokens {
        let (form, rest) = product(rest)?;
        return Some((Form { shift: first.into(), ..form }, rest));
    }
    let (form, rest) = product(tokens)?;
    let (shift, rest) = shift(rest);
    // "4k minus 8" may leave out the 8.
    (form.base.is_some() || -shift < form.factor.into()).then_some((Form { shift, ..form }, rest))
}

fn product(tokens: &[Token]) -> Phrase<'_, Form> {
    match *tokens {
        [Number(factor @ 1..), Times, Number(base), Xor, ref rest @ ..] => power(factor, base, rest),
        [Number(base), Xor, ref rest @ ..] => power(1, base, rest),
        [Number(factor @ 1..), Letter(letter), ref rest @ ..]
        | [Number(factor @ 1..), Times, Letter(letter), ref rest @ ..]
        | [Letter(letter), Times, Number(factor @ 1..), ref rest @ ..] => {
            Some((Form { letter, factor, base: None, shift: 0 }, rest))
        }
        _ => None,
    }
}

/// `exponent` is `k`, `(k)` or `(k + 1)`, and whatever follows it.
fn power(factor: u64, base: u64, exponent: &[Token]) -> Phrase<'_, Form> {
    let (letter, more, rest) = match *exponent {
        [Letter(letter), ref rest @ ..] | [Open, Letter(letter), Close, ref rest @ ..] => (letter, 0, rest),
        [Open, Letter(letter), Plus, Number(more), Close, ref rest @ ..] => (letter, more, rest),
        _ => return None,
    };
    let factor = factor.checked_mul(base.checked_pow(more.try_into().ok()?)?)?;
    (base > 1).then_some((Form { letter, factor, base: Some(base), shift: 0 }, rest))
}

impl Form {
    /// The values of a letter of which nothing is said.
    pub const ANY_VALUE: Progression = Progression { first: 0, step: 1, last: u64::MAX };

    /// The numbers that the form gives as its letter takes these values.
    pub fn class(self, values: Progression) -> Option<Class> {
        let Some(base) = self.base else {
            let scaled = Progression {
                first: values.first.checked_mul(self.factor)?,
                step: values.step.checked_mul(self.factor)?,
                last: values.last.saturating_mul(self.factor),
            };
            return Class::Steps(scaled).shifted(self.shift);
        };
        let raised = |exponent: u64| base.checked_pow(exponent.try_into().ok()?);
        let factor = self.factor.checked_mul(raised(values.first)?)?;
        let powers = Sequence::Powers { factor, base: raised(values.step)? };
        (values.last == u64::MAX).then_some(Class::Shifted(powers, self.shift))
    }
}
