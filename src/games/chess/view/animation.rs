//! A move that slides across the board.

use std::time::Duration;

use crate::games::chess::rules::{Cell, Game, Piece, Position, Setup};
use crate::ui::picture::Point;

/// The time that a move takes, or each jump of a multiple capture.
const SLIDE_TIME: Duration = Duration::from_millis(160);
const FRAME_TIME: Duration = Duration::from_millis(20);

/// The way from earlier placements of the pieces to whichever is being shown.
#[derive(Clone, Debug)]
pub struct MoveAnimation {
    started: Duration,
    /// The pieces before the move, and then after each of its jumps but the last.
    stages: Vec<Setup>,
}

/// One frame of an animation.
#[derive(Clone, Debug)]
pub struct Slide {
    /// The pieces that do not move. A captured piece stays until the move has ended.
    pub(super) resting: Setup,
    /// Each with its start and its end. Castling has two.
    movers: Vec<(Piece, Cell, Cell)>,
    /// From 0 to 1.
    progress: f32,
}

impl MoveAnimation {
    /// A single slide from `before`, which may also be the later of two positions.
    pub fn from_position(before: &Position, now: Duration) -> Self {
        Self { started: now, stages: vec![Setup::of(before)] }
    }

    /// The game's last move, jump by jump. The first `seen` landings have been on the screen already.
    pub fn of_last_move(game: &Game, seen: usize, now: Duration) -> Option<Self> {
        let (before, &played) = game.positions().iter().zip(game.moves()).next_back()?;
        let routes = game.variant().routes_from(before, played.from);
        let (_, earlier_legs) = routes.iter().find(|route| route.played == played)?.legs.split_last()?;
        let mut others = Setup::of(before);
        let mover = others.remove(played.from)?;
        let stops = [played.from].into_iter().chain(earlier_legs.iter().map(|leg| leg.to));
        let stages = stops.skip(seen).map(|stop| {
            let mut stage = others.clone();
            stage.put(stop, mover);
            stage
        });
        Some(Self { started: now, stages: stages.collect() })
    }

    /// When the next frame is due, or `None` once it has ended.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let elapsed = now.saturating_sub(self.started);
        let frames = || (elapsed.as_millis() / FRAME_TIME.as_millis()) as u32 + 1;
        (elapsed < SLIDE_TIME * self.stages.len() as u32).then(|| self.started + FRAME_TIME * frames())
    }

    /// The frame at `now` on the way to `end`, or `None` once it has ended.
    pub fn frame(&self, end: &Setup, now: Duration) -> Option<Slide> {
        // One frame ahead, so that the answer to a key already shows movement.
        let slides = (now.saturating_sub(self.started) + FRAME_TIME).div_duration_f32(SLIDE_TIME);
        let (before, later) = self.stages.get(slides as usize..)?.split_first()?;
        Some(Slide::between(before, later.first().unwrap_or(end), slides.fract()))
    }
}

impl Slide {
    fn between(before: &Setup, after: &Setup, progress: f32) -> Self {
        let mut departed = only_in(before, after);
        let (mut resting, mut movers) = (before.clone(), Vec::new());
        for (to, arrived) in only_in(after, before) {
            // A promoted pawn arrives as another kind of piece.
            let same_piece = departed.iter().position(|&(_, piece)| piece == arrived);
            let same_owner = || departed.iter().position(|(_, piece)| piece.owner == arrived.owner);
            if let Some(index) = same_piece.or_else(same_owner) {
                let (from, piece) = departed.swap_remove(index);
                resting.remove(from);
                movers.push((piece, from, to));
            }
        }
        Self { resting, movers, progress }
    }

    /// Each moving piece with its present centre, given the centre of each cell.
    pub(super) fn positions(&self, centre: impl Fn(Cell) -> Point) -> impl Iterator<Item = (Piece, Point)> {
        // Quadratic ease-out: the piece leaves at once and settles gently.
        let share = 1.0 - (1.0 - self.progress).powi(2);
        self.movers.iter().map(move |&(piece, from, to)| {
            let (from, to) = (centre(from), centre(to));
            (piece, (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share))
        })
    }
}

fn only_in(setup: &Setup, other: &Setup) -> Vec<(Cell, Piece)> {
    setup.pieces().filter(|&(cell, piece)| other.piece_at(cell) != Some(piece)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::rules::testing::game;

    /// The moving pieces in the middle of each slide of the last move, as in `e1-g1`.
    fn slides(game: &Game) -> Vec<String> {
        let (animation, end) =
            (MoveAnimation::of_last_move(game, 0, Duration::ZERO).unwrap(), Setup::of(game.position()));
        let name = |cell| game.variant().board().name(cell);
        let frames = (0..).map_while(|index| animation.frame(&end, SLIDE_TIME * index + SLIDE_TIME / 2));
        frames
            .flat_map(|slide| slide.movers)
            .map(|(_, from, to)| format!("{}-{}", name(from), name(to)))
            .collect()
    }

    #[test]
    fn castling_slides_both_pieces_and_a_promotion_slides_the_pawn() {
        assert_eq!(slides(&game("standard", "start", "e4 e5 Nf3 Nf6 Be2 Be7 O-O")), ["h1-f1", "e1-g1"]);
        assert_eq!(slides(&game("standard", "start", "a4 b5 axb5 h6 b6 h5 bxa7 h4 axb8=N")), ["a7-b8"]);
    }

    #[test]
    fn a_multiple_capture_slides_jump_by_jump() {
        let game = game("checkers-russian", "W:Wa1:Bb2,d4,h8", "a1:e5");
        assert_eq!(slides(&game), ["a1-c3", "c3-e5"]);
    }

    #[test]
    fn it_stops_asking_for_frames_only_after_it_has_ended() {
        let game = game("standard", "start", "e4");
        let (animation, mut now) =
            (MoveAnimation::of_last_move(&game, 0, Duration::ZERO).unwrap(), Duration::ZERO);
        while let Some(next) = animation.next_frame(now) {
            now = next;
        }
        assert!(
            now < Duration::from_millis(300) && animation.frame(&Setup::of(game.position()), now).is_none()
        );
    }
}
