//! The protocol is a released format.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::net::protocol::{GuestFrame, Hello, HelloReply, HostFrame};

/// One of each kind, as version 1 of the protocol sends it.
pub const SAMPLE_FRAMES: &str = include_str!("../../../tests/samples/2/protocol.jsonl");

fn reads_back<T: Serialize + DeserializeOwned>(frame: &str) -> bool {
    serde_json::from_str::<T>(frame).is_ok_and(|read| serde_json::to_string(&read).unwrap() == frame)
}

#[test]
fn every_sample_frame_is_still_read_and_written_alike() {
    let kinds =
        [reads_back::<Hello>, reads_back::<HelloReply>, reads_back::<GuestFrame>, reads_back::<HostFrame>];
    let counts = kinds.map(|reads_back| SAMPLE_FRAMES.lines().filter(|frame| reads_back(frame)).count());
    assert_eq!(counts, [1, 1, 8, 13]);
    assert_eq!(counts.iter().sum::<usize>(), SAMPLE_FRAMES.lines().count());
}
