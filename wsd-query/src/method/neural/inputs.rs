//! From the front end's summaries to the encoder's inputs.

use std::ops::Range;

use crate::encoder::{Input, Output, Reader, Text, Trace, pieces};
use crate::format::ArchivedEncoder;
use crate::text::{Summary, Window};

/// Has the encoder read these tokens, whose keys lie in `keys`.
pub fn read<'r>(
    reader: &'r mut Reader,
    encoder: &ArchivedEncoder,
    tokens: &[Summary],
    keys: &str,
) -> &'r [Output] {
    let text = Text { count: tokens.len(), input: &|place| input(encoder, &tokens[place], keys) };
    reader.read(&encoder.network, text, 0..text.count)
}

/// Reads one window after another.
#[derive(Debug, Default)]
pub struct WindowReader {
    pub reader: Reader,
    /// Of the window whose variants are being read.
    trace: Option<Trace>,
}

impl WindowReader {
    /// Leaves the outputs of the `wanted` tokens in the reader.
    pub fn read(&mut self, encoder: &ArchivedEncoder, window: &Window, wanted: Range<usize>) {
        let Window { summaries, keys, .. } = window;
        let network = &encoder.network;
        let text = Text { count: summaries.len(), input: &|place| input(encoder, &summaries[place], keys) };
        let Some(unknown) = &window.left_out else {
            self.trace = None;
            self.reader.read(network, text, wanted);
            return;
        };
        let trace = self.trace.get_or_insert_with(|| self.reader.trace(network, text));
        let changed = |place| {
            if unknown.contains(&place) {
                input(
                    encoder,
                    &Summary { key: 0..0, listing: 0, gist: None, ..summaries[place].clone() },
                    keys,
                )
            } else {
                (text.input)(place)
            }
        };
        self.reader.read_changed(network, Text { input: &changed, ..text }, wanted, unknown.clone(), trace);
    }
}

fn input<'a>(encoder: &'a ArchivedEncoder, token: &Summary, keys: &str) -> Input<'a> {
    Input {
        pieces: pieces::split(&keys[token.key.clone()], |piece| encoder.network.vocabulary.find(piece)),
        look: 2 * token.shape as u8 + u8::from(token.opens_sentence),
        listing: token.listing,
        gist: encoder.vector(token.gist.map(|synset| synset.0)),
    }
}
