//! The vertices of a graph, as a pupil names them.

use super::Given;
use super::reading::{self, Question, SizeSet};
use crate::game::Status;
use crate::graph::Vertex;
use crate::solve::NamedGraph;
use crate::text::numbers::in_brackets;
use crate::text::signs::as_seen;

pub(super) struct VertexReader<'a> {
    pub named: &'a NamedGraph,
}

impl VertexReader<'_> {
    /// As it is written, or else without brackets, spaces or case.
    pub fn vertex(&self, name: &str) -> Option<Vertex> {
        let find = |name: &str| self.named.names.find(name);
        find(name).or_else(|| {
            let bare = in_brackets(name.trim()).unwrap_or(name).trim().trim_matches(['"', '\'']);
            let packed = bare.replace(';', ",").replace(' ', "");
            [bare, &packed, &bare.to_lowercase(), &bare.to_uppercase()].into_iter().find_map(find)
        })
    }

    /// Empty for "none".
    pub fn names(&self, given: &Given<'_>) -> Option<Vec<String>> {
        let Given::List(items) = given else {
            // A vertex may have a dollar or a backslash in its name.
            let text = as_seen(given.text()?);
            let is_a_name =
                text.contains(['$', '\\']) && self.named.names.iter().any(|name| name.contains(['$', '\\']));
            return self.typed_names(&if is_a_name { text.clone() } else { reading::printed(&text) });
        };
        let name = |item: &Given<'_>| match item {
            Given::List(piles) => Some(piles.iter().map(Given::text).collect::<Option<Vec<_>>>()?.join(",")),
            _ => item.text().map(str::to_owned),
        };
        items.iter().map(name).collect()
    }

    /// Names may hold commas and spaces, so the coarsest split that gives only vertices is meant.
    fn typed_names(&self, text: &str) -> Option<Vec<String>> {
        let labelled =
            text.rsplit_once([':', '=']).filter(|(label, _)| label.split([':', '=']).all(reading::is_label));
        let unlabelled = labelled.map_or(text, |(_, list)| list).trim().trim_end_matches('.');
        let lists = [text.trim(), unlabelled].map(|list| [list, in_brackets(list).unwrap_or(list)]);
        let splits: Vec<Vec<String>> = lists.into_iter().flatten().flat_map(reading::splits).collect();
        if let Some(names) = splits
            .iter()
            .find(|names| !names.is_empty() && names.iter().all(|name| self.vertex(name).is_some()))
        {
            return Some(names.clone());
        }
        let largest = self.named.names.iter().map(|name| name.parse::<u64>().ok()).max().flatten();
        match (reading::sizes(text, &Question::starts(Some(Status::Loss))), largest) {
            (Some(SizeSet::Listed(sizes)), _) if sizes.is_empty() || largest.is_some() => {
                Some(sizes.iter().map(u64::to_string).collect())
            }
            (Some(SizeSet::ByRule(rules)), Some(_)) => {
                let fits =
                    |name: &&str| name.parse().is_ok_and(|size| rules.iter().any(|rule| rule.contains(size)));
                Some(self.named.names.iter().filter(fits).map(str::to_owned).collect())
            }
            // Most of them are vertices, so this is a list with a stranger in it.
            _ => splits.into_iter().find(|names| {
                2 * names.iter().filter(|name| self.vertex(name).is_some()).count() > names.len()
                    && names.iter().all(|name| {
                        self.vertex(name).is_some()
                            || !name.contains(char::is_alphabetic)
                            || name.chars().count() == 1
                    })
            }),
        }
    }
}
