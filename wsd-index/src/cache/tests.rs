use std::fs::FileTimes;
use std::sync::mpsc;
use std::time::SystemTime;

use tempfile::TempDir;
use wsd_query::raw::format::MAGIC;

use super::usage::DAY;
use super::*;

/// How version 0.1.0 describes the standard index, built from Debian's files.
const STANDARD_MANIFEST: &str = include_str!("standard-manifest.txt");
const OLD_NAME: &str = "default-00000000000000aa.wsd";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn version(&self, fingerprint: u64) -> Cache {
        Cache { folder: self.0.path().to_owned(), fingerprint }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The content of a version's default index. What it compiles is `standard` and its number.
    fn default(&self, version: u64) -> Vec<u8> {
        let compile = || Ok(format!("standard {version}").into());
        fs::read(self.version(version).get(&|_| (), compile).unwrap()).unwrap()
    }

    fn build_own(&self, version: u64, content: &str) {
        self.version(version).replace_own(&|_| (), || Ok(content.into())).unwrap();
    }

    /// Writes the start of an index as version 0.1.0 does, and returns it.
    fn inherit(&self, name: &str, manifest: &str) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.resize(inherited::MANIFEST_START, 0);
        bytes.extend(manifest.bytes());
        Destination::new(&self.path(name)).unwrap().write(&bytes).unwrap();
        bytes
    }

    fn pass_days(&self, days: u32) {
        for name in self.names() {
            let file = File::options().write(true).open(self.path(&name)).unwrap();
            let time = file.metadata().unwrap().modified().unwrap() - DAY * days;
            file.set_times(FileTimes::new().set_modified(time).set_accessed(time)).unwrap();
        }
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names = Vec::from_iter(entries.map(|name| name.into_string().unwrap()));
        names.retain(|name| name != "default.lock");
        names.sort();
        names
    }
}

#[test]
fn a_first_use_that_waits_for_either_kind_of_build_does_not_compile() {
    for is_own in [false, true] {
        let folder = Folder::new();
        let cache = &Cache { folder: folder.path("new"), fingerprint: 1 };
        std::thread::scope(|scope| {
            let compile = || {
                let (waiting, is_waiting) = mpsc::channel();
                scope.spawn(move || {
                    let index = cache.get(&|_| waiting.send(()).unwrap(), || panic!("twice"));
                    assert_eq!(fs::read(index.unwrap()).unwrap(), b"first");
                });
                is_waiting.recv().unwrap();
                Ok(b"first".into())
            };
            if is_own { cache.replace_own(&|_| (), compile) } else { cache.get(&|_| (), compile) }.unwrap();
        });
    }
}

#[test]
fn versions_live_side_by_side_until_one_is_long_unused() {
    let folder = Folder::new();
    let use_compiled = |version| folder.version(version).get(&|_| (), || panic!("evicted")).unwrap();
    assert_eq!([folder.default(1), folder.default(2)], [b"standard 1", b"standard 2"]);
    for _ in 0..3 {
        folder.pass_days(29);
        use_compiled(1);
        use_compiled(2);
    }
    folder.pass_days(31);
    use_compiled(2);
    assert_eq!(folder.names(), ["standard-0000000000000002.used", "standard-0000000000000002.wsd"]);
}

#[test]
fn a_build_removes_only_standard_indexes_that_were_not_even_read() {
    let folder = Folder::new();
    folder.default(1);
    folder.default(2);
    folder.inherit(OLD_NAME, STANDARD_MANIFEST);
    for name in ["own-1.wsd", "standard-2.wsd"] {
        fs::write(folder.path(name), "mine").unwrap();
    }
    folder.pass_days(400);
    let read = File::options().write(true).open(folder.version(2).standard()).unwrap();
    read.set_times(FileTimes::new().set_accessed(SystemTime::now())).unwrap();
    folder.default(3);
    let standard = ["standard-0000000000000002.wsd", "standard-0000000000000003.wsd"];
    assert_eq!(folder.names(), [OLD_NAME, "own-1.wsd", standard[0], standard[1], "standard-2.wsd"]);
}

