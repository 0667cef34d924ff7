//! Every form of a file, in every combination, and bytes of no form at all.

use gridlens::internals::{Content, Progress, exercise, read};
use proptest::prelude::*;
use proptest::sample::select;

use crate::maps::{any_map, map_within, translated};
use crate::reading::outcome;
use crate::{plain, seeded};

const ALPHABETS: [&str; 6] = ["|-LJ7FS", "|-lj7fs", "│─└┘┐┌S", "┃━┗┛┓┏S", "║═╚╝╗╔S", "│─╰╯╮╭S"];

/// What stands before the first row, between two, and after the last.
const WRAPPINGS: [(&str, &str, &str); 12] = [
    ("map = \"", "\\n", "\";"),
    ("[\"", "\", \"", "\"]"),
    ("check(`", "\n", "`)"),
    ("// ", "\n// ", ""),
    ("/*\n * ", "\n * ", "\n */"),
    ("rows.push(\"", "\");\n  rows.push(\"", "\");"),
    ("val m = \"\"\"", "\n    |", "\"\"\".stripMargin"),
    ("let m = {|", "\n", "|}"),
    ("  \"m = \\\"", "\\n\",\n  \"", "\\\"\""),
    ("<p>", "<br>", "</p>"),
    ("m = '", "' +\n    '", "'"),
    ("VALUES ('", "'),\n('", "');"),
];
const DECORATIONS: [(&str, &str); 6] = [
    ("^[[31m", "^[[m"),
    ("\\e[38;5;9m", "\\e[0m"),
    ("<em>", "</em>"),
    ("**", "**"),
    ("_", "_"),
    ("\x1B[1;32m", "\x1B[0m"),
];
const NOISE: &str = "[-|a-z\"'(){}=:,;#/*+. ]{0,5}";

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
    let encoding = select(&["UTF-8", "UTF-8 BOM", "UTF-16LE BOM", "UTF-16BE BOM"][..]);
    (above, select(below), select(&["\n", "\r\n", "\r", "\r\r\n", "\n\n"][..]), any::<bool>(), encoding)
        .prop_map(|(above, below, line_end, has_final_line_end, encoding)| Storage {
            above,
            below,
            line_end,
            has_final_line_end,
            encoding,
        })
}

/// Its rows fill several vectors, and some bytes more.
fn wide_map() -> impl Strategy<Value = String> {
    map_within(24..150, 3..8)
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
        map in prop_oneof![4 => any_map(), 1 => wide_map()],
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
    fn a_map_in_any_wrapping_gives_the_clean_answers(
        map in prop_oneof![4 => map_within(5..24, 3..24), 1 => wide_map()],
        (open, between, close) in select(&WRAPPINGS[..]),
        (before, after) in select(&DECORATIONS[..]),
        decorated in select(&["", "S", "|-LJ7FS"][..]),
        storage in any_storage(&["", "\nsolve(map, 1);\n"]),
    ) {
        let (part1, part2) = plain::pipes::solve(&map).unwrap().answers();
        let dress = |tile: char| if decorated.contains(tile) { format!("{before}{tile}{after}") } else { tile.into() };
        let rows: Vec<String> = map.lines().map(|row| row.chars().map(dress).collect()).collect();
        let text = format!("{open}{}{close}\n", rows.join(between));
        prop_assert_eq!(outcome(storage.store(&text)).map(|(result, _)| result), Ok(format!("{part1} {part2}")), "{}", text);
    }

    #[test]
    fn a_random_wrapping_gives_the_clean_result_or_an_error(
        map in any_map(),
        serial in 100..10_000_u32,
        [open, between, close, separator] in [NOISE, NOISE, NOISE, "[,' ]{0,2}"],
        line_end in select(&["\n", "\\n", ""][..]),
    ) {
        let (part1, part2) = plain::pipes::solve(&map).unwrap().answers();
        let rows = map.lines().map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(&separator));
        let text = format!("{open}{}{close}", rows.collect::<Vec<_>>().join(&format!("{between}{line_end}")));
        prop_assert!(outcome(text.clone()).map_or(true, |(result, _)| result == format!("{part1} {part2}")), "{}", text);
        let text = format!("{open}{line_end}serial{between}{serial}{close}");
        prop_assert!(outcome(text.clone()).map_or(true, |(result, _)| result == format!("serial {serial}")), "{}", text);
    }

    #[test]
    fn whatever_the_editor_saves_is_read_as_that_map(
        width in 2..9_usize,
        tiles in prop_oneof!["[-|LJ7FS.]{18,60}", "[-.]{18,60}", "[.|]{18,60}", "[.]{18}", "[-]{18}", "[-7.]{18,60}"],
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let rows = tiles.as_bytes().chunks_exact(width).map(|row| str::from_utf8(row).unwrap().to_owned() + "\n");
        let map: String = rows.collect();
        let reading = read(map.replace('\n', line_end).into_bytes(), &Progress::default());
        let Ok(Content::Maps(maps)) = reading.map(|reading| reading.content) else {
            return Err(TestCaseError::fail(map));
        };
        prop_assert_eq!(maps.iter().map(|found| found.map.to_string()).collect::<Vec<_>>(), [map]);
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
