//! What `tag` and `count` share: all the input, from the first file to the last job.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use wsd_query::{Engine, Unit};

use super::batch::Batcher;
use super::files::{Files, SourceArgs};
use super::pipeline::Pipeline;
use super::write::{Outline, Writer};
use crate::input::faults::Faults;
use crate::output::print;

impl SourceArgs {
    /// Tags all the input, with spans in `unit`, for the writer that `prepare` makes.
    pub fn tag_all(
        &self,
        index: Option<&Path>,
        unit: Unit,
        prepare: impl FnOnce(&Engine, Outline) -> Result<Writer>,
    ) -> Result<()> {
        let mut files = Files::list(self)?;
        let mut faults = Faults::new(self.keep_going, files.are_several);
        let Some((first, format)) = files.next(&mut faults)? else { return faults.finish() };
        let engine = self.examples.open_engine(index)?;
        let writer = Arc::new(prepare(&engine, Outline { format, has_several_files: files.are_several })?);
        if !format.is_pretagged() {
            engine.check_raw_text()?;
        }
        if self.keep_going && format.is_one_document() && !files.are_several {
            return Err(crate::usage(
                "text is one document, with no record to skip; leave out --keep-going, or add --input-format lines",
            ));
        }
        if self.fields.are_given() && !format.has_fields() {
            return Err(crate::usage(
                "only csv, tsv, json and jsonl have fields; name one with --input-format",
            ));
        }
        print(writer.header().as_bytes())?;

        let mut batcher = Batcher::new(Pipeline::new(&engine, writer.clone(), self.threads), unit);
        let read_all = || {
            let mut next = Some(first);
            while let Some(input) = next {
                batcher.file = files.are_several.then(|| input.name().to_owned());
                format.read(input, &engine, &self.fields, writer.method, &mut batcher, &mut faults)?;
                next = files.next(&mut faults)?.map(|(input, _)| input);
            }
            Ok(())
        };
        let read: Result<()> = read_all();
        // What was read before a fault is answered before the fault is reported.
        batcher.finish()?;
        // But a summary of a part would pass for one of the whole.
        read?;
        print(writer.footer().as_bytes())?;
        faults.finish()
    }
}
