//! The `wsd-query` command, on the default index.

mod choices;
mod corpus;
mod dictionary;
mod eval;
mod examples;
mod explain;
mod files;
mod formats;
mod graphs;
mod input;
mod keep_going;
mod languages;
mod records;
mod similarity;
mod streaming;

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

const TINY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../wsd-index/tests/tiny");

const XML: &str = r#"<corpus><text id="d0"><sentence>
<wf lemma="the" pos="DET">The</wf>
<instance id="x.d0.s0.t0" lemma="dog" pos="NOUN">dogs</instance>
<instance id="x.d0.s0.t1" lemma="eat" pos="VERB">ate</instance>
<wf lemma="sausage" pos="NOUN">sausages</wf>
</sentence></text><text id="d1"><sentence>
<instance id="y.d1.s0.t0" lemma="bank" pos="NOUN">Banks</instance>
</sentence></text></corpus>
"#;

const SEMCOR: &str = "<contextfile concordance=brown><context filename=br-x01><s snum=1>
<wf cmd=done pos=NNP lemma=person wnsn=1 lexsn=1:03:00:: pn=person>Baker</wf>
<wf cmd=done pos=VB lemma=say
  wnsn=1 lexsn=2:32:00::>said</wf>
<wf cmd=done pos=JJ lemma=previous wnsn=1 lexsn=5:00:00:preceding(a):00>previous</wf>
<wf cmd=done pos=NN lemma=bank wnsn=2 lexsn=1:14:00::>banks</wf>
</s></context></contextfile>
";

/// The command with these words as arguments.
fn command(arguments: &str) -> Command {
    static INDEX: LazyLock<PathBuf> = LazyLock::new(|| wsd_index::default_index(&|_| {}).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_wsd-query"));
    command.args(arguments.split_whitespace()).env("WSD_INDEX", &*INDEX).env_remove("CLICOLOR_FORCE");
    command
}

/// A folder to run the command in.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Compiles `a.wsd`, and gives what the build reported.
    fn build(&self, source: Option<&str>, options: &wsd_index::BuildOptions) -> Result<String, String> {
        let steps = std::cell::RefCell::new(String::new());
        let report = |step: &str| steps.borrow_mut().extend([step, "\n"]);
        let built = wsd_index::build(source.map(AsRef::as_ref), &self.path("a.wsd"), options, &report);
        built.map(|()| steps.take()).map_err(|error| error.to_string())
    }

    fn run(&self, arguments: &str, stdin: impl AsRef<[u8]>) -> Outcome {
        let mut command = assert_cmd::Command::from_std(command(arguments));
        let output = command.current_dir(&self.0).write_stdin(stdin.as_ref()).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code(), stdout, stderr }
    }
}

fn run(arguments: &str, stdin: impl AsRef<[u8]>) -> Outcome {
    Folder::with(&[]).run(arguments, stdin)
}

struct Outcome {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Outcome {
    /// The output of a quiet success.
    #[track_caller]
    fn text(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    fn json(self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The output that came before a one-line error with each of `parts` in it.
    #[track_caller]
    fn failure(self, code: i32, parts: &[&str]) -> String {
        assert_eq!((self.code, self.stderr.lines().count()), (Some(code), 1), "{}", self.stderr);
        assert!(parts.iter().all(|part| self.stderr.contains(part)), "{}", self.stderr);
        self.stdout
    }
}
