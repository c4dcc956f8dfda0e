//! The Universal Chess Interface. The [`client`] drives another engine, and the [`server`] offers ours.

pub(super) mod client;
pub mod server;
