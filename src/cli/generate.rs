//! `gridlens generate`

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Failure, tell};
use crate::check::mistake::Mistake;
use crate::check::pipes::{self, MISTAKES, PipeMaze, Trap};
use crate::solver::pipes::generate::generate;
use crate::solver::{Progress, Size};

#[derive(clap::Args)]
pub struct GenerateArguments {
    /// Tiles in a row
    #[arg(long, value_name = "W", default_value_t = 140)]
    pub width: usize,
    /// Tiles in a column
    #[arg(long, value_name = "H", default_value_t = 140)]
    pub height: usize,
    /// The same seed and size always give the same map
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Find a map of at most 12×12 on which this mistake gives a wrong answer
    #[arg(long, value_name = "MISTAKE", value_parser = mistake_parser(), conflicts_with_all = ["width", "height"])]
    pub trap: Option<&'static Mistake<PipeMaze>>,
}

fn mistake_parser() -> impl TypedValueParser<Value = &'static Mistake<PipeMaze>> {
    PossibleValuesParser::new(MISTAKES.iter().map(|mistake| mistake.name))
        .try_map(|name| pipes::named(&name).ok_or("no such mistake"))
}

pub fn run(arguments: &GenerateArguments, out: &mut impl Write) -> Result<(), Failure> {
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
