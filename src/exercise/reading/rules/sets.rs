//! Sets of sizes, exactly, as progressions that share no member.

use num_integer::Integer;

use crate::game::Progression;

/// A set that needs more progressions is not worked out. No pupil's rule comes near it.
const MOST_PARTS: usize = 200;

#[derive(Clone)]
pub struct Set(pub Vec<Progression>);

impl Set {
    pub fn of(parts: impl IntoIterator<Item = Progression>) -> Option<Self> {
        let parts: Vec<_> = parts.into_iter().filter(|part| part.count() > 0).take(MOST_PARTS + 1).collect();
        (parts.len() <= MOST_PARTS).then_some(Self(parts))
    }

    pub fn between(least: u64, greatest: u64) -> Self {
        Self(vec![Progression { first: least, step: 1, last: greatest }])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn greatest(&self) -> Option<u64> {
        self.0.iter().map(|&part| last_member(part)).max()
    }

    pub fn shared_with(&self, other: &Self) -> Option<Self> {
        Self::of(self.0.iter().flat_map(|&own| other.0.iter().filter_map(move |&part| shared(own, part))))
    }

    pub fn without(&self, other: &Self) -> Option<Self> {
        other.0.iter().try_fold(self.clone(), |left, &part| {
            Self::of(left.0.into_iter().flat_map(|own| without(own, part)))
        })
    }

    pub fn with(&self, other: &Self) -> Option<Self> {
        Self::of(self.0.iter().copied().chain(other.without(self)?.0))
    }

    pub fn is_within(&self, other: &Self) -> Option<bool> {
        Some(self.without(other)?.is_empty())
    }
}

fn last_member(part: Progression) -> u64 {
    part.last - (part.last - part.first) % part.step
}

/// The common members of two progressions, by the Chinese remainder theorem.
fn shared(one: Progression, other: Progression) -> Option<Progression> {
    let one = one.within(other.first, other.last);
    if one.count() == 0 {
        return None;
    }
    let euclid = i128::from(one.step).extended_gcd(&i128::from(other.step));
    let gap = i128::from(other.first) - i128::from(one.first);
    if gap % euclid.gcd != 0 {
        return None;
    }
    // One in every `cycle` members of the first is a member of the second.
    let cycle = i128::from(other.step) / euclid.gcd;
    let reduced = |number: i128| number.rem_euclid(cycle).unsigned_abs();
    let skipped = reduced(gap / euclid.gcd) * reduced(euclid.x) % cycle.unsigned_abs();
    let first = u64::try_from(u128::from(one.first) + skipped * u128::from(one.step)).ok()?;
    let common = match u64::try_from(cycle.unsigned_abs() * u128::from(one.step)) {
        Ok(step) => Progression { first, step, last: one.last },
        Err(_) => Progression { first, step: 1, last: first.min(one.last) },
    };
    (common.count() > 0).then_some(common)
}

/// The members of `whole` before the common ones, after them, and between them. Some of the parts may be empty.
fn without(whole: Progression, removed: Progression) -> Vec<Progression> {
    let Some(common) = shared(whole, removed) else { return vec![whole] };
    let end = last_member(common);
    let before = common.first.checked_sub(1).map(|last| Progression { last, ..whole });
    let after = end.checked_add(whole.step).map(|first| Progression { first, ..whole });
    let gaps = if end > common.first { common.step / whole.step } else { 0 };
    let between = (1..gaps).take(MOST_PARTS + 1).map(|offset| Progression {
        first: common.first + offset * whole.step,
        step: common.step,
        last: end,
    });
    before.into_iter().chain(after).chain(between).collect()
}
