use jiff::civil::date;

use super::blocks::sweep_until;
use super::*;

/// The two lines of a daily on the Today page.
fn on_today(arcade: &mut Arcade, name: &str) -> String {
    let screen = arcade.start("").click_text("Today").screen();
    let lines = screen.lines().map(|line| line.chars().take(39).collect::<String>());
    lines.skip_while(|line| !line.contains(name)).take(2).collect()
}

#[test]
fn the_date_alone_deals_and_there_is_no_undo() {
    let mut arcade = open("--mode daily-blocks");
    let first = arcade.screen();
    insta::assert_snapshot!(first);
    assert_eq!(arcade.start("jigsaw --mode daily-blocks").screen(), first);
    arcade.press("Up Enter u").expect("1/45").wait(3000).crash();
    arcade.today = || date(2026, 3, 5);
    arcade.start("jigsaw").expect("2026-03-04").expect("1/45");
    arcade.click_text("Today").click_text("Start afresh  ").expect("2026-03-05").expect("0/45");
}

#[test]
fn today_shows_a_deal_as_started_and_then_as_done() {
    let mut arcade = Arcade::closed();
    assert!(on_today(&mut arcade, "Blocks").contains("To play"));
    arcade.click_text("Blocks  ").press("Up Enter");
    assert!(on_today(&mut arcade, "Blocks").contains("Started"));
    assert!(on_today(&mut arcade, "Jigsaw").contains("To play"));
    sweep_until(arcade.click_text("Blocks  ").expect("1/45"), "Day streak: 1.");
    arcade.wait(3000).click_text("copy result").expect("Sent to the clipboard.");
    assert!(on_today(&mut arcade, "Blocks").contains("Streak: 1 day"));
    arcade.click_text("Blocks  ").expect("Today's result is");
    assert!(!arcade.start("").shows("Continue"));
}

#[test]
fn today_leaves_an_earlier_dates_puzzle_to_continue() {
    let mut arcade = open("--mode daily");
    super::puzzle::hint(&mut arcade).press("Enter");
    assert!(on_today(&mut arcade, "Jigsaw").contains("Started"));
    arcade.today = || date(2026, 3, 5);
    assert!(on_today(&mut arcade, "Jigsaw").contains("To play"));
}

#[test]
fn the_samples_of_format_2_open() {
    let mut arcade = Arcade::with_file(
        "jigsaw/saves/1.json",
        include_str!("../../../../tests/samples/2/jigsaw/saves/daily-blocks.json"),
    );
    arcade.write("jigsaw/state.json", include_str!("../../../../tests/samples/2/jigsaw/state.json"));
    arcade.today = || date(2026, 12, 31);
    arcade.start("jigsaw").expect("Daily Blocks 2026-12-31").expect("1/45");
    assert!(on_today(&mut arcade, "Blocks").contains("Streak: 1 day"));
}
