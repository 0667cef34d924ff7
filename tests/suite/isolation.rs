//! `gridlens test` changes none of the user's files, shows them to nobody, and leaves nothing running.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::SystemTime;

use gridlens::internals::Invocation;
use tempfile::TempDir;

use crate::maps::generated;
use crate::saving::names_in;
use crate::wait_until;

const GRIDLENS: &str = env!("CARGO_BIN_EXE_gridlens");
/// The line of a script that prints both right answers.
const SOLVE: &str = "\"$GRIDLENS\" solve input.txt";

/// A home folder with the repository `aoc` in it, whose folder `day 10` has `input.txt` and `out.txt`.
struct User {
    home: PathBuf,
    day: PathBuf,
    temporary: PathBuf,
    /// A program may write here, to tell the test what it saw.
    log: PathBuf,
    _folder: TempDir,
}

impl User {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let [home, temporary, log] =
            ["home", "tmp", "log"].map(|name| folder.path().canonicalize().unwrap().join(name));
        fs::create_dir(&temporary).unwrap();
        let user = Self { day: home.join("aoc/day 10"), home, temporary, log, _folder: folder };
        user.write("../.git/HEAD", "");
        user.write("input.txt", &generated(30, 30, 2));
        user.write("out.txt", "keep me");
        user
    }

    /// Writes a file, which is a program if it starts with `#!`. `@` stands for the path of `day 10`.
    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.day.join(name);
        fs::create_dir_all(&self.day).unwrap();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, self.expanded(text)).unwrap();
        if text.starts_with("#!") {
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        path
    }

    fn expanded(&self, text: &str) -> String {
        text.replace('@', self.day.to_str().unwrap())
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = crate::gridlens();
        command.args(["test", "input.txt"]).args(arguments.iter().map(|argument| self.expanded(argument)));
        command.current_dir(&self.day).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.envs([("HOME", &self.home), ("TMPDIR", &self.temporary), ("LOG", &self.log)]);
        command.env("GRIDLENS", GRIDLENS);
        command
    }

    /// The command for a right program that first runs `script`, and fails if any line of that does.
    fn script(&self, script: &str, arguments: &[&str]) -> Command {
        self.write("run.sh", &format!("set -e\n{script}\n{SOLVE}"));
        self.command(&[&["--", "sh", "run.sh"], arguments].concat())
    }

    fn files(&self) -> BTreeMap<PathBuf, (SystemTime, Option<Vec<u8>>)> {
        let entries = walkdir::WalkDir::new(&self.home).into_iter().map(Result::unwrap);
        let state = |path: &Path| (path.symlink_metadata().unwrap().modified().unwrap(), fs::read(path).ok());
        entries.map(|entry| (entry.path().to_owned(), state(entry.path()))).collect()
    }

    #[track_caller]
    fn assert_right_and_untouched(&self, command: &mut Command) {
        let before = self.files();
        let output = command.output().unwrap();
        assert!(text_of(&output).contains("It is right on your input"), "{command:?}: {}", text_of(&output));
        assert!(self.files() == before, "{command:?} changed the user's files");
        assert_eq!(names_in(&self.temporary), [""; 0]);
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.day.join(name)).unwrap()
    }
}

