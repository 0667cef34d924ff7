//! What the characters of a row stand for.

use crate::solver::pipes::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Tile(Tile),
    /// Ground that a render marks as inside.
    Inside,
    /// Ground, indentation or spacing, as the whole block decides.
    Blank,
}

impl Glyph {
    pub const fn of(character: char) -> Option<Self> {
        Some(Self::Tile(match character {
            '|' | '│' | '┃' | '║' => Tile::Vertical,
            '-' | '─' | '━' | '═' => Tile::Horizontal,
            'L' | 'l' | '└' | '┗' | '╚' | '╰' => Tile::NorthEast,
            'J' | 'j' | '┘' | '┛' | '╝' | '╯' => Tile::NorthWest,
            '7' | '┐' | '┓' | '╗' | '╮' => Tile::SouthWest,
            'F' | 'f' | '┌' | '┏' | '╔' | '╭' => Tile::SouthEast,
            'S' | 's' => Tile::Start,
            '.' | '·' | 'O' | 'o' => Tile::Ground,
            'I' | 'i' => return Some(Self::Inside),
            _ if character.is_whitespace() => return Some(Self::Blank),
            _ => return None,
        }))
    }

    pub const fn tile(self) -> Tile {
        if let Self::Tile(tile) = self { tile } else { Tile::Ground }
    }
}
