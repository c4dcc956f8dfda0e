use super::*;
use crate::terminal::Input;

/// The column of the left wall's first cell in a modern well at 80x24.
const WALL: usize = 25;

fn with_releases(mut arcade: Arcade) -> Arcade {
    arcade.stroke(Key::Enter, Stroke::Release);
    arcade
}

#[test]
fn without_releases_a_key_is_one_step_and_never_held() {
    let mut arcade = playing("marathon");
    let start = column(&mut arcade);
    assert_eq!(column(arcade.press("Left Left").wait(900)), start - 4);
}

#[test]
fn with_releases_a_held_key_repeats_by_itself_and_the_terminals_repeats_are_ignored() {
    let mut arcade = with_releases(playing("marathon"));
    let start = column(&mut arcade);
    arcade.press("Left").stroke(Key::Left, Stroke::Repeat).stroke(Key::SPACE, Stroke::Repeat);
    assert_eq!(column(arcade.wait(166)), start - 2);
    assert_eq!(column(arcade.wait(1).stroke(Key::Left, Stroke::Release).wait(500)), start - 4);
}

#[test]
fn the_settings_set_the_handling_of_a_resumed_game_too() {
    let mut arcade = playing("marathon");
    arcade.press("Space").quit();
    arcade.write("settings.toml", "[tetris]\ndas = 50\narr = 0\n");
    arcade.start("tetris").press("k").wait(COUNTDOWN);
    assert_eq!(column(with_releases(arcade).press("Left").wait(50)), WALL);
}

#[test]
fn handling_out_of_range_names_the_range() {
    let mut arcade = Arcade::with_file("settings.toml", "[tetris]\ndas = 501\n");
    arcade.start("").expect("das must be a number from 0 to");
}

#[test]
fn the_ghost_can_be_turned_off() {
    let mut arcade = Arcade::with_file("settings.toml", "[tetris]\nghost = false\n");
    assert!(!arcade.start("tetris").shows("░"));
}

#[test]
fn no_key_sticks_across_a_pause_lost_focus_or_a_save() {
    let interruptions: [fn(&mut Arcade) -> &mut Arcade; 3] =
        [|arcade| arcade.press("p"), |arcade| arcade.send(Input::FocusLost), |arcade| arcade.start("tetris")];
    for interrupt in interruptions {
        let mut arcade = with_releases(playing("marathon"));
        let stopped = column(arcade.press("Space Right"));
        interrupt(&mut arcade).expect("Paused").press("k").wait(COUNTDOWN + 500);
        assert_eq!(column(&mut arcade), stopped);
    }
}

#[test]
fn a_direction_held_through_the_countdown_is_charged_at_the_start() {
    let mut arcade = with_releases(Arcade::open("tetris --mode sprint --seed 1"));
    let start = column(&mut arcade);
    assert_eq!(column(arcade.press("Left").wait(COUNTDOWN - 1)), start);
    assert_eq!(column(arcade.wait(100)), WALL);
}

#[test]
fn a_repeat_holds_a_key_whose_press_came_before_anything_was_known() {
    let mut arcade = playing("marathon");
    assert_eq!(column(arcade.press("Left").wait(300).stroke(Key::Left, Stroke::Repeat).wait(70)), WALL);
    assert!(column(arcade.stroke(Key::Left, Stroke::Release).press("Space").wait(900)) > WALL);
}

#[test]
fn a_key_held_through_a_restart_stays_held_until_its_release() {
    let mut arcade = with_releases(playing("sprint"));
    assert_eq!(column(arcade.press("Left r").wait(COUNTDOWN + 100)), WALL);
    assert!(column(arcade.stroke(Key::Left, Stroke::Release).press("Space").wait(900)) > WALL);

    let released: [fn(&mut Arcade) -> &mut Arcade; 3] = [
        |arcade| arcade.press("r").stroke(Key::Left, Stroke::Release),
        |arcade| arcade.press("? Esc k r"),
        |arcade| arcade.send(Input::FocusLost).press("k r"),
    ];
    for release in released {
        assert!(column(release(arcade.press("Left")).wait(COUNTDOWN + 900)) > WALL);
    }
}

/// How many pieces lock when Space comes once, and again after each of `gaps`, without releases.
fn drops(gaps: &[u64]) -> usize {
    let mut arcade = playing("marathon");
    gaps.iter().fold(arcade.press("Space"), |arcade, &gap| arcade.wait(gap).press("Space")).wait(100);
    saved_record(&mut arcade)["inputs"].as_str().unwrap().matches('x').count()
}

#[test]
fn holding_space_without_releases_drops_one_piece() {
    for (delay, interval) in [(30, 30), (250, 33), (500, 85), (660, 40)] {
        assert_eq!(drops(&[delay, interval, interval, interval, interval]), 1, "{delay} ms");
    }
}

#[test]
fn every_tap_of_space_drops_a_piece_at_any_human_pace() {
    for gap in [60, 100, 150, 200, 400, 660, 900] {
        assert_eq!(drops(&[gap; 4]), 5, "{gap} ms");
    }
    assert_eq!(drops(&[500, 30, 30, 120]), 2);
}

#[test]
fn a_drop_that_was_put_off_comes_before_the_next_key() {
    let mut arcade = playing("marathon");
    arcade.press("Space").wait(400).press("Space Left Space Right Space");
    assert_eq!(saved_record(&mut arcade)["inputs"], "(167,33,20)x400xlxrx");
}

#[test]
fn the_results_stay_until_the_pressing_has_stopped() {
    let mut arcade = playing("marathon");
    arcade.press_while("Left Right Space", |arcade| !arcade.shows("Game Over"));
    for gap in [660, 33, 33, 200, 400, 600, 600] {
        arcade.wait(gap).press("Space").expect("Game Over");
    }
    arcade.wait(MOMENT).press("Space").expect("Get ready");
}

#[test]
fn down_steps_at_each_repeat_in_classic_and_is_never_held() {
    let (mut plain, mut kitty) = (playing("novice"), with_releases(playing("novice")));
    plain.press("Down Down").wait(500);
    kitty.press("Down").stroke(Key::Down, Stroke::Repeat).wait(500);
    assert_eq!(picture(&mut kitty), picture(&mut plain));
}

#[test]
fn space_pauses_classic_and_the_key_that_resumes_does_nothing_else() {
    let mut arcade = playing("novice");
    let before = picture(&mut arcade);
    assert_eq!(picture(arcade.press("Space").expect("Paused").press("Enter")), before);
}

#[test]
fn a_key_that_does_nothing_is_told_why() {
    playing("marathon").press("c c").expect("Hold is free again");
    playing("novice").press("c").expect("c does nothing here").wait(2000).expect("Fill whole rows");
}

#[test]
fn a_long_game_restarts_only_on_the_second_press() {
    let mut arcade = playing("marathon");
    play_as_bot(&mut arcade, &mut Player::new(Mode::Marathon { level: 1, endless: false }, 1), 41, 3000);
    arcade.press("r").expect("Press it again").wait(2000).press("r").expect("02:0");
    arcade.press("r").expect("Get ready");
}

#[test]
fn a_marathon_asks_before_a_restart_sooner_than_a_sprint() {
    playing("marathon").wait(21_000).press("r").expect("Press it again");
    playing("sprint").wait(21_000).press("r").expect("Get ready");
}
