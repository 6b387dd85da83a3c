//! `wsd-query serve`.
//!
//! `listen` accepts connections, `routes` maps paths to `answers`, and `lanes` runs those off the async threads.

mod answers;
mod failure;
mod lanes;
mod listen;
mod request;
mod routes;

use std::net::{IpAddr, SocketAddr};
use std::num::NonZero;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::net::TcpListener;

use self::lanes::Lanes;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on. There is no authentication, so think before you leave loopback
    #[arg(long, default_value = "127.0.0.1", value_name = "ADDRESS", value_parser = address)]
    host: IpAddr,

    /// The port, or 0 for any free one
    #[arg(short, long, default_value = "8080")]
    port: u16,

    /// Threads for short queries [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// How long a client may take to send a request or to go on reading, and a query to be answered
    #[arg(long, default_value = "20", value_name = "SECONDS", value_parser = clap::value_parser!(u16).range(1..))]
    timeout: u16,
}

fn address(host: &str) -> Result<IpAddr, std::net::AddrParseError> {
    if host.eq_ignore_ascii_case("localhost") { Ok([127, 0, 0, 1].into()) } else { host.parse() }
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let engine = wsd_cli::open_engine(index)?;
    engine.worker_with(&Default::default())?;
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let (threads, timeout) =
        (args.threads.map_or(cores, usize::from), Duration::from_secs(args.timeout.into()));
    let router =
        routes::router(Lanes::start(&engine, threads, timeout)?, args.host.to_canonical().is_loopback());

    // HTTP takes about a quarter of a short request's time.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(threads.div_ceil(4))
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let address = SocketAddr::new(args.host, args.port);
        let listener = TcpListener::bind(address).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {address}; choose another --port"))?;
        let stop = listen::stop_signal()?;
        eprintln!("Serving on http://{}", listener.local_addr()?);
        listen::serve(listener, router, timeout, stop).await;
        Ok(())
    })
}
