//! What the readers of all formats share: unpacking, decoding, limits, lines and digests.

mod bundle;
mod digest;
mod packing;
mod stated_size;
mod text_file;

pub(super) use self::bundle::{Bundle, entry_path};
pub(crate) use self::digest::sha256;
pub(super) use self::digest::sha256_of_file;
pub use self::packing::UNPACKED_LIMIT;
pub(super) use self::packing::{Packing, decoded, too_large};
pub(super) use self::stated_size::check_stated_size;
pub(super) use self::text_file::{Fields, TextFile, file_name, quoted};
