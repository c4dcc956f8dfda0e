//! The terminal's replies to queries.

use vtparse::VTAction;

use super::csi::Csi;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The kitty keyboard protocol's flags in force: the reply to `CSI ? u`.
    KeyboardFlags(u32),
    /// The reply to `CSI c`, which every terminal gives.
    DeviceAttributes,
}

impl Reply {
    /// Every CSI sequence and every string (APC, DCS, OSC) is offered here before it can be a key.
    pub(super) fn parse(action: &VTAction) -> Option<Self> {
        let csi = Csi::parse(action)?;
        match (csi.marker, csi.final_byte) {
            (Some(b'?'), b'u') => Some(Self::KeyboardFlags(csi.get(0, 0).unwrap_or(0))),
            (Some(b'?'), b'c') => Some(Self::DeviceAttributes),
            _ => None,
        }
    }
}
