use super::*;

fn typed(id: &str, position: &str, text: &str) -> String {
    let game = game(id, position, "");
    match game.variant().read_typed_move(game.position(), text) {
        Ok(played) => game.variant().move_text(game.position(), played, Letters::English),
        Err(error) => error.to_string(),
    }
}

fn ending(game: &Game) -> String {
    game.ending()
        .map_or("*".into(), |ending| format!("{} {}", game.result_text(), game.variant().ending_text(ending)))
}

#[test]
fn typed_moves_are_read_or_refused_with_a_reason() {
    let (fork, pin) = ("4k3/8/8/8/8/2n5/1P1B4/4K3", "4k3/8/8/8/1b6/2N5/8/4K1N1");
    for (position, text, expected) in [
        ("start", "nf3", "Nf3"),
        ("start", "♞g1-f3!", "Nf3"),
        ("start", "Sf3", "Nf3"),
        ("start", "E2 E4", "e4"),
        ("start", "Bc4", "the pawn on e2 is in the way"),
        ("start", "0-0", "you cannot castle: f1 must be empty"),
        (fork, "bxc3", "bxc3"),
        (fork, "Bxc3", "Bxc3"),
        (fork, "be3", "Be3"),
        (pin, "Ne2", "Ne2"),
        (pin, "Nd5", "the knight on c3 shields your king from the bishop on b4"),
        ("k7/4P3/8/8/8/8/8/K7", "e8", "say which piece the pawn becomes, as in e8=Q+"),
        ("1r2k3/8/8/8/8/8/8/R3K3 w Q", "e1c1", "O-O-O"),
        ("4k3/8/8/8/8/8/8/1N2KN2", "Nd2", "that fits more than one move: Nbd2, Nfd2"),
    ] {
        assert_eq!(typed("standard", position, text), expected);
    }
    assert_eq!(typed("checkers-russian", "W:WKg1:Bd2,e3,e7,f6,g7", "g1:c5:f8:h6"), "g1:h6");
    assert_eq!(typed("checkers-russian", "W:Wc3,h2:Bd4", "h2g3"), "you must capture, with c3");
}

#[test]
fn games_end_with_their_reason_and_score() {
    assert_eq!(
        ending(&game("standard", "7k/8/6K1/8/8/8/8/R7 w - - 149 80", "Ra8")),
        "1-0 White wins by checkmate"
    );
    assert_eq!(
        ending(&game("standard", "7k/8/6K1/8/8/8/8/B7 b", "")),
        "1/2-1/2 Draw by insufficient material"
    );
    let stalemate = game("glinski", "white: Kf9; black: Kf11; turn: black", "");
    assert_eq!(ending(&stalemate), "3/4-1/4 White scores 3/4 by stalemate");
    assert_eq!(game("checkers-international", "W:W28:B22", "28x17").result_text(), "2-0");
    assert_eq!(game("wellisch", "white: Kd1; red: Kl4; turn: red", "").result_text(), "3/2-3/2-0");
    let mut late = game("standard", "r6k/8/6K1/8/8/8/8/1B6 b", "");
    late.flag_fell(Player::Second);
    assert_eq!(late.result_text(), "1/2-1/2");
}

