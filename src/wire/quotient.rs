//! A period and a misère quotient, as replies write them.

use serde::Serialize;
use utoipa::ToSchema;

use crate::game::Period;
use crate::graph::misere::Quotient;

/// From size `start` on, the values repeat every `length` sizes. Both are the least possible.
#[derive(Serialize, ToSchema)]
#[schema(as = Period)]
pub struct PeriodReply {
    start: u64,
    length: u64,
}

/// The classes into which the positions of an octal game fall in misère play. It is proved.
#[derive(Serialize, ToSchema)]
#[schema(as = Quotient)]
pub struct QuotientReply {
    /// The number of classes.
    order: usize,
    /// Of the classes of the sizes. Null if none was found.
    #[schema(required)]
    period: Option<PeriodReply>,
    /// Without a period, the largest pile for which it holds.
    #[schema(required)]
    up_to: Option<usize>,
}

impl From<Period> for PeriodReply {
    fn from(Period { start, length }: Period) -> Self {
        Self { start, length }
    }
}

impl From<&Quotient> for QuotientReply {
    fn from(quotient: &Quotient) -> Self {
        Self {
            order: quotient.monoid.order(),
            period: quotient.period.map(PeriodReply::from),
            up_to: quotient.period.is_none().then(|| quotient.values.len().saturating_sub(1)),
        }
    }
}
