//! Reusing a vector's memory, so that a warm worker allocates nothing.

/// Makes `scratch` hold `length` copies of `value`, in the memory that it has.
pub fn refill<T: Clone>(scratch: &mut Vec<T>, length: usize, value: T) {
    scratch.clear();
    scratch.resize(length, value);
}

/// Makes `scratch` hold `values`, in the memory that it has.
pub fn replace<T>(scratch: &mut Vec<T>, values: impl IntoIterator<Item = T>) {
    scratch.clear();
    scratch.extend(values);
}

/// Lengthens `scratch` for writing by position. What it holds stays.
pub fn make_room<T: Clone + Default>(scratch: &mut Vec<T>, length: usize) {
    if scratch.len() < length {
        scratch.resize(length, T::default());
    }
}
