//! What every interface of `wsd-query` shares: the command, the server, Python, Spark and C.
//!
//! | module | has |
//! |---|---|
//! | [`input`] | parts of speech, tokens and positions, as users give them |
//! | [`fields`] | the table of a word's fields |
//! | [`records`] | those fields as JSON, TSV and CSV |
//! | [`document`] | tagged words that outlive their worker |
//! | [`dictionary`], [`explain`], [`expand`], [`tally`], [`concordance`] | the answers to the other queries |
//! | [`escape`] | other people's text, made safe in a cell, a string or a message |
//! | [`Workbench`], [`Pool`] | a thread's workers, and the threads |
//!
//! The table of options is [`wsd_query::Options::ALL`]. This crate serves the interfaces of its own release, and
//! may change with any.

pub mod concordance;
pub mod dictionary;
pub mod document;
pub mod escape;
pub mod expand;
pub mod explain;
pub mod fields;
pub mod input;
mod pool;
pub mod records;
pub mod tally;
mod ticket;
mod workbench;

pub use pool::{ASKING_INTERVAL, Pool, QueueFull, cores, map_in_order};
pub use ticket::{Ticket, Unfinished};
pub use workbench::Workbench;
