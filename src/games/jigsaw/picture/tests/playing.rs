use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;
use crate::rng::SeededRng;
use crate::ui::PointerKind;

/// Lays the selected piece by keyboard on the place of piece `at`.
fn lay(arcade: &mut Arcade, at: usize) -> &mut Arcade {
    let [column, row] = CUT.home(at).map(|index| index as usize);
    let keys = "Up Up Up Left Left Left ".to_owned() + &"Right ".repeat(column) + &"Down ".repeat(row);
    arcade.press(&keys).press("Enter")
}

/// Lays pieces 0 and 1, which fit, one row too low.
fn join_two(arcade: &mut Arcade) -> &mut Arcade {
    let (mut tray, mut cursor) = (dealt(), 0);
    for piece in [0, 1] {
        let index = tray.iter().position(|&it| it == piece).unwrap();
        let keys = if index < cursor { "Shift-Tab " } else { "Tab " }.repeat(index.abs_diff(cursor));
        lay(arcade.press(&keys), piece + 4);
        tray.remove(index);
        cursor = index.min(tray.len() - 1);
    }
    arcade.expect("These 2 pieces now move together.")
}

#[test]
fn a_puzzle_with_placed_loose_and_selected_pieces() {
    let mut arcade = open(TWELVE);
    assert_snapshot!(arcade.press("h Enter h Enter Up Left Enter").wait(300).screen());
}

#[test]
fn the_most_pieces_in_the_smallest_window() {
    assert_snapshot!(
        open("--pieces 150 --seed 1").resize(60, 20).press("h Enter PageDown").wait(300).screen()
    );
}

#[test]
fn the_keyboard_alone_solves_a_puzzle_and_enter_starts_the_next_picture() {
    let mut arcade = open(TWELVE);
    for piece in dealt() {
        lay(arcade.wait(1000), piece);
    }
    assert_snapshot!(arcade.wait(3000).screen());
    loaded(arcade.press("Enter")).expect("Balloons").expect("Placed 0/12");
}

#[test]
fn the_mouse_alone_solves_a_puzzle_by_dragging_or_by_clicking() {
    let mut arcade = open(TWELVE);
    for (index, piece) in dealt().into_iter().enumerate() {
        let from = selected(arcade.expect(&format!("Placed {index}/12")));
        if index % 2 == 0 {
            arcade.drag(from, place_of(piece));
        } else {
            arcade.click(from).click(place_of(piece));
        }
    }
    arcade.expect("Solved");
}

#[test]
fn pieces_that_fit_are_moved_together_by_keys_or_by_a_drag() {
    join_two(&mut open(TWELVE)).press("b Up Enter").expect("Placed 2/12");
    let mut arcade = open(TWELVE);
    join_two(&mut arcade).drag(place_of(5), place_of(1)).expect("Placed 2/12");
    arcade.click(place_of(0)).expect("That piece is in its place, and stays there.");
    arcade.click_text("Undo").expect("Placed 0/12");
}

#[test]
fn a_loose_group_goes_back_to_the_tray_by_key_drag_or_right_click() {
    let ways: [fn(&mut Arcade) -> &mut Arcade; 3] = [
        |arcade| arcade.press("b Backspace"),
        |arcade| arcade.drag(place_of(4), (70, 12)),
        |arcade| arcade.pointer(PointerKind::RightClick, place_of(4)),
    ];
    for take_off in ways {
        take_off(join_two(&mut open(TWELVE))).press("b").expect("No piece lies loose on the board.");
    }
}

#[test]
fn tab_tries_the_next_piece_in_the_same_gap_and_esc_puts_it_back() {
    let mut arcade = open(TWELVE);
    let gap = selected(arcade.press("Up"));
    assert_eq!(selected(arcade.press("Tab")), gap);
    assert_ne!(selected(arcade.press("Esc")), gap);
    arcade.press("Enter").expect("Move the piece onto the board first.");
}

