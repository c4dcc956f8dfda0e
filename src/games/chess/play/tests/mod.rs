mod coach;
mod files;
mod typing;

use insta::assert_snapshot;

use crate::app::testing::Arcade;
use crate::game::Game as _;
use crate::games::chess::Chess;
use crate::games::chess::rules::BUILT_IN;
use crate::rng::SeededRng;
use crate::ui::Keymap;

const TWO: &str = "chess --mode two-players";
const AMAZONS: &str = r#"name = "Amazons"
start = "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1"
promote = "ARBN"
pieces.A = { name = "Amazon", moves = "QN" }
"#;

fn at(position: &str) -> Arcade {
    Arcade::open(&format!("chess --position '{position}'"))
}

/// Types each of the lines, which commas separate.
pub fn enter<'a>(arcade: &'a mut Arcade, lines: &str) -> &'a mut Arcade {
    lines.split(", ").fold(arcade, |arcade, line| arcade.press(":").type_text(line).press("Enter"))
}

/// Where each square of an upright 8x8 board is at 80x24, by its name.
pub fn squares(arcade: &mut Arcade) -> impl Fn(&str) -> (u16, u16) + use<> {
    let (left, labels) = arcade.find("a    b").unwrap();
    move |name| {
        let &[file, rank] = name.as_bytes() else { panic!("{name} is no square") };
        (left + 5 * u16::from(file - b'a'), labels - 2 * u16::from(rank - b'0'))
    }
}

fn click<'a>(arcade: &'a mut Arcade, names: &str) -> &'a mut Arcade {
    names.split(' ').map(squares(arcade)).fold(arcade, Arcade::click)
}

fn drag<'a>(arcade: &'a mut Arcade, from: &str, to: &str) -> &'a mut Arcade {
    let at = squares(arcade);
    arcade.drag(at(from), at(to))
}

#[test]
fn no_key_has_two_jobs_in_one_scope() {
    let controls = Chess.controls();
    for control in &controls {
        for &key in control.default_keys {
            assert_eq!(Keymap::DEFAULT.conflict(&controls, control, key), None, "{}", control.name);
        }
    }
}

#[test]
fn a_chosen_piece_shows_its_moves_beside_the_threats() {
    let mut arcade = Arcade::open("chess --clock 10+0");
    arcade.expect("u undo").expect("White: choose a piece");
    enter(&mut arcade, "e4, e5, Nf3, Nc6, Bc4, Bc5, Nc3, Nf6, Ng5").wait(19_000);
    assert_snapshot!(click(&mut arcade, "f6").screen());
    assert!(!arcade.press("Ctrl-T").shows("under attack"));
}

#[test]
fn pieces_move_by_cursor_click_and_drag() {
    let mut arcade = Arcade::open(TWO);
    arcade.press("Enter Up Up Enter");
    click(&mut arcade, "d7 e7 e5");
    drag(&mut arcade, "g1", "f3").expect("1. e4").expect("e5").expect("2. Nf3");
    drag(&mut arcade, "b8", "d7").expect("Your own pawn on d7 is in the way.");
    click(&mut arcade, "b8").expect("Black: choose a piece");
    click(&mut arcade, "e4").expect("The pawn on e4 is White's, and it is Black's move.");
    arcade.press("Tab Enter Tab Enter").expect("Move 3");
}

#[test]
fn the_king_castles_onto_its_rook_or_its_landing_square() {
    let mut arcade = at("r3k2r/8/8/8/8/8/8/R3K2R w KQkq");
    click(&mut arcade, "e1 h1").expect("1. O-O ");
    click(&mut arcade, "e8 g8").expect("You cannot castle");
    click(&mut arcade, "c8").expect("O-O-O");
}

#[test]
fn the_chooser_promotes_and_cancelling_it_cancels_the_move() {
    let mut arcade = at("4k3/P7/8/8/8/8/7P/4K3 w");
    assert_snapshot!(click(&mut arcade, "a7 a8").screen());
    arcade.press("Esc").expect("White: choose a piece");
    enter(&mut arcade, "a8").press("n").expect("1. a8=N");
}

