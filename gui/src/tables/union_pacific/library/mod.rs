//! The maps that are kept on this device, finished or not, and their photos.

pub mod backdrop;
pub mod photo;
pub mod store;
