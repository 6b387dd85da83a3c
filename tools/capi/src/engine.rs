//! Opening an index.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::sync::Arc;

use wsd_query::{Engine, Load};

use crate::input::c_string;
use crate::status::{Failure, WsdError, WsdStatus, answer, guard, required};

/// Map the file. Pages are read as queries touch them, and processes share them.
pub const WSD_LOAD_MAP: u32 = 0;
/// Map the file and touch every page now, so that no query waits for the disk.
pub const WSD_LOAD_PREFAULT: u32 = 1;
/// Copy the file into private memory. The file may then be overwritten or cut short.
pub const WSD_LOAD_READ: u32 = 2;

/// An open index. Any number of threads may use it at once.
pub struct WsdEngine(pub(crate) SharedEngine);

/// Senses point to the engine, so it stays at one address while it has a handle, a worker or a comparer.
pub(crate) type SharedEngine = Arc<Engine>;

/// Opens the file that `wsd-index build -o FILE` made. `load` is one of the `WSD_LOAD_` values.
///
/// # Safety
///
/// `path` ends in a zero byte. A mapped file must not be changed in place while it is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_engine_open(
    path: *const c_char,
    load: u32,
    out: Option<&mut MaybeUninit<Option<Box<WsdEngine>>>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let load = match load {
            WSD_LOAD_MAP => Load::Map,
            WSD_LOAD_PREFAULT => Load::Prefault,
            WSD_LOAD_READ => Load::Read,
            _ => return Err(Failure::new(WsdStatus::BadArgument, format!("{load} is no WSD_LOAD_ value"))),
        };
        // SAFETY: the caller's promise.
        let path = unsafe { c_string(path, "path") }?;
        Ok(Some(Box::new(WsdEngine(Arc::new(Engine::open_with(path, load)?)))))
    })
}

/// Makes another engine on the same index, which a table of examples teaches. Free both.
///
/// A row is a text with a word in square brackets, a tab, and its sense. The engine's workers run only `neural`.
///
/// # Safety
///
/// `table` ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_engine_with_examples(
    engine: Option<&WsdEngine>,
    table: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<WsdEngine>>>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        // SAFETY: the caller's promise.
        let table = unsafe { c_string(table, "table") }?;
        let examples = wsd_corpus::read_examples(table.as_bytes())
            .map_err(|fault| Failure::new(WsdStatus::BadArgument, fault.to_string()))?;
        Ok(Some(Box::new(WsdEngine(Arc::new(required(engine, "engine")?.0.with_examples(&examples)?)))))
    })
}

/// Checks every byte of the index against its hashes.
#[unsafe(no_mangle)]
pub extern "C" fn wsd_engine_verify(
    engine: Option<&WsdEngine>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    guard(error, || Ok(required(engine, "engine")?.0.verify()?))
}

/// Frees an engine, unless it is null. The index stays open until its workers and comparers are freed too.
#[unsafe(no_mangle)]
pub extern "C" fn wsd_engine_free(engine: Option<Box<WsdEngine>>) {
    drop(engine);
}
