use std::path::PathBuf;

use super::client::new_token;
use super::database::{Connection, Database};
use super::process::Server;

/// An empty database, and a folder that lasts as long.
pub struct Db {
    pub url: String,
    pub folder: PathBuf,
}

impl Db {
    pub fn sqlite() -> Self {
        // Not the system's temporary folder, which is often in memory, where a sync costs nothing.
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(new_token());
        std::fs::create_dir_all(&folder).unwrap();
        Self {
            url: format!("sqlite:{}/lapilli.sqlite", folder.display()),
            folder,
        }
    }

    pub async fn postgres() -> Self {
        let name = format!("lapilli_{}", new_token());
        let mut db = Self::sqlite();
        db.url = format!(
            "{}/{name}?sslmode=disable",
            postgres_url().rsplit_once('/').unwrap().0
        );
        as_administrator(format!("CREATE DATABASE {name}")).await;
        db
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    pub async fn connect(&self) -> Connection {
        self.url
            .parse::<Database>()
            .unwrap()
            .connect()
            .await
            .unwrap()
    }

    pub async fn run(&self, sql: &'static str) {
        self.connect().await.script(sql).await.unwrap();
    }

    pub async fn number(&self, sql: &'static str) -> i64 {
        self.connect().await.query(sql, &[]).await.unwrap()[0]
            .int(0)
            .unwrap()
    }

    /// Whether any of SQLite's files has these bytes. Another process is asked to look, since closing
    /// a file here would drop the locks that this one's connections hold on it.
    pub fn files_hold(&self, text: &str) -> bool {
        let mut grep = std::process::Command::new("grep");
        let status = grep.args(["-rqF", text]).arg(&self.folder).status();
        match status.unwrap().code() {
            Some(0) => true,
            Some(1) => false,
            other => panic!("grep ended with {other:?}"),
        }
    }

    pub async fn serve(&self, args: &[&str]) -> Server {
        Server::start(&self.url, args).await
    }
}

impl Drop for Db {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.folder);
    }
}

fn postgres_url() -> String {
    std::env::var("LAPILLI_TEST_POSTGRES").expect(
        "LAPILLI_TEST_POSTGRES is postgres://USER@HOST:PORT/postgres, on a throwaway server",
    )
}

async fn as_administrator(sql: String) {
    let mut connection = postgres_url()
        .parse::<Database>()
        .unwrap()
        .connect()
        .await
        .unwrap();
    connection
        .script("SET statement_timeout = 0")
        .await
        .unwrap();
    connection.script(sql.leak()).await.unwrap();
}
