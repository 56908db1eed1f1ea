//! Gets a table that covers a pile: from this request, from the cache, or by labelling.

use std::iter::successors;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use crate::budget::steps;
use crate::error::{Error, Result};
use crate::games::subtraction::tables::Table;
use crate::games::subtraction::{Takes, limits};
use crate::hashing::Digest;
use crate::solve::Work;
use crate::solve::cache::Cached;
use crate::text::language::phrase;

/// Searches for a period that fail in one request. They are not charged to its budget, so that
/// one hopeless submission spoils no other; but each costs as much as the largest table.
const FAILED_SEARCHES: usize = 8;

/// The tables that one request has paid for.
#[derive(Default)]
pub(in crate::solve) struct Tables {
    paid: HashMap<Takes, (Arc<Table>, u64)>,
    unproven: HashSet<Takes>,
}

impl Cached for Table {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

/// The few lengths at which a table is labelled, so that piles of other sizes find it cached.
pub struct Ladder<'a> {
    takes: &'a Takes,
    /// The highest rung that is short work.
    short: u64,
    /// Largest sizes, descending: by halves down to the short one, and then by eighths.
    rungs: Vec<u64>,
}

impl<'a> Ladder<'a> {
    pub fn of(takes: &'a Takes) -> Self {
        let short = takes.largest_size_within(limits::SHORT_TABLE_ARCS, limits::TABLE_SIZE);
        let top = takes.table_size();
        let lower = |&rung: &u64| {
            Some(if rung > short { short.max(rung / 2) } else { rung / 8 }).filter(|&lower| lower >= 128)
        };
        Self { takes, short, rungs: successors(Some(top), lower).collect() }
    }

    fn top(&self) -> u64 {
        self.rungs[0]
    }

    /// The highest rung that a request thread may label.
    pub fn quick_rung(&self) -> u64 {
        let quick = self.rungs.iter().rev().copied().take_while(|&rung| self.cost(rung) <= steps::QUICK / 2);
        quick.last().unwrap_or(self.rung_for(0))
    }

    /// Only a finite set has a period to prove, and the proof is longer than its longest take.
    fn may_prove_period(&self) -> bool {
        self.takes.largest().is_some_and(|longest| longest < self.top())
    }

    /// Short work, and enough to prove most periods.
    pub fn rung_for_a_period(&self) -> u64 {
        if self.may_prove_period() { self.short } else { 0 }
    }

    pub fn rung_for(&self, size: u64) -> u64 {
        self.rungs.iter().copied().rfind(|&rung| rung >= size).unwrap_or(self.top())
    }

    /// What the textbook loop would do is all that is known beforehand. On a long table the kernel does far less.
    fn cost(&self, rung: u64) -> u64 {
        const LEAST_GAIN: u64 = 5;
        let arcs = rung * self.takes.count_up_to(rung).max(limits::SHORT_TABLE_ARCS / limits::TABLE_SIZE);
        let textbook = arcs / steps::TABLE_ARCS_IN_A_STEP;
        textbook.min(steps::QUICK + textbook / LEAST_GAIN)
    }

    /// Labels up to `rung`, unless a lower rung already proves a period.
    fn climb(&self, rung: u64) -> Table {
        let lower = self.rungs.iter().rev().filter(|&&lower| {
            lower < rung
                && (lower <= self.short || lower <= rung / 4)
                && self.takes.largest().is_some_and(|longest| longest < lower)
        });
        let periodic = lower.map(|&lower| Table::label(self.takes, lower)).find(Table::is_periodic);
        periodic.unwrap_or_else(|| Table::label(self.takes, rung))
    }

    fn refusal(&self) -> Error {
        Error::beyond_limits(phrase!("pile-too-large", most = self.top()))
    }
}

impl Work<'_> {
    /// A table that covers every size up to `largest`.
    pub(super) fn table(&mut self, ladder: &Ladder<'_>, largest: u64) -> Result<Arc<Table>> {
        self.memo.used_graph_method = true;
        let takes = ladder.takes;
        if largest > ladder.top() && (!ladder.may_prove_period() || self.memo.tables.unproven.contains(takes))
        {
            return Err(ladder.refusal());
        }
        let (table, paid) = match self.memo.tables.paid.get(takes).cloned() {
            Some((table, paid)) if table.covers(largest) => (table, paid),
            shorter => (self.fetch(ladder, ladder.rung_for(largest))?, shorter.map_or(0, |(_, paid)| paid)),
        };
        if !table.covers(largest) {
            self.memo.tables.unproven.insert(takes.clone());
            self.waste(table.work_up_to(takes, ladder.top()))?;
            if self.memo.tables.unproven.len() > FAILED_SEARCHES {
                return Err(Error::beyond_limits(phrase!("too-many-too-large"))
                    .hinting(format!(
                        "More than {FAILED_SEARCHES} sets of takes show no period within a table."
                    ))
                    .ending_request());
            }
            return Err(ladder.refusal());
        }
        // One table always fits, and leaves room for the moves that are then tried.
        let work = table.work_up_to(takes, ladder.rung_for(table.needed_for(largest)));
        let cost = work.min(steps::budget() / 4 * 3).max(paid);
        self.charge(cost - paid)?;
        self.memo.tables.paid.insert(takes.clone(), (table.clone(), cost));
        Ok(table)
    }

    fn fetch(&mut self, ladder: &Ladder<'_>, rung: u64) -> Result<Arc<Table>> {
        let takes = Digest::of(ladder.takes);
        let keys = ladder.rungs.iter().rev().map(|&rung| (takes, rung));
        if let Some(table) = self.memo.cache.find(keys, |table: &Table| table.covers(rung)) {
            return Ok(table);
        }
        // Most sets repeat early, and then even a huge pile need not queue for the heavy lane.
        let quick = ladder.quick_rung();
        if quick < rung && ladder.may_prove_period() {
            let periodic = || Some(ladder.climb(quick)).filter(Table::is_periodic);
            self.exert(ladder.cost(quick));
            if let Some(table) =
                self.memo.try_compute((takes, quick), periodic).filter(|table| table.is_periodic())
            {
                return Ok(table);
            }
        }
        self.exert(ladder.cost(rung));
        Ok(self.memo.compute((takes, rung), || ladder.climb(rung)))
    }
}
