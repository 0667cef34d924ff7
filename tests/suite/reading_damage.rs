//! Files that have lost something, and files that only resemble a map. Neither gets a wrong answer.

use crate::maps::{
    FULL_SIZE, SQUEEZE, TINY, generated, ring, strays_around_tiny_loop, stretched_loop, wrapped,
};
use crate::plain;
use crate::reading::{NO_INPUT, assert_reads, assert_refuses, outcome};

fn answers(map: &str) -> String {
    let (part1, part2) = plain::pipes::solve(map).unwrap().answers();
    format!("{part1} {part2}")
}

/// A map with small closed loops among its stray pipes, as real inputs have, and a row above its loop.
fn with_stray_loops(map: &str) -> String {
    let filled = |start: &str| format!("{start:J<0$}\n", map.find('\n').unwrap());
    format!("{}{}{map}", filled(".F7"), filled("-LJ"))
}

#[test]
fn a_map_that_is_cut_short_gives_the_right_answers_or_says_so() {
    let map = with_stray_loops(FULL_SIZE);
    let right = answers(&map);
    for cut in (150..map.len() - 150).step_by(61) {
        for piece in [&map[..cut], &map[cut..]] {
            match outcome(piece) {
                Ok((result, _)) => assert_eq!(result, right, "cut at {cut}"),
                Err(message) => assert!(message.contains("cut short"), "cut at {cut}: {message}"),
            }
        }
    }
}

#[test]
fn a_map_with_a_character_lost_or_added_gives_the_right_answers_or_names_the_line() {
    let map = with_stray_loops(&generated(30, 24, 5));
    let right = answers(&map);
    let in_code =
        |map: &str| map.lines().map(|row| format!("rows.add(\"{row}\");\n")).collect::<Vec<_>>().concat();
    let mut solved = 0;
    for at in 0..map.len() {
        let line = 1 + map[..at].matches('\n').count();
        let (lost, added) =
            (format!("{}{}", &map[..at], &map[at + 1..]), format!("{}-{}", &map[..at], &map[at..]));
        for text in [in_code(&lost), in_code(&added), lost, added] {
            match outcome(text.clone()) {
                Ok((result, _)) => {
                    assert_eq!(result, right, "{text}");
                    solved += 1;
                }
                // Among code, a map is found by its S.
                Err(_) if !text.contains('S') && text.contains("add") => {}
                Err(message) => {
                    assert!(message.contains(&format!("row at line {line},")), "{message}\n{text}");
                }
            }
        }
    }
    assert!(solved >= 4 * 2 * 30, "the rows above the loop do not matter");
}

