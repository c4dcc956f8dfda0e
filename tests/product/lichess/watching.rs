use serde_json::json;

use super::{Site, choose, text_of};

#[test]
fn tv_needs_no_account_and_closes_its_stream() {
    let site = Site::new();
    let mut terminal = site.play_with("", "--mode lichess");
    choose(&mut terminal, "Watch TV", "Watch");
    terminal.wait_for("GM Ada 2890").wait_for("GM Ben 2815");
    let position =
        json!({"fen": "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNB1KBNR b", "lm": "d2d4", "wc": 171, "bc": 180});
    let first = site.lichess().tv.clone().unwrap();
    first.send_line(json!({"t": "fen", "d": position}));
    terminal.wait_for("2:51").wait_for("+9").click_text("Blitz");
    site.wait_until(&mut terminal, "the next channel", |lichess| {
        !first.is_open() && lichess.asked("/blitz/feed").len() == 1
    });
    terminal.wait_for("GM Ada").press("Esc");
    site.wait_until(&mut terminal, "its end", |lichess| !lichess.tv.as_ref().unwrap().is_open());
}

#[test]
fn the_daily_puzzle_needs_no_account() {
    let site = Site::new();
    let mut terminal = site.play_with("", "--mode lichess");
    choose(&mut terminal, "Daily puzzle", "Solve");
    terminal.wait_for("Lichess's daily puzzle").wait_for("Nf6").send("Qxf7").wait_for("Solved!");
}

#[test]
fn past_games_open_as_a_list() {
    let site = Site::new();
    let mut terminal = site.page();
    choose(&mut terminal, "Past games", "Choose");
    terminal.wait_for("the last 50").press("Enter").wait_for("Mira on Lichess").wait_for("Žarko3");
    assert_eq!(site.lichess().asked("/user/Mira")[0].query["max"], "50");
    terminal.press("Enter").wait_for("Qh4#");
}

#[test]
fn the_games_command_prints_whole_games_as_pgn() {
    let site = Site::new();
    let all = site.command("games Mira").assert().success().stderr("100 games so far\n");
    assert_eq!(site.home.output("chess check -", &text_of(&all.get_output().stdout)).lines().count(), 120);
    let games = |output: &[u8]| {
        (text_of(output).matches("[Event ").count(), text_of(output).matches("0-1\n\n").count())
    };
    assert_eq!(games(&site.command("games mira --max 2").assert().success().get_output().stdout), (2, 2));

    site.lichess().export_cut = Some(3);
    let cut =
        site.command("games mira").assert().code(1).stderr("arcade: the connection to Lichess was cut\n");
    assert_eq!(games(&cut.get_output().stdout), (3, 3));
    site.command("games nobody").assert().code(1).stderr("arcade: Lichess has no player named nobody\n");
    site.command("games ../account").assert().code(2);
}
