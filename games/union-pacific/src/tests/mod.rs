//! The crate's tests. They live inside it so that a scenario can arrange the state.

mod whole_games;
