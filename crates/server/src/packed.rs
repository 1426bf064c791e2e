//! The files that stand between a visitor and the first move, compressed once and as far as brotli
//! goes. That is a tenth smaller than what can be afforded for each request.

use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

/// Unoptimised, the best level would hold up the start for many seconds.
const LEVEL: u32 = if cfg!(debug_assertions) { 1 } else { 11 };
const WINDOW_BITS: u32 = 22;

/// By the path in their address.
pub struct Packed(HashMap<String, Bytes>);

impl Packed {
    /// The files of the build that `index.html` names. They never change, so neither need these copies.
    pub fn read(site: &Path) -> Self {
        let index = fs::read_to_string(site.join("index.html")).unwrap_or_default();
        let pack = |name: &str| {
            let mut packed = Vec::new();
            let file = fs::File::open(site.join(name)).ok()?;
            brotli::CompressorReader::new(file, 4096, LEVEL, WINDOW_BITS)
                .read_to_end(&mut packed)
                .ok()?;
            Some((format!("/{name}"), packed.into()))
        };
        Self(
            index
                .split('"')
                .filter(|name| name.starts_with("build-"))
                .filter_map(pack)
                .collect(),
        )
    }
}

/// Swaps the body of a whole file for its packed copy, and leaves all else to the file service.
pub async fn serve(
    State(packed): State<&'static Packed>,
    request: Request,
    next: Next,
) -> Response {
    let encodings = request
        .headers()
        .get(header::ACCEPT_ENCODING)
        .and_then(|list| list.to_str().ok());
    let wanted = request.method() == Method::GET
        && encodings.is_some_and(|list| list.split(',').any(|name| name.trim() == "br"));
    let copy = packed.0.get(request.uri().path()).filter(|_| wanted);
    let mut response = next.run(request).await;
    if let Some(copy) = copy.filter(|_| response.status() == StatusCode::OK) {
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("br"));
        headers.insert(header::CONTENT_LENGTH, copy.len().into());
        headers.remove(header::ACCEPT_RANGES);
        *response.body_mut() = copy.clone().into();
    }
    response
}
