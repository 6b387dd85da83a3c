//! `wsd-query path`.

use std::path::Path;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;
use wsd_host::dictionary::{Miss, PathRecord, senses_of};
use wsd_query::{Sense, Step, SynsetPath};

use super::Format;
use super::questions::QueryArgs;
use crate::output::palette::Palette;

const COLUMN_GAP: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// Two words or ids
    #[arg(num_args = 2, value_names = ["A", "B"], action = clap::ArgAction::Set)]
    #[arg(required_unless_present = "input", conflicts_with = "input")]
    ends: Vec<String>,

    #[command(flatten)]
    query: QueryArgs,

    /// How results are printed
    #[arg(short, long, default_value = "pretty", ignore_case = true)]
    format: Format,
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let engine = wsd_cli::open_engine(index)?;
    let palette = Palette::of_stdout();
    let synsets = |query: &str| Ok(senses_of(&engine, query, args.query.pos)?.map(Sense::synset));
    args.query.answer_pairs(&engine, &args.ends, args.format, |[from, to], reply| {
        let path =
            engine.shortest_path(synsets(from)?, synsets(to)?).ok_or_else(|| Miss::no_path(from, to))?;
        match args.format {
            Format::Jsonl => reply.json(PathRecord::from(path)),
            Format::Pretty if reply.is_row => write_row(reply.out, &palette, &path),
            Format::Pretty => write_chain(reply.out, &palette, &path),
        }
        Ok(())
    })
}

fn arrow(step: Step) -> String {
    let kind = step.relation.kind();
    if step.backward { format!("← {kind} ─") } else { format!("─ {kind} →") }
}

fn write_row(out: &mut String, palette: &Palette, path: &SynsetPath) {
    palette.push(out, palette.color(path.start.pos()), &path.start.to_string());
    for &step in &path.steps {
        palette.push(out, &palette.dim, &format!(" {} ", arrow(step)));
        palette.push(out, palette.color(step.synset().pos()), &step.synset().to_string());
    }
    out.push('\n');
}

/// A line for each synset: the relation that leads to it, its name and its definition.
fn write_chain(out: &mut String, palette: &Palette, path: &SynsetPath) {
    let steps = path.steps.iter().map(|&step| (arrow(step), step.synset()));
    let rows = [(String::new(), path.start)].into_iter().chain(steps);
    let rows: Vec<_> = rows.map(|(arrow, synset)| ([arrow, synset.to_string()], synset)).collect();
    let widths = [0, 1].map(|column| rows.iter().map(|row| row.0[column].width()).max().unwrap_or(0));
    let widths = widths.map(|width| if width == 0 { 0 } else { width + COLUMN_GAP });
    for (cells, synset) in rows {
        for ((cell, style), width) in
            cells.iter().zip([&palette.dim, palette.color(synset.pos())]).zip(widths)
        {
            palette.push(out, style, cell);
            out.extend(std::iter::repeat_n(' ', width - cell.width()));
        }
        palette.push_wrapped(out, synset.definition(), widths[0] + widths[1]);
        out.push('\n');
    }
}
