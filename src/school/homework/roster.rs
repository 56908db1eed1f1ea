//! Finds a pupil of the class by a name as somebody typed it.

use std::collections::HashMap;

use super::Order;
use crate::sheet::plain;

pub struct Roster<'a> {
    exact: Index<&'a str>,
    alike: Index<String>,
    /// So "Lee Ann" finds Ann Lee.
    in_any_order: Index<Vec<String>>,
    /// 0 unless the pupils are only numbered.
    numbered: usize,
}

/// None where several pupils share the key.
type Index<K> = HashMap<K, Option<usize>>;

/// Without case or spacing. Russians write ё and е alike.
pub fn plain_name(name: &str) -> String {
    words(name).concat()
}

fn words(name: &str) -> Vec<String> {
    plain(&name.replace(',', " ")).replace('ё', "е").split('_').map(str::to_owned).collect()
}

fn sorted_words(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.sort_unstable();
    words
}

fn index<'a, K: Eq + std::hash::Hash>(order: &'a Order<'_>, key: impl Fn(&'a str) -> K) -> Index<K> {
    let mut index = Index::new();
    for (pupil, name) in order.names.iter().enumerate() {
        index.entry(key(name)).and_modify(|only| *only = None).or_insert(Some(pupil));
    }
    index
}

impl<'a> Roster<'a> {
    pub fn new(order: &'a Order<'_>) -> Self {
        Self {
            exact: index(order, str::trim),
            alike: index(order, plain_name),
            in_any_order: index(order, sorted_words),
            numbered: if order.given_name(0).is_none() { order.names.len() } else { 0 },
        }
    }

    /// Counted from 0. None if it fits no pupil, or several.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = Some(name.trim()).filter(|name| name.len() < 2_000)?;
        // "Variant 3", in whatever language it was handed out.
        let number = || {
            name.trim_start_matches(|sign: char| !sign.is_ascii_digit()).parse::<usize>().ok()?.checked_sub(1)
        };
        let listed = self
            .exact
            .get(name)
            .or_else(|| self.alike.get(&plain_name(name)))
            .or_else(|| self.in_any_order.get(&sorted_words(name)));
        listed.map_or_else(|| number().filter(|&pupil| pupil < self.numbered), |&pupil| pupil)
    }
}
