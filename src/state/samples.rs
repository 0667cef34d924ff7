//! The inputs that are built into the program.

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub name: &'static str,
    pub text: &'static str,
}

/// The first is the one that the window starts with.
pub const SAMPLES: [Sample; 6] = [
    Sample { name: "Full-size sample", text: include_str!("../../inputs/full-size.txt") },
    Sample { name: "Tiny loop", text: include_str!("../../inputs/tiny-loop.txt") },
    Sample { name: "Among stray pipes", text: include_str!("../../inputs/stray-pipes.txt") },
    Sample { name: "Squeezing through", text: include_str!("../../inputs/squeeze.txt") },
    Sample { name: "Serial 18", text: include_str!("../../inputs/serial-18.txt") },
    Sample { name: "Serial 42", text: include_str!("../../inputs/serial-42.txt") },
];
