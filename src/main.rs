//! The `gridlens` binary.

fn main() -> std::process::ExitCode {
    gridlens::main()
}
