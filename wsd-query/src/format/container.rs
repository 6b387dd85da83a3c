//! The file's frame: a header, a table of named sections, and the sections.
//!
//! ```text
//! 0   magic                    16  layout fingerprint   32  xxh3 of bytes 40 to the first section
//! 8   format version (u32)     24  file length          40  section count (u64)
//! 12  zero (u32)               48  per section: name (16 bytes), start, length, xxh3
//! ```
//!
//! Numbers are little-endian. Sections start on cache lines, with zeros between them.

use rkyv::api::high::{HighSerializer, HighValidator};
use rkyv::bytecheck::CheckBytes;
use rkyv::ser::allocator::ArenaHandle;
use rkyv::util::AlignedVec;
use rkyv::{Archive, Serialize, rancor};
use xxhash_rust::xxh3::xxh3_64;

use crate::Fault;

/// Rises when a section changes its meaning. A new section needs no new version.
pub const FORMAT_VERSION: u32 = 1;

/// How every index starts.
pub const MAGIC: &[u8; 8] = b"\x89WSD\r\n\x1a\n";
const TABLE_START: usize = 48;
const NAME_BYTES: usize = 16;
const ENTRY_BYTES: usize = NAME_BYTES + 24;
const MAX_SECTIONS: usize = 64;
const ALIGNMENT: usize = 64;
/// The table has room for every section, so that sections can be written as they are made.
const FIRST_SECTION: usize = (TABLE_START + MAX_SECTIONS * ENTRY_BYTES).next_multiple_of(ALIGNMENT);

/// A type that is stored as one section.
pub trait Section: Archive {
    /// The section's name, of at most 16 bytes.
    const NAME: &'static str;
}

/// Other crates in a build can switch rkyv's byte order, alignment and pointer width.
fn layout_fingerprint() -> u64 {
    let little_endian = rkyv::to_bytes::<rancor::Failure>(&1_u16).is_ok_and(|bytes| bytes[0] == 1);
    let facts = [size_of::<rkyv::Archived<usize>>(), align_of::<rkyv::Archived<u64>>(), little_endian.into()];
    xxh3_64(&facts.map(|fact| fact as u8))
}

fn number_at(bytes: &[u8], position: usize) -> u64 {
    bytes.get(position..).and_then(|rest| rest.first_chunk()).map_or(0, |&number| u64::from_le_bytes(number))
}

/// An index file whose header and table have been checked.
#[derive(Clone, Copy)]
pub struct Container<'a> {
    bytes: &'a [u8],
}

/// One line of the table.
pub struct Entry<'a> {
    /// The section's name.
    pub name: &'a str,
    /// The section.
    pub bytes: &'a [u8],
    start: usize,
    hash: u64,
}

impl Entry<'_> {
    /// Checks every byte of the section.
    pub fn verify(&self) -> Result<(), Fault> {
        if xxh3_64(self.bytes) == self.hash { Ok(()) } else { Err(damaged(self.name)) }
    }
}

fn damaged(section: &str) -> Fault {
    Fault::Damaged(format!("section {section:?}"))
}

