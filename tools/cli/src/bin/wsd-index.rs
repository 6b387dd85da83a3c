//! Builds, describes and checks index files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use wsd_cli::{HelpFiles, exit_code, printable, with_steps};
use wsd_index::{BuildOptions, chosen_index};
use wsd_query::Engine;

/// Compiles WordNet into the index that wsd-query reads
#[derive(Parser)]
#[command(name = "wsd-index", version)]
enum Command {
    /// Compile an index
    Build(Box<BuildArgs>),
    /// Make WordNet 3.0 the default index again, and set your own aside
    Reset,
    /// Show an index's sections, sources and licences
    Info {
        /// The index [default: $WSD_INDEX, else the default index]
        file: Option<PathBuf>,
    },
    /// Check every byte of an index
    Verify {
        /// The index [default: $WSD_INDEX, else the default index]
        file: Option<PathBuf>,
    },
    #[command(flatten)]
    HelpFiles(HelpFiles),
}

#[derive(clap::Args)]
struct BuildArgs {
    /// Princeton's database files (a folder, .zip, .tar.gz or .tar.xz), WN-LMF (.xml, .xml.gz, .xml.xz, or in
    /// a tar archive), or a release to download: oewn, oewn-core or wn31 [default: find or fetch WordNet 3.0]
    source: Option<PathBuf>,
    /// Where to write it [default: make it the default index]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Which lexicon to take from a WN-LMF source that has several [default: the first]
    #[arg(long, value_name = "ID", requires = "source")]
    lexicon: Option<String>,
    /// Add the words, synsets and relations of a WN-LMF extension; may be repeated
    #[arg(long, value_name = "FILE")]
    extension: Vec<PathBuf>,
    /// Add your own words and senses, from a table with the columns word, pos, definition, and perhaps kind_of,
    /// synonyms and example; may be repeated
    #[arg(long, value_name = "FILE")]
    terms: Vec<PathBuf>,
    /// Store what a file of examples teaches, as `wsd-query tag --examples` takes it; may be repeated
    #[arg(long, value_name = "FILE", conflicts_with = "small")]
    examples: Vec<PathBuf>,
    /// Add edges, in UKB's format or as two ids and an optional weight a line; may be repeated
    #[arg(long, value_name = "FILE")]
    edges: Vec<PathBuf>,
    /// A UKB dictionary, which with --edges makes an index of a graph that is no wordnet
    #[arg(long, value_name = "FILE", conflicts_with_all = ["source", "extension"])]
    dictionary: Option<PathBuf>,
    /// Take the words from an Open Multilingual Wordnet tab file, for pre-tagged input in its language
    #[arg(long, value_name = "FILE")]
    lemmas: Option<PathBuf>,
    /// Counts for resnik, lin and jcn, such as ic-semcor.dat, plain or gzipped [default: the source's own]
    #[arg(long, value_name = "FILE")]
    ic: Option<PathBuf>,
    /// Leave out what only the methods walk, hybrid and neural need: two thirds of the size and most of the time
    #[arg(long)]
    small: bool,
}

fn main() -> ExitCode {
    exit_code(match wsd_cli::parse() {
        Command::Build(args) => build(*args),
        Command::Reset => reset(),
        Command::Info { file } => info(file.as_deref()),
        Command::Verify { file } => verify(file.as_deref()),
        Command::HelpFiles(files) => files.write::<Command>(),
    })
}

fn build(args: BuildArgs) -> anyhow::Result<()> {
    let (source, output) = (args.source.as_deref(), args.output);
    let options = &BuildOptions {
        information_content: args.ic,
        small: args.small,
        lexicon: args.lexicon,
        extensions: args.extension,
        terms: args.terms,
        examples: args.examples,
        edges: args.edges,
        dictionary: args.dictionary,
        lemmas: args.lemmas,
        ..BuildOptions::default()
    };
    with_steps(|progress| {
        let written = match output {
            Some(output) => wsd_index::build(source, &output, options, progress).map(|()| output),
            None => wsd_index::build_default(source, options, progress),
        }?;
        progress(&format!("Wrote {}", written.display()));
        Ok(())
    })
}

fn reset() -> anyhow::Result<()> {
    with_steps(|progress| {
        wsd_index::reset_default(progress)?;
        progress("The default index is WordNet 3.0");
        Ok(())
    })
}

fn info(file: Option<&Path>) -> anyhow::Result<()> {
    let engine = open_existing(file)?;
    let sections = engine.sections().map(|(name, bytes)| format!("section {name}: {bytes} bytes"));
    let lines = std::iter::once(format!("index: {}", engine.path().display())).chain(sections);
    print(lines.chain(engine.manifest().lines().map(str::to_owned)))
}

fn verify(file: Option<&Path>) -> anyhow::Result<()> {
    let engine = open_existing(file)?;
    engine.verify()?;
    print([format!("{}: ok", engine.path().display())])
}

/// Looking at an index never fetches or compiles one.
fn open_existing(file: Option<&Path>) -> anyhow::Result<Engine> {
    let path = match chosen_index(file) {
        Some(path) => path,
        None => {
            let path = wsd_index::default_index_path()?;
            anyhow::ensure!(
                path.exists(),
                "{}: there is no default index yet; `wsd-index build` makes it",
                path.display()
            );
            path
        }
    };
    Ok(Engine::open(path)?)
}

fn print(lines: impl IntoIterator<Item = String>) -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    Ok(lines.into_iter().try_for_each(|line| writeln!(output, "{}", printable(&line)))?)
}
