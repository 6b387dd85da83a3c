//! Reading the command line.

use std::io::{self, Write};

use wsd_host::escape::printable;

/// Like `C::parse`, whose errors would quote an argument as it is.
pub fn parse<C: clap::Parser>() -> C {
    C::try_parse().unwrap_or_else(|error| {
        let is_printable = |argument: &str| printable(argument) == argument;
        if !error.use_stderr()
            || std::env::args_os().all(|argument| is_printable(&argument.to_string_lossy()))
        {
            error.exit();
        }
        // Without colours, which could not be told from an argument's own escape codes.
        for line in error.render().to_string().lines() {
            // There is nowhere left to report a failure to write this.
            let _ = writeln!(io::stderr(), "{}", printable(line));
        }
        std::process::exit(error.exit_code())
    })
}
