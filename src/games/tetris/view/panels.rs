//! What stands beside a well: the held and coming pieces, announcements, figures and keys.

use ratatui::layout::{Margin, Rect};

use super::layout::{Seat, digit_scale, slot_height, tray_margin};
use super::tiles::{Tile, Tiles};
use super::{Phase, Scene, digits, effects};
use crate::games::tetris::controls::Action;
use crate::games::tetris::rules::{Kind, Lock, Mode, Piece, Player, Spin};
use crate::games::tetris::wording;
use crate::text;
use crate::ui::widgets::{self, Emphasis};
use crate::ui::{Canvas, Role};

pub const MAX_FIGURES: u16 = 7;

type KeyList = &'static [(&'static str, &'static [Action])];

const CLASSIC_KEYS: KeyList = &[
    ("Move", &[Action::Left, Action::Right]),
    ("Turn", &[Action::Clockwise, Action::Anticlockwise]),
    ("Down", &[Action::SoftDrop]),
    ("Drop", &[Action::ClassicDrop]),
    ("Pause", &[Action::ClassicPause]),
];
const MODERN_KEYS: KeyList = &[
    ("Move", &[Action::Left, Action::Right]),
    ("Turn", &[Action::Clockwise, Action::Anticlockwise, Action::HalfTurn]),
    ("Down", &[Action::SoftDrop]),
    ("Drop", &[Action::Drop]),
    ("Hold", &[Action::Hold]),
    ("Coach", &[Action::Coach]),
    ("Restart", &[Action::Restart]),
    ("Pause", &[Action::Pause]),
];
const REPLAY_KEYS: KeyList = &[
    ("Play, pause", &[Action::PlayOrStop]),
    ("Seek", &[Action::Back, Action::Forward]),
    ("Speed", &[Action::Faster, Action::Slower]),
    ("By piece", &[Action::PreviousPiece, Action::NextPiece]),
    ("Jump", &[Action::ToStart, Action::ToEnd]),
];

struct Figure {
    label: &'static str,
    /// For a narrow column.
    short_label: &'static str,
    value: String,
}

/// The number that a mode is about, and how far on the way to its next mark the game is.
struct Headline {
    label: &'static str,
    short_label: &'static str,
    value: u64,
    done: u64,
    total: u64,
}

pub fn draw_sides(canvas: &mut Canvas, scene: &Scene, player: &Player, seat: &Seat, scale: u16) {
    let shows = scene.phase != Phase::Paused;
    if let Some(area) = seat.hold {
        let tile = |kind| if player.can_hold { Tile::of(kind) } else { Tile::Locked(Role::BlockGrey) };
        draw_tray(canvas, area, "Hold", player.held.filter(|_| shows).map(|kind| (kind, tile(kind))), scale);
    }
    if let Some(area) = seat.next {
        let coming = player.queue.previews().filter(|_| shows).map(|kind| (kind, Tile::of(kind)));
        draw_tray(canvas, area, "Next", coming, scale);
    }
    if let Some(area) = seat.figures {
        let headline = headline(scene, player).map(|big| Figure::new(big.label, big.short_label, big.value));
        let gap_to_well = u16::from(area.x >= seat.well.right());
        let rows = Rect { x: area.x + gap_to_well, width: area.width.saturating_sub(1), ..area }.rows();
        for (row, figure) in rows.zip(headline.into_iter().chain(figures(scene, player))) {
            widgets::figure(canvas, row, figure.short_label, &figure.value, Role::Text.bold());
        }
    }
    if let Some(area) = seat.notes.filter(|_| shows) {
        draw_notes(canvas, scene, player, area.inner(Margin::new(0, 1)));
    }
}

fn draw_tray(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    pieces: impl IntoIterator<Item = (Kind, Tile)>,
    scale: u16,
) {
    let inside =
        widgets::panel(canvas, area, title, Emphasis::Quiet).inner(Margin::new(0, tray_margin(scale)));
    let floors = (inside.y + scale..=inside.bottom()).step_by(slot_height(scale).into());
    for (floor, (kind, tile)) in floors.zip(pieces) {
        let piece = Piece::new(kind);
        let mut tiles = Tiles::new(kind.box_side(), 2);
        tiles.put_piece(piece.moved(0, -piece.bottom()), tile);
        let left = inside.x + inside.width.saturating_sub(kind.box_side() as u16 * scale) / 2;
        tiles.draw(canvas, left, floor, scale);
    }
}

fn draw_notes(canvas: &mut Canvas, scene: &Scene, player: &Player, area: Rect) {
    let feat = effects::announced(player, scene.time);
    let lines = feat.map(|feat| announcement(feat, player.mode)).unwrap_or_default();
    for (row, (line, colour)) in area.rows().zip(lines) {
        canvas.text_centred(row, &line, colour.bold());
    }
    if let Some(gap) = scene.gap {
        let colour = if gap.is_ahead() { Role::Good } else { Role::Bad };
        for (row, line) in area.rows().rev().zip([gap.word().into(), gap.seconds()]) {
            canvas.text_centred(row, &line, colour.bold());
        }
    }
}

