//! Stands in for the transport in a build without the `online` feature.

use super::link::LinkEnd;
use super::{NetError, Network, Ticket};

pub struct RealNetwork;

impl Network for RealNetwork {
    fn run(&self, _: Ticket, _: Option<String>, end: LinkEnd) {
        end.fail(NetError::NotBuiltIn);
    }
}
