//! The list of tools, and the types that follow from it.

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::{
    all_serials, arithmetic, by_size, check_count, check_square, compare, crossings, film, row_scan,
    summed_area, test_program, test_serials, ties,
};

/// Something that can present tools of type `T`. The window does so for every one.
pub trait Shows<T> {
    fn show(&mut self, tool: &T);
}

macro_rules! tools {
    ($($name:ident: $tool:ty,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::Display)]
        #[strum(serialize_all = "kebab-case")]
        pub enum ToolKind {
            $($name,)*
        }

        pub enum Tool {
            $($name(Box<$tool>),)*
        }

        #[derive(Clone, Debug)]
        #[allow(dead_code, reason = "a tool with nothing to ask of it has no actions to make")]
        pub enum ToolAction {
            $($name(<$tool as Definition>::Action),)*
        }

        impl ToolKind {
            pub fn entry(self) -> Entry {
                match self {
                    $(Self::$name => <$tool>::ENTRY,)*
                }
            }

            pub(super) fn create(self) -> Tool {
                match self {
                    $(Self::$name => Tool::$name(Box::default()),)*
                }
            }
        }

        impl ToolAction {
            pub fn kind(&self) -> ToolKind {
                match self {
                    $(Self::$name(_) => ToolKind::$name,)*
                }
            }
        }

        impl Tool {
            pub fn kind(&self) -> ToolKind {
                match self {
                    $(Self::$name(_) => ToolKind::$name,)*
                }
            }

            pub fn show_on<Page>(&self, page: &mut Page) where $(Page: Shows<$tool>,)* {
                match self {
                    $(Self::$name(tool) => page.show(&**tool),)*
                }
            }

            pub(in crate::state) fn behaviour(&self) -> &dyn Behaviour {
                match self {
                    $(Self::$name(tool) => &**tool,)*
                }
            }

            pub(in crate::state) fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
                match self {
                    $(Self::$name(tool) => &mut **tool,)*
                }
            }

            pub(super) fn act(&mut self, action: ToolAction, bench: &mut Bench<'_>) {
                match (self, action) {
                    $((Self::$name(tool), ToolAction::$name(action)) => tool.act(action, bench),)*
                    _ => {}
                }
            }
        }
    };
}

// In the order in which the window lists them.
tools! {
    CheckCount: check_count::CheckCount,
    Crossings: crossings::Crossings,
    Walk: film::Walk,
    Flood: film::Flood,
    RowScan: row_scan::Scanning,
    Compare: compare::Compare,
    TestProgram: test_program::TestProgram,
    CheckSquare: check_square::CheckSquare,
    TestSerials: test_serials::TestSerials,
    Arithmetic: arithmetic::Arithmetic,
    SummedArea: summed_area::SummedArea,
    BySize: by_size::BySize,
    Ties: ties::Ties,
    AllSerials: all_serials::AllSerials,
}
