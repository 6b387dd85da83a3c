//! The choice of method and its settings.

use std::ffi::c_char;
use std::str::FromStr;

use wsd_query::{Options, UnknownName};

use crate::input::{array, c_string};
use crate::status::Failure;

/// A method and its settings, named as on the command line. Whatever is null or 0 takes its default.
#[repr(C)]
pub struct WsdOptions {
    /// How senses are chosen, such as `hybrid` or `first-sense`.
    pub method: *const c_char,
    /// The ranker of a graph method, such as `pagerank`.
    pub rank: *const c_char,
    /// The edge weights of the method `network`: `none` or `etf-inf`.
    pub weights: *const c_char,
    /// The measure of the method `similarity`, such as `jcn`.
    pub measure: *const c_char,
    /// The size at which a network stops growing.
    pub max_vertices: u32,
    /// How many content words apart the method `similarity` joins senses.
    pub window: u32,
    /// The most edges on a path of the method `paths`.
    pub max_length: u32,
    /// The most passes of an iterative ranker.
    pub iterations: u32,
    /// The change in scores below which an iterative ranker stops.
    pub tolerance: f32,
    /// How many senses each word is given with, best first.
    pub top: u32,
    /// Senses that score less than this are left out.
    pub min_score: f32,
    /// Ids of senses that every use of their words has, such as `bank#n#2`.
    pub pins: *const *const c_char,
    /// How many pins there are.
    pub pin_count: usize,
}

impl WsdOptions {
    /// # Safety
    ///
    /// Its strings end in zero bytes, and `pins` has `pin_count` of them.
    pub(crate) unsafe fn read(&self) -> Result<Options, Failure> {
        // SAFETY: the caller's promise.
        unsafe {
            let pins = array(self.pins, self.pin_count, "pins")?.iter();
            Ok(Options {
                method: named(self.method, "method")?,
                rank: named(self.rank, "rank")?,
                weights: named(self.weights, "weights")?,
                measure: named(self.measure, "measure")?,
                max_vertices: unless_zero(self.max_vertices),
                window: unless_zero(self.window),
                max_length: unless_zero(self.max_length),
                iterations: unless_zero(self.iterations),
                tolerance: unless_zero(self.tolerance),
                top: unless_zero(self.top),
                min_score: unless_zero(self.min_score),
                pins: pins.map(|&pin| c_string(pin, "pin").map(str::to_owned)).collect::<Result<_, _>>()?,
            })
        }
    }
}

/// # Safety
///
/// As for [`c_string`].
unsafe fn named<T: FromStr<Err = UnknownName>>(
    name: *const c_char,
    field: &str,
) -> Result<Option<T>, Failure> {
    // SAFETY: the caller's promise.
    (!name.is_null()).then(|| Ok(unsafe { c_string(name, field) }?.parse()?)).transpose()
}

fn unless_zero<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}
