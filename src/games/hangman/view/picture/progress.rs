//! How much of the gallows stands. Every miss adds to it, and only the last completes it.

use super::Scene;

/// The lengths of the platform, the post, the beam and the rope, in blocks of the mosaic at 80x24.
const FRAME_LENGTHS: [u32; 4] = [48, 21, 34, 1];
/// The head, the body, two arms and two legs.
pub const BODY_PARTS: u32 = 6;
const STROKES: u32 = FRAME_LENGTHS.len() as u32 + BODY_PARTS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// How much is built of the platform, the post, the beam and the rope, each from 0 to 1.
    pub frame: [f32; 4],
    pub body_parts: u32,
}

impl Progress {
    /// With more attempts than strokes, the man takes the last six, and the frame is built in pieces.
    pub fn of(scene: &Scene) -> Self {
        let steps = scene.attempts.max(STROKES);
        let mut left = steps * scene.used / scene.attempts;
        let frame = pieces(steps - BODY_PARTS).map(|count| {
            let built = left.min(count);
            left -= built;
            built as f32 / count as f32
        });
        Self { frame, body_parts: left }
    }
}

/// Shares `steps` among the frame's parts, by always dividing the part whose pieces are longest.
fn pieces(steps: u32) -> [u32; 4] {
    let mut counts = [1; 4];
    for _ in counts.len() as u32..steps {
        let longest = (0..counts.len()).max_by_key(|&part| 100 * FRAME_LENGTHS[part] / (counts[part] + 1));
        counts[longest.unwrap_or(0)] += 1;
    }
    counts
}
