//! A failed write loses nothing and leaves nothing behind.

use std::path::Path;
use std::{fs, io, panic};

use gridlens::internals::{Destination, Progress};

pub fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().to_string_lossy().into_owned())
        .collect();
    names.sort();
    names
}

#[test]
fn a_full_disk_or_a_cancellation_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.png");
    fs::write(&path, "old").unwrap();
    let destination = Destination::new(&path, &[]).unwrap();

    let error = destination
        .write(|file| file.write_all(&vec![0; 100_000]).and(Err(io::ErrorKind::StorageFull.into())))
        .unwrap_err();
    assert!(error.to_string().contains("out.png: no storage space"), "{error}");
    let progress = Progress::default();
    progress.cancel();
    assert!(
        panic::catch_unwind(
            || destination.write(|file| file.write_all(b"new").inspect(|()| progress.report(1, 2)))
        )
        .is_err()
    );

    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), names_in(folder.path())),
        ("old", vec!["out.png".to_owned()])
    );
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut permissions = file.as_file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    file.as_file().set_permissions(permissions).unwrap();
    let error = Destination::new(file.path(), &[]).unwrap().write(|file| file.write_all(b"new")).unwrap_err();
    assert!(error.to_string().contains("permission denied"));
    assert!(fs::read(file.path()).unwrap().is_empty());
}

#[cfg(unix)]
#[test]
fn the_input_is_known_by_any_of_its_names() {
    let folder = tempfile::tempdir().unwrap();
    let [input, soft, hard] = ["input", "soft.png", "hard.png"].map(|name| folder.path().join(name));
    fs::write(&input, "18").unwrap();
    std::os::unix::fs::symlink(&input, &soft).unwrap();
    fs::hard_link(&input, &hard).unwrap();
    for path in [soft, hard, folder.path().join("./input")] {
        assert!(
            Destination::new(&path, std::slice::from_ref(&input))
                .unwrap_err()
                .to_string()
                .contains("is the input")
        );
    }
}

#[cfg(unix)]
#[test]
fn links_of_both_kinds_outlast_a_write() {
    let folder = tempfile::tempdir().unwrap();
    let [soft, target, hard] = ["soft", "target", "hard"].map(|name| folder.path().join(name));
    let write = |text: &str| {
        Destination::new(&soft, &[]).unwrap().write(|file| file.write_all(text.as_bytes())).unwrap();
    };
    std::os::unix::fs::symlink("target", &soft).unwrap();
    write("middle");
    fs::hard_link(&target, &hard).unwrap();
    for text in ["much longer", "less"] {
        write(text);
        assert_eq!([&target, &hard].map(|path| fs::read_to_string(path).unwrap()), [text, text]);
    }
    assert!(soft.is_symlink());
    assert!(names_in(folder.path()).len() == 3);
}

#[cfg(unix)]
#[test]
fn extended_attributes_and_permissions_outlast_a_write() {
    use std::os::unix::fs::PermissionsExt;

    // The system's temporary folder may be on a file system without attributes.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("map.txt");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    let has_attributes = xattr::set(&path, "user.tag", b"day 10").is_ok();

    Destination::new(&path, &[]).unwrap().write(|file| file.write_all(b"new")).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    if has_attributes {
        assert_eq!(xattr::get(&path, "user.tag").unwrap().unwrap(), b"day 10");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_stream_is_added_to() {
    use std::os::fd::AsRawFd;

    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "old ").unwrap();
    let stream = format!("/dev/fd/{}", log.as_raw_fd());
    Destination::new(Path::new(&stream), &[]).unwrap().write(|file| file.write_all(b"new")).unwrap();
    assert_eq!(fs::read_to_string(log).unwrap(), "old new");
}
