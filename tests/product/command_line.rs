use crate::support::Home;

#[test]
fn themes_are_listed_by_number_with_the_players_own_last() {
    let home = Home::new();
    home.write("themes/Sunset.toml", "base = \"midnight\"");
    let listed =
        "0 light\n1 Space\n2 dark green\n3 midnight\n4 high contrast\n5 terminal colours\n6 Sunset\n";
    assert_eq!(home.output("themes", ""), listed);
}

#[test]
fn the_menu_opens_and_q_gives_the_terminal_back() {
    let home = Home::new();
    let mut terminal = home.play("1");
    assert!(terminal.wait_for("Settings").press("q").exit_status().success());
    assert_eq!(terminal.left_behind(), [""; 0]);
}
