//! `parlour serve`, as its host runs it.

use serde_json::{Value, json};

use crate::harness::*;

fn serve(flags: &[&str]) -> Server {
    Server::run(parlour().args(["serve", "--listen", "127.0.0.1:0"]).args(flags))
}

#[cfg(unix)]
#[test]
fn it_needs_no_setup_logs_no_secret_and_stops_cleanly() {
    let mut server = serve(&["--log", "debug"]);
    let table = Table::full(server.api(), &json!({"setup": union_pacific(2)}));
    let key = table.as_maker("/seats/2/link")["key"].clone();
    let mut socket = table.api.socket(&table.id);
    socket.say(&json!({"token": table.token(Some(1))}));
    socket.hear().unwrap();
    table.submit(Some(1), 0, &["open up"]).ok();

    server.process.terminate();
    let last = std::iter::from_fn(|| socket.hear()).last().unwrap();
    assert!(last.contains("The server is stopping"), "{last}");
    let (_, log) = server.process.exits(0);
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/v1/tables/{table}/moves"), "{log}");
    assert_eq!(lines.last().unwrap()["message"], "stopped");
    let secrets = [&table.id, &table.maker, table.token(Some(1)).unwrap(), key.as_str().unwrap()];
    for secret in secrets.into_iter().chain(["open up"]) {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }

    if cfg!(target_os = "linux") {
        let again = Server::on(server.process.folder.path().join("parlour/server.db"));
        let sight = again.api().call(&table.route(""), None, None).ok();
        assert_eq!(sight["deciding"], json!([2]));
    }
}

#[test]
fn a_backup_is_made_while_it_runs() {
    let server = serve(&["--database", "live.db"]);
    let table = Table::full(server.api(), &json!({"setup": union_pacific(2)}));
    let sight = table.submit(Some(1), 0, &["open up"]).ok();
    let [live, copy, missing] =
        ["live.db", "copy.db", "missing.db"].map(|name| server.process.folder.path().join(name));
    let back_up = |from: &std::path::Path| {
        Process::start(parlour().args(["serve", "--database"]).arg(from).arg("--backup").arg(&copy))
    };

    assert!(back_up(&missing).exits(1).1.contains("missing.db"));
    assert!(!missing.exists() && !copy.exists());
    back_up(&live).exits(0);
    let restored = Server::on(&copy);
    assert_eq!(restored.api().call(&table.route(""), table.token(Some(1)), None).ok(), sight);
}

#[test]
fn a_wrong_call_is_refused_with_its_cause() {
    let calls = [
        (["--listen", "7878"], "an address and a port"),
        (["--allow-webhook", "ftp://localhost"], "such as https://"),
        (["--expire-after", "0"], "--expire-after"),
    ];
    for (flags, cause) in calls {
        let (_, error) = Process::start(parlour().arg("serve").args(flags)).exits(2);
        assert!(error.contains(cause), "{error}");
    }
}
