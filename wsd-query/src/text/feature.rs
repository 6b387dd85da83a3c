//! Feature hashing. Models store these hashes, so changing anything here outdates them.

/// Mixes one more fact into a hash.
#[inline]
pub fn mix(hash: u64, fact: u64) -> u64 {
    let product = (hash.rotate_left(23) ^ fact).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// Hashes each list of facts, under the list's name and its own place in it.
macro_rules! features {
    ($name:literal: $([$($fact:expr),*]),+ $(,)?) => {{
        let mut template = const { xxhash_rust::const_xxh3::xxh3_64($name.as_bytes()) };
        [$({
            template = template.wrapping_add(1);
            let hash = $crate::text::feature::mix(0x5851_f42d_4c95_7f2d, template);
            $(let hash = $crate::text::feature::mix(hash, $fact as u64);)*
            (hash >> 32) as u32
        }),+]
    }};
}

pub(crate) use features;
