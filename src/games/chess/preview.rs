//! The menu's preview, which replays famous games one after another, or shows the chosen variant's board.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::options::VARIANT;
use super::rules::{Letters, Move, Orientation, Position, Setup, Variant};
use super::view::{BoardView, Grid, Marks, MoveAnimation, Scale};
use crate::game::{self, Preview};
use crate::ui::{Canvas, Role, centred};

const MOVE_INTERVAL: Duration = Duration::from_millis(550);
const MATE_PAUSE: Duration = Duration::from_millis(2200);
/// The preview opens this many plies into the first game, which says more than the start position.
const OPENING_PLIES: usize = 7;

struct FamousGame {
    title: &'static str,
    moves: &'static str,
}

const GAMES: [FamousGame; 3] = [
    FamousGame {
        title: "Morphy at the opera, 1858",
        moves: "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 \
            O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8",
    },
    FamousGame {
        title: "The Immortal Game, 1851",
        moves: "e4 e5 f4 exf4 Bc4 Qh4 Kf1 b5 Bxb5 Nf6 Nf3 Qh6 d3 Nh5 Nh4 Qg5 Nf5 c6 g4 Nf6 Rg1 cxb5 h4 Qg6 \
            h5 Qg5 Qf3 Ng8 Bxf4 Qf6 Nc3 Bc5 Nd5 Qxb2 Bd6 Bxg1 e5 Qxa1 Ke2 Na6 Nxg7 Kd8 Qf6 Nxf6 Be7",
    },
    FamousGame {
        title: "Lasker's king hunt, 1912",
        moves: "d4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5 Qe7 Qxh7 Kxh7 \
            Nxf6 Kh6 Neg4 Kg5 h4 Kf4 g3 Kf3 Be2 Kg2 Rh2 Kg1 Kd2",
    },
];

pub struct FamousGames {
    variant: Arc<Variant>,
    game: usize,
    plies: usize,
    position: Position,
    last_move: Option<Move>,
    /// The last move's slide, and how far that has got.
    sliding: Option<(MoveAnimation, Duration)>,
}

impl FamousGames {
    pub fn new() -> Self {
        let mut preview = Self::at_start(0);
        (0..OPENING_PLIES).for_each(|_| preview.advance());
        preview.sliding = None;
        preview
    }

    fn at_start(game: usize) -> Self {
        let variant = Variant::standard();
        Self { position: variant.start(), variant, game, plies: 0, last_move: None, sliding: None }
    }

    /// Makes the next move, or after a mate sets up the next game.
    fn advance(&mut self) {
        let Some(played) = self.next_move() else {
            return *self = Self::at_start((self.game + 1) % GAMES.len());
        };
        self.sliding = Some((MoveAnimation::from_position(&self.position, Duration::ZERO), Duration::ZERO));
        self.variant.make_move(&mut self.position, played);
        (self.plies, self.last_move) = (self.plies + 1, Some(played));
    }

    fn next_move(&self) -> Option<Move> {
        let text = GAMES[self.game].moves.split_whitespace().nth(self.plies)?;
        self.variant.read_recorded_move(&self.position, text).ok()
    }
}

/// Draws the board as large as it fits, with `title` under it. Of one that is too large, the top shows.
fn draw_board(canvas: &mut Canvas, variant: &Variant, view: BoardView, title: &str) {
    let (area, board) = (canvas.area(), variant.board());
    let extent = (board.files(), board.ranks());
    // A picture can have any size, so it leaves room for the title.
    let max_height = area.height.saturating_sub(canvas.look.has_pictures().into());
    let fits =
        |scale: Scale| scale.size(extent).width <= area.width && scale.size(extent).height <= max_height;
    let scale = Scale::largest_miniature(board, canvas.look, area.height / u16::from(board.ranks()), fits);
    let size = scale.size(extent);
    let block = centred(area, size.width, size.height + 2);
    let corner = (block.x.saturating_sub(size.width.saturating_sub(block.width) / 2), block.y);
    BoardView { has_coordinates: false, ..view }.draw(canvas, &Grid::new(board, scale, corner.into()));
    if block.height > size.height {
        canvas.text_centred(Rect { y: block.bottom() - 1, ..area }, title, Role::Dim);
    }
}

impl Preview for FamousGames {
    fn draw(&self, canvas: &mut Canvas) {
        let pieces = Setup::of(&self.position);
        let slide = self.sliding.as_ref().and_then(|(animation, elapsed)| animation.frame(&pieces, *elapsed));
        let marks = Marks::after(&self.variant, &self.position, self.last_move);
        let view = BoardView::new(&self.variant, pieces, Orientation::Upright, Letters::English);
        draw_board(canvas, &self.variant, BoardView { marks, slide, ..view }, GAMES[self.game].title);
    }

    fn draw_mode(&self, chosen: &game::Setup, canvas: &mut Canvas) {
        let variant = chosen.options.text(VARIANT).and_then(Variant::built_in);
        let Some(variant) = variant.filter(|variant| !variant.is_standard()) else {
            return self.draw(canvas);
        };
        let view =
            BoardView::new(&variant, Setup::of(&variant.start()), Orientation::Upright, Letters::English);
        draw_board(canvas, &variant, view, variant.name());
    }

    fn step(&mut self) -> Duration {
        if self.sliding.is_none() {
            self.advance();
        }
        if let Some((animation, elapsed)) = &mut self.sliding
            && let Some(next) = animation.next_frame(*elapsed)
        {
            return next - std::mem::replace(elapsed, next);
        }
        self.sliding = None;
        if self.next_move().is_some() { MOVE_INTERVAL } else { MATE_PAUSE }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_shows_the_board_of_the_chosen_variant() {
        let mut arcade = crate::app::testing::Arcade::open("");
        arcade.press("Down Down Enter").expect("Morphy");
        assert!(!arcade.press("Right Right").shows("Morphy"));
    }

    #[test]
    fn every_game_is_played_to_its_mate_and_the_next_begins() {
        let mut preview = FamousGames::new();
        for game in [0, 1, 2, 0] {
            while preview.step() != MATE_PAUSE {}
            assert_eq!(preview.game, game);
            assert_eq!(preview.variant.count_moves(&preview.position), 0);
        }
    }
}
