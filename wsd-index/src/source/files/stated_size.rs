//! What a file says of its own unpacked size, so that most files past the limit are refused unread.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::{Packing, UNPACKED_LIMIT, too_large};
use crate::Error;

/// Enough of a file's end for the index of thousands of xz blocks.
const TAIL_BYTES: u64 = 64 << 10;
/// The most bytes that deflate packs into one.
const MAX_DEFLATE_RATIO: u64 = 1032;

/// Fails if a lower bound on the file's unpacked size is past [`UNPACKED_LIMIT`].
pub fn check_stated_size(path: &Path) -> Result<(), Error> {
    if !path.is_file() {
        return Ok(());
    }
    let (size, tail) = size_and_tail(path).map_err(Error::reading(path))?;
    let packing = Packing::of(path);
    let stated = match packing {
        Packing::Plain => None,
        // A file that is cut short ends in any bytes, so only a size that it could hold is believed.
        Packing::Gzip => gzip_size(&tail).filter(|&stated| stated / MAX_DEFLATE_RATIO <= size),
        Packing::Xz => xz_size(&tail),
    };
    if stated.unwrap_or(size) > UNPACKED_LIMIT {
        let other_cause = if packing == Packing::Gzip { "cut short, or " } else { "" };
        return Err(Error::in_source(path, format!("{other_cause}{}", too_large())));
    }
    Ok(())
}

fn size_and_tail(path: &Path) -> io::Result<(u64, Vec<u8>)> {
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    file.seek(SeekFrom::Start(size.saturating_sub(TAIL_BYTES)))?;
    let mut tail = Vec::new();
    file.take(TAIL_BYTES).read_to_end(&mut tail)?;
    Ok((size, tail))
}

/// RFC 1952: the last four bytes are the last member's size, modulo 2^32.
fn gzip_size(tail: &[u8]) -> Option<u64> {
    Some(u32::from_le_bytes(*tail.last_chunk()?).into())
}

/// The index before an xz stream's footer is a zero, the number of blocks, then each block's packed and
/// unpacked size.
fn xz_size(tail: &[u8]) -> Option<u64> {
    // The footer is a checksum, the index's length in fours less one, two bytes of flags, and `YZ`.
    let (rest, &[_, _, _, _, length @ .., _, _, b'Y', b'Z']) = tail.split_last_chunk::<12>()? else {
        return None;
    };
    let length = (u32::from_le_bytes(length) as usize).checked_add(1)?.checked_mul(4)?;
    let index = rest[rest.len().checked_sub(length)?..].strip_prefix(&[0])?;
    let mut numbers = xz_numbers(index);
    let blocks = numbers.next()?;
    let unpacked_sizes = numbers.skip(1).step_by(2).take(blocks as usize);
    Some(unpacked_sizes.fold(0, u64::saturating_add))
}

/// Numbers of seven bits to a byte, the lowest first.
fn xz_numbers(bytes: &[u8]) -> impl Iterator<Item = u64> {
    const MORE_FOLLOW: u8 = 0x80;
    let numbers = bytes.split_inclusive(|&byte| byte & MORE_FOLLOW == 0);
    numbers
        .map(|digits| digits.iter().rfold(0, |number, &digit| number << 7 | u64::from(digit & !MORE_FOLLOW)))
}

#[test]
fn the_blocks_of_an_xz_index_are_summed() {
    // Two blocks, of 2^29 and 300 bytes; then padding, a checksum and the footer.
    let tail = b"data\0\x02\x7f\x80\x80\x80\x80\x02\x10\xac\x02\0CRC.CRC.\x03\0\0\0\0\x04YZ";
    assert_eq!(xz_size(tail), Some((1 << 29) + 300));
    assert_eq!([xz_size(&tail[..tail.len() - 1]), xz_size(&tail[8..])], [None, None]);
}
