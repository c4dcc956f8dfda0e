//! A game in play: it records every input.

use super::controller::InputSink;
use super::record::{Playback, RecordError, Recording};
use super::rules::{GameState, Handling, Input, Ms};

#[derive(Clone)]
pub struct Recorder {
    recording: Recording,
    /// The game at the end of the recording.
    end: Playback,
}

impl InputSink for Recorder {
    fn game(&self) -> &GameState {
        self.game()
    }

    fn apply(&mut self, input: Input) {
        self.apply(input);
    }
}

impl Recorder {
    pub fn new(recording: Recording) -> Self {
        let start = Playback::new(&recording);
        Self::resume(recording, start)
    }

    pub fn resume(recording: Recording, end: Playback) -> Self {
        Self { recording, end }
    }

    pub fn game(&self) -> &GameState {
        &self.end.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Reads inputs that would follow those recorded so far, each with its time.
    pub fn read_appended(&self, inputs: &str) -> Result<Vec<(Ms, Input)>, RecordError> {
        self.end.cursor.read_appended(inputs)
    }

    /// Plays and records an input, unless the rules forbid it.
    pub fn apply(&mut self, input: Input) {
        let Playback { game, cursor } = &mut self.end;
        if game.allows(input) {
            self.recording.append(cursor, game.now(), input);
            game.apply(input);
        }
    }

    /// Records the handling at the start of a game, and whenever it has changed.
    pub fn set_handling(&mut self, handling: Handling) {
        if self.recording.inputs().is_empty() || handling != self.game().keys().handling {
            self.apply(Input::SetHandling(handling));
        }
    }

    pub fn advance(&mut self, time: Ms) {
        self.end.game.advance(time);
        self.recording.length = self.game().now();
    }

    pub fn next_due(&self) -> Option<Ms> {
        self.game().next_due()
    }
}
