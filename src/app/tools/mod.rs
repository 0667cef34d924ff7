//! A page for each tool.

mod all_serials;
mod arithmetic;
mod by_size;
mod causes;
mod check_count;
mod check_square;
mod compare;
mod crossings;
mod film;
mod page;
mod plot;
mod review;
mod row_scan;
mod side_by_side;
mod small_map;
mod submission;
mod summed_area;
mod test_program;
mod test_serials;
mod ties;

pub use page::Page;