fn text_of(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

#[test]
fn the_copy_is_private_and_goes_with_all_that_was_made_in_it() {
    let user = User::new();
    let script = format!(
        "ls -ld '{}'/* >>\"$LOG\"; : >\"$TMPDIR/left\"; mkdir -p locked/inner; chmod 500 locked",
        user.temporary.display()
    );
    user.assert_right_and_untouched(&mut user.script(&script, &[]));
    let modes = fs::read_to_string(&user.log).unwrap();
    assert!(modes.lines().all(|line| line.starts_with("drwx------")), "{modes}");
}

#[test]
fn the_copy_has_the_project_with_its_times_but_no_history_or_build() {
    let user = User::new();
    for name in [".env", "../lib/helper.py", "target/debug/old", "../../private/diary"] {
        user.write(name, "");
    }
    for (name, seconds) in [("z-source", 1000), ("a-built", 2000)] {
        let time = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
        File::open(user.write(name, "")).unwrap().set_modified(time).unwrap();
    }
    symlink("..", user.day.join("circle")).unwrap();
    fs::hard_link(user.day.join("input.txt"), user.day.join("twin.txt")).unwrap();
    let script = "test -f .env; test -f ../lib/helper.py; test a-built -nt z-source; cmp input.txt twin.txt
        test ! -e ../.git; test ! -e target; test ! -e ../../private";
    user.assert_right_and_untouched(&mut user.script(script, &[]));
}

#[test]
fn a_program_that_needs_more_than_the_nearest_files_gets_them() {
    for needed in ["../../helpers/grid.py", "target/classes/Main.class", ".config/settings"] {
        let user = User::new();
        fs::remove_dir_all(user.day.join("../.git")).unwrap();
        user.write(needed, "");
        user.assert_right_and_untouched(&mut user.script(&format!("cat {needed}"), &[]));
    }
}

#[test]
fn a_far_file_of_a_large_repository_is_found() {
    let user = User::new();
    for index in 0..1600 {
        user.write(&format!("../day 9/{index}"), "");
    }
    user.write("../shared/tools/grid/helper.py", "");
    user.assert_right_and_untouched(&mut user.script("cat ../shared/tools/grid/helper.py", &[]));
}

#[test]
fn a_full_path_in_an_argument_leads_into_the_copy() {
    let user = User::new();
    user.write("../../notes.txt", "keep me");
    let (notes, new) = (user.home.join("notes.txt"), user.home.join("new/file"));
    let script = r#"for word do path=/${word#*/}; mkdir -p "${path%/*}"; echo lost >"$path"; done"#;
    let arguments = [
        "-o@/out.txt",
        "out=@/out.txt",
        "--to=@/made.txt",
        notes.to_str().unwrap(),
        new.to_str().unwrap(),
        "~/notes.txt",
    ];
    user.assert_right_and_untouched(&mut user.script(script, &arguments));

    let line = format!("cd '@' && echo lost >'@/out.txt' && {SOLVE}");
    user.assert_right_and_untouched(&mut user.command(&["--", "sh", "-c", &line]));
}

#[test]
fn a_variable_that_names_the_project_leads_into_the_copy() {
    let user = User::new();
    let mut command = user.script("echo lost >\"$DAY/out.txt\"; test -d \"$HOME/aoc/.git\"", &[]);
    user.assert_right_and_untouched(command.env("DAY", &user.day));
}

#[test]
fn an_installed_tool_and_a_device_stay_where_they_are() {
    let user = User::new();
    user.write("../../tool/share/data", "");
    user.write(
        "../../tool/bin/tool",
        "#!/bin/sh\ncat \"${0%/*}/../share/data\" && \"$GRIDLENS\" solve \"$1\"",
    );
    let tool = user.home.join("tool/bin/tool");
    user.assert_right_and_untouched(&mut user.command(&["--", "env", tool.to_str().unwrap(), "/dev/stdin"]));
}

#[test]
fn a_start_from_finder_finds_the_tools_of_a_terminal() {
    let user = User::new();
    user.write("../../.cargo/bin/day10", &format!("#!/bin/sh\n{SOLVE}"));
    let mut command = user.command(&["--", "day10"]);
    user.assert_right_and_untouched(command.env("PATH", "/usr/bin:/bin:/usr/sbin:/sbin"));
}

#[test]
fn a_built_program_writes_beside_its_copy() {
    let user = User::new();
    for program in ["target/release/solve", "@/build/solve", "../../shared/release/solve"] {
        let script = "#!/bin/sh\necho lost >\"$0.log\" && . \"$0.library\"";
        user.write(&user.expanded(program), script);
        user.write(&user.expanded(&format!("{program}.library")), SOLVE);
        user.assert_right_and_untouched(&mut user.command(&["--", program]));
    }
}

#[test]
fn packages_are_copied_with_their_links() {
    let user = User::new();
    let written = ["../node_modules/.cache/x", "../node_modules/tool/state", "vendor/state", "env/lib/state"];
    for name in written.into_iter().chain(["env/pyvenv.cfg"]) {
        user.write(name, "keep me");
    }
    symlink("tool", user.day.join("../node_modules/alias")).unwrap();
    symlink(&user.day, user.day.join("../node_modules/workspace")).unwrap();
    let through_links = ["../node_modules/alias/state", "../node_modules/workspace/out.txt"];
    let script = r#"test -L ../node_modules/alias; for file do test -f "$file"; echo lost >"$file"; done"#;
    user.assert_right_and_untouched(&mut user.script(script, &[&written[..], &through_links].concat()));
}

#[test]
fn a_python_environment_is_copied_and_leads_to_the_copy_of_the_project() {
    let user = User::new();
    for name in ["pyproject.toml", "src/aoc.py", ".venv/pyvenv.cfg"] {
        user.write(name, "");
    }
    user.write(".venv/lib/site-packages/aoc.pth", "@/src\n");
    let script = format!(
        "#!/bin/sh\nset -e; test \"$UV_NO_SYNC\"; cd '@'; : >.venv/reinstalled
        echo lost >\"$(cat .venv/lib/site-packages/aoc.pth)/aoc.py\"; {SOLVE}"
    );
    user.write(".venv/bin/aoc", &script);
    user.assert_right_and_untouched(&mut user.command(&["--", ".venv/bin/aoc"]));
    let activated = format!("{}/.venv/bin:{}", user.day.display(), std::env::var("PATH").unwrap());
    user.assert_right_and_untouched(user.command(&["--", "aoc"]).env("PATH", activated));
}

/// Puts a stand-in for a tool on the `PATH` of `command`. Asked `question`, it names `~/store/own`.
/// Its `run` goes through `script`, and then runs the rest of the command.
fn with_tool(user: &User, command: &mut Command, [name, question, script]: [&str; 3]) {
    let tool = format!(
        "#!/bin/sh\nset -e
        if [ \"$*\" = '{question}' ]; then echo asked >>\"$LOG\"; echo \"$HOME/store/own\"; exit; fi
        {script}\nshift; exec $*"
    );
    user.write(&format!("../../tools/bin/{name}"), &tool);
    let path = format!("{}/tools/bin:{}", user.home.display(), std::env::var("PATH").unwrap());
    command.env("PATH", path);
}

#[test]
fn a_tool_that_the_command_runs_gets_a_copy_of_its_environment_and_makes_no_other() {
    for (name, question, store) in
        [("poetry", "env info --path", "POETRY_VIRTUALENVS_PATH"), ("pipenv", "--venv", "WORKON_HOME")]
    {
        for typed in [&[name, "run"][..], &["env", "DAY=10", name, "run"], &["sh", "wrapper.sh"]] {
            let user = User::new();
            user.write("../../store/own/pyvenv.cfg", "");
            user.write("run.sh", &format!("set -e; : >\"$VIRTUAL_ENV/changed\"; {SOLVE}"));
            user.write("wrapper.sh", &format!("{name} run $*"));
            let script = format!(
                "if [ -z \"$VIRTUAL_ENV\" -o \"$CONDA_DEFAULT_ENV\" ]; then mkdir -p \"${store}/new\"; exit 1; fi"
            );
            let mut command = user.command(&[&["--"], typed, &["sh", "run.sh"]].concat());
            with_tool(&user, &mut command, [name, question, &script]);
            command.env(store, user.home.join("store")).env("CONDA_DEFAULT_ENV", "base");
            user.assert_right_and_untouched(&mut command);
        }
    }
}

#[test]
fn a_tool_that_the_command_does_not_run_is_not_asked() {
    let user = User::new();
    user.write("pyproject.toml", "");
    let mut command = user.script("# Or: poetry run", &["poetry", "run"]);
    with_tool(&user, &mut command, ["poetry", "env info --path", ""]);
    user.assert_right_and_untouched(&mut command);
    assert!(!user.log.exists());
}

#[test]
fn a_cache_is_read_and_not_added_to() {
    for (name, question, cache, folder) in
        [("go", "env GOCACHE", "GOCACHE", "0a"), ("uv", "cache dir", "UV_CACHE_DIR", "wheels-v5/pypi")]
    {
        let user = User::new();
        user.write(&format!("../../store/own/{folder}/built"), "");
        user.write("run.sh", SOLVE);
        let script = format!("test -f \"${cache}/{folder}/built\"; : >\"${cache}/{folder}/$$\"");
        let mut command = user.command(&["--", name, "run", "sh", "run.sh"]);
        with_tool(&user, &mut command, [name, question, &script]);
        user.assert_right_and_untouched(command.env(cache, user.home.join("store/own")));
    }
}

#[test]
fn cargo_builds_in_the_copy_wherever_it_is_configured_to() {
    let user = User::new();
    user.write("../Cargo.toml", "[workspace]\nmembers = [\"day 10\"]\nresolver = \"2\"");
    user.write("Cargo.toml", "[package]\nname = \"day10\"\nedition = \"2021\"");
    user.write("src/main.rs", "fn main() {}");
    let shared = user.home.join("shared");
    let config = format!("[build]\ntarget-dir = \"{0}/target\"\nbuild-dir = \"{0}/build\"", shared.display());
    user.write("../../shared/home/config.toml", &config);
    let script = "test -f ../target/debug/day10 || \"$CARGO\" build --offline; ../target/debug/day10";
    let rustc = Path::new(env!("CARGO")).with_file_name("rustc");
    let mut command = user.script(script, &[]);
    command.env("CARGO", env!("CARGO")).env("CARGO_HOME", shared.join("home"));
    if rustc.exists() {
        command.env("RUSTC", rustc);
    }
    let output = command.output().unwrap();
    assert!(text_of(&output).contains("It is right on your input"), "{}", text_of(&output));
    assert_eq!(names_in(&shared), ["home"]);
    assert!(!user.day.join("../target").exists());
}

#[test]
fn a_deep_temporary_folder_leaves_room_for_a_socket() {
    let user = User::new();
    let deep = user.temporary.join("deep".repeat(20));
    fs::create_dir(&deep).unwrap();
    let output = user.script("echo \"$TMPDIR\" >>\"$LOG\"", &[]).env("TMPDIR", &deep).output().unwrap();
    assert!(text_of(&output).contains("It is right on your input"), "{}", text_of(&output));
    for folder in fs::read_to_string(&user.log).unwrap().lines() {
        assert!(folder.len() <= 48, "{folder}");
        assert!(!Path::new(folder).exists(), "{folder}");
    }
}

#[test]
fn a_full_path_in_the_program_stops_the_test_after_an_ordinary_run() {
    for name in ["out.txt", "new.txt", "../.cache/result"] {
        let user = User::new();
        // The program writes the bytes that are there already.
        user.write("out.txt", &user.read("input.txt"));
        user.write("../.cache/result", "");
        let output =
            user.script(&format!("echo >>\"$LOG\"; cat input.txt >'@/{name}'"), &[]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(text_of(&output).contains(name.trim_start_matches("..")), "{}", text_of(&output));
        assert_eq!(user.read(name), user.read("input.txt"));
        assert_eq!(fs::read_to_string(&user.log).unwrap(), "\n");
    }
}

#[test]
fn what_a_program_overwrites_only_for_test_maps_is_kept() {
    let user = User::new();
    user.write("own.txt", &user.read("input.txt"));
    let output = user.script("cmp -s input.txt own.txt || echo $$ >>'@/out.txt'", &[]).output().unwrap();
    let [kept] = &names_in(&user.temporary)[..] else { panic!("{}", text_of(&output)) };
    assert!(text_of(&output).contains(kept), "{}", text_of(&output));
    assert_eq!(fs::read_to_string(user.temporary.join(kept)).unwrap(), "keep me");
}

#[test]
fn a_file_that_is_saved_once_during_the_test_does_not_stop_it() {
    let user = User::new();
    user.write("own.txt", &user.read("input.txt"));
    let script = "if ! cmp -s input.txt own.txt && mkdir \"$LOG\"; then echo edited >'@/out.txt'; fi";
    let output = user.script(script, &[]).output().unwrap();
    assert_eq!(user.read("out.txt"), "edited\n");
    assert!(text_of(&output).contains("It is right on your input"), "{}", text_of(&output));
}

#[test]
fn the_failing_map_replaces_only_a_small_map_and_is_saved_as_it_was_tested() {
    let user = User::new();
    user.write("input.txt", &user.read("input.txt").trim_end().replace('\n', "\r\n"));
    let program = format!("grep -q -- -7 input.txt && exit 1; {SOLVE}");
    user.write("run.sh", &program);
    let test = |name| user.command(&["-o", name, "--", "sh", "run.sh"]).output().unwrap();
    user.write("second input.txt", &generated(30, 30, 3));
    user.write("unfinished.txt", "S-7\n|..\nL-J\n");
    user.write("notes.txt", "My smallest loop\nS7\nLJ\n");
    for name in ["run.sh", "out.txt", "input.txt", "second input.txt", "unfinished.txt", "notes.txt"] {
        let before = user.read(name);
        assert_eq!(test(name).status.code(), Some(1));
        assert_eq!(user.read(name), before);
    }
    for _ in 0..2 {
        assert_eq!(test("small.txt").status.code(), Some(0));
        let saved = user.read("small.txt");
        assert_eq!(saved, saved.lines().collect::<Vec<_>>().join("\r\n"));
        assert!(saved.contains("-7"));
    }
}

/// Whether a process with one of the ids in `log` is still running.
fn is_any_running(log: &Path) -> bool {
    let ids = fs::read_to_string(log).unwrap();
    let mut ids = ids.lines().map(|id| rustix::process::Pid::from_raw(id.parse().unwrap()).unwrap());
    ids.any(|id| rustix::process::test_kill_process(id).is_ok())
}

#[cfg(target_os = "linux")]
#[test]
fn children_in_another_group_or_session_are_ended() {
    let user = User::new();
    user.write("child.sh", "echo $$ >>\"$LOG\"; echo >ready; exec sleep 600");
    let script = "rm -f ready; mkfifo ready
        setsid sh child.sh & read -r _ <ready
        rm ready; mkfifo ready
        timeout 600 sh child.sh & read -r _ <ready";
    user.assert_right_and_untouched(&mut user.script(script, &[]));
    assert!(!is_any_running(&user.log));
}

#[cfg(target_os = "linux")]
#[test]
fn a_build_server_lasts_from_run_to_run_and_ends_with_the_test() {
    let user = User::new();
    user.write("build.gradle", "");
    user.write("server.sh", "echo $$ >>\"$LOG\"; echo $$ >.gradle/ready; exec sleep 600");
    let script = "if mkdir .gradle 2>/dev/null; then
            mkfifo .gradle/ready; setsid sh server.sh >/dev/null 2>&1 & cat .gradle/ready >.gradle/id
        fi
        kill -0 $(cat .gradle/id)";
    let mut command = user.script(script, &[]);
    assert!(text_of(&command.output().unwrap()).contains("It passed all"));
    assert_eq!(fs::read_to_string(&user.log).unwrap().lines().count(), 1);
    assert!(!is_any_running(&user.log));
}

#[test]
fn even_a_gridlens_that_is_killed_leaves_no_program_and_no_copy() {
    let user = User::new();
    let mut gridlens = user.script("echo $$ >>\"$LOG\"; exec sleep 600", &[]).spawn().unwrap();
    wait_until(|| fs::read_to_string(&user.log).is_ok_and(|ids| ids.ends_with('\n')));
    gridlens.kill().unwrap();
    wait_until(|| gridlens.try_wait().unwrap().is_some());
    wait_until(|| names_in(&user.temporary).is_empty());
    assert!(!is_any_running(&user.log));
}

fn words(line: &str) -> Vec<String> {
    let Invocation { program, arguments, .. } = Invocation::typed(line, ".".into()).unwrap();
    let home = std::env::home_dir().unwrap().join("");
    let words = [program].into_iter().chain(arguments);
    words.map(|word| word.display().to_string().replace(&home.display().to_string(), "HOME/")).collect()
}

#[test]
fn a_tilde_is_the_home_folder_where_a_shell_takes_it_so() {
    assert_eq!(words("~/py ~/'day 10.py' a~ ~b"), ["HOME/py", "HOME/day 10.py", "a~", "~b"]);
}

#[test]
fn a_variable_can_be_set_in_front() {
    assert_eq!(words("PYTHONPATH=~/lib py x=1"), ["env", "PYTHONPATH=HOME/lib", "py", "x=1"]);
}