#[test]
fn a_chain_of_jumps_is_entered_hop_by_hop() {
    let mut arcade = Arcade::open("chess --variant checkers-russian --position W:Wc3,a1:Bd4,d6,f6,h8");
    arcade.expect("you must capture");
    click(&mut arcade, "a1").expect("You must capture");
    assert_snapshot!(click(&mut arcade, "c3 e5").screen());
    arcade.press("Esc").expect("where does the man on c3 go?");
    click(&mut arcade, "e5 c7").expect("1. c3:c7");
    assert!(arcade.wait(2000).is_idle());
}

#[test]
fn a_refused_line_keeps_its_text() {
    let mut arcade = Arcade::open(TWO);
    enter(&mut arcade, "Nf4").expect("No knight of yours can go to f4.").expect(":Nf4");
    arcade.press("Backspace 3 Enter").expect("1. Nf3");
}

#[test]
fn browsing_never_changes_the_game_and_playing_on_asks_first() {
    let mut arcade = Arcade::open(TWO);
    enter(&mut arcade, "e4, e5, Nf3").press(", ,").expect("Looking back: after White played e4");
    enter(&mut arcade, "Nc6").expect("Move 3");
    arcade
        .press("Ctrl-A")
        .expect("Replaying: the start")
        .wait(900)
        .expect("played e4")
        .wait(3000)
        .expect("Move 3");
    arcade.click_text("e5").press("Enter").expect("drops 2 later moves").press("Enter").expect("Nc6");
    arcade.press("Enter Right Enter").expect("White: choose a piece");
    assert!(!arcade.shows("Nf3"));
}

#[test]
fn lists_show_either_colours_moves_and_who_attacks_what() {
    let mut arcade = Arcade::open(TWO);
    assert_snapshot!(enter(&mut arcade, "e4, d5").press("m").screen());
    arcade.press("Right").expect("Black has 29 legal moves");
    arcade.press("Esc w").expect("The pawn on e4, by the pawn on d5").expect("White is not in check.");
    click(arcade.press("Esc"), "g1").press("i").expect("Knight");
}

#[test]
fn a_move_slides_unless_it_was_dragged_or_effects_are_off() {
    let slides = |arcade: &mut Arcade| arcade.screen() != arcade.wait(200).screen();
    let mut arcade = Arcade::open(TWO);
    assert!(slides(enter(&mut arcade, "e4")) && arcade.wait(10_000).is_idle());
    assert!(slides(arcade.press(",")) && slides(arcade.press(".")));
    let (x, y) = arcade.find("♞").unwrap();
    assert!(!slides(arcade.drag((x, y), (x + 5, y + 4)).expect("Nc6")));

    let mut arcade = Arcade::closed();
    arcade.write("settings.toml", "effects = false");
    assert!(!slides(enter(arcade.start(TWO), "e4")));
}

#[test]
fn a_mate_shows_the_results_and_undo_returns_to_play() {
    let mut arcade = Arcade::open(TWO);
    assert_snapshot!(enter(&mut arcade, "f3, e5, g4, Qh4").wait(200).screen());
    arcade.press("u").expect("Black: choose a piece").press("Ctrl-R").expect("Checkmate");
}

#[test]
fn resigning_and_offering_a_draw_ask_first() {
    let mut arcade = Arcade::open(TWO);
    arcade
        .press("Ctrl-X Enter")
        .expect("White: choose")
        .press("Ctrl-X y")
        .expect("Black wins by resignation");
    arcade
        .press("u Ctrl-D n")
        .expect("The draw is declined.")
        .press("Ctrl-D")
        .click_text("Accept")
        .expect("Draw by agreement");
    enter(arcade.press("u"), "Nf3, Nf6, Ng1, Ng8, Nf3, Nf6, Ng1, Ng8").expect("Ctrl-D draw");
    arcade.press("Ctrl-D").expect("Draw by threefold repetition");
}

#[test]
fn the_mouse_reaches_resigning_through_the_menu() {
    let mut arcade = Arcade::open("chess --mode two-players");
    insta::assert_snapshot!(arcade.click_text("more").screen());
    arcade.click_text("Resign").expect("Give the game up").press("y").expect("Black wins");
}

#[test]
fn the_flag_falls_without_a_key_but_never_in_a_pause() {
    let mut arcade = Arcade::open("chess --clock 1+0");
    enter(&mut arcade, "e4").wait(55_000).expect("0:05.0").press("Ctrl-P").wait(60_000);
    assert!(arcade.is_idle() && !arcade.shows("♞"));
    arcade.start("chess").expect("Paused").press("Space").expect("0:05.0");
    arcade.wait(5000).expect("White wins on time");
}