#[test]
fn the_tray_has_pages_and_two_orders() {
    let mut arcade = open("--pieces 150 --seed 1");
    arcade
        .expect(" 1/")
        .click_text("▶")
        .expect(" 2/")
        .pointer(PointerKind::WheelDown, (70, 12))
        .expect(" 3/");
    arcade.press("PageUp").expect(" 2/").click_text("Mix all").expect("The pieces are mixed.").expect(" 1/");
    arcade.click_text("Edges first").expect("The edge pieces come first.");
}

#[test]
fn a_click_on_the_thumbnail_shows_the_whole_picture_until_the_next_input() {
    let mut arcade = open(TWELVE);
    let before = arcade.screen();
    arcade.click((67, 3)).expect("This is the whole picture.");
    assert_eq!(arcade.click(place_of(0)).screen(), before);
    assert_eq!(arcade.press("v").expect("whole picture").press("Enter").screen(), before);
}

#[test]
fn a_hint_is_announced_counted_once_and_rules_out_a_record() {
    let mut arcade = open("--pieces 12");
    arcade.expect("A hint rules out a record").press("h h");
    follow_hints(&mut arcade).expect("Not ranked: hints");
    assert!(arcade.screen().lines().any(|line| line.contains("Hints") && line.contains(" 12 ")));
}

#[test]
fn the_gallery_shows_what_was_solved_and_starts_another() {
    let mut arcade = open(TWELVE);
    loaded(follow_hints(arcade.wait(65_000)).wait(3000).press("g"));
    assert_snapshot!(arcade.screen());
    loaded(arcade.press("Down +").click_text("Play")).expect("Jigsaw Windmill").expect("Placed 0/24");
}

#[test]
fn the_sky_is_blue_in_sixteen_colours_too() {
    let mut arcade = Arcade::closed();
    arcade.capabilities.depth = Depth::Sixteen;
    // Blue and cyan, plain and bright.
    let blues = [4, 6, 12, 14].map(Color::Indexed);
    let sky = start(&mut arcade, TWELVE).press("v").buffer()[(22, 2)].clone();
    assert!(blues.contains(&sky.fg) || blues.contains(&sky.bg), "{sky:?}");
}

#[test]
#[cfg_attr(not(feature = "online"), ignore = "its snapshot lists play with friends")]
fn the_games_page_shows_the_chosen_picture_and_starts_it() {
    let mut arcade = closed();
    arcade.start("").press("Down Enter").click_text("Picture ").press("Right Right Right Right");
    assert_snapshot!(arcade.screen());
    loaded(arcade.click_text("Play")).expect("Placed 0/24");
}

#[test]
fn a_replay_steps_through_the_moves() {
    let mut arcade = open(TWELVE);
    loaded(follow_hints(&mut arcade).wait(3000).click_text("Replay")).expect("Move 0 of 12");
    arcade.press("Right Right").expect("Placed 2/12").press("Space").wait(5000).expect("Placed 12/12");
    assert!(arcade.is_idle());
}

#[test]
fn options_that_cannot_be_used_say_why() {
    let refusal = |options| closed().try_start(&format!("jigsaw {options}")).unwrap_err().to_string();
    assert!(refusal("--picture moon").contains("one of harbour, balloons"));
    assert!(refusal("--mode blocks --pieces 12").contains("--pieces goes with --mode picture"));
}

/// The app's own random input never waits for the picture, so it does not reach the pieces.
#[test]
fn no_key_click_or_size_panics_once_the_picture_is_there() {
    let modes = [TWELVE, "--pieces 150", "--picture tall.jpg --pieces 35", "--mode gallery"];
    for (seed, options) in (0..).zip(modes) {
        let (mut arcade, mut rng) = (Arcade::closed(), SeededRng::new(seed));
        arcade.write("tall.jpg", sideways_jpeg());
        for pictures in ["kitty", "off"] {
            arcade.write("settings.toml", format!("pictures = \"{pictures}\""));
            start(&mut arcade, options);
            for _ in 0..60 {
                if loaded(arcade.fuzz(&mut rng)).shows("Controls") || arcade.has_quit {
                    start(&mut arcade, options);
                }
                assert!(!arcade.shows("is damaged"), "{options}:\n{}", arcade.screen());
            }
        }
    }
}