#[test]
fn an_own_index_is_the_default_of_every_version_until_it_is_set_aside() {
    let folder = Folder::new();
    folder.default(1);
    folder.build_own(1, "first");
    folder.pass_days(400);
    assert_eq!([folder.default(1), folder.default(2)], [b"first"; 2]);
    folder.version(2).reset(&|_| ()).unwrap();
    assert_eq!(folder.default(1), b"standard 1");

    folder.build_own(2, "second");
    folder.version(2).replace_standard(&|_| (), || Ok("again".into())).unwrap();
    assert_eq!(folder.default(2), b"again");
    let set_aside = ["own-1.wsd", "own-2.wsd"].map(|name| fs::read_to_string(folder.path(name)).unwrap());
    assert_eq!(set_aside, ["first", "second"]);
}

#[test]
fn a_failed_build_changes_nothing() {
    let folder = Folder::new();
    let own = folder.inherit(OLD_NAME, "source: Mine");
    folder.version(1).replace_own(&|_| (), || Err(Error::NoCache)).unwrap_err();
    folder.version(1).replace_standard(&|_| (), || Err(Error::NoCache)).unwrap_err();
    assert_eq!(folder.names(), [OLD_NAME]);
    assert_eq!(folder.default(1), own);
}

#[test]
fn an_inherited_index_is_the_users_unless_its_manifest_is_the_standard_one() {
    for manifest in [
        STANDARD_MANIFEST.replace("walks: yes", "walks: none"),
        STANDARD_MANIFEST.replace("models: 1cd36b4e4ab9dc82", "models: none"),
        STANDARD_MANIFEST.replace("data.noun: f", "data.noun: 0"),
        STANDARD_MANIFEST.replace("\n\n", "\nsha256 terms.xml: 00\n\n"),
    ] {
        let folder = Folder::new();
        folder.inherit(OLD_NAME, STANDARD_MANIFEST);
        assert_eq!(folder.default(1), b"standard 1");
        let own = folder.inherit(OLD_NAME, &manifest);
        assert_eq!(folder.version(1).locate(), folder.path(OLD_NAME));
        assert_eq!(folder.default(1), own);

        // Version 0.1.0 still has it, and can no longer take it away.
        assert_eq!(fs::read(folder.path(OLD_NAME)).unwrap(), own);
        folder.inherit(OLD_NAME, STANDARD_MANIFEST);
        assert_eq!(folder.default(2), own);
    }
}

#[test]
fn an_inherited_index_does_not_come_back_once_reset_or_replaced() {
    let folder = Folder::new();
    let own = folder.inherit(OLD_NAME, "source: Mine");
    folder.version(1).reset(&|_| ()).unwrap();
    assert_eq!(folder.default(1), b"standard 1");
    assert_eq!(folder.names(), ["own-1.wsd", "standard-0000000000000001.wsd"]);
    assert_eq!(fs::read(folder.path("own-1.wsd")).unwrap(), own);

    folder.inherit(OLD_NAME, "source: Mine again");
    folder.build_own(1, "newer");
    assert_eq!(folder.default(1), b"newer");
}

#[test]
fn the_latest_own_index_wins_and_the_others_are_set_aside() {
    let folder = Folder::new();
    folder.build_own(1, "first");
    let second = folder.inherit("default-00000000000000bb.wsd", "source: Second");
    folder.pass_days(1);
    let third = folder.inherit(OLD_NAME, "source: Third");
    assert_eq!([folder.default(1), folder.default(1)], [third.clone(), third]);
    assert_eq!(folder.names(), [OLD_NAME, "own-1.wsd", "own-2.wsd", "own.wsd"]);
    let set_aside = ["own-1.wsd", "own-2.wsd"].map(|name| fs::read(folder.path(name)).unwrap());
    assert_eq!(set_aside, [second, b"first".into()]);
}

#[test]
fn an_inherited_index_is_used_in_place_if_the_folder_cannot_be_changed() {
    let folder = Folder::new();
    // Unlike a permission, this also stops a superuser from taking the lock.
    fs::create_dir(folder.path("default.lock")).unwrap();
    let own = folder.inherit(OLD_NAME, "source: Mine");
    assert_eq!(folder.default(1), own);
    assert_eq!(folder.names(), [OLD_NAME]);
}
