//! The bytes that the server sends before the first move on the wheel: the page, and all that it names.

use crate::harness::Db;
use crate::targets::Targets;

const SITE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../dist");

pub async fn measure() -> Targets {
    let db = Db::sqlite();
    let server = db.serve(&["--site", SITE]).await;
    let page = String::from_utf8(server.get("/", "").await.body).unwrap();
    let (mut files, mut bytes) = (0, 0);
    for name in page
        .split('"')
        .filter(|name| name.starts_with("build-") && !name.ends_with(".png"))
        .chain([""])
    {
        let response = server
            .get(&format!("/{name}"), "Accept-Encoding: gzip, br\r\n")
            .await;
        assert_eq!(response.status, 200, "{name}");
        (files, bytes) = (files + 1, bytes + response.body.len());
    }
    println!(
        "  before the first move: {:.1} KB in {files} files",
        bytes as f64 / 1000.0
    );
    vec![("210 KB before the first move", bytes <= 210_000)]
}
