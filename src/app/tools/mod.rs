//! A page for each tool.

mod arithmetic;
mod by_size;
mod check_count;
mod check_square;
mod compare;
mod crossings;
mod film;
mod page;
mod review;
mod small_map;
mod submission;
mod ties;

pub use page::Page;
