//! The terminal's replies to queries.

use vtparse::VTAction;

use super::csi::Csi;
use crate::ui::picture::CellSize;

/// The device attribute that stands for sixel.
const SIXEL_ATTRIBUTE: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The kitty keyboard protocol's flags in force: the reply to `CSI ? u`.
    KeyboardFlags(u32),
    /// The reply to `CSI c`, which every terminal gives.
    DeviceAttributes {
        has_sixel: bool,
    },
    /// The terminal has kitty's graphics protocol.
    KittyGraphics,
    ColourRegisters(u32),
    CellSize(CellSize),
    /// The terminal's name and version.
    Name(String),
}

impl Reply {
    /// Every CSI sequence is offered here before it can be a key.
    pub(super) fn parse(action: &VTAction) -> Option<Self> {
        let csi = Csi::parse(action)?;
        match (csi.marker, csi.final_byte) {
            (Some(b'?'), b'u') => Some(Self::KeyboardFlags(csi.get(0, 0).unwrap_or(0))),
            (Some(b'?'), b'c') => {
                // The first parameter is the model, and the others are its features.
                let has_sixel =
                    (1..).map_while(|index| csi.get(index, 0)).any(|code| code == SIXEL_ATTRIBUTE);
                Some(Self::DeviceAttributes { has_sixel })
            }
            (Some(b'?'), b'S') if (csi.get(0, 0), csi.get(1, 0)) == (Some(1), Some(0)) => {
                csi.get(2, 0).map(Self::ColourRegisters)
            }
            (None, b't') if csi.get(0, 0) == Some(6) => {
                CellSize::new(csi.get(2, 0)?, csi.get(1, 0)?).map(Self::CellSize)
            }
            _ => None,
        }
    }

    /// Reads a string (APC, DCS, OSC) from the byte after its ESC to the one before its terminator.
    pub(super) fn parse_string(bytes: &[u8]) -> Option<Self> {
        match bytes {
            b"_Gi=31;OK" => Some(Self::KittyGraphics),
            [b'P', b'>', b'|', name @ ..] => Some(Self::Name(String::from_utf8_lossy(name).into())),
            _ => None,
        }
    }
}
