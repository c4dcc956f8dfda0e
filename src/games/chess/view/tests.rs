use std::collections::HashSet;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::sprites::Sprite;
use super::*;
use crate::app::testing::Arcade;
use crate::games::chess::help;
use crate::games::chess::rules::{BUILT_IN, Bitboard, Game, Letters, Orientation, Variant};
use crate::ui::{Canvas, Click, Depth, Frame, Keymap, Look, Palette, Role, Theme};

const WINDOWS: [(u16, u16); 5] = [(80, 23), (100, 29), (120, 35), (160, 47), (200, 59)];
const WIDEST_VARIANT: &str = r#"
    name = "Wide"
    start = "rnbaqkabnrrr/pppppppppppp/12/12/12/12/12/12/PPPPPPPPPPPP/RNBAQKABNRRR w - - 0 1"
    promote = "QA"
    [pieces.A]
    name = "Archer"
    moves = "nNmRcpR"
    when.own-half = "FgB"
    when.enemy-half = "WpB"
    when.beside-own-king = "D"
"#;

fn look(depth: Depth, ascii: bool) -> Look {
    Look {
        palette: Palette::new(&Theme::built_in(0).unwrap(), depth),
        ascii,
        effects: false,
        graphics: Default::default(),
    }
}

fn looks() -> [Look; 3] {
    [look(Depth::TrueColour, false), look(Depth::Sixteen, true), look(Depth::Monochrome, false)]
}

fn variants() -> Vec<Arc<Variant>> {
    BUILT_IN
        .iter()
        .map(|entry| entry.variant())
        .chain([Variant::from_toml(WIDEST_VARIANT).unwrap()])
        .collect()
}

fn drawn(area: Rect, look: &Look, draw: impl FnOnce(&mut Canvas)) -> Frame {
    let mut frame = Frame::default();
    draw(&mut frame.begin(area, look, Keymap::DEFAULT));
    frame
}

