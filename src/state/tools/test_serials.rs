//! Serials to test with: other grids, with both answers, on which the known mistakes show.

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use crate::check::power::{Guess, TestSerial};
use crate::state::task::Task;
use crate::state::{Puzzle, Tab};

pub struct Solved {
    pub test: TestSerial,
    /// By part.
    pub answers: [Guess; 2],
}

#[derive(Default)]
pub struct TestSerials {
    solved: Vec<Solved>,
    solving: Task<Vec<Solved>>,
}

impl TestSerials {
    pub fn solved(&self) -> &[Solved] {
        &self.solved
    }
}

impl Definition for TestSerials {
    const ENTRY: Entry = Entry {
        title: "Serials to test with",
        summary: "Run your program on a few other serials, chosen to catch what the examples miss.",
        tab: Tab::Fix,
        puzzle: Puzzle::Power,
        explains_pin: false,
    };
    type Action = ();
}

impl Behaviour for TestSerials {
    fn start(&mut self, bench: &mut Bench<'_>) {
        self.close();
        let Some(analysis) = bench.analysis.grid() else { return };
        let own = analysis.serial().clone();
        self.solving = bench.workers.start("Solving the test serials", move |_| {
            TestSerial::apart_from(&own)
                .into_iter()
                .map(|test| Solved { test, answers: test.answers() })
                .collect()
        });
    }

    fn close(&mut self) {
        *self = Self::default();
    }

    fn take_results(&mut self, _: &mut Bench<'_>) {
        if let Some(solved) = self.solving.take() {
            self.solved = solved;
        }
    }
}
