use super::super::finesse::is_fault;
use super::super::scoring::Chains;
use super::*;

#[test]
fn chains_carry_over_from_lock_to_lock() {
    let (tetris, t_spin_double) = ((4, Spin::None), (2, Spin::Full));
    let locks = [tetris, t_spin_double, (0, Spin::None), tetris, (1, Spin::None), tetris];
    let mut chains = Chains::default();
    let clears = locks.map(|(rows, spin)| chains.extend(rows, spin, false));
    assert_eq!(clears.map(|clear| clear.points(2)), [1600, 3700, 0, 2400, 300, 1800]);
    assert_eq!(clears.map(Clear::attack), [4, 5, 0, 5, 0, 5]);
}

#[test]
fn a_perfect_clear_adds_its_bonus_and_sends_ten() {
    let perfect = TETRIS_READY.replacen('#', ".", 1);
    let mut game = situation(Mode::Marathon { level: 2, endless: false }, &perfect);
    assert_eq!(game.tap(&[Move::HardDrop]).reward(), (5600, 10));
    assert_eq!(game.arrange(&perfect).tap(&[Move::HardDrop]).reward(), ((1200 + 50 + 3200) * 2, 10));
}

#[test]
fn a_spin_that_clears_nothing_scores_but_leaves_the_chain_alone() {
    let mut chains = Chains::default();
    assert_eq!(chains.extend(0, Spin::Full, false).points(1), 400);
    assert!(!chains.extend(4, Spin::None, false).back_to_back);
    assert_eq!(chains.extend(0, Spin::Mini, false).points(1), 100);
    assert!(chains.extend(4, Spin::None, false).back_to_back);
}

#[test]
fn a_combo_sends_more_the_longer_it_runs() {
    let mut chains = Chains::default();
    let sent = [(); 14].map(|()| chains.extend(1, Spin::None, false).attack());
    assert_eq!(sent, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
}

#[test]
fn a_clear_scores_at_the_level_from_before_it() {
    let mut game = situation(MARATHON, TETRIS_READY);
    game.player.stats.lines = 9;
    assert_eq!(game.tap(&[Move::HardDrop]).reward(), (800, 4));
    assert_eq!(game.player.last_lock.unwrap().new_level, Some(2));
}

fn fewest_keys(picture: &str, has_das: bool) -> Option<u32> {
    let well = Well::from_diagram(WellSize::MODERN, picture);
    (0..10).find(|&keys| is_fault(&well, diagram_piece(picture), keys + 1, has_das))
}

#[test]
fn finesse_counts_das_to_the_wall_as_one_key_where_keys_can_be_held() {
    assert_eq!(fewest_keys("....oo.... ....oo....", true), Some(0));
    assert_eq!(fewest_keys("oo........ oo........", true), Some(1));
    assert_eq!(fewest_keys("oo........ oo........", false), Some(4));
    assert_eq!(fewest_keys(".oo....... .oo.......", true), Some(2));
    assert_eq!(fewest_keys("o......... oo........ o.........", true), Some(2));
    assert_eq!(fewest_keys("...ooo.... ....o.....", true), Some(2));
}

#[test]
fn a_piece_under_an_overhang_is_never_a_finesse_fault() {
    assert_eq!(fewest_keys("#......... oooo......", true), None);
}

#[test]
fn there_and_back_again_is_a_finesse_fault() {
    let mut game = GameState::new(MARATHON, 1);
    game.tap(&[LEFT, Move::HardDrop, LEFT, RIGHT, Move::HardDrop]);
    assert_eq!((game.player.stats.finesse_faults, game.player.stats.keys), (1, 5));
}

#[test]
fn the_pace_of_an_hour_takes_no_more_bars_than_that_of_a_minute() {
    let mut stats = super::super::stats::Stats::default();
    for half_second in 0..7200 {
        stats.count_lock(Clear::default(), MARATHON, half_second * 500);
    }
    assert_eq!(stats.pace.rates(3_600_000), [200; 28]);
}
