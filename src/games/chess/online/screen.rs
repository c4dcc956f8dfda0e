//! The ordinary play screen, with its match kept by the round's log.

use super::FriendSource;
use crate::game::{Context, Event, HelpPage, Outcome, Participant, Screen, Snapshot, Status};
use crate::games::chess::play::Play;
use crate::net::{Entry, Rejection};
use crate::ui::Canvas;

pub struct FriendScreen {
    play: Play,
    source: FriendSource,
}

impl FriendScreen {
    pub fn new(source: FriendSource, cx: &mut Context) -> Self {
        Self { play: Play::new(source.latest(cx), cx), source }
    }
}

impl Participant for FriendScreen {
    fn receive(&mut self, entry: &Entry, cx: &mut Context) -> Result<(), Rejection> {
        let news = self.source.receive(entry, cx)?;
        self.play.follow_source(self.source.latest(cx), news, cx);
        self.source.update(self.play.game_match_mut(), cx);
        Ok(())
    }

    fn half_points(&self) -> Option<Vec<u32>> {
        self.source.half_points()
    }
}

impl Screen for FriendScreen {
    fn status(&self, cx: &Context) -> Status {
        let status = self.play.status(cx);
        Status { next_wake: status.next_wake.into_iter().chain(self.source.next_wake(cx)).min(), ..status }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        self.play.handle(event, cx);
        self.source.update(self.play.game_match_mut(), cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.play.draw(canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        self.play.help()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        self.play.snapshot()
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        self.play.outcome(cx)
    }
}
