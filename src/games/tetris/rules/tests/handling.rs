use super::*;

const LEFT_KEY: HeldKey = HeldKey::Shift(Direction::Left);
const RIGHT_KEY: HeldKey = HeldKey::Shift(Direction::Right);

/// An O in columns 4 and 5, ten rows up.
fn with(das: u32, arr: u32, sdf: Sdf) -> GameState {
    let mut game = situation(MARATHON, &format!("....oo.... ....oo.... {}", ".......... ".repeat(10)));
    game.apply(Input::SetHandling(Handling { das, arr, sdf }));
    game
}

fn with_defaults() -> GameState {
    with(167, 33, Sdf::Times(20))
}

impl GameState {
    fn press(&mut self, key: HeldKey) -> &mut Self {
        self.apply(Input::Press(key));
        self
    }

    fn release(&mut self, key: HeldKey) -> &mut Self {
        self.apply(Input::Release(key));
        self
    }

    fn columns<const N: usize>(&mut self, times: [Ms; N]) -> [i32; N] {
        times.map(|time| self.at(time).piece().x)
    }
}

#[test]
fn a_press_shifts_at_once_then_after_das_then_every_arr() {
    assert_eq!(with_defaults().press(LEFT_KEY).columns([0, 166, 167, 199, 200, 233]), [3, 3, 2, 2, 1, 0]);
}

#[test]
fn an_arr_of_zero_slides_to_the_wall_when_das_ends() {
    assert_eq!(with(100, 0, Sdf::Instant).press(RIGHT_KEY).columns([99, 100]), [5, 8]);
}

#[test]
fn a_key_held_against_the_wall_asks_for_no_wake_up() {
    assert_eq!(with_defaults().press(LEFT_KEY).at(300).next_due(), Some(1000));
}

#[test]
fn the_later_direction_wins_and_the_earlier_resumes_without_das() {
    let mut game = with_defaults();
    assert_eq!(game.press(LEFT_KEY).at(50).press(RIGHT_KEY).columns([216, 217]), [4, 5]);
    assert_eq!(game.release(RIGHT_KEY).columns([249, 250, 283]), [5, 4, 3]);
    assert_eq!(game.release(LEFT_KEY).columns([900]), [3]);
}

#[test]
fn releasing_the_earlier_direction_leaves_the_later_repeating() {
    let mut game = with_defaults();
    game.press(LEFT_KEY).press(RIGHT_KEY).release(LEFT_KEY);
    assert_eq!(game.at(167).release(RIGHT_KEY).columns([167, 900]), [5, 5]);
}

#[test]
fn the_charge_survives_turns_hold_and_spawns() {
    let mut game = with(100, 0, Sdf::Instant);
    game.press(LEFT_KEY).at(100);
    for action in [Move::Hold, CLOCKWISE, Move::HardDrop] {
        assert_eq!(sorted_cells(game.tap(&[action]).piece())[0].0, 0, "{action:?}");
    }
}

#[test]
fn a_held_soft_drop_multiplies_gravity_and_scores_only_the_rows_fallen() {
    let mut game = with_defaults();
    assert_eq!(game.press(HeldKey::SoftDrop).at(149).piece().bottom(), 7);
    assert_eq!(game.release(HeldKey::SoftDrop).at(1099).piece().bottom(), 7);
    assert_eq!(game.at(1100).press(HeldKey::SoftDrop).at(1800).player.stats.score, 9);
}

#[test]
fn an_instant_soft_drop_lands_without_locking_and_a_held_direction_tucks() {
    let picture = "
        ....oo....
        ....oo....
        ####......
        ..........
        ..........";
    let mut game = with(0, 0, Sdf::Instant);
    game.arrange(picture).tap(&[Move::SoftDrop]).press(LEFT_KEY).press(HeldKey::SoftDrop);
    assert_eq!((game.piece().x, game.piece().bottom(), game.placed()), (0, 0, 0));
}

#[test]
fn releasing_everything_stops_both_keys() {
    let mut game = with_defaults();
    game.press(LEFT_KEY).press(HeldKey::SoftDrop).apply(Input::ReleaseAll);
    let stopped = game.piece();
    assert_eq!(game.at(900).piece(), stopped);
}
