//! The kinds of game that are solved without a search.

use std::sync::Arc;

use super::octal::Octal;
use super::subtraction::Subtraction;
use crate::game::Formula;

#[derive(Clone)]
pub enum Family {
    Subtraction(Arc<Subtraction>),
    Octal(Arc<Octal>),
    Classic(Arc<dyn Formula>),
    Other,
}