#[test]
fn the_board_flips_by_hand_or_each_turn() {
    let mut arcade = Arcade::open(TWO);
    arcade.press("Ctrl-F").expect("h    g").start("chess").expect("h    g").quit();
    arcade.write("settings.toml", "[chess]\nflip-each-turn = true\nletters = 'serbian'\n");
    arcade.start("chess").expect("a    b");
    enter(&mut arcade, "Nf3").expect("h    g").expect("1. Sf3");
}

#[test]
fn the_computer_replies_and_undo_returns_to_the_players_turn() {
    let mut arcade = Arcade::open("chess --level 1 --seed 1");
    enter(&mut arcade, "e4").expect("Black is thinking").wait(390).expect("Black is thinking");
    arcade.wait_for("Black played").press("u").expect("Took back 2 moves. White: choose");
    enter(&mut arcade, "d4").press("u").expect("Took back 1 move.");
    assert!(arcade.wait(2000).is_idle());
}

#[test]
fn the_computer_page_suggests_an_easier_level_after_three_losses() {
    let mut arcade = Arcade::closed();
    for _ in 0..3 {
        assert!(!arcade.start("").press("Down Down Enter").click_text("Computer").shows("lost your last"));
        enter(arcade.start("chess --level 3 --side white"), "e4").wait_for("Black played");
        enter(&mut arcade, "resign").expect("resignation");
    }
    arcade
        .start("")
        .press("Down Down Enter")
        .click_text("Computer")
        .expect("lost your last")
        .expect("level 2, Beginner.");
}

#[test]
fn a_watched_game_waits_after_an_undo() {
    let mut arcade = Arcade::open("chess --level 1 --side none");
    arcade.wait_for("Black played").press("u").expect("is waiting");
    assert!(arcade.wait(2000).is_idle());
    arcade.press("Enter").wait_for("Move 3");
}

#[test]
fn a_hint_that_the_engine_failed_to_give_comes_from_the_built_in_one() {
    let mut arcade = Arcade::open("chess --mode two-players --engine /no/such/engine");
    assert!(!arcade.press("Ctrl-N").wait_for("was not found").shows("full path"));
    arcade.press("Right Enter").wait_for("Hint:");
}

#[test]
fn a_finished_game_is_analysed_with_one_key() {
    let mut arcade = Arcade::open("chess");
    enter(&mut arcade, "f3, e5, g4, Qh4").expect("Ctrl-N analyse").press("Ctrl-N").wait_for("g4??");
    arcade.press("End [").expect("to mate in 1").wait_for("Analysis: mate in 1");
}

#[test]
fn a_missing_engine_is_named_and_the_built_in_one_takes_over() {
    let mut arcade = Arcade::open("chess --engine no-such-engine --level 1");
    enter(&mut arcade, "e4").wait_for("was not found").press("Enter").expect("Black is waiting");
    arcade
        .press("Enter")
        .wait_for("was not found")
        .press("Right Enter")
        .wait_for("Black played")
        .expect("1. e4");
}

#[test]
fn the_editor_opens_on_the_position_and_esc_comes_back() {
    let mut arcade = Arcade::open(TWO);
    enter(&mut arcade, "e4").press("Ctrl-E").expect("editor").press("Esc").expect("1. e4");
    enter(&mut arcade, "clear, put Ke1 ke8 Ra1, turn black, play").expect("Black moves first");
}

#[test]
fn an_own_variant_is_offered_and_its_game_outlives_the_file() {
    let mut arcade = Arcade::closed();
    arcade.write("variants/amazons.toml", AMAZONS);
    arcade.write("variants/broken.toml", AMAZONS.replace("QN", "Q!"));
    enter(arcade.start("chess --variant amazons"), "Ae3").press("Esc Down").expect("broken.toml");
    std::fs::remove_file(arcade.home().join("variants/amazons.toml")).unwrap();
    arcade.start("chess").expect("Amazons").expect("1. Ae3");
}

#[test]
fn each_variant_keeps_a_save_of_its_own() {
    let mut arcade = Arcade::open(TWO);
    enter(&mut arcade, "e4").start("chess --variant glinski").expect("White: choose a piece");
    arcade.start(TWO).expect("Start afresh?");
}

