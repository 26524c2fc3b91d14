//! Damaged requests and socket messages. `PARLOUR_FUZZ` says how many, and `PARLOUR_SEED` which.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Write};
use std::net::Shutdown;

use parlour_framework::bots::BotKind;
use parlour_framework::{Random, Seat};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::*;

struct Fuzzer {
    server: Server,
    random: Random,
    /// A waiting table and one in play for each game, with their setups.
    tables: Vec<(Table, Value)>,
    stranger: String,
}

fn setups() -> [Value; 3] {
    let mut own_map = union_pacific(2);
    own_map["map"] = include_str!("../../games/union-pacific/tests/four-corners.toml").into();
    [short_brass(), short_hearts(), own_map]
}

impl Fuzzer {
    fn new() -> Self {
        let server = Server::start();
        let random = Random::seed_from_u64(size("PARLOUR_SEED", 0) as u64);
        let stranger = server.api().player("Stranger");
        let mut fuzzer = Self { server, random, tables: Vec::new(), stranger };
        fuzzer.lay_tables();
        fuzzer
    }

    /// Tables are deleted, resigned from and finished on the way, so they are made anew now and then.
    fn lay_tables(&mut self) {
        self.tables.clear();
        for setup in setups() {
            let body = json!({"setup": setup});
            let mut waiting = Table::make(self.server.api(), &body);
            waiting.sit(1);
            self.tables.push((waiting, setup.clone()));
            self.tables.push((Table::full(self.server.api(), &body), setup));
        }
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items.choose(&mut self.random).unwrap().clone()
    }

    fn new_table(&mut self, setup: &Value) -> Value {
        let samples = [
            include_str!("../samples/format-1/brass-birmingham.json"),
            include_str!("../samples/format-1/union-pacific.json"),
            include_str!("../samples/format-1/hearts.json"),
        ];
        let mut record: Value = serde_json::from_str(self.pick(&samples)).unwrap();
        record["moves"].as_array_mut().unwrap().truncate(self.random.random_range(0..120));
        let live = json!({"kind": "live", "bank_seconds": 1, "increment_seconds": 1});
        self.pick(&[
            json!({"setup": setup, "seats": [{}, {"bot": "random"}], "hints": true, "listed": true}),
            json!({"setup": setup, "clock": live}),
            json!({"setup": setup, "clock": {"kind": "days", "days": 3}}),
            json!({"record": record, "seats": []}),
        ])
    }

    /// A legal submission with its sender, if anybody is to move.
    fn submission(table: &Table, setup: &Value) -> Option<(String, Value)> {
        let sight = table.api.try_call(&table.route("?since=9999"), None, None)?.json();
        let seat = sight["deciding"].get(0).map(number)?;
        let sight = table.call("?since=9999", Some(seat), None).json();
        let line =
            bot_for(setup, BotKind::Random).choose(Seat::new(seat - 1), &sight["view"]).ok()?;
        Some((table.token(Some(seat))?.into(), json!({"after": sight["moves"], "moves": [line]})))
    }

    /// A request that is mostly right, so that its faults reach deep.
    fn request(&mut self) -> Vec<u8> {
        let (table, setup) = self.pick(&self.tables.clone());
        let seated = table.token(Some(1)).unwrap().to_owned();
        let mut token =
            self.pick(&[&seated, &seated, &table.maker, &self.stranger.clone()]).clone();
        let seat = self.pick(&["1", "2", "2", "0", "17", "257", "-1", "x", "99999999999999999999"]);
        let gets = ["/health", "/server", "/me", "/me/tables", "/tables", "/nowhere"];
        let acts = ["/leave", "/resign", "/return", "/rematch"];
        let (mut method, mut route, mut body) = match self.random.random_range(0..14) {
            0 => ("GET", self.pick(&gets).into(), Value::Null),
            1 => ("GET", table.route(self.pick(&["", "/record", "/socket"])), Value::Null),
            2 => ("POST", self.pick(&["/players", "/me"]).into(), json!({"name": "Robin"})),
            3..=5 => ("POST", "/tables".into(), self.new_table(&setup)),
            6 => ("POST", table.route("/join"), json!({"seat": 2, "rules_version": 1})),
            7 => ("POST", table.route("/join"), json!({"key": "abc"})),
            8 => ("POST", table.route("/chat"), json!({"text": "Hello"})),
            9 => ("POST", table.route(self.pick(&acts)), json!({})),
            10 => {
                let act = self.pick(&["remove", "bot", "link"]);
                ("POST", table.route(&format!("/seats/{seat}/{act}")), json!({}))
            }
            // No webhook is allowed on this server, and this is no address.
            11 => {
                ("POST", table.route("/webhook"), json!({"webhook": {"url": "", "style": "ntfy"}}))
            }
            _ => {
                let fallback = (token, json!({"after": 0, "moves": ["pass"]}));
                let (mover, body) = Self::submission(&table, &setup).unwrap_or(fallback);
                token = mover;
                ("POST", table.route("/moves"), body)
            }
        };

        for _ in 0..self.pick(&[0, 1, 1, 1, 2, 5]) {
            mutate(&mut body, &mut self.random);
        }
        let mut body = if method == "GET" { Vec::new() } else { body.to_string().into_bytes() };
        let mut token = Some(token.as_str());
        let long = "9".repeat(3000);
        match self.random.random_range(0..24) {
            0 => method = self.pick(&["GET", "POST", "PUT", "DELETE", "OPTIONS", "BREW"]),
            1 => token = self.pick(&[None, Some(""), Some("unknown"), Some("é"), Some(&long)]),
            2 => route += self.pick(&["/", "/..", "%00", "%ff", "/%", "?", "?&&=", &long]),
            3 => {
                route += &format!("?since={}", self.pick(&["-1", "x", "", "18446744073709551615"]))
            }
            4 => route = route.replace(&table.id, self.pick(&["", "x", "%2e%2e", "%c3%28", &long])),
            5 | 6 => mangle(&mut body, &mut self.random),
            7 => body = self.pick(&[b"[", b" "]).repeat(self.pick(&[200, 17_000, 270_000])),
            _ => {}
        }
        Api::request(method, &format!("/api/v1{route}"), token, &body)
    }

