//! Any bytes, read, solved and drawn.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridlens::internals::exercise(bytes));
