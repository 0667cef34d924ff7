//! The reader: what it accepts, what it says, and where it draws the line.

use std::io::Read;

use gridlens::internals::{Content, MAX_BYTES, Progress, load_stream, read};

use crate::maps::{SQUEEZE, TINY};

pub const NO_INPUT: &str = "not an input of either puzzle";

/// The answers of each map or the serial, and then the notices. Or the first refusal.
pub fn outcome(bytes: impl Into<Vec<u8>>) -> Result<(String, String), String> {
    let reading = read(bytes.into(), &Progress::default()).map_err(|problem| problem.to_string())?;
    let results: Result<Vec<String>, String> = match &reading.content {
        Content::Serial(serial) => Ok(vec![format!("serial {serial}")]),
        Content::Maps(maps) => maps
            .iter()
            .map(|found| {
                let solution = found.solve(&Progress::default()).map_err(|problem| problem.to_string())?;
                Ok(format!("{} {}", solution.farthest_distance(), solution.enclosed_count()))
            })
            .collect(),
    };
    Ok((results?.join("; "), reading.notices.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")))
}

#[track_caller]
pub fn assert_reads(text: &str, result: &str, notice: &str) {
    let (got, notices) = outcome(text).unwrap_or_else(|message| panic!("{text:?}: {message}"));
    assert_eq!(got, result, "{text:?}");
    assert!(notices.contains(notice), "{text:?}: {notices}");
    assert!(notices.is_empty() == notice.is_empty(), "{text:?}: {notices}");
}

#[track_caller]
pub fn assert_refuses(bytes: impl Into<Vec<u8>>, words: &str) {
    let message = outcome(bytes).unwrap_err();
    assert!(message.contains(words), "{message}");
}

#[test]
fn what_surrounds_a_map_is_skipped_with_a_notice() {
    assert_reads(
        &format!("Day 10\n------\n{TINY}Part 1: 7\n77\n-\n"),
        "7 4",
        "Skipped lines 1, 2, 7 and 2 more",
    );
    assert_reads(&format!("Loop\n{TINY}"), "7 4", "line 1");
    assert_reads(&format!("-- 1 --\n{TINY}"), "7 4", "line 1");
    assert_reads("S7\nLJ\n2\n47\n", "2 0", "lines 3 and 4");
    assert_reads(
        &format!("<html><title>10</title><body><pre><code>{TINY}</code></pre></body>"),
        "7 4",
        "HTML tags on line 1",
    );
}

#[test]
fn rows_may_be_code() {
    assert_reads("let map = \"S-7\n|.|\nL-J\";", "4 1", "");
    assert_reads("['S-7',\n 'L-J']", "3 0", "");
    assert_reads("\"S-7\\n\" +\n\"L-J\\n\"", "3 0", "");
    assert_reads("> S-7\n> L-J", "3 0", "");
    assert_reads("-- S-7\n-- |.|\n-- L-J", "4 1", "");
    assert_reads("m = <<EOF\nS--7\nL--J\nEOF", "4 0", "lines 1 and 4");
    assert_reads("6\tF---7\n7\t|...|\n8\tS---J", "6 3", "lines 1 to 3");
    assert_reads("76: F---7\n77: |...|\n78: S---J", "6 3", "lines 1 to 3");
}

#[test]
fn blanks_are_ground_or_indentation_as_the_map_requires() {
    assert_reads("  F-7\nF-J |\nS---J", "6 1", "");
    assert_reads("S-7\n    |.|\n    L-J", "4 1", "");
    assert_reads("S--7\nL7FJ\n |L-7\n L--J", "8 0", "");
}

#[test]
fn oddities_within_a_map_get_a_notice() {
    assert_reads("S-7..\n|.|\nL-J..", "4 1", "Padded line 2");
    assert_reads("S-7\n|.|\n\nL-J", "4 1", "gap above line 4");
    assert_reads("F-7L\n|.|-\nL-J7", "4 1", "no S");
}

#[test]
fn bytes_that_are_not_utf8_are_skipped_around_a_puzzle_and_named_within_it() {
    assert_eq!(outcome(b"D\xEDa 10\nS-7\n|.|\nL-J".to_vec()).unwrap().0, "4 1");
    assert_eq!(outcome(b"# D\xEDa 11\n7315".to_vec()).unwrap().0, "serial 7315");
    assert_refuses(b"S-7\n|\xB7|\nL-J".to_vec(), "Line 2 has bytes that are not UTF-8");
    let unmarked_utf16: Vec<u8> = TINY.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        &b"S----7\n|F--7|\n|\xB7\xB7\xB7\xB7|\nL----J"[..],
        b"\xB7\xB7S-7\n\xB7\xB7|\xB7|\n\xB7\xB7L-J",
        b"\x9618",
        &unmarked_utf16,
    ] {
        assert_refuses(bytes, "save it as UTF-8");
    }
}

#[test]
fn a_million_oddities_make_one_notice() {
    let (_, notices) = outcome(format!("S-7..\n{}L-J\n", "|.|\n|.|.\n".repeat(500_000))).unwrap();
    assert!(notices.starts_with("Padded lines 2, 3, 4 and 999,998 more"), "{notices}");
    assert!(notices.lines().count() == 1, "{notices}");
}

#[test]
fn several_maps_are_each_solved() {
    assert_reads(&format!("{TINY}\n{TINY}\n\n{SQUEEZE}"), "7 4; 7 4; 29 26", "");
    assert_reads(&format!("{TINY}---\n{SQUEEZE}"), "7 4; 29 26", "line 5");
    assert_reads(&format!("{TINY}\n{TINY}").replace('\n', "\n\n"), "7 4; 7 4", "");
}

#[test]
fn positions_are_those_of_the_file() {
    assert_refuses("title\n\n\t\"┌─S\",\n\t\"│?│\",\n\t\"└─┘\"", "“?” at line 4, column 4");
    assert_refuses(
        "title\n\n  S - 7\n\n  | . |\n\n  L . J",
        "line 7, column 7 (running west into ground), and at line 7, column 3",
    );
    assert_refuses("<pre>S-7S\n|.|.\nL-J.", "line 1, column 6 and another at line 1, column 9");
    assert_refuses("S--7  # start\n|..|\nL--J", "“#” at line 1, column 7");
    assert_refuses("S--7\n|..|\nL--J\n.?..", "“?” at line 4, column 2");
    assert_refuses("S--7\n|..|\nL--Jx", "“x” at line 3, column 5");
    assert_refuses(
        r#"m = ["S---7", "|...|", "L-.-J"]"#,
        "line 1, column 28 (running west into ground), and at line 1, column 26",
    );
    assert_refuses(
        "f('S---7')\nf('|...|')\nf('<b>L</b>-.-J')",
        "line 3, column 14 (running west into ground), and at line 3, column 12",
    );
}

#[test]
fn an_excerpt_is_clipped_and_escaped_with_a_caret_under_the_fault() {
    let dashes = "-".repeat(5000);
    let message = outcome(format!("S{dashes}-{dashes}7\nL{dashes}\x1B{dashes}J")).unwrap_err();
    let lines: Vec<&str> = message.lines().collect();
    assert!(lines[0].contains("“\\u{1b}” at line 2, column 5002"), "{message}");
    assert!(lines[1].chars().count() < 80);
    assert!(lines[1].ends_with('…'));
    assert_eq!(lines[1].chars().position(|character| character == '\\'), lines[2].find('^'));
}

#[test]
fn serials_are_found() {
    for (text, serial, notice) in [
        ("7777", "7777", ""),
        ("404\n", "404", ""),
        (" 007 \r\n", "7", ""),
        ("const SERIAL_NUMBER: i32 = 4172;", "4172", ""),
        ("{\"serial\": 4172}", "4172", ""),
        ("Mine for 2018 day 11 was 4172.", "4172", ""),
        ("<p>Your input is <code class=\"x1\">4172</code>.</p>", "4172", ""),
        ("--- Day 11 ---\n77\n33,45 (29)\nPart 2: 90,269,16", "77", "lines 1, 3 and 4"),
        ("Sol\n18", "18", "line 1"),
        ("```\n18\n```", "18", "lines 1 and 3"),
    ] {
        assert_reads(text, &format!("serial {serial}"), notice);
    }
}

#[test]
fn doubtful_serials_are_refused() {
    assert_refuses("-18", "cannot be negative");
    assert_refuses("serial: -7", "cannot be negative");
    assert_refuses("18.5", "whole number");
    assert_refuses(".5", "whole number");
    assert_refuses("18\n42", "Two numbers could be the serial, at line 1, column 1 and at line 2, column 1");
    assert_refuses("4 172", "Two numbers");
    for text in ["4,172", "1e3", "Day 11", "1 2 3\n4 5 6", "1abc2"] {
        assert_refuses(text, NO_INPUT);
    }
}

#[test]
fn a_label_gives_its_whole_number_and_no_other() {
    for text in [
        "serial = 7_315",
        "Input 1: 7315",
        "Input 2018 day 11: 7315",
        "let gridSerial: u32 = 7315u32; // mine",
        "7315 # best: 21,72",
        "#define SERIAL 7315",
        "SERIAL_NUMBER := 7315",
        "My serial number is 7315, I think.",
        "export default 7315;",
        "Day 11 input: 7315",
        "serial[0] = 7315",
        "input = \"7315\"",
        "#include <stdio.h>\n#define SERIAL 7315\nint main() {\n}",
        "(ns day11)\n(def serial 7315)\n(def size 300)",
        "serial <- 7315\ngrid <- matrix(0, 300, 300)",
        "check(level(3, 5, serial=8) == 4)\ncells = build(grid_serial_number=7315, size=300)",
        "# Your puzzle input is 7315.\nimport sys\nsize = 300",
        "// serial = 1234\nconst serial = 7315;\nconst size = 300;",
        "const input = 7315;\nsolve(input, 3);",
    ] {
        assert_eq!(outcome(text).map(|(result, _)| result), Ok("serial 7315".to_owned()), "{text}");
    }
    assert_reads(
        "const size = 300;\nconst serial = 7315;\nsolve(serial + 1, 3);",
        "serial 7315",
        "lines 1 and 3",
    );
    assert_reads(
        "With serial 57 it is 5.\nWith serial 39, 0.\nYour puzzle input was 7315.",
        "serial 7315",
        "lines 1 and 2",
    );
    assert_reads("481207", "serial 481207", "6 digits");
}

#[test]
fn a_number_is_no_evidence_of_a_serial_and_the_refusal_says_what_the_file_is() {
    for (text, looks) in [
        ("function f(serial) {\n  return serial * 2;\n}\nf(\n4217\n)", "like a program"),
        ("int serial = 0;\ncin >> serial;", "like a program"),
        ("const inputSize = 300;", "like a program"),
        ("const LAST_DEVICE_SERIAL = 1024;", "like a program"),
        ("const turns = [\n 'F7',\n 'LJ',\n];", "like a program"),
        ("if a == 'S':\n  b = 'S'\n  c = '|'", "like a program"),
        ("def find(x):\n  raise Error('not found')", "like a program"),
        ("if (serial == 18) {\n test();\n}", "like a program"),
        ("..####..\n.##II##.\n.######.\n2", "may be a printout"),
        ("0S--70\n0|11|0\n0|0LJ0\n0L700\n00L-J0", "may be a printout"),
        ("1002317\n19,x,x,37,x,41,x,x,13", NO_INPUT),
        ("depth: 5913\ntarget: 12,704", NO_INPUT),
        ("429 players; last marble is worth 70901 points", NO_INPUT),
        ("x3/9,pb/k,s4", NO_INPUT),
        ("U 3\nR 2\nL 7\nD 7\nR 5\nU 1", NO_INPUT),
        ("import sys;\ninput_data = read()\ninput_data[:731]", "like a program"),
        ("input = 2\nprint(load(input))", "like a program"),
        ("const input = `612\n18`;\nsolve(input);", "like a program"),
        ("input = [7315,\n 12]\nprint(input)", "like a program"),
        ("# Input: 123\ndef reverse(x):\n  return x[::-1]", "like a program"),
        ("assert level(3, 5, serial=8) == 4\nprint(solve(read()))", "like a program"),
        ("serial = 7630 - 315", NO_INPUT),
        ("Serial: 7 315", NO_INPUT),
        ("serial = 7000 + 315", NO_INPUT),
    ] {
        assert_refuses(text, looks);
    }
}

#[test]
fn none_of_our_own_sources_is_a_serial() {
    let mut paths: Vec<_> = ["src", "tests", "benches", "docs", "Cargo.toml", "README.md"]
        .map(|name| std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(name))
        .into();
    let mut count = 0;
    while let Some(path) = paths.pop() {
        if let Ok(entries) = path.read_dir() {
            paths.extend(
                entries
                    .map(|entry| entry.unwrap().path())
                    .filter(|path| !path.ends_with("fixtures") && !path.ends_with("fuzz")),
            );
        } else {
            let reading = read(std::fs::read(&path).unwrap(), &Progress::default());
            assert!(
                !reading.is_ok_and(|reading| matches!(reading.content, Content::Serial(_))),
                "{}",
                path.display()
            );
            count += 1;
        }
    }
    assert!(count > 200);
}

#[test]
fn a_first_row_with_code_before_it_is_kept() {
    for text in [
        "check(\"\"\"F7...\n..S-7\n..L-J\"\"\")",
        "let m = {|F7...\n..S-7\n..L-J|}",
        "\"\"\"F7...\n  |..S-7\n  |..L-J\"\"\".stripMargin",
    ] {
        let Content::Maps(maps) = read(text.into(), &Progress::default()).unwrap().content else {
            panic!("{text}")
        };
        assert_eq!(maps[0].map.to_string(), "F7...\n..S-7\n..L-J\n", "{text}");
    }
}

#[test]
fn a_flawed_row_is_never_left_out_as_if_it_were_code() {
    for row in ["| |", "|0|", "?.|", "xxx", "|", "||"] {
        for text in
            [format!("['S-7',\n '{row}',\n 'L-J']"), format!("// S-7\n// {row}\n// |.|\n// {row}\n// L-J")]
        {
            let result = outcome(text.clone()).map(|(result, _)| result);
            assert!(
                result.is_err() || row == "| |" && ["4 1", "6 3"].contains(&result.unwrap().as_str()),
                "{text}"
            );
        }
    }
}

#[test]
fn an_address_is_decoded() {
    let path = gridlens::internals::typed_path(" file:///my%20inputs/d%C3%ADa%2010%25.txt\n");
    assert!(path.ends_with("my inputs/día 10%.txt"), "{}", path.display());
}

#[test]
fn wrong_files_are_named() {
    assert_refuses(" \n\n", "empty");
    assert_refuses(b"\0GITCRYPT\0\xF5\xB1".to_vec(), "git-crypt unlock");
    assert_refuses("version https://git-lfs.github.com/spec/v1\nsize 4172", "git lfs pull");
    assert_refuses("Please log in.", "session cookie");
    assert_refuses("404 Not Found", "failed download");
    assert_refuses("<h1>502 Bad Gateway</h1>", "failed download");
    assert_refuses("../inputs/10", "link");
    assert_refuses("{\\rtf1 18}", "RTF");
    assert_refuses(b"\x7FELF\x02\x01\x01\0\0\0\0 18".to_vec(), "binary");
}

#[test]
fn limits_are_kept() {
    assert_refuses(
        format!("S{}\n{}", "-".repeat(99_999), "|\n".repeat(1000)),
        "100000 × 1001 tiles is over the limit",
    );
    assert_refuses("S7\nLJ\n\n".repeat(1_000_001), "limit of 1,000,000 maps");
    let zeros = |length: usize| std::io::repeat(0).take(length as u64);
    assert_eq!(
        load_stream(zeros(MAX_BYTES), MAX_BYTES, &Progress::default()).map(|bytes| bytes.len()),
        Ok(MAX_BYTES)
    );
    assert!(
        load_stream(std::io::repeat(0), 0, &Progress::default())
            .is_err_and(|problem| problem.cause.contains("512 MiB"))
    );
}
