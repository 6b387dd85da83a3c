//! A damaged index is refused, or answers every query and then fails `verify`.

use std::io::{Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::LazyLock;

use tempfile::TempDir;
use wsd_index::BuildOptions;
use wsd_query::Engine;
use wsd_query::raw::format::Container;

use crate::FIXTURES;
use crate::queries::ask_everything;
use crate::source::Sources;

/// An index of an invented wordnet, with the trained models.
pub static TINY: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut lexicon = wsd_index::source::read(format!("{FIXTURES}/tiny")).unwrap();
    lexicon.synsets[0].ili = "i1".into();
    wsd_index::compile(&lexicon, &BuildOptions::default(), &|_| ()).unwrap()
});

/// An index of a graph that is no wordnet, which has a language and edge weights.
pub static GRAPH: LazyLock<Vec<u8>> = LazyLock::new(|| Sources::new().build("concepts.txt", false).unwrap());

pub(crate) static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::from_bytes(&TINY).unwrap());

/// The bytes of input that describe one change: a part of the file, a place in it, and the bits to flip.
pub const FLIP_BYTES: usize = 6;

/// A copy of an index on disk, which is damaged and mended in place because copying it takes long.
pub struct Specimen<'a> {
    whole: &'a [u8],
    folder: TempDir,
    /// The header, then each section with the padding after it.
    parts: Vec<Range<usize>>,
}

impl<'a> Specimen<'a> {
    /// Writes the copy.
    pub fn new(whole: &'a [u8]) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("a.wsd"), whole).unwrap();
        let starts = Container::open(whole)
            .unwrap()
            .entries()
            .map(|entry| entry.bytes.as_ptr().addr() - whole.as_ptr().addr());
        let bounds = Vec::from_iter([0].into_iter().chain(starts).chain([whole.len()]));
        Self { whole, folder, parts: bounds.windows(2).map(|pair| pair[0]..pair[1]).collect() }
    }

    /// Checks the index with the flips that `input` describes. True if it opened.
    pub fn flip(&self, input: &[u8]) -> bool {
        let mut changes = std::collections::BTreeMap::new();
        for &[part, a, b, c, d, bits] in input.as_chunks::<FLIP_BYTES>().0 {
            let part = &self.parts[usize::from(part) % self.parts.len()];
            // Half of the flips are near a section's end, where rkyv keeps the lengths of its columns.
            let reach = if d % 2 == 0 { part.len() } else { part.len().min(1024) };
            let place = part.end - 1 - u32::from_le_bytes([a, b, c, d / 2]) as usize % reach;
            changes.insert(place, self.whole[place] ^ bits.max(1));
        }
        let mut file = self.file();
        let mut put = |place, byte| {
            file.seek(SeekFrom::Start(place as u64)).and_then(|_| file.write_all(&[byte])).unwrap()
        };
        changes.iter().for_each(|(&place, &byte)| put(place, byte));
        let opened = self.examine(changes.is_empty());
        changes.keys().for_each(|&place| put(place, self.whole[place]));
        opened
    }

    /// Checks the index cut to each of these lengths.
    pub fn truncate(self, mut lengths: Vec<usize>) {
        lengths.sort_unstable();
        for &length in lengths.iter().rev() {
            self.file().set_len(length as u64).unwrap();
            self.examine(length == self.whole.len());
        }
    }

    fn file(&self) -> std::fs::File {
        std::fs::File::options().write(true).open(self.folder.path().join("a.wsd")).unwrap()
    }

    fn examine(&self, is_whole: bool) -> bool {
        let engine = Engine::open(self.folder.path().join("a.wsd")).inspect(ask_everything);
        assert_eq!(engine.as_ref().is_ok_and(|engine| engine.verify().is_ok()), is_whole);
        engine.is_ok()
    }
}

/// No damage, and a flip in each section.
pub fn samples() -> Vec<Vec<u8>> {
    (0..16).map(|part| vec![part, 200, 0, 0, 0, 1]).chain([Vec::new()]).collect()
}

/// Checks [`TINY`] and [`GRAPH`] with the flips that `input` describes.
pub fn check(input: &[u8]) {
    thread_local!(static SPECIMENS: [Specimen<'static>; 2] = [Specimen::new(&TINY), Specimen::new(&GRAPH)]);
    SPECIMENS.with(|specimens| specimens.each_ref().map(|specimen| specimen.flip(input)));
}
