//! Completions and man pages of both commands. Neither needs an index.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

/// Each command, with one of its subcommands and an option of that.
const COMMANDS: [(&str, &str, &str, &str); 2] = [
    (env!("CARGO_BIN_EXE_wsd-query"), "wsd-query", "tag", "method"),
    (env!("CARGO_BIN_EXE_wsd-index"), "wsd-index", "build", "small"),
];

fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("WSD_INDEX", "missing.wsd");
    command
}

#[test]
fn every_shell_gets_the_options() {
    for (program, name, _, option) in COMMANDS {
        for shell in ["bash", "Zsh", "fish", "elvish", "powershell"] {
            let done = command(program).args(["completions", shell]).assert().success();
            let script = String::from_utf8_lossy(&done.get_output().stdout);
            assert!(script.contains(name) && script.contains(option), "{name} {shell}");
        }
        command(program).args(["completions", "cmd"]).assert().code(2);
    }
}

#[test]
fn man_pages_go_into_a_new_folder() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("man/man1");
    for (program, name, subcommand, option) in COMMANDS {
        command(program).arg("man").arg(&folder).assert().success();
        let overview = folder.join(format!("{name}.1"));
        assert!(fs::read_to_string(&overview).unwrap().contains(subcommand));
        assert!(fs::read_to_string(folder.join(format!("{name}-{subcommand}.1"))).unwrap().contains(option));

        let refused = command(program).arg("man").arg(&overview).assert().code(1);
        assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("cannot write the man pages"));
    }
}
