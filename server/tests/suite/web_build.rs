//! Serving the web build.

use std::fs;

use reqwest::{Client, Response};
use tempfile::TempDir;

use crate::site::Site;

const FILES: &[(&str, &[u8])] = &[
    ("index.html", br#"<base href="./">"#),
    ("parlour.webmanifest", b"{}"),
    ("app/1/program.wasm", b"plain"),
    ("app/1/program.wasm.br", b"brotli"),
    ("app/1/program.wasm.gz", b"gzipped"),
];

async fn get(site: &Site, path: &str, encodings: &str) -> Response {
    let client = Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap();
    let request = client.get(format!("http://{}{path}", site.address()));
    request.header("accept-encoding", encodings).send().await.unwrap()
}

async fn serving() -> Site {
    Site::with(|config| config.site = parlour_server::Site::from_static(FILES).ok()).await
}

#[tokio::test]
async fn every_link_gives_the_page_with_the_way_to_its_files() {
    let site = serving().await;
    for (path, root) in [("/", "./"), ("/me", "./"), ("/t/any-table", "../")] {
        let page = get(&site, path, "").await;
        assert_eq!(page.headers()["cache-control"], "no-cache");
        assert_eq!(page.text().await.unwrap(), format!(r#"<base href="{root}" data-served>"#));
    }
    assert_eq!(get(&site, "/api/v1/health", "").await.headers()["cache-control"], "no-store");
}

#[tokio::test]
async fn a_versions_files_are_compressed_as_asked_and_cached_for_good() {
    let site = serving().await;
    for (asked, encoding, body) in [
        ("gzip, deflate, br", Some("br"), "brotli"),
        ("br;q=0, GZIP;q=0.5", Some("gzip"), "gzipped"),
        ("identity", None, "plain"),
    ] {
        let file = get(&site, "/app/1/program.wasm", asked).await;
        let header = |name: &str| file.headers().get(name).map(|value| value.to_str().unwrap());
        assert_eq!(header("content-encoding"), encoding);
        assert_eq!(header("content-type"), Some("application/wasm"));
        assert_eq!(header("vary"), Some("accept-encoding"));
        assert!(header("cache-control").unwrap().contains("immutable"));
        assert_eq!(file.text().await.unwrap(), body);
    }
    let manifest = get(&site, "/parlour.webmanifest", "br").await;
    assert_eq!(manifest.headers()["cache-control"], "no-cache");
    let missing = get(&site, "/app/0/program.wasm", "br").await;
    assert_eq!(missing.status(), 404);
    assert_eq!(missing.headers()["cache-control"], "no-store");
}

#[test]
fn a_folder_that_is_no_web_build_is_refused() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("index.html"), "Someone's own site").unwrap();
    let refusal = parlour_server::Site::read(folder.path()).unwrap_err();
    assert!(refusal.to_string().contains("cargo xtask web"), "{refusal}");
    fs::write(folder.path().join("parlour.webmanifest"), "{}").unwrap();
    assert!(parlour_server::Site::read(folder.path()).is_ok());
}
