//! The `wsd-index` command, on an invented database. Nothing here may use the network.

use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use tempfile::TempDir;
use wsd_query::Engine;

const TINY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../wsd-index/tests/tiny");

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wsd-index"));
    command.current_dir(folder).args(arguments);
    command.env("WSD_OFFLINE", "1").env("WSD_CACHE", folder.join("cache")).env_remove("WSD_INDEX");
    command
}

fn succeed(folder: &TempDir, arguments: &[&str]) -> String {
    let Output { status, stdout, stderr } = command(folder.path(), arguments).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// Checks for exit status 1 and a last line that is the error, with each of `expected` in it.
fn fail(folder: &TempDir, arguments: &[&str], expected: &[&str]) {
    let Output { status, stdout, stderr } = command(folder.path(), arguments).output().unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    let error = stderr.lines().last().unwrap();
    assert_eq!((status.code(), stdout.len()), (Some(1), 0), "{stderr}");
    assert!(error.starts_with("error: ") && expected.iter().all(|part| error.contains(part)), "{stderr}");
}

/// A folder with a copy of the database in `source` and its index in `a.wsd`.
fn built() -> (TempDir, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("source")).unwrap();
    for file in fs::read_dir(TINY).unwrap().flatten() {
        fs::copy(file.path(), folder.path().join("source").join(file.file_name())).unwrap();
    }
    succeed(&folder, &["build", "source", "-o", "a.wsd"]);
    let bytes = fs::read(folder.path().join("a.wsd")).unwrap();
    (folder, bytes)
}

#[test]
fn an_index_is_described_verified_and_built_the_same_again() {
    let (folder, bytes) = built();
    let info = succeed(&folder, &["info", "a.wsd"]);
    assert!(
        ["Tiny 1.0", "section graph", "data.noun", "An invented database"].iter().all(|s| info.contains(s))
    );
    assert_eq!(succeed(&folder, &["verify", "a.wsd"]), "a.wsd: ok\n");
    succeed(&folder, &["build", TINY, "-o", "b.wsd"]);
    assert!(fs::read(folder.path().join("b.wsd")).unwrap() == bytes);
}

#[test]
fn the_index_is_the_argument_else_the_variable_else_the_default() {
    let (folder, _) = built();
    fail(&folder, &["info"], &["no default index yet", "wsd-index build"]);
    succeed(&folder, &["build", "source"]);
    assert!(succeed(&folder, &["verify"]).contains("own.wsd"));
    for (variable, arguments) in [("a.wsd", &["verify"][..]), ("absent.wsd", &["verify", "a.wsd"])] {
        let output = command(folder.path(), arguments).env("WSD_INDEX", variable).output().unwrap();
        assert_eq!(output.stdout, b"a.wsd: ok\n");
    }
}

#[test]
fn reset_sets_the_users_default_aside_and_says_where() {
    let (folder, bytes) = built();
    succeed(&folder, &["build", "source"]);
    let said = command(folder.path(), &["reset"]).output().unwrap().stderr;
    assert!(String::from_utf8(said).unwrap().contains("own-1.wsd"));
    assert!(fs::read(folder.path().join("cache/own-1.wsd")).unwrap() == bytes);
    succeed(&folder, &["reset"]);
    fail(&folder, &["info"], &["standard-", "no default index yet"]);
}

#[test]
fn a_bad_index_is_named_with_its_fault_and_remedy() {
    let (folder, bytes) = built();
    let changed = |place: usize| {
        let mut bytes = bytes.clone();
        bytes[place] ^= 0x40;
        bytes
    };
    let gloss = bytes.windows(9).position(|text| text == b"loud bird").unwrap();
    fail(&folder, &["verify", "absent.wsd"], &["absent.wsd", "cannot open", "wsd-index build"]);
    for (content, fault) in [
        (Vec::new(), "not a wsd index"),
        (b"some other file\n".repeat(100), "not a wsd index"),
        (bytes[..bytes.len() / 2].to_vec(), "ends at byte"),
        (changed(8), "newer than this program"),
        (changed(gloss), "damaged"),
    ] {
        fs::write(folder.path().join("bad.wsd"), content).unwrap();
        fail(&folder, &["verify", "bad.wsd"], &["bad.wsd", fault, "wsd-index build"]);
    }
}

