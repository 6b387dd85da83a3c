//! The publisher's archive, checked against its known hash before it is read.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ureq::config::{Config, ConfigBuilder};
use ureq::tls::TlsConfig;
use ureq::typestate::AgentScope;
use wsd_data::catalogue::Download;

use super::Failure;
use crate::source::sha256;

/// The catalogue's largest file has 16 MiB.
const DOWNLOAD_LIMIT: u64 = 64 << 20;
const SILENCE_LIMIT: Duration = Duration::from_secs(30);
const TIME_LIMIT: Duration = Duration::from_mins(15);

pub(super) fn settings() -> ConfigBuilder<AgentScope> {
    // ureq's own choice of cryptography is slow to compile, and adds to every start of the program.
    #[allow(
        deprecated,
        reason = "it lacks post-quantum secrecy, which public files with known hashes do not need"
    )]
    let cryptography = rustls::crypto::ring::default_provider().into();
    // ureq waits for ever unless told otherwise.
    Config::builder()
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build())
        .timeout_resolve(Some(SILENCE_LIMIT))
        .timeout_connect(Some(SILENCE_LIMIT))
        .timeout_per_read(Some(SILENCE_LIMIT))
        .timeout_global(Some(TIME_LIMIT))
}

/// Downloads the release's file into `folder` and returns its path.
pub(super) fn fetch(http: &Config, release: &Download, folder: &Path) -> Result<PathBuf, Failure> {
    let mut response = http.new_agent().get(release.url).call()?;
    let bytes = response.body_mut().with_config().limit(DOWNLOAD_LIMIT).read_to_vec()?;
    let digest = sha256(&bytes);
    if digest != release.sha256 {
        return Err(format!("its SHA-256 is {digest}, not {}", release.sha256).into());
    }
    let archive = folder.join(release.url.rsplit('/').next().unwrap_or_default());
    fs::write(&archive, bytes)?;
    Ok(archive)
}
