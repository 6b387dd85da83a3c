//! `wsd-query serve`.

use std::io::{self, Write};
use std::net::{AddrParseError, IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use wsd_server::{Origin, Settings};

use crate::options::ExamplesArg;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on. There is no authentication, so think before you leave loopback
    #[arg(long, default_value = "127.0.0.1", value_name = "ADDRESS", value_parser = address)]
    host: IpAddr,

    /// The port, or 0 for any free one
    #[arg(short, long, default_value = "8080")]
    port: u16,

    /// Threads for short queries [default: one per core]
    #[arg(long, value_name = "N", value_parser = crate::thread_count())]
    threads: Option<usize>,

    /// How long a client may take to send a request or to go on reading, and a query to be answered
    #[arg(long, default_value = "20", value_name = "SECONDS", value_parser = clap::value_parser!(u16).range(1..))]
    timeout: u16,

    /// Let web pages from this origin, such as https://example.org, send queries; repeatable
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<Origin>,

    #[command(flatten)]
    examples: ExamplesArg,
}

fn address(host: &str) -> Result<IpAddr, AddrParseError> {
    if host.eq_ignore_ascii_case("localhost") { Ok(Ipv4Addr::LOCALHOST.into()) } else { host.parse() }
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let engine = args.examples.open_engine(index)?;
    engine.worker_with(&Default::default())?;
    let settings = Settings {
        threads: args.threads.unwrap_or_else(wsd_host::cores),
        timeout: Duration::from_secs(args.timeout.into()),
        allowed_origins: args.allow_origin.clone(),
    };
    let address = SocketAddr::new(args.host, args.port);
    let server = wsd_server::Server::bind(&engine, address, settings)
        .with_context(|| format!("cannot listen on {address}; choose another --port"))?;
    // The server runs even if nobody reads about it.
    let _ = writeln!(io::stderr(), "Serving on http://{}", server.address());
    server.run();
    Ok(())
}
