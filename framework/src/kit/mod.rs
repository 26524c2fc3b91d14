//! The test kit: scenarios for single rules, stored records, and conformance for the whole game.
//!
//! ```text
//! #[test]
//! fn conforms() {
//!     parlour_framework::kit::conformance::<Hearts>();
//! }
//! ```

mod conformance;
mod doubts;
mod online;
mod promise;
mod review_study;
mod scenario;
mod secrets;
mod stored;
mod trial;
mod workload;

pub use conformance::{Conformance, Failure, Findings, Passed, conformance, strict_conformance};
pub use promise::Promise;
pub use review_study::ReviewStudy;
pub use scenario::{Scenario, Stacking};
pub use stored::{cases, outcome, records, transcript};
pub use workload::Workload;

/// One check of a [`Game::audit`](crate::Game::audit): gives the `fault` unless the condition holds.
pub fn ensure<F: Into<String>>(holds: bool, fault: impl FnOnce() -> F) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault().into()) }
}
