//! The options as data, for programs that take them by name: a command line, keywords, a schema.

use std::fmt::Display;
use std::str::FromStr;

/// What values an option takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OptionKind {
    /// One of these names, in any letter case.
    Choice(&'static [&'static str]),
    /// A whole number that fits in 32 bits.
    Count,
    /// A real number.
    Number,
    /// Any number of strings.
    List {
        /// The option's name in the singular, for where it is given once for each string.
        singular: &'static str,
        /// What a string is, in a word.
        item: &'static str,
    },
}

/// A field that can be set from text.
pub(super) trait Slot {
    fn set(&mut self, value: Option<&str>) -> Result<(), String>;
}

impl<T: FromStr<Err: Display>> Slot for Option<T> {
    fn set(&mut self, value: Option<&str>) -> Result<(), String> {
        *self = value.map(T::from_str).transpose().map_err(|cause| cause.to_string())?;
        Ok(())
    }
}

impl Slot for Vec<String> {
    fn set(&mut self, value: Option<&str>) -> Result<(), String> {
        match value {
            Some(item) => self.push(item.to_owned()),
            None => self.clear(),
        }
        Ok(())
    }
}

/// Declares `Options` and its table together, so that neither can lack a field of the other.
macro_rules! options {
    ($($(#[doc = $about:literal])+ $name:ident: $type:ty = $kind:expr,)+) => {
        /// A method and its settings. Whatever is `None` takes its default.
        #[derive(Debug, Clone, Default, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
        pub struct Options {
            $($(#[doc = $about])+ pub $name: $type,)+
        }

        impl Options {
            /// Every option. An option comes after those that decide whether it applies.
            pub const ALL: &'static [OptionInfo] = &[$(OptionInfo {
                name: stringify!($name),
                about: concat!($($about),+).trim_ascii(),
                kind: $kind,
                is_set: |options| options.$name != <$type>::default(),
                slot: |options| &mut options.$name,
            },)+];
            const NAMES: &'static [&'static str] = &[$(stringify!($name),)+];
        }
    };
}

pub(super) use options;
