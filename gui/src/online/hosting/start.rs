//! Starting the window's server.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use parlour_framework::{Catalogue, tr};
use parlour_server::{Config, Database, Server, ServerError};

use super::Hosting;
use crate::net::Origin;

impl Hosting {
    pub fn start(catalogue: Catalogue, port: u16, database: PathBuf) -> Result<Self, String> {
        let mut config =
            Config::new((Ipv4Addr::UNSPECIFIED, port).into(), Database::Sqlite(database));
        config.site = crate::site::built_in();
        let server = Server::start(catalogue, config).map_err(in_words)?;
        let origin = |ip: Ipv4Addr| {
            format!("http://{}", SocketAddr::from((ip, server.address().port()))).parse::<Origin>()
        };
        let own = origin(Ipv4Addr::LOCALHOST).map_err(|error| error.to_string())?;
        let shared = local_addresses().into_iter().filter_map(|ip| origin(ip).ok()).collect();
        Ok(Self { _server: server, own, shared })
    }
}

/// The server's own words are English, for a host's terminal.
fn in_words(error: ServerError) -> String {
    match error {
        ServerError::Listen { address, cause } => {
            tr!("Cannot listen on {address}: {cause}", address, cause)
        }
        ServerError::Database { database, reason } => {
            tr!("Cannot use the database ({database}): {reason}", database, reason)
        }
        ServerError::System(cause) => tr!("Cannot start the server: {cause}", cause),
        other => other.to_string(),
    }
}

fn local_addresses() -> Vec<Ipv4Addr> {
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let std::net::IpAddr::V4(ip) = interface.ip()
            && !(ip.is_loopback() || ip.is_link_local())
        {
            addresses.push(ip);
        }
    }
    // Home routers give out 192.168, while 172 is mostly a bridge for containers.
    addresses.sort_by_key(|ip| (ip.octets()[0] != 192, ip.octets()[0] == 172));
    addresses
}
