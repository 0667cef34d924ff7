//! Where a program's answers stand in its output.
//!
//! ```text
//! printed   the numbers in an output, each with an address that holds from run to run
//! column    what one address holds for several maps
//! choice    which address is the answer to a part
//! locator   reading the answers of any run from there
//! ```

pub mod choice;
pub mod column;
pub mod locator;
pub mod printed;
