//! A link between two network namespaces that delays, reorders, loses and cuts off IP packets.
//!
//! Not every kernel has netem. So `socat` holds a TUN device at each end, and every packet passes
//! through this process.

use std::collections::BTreeMap;
use std::os::unix::net::UnixDatagram;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::harness::{Process, wait_until};

const LOSS: f64 = 0.05;
const DELAY_MS: std::ops::Range<u64> = 20..80;

#[derive(Debug, Default)]
pub struct Traffic {
    pub is_cut: AtomicBool,
    pub carried: AtomicUsize,
    pub lost: AtomicUsize,
}

pub struct BadLink {
    pub traffic: Arc<Traffic>,
    _ends: [Process; 2],
    _folder: TempDir,
}

impl BadLink {
    /// Joins this namespace, as `SUBNET.1`, to the named one, as `SUBNET.2`.
    pub fn to(namespace: &str, subnet: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = |name: &str, host: u8| folder.path().join(format!("{name}{host}"));
        let traffic = Arc::<Traffic>::default();
        let [near, far] = [1, 2].map(|host| UnixDatagram::bind(path("relay", host)).unwrap());

        let mut inside = Command::new("ip");
        inside.args(["netns", "exec", namespace, "socat"]);
        let ends = [(Command::new("socat"), 1), (inside, 2)].map(|(mut socat, host)| {
            let (relay, end) = (path("relay", host), path("end", host));
            socat.arg(format!("TUN:{subnet}.{host}/24,iff-no-pi,up"));
            socat.arg(format!("UNIX-SENDTO:{},bind={}", relay.display(), end.display()));
            let mut process = Process::start(&mut socat);
            wait_until("socat", || {
                assert!(process.is_running(), "socat ended");
                end.exists()
            });
            process
        });

        let directions = [(&near, &far, path("end", 2)), (&far, &near, path("end", 1))];
        for (from, to, end) in directions {
            let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
            let traffic = Arc::clone(&traffic);
            std::thread::spawn(move || carry(&from, &to, end, &traffic));
        }
        Self { traffic, _ends: ends, _folder: folder }
    }
}

/// Carries packets one way, until the link's folder is gone.
fn carry(from: &UnixDatagram, to: &UnixDatagram, end: PathBuf, traffic: &Traffic) {
    from.set_read_timeout(Some(Duration::from_millis(5))).unwrap();
    // A full queue at the far end loses the packet, where waiting could lock both directions.
    to.set_write_timeout(Some(Duration::from_millis(20))).unwrap();
    let mut under_way = BTreeMap::<Instant, Vec<u8>>::new();
    let mut buffer = [0; 2048];
    while end.exists() {
        if let Ok(length) = from.recv(&mut buffer) {
            if traffic.is_cut.load(SeqCst) || rand::random_bool(LOSS) {
                traffic.lost.fetch_add(1, SeqCst);
            } else {
                let due = Instant::now() + Duration::from_millis(rand::random_range(DELAY_MS));
                under_way.insert(due, buffer[..length].to_vec());
            }
        }
        while let Some(next) = under_way.first_entry().filter(|next| *next.key() <= Instant::now())
        {
            let is_sent = to.send_to(&next.remove(), &end).is_ok();
            (if is_sent { &traffic.carried } else { &traffic.lost }).fetch_add(1, SeqCst);
        }
    }
}
