//! The web build: its page at every link, and its files compressed and cached.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, VARY,
};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get};

use super::app::App;
use crate::site::{INDEX, Site};

/// The best first, each with the ending of its files.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

/// Each version has a folder of its own in here, so its files never change.
const VERSIONS: &str = "app/";

pub fn routes(site: &Site) -> Router<Arc<App>> {
    let mut router = Router::new()
        .route("/", page(site, "./"))
        .route("/index.html", page(site, "./"))
        .route("/me", page(site, "./"))
        .route("/t/{table}", page(site, "../"));
    for path in site.files().keys().filter(|path| *path != INDEX) {
        let (route, site, path) = (format!("/{path}"), site.clone(), path.clone());
        if media_type(&path).is_some() {
            router = router.route(&route, get(async move |headers| file(&site, &path, &headers)));
        }
    }
    router
}

/// `root` leads from the page to the site's folder. It is relative, since a proxy may add a path.
fn page(site: &Site, root: &str) -> MethodRouter<Arc<App>> {
    let html = String::from_utf8_lossy(&site.files()[INDEX])
        .replace(r#"<base href="./">"#, &format!(r#"<base href="{root}" data-served>"#));
    // The page has the rest of its policy in itself, but this part counts only in a header.
    let headers =
        [(CACHE_CONTROL, "no-cache"), (CONTENT_SECURITY_POLICY, "frame-ancestors 'none'")];
    get((headers, Html(html)))
}

fn file(site: &Site, path: &str, request: &HeaderMap) -> Response {
    let files = site.files();
    let compressed = ENCODINGS.iter().filter(|(name, _)| accepts(request, name));
    let compressed = compressed
        .filter_map(|(name, ending)| Some((*name, files.get(&format!("{path}{ending}"))?)))
        .next();
    let cache =
        if path.starts_with(VERSIONS) { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (CONTENT_TYPE, media_type(path).unwrap_or_default()),
        (CACHE_CONTROL, cache),
        (VARY, "accept-encoding"),
    ];
    let body = compressed.map_or(&files[path], |(_, bytes)| bytes).clone();
    let mut response = (headers, body).into_response();
    if let Some((name, _)) = compressed {
        response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static(name));
    }
    response
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let lists = request.get_all(ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|item| {
        let (name, quality) = item.split_once(';').unwrap_or((item, ""));
        let quality = quality.trim().strip_prefix("q=").and_then(|q| q.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(encoding) && quality != Some(0.0)
    })
}

/// `None` for a file that is not served by its own name.
fn media_type(path: &str) -> Option<&'static str> {
    Some(match path.rsplit_once('.')?.1 {
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "po" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "ttf" => "font/ttf",
        "otf" => "font/otf",
        "bin" => "application/octet-stream",
        _ => return None,
    })
}
