//! One serial, solved.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use super::{Shading, Survey};
use crate::solver::power::{Answers, PowerGrid, Serial, SquareSize};

pub struct SolvedGrid {
    serial: Serial,
    grid: Arc<PowerGrid>,
    answers: Answers,
    best_totals: OnceCell<Arc<[i32]>>,
    last_survey: RefCell<Option<Arc<Survey>>>,
}

impl SolvedGrid {
    pub fn new(serial: Serial) -> Self {
        let grid = Arc::new(PowerGrid::new(&serial));
        Self {
            serial,
            answers: grid.answers(),
            best_totals: OnceCell::new(),
            grid,
            last_survey: RefCell::default(),
        }
    }

    pub fn serial(&self) -> &Serial {
        &self.serial
    }

    pub fn grid(&self) -> &PowerGrid {
        &self.grid
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    /// The best total of each size, from 1.
    pub fn best_totals(&self) -> &Arc<[i32]> {
        self.best_totals.get_or_init(|| self.grid.best_totals().into())
    }

    /// A survey is worked out only when it differs from the last one asked for.
    pub fn survey(&self, size: SquareSize, shading: Shading) -> Arc<Survey> {
        let mut last = self.last_survey.borrow_mut();
        last.take_if(|survey| (survey.size, survey.shading) != (size, shading));
        Arc::clone(
            last.get_or_insert_with(|| Arc::new(Survey::new(&self.grid, self.serial.clone(), size, shading))),
        )
    }
}
