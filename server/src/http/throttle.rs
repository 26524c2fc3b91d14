//! How much one address or player may ask for. An address has room for a whole club.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parlour_framework::language::Phrase;
use parlour_framework::phrase;

use crate::ids::PlayerId;
use crate::lock;
use crate::protocol::{ErrorCode, Refusal};
use crate::refuse::{Outcome, too_many};

/// Where a request comes from. An IPv6 subscriber has a whole /64, so that counts as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Throttle {
    is_on: bool,
    pub requests: Rate<Address>,
    pub lists: Rate<Address>,
    pub new_players: Rate<Address>,
    pub new_tables: Rate<Address>,
    pub chat: Rate<PlayerId>,
    pub renames: Rate<PlayerId>,
    pub connections: Crowd,
    pub sockets: Crowd,
}

impl Throttle {
    pub fn new(is_on: bool) -> Self {
        let millis = Duration::from_millis;
        let of_one = |most| if is_on { most } else { usize::MAX };
        Self {
            is_on,
            requests: Rate::new(
                is_on,
                phrase!("Too many requests from this address. Wait a moment"),
                1_000,
                millis(10),
            ),
            lists: Rate::new(
                is_on,
                phrase!("Too many lists for this address. Wait a moment"),
                200,
                millis(100),
            ),
            new_players: Rate::new(
                is_on,
                phrase!("Too many new players from this address. Wait a moment"),
                200,
                millis(5_000),
            ),
            new_tables: Rate::new(
                is_on,
                phrase!("Too many new tables from this address. Wait a moment"),
                200,
                millis(5_000),
            ),
            chat: Rate::new(
                is_on,
                phrase!("Too many lines of chat. Wait a moment"),
                20,
                millis(1_000),
            ),
            renames: Rate::new(
                is_on,
                phrase!("Too many changes of name. Wait a moment"),
                5,
                millis(60_000),
            ),
            connections: Crowd::new(Open::Connections, of_one(1_000), 20_000),
            sockets: Crowd::new(Open::Sockets, of_one(500), 20_000),
        }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }
}

/// A burst at once, and then one more each period.
pub struct Rate<K: Clone + Eq + Hash> {
    refusal: Phrase,
    limiter: Option<DefaultKeyedRateLimiter<K>>,
    checks: AtomicUsize,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new(is_on: bool, refusal: Phrase, burst: u32, period: Duration) -> Self {
        let quota = Quota::with_period(period).zip(NonZeroU32::new(burst)).filter(|_| is_on);
        let limiter = quota.map(|(quota, burst)| RateLimiter::keyed(quota.allow_burst(burst)));
        Self { refusal, limiter, checks: AtomicUsize::new(0) }
    }

    pub fn check(&self, key: K) -> Outcome {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        // It would otherwise remember every key for ever.
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(10_000) {
            limiter.retain_recent();
        }
        limiter
            .check_key(&key)
            .map_err(|_| Refusal::phrased(ErrorCode::TooFast, self.refusal.clone()))
    }
}

#[derive(Clone, Copy)]
enum Open {
    Connections,
    Sockets,
}

/// Counts things that stay open.
pub struct Crowd {
    what: Open,
    most_of_one: usize,
    most_of_all: usize,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<Address, usize>,
}

/// One of a crowd, until it is dropped.
pub struct Place {
    address: Option<Address>,
    counts: Arc<Mutex<Counts>>,
}

impl Crowd {
    fn new(what: Open, most_of_one: usize, most_of_all: usize) -> Self {
        Self { what, most_of_one, most_of_all, counts: Arc::default() }
    }

    /// `None` is a proxy, which speaks for many.
    pub fn admit(&self, address: Option<Address>) -> Outcome<Place> {
        let mut counts = lock(&self.counts);
        if counts.all >= self.most_of_all {
            let all = counts.all;
            return Err(too_many(match self.what {
                Open::Connections => phrase!("The server is full: it has {all} connections", all),
                Open::Sockets => phrase!("The server is full: it has {all} sockets", all),
            }));
        }
        if let Some(address) = address {
            let own = counts.by_address.entry(address).or_default();
            if *own >= self.most_of_one {
                return Err(too_many(match self.what {
                    Open::Connections => {
                        phrase!("One address can have {most} connections", most = own)
                    }
                    Open::Sockets => phrase!("One address can have {most} sockets", most = own),
                }));
            }
            *own += 1;
        }
        counts.all += 1;
        Ok(Place { address, counts: Arc::clone(&self.counts) })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.all -= 1;
        if let Some(address) = self.address
            && let Some(own) = counts.by_address.remove(&address)
            && own > 1
        {
            counts.by_address.insert(address, own - 1);
        }
    }
}
