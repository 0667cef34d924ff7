//! Both solvers, against published values and the plain solvers. They are a program of their own, so that an
//! edit to a solver waits for no other test to be built.

#![allow(clippy::unwrap_used, reason = "in a test, a panic is a failure with a location")]

#[allow(dead_code, reason = "the other test program uses the rest")]
#[path = "../common/mod.rs"]
mod common;
mod pipes;
#[allow(dead_code, reason = "the other test program uses the rest")]
#[path = "../plain/mod.rs"]
mod plain;
mod power;

use common::{maps, seeded};
