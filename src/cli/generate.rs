//! `gridlens generate`

use std::io::Write;

use super::arguments::Generate;
use super::{Failure, tell};
use crate::check::pipes::Trap;
use crate::solver::pipes::generate::generate;
use crate::solver::{Progress, Size};

pub fn run(arguments: &Generate, out: &mut impl Write) -> Result<(), Failure> {
    let map = match arguments.trap {
        None => generate(Size::new(arguments.width, arguments.height), arguments.seed, &Progress::default())
            .map_err(|error| Failure::from_error(&error))?,
        Some(mistake) => {
            let trap = mistake
                .wrong_solvers()
                .next()
                .and_then(|wrong_solver| Trap::for_wrong_solver(&wrong_solver, arguments.seed))
                .ok_or_else(|| Failure::Message("This seed leads to no such map. Try another.".to_owned()))?;
            tell(&format!("{}\n  {}", trap.account().join(" "), trap.wrong_solver().description()));
            trap.test_map.map
        }
    };
    Ok(write!(out, "{map}")?)
}
