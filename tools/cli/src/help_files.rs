//! Shell completions and man pages, made from a command's own definition.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

/// The subcommands that both commands have.
#[derive(clap::Subcommand)]
pub enum HelpFiles {
    /// Print a shell's completion script
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Write man pages for the command and each subcommand
    Man {
        /// Where to write them, such as ~/.local/share/man/man1
        #[arg(value_hint = clap::ValueHint::DirPath)]
        folder: PathBuf,
    },
}

impl HelpFiles {
    /// Writes the files for the command `C`.
    pub fn write<C: CommandFactory>(self) -> Result<()> {
        let mut command = C::command();
        match self {
            Self::Completions { shell } => {
                // The generator panics if a write fails, so it writes to memory.
                let name = command.get_name().to_owned();
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut command, name, &mut script);
                io::stdout().write_all(&script).context("cannot write the output")
            }
            Self::Man { folder } => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(command, &folder))
                .with_context(|| format!("{}: cannot write the man pages", folder.display())),
        }
    }
}