#[test]
fn a_map_typed_with_ragged_rows_is_solved() {
    let tall = format!("S-7\n{}L-J\n", "|.|..\n|.|\n|.|.\n".repeat(8));
    assert_reads(&tall, "27 24", "Padded");
    assert_reads("rows = [\n  'S--7..',\n  '|..|',\n  'L--J...',\n]", "5 2", "Padded lines 2 and 3");
    assert_reads(r#"m = "S--7\n|..|\nL--J...";"#, "5 2", "Padded");
    assert_reads("add('S--7..')\nadd('|..|')\nadd('L--J...')", "5 2", "Padded lines 1 and 2");
}

#[test]
fn with_no_start_a_large_map_needs_a_loop_that_is_most_of_it() {
    assert_reads(&SQUEEZE.replace('S', "-"), &answers(SQUEEZE), "no S");
    assert_reads("......\n.F7...\n.LJ...\n......", "2 0", "no S");
    assert_refuses(strays_around_tiny_loop(30, 30).replace('S', "F"), "cut short");
    assert_refuses(strays_around_tiny_loop(140, 3).replace('S', "F"), "cut short");
}

#[test]
fn a_map_of_a_size_that_is_typed_is_never_called_cut_short() {
    assert_reads("7F7-|LJ7\n|LJ|F--J\nJ-7|L7.|", "2 0", "no S");
    assert_reads(&strays_around_tiny_loop(20, 10).replace('S', "F"), "2 0", "no S");
    assert_refuses("F--7\n|..|\nL-.J", "Close the loop");
}

#[test]
fn a_wrapped_map_is_told_so_at_any_width() {
    let map = generated(48, 48, 3);
    let in_code = |text: &str| text.lines().map(|row| format!("  \"{row}\",\n")).collect::<Vec<_>>().concat();
    for width in 1..48 {
        for text in [
            wrapped(&map, width, "\n"),
            wrapped(&map, width, "\\\n"),
            wrapped(&map, width, "\n    "),
            wrapped(&map.replace('\n', ""), width, "\n"),
            format!("Day 10\n\n{}", wrapped(&map, width, "\r\n")),
            format!("rows = [\n{}]\n", in_code(&wrapped(&map, width, "\n"))),
        ] {
            assert_refuses(text, "rows are wrapped. It has 48 rows of 48 tiles");
        }
    }
    for width in [49, 96, 48 * 48] {
        assert_refuses(wrapped(&map.replace('\n', ""), width, "\n"), "rows are run together");
    }
}

#[test]
fn a_tiny_loop_among_thousands_of_pipes_is_not_believed() {
    assert_refuses(strays_around_tiny_loop(100, 50), "line 2, column 2 has under a tenth");
    assert_refuses(format!("Day 10\n{}", strays_around_tiny_loop(52, 420)), "lost or wrapped");
    assert_reads(&strays_around_tiny_loop(100, 49), "2 0", "");
    let mostly_ground = strays_around_tiny_loop(100, 40) + &format!("{}\n", ".".repeat(100)).repeat(60);
    assert_reads(&mostly_ground, "2 0", "");
}

#[test]
fn a_tiny_loop_among_ragged_rows_is_believed_only_in_a_map_that_may_have_been_typed() {
    let ragged = |rows: usize| {
        strays_around_tiny_loop(30, 3) + &format!("{}\n{}\n", "J".repeat(20), "J".repeat(30)).repeat(rows / 2)
    };
    assert_refuses(ragged(14), "lost or wrapped");
    assert_refuses(ragged(14) + &"J".repeat(90), "lost or wrapped");
    assert_reads(&ragged(10), "2 0", "Padded");
}

#[test]
fn a_map_as_wide_as_a_real_one_that_lacks_rows_needs_most_of_its_pipes_on_the_loop() {
    let with_strays =
        |height: usize| generated(140, 40, 1) + &format!("{}\n", "J".repeat(140)).repeat(height - 40);
    assert_refuses(strays_around_tiny_loop(140, 20), "lost or wrapped");
    assert_refuses(with_strays(139), "under half");
    for height in [41, 140] {
        assert_reads(&with_strays(height), &answers(&with_strays(height)), "");
    }
}

#[test]
fn a_large_loop_that_bends_only_on_a_coarser_grid_is_a_printout() {
    let map = generated(100, 100, 4);
    for (across, down) in [(2, 2), (3, 3), (4, 4), (2, 1), (1, 2)] {
        let printout = stretched_loop(&map, across, down);
        assert_refuses(printout.clone(), "twice its size");
        assert_refuses(format!("Expanded:\n{printout}"), "twice its size");
    }
    let drawn = stretched_loop(&generated(50, 50, 4), 2, 2);
    for map in [drawn, ring(101, 101)] {
        assert_reads(&map, &answers(&map), "");
    }
}

#[test]
fn a_stretched_printout_is_not_solved_as_a_map_of_its_own() {
    let map = generated(20, 14, 2);
    let stretched = |filler: char, is_taller: bool| {
        let mut text = String::new();
        for row in map.lines() {
            text.extend(
                row.chars().flat_map(|tile| [tile, if "-LFS".contains(tile) { '-' } else { filler }]),
            );
            text.push('\n');
            if is_taller {
                text.extend(
                    row.chars().flat_map(|tile| [if "|7FS".contains(tile) { '|' } else { filler }, filler]),
                );
                text.push('\n');
            }
        }
        text
    };
    for text in [
        stretched(' ', true),
        stretched(' ', false),
        stretched('.', true),
        stretched(' ', true).replace('.', " "),
    ] {
        assert_refuses(text, "twice its size");
    }
    assert_refuses("S---7\n|   |\n| . |\n|   |\nL---J", "twice its size");
    let comb = "S-7.F-7.F-7.F-7\n|.|.|.|.|.|.|.|\n|.L-J.L-J.L-J.|\n|.............|\nL-------------J";
    assert_reads(comb, &answers(comb), "");
}

#[test]
fn a_mark_among_the_tiles_does_not_cut_a_row_into_a_map() {
    let map = generated(30, 20, 1).replace('S', "|");
    for mark in "#/;,'\"%=x".chars() {
        let mut rows: Vec<String> = map.lines().map(|row| row.replace('.', &mark.to_string())).collect();
        rows[9] = format!("{:-<30}", format!("|S7|{mark}|LJ|{mark}{mark}"));
        for line_end in ["\n", "\n\n"] {
            assert_refuses(rows.join(line_end), "is not a");
        }
    }
    assert!(outcome("F - - 7 . .\n. , S 7 . .\n. L J . . .\n. . . . . .").is_err());
}

#[test]
fn a_few_lines_of_a_wrapped_map_are_no_map_of_their_own() {
    let wide = generated(60, 30, 1).replace('S', "|");
    let with_start = format!("{wide}{:J<25}{:J<35}\n{wide}", "S7", "LJ");
    let spaced_rows = wrapped(&with_start.replace('\n', "\n\n"), 25, "\n").replace("\n\n\n", "\n\n");
    for text in [spaced_rows, wrapped(&with_start, 25, "\\\n")] {
        assert!(outcome(text.clone()).is_err(), "{text}");
    }
}

#[test]
fn a_map_keeps_its_answers_beside_its_own_picture_or_a_block_without_a_start() {
    let picture = SQUEEZE.replace('.', "#").replace('S', "-");
    assert_reads(&format!("{SQUEEZE}\n{picture}"), "29 26", "Skipped");
    assert_reads(&format!("{TINY}\n{}", FULL_SIZE.replace('S', "|")), "7 4", "Skipped");
}

#[test]
fn pieces_of_words_are_no_rows() {
    for text in [
        "AAA = (BQM, ZZZ)\nBQM = (FSK, TPD)\nTPD = (QQH, XLJ)",
        "Valve AA leads to valves FS, LJ\nValve BB leads to valve AA",
        "{\"image/png\": \"q0S7k9zAb3LJx1Q\"}",
        "S7 is the model that the mayor of LJ drives, since 1987.",
    ] {
        assert_refuses(text, NO_INPUT);
    }
    assert_reads(&format!("m = '''\n{TINY}'''\nimage = 'q0S7k9zAb3LJx1Q'"), "7 4", "Skipped");
}

#[test]
fn only_a_file_that_is_mostly_a_map_is_called_a_broken_one() {
    for text in [
        "L.LL.L\nLLLL.L\nL.L.LL",
        "+3\n-7\n-7\n+12\n-16",
        "fill\nfills\nfoil\nfool\ngarden\nhouse\nidea\njacket\nkettle",
        ".|...\\....\n|.-.\\.....\n.....|-...\n........|.",
        "def turns(column):\n    '''\n    |  |\n    S--J\n    |...\n    '''\n    return column.count('-')",
        "def fetch(day):\n    if 'Please log in' in get(day):\n        raise Error()",
    ] {
        let message = outcome(text).unwrap_err();
        assert!(message.contains(NO_INPUT), "{message}");
    }
    assert_refuses("My puzzle input, as I typed it in\n```\nS--\n|..\nL--\n```", "does not close");
}

#[test]
fn no_map_of_a_file_is_lost_without_a_word() {
    let listed = "[['S', '-', '7'],\n ['L', '-', 'J']]";
    assert_reads(&format!("{SQUEEZE}\nsmall = 'S7\\nLJ'\nother = {listed}"), "29 26; 2 0; 3 0", "lines 1 to");
    assert_reads("  f-7\nf-j |\ns---j\n\nsolve(['S7', 'LJ'])", "6 1; 2 0", "lines 1 to 5");
    assert_reads("add('S7')\nadd('LJ')\nadd('F-7')\nadd('L-S')", "2 0; 3 0", "lines 1 to 4");
    assert_reads(&format!("// {}\n// S7\n// LJ", "-".repeat(60)), "2 0", "lines 2 to 3");
    assert_reads("a = ['S7', 'LJ']\nb = ['S-7', '|.|', 'L.J']", "2 0", "broken map at line 2");
    assert_reads("S7\nLJ\n\nSx7\n|.|\nL-J", "2 0", "broken map at line 4");
}
