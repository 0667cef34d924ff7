//! Every form of a file, in every combination, and bytes of no form at all.

use gridlens::internals::exercise;
use proptest::prelude::*;
use proptest::sample::select;

use crate::maps::{any_map, translated};
use crate::reading::outcome;
use crate::{plain, seeded};

const ALPHABETS: [&str; 6] = ["|-LJ7FS", "|-lj7fs", "│─└┘┐┌S", "┃━┗┛┓┏S", "║═╚╝╗╔S", "│─╰╯╮╭S"];

/// How a text is stored.
#[derive(Clone, Debug)]
struct Storage {
    above: &'static str,
    below: &'static str,
    line_end: &'static str,
    has_final_line_end: bool,
    encoding: &'static str,
}

fn any_storage(below: &'static [&'static str]) -> impl Strategy<Value = Storage> {
    let above = select(&["", "\n \n", "# Day 10\n", "My input\n========\n\n", "```text\n"][..]);
    let encoding = select(&["UTF-8", "UTF-8 BOM", "UTF-16LE BOM", "UTF-16BE BOM", "UTF-16LE"][..]);
    (above, select(below), select(&["\n", "\r\n", "\r", "\r\r\n", "\n\n"][..]), any::<bool>(), encoding)
        .prop_map(|(above, below, line_end, has_final_line_end, encoding)| Storage {
            above,
            below,
            line_end,
            has_final_line_end,
            encoding,
        })
}

impl Storage {
    fn store(&self, lines: &str) -> Vec<u8> {
        let text = format!(
            "{}{}{lines}{}",
            if self.encoding.ends_with("BOM") { "\u{FEFF}" } else { "" },
            self.above,
            self.below
        );
        let text = if self.has_final_line_end { &text } else { text.trim_end_matches('\n') }
            .replace('\n', self.line_end);
        match self.encoding.trim_end_matches(" BOM") {
            "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into_bytes(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_combination_of_forms_gives_the_clean_answers(
        map in any_map(),
        alphabet in select(&ALPHABETS[..]),
        ground in select(&[".", "·", "I", "O", " "][..]),
        separator in select(&["", " "][..]),
        indent in select(&["", "    ", "\t"][..]),
        (open, close) in select(&[("", ""), ("", "  "), ("\"", "\","), ("'", "'")][..]),
        storage in any_storage(&["", "\n\n", "```\n", "Part 1: 1234\nPart 2: 56\n", "48\n-\n"]),
    ) {
        let (part1, part2) = plain::pipes::solve(&map).unwrap().answers();
        let lines = translated(&map, ALPHABETS[0], alphabet).replace('.', ground).lines().fold(String::new(), |lines, row| {
            let tiles: Vec<String> = row.chars().map(String::from).collect();
            lines + indent + open + &tiles.join(separator) + close + "\n"
        });
        prop_assert_eq!(outcome(storage.store(&lines)).map(|(result, _)| result), Ok(format!("{part1} {part2}")), "{}", lines);
    }

    #[test]
    fn any_combination_of_forms_gives_the_serial(
        digits in "[1-9][0-9]{0,40}|7{1,5}",
        (before, after) in select(&[("", ""), ("  00", " "), ("serial = ", ";"), ("The input is `", "`."), ("\"", "\"")][..]),
        storage in any_storage(&["", "\n", "```\n", "33,45\n90,269,16\n", "Part 1: 33,45\n"]),
    ) {
        let result = outcome(storage.store(&format!("{before}{digits}{after}\n"))).map(|(result, _)| result);
        prop_assert_eq!(result, Ok(format!("serial {digits}")));
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        exercise(&bytes);
    }

    #[test]
    fn arbitrary_near_maps_never_panic(text in "[-|LJ7F.S \n\n\r\t\"<>/I─┌é1,]{0,60}") {
        exercise(text.as_bytes());
    }
}
