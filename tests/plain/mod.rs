//! Plain solvers that share no code or method with the fast ones. The tests hold the fast solvers
//! to these, and the benchmarks measure against them.

pub mod pipes;
pub mod power;
pub mod wrong_pipes;
pub mod wrong_power;
