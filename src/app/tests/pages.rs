use insta::assert_snapshot;

use super::{Arcade, lose_at_tetris, place_one_piece_and_end};
use crate::ui::Stroke;

#[test]
#[cfg_attr(not(feature = "online"), ignore = "its snapshot lists play with friends")]
fn the_menu() {
    assert_snapshot!(Arcade::open("").screen());
}

#[test]
#[cfg_attr(not(feature = "online"), ignore = "its snapshot lists play with friends")]
fn the_menu_in_a_small_window() {
    assert_snapshot!(Arcade::open("").resize(44, 15).screen());
}

#[test]
#[cfg_attr(not(feature = "online"), ignore = "its snapshot lists play with friends")]
fn a_games_page() {
    assert_snapshot!(Arcade::open("").press("Down Down Down Enter Right").screen());
}

#[test]
fn every_mode_shows_its_game_at_80x24_and_the_page_never_wakes() {
    for (index, game) in crate::games::ALL.iter().enumerate() {
        let mut arcade = Arcade::open("");
        arcade.press(&"Down ".repeat(index)).press("Enter");
        for mode in game.info().modes {
            let buffer = arcade.press_while("Down", |arcade| !arcade.shows(mode.tagline)).buffer();
            let coloured = buffer.content.iter().filter(|cell| cell.bg != buffer[(0, 0)].bg).count();
            // The footer, the chosen row and the button come to fewer than 120 cells.
            assert!(coloured > 240, "{}", arcade.screen());
            assert!(arcade.is_idle());
        }
    }
}

#[test]
fn the_controls_page() {
    assert_snapshot!(Arcade::open("").press("Enter").click_text("Controls").screen());
}

#[test]
fn a_games_controls_page_lists_every_key_of_every_mode() {
    for game in crate::games::ALL {
        let mut arcade = Arcade::open("");
        arcade.click_text(game.info().name).press_while("Enter", |arcade| !arcade.shows("Controls"));
        arcade.click_text("Controls").resize(120, 40);
        let mut text = arcade.screen();
        (0..6).for_each(|_| text += &arcade.press(&"Down ".repeat(20)).screen());
        for control in game.controls() {
            let keys = crate::ui::Keymap::DEFAULT.labels(control);
            // A long description is wrapped.
            let start: String = control.help.chars().take(30).collect();
            assert!(
                text.lines().any(|line| line.contains(&keys) && line.contains(start.trim())),
                "{control:?}"
            );
        }
    }
}

#[test]
fn the_settings() {
    assert_snapshot!(Arcade::open("").click_text("Settings").screen());
}

#[test]
fn the_scores() {
    let mut arcade = Arcade::open("jigsaw");
    for _ in 0..3 {
        place_one_piece_and_end(&mut arcade).wait(500).press("Enter");
    }
    assert_snapshot!(arcade.start("").click_text("Scores").screen());
}

#[test]
fn enter_twice_starts_a_game_and_esc_leads_back_step_by_step() {
    let mut arcade = Arcade::open("");
    arcade.press("Enter Enter").expect("Next").press("?").expect("Controls").press("Esc").expect("Paused");
    arcade.press("Esc").expect("Master").press("Esc").expect("Settings").press("q");
    assert!(arcade.has_quit);
}

#[test]
fn the_menu_takes_j_and_k_with_caps_lock_and_a_cyrillic_layout() {
    Arcade::open("").press("J о j K Enter").expect("Two players");
}

#[test]
fn the_preview_moves_only_for_a_while_after_a_key() {
    let mut arcade = Arcade::open("");
    assert!(arcade.is_idle());
    for _ in 0..4 {
        let still = arcade.press("Down").buffer().clone();
        assert!(arcade.is_idle() || (0..10).any(|_| *arcade.wait(300).buffer() != still));
        assert!(arcade.wait(13_000).is_idle());
    }
}

#[test]
fn only_space_has_stars() {
    assert!(Arcade::open("1").shows("✦") && !Arcade::open("3").shows("✦"));
}

#[test]
fn results_ignore_enter_until_none_has_come_for_half_a_second() {
    let mut arcade = Arcade::open("jigsaw");
    place_one_piece_and_end(&mut arcade).wait(499).press("Enter Space").expect("New game");
    arcade.wait(499).press("Enter").expect("New game");
    assert!(!arcade.wait(500).press("Enter").shows("New game"));
}

