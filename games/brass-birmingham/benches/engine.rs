//! `cargo bench -p brass-birmingham`

parlour_framework::benchmarks!(brass_birmingham::Brass, 4);
