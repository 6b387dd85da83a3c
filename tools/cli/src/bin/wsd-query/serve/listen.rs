//! Connections: accepting them, dropping slow ones, and stopping cleanly.
//!
//! `axum::serve` has no time-outs, so this drives hyper itself.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;

/// Each may hold a request's body. Further clients wait in the system's queue.
const MAX_CONNECTIONS: usize = 1000;

/// Serves until `stop`, then lets the requests under way finish.
pub async fn serve(
    mut listener: TcpListener,
    router: Router,
    timeout: Duration,
    stop: impl Future<Output = ()>,
) {
    let (connections, room) = (GracefulShutdown::new(), Arc::new(Semaphore::new(MAX_CONNECTIONS)));
    let (mut http, mut stop) = (http1::Builder::new(), pin!(stop));
    http.timer(TokioTimer::new()).header_read_timeout(timeout);
    loop {
        // axum's `accept` waits out errors such as having no descriptor left.
        let next = async { (room.clone().acquire_owned().await, Listener::accept(&mut listener).await.0) };
        let (permit, stream) = tokio::select! {
            next = next => next,
            () = &mut stop => break,
        };
        // Only a delay is at stake.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(timeout));
        let service = TowerToHyperService::new(router.clone());
        let connection = connections.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
        tokio::spawn(async move {
            // A connection that fails concerns its client alone.
            let _ = connection.await;
            drop(permit);
        });
    }
    drop(listener);
    let _ = tokio::time::timeout(timeout, connections.shutdown()).await;
}

/// Ends at SIGTERM or Ctrl-C. Both are heard from this call on.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { drop(interrupt.recv().await) })
}
