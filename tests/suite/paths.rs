//! Finding the full paths in a command, so that they can be led into the copy.

use gridlens::internals::redirect;

/// `text` has `@@` for a folder that holds `day 10/in.txt`, and gets `NEW` before each path.
fn redirected(text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("day 10")).unwrap();
    std::fs::write(folder.path().join("day 10/in.txt"), "").unwrap();
    let name = folder.path().display().to_string();
    let text = text.replace("@@", &name);
    let new = redirect(text.as_ref(), |path| Some(format!("NEW{}", path.display()).into()));
    new.display().to_string().replace(&name, "@@")
}

#[test]
fn a_full_path_is_found_however_it_is_written() {
    for text in [
        "@@",
        "@@/",
        "@@/day 10/in.txt",
        "@@/not/yet/made.txt",
        "-o@@/out.txt",
        "-vo@@/out.txt",
        "out=@@/day 10/out file.txt",
        "--out=@@/out.txt",
        "-Dlog.file=@@/log",
        "@@/a.jar:@@/b.jar",
        "python3 '@@/day 10/a.py' >@@/out.txt 2> \"@@/log\"",
        "open('@@/out.txt', 'w')",
        "sqlite:///@@/db",
        "#!@@/day 10/in.txt\n",
    ] {
        assert_eq!(redirected(text), text.replace("@@", "NEW@@"));
    }
    assert_eq!(redirected("@@/day 10/../out.txt"), "NEW@@/out.txt");
}

#[test]
fn other_slashes_are_left_alone() {
    for text in [
        "/",
        "6 / 2",
        "s/tmp/usr/",
        "data@@",
        "./tmp/x",
        "\"$PWD\"/tmp",
        "https://a.example/tmp",
        "/no-such/x",
    ] {
        assert_eq!(redirected(text), text);
    }
}