#[test]
fn a_failed_build_leaves_the_old_index_and_nothing_else() {
    let (folder, bytes) = built();
    fs::write(folder.path().join("source/data.adv"), "\n00000010 02 r 01").unwrap();
    fail(&folder, &["build", "source", "-o", "a.wsd"], &["data.adv:2:", "fresh copy"]);
    assert!(fs::read(folder.path().join("a.wsd")).unwrap() == bytes);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

const REBUILD: &[&str] = &["build", "source", "-o", "a.wsd"];

fn change_the_gloss(folder: &TempDir) {
    let nouns = folder.path().join("source/data.noun");
    fs::write(&nouns, fs::read_to_string(&nouns).unwrap().replace("loud bird", "grey bird")).unwrap();
}

fn goose(engine: &Engine) -> &str {
    engine.verify().unwrap();
    engine.synset("goose.n.01").unwrap().definition()
}

#[test]
fn a_build_killed_at_any_moment_leaves_a_whole_index() {
    let start = Instant::now();
    let (folder, old) = built();
    let (duration, path) = (start.elapsed(), folder.path().join("a.wsd"));
    change_the_gloss(&folder);
    for step in 0..=12 {
        let mut build = command(folder.path(), REBUILD).stderr(Stdio::null()).spawn().unwrap();
        std::thread::sleep(duration * step / 12);
        build.kill().and_then(|()| build.wait()).unwrap();
        assert!(fs::read(&path).unwrap() == old || goose(&Engine::open(&path).unwrap()) == "a grey bird");
    }
    succeed(&folder, REBUILD);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

/// A limit on file size kills the writer half way, or fails its write as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_is_killed_or_runs_out_of_room_leaves_the_old_index() {
    let (folder, old) = built();
    change_the_gloss(&folder);
    for (trap, code, files) in [("", None, 3), ("trap '' XFSZ;", Some(1), 2)] {
        let script = format!(r#"{trap} ulimit -c 0; ulimit -f 1000; exec "$@""#);
        let mut shell = Command::new("sh");
        shell.current_dir(&folder).args(["-c", &script, "sh", env!("CARGO_BIN_EXE_wsd-index")]).args(REBUILD);
        let Output { status, stderr, .. } = shell.output().unwrap();
        assert_eq!((status.code(), fs::read_dir(&folder).unwrap().count()), (code, files));
        assert_eq!(String::from_utf8(stderr).unwrap().contains("with free space"), code.is_some());
        assert!(fs::read(folder.path().join("a.wsd")).unwrap() == old);
    }
}

#[test]
fn readers_keep_working_through_a_rebuild() {
    let (folder, _) = built();
    let open = || Engine::open(folder.path().join("a.wsd")).unwrap();
    let early = open();
    change_the_gloss(&folder);
    let mut build = command(folder.path(), REBUILD).stderr(Stdio::null()).spawn().unwrap();
    while build.try_wait().unwrap().is_none() {
        assert!(["a loud bird", "a grey bird"].contains(&goose(&open())));
    }
    assert_eq!([goose(&early), goose(&open())], ["a loud bird", "a grey bird"]);
    assert_eq!(early.worker().tag("the geese").unwrap().next().unwrap().lemma(), "goose");
}

#[test]
fn an_input_is_never_overwritten() {
    let (folder, _) = built();
    fs::write(folder.path().join("tiny.zip"), "an archive").unwrap();
    fail(&folder, &["build", "tiny.zip", "-o", "./tiny.zip"], &["part of the source"]);
    fail(&folder, &["build", "source", "-o", "source/../source/data.noun"], &["part of the source"]);
    fail(&folder, &["build", "source", "-o", "source"], &["not a regular file"]);
    fail(&folder, &["build", "source", "-o", "tiny.zip"], &["tiny.zip", "not a wsd index"]);
    assert_eq!(fs::read(folder.path().join("tiny.zip")).unwrap(), b"an archive");
    succeed(&folder, &["build", "source", "-o", "source/tiny.wsd"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (folder, _) = built();
    let (_, writer) = std::io::pipe().unwrap();
    let output = command(folder.path(), &["info", "a.wsd"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
