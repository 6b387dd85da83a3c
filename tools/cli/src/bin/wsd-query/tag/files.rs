//! The inputs that `--input` names, opened one after another.

use std::ffi::OsString;
use std::io::{IsTerminal, stdout};
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use indicatif::ProgressBar;
use walkdir::WalkDir;

use super::read::{FieldArgs, InputFormat};
use crate::input::faults::Faults;
use crate::input::{EncodingArg, Input};
use crate::options::ExamplesArg;

#[derive(clap::Args)]
pub struct SourceArgs {
    /// The text; without it or --input, standard input is read
    #[arg(conflicts_with = "input")]
    text: Option<OsString>,

    /// Read these files, every file under these folders, or - for standard input
    #[arg(short, long, value_name = "PATH", num_args = 1..)]
    input: Vec<PathBuf>,

    /// What the input holds [default: by the file's extension, else text]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    input_format: Option<InputFormat>,

    #[command(flatten)]
    encoding: EncodingArg,

    /// Report a bad line, record, sentence or file, skip it, and end with status 1
    #[arg(long)]
    pub keep_going: bool,

    #[command(flatten)]
    pub fields: FieldArgs,

    /// Threads for large input; the output does not depend on it [default: one per core]
    #[arg(long, value_name = "N", value_parser = crate::thread_count())]
    pub threads: Option<usize>,

    #[command(flatten)]
    pub examples: ExamplesArg,
}

pub struct Files<'a> {
    args: &'a SourceArgs,
    paths: std::vec::IntoIter<Result<PathBuf>>,
    /// Whether a folder or several files were named, so that documents go by their paths.
    pub are_several: bool,
    /// The first file's, which the others must share.
    format: Option<InputFormat>,
    bar: ProgressBar,
}

impl<'a> Files<'a> {
    pub fn list(args: &'a SourceArgs) -> Result<Self> {
        let mut paths = Vec::new();
        let mut are_several = args.input.len() > 1;
        for path in &args.input {
            if path.as_os_str() == "-" || !path.is_dir() {
                paths.push(Ok(path.clone()));
                continue;
            }
            let before = paths.len();
            paths.extend(files_under(WalkDir::new(path)));
            ensure!(paths.len() > before, "{}: the folder has no files; check the path", path.display());
            are_several = true;
        }
        if args.input_format.is_none() {
            check_one_kind(paths.iter().flatten())?;
        }
        paths.extend(args.input.is_empty().then(|| Ok("-".into())));
        // Results that scroll past show progress, and a bar would tear them.
        let has_bar = are_several && !stdout().is_terminal();
        let bar = if has_bar { ProgressBar::new(paths.len() as u64) } else { ProgressBar::hidden() };
        Ok(Self { args, paths: paths.into_iter(), are_several, format: None, bar })
    }

    /// The next input that can be read. `faults` decides whether one that cannot is skipped.
    pub fn next(&mut self, faults: &mut Faults) -> Result<Option<(Input, InputFormat)>> {
        while let Some(path) = self.paths.next() {
            self.bar.inc(1);
            match path.and_then(|path| self.open(path)) {
                Ok(opened) => return Ok(Some(opened)),
                Err(error) => faults.skip_file(error)?,
            }
        }
        Ok(None)
    }

    fn open(&mut self, path: PathBuf) -> Result<(Input, InputFormat)> {
        let SourceArgs { text, encoding, keep_going, input_format, .. } = self.args;
        let input = Input::argument_or_file(text.as_deref(), &path, encoding)?;
        let mut input = input.marking_bad_bytes(*keep_going).showing_progress(!self.are_several);
        let format = input_format.unwrap_or_else(|| InputFormat::of(&path, &mut input));
        ensure!(
            *self.format.get_or_insert(format) == format,
            "{}: it has another format than the first file; name files of one kind",
            input.name()
        );
        // Text has no record to skip, so it ends at a bad byte.
        Ok((input.marking_bad_bytes(*keep_going && !format.is_one_document()), format))
    }
}

/// Otherwise a stray file that comes first, such as a README, would decide the format of all.
fn check_one_kind<'p>(paths: impl Iterator<Item = &'p PathBuf>) -> Result<()> {
    let mut kinds = paths.filter_map(|path| Some((path.display(), InputFormat::by_name(path)?)));
    let Some((first, kind)) = kinds.next() else { return Ok(()) };
    match kinds.find(|other| other.1 != kind) {
        None => Ok(()),
        Some((other, _)) => bail!(
            "the names {first} and {other} imply different formats; choose files of one kind with a pattern, \
             or read all as one with --input-format"
        ),
    }
}

/// In the order of their names, and without what is hidden.
fn files_under(folder: WalkDir) -> impl Iterator<Item = Result<PathBuf>> {
    let entries = folder.follow_links(true).sort_by_file_name().into_iter();
    let shown = entries
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."));
    shown.filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(anyhow!("{error}; mend it, or name the files"))),
    })
}
