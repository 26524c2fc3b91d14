//! The rules, one test a numbered rule.

mod records;
