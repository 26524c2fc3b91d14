//! `cargo bench -p union-pacific`

parlour_framework::benchmarks!(union_pacific::UnionPacific, 4);