fn as_text(buffer: &Buffer) -> String {
    let line = |row: Rect| row.positions().map(|at| buffer[at].symbol()).collect::<String>();
    buffer.area.rows().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

fn played(variant: &str, moves: &str) -> Game {
    let variant = Variant::built_in(variant).unwrap();
    let mut game = Game::new(Arc::clone(&variant), variant.start());
    for text in moves.split(' ') {
        game.play(variant.read_typed_move(game.position(), text).unwrap()).unwrap();
    }
    game
}

/// Runs `check` for every variant, look and window.
fn everywhere(mut check: impl FnMut(&Variant, &Look, Rect, Layout)) {
    for variant in variants() {
        let least = Layout::min_size(variant.board());
        for look in looks() {
            for (width, height) in WINDOWS.into_iter().chain([(least.width, least.height)]) {
                let area = Rect::new(0, 0, width, height);
                check(&variant, &look, area, Layout::new(area, &look, variant.board()));
            }
        }
    }
}

#[test]
fn the_parts_of_a_layout_fit_and_never_overlap() {
    everywhere(|variant, _, area, layout| {
        let parts = [layout.heading, layout.grid.area, layout.prompt, layout.side];
        for (index, part) in parts.iter().enumerate() {
            assert!(!part.is_empty() && area.union(*part) == area, "{} {layout:?}", variant.name());
            assert!(
                !parts[..index].iter().any(|other| other.intersects(*part)),
                "{} {layout:?}",
                variant.name()
            );
        }
        let results = layout.results_area();
        assert!(results.width >= 32 && results.height >= 14 && area.union(results) == area);
    });
}

#[test]
fn a_click_on_the_middle_of_a_cell_hits_that_cell_in_every_view() {
    everywhere(|variant, _, _, layout| {
        let board = variant.board();
        for view in variant.players().iter().map(|&player| variant.orientation_of(player)) {
            for cell in board.cells() {
                assert_eq!(
                    layout.grid.cell_at(board, view, layout.grid.centre(board, view, cell)),
                    Some(cell)
                );
            }
        }
    });
}

#[test]
fn a_click_hits_the_cell_whose_colour_is_drawn_there() {
    let look = look(Depth::TrueColour, false);
    let lit = look.palette.resolve(Role::SquareSelected.into());
    for (id, (width, height)) in
        ["standard", "glinski"].into_iter().flat_map(|id| WINDOWS.map(|size| (id, size)))
    {
        let (variant, area) = (Variant::built_in(id).unwrap(), Rect::new(0, 0, width, height));
        let (board, grid) = (variant.board(), Layout::new(area, &look, variant.board()).grid);
        for cell in ["d5", "e5"].map(|name| board.cell_named(name)) {
            let mut picture =
                BoardPicture::new(&variant, &variant.start(), Orientation::Flipped, Letters::English);
            picture.marks.selected = cell;
            let buffer = drawn(area, &look, |canvas| picture.draw(canvas, &grid)).buffer;
            for at in area.positions() {
                assert_eq!(
                    grid.cell_at(board, Orientation::Flipped, at) == cell,
                    buffer[at].bg == lit,
                    "{id} {at:?}"
                );
            }
        }
    }
}

#[test]
fn no_two_pieces_look_alike() {
    everywhere(|variant, look, area, layout| {
        let (board, mut seen) = (variant.board(), HashSet::new());
        let cell = board.playable().iter().nth(20).unwrap();
        let mut picture =
            BoardPicture::new(variant, &variant.start(), Orientation::Upright, Letters::Serbian);
        picture.cells = Bitboard::from_cell(cell);
        let centre = layout.grid.centre(board, Orientation::Upright, cell);
        let around =
            Rect::new(centre.x.saturating_sub(7), centre.y.saturating_sub(3), 15, 8).intersection(area);
        for (&player, kind) in
            variant.players().iter().flat_map(|player| variant.kinds().map(move |kind| (player, kind)))
        {
            picture.pieces.put(cell, crate::games::chess::rules::Piece::new(kind, player));
            let buffer = drawn(around, look, |canvas| picture.draw(canvas, &layout.grid)).buffer;
            assert!(seen.insert(buffer), "{} {kind:?} in {area:?}", variant.name());
        }
    });
}

#[test]
fn every_built_in_piece_is_drawn_in_each_size() {
    for name in "pawn knight bishop rook queen king miner falconer envoy man crowned".split(' ') {
        for size in [5, 7, 9, 13] {
            let (sprite, zoom) = Sprite::fitting(name, size, size).unwrap();
            assert_eq!((sprite.width(), zoom), (size, 1), "{name}");
            assert!(sprite.lines.iter().all(|line| line.len() == usize::from(size)), "{name}");
        }
    }
}

#[test]
fn every_mark_shows_without_colour() {
    let (game, look) = (played("standard", "e4 f5 Qh5"), look(Depth::Monochrome, true));
    let (variant, area) = (game.variant(), Rect::new(0, 0, 80, 23));
    let cells = |names: &str| {
        names.split(' ').map(|name| variant.board().cell_named(name).unwrap()).collect::<Bitboard>()
    };
    let mut picture = BoardPicture::new(variant, game.position(), Orientation::Upright, Letters::Serbian);
    picture.marks = Marks {
        cursor: cells("e4").first(),
        selected: cells("g8").first(),
        moves: cells("f6 h6"),
        captures: cells("e4 a2"),
        threats: cells("f5 h7"),
        hint: cells("g7 g6"),
        must_capture: cells("b2"),
        path: cells("a4"),
        jumped: cells("c2"),
        ..Marks::after(variant, game.position(), game.moves().last().copied())
    };
    let grid = Layout::new(area, &look, variant.board()).grid;
    insta::assert_snapshot!(as_text(&drawn(area, &look, |canvas| picture.draw(canvas, &grid)).buffer));
}

#[test]
fn an_inherited_pawn_shows_its_way_in_every_view() {
    let mut arcade = Arcade::open(
        "chess --mode editor --variant wellisch --position 'white: Kd1 Pf6/black; red: Kl4; black: Kc8; turn: red'",
    );
    arcade.press("Up").expect("↘").press("f").expect("←").press("f").expect("↗");
}

#[test]
fn the_move_list_follows_the_shown_move_and_names_it_when_clicked() {
    let game = played("standard", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3");
    let (area, look, scroll) = (Rect::new(0, 0, 32, 5), look(Depth::TrueColour, false), Scroll::default());
    let annotations = [None, Some(MoveMark { sign: "?!", role: Role::Warning })];
    let list = |shown| {
        let (variant, positions, moves, letters) =
            (game.variant(), game.positions(), game.moves(), Letters::Serbian);
        let list = MoveList { variant, positions, moves, annotations: &annotations, shown, letters };
        drawn(area, &look, |canvas| list.draw(canvas, area, "Moves", &scroll))
    };
    assert!(as_text(&list(13).buffer).contains("7. Lb3"));
    let first = list(1);
    assert!(as_text(&first.buffer).contains("e5?!") && !as_text(&first.buffer).contains("Lb3"));
    assert!(
        matches!(first.click_at((20, 2).into()), Some(Click::Target(target)) if target.get() == Some(MoveTarget(4)))
    );
}

#[test]
fn every_page_of_help_draws_in_any_window() {
    for variant in variants() {
        for page in help::pages(&variant, Letters::English).into_iter().skip(1) {
            let picture = page.illustration.unwrap();
            for (look, width) in looks().iter().flat_map(|look| [0, 30, 72, 88].map(|width| (look, width))) {
                let frame =
                    drawn(Rect::new(0, 0, width, picture.height), look, |canvas| (picture.draw)(canvas));
                assert!(width < 72 || as_text(&frame.buffer).contains(&page.title));
            }
        }
    }
}

#[test]
fn a_diagram_comes_from_the_piece_itself() {
    let pages = help::pages(&Variant::built_in("frontier").unwrap(), Letters::English);
    let picture = pages.into_iter().find(|page| page.title == "Miner").unwrap().illustration.unwrap();
    let area = Rect::new(0, 0, 72, picture.height);
    insta::assert_snapshot!(as_text(
        &drawn(area, &look(Depth::Sixteen, true), |canvas| (picture.draw)(canvas)).buffer
    ));
}
