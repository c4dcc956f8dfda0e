use insta::assert_snapshot;
use jiff::civil::date;

use super::Arcade;

/// The lines of the daily with this name, without the panel beside them.
fn entry(arcade: &mut Arcade, name: &str) -> String {
    let screen = arcade.screen();
    let lines = screen.lines().map(|line| line.chars().take(39).collect::<String>());
    lines.skip_while(|line| !line.contains(name)).take(2).collect()
}

fn open_today(arcade: &mut Arcade) -> &mut Arcade {
    arcade.start("").click_text("Today")
}

#[test]
fn the_today_page() {
    assert_snapshot!(open_today(&mut Arcade::closed()).screen());
}

#[test]
fn every_daily_starts_from_today_and_esc_comes_back() {
    let mut arcade = Arcade::closed();
    let count = open_today(&mut arcade).screen().matches("To play").count();
    assert!(count >= 2);
    for _ in 0..count {
        assert!(!arcade.press("Enter").shows("To play"));
        arcade.press_while("Esc", |arcade| !arcade.shows("Wednesday, 4 March")).press("Down");
    }
    assert!(arcade.is_idle());
}

#[test]
fn a_page_left_open_past_midnight_shows_the_new_day_at_the_next_key() {
    let mut arcade = Arcade::closed();
    open_today(&mut arcade).expect("Wednesday, 4 March").app().context.environment.today =
        || date(2026, 3, 5);
    arcade.press("Down").expect("Thursday, 5 March");
}

#[test]
fn a_daily_word_is_resumed_from_today_and_then_shown_as_done() {
    let mut arcade = Arcade::closed();
    open_today(&mut arcade).click_text("Hangman, English  ").type_text("qj");
    assert!(entry(open_today(&mut arcade), "Hangman").contains("Started"));
    arcade.click_text("Hangman, English  ").expect("Attempts remaining: 6");
    arcade.type_text("xzvwkfbygmhpdcu").wait(3000).click_text("Exit").expect("1 of ");
    assert!(entry(&mut arcade, "Hangman").contains("Missed"));
    arcade.today = || date(2026, 3, 5);
    assert!(entry(open_today(&mut arcade), "Hangman").contains("To play"));
}

#[test]
fn a_streak_shows_until_a_day_is_skipped() {
    let mut arcade = Arcade::closed();
    let solved = r#"{"standard":{"days":3,"best":5,"last_solved":"2026-03-04"}}"#;
    let mut state: serde_json::Value =
        serde_json::from_slice(&std::fs::read("tests/samples/2/chess/puzzles-state.json").unwrap()).unwrap();
    state["progress"]["puzzles"]["dailies"] = serde_json::from_str(solved).unwrap();
    arcade.write("chess/state.json", state.to_string());
    let days: [(fn() -> _, _); 3] = [
        (|| date(2026, 3, 4), ["Solved", "Streak: 3 days, best 5"]),
        (|| date(2026, 3, 5), ["To play", "Streak: 3 days, best 5"]),
        (|| date(2026, 3, 6), ["To play", "No streak, best 5"]),
    ];
    for (today, expected) in days {
        arcade.today = today;
        let entry = entry(open_today(&mut arcade), "Chess puzzle");
        assert!(expected.iter().all(|part| entry.contains(part)), "{entry}");
    }
}

#[test]
fn a_puzzle_whose_solution_was_shown_is_missed() {
    let mut arcade = Arcade::closed();
    open_today(&mut arcade).click_text("Chess puzzle  ").press("Ctrl-X").press("Esc").expect("1 of ");
    assert!(entry(&mut arcade, "Chess puzzle").contains("Missed"));
}
