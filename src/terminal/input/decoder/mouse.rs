//! Mouse reports, in the SGR and the older X10 encoding.

use ratatui::layout::Position;

use super::csi::Csi;
use crate::ui::{Pointer, PointerKind};

const LEFT: u32 = 0;
const RIGHT: u32 = 2;
/// X10 does not say which button came up.
const X10_RELEASE: u32 = 3;
const LEFT_DRAG: u32 = 32;
const WHEEL_UP: u32 = 64;
const WHEEL_DOWN: u32 = 65;
/// Shift, Alt and Ctrl.
const MODIFIER_BITS: u32 = 0b11100;

/// `CSI < button ; column ; row M`, or `m` for a release.
pub fn from_sgr(csi: &Csi) -> Option<Pointer> {
    let kind = match (csi.get(0, 0)? & !MODIFIER_BITS, csi.final_byte) {
        (LEFT, b'm') => PointerKind::Up,
        (button, b'M') => kind_of(button)?,
        _ => return None,
    };
    Some(pointer(kind, csi.get(1, 0)?, csi.get(2, 0)?))
}

/// The button, column and row, each as one byte with 32 added.
pub fn from_x10(report: [u8; 3]) -> Option<Pointer> {
    let [button, column, row] = report.map(|byte| u32::from(byte.saturating_sub(32)));
    Some(pointer(kind_of(button & !MODIFIER_BITS)?, column, row))
}

fn kind_of(button: u32) -> Option<PointerKind> {
    Some(match button {
        LEFT => PointerKind::Down,
        LEFT_DRAG => PointerKind::Drag,
        X10_RELEASE => PointerKind::Up,
        RIGHT => PointerKind::RightClick,
        WHEEL_UP => PointerKind::WheelUp,
        WHEEL_DOWN => PointerKind::WheelDown,
        _ => return None,
    })
}

/// Terminals count from 1. A coordinate that is out of range becomes one that is off every screen.
fn pointer(kind: PointerKind, column: u32, row: u32) -> Pointer {
    let [x, y] = [column, row].map(|number| u16::try_from(number.wrapping_sub(1)).unwrap_or(u16::MAX));
    Pointer { kind, position: Position::new(x, y) }
}