impl<'a> Container<'a> {
    /// Checks the header and the table, in constant time.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        if !bytes.starts_with(MAGIC) {
            return Err(Fault::Foreign);
        }
        let version = number_at(bytes, 8);
        if version as u32 > FORMAT_VERSION {
            return Err(Fault::Newer(version as u32));
        }
        let (found, expected) = (bytes.len() as u64, number_at(bytes, 24).max(FIRST_SECTION as u64));
        if found != expected {
            return Err(Fault::Length { found, expected });
        }
        if version != u64::from(FORMAT_VERSION) || xxh3_64(&bytes[40..FIRST_SECTION]) != number_at(bytes, 32)
        {
            return Err(Fault::Damaged("header".into()));
        }
        if number_at(bytes, 16) != layout_fingerprint() {
            return Err(Fault::Layout);
        }
        Ok(Self { bytes })
    }

    /// A hash of the table, which has the hash of every section.
    pub fn identity(self) -> u64 {
        number_at(self.bytes, 32)
    }

    /// The sections, in file order.
    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        let lines = self.bytes[TABLE_START..FIRST_SECTION].as_chunks::<ENTRY_BYTES>().0.iter();
        lines.take(number_at(self.bytes, 40) as usize).map(move |line| {
            let [start, length, hash] = [0, 8, 16].map(|field| number_at(line, NAME_BYTES + field));
            let start = start as usize;
            let name = std::str::from_utf8(&line[..NAME_BYTES]).unwrap_or_default().trim_end_matches('\0');
            let bytes = self.bytes.get(start..start.saturating_add(length as usize)).unwrap_or_default();
            Entry { name, bytes, start, hash }
        })
    }

    /// The section of that name.
    pub fn entry(self, name: &str) -> Result<Entry<'a>, Fault> {
        self.entries().find(|entry| entry.name == name).ok_or_else(|| damaged(name))
    }

    /// A section that every index has. Costs a check per column, not per cell.
    pub fn required<S: Section>(self) -> Result<&'a S::Archived, Fault>
    where
        S::Archived: for<'v> CheckBytes<HighValidator<'v, rancor::Failure>>,
    {
        rkyv::access(self.entry(S::NAME)?.bytes).map_err(|_| damaged(S::NAME))
    }

    /// A section that an index may lack.
    pub fn optional<S: Section>(self) -> Result<Option<&'a S::Archived>, Fault>
    where
        S::Archived: for<'v> CheckBytes<HighValidator<'v, rancor::Failure>>,
    {
        self.entries().any(|entry| entry.name == S::NAME).then(|| self.required::<S>()).transpose()
    }

    /// Checks every byte that opening did not.
    pub fn verify(self) -> Result<(), Fault> {
        let mut end = FIRST_SECTION;
        for entry in self.entries() {
            if self.bytes.get(end..entry.start).is_none_or(|gap| gap.iter().any(|&byte| byte != 0)) {
                return Err(Fault::Damaged(format!("padding at byte {end}")));
            }
            entry.verify()?;
            end = entry.start + entry.bytes.len();
        }
        Ok(())
    }
}

/// Assembles an index file in memory.
pub struct Writer {
    bytes: Vec<u8>,
    sections: usize,
}

impl Default for Writer {
    fn default() -> Self {
        let mut writer = Self { bytes: vec![0; FIRST_SECTION], sections: 0 };
        writer.bytes[..8].copy_from_slice(MAGIC);
        writer.put(8, FORMAT_VERSION.into());
        writer.put(16, layout_fingerprint());
        writer
    }
}

impl Writer {
    /// Appends a section of columns. Panics if it exceeds rkyv's 2 GB, which source limits rule out.
    pub fn add<S>(&mut self, section: &S)
    where
        S: Section + for<'a> Serialize<HighSerializer<AlignedVec, ArenaHandle<'a>, rancor::Panic>>,
    {
        self.add_bytes(S::NAME, &rancor::ResultExt::always_ok(rkyv::to_bytes::<rancor::Panic>(section)));
    }

    /// Appends a section that has a format of its own.
    pub fn add_bytes(&mut self, name: &str, section: &[u8]) {
        assert!(name.len() <= NAME_BYTES && self.sections < MAX_SECTIONS);
        let start = self.bytes.len().next_multiple_of(ALIGNMENT);
        self.bytes.resize(start, 0);
        self.bytes.extend_from_slice(section);

        let line = TABLE_START + self.sections * ENTRY_BYTES;
        self.bytes[line..line + name.len()].copy_from_slice(name.as_bytes());
        self.put(line + NAME_BYTES, start as u64);
        self.put(line + NAME_BYTES + 8, section.len() as u64);
        self.put(line + NAME_BYTES + 16, xxh3_64(section));
        self.sections += 1;
        self.put(24, self.bytes.len() as u64);
        self.put(40, self.sections as u64);
        self.put(32, xxh3_64(&self.bytes[40..FIRST_SECTION]));
    }

    /// The file so far, which is whole after every section: later stages query earlier ones.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The finished file.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    fn put(&mut self, position: usize, number: u64) {
        self.bytes[position..position + 8].copy_from_slice(&number.to_le_bytes());
    }
}
