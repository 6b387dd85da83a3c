//! Debian's packages from the user's own mirror, without root and without changing the system.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use wsd_data::catalogue::Release;

use super::Failure;

/// The system's hooks would otherwise run on `update`, and they write outside our folder.
const SETTINGS: &str = r#"
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
Acquire::Languages "none";
Acquire::http::Timeout "30";
"#;

pub(super) fn is_installed(apt_get: &Path) -> bool {
    run(Command::new(apt_get).arg("--version")).is_ok()
}

/// Unpacks the release's packages under `folder` and returns the folder of its database.
pub(super) fn fetch(apt_get: &Path, release: &Release, folder: &Path) -> Result<PathBuf, Failure> {
    let folder = folder.canonicalize()?;
    fs::create_dir_all(folder.join("lists/partial"))?;
    fs::create_dir_all(folder.join("cache/archives/partial"))?;
    fs::write(folder.join("apt.conf"), SETTINGS)?;
    let apt = || {
        let mut command = Command::new(apt_get);
        command.current_dir(&folder).args(["-qq", "-c", "apt.conf"]);
        for (option, name) in [("Dir::State::Lists=", "lists"), ("Dir::Cache=", "cache")] {
            command.arg("-o").arg(OsString::from_iter([option.as_ref(), folder.join(name).as_os_str()]));
        }
        command
    };
    // `update` fails if any one repository does, and that need not be the one with WordNet.
    let updated = run(apt().arg("update"));
    run(apt().arg("download").args(release.debian_packages))
        .map_err(|failure| updated.err().unwrap_or(failure))?;
    let root = folder.join("root");
    for entry in fs::read_dir(&folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "deb") {
            run(Command::new("dpkg-deb").arg("-x").arg(path).arg(&root))?;
        }
    }
    Ok(root.join(release.debian_folder))
}

/// Runs a program silently. A failure is its last line of complaint.
fn run(command: &mut Command) -> Result<(), Failure> {
    let program = command.get_program().display().to_string();
    let output = command.output().map_err(|error| format!("{program}: {error}"))?;
    if output.status.success() {
        return Ok(());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    Err(format!("{program}: {}", complaint.trim().lines().last().unwrap_or("failed")).into())
}
