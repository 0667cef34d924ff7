//! All that an output has shown: its logs, its counters, and what its other lines say.

use std::cmp::Reverse;

use super::Query;
use super::counter::{Counted, Counter};
use super::facts::Facts;
use super::lines::{Group, Lines};
use super::log::Log;
use super::statement::{LoneRow, Statement};

/// A shape with more lines than this holds no results, except perhaps an answer on its last.
const MAX_LONE_LINES: usize = 8;

pub struct Findings<'a> {
    pub facts: &'a Facts,
    pub lines: &'a Lines,
    pub query: &'a Query,
    pub logs: Vec<Log>,
    /// The groups that are no logs.
    pub others: Vec<&'a Group>,
    /// Those of sizes first, and then the latest.
    pub counters: Vec<Counter>,
    /// In the order of their lines.
    pub statements: Vec<Statement>,
}

impl<'a> Findings<'a> {
    /// `log_of` gives the log that a group is, if it is one.
    pub fn new(
        lines: &'a Lines,
        facts: &'a Facts,
        query: &'a Query,
        log_of: impl Fn(&Group) -> Option<Log>,
    ) -> Self {
        let mut logs = Vec::new();
        let mut others = Vec::new();
        let mut lone_rows = Vec::new();
        for (index, group) in lines.groups.iter().enumerate() {
            let log = log_of(group);
            let is_in_log = log.is_some();
            let is_one_of_few = !is_in_log && group.count <= MAX_LONE_LINES;
            let rows = group.recent.iter().rev().take(if is_one_of_few { MAX_LONE_LINES } else { 1 });
            lone_rows.extend(rows.map(|row| LoneRow { row, group: index, is_in_log, is_one_of_few }));
            match log {
                Some(log) => logs.push(log),
                None => others.push(group),
            }
        }
        let mut counters: Vec<Counter> = others.iter().filter_map(|group| Counter::of(group)).collect();
        counters.sort_by_key(|counter| Reverse((counter.counted == Counted::Sizes, counter.line)));
        lone_rows.sort_by_key(|lone| lone.row.line);

        let mut findings = Self { facts, lines, query, logs, others, counters, statements: Vec::new() };
        for lone in lone_rows {
            findings.add_statements(lone);
        }
        findings.add_answer_over_lines();
        findings
    }

    /// Whether the whole output is one line, and no more will come.
    pub fn is_one_line(&self) -> bool {
        self.lines.filled == 1 && !self.query.is_running
    }
}
