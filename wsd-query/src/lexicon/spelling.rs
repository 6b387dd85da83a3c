//! A short string on the stack, so that lemmatising allocates nothing.

/// No lemma is longer, so longer input is not found without further work.
pub const MAX_LEMMA_BYTES: usize = 256;

/// One that overflows is empty.
pub(super) struct Spelling {
    bytes: [u8; MAX_LEMMA_BYTES],
    length: usize,
}

impl Default for Spelling {
    #[inline]
    fn default() -> Self {
        Self { bytes: [0; MAX_LEMMA_BYTES], length: 0 }
    }
}

impl Spelling {
    #[inline]
    pub fn push(&mut self, part: &[u8]) {
        if let Some(room) = self.bytes.get_mut(self.length..self.length + part.len()) {
            room.copy_from_slice(part);
        }
        self.length += part.len();
    }

    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.get(..self.length).unwrap_or_default()
    }
}
