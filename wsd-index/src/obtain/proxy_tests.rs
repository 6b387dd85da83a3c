//! Whole TLS handshakes with a loopback server that has an authority of its own, and can act as the proxy too.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs, thread};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use rustls::pki_types::PrivateKeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use super::tests::{archive, ways};
use super::{Ways, publisher};

/// What a client sends before the handshake, and what it is told. The server never connects onwards.
type Greeting = fn(&mut TcpStream) -> io::Result<()>;

/// A server's settings, and its authority's certificate.
fn identity() -> (Arc<ServerConfig>, String) {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let certificate = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap().signed_by(&key, &authority);
    let server = ServerConfig::builder_with_provider(publisher::cryptography().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(
            vec![certificate.unwrap().into()],
            PrivateKeyDer::Pkcs8(key.serialize_der().into()),
        );
    (server.unwrap().into(), authority.pem())
}

fn read_head(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        head.extend(read_bytes::<1>(stream)?);
    }
    Ok(head)
}

fn read_bytes<const N: usize>(stream: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    stream.read_exact(&mut bytes).map(|()| bytes)
}

fn http_tunnel(stream: &mut TcpStream) -> io::Result<()> {
    assert_eq!(&read_bytes(stream)?, b"CONNECT ");
    read_head(stream)?;
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n")
}

/// RFC 1928: version 5 with one way to log in, which is none; then a request to connect to an IPv4 address and port.
fn socks_tunnel(stream: &mut TcpStream) -> io::Result<()> {
    assert_eq!(read_bytes(stream)?, [5, 1, 0]);
    stream.write_all(&[5, 0])?;
    assert_eq!(read_bytes::<10>(stream)?[..8], [5, 1, 0, 1, 127, 0, 0, 1]);
    stream.write_all(&[5, 0, 0, 1, 127, 0, 0, 1, 0, 0])
}

fn serve(listener: TcpListener, greeting: Greeting, server: Arc<ServerConfig>) -> io::Result<()> {
    let (mut stream, _) = listener.accept()?;
    greeting(&mut stream)?;
    let mut stream = StreamOwned::new(ServerConnection::new(server).unwrap(), stream);
    read_head(&mut stream)?;
    let (body, _) = archive();
    write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", body.len())?;
    stream.write_all(&body)?;
    stream.flush()
}

/// Variables belong to a whole process, so for each client this test runs itself again with an address.
#[test]
fn the_environment_names_the_authority_and_the_proxy() {
    if let Ok(url) = env::var("WSD_TEST_URL") {
        let (_, digest) = archive();
        let obtained = Ways { http: publisher::settings().build(), ..ways(&url, &digest) }.obtain(&|_| ());
        return println!("{}", obtained.map_or_else(|error| error.to_string(), |lexicon| lexicon.name));
    }
    let (server, authority) = identity();
    let trusted = tempfile::NamedTempFile::new().unwrap();
    fs::write(&trusted, authority).unwrap();
    let direct: Greeting = |_| Ok(());
    for (greeting, proxy, is_trusted, expected) in [
        (direct, None, true, "Tiny 1.0"),
        (direct, None, false, "UnknownIssuer"),
        (http_tunnel, Some(("HTTPS_PROXY", "http")), true, "Tiny 1.0"),
        (socks_tunnel, Some(("ALL_PROXY", "socks5")), true, "Tiny 1.0"),
    ] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let server = server.clone();
        thread::spawn(move || serve(listener, greeting, server));

        let mut client = Command::new(env::current_exe().unwrap());
        client.args(["the_environment_names_the_authority_and_the_proxy", "--nocapture"]);
        for (name, _) in env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            if upper.ends_with("_PROXY") || upper.starts_with("SSL_CERT_") {
                client.env_remove(name);
            }
        }
        client.env("WSD_TEST_URL", format!("https://{address}/tiny.tar.gz"));
        client.envs(is_trusted.then_some(("SSL_CERT_FILE", trusted.path())));
        client.envs(proxy.map(|(name, scheme)| (name, format!("{scheme}://{address}"))));
        let said = String::from_utf8(client.output().unwrap().stdout).unwrap();
        assert!(said.contains(expected), "{proxy:?}: {said}");
    }
}
