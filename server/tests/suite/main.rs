//! The server's tests, each with servers and a database of its own, in this process.
//!
//! They use SQLite, unless `PARLOUR_TEST_POSTGRES` is the address of a PostgreSQL user who may make
//! databases. With `PARLOUR_TEST_SERVERS=2`, requests go to two servers by turns. `.ci/online` does both.

mod authority;
mod bots;
mod clocks;
mod cluster;
mod hosting;
mod limits;
mod routes;
mod seats;
mod site;
mod sockets;
mod stored;
mod web_build;
mod webhooks;