#[test]
fn only_a_better_result_without_aids_is_a_personal_best() {
    let mut arcade = Arcade::open("jigsaw --seed 1");
    assert!(!place_one_piece_and_end(&mut arcade).expect("Not ranked: a chosen seed").shows("personal best"));
    place_one_piece_and_end(arcade.start("jigsaw")).expect("personal best");
    assert!(!arcade.start("jigsaw").press("e").expect("New game").shows("personal best"));
    arcade.start("").expect("Best ");
}

#[test]
fn a_game_that_is_taken_back_and_ended_again_is_entered_once() {
    let mut arcade = Arcade::open("jigsaw --seed 1");
    place_one_piece_and_end(&mut arcade).press("u e u").start("jigsaw").press("e").expect("New game");
    assert_eq!(arcade.read("jigsaw/scores.jsonl").lines().skip(1).count(), 1);
}

#[test]
fn the_words_about_each_game_and_mode_fit_80x24() {
    let last_word = |text: &str| text.split_whitespace().last().unwrap().to_owned();
    for (index, game) in crate::games::ALL.iter().enumerate() {
        let mut arcade = Arcade::open("");
        arcade.press(&"Down ".repeat(index)).expect(&last_word(game.info().about)).press("Enter");
        for mode in game.info().modes {
            if arcade.shows("▶ With friends") {
                arcade.press("Down");
            }
            arcade.expect(mode.tagline).expect(&last_word(mode.about)).press("Down");
        }
    }
}

#[test]
fn results_come_to_rest() {
    assert!(place_one_piece_and_end(&mut Arcade::open("jigsaw")).wait(2000).is_idle());
}

#[test]
fn a_finished_game_can_be_exported_and_watched_from_the_scores_or_its_file() {
    let mut arcade = Arcade::open("tetris");
    lose_at_tetris(&mut arcade)
        .click_text("Exit")
        .click_text("Scores")
        .press("Enter x")
        .expect("arcade replay");
    let from_scores = arcade.wait(2000).press("Enter").wait(500).screen();
    let file = arcade.home().join("tetris-novice-1.replay");
    assert_eq!(arcade.start(&format!("replay '{}'", file.display())).wait(500).screen(), from_scores);
}

#[test]
fn a_paused_game_never_wakes_and_a_held_key_does_not_resume_it() {
    let mut arcade = Arcade::open("tetris");
    arcade.wait(300).press("p").stroke(crate::ui::Key::Char('p'), Stroke::Repeat).expect("Paused");
    assert!(arcade.wait(1000).is_idle());
}

#[test]
fn the_arrows_follow_the_grid_of_buttons_and_esc_leads_to_the_games_page() {
    let mut arcade = Arcade::open("tetris");
    lose_at_tetris(&mut arcade).press("Down Enter").expect("1×").press("Esc Right Enter").expect("Exported");
    arcade.wait(2000).press("Esc").expect("Marathon");
}

#[test]
fn a_real_time_game_waits_while_notices_cover_it() {
    let mut arcade =
        Arcade::with_file("settings.toml", "efects = false\nmouse = 1\nglyphs = 2\ncolours = 3\n");
    assert!(arcade.start("tetris").wait(1000).is_idle());
    arcade.press_while("x", |arcade| arcade.shows("resume"));
    assert!(!arcade.is_idle() && !arcade.shows("efects"));
}

#[test]
fn the_menu_keeps_the_name_of_a_saved_game_and_its_standing_if_that_fits() {
    let menu = |arguments| Arcade::open(arguments).start("").screen();
    assert!(menu("chess --variant checkers-international").contains("Continue: International checkers "));
    assert!(menu("chess --variant glinski").contains("Continue: Glinski, move 1 "));
}

#[test]
fn the_controls_are_those_of_the_last_game_and_not_of_the_entry_above() {
    let mut arcade = Arcade::open("");
    arcade.press("Enter").press_while("Down", |arcade| !arcade.shows("▶ Controls")).expect("Classic");
}

#[test]
fn a_daily_word_offers_no_new_game() {
    let mut arcade = Arcade::open("hangman --mode daily");
    assert!(!arcade.type_text("qjxzvwkfbygmhpdcu").expect("Exit").shows("New game"));
}

#[test]
fn the_mouse_opens_the_menus_preview_and_scrolls_a_pages_options() {
    let mut arcade = Arcade::open("");
    arcade.press("Down Down Down").click((58, 12)).click_text("Lesson");
    assert!(!arcade.shows("Attempts"));
    arcade.click_text("▼").expect("Attempts").expect("▲");
}