    fn check_server(&mut self) {
        self.server.assert_unharmed();
        assert!(!self.server.process.folder.path().join("started").exists());
        let table = Table::full(self.server.api(), &json!({"setup": short_brass()}));
        let (token, body) = Self::submission(&table, &short_brass()).unwrap();
        assert_eq!(
            table.api.call(&table.route("/moves"), Some(&token), Some(&body)).ok()["moves"],
            1
        );
    }
}

fn shown(request: &[u8]) -> String {
    String::from_utf8_lossy(request).chars().take(6000).collect()
}

#[test]
fn damaged_requests_are_refused_with_a_reason() {
    let mut fuzzer = Fuzzer::new();
    let mut statuses = BTreeMap::<u16, usize>::new();
    for round in 1..=size("PARLOUR_FUZZ", 3000) {
        let request = fuzzer.request();
        let Some(reply) = fuzzer.server.api().exchange(&request) else {
            // A refusal can be lost to the reset that closing on an unread body causes.
            assert!(request.len() > 16_000, "No reply to {}", shown(&request));
            continue;
        };
        assert!(reply.status < 500, "{}\n{reply:?}", shown(&request));
        let has_reason = || reply.json()["error"]["reason"].as_str().is_some_and(|r| !r.is_empty());
        assert!(reply.status == 200 || has_reason(), "{}\n{reply:?}", shown(&request));
        *statuses.entry(reply.status).or_default() += 1;
        if round % 250 == 0 {
            fuzzer.lay_tables();
        }
    }
    println!("{statuses:?}");
    for status in [200, 400, 401, 403, 404, 409, 413, 422] {
        assert!(statuses.contains_key(&status), "Nothing got as far as {status}: {statuses:?}");
    }
    fuzzer.check_server();
}

#[test]
fn damaged_http_harms_nothing() {
    let mut fuzzer = Fuzzer::new();
    for _ in 0..size("PARLOUR_FUZZ", 3000) / 6 {
        let mut request = fuzzer.request();
        mangle(&mut request, &mut fuzzer.random);
        let mut stream = fuzzer.server.api().connect().unwrap();
        let _ = stream.write_all(&request);
        let _ = stream.shutdown(Shutdown::Write);
        let mut reply = Vec::new();
        let _ = stream.read_to_end(&mut reply);
        assert!(!reply.starts_with(b"HTTP/1.1 5"), "{}\n{}", shown(&request), shown(&reply));
    }
    fuzzer.check_server();
}

#[test]
fn damaged_socket_messages_are_refused_with_a_reason() {
    let mut fuzzer = Fuzzer::new();
    let mut heard = BTreeSet::new();
    for _ in 0..size("PARLOUR_FUZZ", 3000) / 6 {
        let (table, _) = fuzzer.pick(&fuzzer.tables.clone());
        let mut socket = table.api.socket(&table.id);
        let hello = json!({"token": table.token(Some(1)), "protocol": 1});
        let mut is_framed = true;
        for mut message in [hello, json!({"type": "ping"}), json!({"type": "ping"})] {
            if fuzzer.random.random_bool(0.4) {
                mutate(&mut message, &mut fuzzer.random);
            }
            let mut bytes = message.to_string().into_bytes();
            let text = |bytes: &[u8]| Message::text(String::from_utf8_lossy(bytes).into_owned());
            let _ = match fuzzer.random.random_range(0..16) {
                0 => socket.0.send(Message::binary(bytes)),
                1 => socket.0.send(text(&bytes.repeat(300))),
                2 => socket.0.send(Message::Ping("?".into())),
                3 => {
                    mangle(&mut bytes, &mut fuzzer.random);
                    socket.0.send(text(&bytes))
                }
                4 => {
                    is_framed = false;
                    let noise: [u8; 24] = fuzzer.random.random();
                    socket.0.get_mut().write_all(&noise).map_err(Into::into)
                }
                _ => socket.0.send(text(&bytes)),
            };
        }
        // A last message that is always refused makes the server say all that it has to, and close.
        let _ = socket.0.send(Message::binary(vec![0]));
        if !is_framed {
            let _ = socket.0.get_mut().shutdown(Shutdown::Write);
        }
        let mut last = Value::Null;
        while let Some(text) = socket.hear() {
            last = serde_json::from_str(&text).unwrap();
            heard
                .extend(last["error"]["code"].as_str().or(last["type"].as_str()).map(String::from));
        }
        assert!(!is_framed || last["error"]["reason"].is_string(), "It ended with {last}");
    }
    println!("{heard:?}");
    for kind in ["sight", "pong", "malformed", "unauthorized", "too_large"] {
        assert!(heard.contains(kind), "Nothing got as far as {kind}: {heard:?}");
    }
    assert!(!heard.contains("other") && !heard.contains("unavailable"), "{heard:?}");
    fuzzer.check_server();
}
