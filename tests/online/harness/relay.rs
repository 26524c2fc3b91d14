//! An address that stays the same while the server behind it is killed and started again.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread::spawn;

use super::{Api, Server};

pub struct Relay {
    address: SocketAddr,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    server: Mutex<Option<SocketAddr>>,
    is_closed: AtomicBool,
    answers_to_lose: AtomicUsize,
}

impl Relay {
    pub fn to(server: &Server) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { address: listener.local_addr().unwrap(), shared: Arc::default() };
        *relay.shared.server.lock().unwrap() = Some(server.address);
        let shared = Arc::clone(&relay.shared);
        spawn(move || {
            for caller in listener.incoming().flatten() {
                if shared.is_closed.load(SeqCst) {
                    break;
                }
                let shared = Arc::clone(&shared);
                spawn(move || shared.pass_on(caller));
            }
        });
        relay
    }

    pub fn api(&self) -> Api {
        Api(self.address)
    }

    /// Kills the server. Nothing more goes to its port, which another test may get.
    pub fn kill(&self, server: &mut Server) {
        server.assert_unharmed();
        *self.shared.server.lock().unwrap() = None;
        server.process.kill();
    }

    pub fn lead_to(&self, server: Server) -> Server {
        *self.shared.server.lock().unwrap() = Some(server.address);
        server
    }

    /// That many submissions will reach the server, and their connections break as it answers.
    pub fn lose_answers(&self, count: usize) {
        self.shared.answers_to_lose.store(count, SeqCst);
    }

    pub fn answers_to_lose(&self) -> usize {
        self.shared.answers_to_lose.load(SeqCst)
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.shared.is_closed.store(true, SeqCst);
        let _ = TcpStream::connect(self.address);
    }
}

impl Shared {
    fn pass_on(&self, caller: TcpStream) -> io::Result<()> {
        let server = match *self.server.lock().unwrap() {
            Some(address) => TcpStream::connect(address)?,
            None => return Ok(()),
        };
        let is_doomed = AtomicBool::new(false);
        let doom = |request: &[u8]| {
            let take_one = |left: usize| left.checked_sub(1);
            if request.windows(6).any(|word| word == b"/moves")
                && self.answers_to_lose.fetch_update(SeqCst, SeqCst, take_one).is_ok()
            {
                is_doomed.store(true, SeqCst);
            }
            true
        };
        std::thread::scope(|scope| {
            scope.spawn(|| copy(&caller, &server, doom));
            copy(&server, &caller, |_| !is_doomed.load(SeqCst));
        });
        Ok(())
    }
}

fn copy(mut from: &TcpStream, mut to: &TcpStream, passes: impl Fn(&[u8]) -> bool) {
    let _ = to.set_nodelay(true);
    let mut buffer = [0; 16 * 1024];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        if !passes(&buffer[..length]) || to.write_all(&buffer[..length]).is_err() {
            break;
        }
    }
    let _ = to.shutdown(Shutdown::Both);
}