#[test]
fn a_third_occurrence_can_be_claimed_by_naming_its_move() {
    let mut game = game("standard", "start", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(game.claim_draw(), Err(ClaimError::NoGrounds));
    game.claim_draw_with(game.variant().read_typed_move(game.position(), "Ng8").unwrap()).unwrap();
    assert_eq!(ending(&game), "1/2-1/2 Draw by threefold repetition");
}

#[test]
fn checkers_has_no_draw_to_claim() {
    assert_eq!(game("checkers-russian", "start", "").claim_draw(), Err(ClaimError::NeverNeeded));
}

#[test]
fn only_a_legal_capture_is_a_threat() {
    for (id, position, expected) in [
        ("standard", "4k3/8/8/3p4/2N1B3/8/8/4K3 w", "c4 e4"),
        // The knight is pinned to its king, and the king may not take a guarded piece.
        ("standard", "4k3/4n3/8/3B4/8/8/8/K3R3 w", ""),
        ("standard", "8/8/8/3k4/2N1N3/1P6/8/K7 w", "e4"),
        ("standard", "4k3/8/8/8/8/8/8/r3K3 w", ""),
        ("checkers-russian", "W:Wb2,d4,g1:Be5,f6", "b2 d4"),
    ] {
        let game = game(id, position, "");
        let threats = game.variant().threats(game.position());
        let names: Vec<_> = threats.iter().map(|threat| game.variant().board().name(threat.target)).collect();
        assert_eq!(names.join(" "), expected, "{position}");
    }
}

/// Plays on through `allowed` positions, without a capture or a repetition.
fn play_quiet_moves_to_the_end(game: &mut Game, allowed: &dyn Fn(&Position) -> bool) -> bool {
    let (variant, position) = (Arc::clone(game.variant()), *game.position());
    let is_repeated =
        game.positions().iter().filter(|earlier| earlier.zobrist_hash() == position.zobrist_hash()).count()
            > 1;
    let mut moves = variant.legal_moves(&position).into_iter();
    !is_repeated
        && allowed(&position)
        && !variant.must_capture(&position)
        && (game.ending().is_some()
            || moves.any(|played| {
                game.play(played).unwrap();
                play_quiet_moves_to_the_end(game, allowed) || game.undo(1) == 0
            }))
}

#[test]
fn checkers_endings_are_drawn_after_the_moves_allowed_for_their_material() {
    for (id, position, moves) in [
        ("checkers-russian", "W:WKa3,Kc1:BKh8", 5),
        ("checkers-russian", "W:WKa3,Kc1,Ke1:BKb8", 15),
        ("checkers-international", "W:WK47,K48:BK5", 5),
        ("checkers-international", "W:WK47,K48,K49:BK5", 16),
        ("checkers-english", "W:WK29,K30:BK4", 40),
    ] {
        let mut game = game(id, position, "");
        let allowed = |position: &Position| moves != 15 || !is_black_on_long_diagonal(position);
        assert!(play_quiet_moves_to_the_end(&mut game, &allowed));
        assert_eq!((game.moves().len(), game.ending().unwrap().winner()), (2 * moves, None), "{position}");
    }
}

fn is_black_on_long_diagonal(position: &Position) -> bool {
    position.occupied_by(Player::Second).iter().all(|cell| cell.index() % 9 == 0)
}

#[test]
fn a_lone_king_on_the_long_diagonal_draws_against_three_pieces_in_five_moves() {
    for position in ["W:WKa3,Kc1,Ke1:BKh8", "B:WKa3,g1,h2:BKh8"] {
        let mut game = game("checkers-russian", position, "");
        assert!(play_quiet_moves_to_the_end(&mut game, &is_black_on_long_diagonal));
        assert_eq!((game.moves().len(), game.ending().unwrap().reason), (10, Reason::EndgameLimit));
    }
}

#[test]
fn a_long_capture_stops_right_behind_each_piece_unless_it_turns() {
    let position = "W:WK47:B14,19,29,31,42";
    assert_eq!(typed("checkers-international", position, "47x38x24x13x36"), "47x38x24x13x36");
    assert_eq!(typed("checkers-international", position, "47x33x24x13x36"), "47x38x24x13x36");
    let mirrored = "B:BK4:W37,32,22,20,9";
    assert_eq!(typed("checkers-international", mirrored, "4x18x27x38x15"), "4x13x27x38x15");
}

#[test]
fn a_wrong_claim_changes_nothing() {
    let mut game = game("standard", "start", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
    game.undo(2);
    let played = game.variant().read_typed_move(game.position(), "Nc3").unwrap();
    assert_eq!(game.claim_draw_with(played), Err(ClaimError::NoGrounds));
    assert_eq!((game.moves().len(), game.redo(9), game.claimable_draw()), (4, 2, None));
}

#[test]
fn each_players_orientation_has_their_king_nearest() {
    for variant in BUILT_IN.iter().map(|entry| entry.variant()).filter(|variant| variant.has_check()) {
        for &player in variant.players() {
            let depth = |owner| {
                variant
                    .board()
                    .place(variant.start().king(owner).unwrap(), variant.orientation_of(player))
                    .half_row
            };
            assert_eq!(variant.players().iter().copied().max_by_key(|&owner| depth(owner)), Some(player));
        }
    }
}

#[test]
fn chess960_numbers_give_their_ranks() {
    let variant = Variant::chess960();
    for (number, rank) in [(0, "bbqnnrkr"), (518, "rnbqkbnr"), (534, "rnbkqbnr"), (959, "rkrnnqbb")] {
        assert!(variant.position_text(&variant.numbered_start(number).unwrap()).starts_with(rank));
    }
}

#[test]
fn the_cursor_keeps_its_level_across_hexagons() {
    let variant = variant("glinski");
    let board = variant.board();
    let mut cursor = Cursor::at(board.cell_named("a4").unwrap());
    for expected in "b4 c5 d5 e6 f6 g6 h5 i5 k4 l4 l4".split(' ') {
        cursor = cursor.stepped(board, Orientation::Upright, Arrow::Right);
        assert_eq!(board.name(cursor.cell()), expected);
    }
}

#[test]
fn a_diagram_shows_moves_apart_from_captures() {
    let variant = variant("frontier");
    let diagram = &variant.diagrams(variant.kind_from_letter('F').unwrap())[0];
    let marks =
        ["d4", "e5", "f6", "g7", "d6"].map(|name| diagram.mark(diagram.board.cell_named(name).unwrap()));
    assert_eq!(marks, [Mark::Piece, Mark::Move, Mark::Capture, Mark::Capture, Mark::Empty]);
}

#[test]
fn a_variant_file_may_have_small_letters_separators_and_unbreakable_spaces() {
    let loose = FAIRY_VARIANT.replace("promote = \"QXG", "promote\u{a0}= \"q, x Ｇ.");
    assert_eq!(
        Variant::from_toml(&loose).unwrap().rules_text(),
        Variant::from_toml(FAIRY_VARIANT).unwrap().rules_text()
    );
}

#[test]
fn a_mistake_in_a_variant_file_names_its_line_and_key() {
    for (right, wrong, line, key) in
        [("\"NN\"", "\"hN\"", 5, "pieces.D.moves"), ("QXG", "QK", 3, "promote"), ("rxd", "xrd", 2, "start")]
    {
        let error = Variant::from_toml(&FAIRY_VARIANT.replace(right, wrong)).unwrap_err();
        assert_eq!((error.line, error.key.as_str()), (line, key));
    }
}
