//! What a failing map has that the passing ones lack, found by changing one thing at a time.

use super::maps::block;
use crate::check::pipes::{MapRecipe, StartKind, TestMap, named};
use crate::solver::pipes::Tile;
use crate::solver::{Grid, Part, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Clue {
    StartShape,
    Direction,
    StrayPipes,
    Squeeze,
    LoopOnEdge,
    StartOnEdge,
    Decoy,
    NotSquare,
}

impl Clue {
    /// As JSON spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn account(self) -> &'static str {
        match self {
            Self::StartShape => "The pipe under S matters: it passes with S on another kind of pipe.",
            Self::Direction => {
                "The way round matters: it passes when the loop leaves the same S the other way round."
            }
            Self::StrayPipes => "Stray pipes matter: it passes when they are cleared away.",
            Self::Squeeze => "Touching pipes matter: it passes when there is a gap between them.",
            Self::LoopOnEdge => "The edge matters: it passes with ground all around the loop.",
            Self::StartOnEdge => "S is on the edge: it passes when S has a neighbour on every side.",
            Self::Decoy => "A stray pipe points at S: it passes without that one.",
            Self::NotSquare => "The map is not square: it passes when it is.",
        }
    }

    /// `passes` runs the program, and is `None` where that says nothing about this failure.
    pub(super) fn find(failing: &TestMap, passes: &mut dyn FnMut(TestMap) -> Option<bool>) -> Vec<Self> {
        let (recipe, text) = (MapRecipe::of(&failing.solution), failing.map.to_string());
        let mut mends = |changed: MapRecipe| {
            changed.build().filter(|map| map.map.to_string() != text).and_then(&mut *passes)
        };
        let (size, own) = (recipe.size(), StartKind::of(&failing.solution));
        let is_square = size.width == size.height;
        let mut clues = Vec::new();

        if !failing.has_margin() {
            let start = failing.solution.start();
            let (offset, grown) = (Point::new(usize::from(start.x == 0), usize::from(start.y == 0)), |by| {
                Size::new(size.width + by, size.height + by)
            });
            if size.is_on_border(start) && mends(recipe.moved(offset, grown(1))) == Some(true) {
                clues.push(Self::StartOnEdge);
            } else if mends(recipe.centred_in(grown(2))) == Some(true) {
                clues.push(Self::LoopOnEdge);
            }
        }
        if !is_square && mends(recipe.moved(Point::new(0, 0), Size::square(size.longer_side()))) == Some(true)
        {
            clues.push(Self::NotSquare);
        }
        if mends(MapRecipe { keeps_decoys: false, ..recipe.clone() }) == Some(true) {
            clues.push(Self::Decoy);
        } else if mends(MapRecipe { strays: Grid::filled(size, Tile::Ground), ..recipe.clone() })
            == Some(true)
        {
            clues.push(Self::StrayPipes);
        }
        if has_pocket(failing) && mends(stretched(&recipe)) == Some(true) {
            clues.push(Self::Squeeze);
        }
        // Moving S would also move it off an edge, or away from a decoy.
        if clues.iter().any(|clue| matches!(clue, Self::StartOnEdge | Self::Decoy)) {
            return clues;
        }

        let with = |start_kind| MapRecipe { start_kind: Some(start_kind), ..recipe.clone() };
        // A small loop has no place for every kind of S. Then two plain maps stand in for it.
        let turns = mends(with(own.reversed())).unwrap_or_else(|| {
            let mut on_block = |kind| mends(MapRecipe::of(&block(Size::square(4), kind)?.solution));
            on_block(own) == Some(false) && on_block(own.reversed()) == Some(true)
        });
        let mut others = StartKind::all().filter(|other| other.shape != own.shape);
        if turns {
            clues.push(Self::Direction);
        } else if others.any(|other| mends(with(other)) == Some(true)) {
            clues.push(Self::StartShape);
        }
        clues
    }
}

/// Whether some of the outside can be reached only between pipes that touch.
fn has_pocket(TestMap { solution, .. }: &TestMap) -> bool {
    let fill = named("no-squeeze").and_then(|mistake| mistake.wrong_solvers().next());
    fill.is_some_and(|fill| fill.answer(solution) != solution.answer(Part::Two).into())
}

/// At twice the size, where no two pipes touch.
fn stretched(recipe: &MapRecipe) -> MapRecipe {
    let (size, half) =
        (Size::new(2 * recipe.size().width, 2 * recipe.size().height), |new: usize| Some(new / 2));
    recipe.rearranged(size, [&half, &half])
}
