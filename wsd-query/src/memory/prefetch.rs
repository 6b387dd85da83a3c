//! Asking for memory before it is needed. The index's tables are too large for the processor's caches.

/// Starts loading the cache line that holds `items[position]`, if there is one.
#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch<T>(items: &[T], position: usize) {
    let _address = items.as_ptr().wrapping_add(position);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint that never faults, whatever the address, and all x86-64 has SSE.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
