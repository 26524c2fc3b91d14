//! `https` and `wss` through Caddy, with a certificate from its own local authority.

use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use super::require_own_namespaces;
use crate::harness::*;
use crate::join::all_finish;

/// It has no admin endpoint, asks nobody for a certificate, and leaves the system's roots alone.
const CADDYFILE: &str = "{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}

https://localhost:8443 {
    tls internal
    reverse_proxy UPSTREAM
}
";

#[test]
#[ignore = "needs root and Caddy: run .ci/online-faults"]
fn a_game_is_played_through_caddy_and_only_with_its_certificate() {
    require_own_namespaces();
    let folder = TempDir::new().unwrap();
    let (database, config) = (folder.path().join("server.db"), folder.path().join("Caddyfile"));
    let serve = || {
        let arguments = ["serve", "--listen", "127.0.0.1:0", "--behind-proxy", "--database"];
        Server::run(parlour().args(arguments).arg(&database))
    };
    let mut server = serve();
    let relay = Relay::to(&server);
    std::fs::write(&config, CADDYFILE.replace("UPSTREAM", &relay.api().0.to_string())).unwrap();
    let mut caddy = Process::start(Command::new("caddy").args(["run", "--config"]).arg(&config));
    wait_until("Caddy's certificate", || {
        assert!(caddy.is_running(), "Caddy ended");
        caddy.read("err").contains("certificate obtained successfully")
    });

    let mut table = Table::make(relay.api(), &json!({"setup": short_hearts()}));
    let link = format!("https://localhost:8443/t/{}", table.id);
    let (_, error) = Process::join(&link, "random").exits(1);
    assert!(error.contains("certificate"), "{error}");

    let root = caddy.folder.path().join("caddy/pki/authorities/local/root.crt");
    let join = || {
        let arguments = ["join", &link, "--bot", "random", "--json"];
        Process::start(parlour().args(arguments).env("SSL_CERT_FILE", &root))
    };
    // The test holds a seat, so that the server restarts while the bots' sockets are open.
    table.sit(1);
    let bots = [join(), join(), join()];
    wait_until("the bots' passes", || table.sight(None)["deciding"] == json!([1]));
    relay.kill(&mut server);
    server = relay.lead_to(serve());
    table.call("/resign", Some(1), Some(&json!({}))).ok();
    all_finish(&table, &link, bots);
    server.assert_unharmed();
}
