//! Who has won at the dead ends of a graph.

use super::Vertex;
use crate::game::{Convention, Status};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ends {
    pub convention: Convention,
    /// Ascending: where an end clause decides, with the status of the player to move.
    pub by_rule: Vec<(Vertex, Status)>,
}

impl Ends {
    pub fn status(&self, dead_end: Vertex) -> Status {
        self.ruled(dead_end).unwrap_or(self.convention.at_dead_end())
    }

    pub fn ruled(&self, vertex: Vertex) -> Option<Status> {
        let found = self.by_rule.binary_search_by_key(&vertex, |&(vertex, _)| vertex);
        found.ok().map(|index| self.by_rule[index].1)
    }
}
