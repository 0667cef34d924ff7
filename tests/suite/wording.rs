//! Words that are made from numbers, from users' text and from the toolkit's errors.

use gridlens::internals::{counted, diagnose, escaped};

#[test]
fn counts_are_grouped_and_agree_with_their_noun() {
    assert_eq!(
        [0, 1, 999, 1_234_567].map(|count| counted(count, "tile")),
        ["0 tiles", "1 tile", "999 tiles", "1,234,567 tiles"]
    );
}

#[test]
fn only_unprintable_characters_are_escaped() {
    assert_eq!(escaped("é\"\x1b[0m\t\u{202E}─"), "é\"\\u{1b}[0m\\t\\u{202e}─");
}

#[test]
fn what_is_missing_is_named() {
    for (reason, name) in [
        ("Library libxkbcommon-x11.so could not be loaded.", "libxkbcommon-x11.so is missing"),
        ("os error at x.rs:1: Failed to load one of xlib's shared libraries", "libXcursor"),
        ("Found no glutin configs", "OpenGL is missing"),
        ("os error at x.rs:1: Failed to open connection to X server", "used: Failed to open connection"),
    ] {
        assert!(diagnose(reason).contains(name), "{}", diagnose(reason));
    }
}
