//! Draws the panels beside a well: Hold, Next, the action text, the stats and the keys.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::layout::{PlayerAreas, box_padding, digit_scale, preview_spacing};
use super::tiles::{Tile, TileGrid};
use super::{Phase, Scene, digits, effects};
use crate::games::tetris::controls::{CLASSIC, MODERN, PlayAction, REPLAY, ReplayAction};
use crate::games::tetris::labels;
use crate::games::tetris::rules::{Mode, Piece, Player, Tetromino};
use crate::text;
use crate::ui::widgets::{self, Emphasis};
use crate::ui::{Canvas, Controls, Role};

/// Each row of the Keys panel: its name, and the footer labels of the controls that it lists.
type KeyRows = &'static [(&'static str, &'static [&'static str])];

#[rustfmt::skip]
const PLAY_KEYS: KeyRows = &[
    ("Move", &["move"]), ("Turn", &["turn"]), ("Down", &["down"]), ("Drop", &["drop"]),
    ("Hold", &["hold"]), ("Coach", &["coach"]), ("Restart", &["restart"]), ("Pause", &["pause"]),
];
#[rustfmt::skip]
const REPLAY_KEYS: KeyRows = &[
    ("Play, pause", &["play/pause"]), ("Seek", &["seek"]), ("Speed", &["speed"]),
    ("By piece", &["piece"]), ("Jump", &["start", "end"]),
];

/// A label, a shorter one for a narrow column, and the value.
struct Stat(&'static str, &'static str, String);

/// The number that matters most in a mode, and the progress to the next level or to the goal.
struct MainStat {
    label: &'static str,
    short_label: &'static str,
    value: u64,
    done: u64,
    total: u64,
}

pub fn draw_sides(canvas: &mut Canvas, scene: &Scene, player: &Player, areas: &PlayerAreas, scale: u16) {
    let is_visible = scene.phase != Phase::Paused;
    if let Some(area) = areas.hold {
        let tile = |kind| if player.can_hold { Tile::of(kind) } else { Tile::Locked(Role::BlockGrey) };
        let held = player.held.filter(|_| is_visible).map(|kind| (kind, tile(kind)));
        draw_piece_box(canvas, area, "Hold", held.into_iter(), scale);
    }
    if let Some(area) = areas.next {
        let previews = player.queue.previews().filter(|_| is_visible).map(|kind| (kind, Tile::of(kind)));
        draw_piece_box(canvas, area, "Next", previews, scale);
    }
    if let Some(area) = areas.compact_stats {
        let main =
            main_stat(scene, player).map(|main| Stat(main.label, main.short_label, main.value.to_string()));
        // A blank column separates the stats from the well, whichever side they are on.
        let x = area.x + u16::from(area.x >= areas.well.right());
        let rows = Rect { x, width: area.width.saturating_sub(1), ..area }.rows();
        for (row, Stat(_, label, value)) in rows.zip(main.into_iter().chain(stats(scene, player))) {
            widgets::figure(canvas, row, label, &value, Role::Text.bold());
        }
    }
    if let Some(area) = areas.action_text.filter(|_| is_visible) {
        draw_action_text(canvas, scene, player, area.inner(Margin::new(0, 1)));
    }
}

/// Draws as many of `pieces` as the box has room for.
fn draw_piece_box(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    pieces: impl Iterator<Item = (Tetromino, Tile)>,
    scale: u16,
) {
    let inside =
        widgets::panel(canvas, area, title, Emphasis::Quiet).inner(Margin::new(0, box_padding(scale)));
    let bottoms = (inside.y + scale..=inside.bottom()).step_by(preview_spacing(scale).into());
    for (bottom, (kind, tile)) in bottoms.zip(pieces) {
        let (piece, mut tiles) = (Piece::new(kind), TileGrid::new(kind.box_size(), 2));
        tiles.put_piece(piece.moved(0, -piece.bottom()), tile);
        let left = inside.x + inside.width.saturating_sub(kind.box_size() as u16 * scale) / 2;
        tiles.draw(canvas, left, bottom, scale);
    }
}

/// Names the last clear at the top of `area`, and compares with the best game at the bottom.
fn draw_action_text(canvas: &mut Canvas, scene: &Scene, player: &Player, area: Rect) {
    let lock = effects::lock_to_announce(player, scene.time);
    for (row, (line, colour)) in
        area.rows().zip(lock.into_iter().flat_map(|lock| labels::action_text(lock, player.mode)))
    {
        canvas.text_centred(row, &line, colour.bold());
    }
    if let Some(split) = scene.split {
        let (word, colour) = if split.is_ahead() { ("ahead", Role::Good) } else { ("behind", Role::Bad) };
        for (row, line) in area.rows().rev().zip([word, &split.seconds()]) {
            canvas.text_centred(row, line, colour.bold());
        }
    }
}