#[test]
fn every_variant_comes_back_as_it_was_left() {
    const STEPS: [&str; 8] = [
        "Tab Enter Tab Enter",
        "Tab Tab Enter Tab Enter",
        "Tab Enter",
        "Enter",
        "Tab",
        "u",
        "Ctrl-R",
        "Ctrl-F",
    ];
    // The cursor, a piece in hand and the last remark are not part of the game. The cursor moves a `!!` aside.
    let settled = |arcade: &mut Arcade| {
        arcade.press_while("Esc", |arcade| arcade.shows("Esc cancel"));
        arcade
            .wait(1000)
            .press("Ctrl-Y")
            .screen()
            .replace(|sign| " []!»«┏┓┗┛╭╮╰╯".contains(sign) || ('▀'..='▟').contains(&sign), "")
    };
    for (seed, entry) in (0..).zip(&BUILT_IN) {
        let (mut arcade, mut rng) =
            (Arcade::open(&format!("chess --variant {}", entry.id)), SeededRng::new(seed));
        for _ in 0..3 {
            for _ in 0..12 {
                arcade.press(rng.pick(&STEPS).unwrap());
            }
            let before = settled(arcade.press("Tab Enter Tab Enter Ctrl-R"));
            assert_eq!(settled(arcade.start("chess")), before, "{}", entry.id);
        }
    }
}

#[test]
fn cancelling_a_fresh_start_returns_to_the_board_or_the_editor() {
    let mut arcade = Arcade::open(TWO);
    enter(&mut arcade, "e4").paste("4k3/8/8/8/8/8/4P3/4K3 w").expect("Start afresh?").expect("1. e4");
    arcade.press("Esc").expect("Black: choose a piece");
    enter(arcade.press("Ctrl-E"), "remove a8").press("g Enter").expect("Start afresh?");
    arcade.press("Esc").expect("1nbqkbnr/").press("g Enter Right Enter").expect("two players");
    assert!(!arcade.press("Esc").shows("1 of 2"));
}

#[test]
fn a_game_from_the_editor_keeps_the_level_and_the_clock() {
    Arcade::open("chess --level 7 --clock 3+2").press("Ctrl-E g Right Enter").expect("level 7 · 3+2");
}

#[test]
fn a_typed_edit_can_be_undone_in_the_editor() {
    enter(&mut Arcade::open(TWO), "remove a8").expect("1nbqkbnr/").press("u").expect("rnbqkbnr/");
}

#[test]
fn an_engines_failure_waits_for_the_line_to_close() {
    let mut arcade = Arcade::open("chess --engine no-such-engine --side black");
    arcade.press(":").wait_for("waiting").type_text("history").expect(":history");
    arcade.press("Esc").expect("The engine failed");
}

#[test]
fn y_and_n_answer_the_questions_of_the_editor_and_of_the_app() {
    let mut arcade = Arcade::open(TWO);
    enter(&mut arcade, "e4, remove a8").press("Esc").expect("Keep this position").press("n").expect("1. e4");
    arcade.paste("4k3/8/8/8/8/8/4P3/4K3 w - - 0 9").expect("Start afresh?").press("n").expect("1. e4");
    arcade
        .paste("4k3/8/8/8/8/8/4P3/4K3 w - - 0 9")
        .press("y Ctrl-Y")
        .expect("Copied 4k3/8/8/8/8/8/4P3/4K3 w - - 0 9");
}

#[test]
fn a_game_from_the_editor_takes_the_level_side_and_clock_that_are_chosen() {
    let mut arcade = Arcade::open("chess --mode editor");
    assert_snapshot!(arcade.press("g Right Down Left Left Down Right Down Right").screen());
    arcade.click_text("  Start  ").expect("level 1 · 1+0").expect("h    g").wait_for("White played");
}

#[test]
fn the_review_of_a_game_has_its_date_and_the_players_side_at_the_bottom() {
    let mut arcade = Arcade::open("chess --side black --position '4k3/r7/8/8/8/8/8/4K3 b'");
    enter(&mut arcade, "resign").press("Ctrl-N").expect("h    g").press("Ctrl-S Ctrl-U").type_text("mine");
    assert!(arcade.press("Enter").wait_for("Saved to").read("mine.pgn").contains("[Date \"2026.03.04\"]"));
    arcade.today = || jiff::civil::date(2027, 1, 1);
    arcade.start("").click_text("Scores").press_while("Right", |arcade| !arcade.shows("level 3"));
    arcade.press("Enter Enter").wait_for("review · 2026.03.04").expect("h    g");
}
