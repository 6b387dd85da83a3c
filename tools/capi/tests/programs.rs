//! Compiles C and C++ programs against the libraries, and runs them on the default index.

#![cfg(target_os = "linux")]

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;
use wsd_query::{Engine, Method, Options};

const C: &str = "cc -std=c99";
const STATIC: &str = "-l:libwsd.a -lpthread -ldl -lm";
const SHARED: &str = "-lwsd";

static INDEX: LazyLock<PathBuf> = LazyLock::new(|| wsd_index::default_index(&|_| {}).unwrap());

/// Their folder. `cargo test` builds only the libraries that Rust can link.
static LIBRARIES: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    output(Command::new(env!("CARGO")).args(["build", "--package=wsd-capi", "--target-dir"]).arg(target));
    target.join("debug")
});

#[track_caller]
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

struct Program(TempDir);

impl Program {
    fn compile(compiler: &str, source: &str, libraries: &str) -> Self {
        let (program, mut words) = (Self(TempDir::new().unwrap()), compiler.split(' '));
        let mut command = Command::new(words.next().unwrap());
        command.args(words).args(["-Wall", "-Wextra", "-Werror", "-pedantic", "-Iinclude", source]);
        output(command.arg("-L").arg(&*LIBRARIES).args(libraries.split(' ')).arg("-o").arg(program.path()));
        program
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("program")
    }

    fn run(&self, arguments: &[&str]) -> String {
        Self::finish(Command::new(self.path()), arguments)
    }

    /// Runs it once more under valgrind, where any fault or leak fails.
    fn run_checked(&self, arguments: &[&str]) -> String {
        if Command::new("valgrind").arg("--version").output().is_ok() {
            let mut valgrind = Command::new("valgrind");
            valgrind.args([
                "--quiet",
                "--error-exitcode=9",
                "--leak-check=full",
                "--errors-for-leak-kinds=all",
            ]);
            valgrind.arg("--show-leak-kinds=all").arg(self.path());
            Self::finish(valgrind, arguments);
        } else {
            // The test harness would swallow `eprintln!`.
            std::io::Write::write_all(&mut std::io::stderr(), b"skipped: valgrind is not installed\n")
                .unwrap();
        }
        self.run(arguments)
    }

    fn finish(mut command: Command, arguments: &[&str]) -> String {
        output(command.arg(&*INDEX).args(arguments).env("LD_LIBRARY_PATH", &*LIBRARIES))
    }
}

#[test]
fn the_example_prints_what_the_manual_shows() {
    for (compiler, libraries) in [(C, STATIC), (C, SHARED), ("c++ -std=c++11 -xc++", SHARED)] {
        let program = Program::compile(compiler, "examples/tag.c", libraries);
        let printed = program.run_checked(&["He cashed a check at the bank"]);
        assert!(printed.contains("25-29 bank%1:14:00:: a financial institution"), "{printed}");
        assert!(include_str!("../../../docs/c.md").contains(&printed), "{printed}");
    }
}

#[test]
fn bad_calls_get_codes_and_warm_calls_do_not_allocate() {
    let libraries = format!("{STATIC} -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc");
    assert_eq!(Program::compile(C, "tests/calls.c", &libraries).run_checked(&[]), "done\n");
}

#[test]
fn c_gives_the_same_words_as_rust() {
    let text =
        "“Dr. Baker’s geese looked up from the café,” the grand jury said.\n\nHe slowly cashed a big check.";
    let (engine, program) = (Engine::open(&*INDEX).unwrap(), Program::compile(C, "tests/fields.c", SHARED));
    for &method in Method::ALL {
        let options = Options { method: Some(method), top: Some(2), ..Options::default() };
        let mut expected = String::new();
        for word in engine.worker_with(&options).unwrap().tag(text).unwrap() {
            let (sense, synset) = (word.sense(), word.synset());
            let place = format!("{:?} {} {} {:.6}", word.span(), word.sentence(), word.rank(), word.score());
            let strings = [
                sense.key(),
                sense.lemma(),
                synset.id(),
                synset.supersense(),
                synset.definition(),
                synset.gloss(),
            ];
            let (pos, number, count) = (sense.pos(), sense.number(), sense.count());
            writeln!(expected, "{place} {pos} {number} {count}|{}", strings.join("|")).unwrap();
        }
        assert!(expected.contains("|goose|"), "{method}");
        assert_eq!(program.run(&[method.name(), text]), expected, "{method}");
    }
}

#[test]
fn raw_text_is_refused_in_another_language() {
    let program = Program::compile(C, "examples/tag.c", STATIC);
    let (words, index) = (program.0.path().join("words"), program.0.path().join("a.wsd"));
    std::fs::write(&words, "jaguar Car Cat").unwrap();
    let options = wsd_index::BuildOptions { dictionary: Some(words), small: true, ..Default::default() };
    wsd_index::build(None, &index, &options, &|_| {}).unwrap();
    let refused = Command::new(program.path()).arg(index).arg("jaguar").output().unwrap();
    assert!(String::from_utf8(refused.stderr).unwrap().contains("only in English"));
}