pub fn draw_dashboard(canvas: &mut Canvas, scene: &Scene, area: Rect, scale: u16) {
    let player = &scene.game.player;
    let Some(main) = main_stat(scene, player) else { return };
    let (stats, digit_rows) = (stats(scene, player), digits::height(digit_scale(scale)));
    let [top, keys] = Layout::vertical([Length(digit_rows + stats.len() as u16 + 3), Fill(1)]).areas(area);
    let inside = widgets::panel(canvas, top, main.label, Emphasis::Quiet);
    let [number, rest] = Layout::vertical([Length(digit_rows), Fill(1)]).areas(inside);
    let [bar, list] = Layout::vertical([Length(1), Fill(1)]).horizontal_margin(1).areas(rest);
    digits::draw(canvas, number, main.value, digit_scale(scale), canvas.accent);
    widgets::progress_bar(canvas, bar, main.done, main.total);
    for (row, Stat(label, _, value)) in list.rows().zip(stats) {
        widgets::figure(canvas, row, label, &value, Role::Text.bold());
    }
    draw_keys(canvas, scene, keys);
}

fn draw_keys(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let scope = if scene.game.mode().is_classic() { CLASSIC } else { MODERN };
    let (rows, controls) = match scene.phase {
        Phase::Replay | Phase::PausedReplay => {
            (REPLAY_KEYS, Controls::of(REPLAY, |_: ReplayAction| false).all)
        }
        _ => (PLAY_KEYS, Controls::of(scope, |_: PlayAction| false).all),
    };
    let keys = |labels: &[&str]| {
        let listed = controls.iter().filter(|control| labels.contains(&control.label));
        listed
            .filter_map(|control| Some(canvas.keys.keys(control).first()?.label()))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let rows: Vec<_> = rows
        .iter()
        .map(|&(name, labels)| (name, keys(labels)))
        .filter(|(_, keys)| !keys.is_empty())
        .collect();
    let inside =
        widgets::panel(canvas, Rect { height: rows.len() as u16 + 2, ..area }, "Keys", Emphasis::Quiet);
    for (row, (name, keys)) in inside.inner(Margin::new(1, 0)).rows().zip(rows) {
        widgets::figure(canvas, row, name, &keys, canvas.accent);
    }
}

fn main_stat(scene: &Scene, player: &Player) -> Option<MainStat> {
    let stats = &player.stats;
    let (label, done, total) = match player.mode {
        Mode::Novice | Mode::Master => ("Score", stats.score, Mode::CLASSIC_POINTS_PER_LEVEL),
        Mode::Marathon { .. } => ("Level", stats.lines.into(), Mode::LINES_PER_LEVEL.into()),
        Mode::Sprint => ("Lines left", stats.lines.into(), Mode::SPRINT_LINES.into()),
        Mode::Dig => ("Garbage left", stats.garbage_cleared.into(), Mode::DIG_ROWS.into()),
        Mode::Ultra => ("Seconds left", scene.game.now() / 1000, Mode::ULTRA_TIME / 1000),
        Mode::Versus { .. } => return None,
    };
    let (short_label, value, done) = match player.mode {
        Mode::Novice | Mode::Master => (label, stats.score, done % total),
        Mode::Marathon { .. } => (label, player.level().into(), done % total),
        _ => ("Left", total.saturating_sub(done), done),
    };
    Some(MainStat { label, short_label, value, done, total })
}

/// A shift changes none of these, which keeps the bytes that it sends few.
fn stats(scene: &Scene, player: &Player) -> Vec<Stat> {
    let (mode, stats) = (player.mode, &player.stats);
    let mut list = vec![
        Stat("Time", "", labels::clock(scene.game.now())),
        Stat("Lines", "Lines", stats.lines.to_string()),
    ];
    if mode.is_classic() {
        list.push(Stat("Fall", "Fall", format!("{} ms", mode.fall_interval(stats) / 1000)));
        return list;
    }
    if matches!(mode, Mode::Marathon { .. } | Mode::Ultra) {
        list.insert(0, Stat("Score", "Score", stats.score.to_string()));
    }
    list.push(Stat("Pieces/s", "PPS", labels::per_second(stats.pieces, player.last_lock_at())));
    list.push(Stat("Attack", "Sent", stats.attack.to_string()));
    if !mode.is_versus() {
        list.push(Stat("Finesse", "", text::count(stats.finesse_faults, "fault")));
    }
    list
}
