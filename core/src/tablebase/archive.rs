//! A data file: numbered blocks, each inflated when it is first needed.
//!
//! The file starts with the offset of each block and of its own end, four bytes each, the lowest first.
//! A block is a zlib stream, so it carries a checksum.

use std::sync::OnceLock;

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

pub use super::error::Damage;
use super::error::fail;

/// No block inflates to more.
const LARGEST_BLOCK: usize = 1 << 22;

fn offset(file: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*file.as_chunks().0.get(at)?) as usize)
}

/// How many blocks `file` has. The last must end where the file does, which checks the count.
pub fn block_count(file: &[u8]) -> Result<usize, Damage> {
    let count = offset(file, 0).and_then(|first| (first / 4).checked_sub(1));
    count.filter(|&count| offset(file, count) == Some(file.len())).ok_or(Damage::Missing)
}

/// The contents of a block of `file`.
pub fn block(file: &[u8], number: usize) -> Result<Vec<u8>, Damage> {
    let stream = || {
        (4 * (number + 1) < offset(file, 0)?).then_some(())?;
        file.get(offset(file, number)?..offset(file, number + 1)?)
    };
    decompress_to_vec_zlib_with_limit(stream().ok_or(Damage::Missing)?, LARGEST_BLOCK)
        .map_err(|_| Damage::Corrupt)
}

/// What has been read from a file so far.
pub(super) struct BlockCache<T> {
    name: &'static str,
    file: &'static [u8],
    items: Box<[OnceLock<T>]>,
}

impl<T> BlockCache<T> {
    pub fn new(name: &'static str, file: &'static [u8], items: usize) -> Self {
        Self { name, file, items: (0..items).map(|_| OnceLock::new()).collect() }
    }

    /// The item with this number, which `read` makes from the file the first time. Damage stops the
    /// thinking with a [`TableError`](super::TableError).
    #[inline]
    pub fn get(&self, number: usize, read: impl FnOnce(&[u8]) -> Result<T, Damage>) -> &T {
        self.items[number]
            .get_or_init(|| read(self.file).unwrap_or_else(|damage| fail(self.name, damage)))
    }
}
