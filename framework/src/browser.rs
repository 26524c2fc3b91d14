//! A page fetches all of its program, so what only commands and servers call is left out of it.

pub(crate) const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Stands in for the kit, simulations and the referee, which no page has a way to ask for.
pub(crate) fn left_out() -> ! {
    panic!("This is not part of the web build")
}
