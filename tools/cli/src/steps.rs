//! Shows the steps of a build on standard error.

use std::cell::OnceCell;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::printable;

const SPINNER_TICK: Duration = Duration::from_millis(100);

/// Runs `work` with a callback that prints each step; on a terminal, a spinner runs below them.
///
/// Work that reports no step costs nothing more.
pub fn with_steps<T>(work: impl FnOnce(&dyn Fn(&str)) -> T) -> T {
    let spinner = OnceCell::new();
    let result = work(&|step| {
        // A build goes on even if nobody reads about it.
        let _ = spinner.get_or_init(start_spinner).suspend(|| writeln!(io::stderr(), "{}", printable(step)));
    });
    if let Some(spinner) = spinner.get() {
        spinner.finish_and_clear();
    }
    result
}

fn start_spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed}").expect("the template is valid");
    let spinner = ProgressBar::new_spinner().with_style(style);
    spinner.enable_steady_tick(SPINNER_TICK);
    spinner
}
