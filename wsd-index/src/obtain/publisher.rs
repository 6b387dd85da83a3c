//! The publisher's archive, checked against its known hash before it is read.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ureq::config::{Config, ConfigBuilder};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::typestate::AgentScope;
use wsd_data::catalogue::Download;

use super::Failure;
use crate::source::sha256;

/// Several times the size of any file in the catalogue.
const DOWNLOAD_LIMIT: u64 = 64 << 20;
const SILENCE_LIMIT: Duration = Duration::from_secs(30);
const TIME_LIMIT: Duration = Duration::from_mins(15);

/// It takes a proxy, HTTP or SOCKS, from the environment, or else from Windows's settings.
pub(super) fn settings() -> ConfigBuilder<AgentScope> {
    // ureq waits for ever unless told otherwise.
    Config::builder()
        .timeout_resolve(Some(SILENCE_LIMIT))
        .timeout_connect(Some(SILENCE_LIMIT))
        .timeout_per_read(Some(SILENCE_LIMIT))
        .timeout_global(Some(TIME_LIMIT))
}

/// Downloads the release's file into `folder` and returns its path.
pub(super) fn fetch(http: &Config, release: &Download, folder: &Path) -> Result<PathBuf, Failure> {
    let mut response = http.new_agent().get(release.url).config().tls_config(tls()).build().call()?;
    let bytes = response.body_mut().with_config().limit(DOWNLOAD_LIMIT).read_to_vec()?;
    let digest = sha256(&bytes);
    if digest != release.sha256 {
        return Err(format!("its SHA-256 is {digest}, not {}", release.sha256).into());
    }
    let archive = folder.join(release.url.rsplit('/').next().unwrap_or_default());
    fs::write(&archive, bytes)?;
    Ok(archive)
}

/// Trusts the system's authorities, or those in `SSL_CERT_FILE` and `SSL_CERT_DIR`, where a company's proxy has
/// its own. Mozilla's are added for systems that have none. Loading them is slow, so it waits for a download.
fn tls() -> TlsConfig {
    let system = rustls_native_certs::load_native_certs().certs;
    let authorities = system.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    let authorities =
        RootCerts::from(authorities.map(|authority| Certificate::from_der(authority).to_owned()));
    TlsConfig::builder()
        .root_certs(authorities)
        .unversioned_rustls_crypto_provider(cryptography().into())
        .build()
}

/// ureq's own choice is slow to compile, and adds to every start of the program.
#[allow(
    deprecated,
    reason = "it lacks post-quantum secrecy, which public files with known hashes do not need"
)]
pub(super) fn cryptography() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}
