//! A throwaway PostgreSQL on loopback.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::process::Run;
use crate::tools::Tools;

/// PostgreSQL refuses to run as root, so root runs it as this user and group.
#[cfg(unix)]
const NOBODY: u32 = 65534;

#[derive(PartialEq, Eq)]
pub enum Writes {
    /// No sync: the tests kill servers, never the machine.
    Quick,
    Durable,
}

/// Stopped and deleted when dropped.
pub struct Postgres {
    bin: PathBuf,
    folder: PathBuf,
    as_root: bool,
    url: String,
    process: Option<Child>,
}

impl Postgres {
    pub fn start(tools: &mut Tools, writes: Writes) -> Result<Self> {
        let as_root = tools
            .command("id")
            .arg("-u")
            .read()
            .is_ok_and(|id| id == "0");
        let bin = programs(tools, as_root)?;
        let random = || format!("{:016x}", RandomState::new().hash_one(()));
        let (password, port) = (
            random(),
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?
                .local_addr()?
                .port()
                .to_string(),
        );
        // Unlike /tmp, /var/tmp is on a disk.
        let parent = Some(PathBuf::from("/var/tmp"))
            .filter(|folder| folder.is_dir())
            .unwrap_or_else(std::env::temp_dir);
        let folder = parent.join(format!("lapilli-postgres-{}", random()));
        fs::create_dir(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let url = format!("postgres://lapilli:{password}@127.0.0.1:{port}/postgres");
        let mut postgres = Self {
            bin,
            folder,
            as_root,
            url,
            process: None,
        };

        postgres.hand_over(&postgres.folder, 0o700)?;
        fs::write(postgres.folder.join("password"), password)?;
        postgres.hand_over(&postgres.folder.join("password"), 0o600)?;
        let first_steps = "--username=lapilli --pwfile=password --auth=password --encoding=UTF8 --no-locale --no-sync";
        postgres
            .command("initdb")
            .args(first_steps.split(' '))
            .read()?;

        let log = postgres.folder.join("log");
        let mut server = postgres.command("postgres");
        server
            .args(["-h", "127.0.0.1", "-p", &port, "-k", "", "-N", "200"])
            .args((writes == Writes::Quick).then_some("-F"));
        postgres.process = Some(server.stderr(File::create(&log)?).spawn()?);
        let deadline = Instant::now() + Duration::from_secs(60);
        while postgres
            .command("pg_isready")
            .args(["-h", "127.0.0.1", "-p", &port, "-U", "lapilli"])
            .read()
            .is_err()
        {
            let ended = postgres
                .process
                .as_mut()
                .is_some_and(|process| !matches!(process.try_wait(), Ok(None)));
            if ended || Instant::now() > deadline {
                bail!("PostgreSQL did not start:\n{}", fs::read_to_string(log)?);
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        Ok(postgres)
    }

    /// Tells the tests where it is.
    pub fn variable(&self) -> [(&str, &str); 1] {
        [("LAPILLI_TEST_POSTGRES", &self.url)]
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.bin.join(program));
        command
            .current_dir(&self.folder)
            .env("PGDATA", self.folder.join("data"))
            .env("LC_ALL", "C");
        #[cfg(unix)]
        if self.as_root {
            use std::os::unix::process::CommandExt;
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    /// Makes a file private to the user that PostgreSQL runs as.
    #[cfg(unix)]
    fn hand_over(&self, path: &Path, mode: u32) -> Result<()> {
        use std::os::unix::fs::{PermissionsExt, chown};
        fs::set_permissions(path, fs::Permissions::from_mode(mode))?;
        let owner = self.as_root.then_some(NOBODY);
        Ok(chown(path, owner, owner)?)
    }

    #[cfg(not(unix))]
    fn hand_over(&self, _: &Path, _: u32) -> Result<()> {
        Ok(())
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            if self
                .command("pg_ctl")
                .args(["stop", "--mode=immediate"])
                .read()
                .is_err()
            {
                let _ = process.kill();
            }
            let _ = process.wait();
        }
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// The folder of PostgreSQL's programs, installed if need be.
fn programs(tools: &mut Tools, as_root: bool) -> Result<PathBuf> {
    if installed(tools).is_none() {
        // What root installs in its own home is out of reach of the user that would run it.
        if !as_root && tools.find("micromamba").is_some() {
            tools.install("postgresql", "initdb", |tools, folder| {
                tools.conda(folder, &["postgresql"])
            })?;
        } else {
            tools.apt("PostgreSQL", &["postgresql"])?;
        }
    }
    installed(tools).context("cannot find PostgreSQL; put the folder of its initdb on PATH")
}

fn installed(tools: &Tools) -> Option<PathBuf> {
    // Debian keeps the server's programs off the path, in a folder for each version.
    let debian = fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten()
        .flatten();
    let newest = debian
        .map(|version| version.path().join("bin"))
        .filter(|bin| bin.join("initdb").is_file())
        .max();
    newest.or_else(|| {
        Some(
            tools
                .find("initdb")?
                .canonicalize()
                .ok()?
                .parent()?
                .to_owned(),
        )
    })
}
