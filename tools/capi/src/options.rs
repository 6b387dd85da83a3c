//! The choice of method and its settings.

use std::ffi::c_char;

use wsd_query::{OptionInfo, Options};

use crate::input::{array, c_string};
use crate::status::Failure;

/// One option and its value, such as `{"top", "3"}`.
#[repr(C)]
pub struct WsdSetting {
    /// As on the command line, with `_` for `-`. A list, such as `pins`, is set once for each of its items.
    pub name: *const c_char,
    /// As on the command line. Null restores the default.
    pub value: *const c_char,
}

/// # Safety
///
/// The settings' strings end in zero bytes.
pub(crate) unsafe fn read_settings(settings: &[WsdSetting]) -> Result<Options, Failure> {
    let mut options = Options::default();
    for setting in settings {
        // SAFETY: the caller's promise.
        unsafe { set(&mut options, c_string(setting.name, "name")?, setting.value) }?;
    }
    Ok(options)
}

/// # Safety
///
/// `value` is null, or ends in a zero byte.
unsafe fn set(options: &mut Options, name: &str, value: *const c_char) -> Result<(), Failure> {
    // SAFETY: the caller's promise.
    let value = (!value.is_null()).then(|| unsafe { c_string(value, name) }).transpose()?;
    Ok(OptionInfo::named(name)?.set(options, value)?)
}

/// Some of the options, as fields. Whatever is null or 0 takes its default.
///
/// It never gains a field. `wsd_worker_with` takes every option, and 0 as a value.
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
    /// The change in scores below which an iterative ranker stops. For 0 itself, use `wsd_worker_with`.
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
        let mut options = Options {
            max_vertices: unless_zero(self.max_vertices),
            window: unless_zero(self.window),
            max_length: unless_zero(self.max_length),
            iterations: unless_zero(self.iterations),
            tolerance: unless_zero(self.tolerance),
            top: unless_zero(self.top),
            min_score: unless_zero(self.min_score),
            ..Options::default()
        };
        // SAFETY: the caller's promise.
        unsafe {
            set(&mut options, "method", self.method)?;
            set(&mut options, "rank", self.rank)?;
            set(&mut options, "weights", self.weights)?;
            set(&mut options, "measure", self.measure)?;
            for &pin in array(self.pins, self.pin_count, "pins")? {
                options.pins.push(c_string(pin, "pin")?.to_owned());
            }
        }
        Ok(options)
    }
}

fn unless_zero<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

#[test]
fn a_setting_of_zero_is_not_the_default() {
    let setting = WsdSetting { name: c"tolerance".as_ptr(), value: c"0".as_ptr() };
    // SAFETY: both strings end in zero bytes.
    let options = unsafe { read_settings(&[setting]) };
    assert_eq!(options.ok().map(|options| options.tolerance), Some(Some(0.0)));
}