fn announcement(feat: &Lock, mode: Mode) -> Vec<(String, Role)> {
    let colour = match feat.clear {
        clear if clear.perfect => Role::Yellow,
        clear if clear.spin != Spin::None => Role::Violet,
        clear if clear.rows == 4 => Role::Blue,
        _ => Role::Text,
    };
    let gain = match mode {
        Mode::Sprint | Mode::Dig => None,
        Mode::Versus { .. } => {
            Some(feat.clear.attack()).filter(|&rows| rows > 0).map(|rows| format!("Attack {rows}"))
        }
        _ => Some(format!("+{}", feat.points)),
    };
    let lines = wording::feat(feat.clear).into_iter().map(|line| (line, colour));
    let level = feat.new_level.map(|level| (format!("LEVEL {level}"), Role::Yellow));
    lines.chain(gain.map(|line| (line, Role::Good))).chain(level).collect()
}

pub fn draw_dashboard(canvas: &mut Canvas, scene: &Scene, area: Rect, scale: u16) {
    let player = &scene.round.player;
    let Some(headline) = headline(scene, player) else { return };
    let figures = figures(scene, player);
    let digit_scale = digit_scale(scale);
    let digit_rows = digits::height(digit_scale);
    let top = Rect { height: digit_rows + 1 + figures.len() as u16 + 2, ..area };
    let inside = widgets::panel(canvas, top, headline.label, Emphasis::Quiet);
    digits::draw(canvas, Rect { height: digit_rows, ..inside }, headline.value, digit_scale, canvas.accent);
    let mut rows = inside.inner(Margin::new(1, 0)).rows().skip(digit_rows.into());
    if let Some(row) = rows.next() {
        widgets::progress_bar(canvas, row, headline.done, headline.total);
    }
    for (row, figure) in rows.zip(figures) {
        widgets::figure(canvas, row, figure.label, &figure.value, Role::Text.bold());
    }

    let keys = match scene.phase {
        Phase::Replay | Phase::StoppedReplay => REPLAY_KEYS,
        _ if player.mode.is_classic() => CLASSIC_KEYS,
        _ => MODERN_KEYS,
    };
    draw_keys(canvas, Rect { y: top.bottom(), height: keys.len() as u16 + 2, ..area }, keys);
}

fn draw_keys(canvas: &mut Canvas, area: Rect, keys: KeyList) {
    let inside = widgets::panel(canvas, area, "Keys", Emphasis::Quiet).inner(Margin::new(1, 0));
    for (row, (label, actions)) in inside.rows().zip(keys) {
        let signs: Vec<_> = actions.iter().map(|&action| canvas.keys.label(action)).collect();
        widgets::figure(canvas, row, label, &signs.join(" "), canvas.accent);
    }
}

fn headline(scene: &Scene, player: &Player) -> Option<Headline> {
    let (mode, tally) = (player.mode, &player.tally);
    let left = |label, done: u64, total: u64| Headline {
        label,
        short_label: "Left",
        value: total.saturating_sub(done),
        done,
        total,
    };
    let rising = |label, value, count: u64, total| Headline {
        label,
        short_label: label,
        value,
        done: count % total,
        total,
    };
    Some(match mode {
        Mode::Novice | Mode::Master => rising("Score", tally.score, tally.score, Mode::CLASSIC_STAGE),
        Mode::Marathon { .. } => {
            rising("Level", player.level().into(), tally.lines.into(), Mode::LINES_A_LEVEL.into())
        }
        Mode::Sprint => left("Lines left", tally.lines.into(), Mode::SPRINT_LINES.into()),
        Mode::Dig => left("Garbage left", tally.garbage_cleared.into(), Mode::DIG_ROWS.into()),
        Mode::Ultra => left("Seconds left", scene.round.now() / 1000, Mode::ULTRA_TIME / 1000),
        Mode::Versus { .. } => return None,
    })
}

/// Only a lock or a new second changes any of them, so a shift redraws none.
fn figures(scene: &Scene, player: &Player) -> Vec<Figure> {
    let (mode, tally) = (player.mode, &player.tally);
    let mut figures = vec![
        Figure::new("Time", "", wording::clock(scene.round.now())),
        Figure::new("Lines", "Lines", tally.lines),
    ];
    if mode.is_classic() {
        let interval = format!("{} ms", mode.fall_interval(tally) / 1000);
        figures.push(Figure::new("Fall", "Fall", interval));
        return figures;
    }
    if matches!(mode, Mode::Marathon { .. } | Mode::Ultra) {
        figures.insert(0, Figure::new("Score", "Score", tally.score));
    }
    figures.push(Figure::new("Pieces/s", "PPS", wording::per_second(tally.pieces, player.last_lock_at())));
    figures.push(Figure::new("Attack", "Sent", tally.attack));
    if !mode.is_versus() {
        figures.push(Figure::new("Finesse", "", text::count(tally.finesse_faults, "fault")));
    }
    figures
}

impl Figure {
    fn new(label: &'static str, short_label: &'static str, value: impl ToString) -> Self {
        Self { label, short_label, value: value.to_string() }
    }
}
