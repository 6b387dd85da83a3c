//! The server behind `wsd-query serve`.
//!
//! `listen` accepts connections. For each request, `service` asks `access` whether to serve it and `routes` what it
//! is for, reads it with `arguments`, has one of the `queries` check it, and runs that in one of the `lanes`.
//! `budget` bounds the memory that requests and answers hold meanwhile.

mod access;
mod arguments;
mod budget;
mod failure;
mod lanes;
mod listen;
mod openapi;
mod queries;
mod reply;
mod routes;
mod service;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use wsd_query::Engine;

pub use self::access::Origin;
use self::listen::StopSignal;
use self::service::Service;

/// HTTP takes about a quarter of a short request's time.
const QUERY_THREADS_PER_HTTP_THREAD: usize = 4;

/// What the user chooses.
pub struct Settings {
    /// Threads for short queries. Each slower kind gets half as many.
    pub threads: usize,
    /// How long a client may take to send a request or to go on reading, and a query to be answered.
    pub timeout: Duration,
    /// The other sites whose pages may send queries.
    pub allowed_origins: Vec<Origin>,
}

/// A server that has its port and threads.
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    address: SocketAddr,
    stop: StopSignal,
    service: Arc<Service>,
}

impl Server {
    /// Takes the port, and from now on hears SIGTERM and Ctrl-C.
    pub fn bind(engine: &Engine, address: SocketAddr, settings: Settings) -> io::Result<Self> {
        let http_threads = settings.threads.div_ceil(QUERY_THREADS_PER_HTTP_THREAD);
        let runtime = Builder::new_multi_thread().worker_threads(http_threads).enable_all().build()?;
        let (listener, stop) = runtime
            .block_on(async { io::Result::Ok((TcpListener::bind(address).await?, StopSignal::new()?)) })?;
        let address = listener.local_addr()?;
        let service = Arc::new(Service::start(engine, address.ip(), settings)?);
        Ok(Self { runtime, listener, address, stop, service })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until SIGTERM or Ctrl-C, then lets the requests under way finish.
    pub fn run(self) {
        self.runtime.block_on(listen::serve(self.listener, self.service, self.stop));
    }
}
