//! A variant: a board, pieces, laws and a move generator.

use super::board::Board;
use super::cell::Cell;
use super::generator::Generator;
use super::laws::{Army, Laws, Notation};
use super::moves::{Move, Wanted};
use super::piece::{Colour, Kind, PieceKind, PieceType, Player};
use super::position::Position;
use super::tables::Tables;
use super::text::CastlingStyle;
use super::view::Orientation;

/// What a variant is built from.
pub(super) struct Design {
    pub id: String,
    pub name: String,
    pub about: String,
    pub rules: Vec<String>,
    pub board: Board,
    /// The kind that promotes comes first.
    pub kinds: Vec<PieceKind>,
    pub armies: Vec<Army>,
    pub laws: Laws,
    pub generator: Box<dyn Generator>,
}

impl Design {
    /// A design that has no texts yet.
    pub fn new(
        board: Board,
        kinds: Vec<PieceKind>,
        armies: Vec<Army>,
        laws: Laws,
        generator: Box<dyn Generator>,
    ) -> Self {
        let [id, name, about] = Default::default();
        Self { id, name, about, rules: Vec::new(), board, kinds, armies, laws, generator }
    }
}

/// A game's rules. It never changes once built, so threads share it in an `Arc`.
#[derive(Debug)]
pub struct Variant {
    id: String,
    name: String,
    about: String,
    rules: Vec<String>,
    pub(super) source: Option<String>,
    pub(super) board: Board,
    pub(super) kinds: Vec<PieceKind>,
    pub(super) armies: Vec<Army>,
    pub(super) laws: Laws,
    pub(super) generator: Box<dyn Generator>,
    pub(super) tables: Tables,
    pub(super) start: Position,
    pub(super) first_player: Player,
}

impl Variant {
    /// Compiles a design. Its board is still empty, since reading a position takes a variant.
    pub(super) fn compile(design: Design) -> Self {
        let Design { id, name, about, rules, board, kinds, armies, laws, generator } = design;
        let tables = Tables::compile(&board, &kinds, &armies);
        let (source, start, first_player) = (None, Position::EMPTY, Player::First);
        Self {
            id,
            name,
            about,
            rules,
            source,
            board,
            kinds,
            armies,
            laws,
            generator,
            tables,
            start,
            first_player,
        }
    }

    /// The name on the command line; for a player's own variant, its title.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn about(&self) -> &str {
        &self.about
    }

    /// The rules in a few short paragraphs; each piece describes its own moves.
    pub fn rules_text(&self) -> &[String] {
        &self.rules
    }

    /// The text of the file that a player's own variant was read from.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn notation(&self) -> Notation {
        self.laws.notation
    }

    pub fn start(&self) -> Position {
        self.start
    }

    /// Every seat, White first.
    pub fn players(&self) -> &'static [Player] {
        &Player::ALL[..self.armies.len()]
    }

    /// The player whose move opens each numbered round.
    pub fn first_player(&self) -> Player {
        self.first_player
    }

    pub fn colour(&self, player: Player) -> Colour {
        self.army(player).colour
    }

    pub fn player_name(&self, player: Player) -> &'static str {
        self.colour(player).name()
    }

    /// The player with this colour or its initial, in either case.
    pub fn player_named(&self, name: &str) -> Option<Player> {
        self.players().iter().copied().find(|&player| {
            let full = self.player_name(player);
            name.eq_ignore_ascii_case(full) || name.eq_ignore_ascii_case(&full[..1])
        })
    }

    /// The board as this player sits at it.
    pub fn orientation_of(&self, player: Player) -> Orientation {
        self.army(player).view
    }

    /// The board as the next player round it sees it.
    pub fn next_orientation(&self, view: Orientation) -> Orientation {
        let views = self.players().iter().map(|&player| self.orientation_of(player));
        views.clone().skip_while(|&other| other != view).chain(views).nth(1).unwrap_or(view)
    }

    /// How engines spell castling: a shuffled king may land where it could also step.
    pub fn castling_style(&self) -> CastlingStyle {
        if self.numbered_starts() > 0 { CastlingStyle::KingToRook } else { CastlingStyle::KingLands }
    }

    /// Whether the move from `position` is the first of a numbered round.
    pub fn starts_full_move(&self, position: &Position) -> bool {
        let first_player =
            Some(self.first_player()).filter(|&first_player| position.is_playing(first_player));
        Some(position.turn()) == first_player.or(position.players().next())
    }

    /// Every kind of piece, the one that promotes first.
    pub fn kinds(&self) -> impl DoubleEndedIterator<Item = Kind> + ExactSizeIterator + use<> {
        (0..self.kinds.len()).map(Kind::new)
    }

    pub fn kind(&self, kind: Kind) -> &PieceKind {
        &self.kinds[kind.index()]
    }

    /// The kind with this English or Serbian letter, in either case. `P` is also a checkers man.
    pub fn kind_from_letter(&self, letter: char) -> Option<Kind> {
        let letter = letter.to_ascii_uppercase();
        let serbian = || self.kinds().find(|&kind| self.kind(kind).serbian_letter == letter);
        self.english_kind(letter).or_else(serbian).or((letter == 'P').then_some(Kind::PAWN))
    }

    pub(super) fn english_kind(&self, capital: char) -> Option<Kind> {
        self.kinds.iter().position(|kind| kind.letter == capital).map(Kind::new)
    }

    pub(super) fn piece_type_at(&self, position: &Position, cell: Cell) -> Option<PieceType> {
        position.kind_at(cell).map(|kind| self.kind(kind).piece_type)
    }

    /// Whether the game is about a king's safety.
    pub fn has_check(&self) -> bool {
        self.kinds.iter().any(|kind| kind.piece_type == PieceType::King)
    }

    pub(super) fn army(&self, player: Player) -> &Army {
        &self.armies[player.index()]
    }

    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        self.wanted_moves(position, Wanted::ALL)
    }

    /// Replaces the contents of `moves` with the legal moves. A list that is reused never allocates.
    pub fn generate_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.clear();
        self.generator.generate(self, position, Wanted::ALL, moves);
    }

    /// Like [`Self::generate_moves`], with only captures and promotions.
    pub fn generate_noisy_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.clear();
        self.generator.generate(self, position, Wanted::NOISY, moves);
    }

    pub(super) fn wanted_moves(&self, position: &Position, wanted: Wanted) -> Vec<Move> {
        let mut moves = Vec::new();
        self.generator.generate(self, position, wanted, &mut moves);
        moves
    }

    pub fn count_moves(&self, position: &Position) -> usize {
        self.generator.count(self, position, &mut Vec::new())
    }

    /// The position after one of its legal moves, or after [`Move::PASS`] as a null move.
    #[must_use]
    #[inline]
    pub fn after(&self, position: &Position, played: Move) -> Position {
        let mut next = *position;
        self.make_move(&mut next, played);
        next
    }

    /// Like [`Self::after`], in place.
    pub fn make_move(&self, position: &mut Position, played: Move) {
        let mover = position.turn;
        let is_progress =
            played.is_capture() || (!played.is_pass() && position.pawns().contains(played.from));
        position.halfmove_clock = if is_progress { 0 } else { position.halfmove_clock.saturating_add(1) };
        position.en_passant = None;
        if !played.is_pass() {
            self.generator.apply(self, position, played);
        }
        position.turn = position.player_after(mover);
        let is_new_round = if position.is_playing(self.first_player) {
            position.turn == self.first_player
        } else {
            position.turn < mover
        };
        position.move_number = position.move_number.saturating_add(is_new_round.into());
    }

    /// The number of sequences of exactly `depth` legal moves. Draw rules are ignored.
    pub fn perft(&self, position: &Position, depth: u8) -> u64 {
        self.count_paths(position, &mut vec![Vec::new(); depth.into()])
    }

    /// Each legal move with the number of sequences of `depth` moves that it begins.
    pub fn divide(&self, position: &Position, depth: u8) -> Vec<(Move, u64)> {
        let Some(rest) = depth.checked_sub(1) else { return Vec::new() };
        let paths = |played| (played, self.perft(&self.after(position, played), rest));
        self.legal_moves(position).into_iter().map(paths).collect()
    }

    /// `lists` holds a reusable list of moves for each level that is left.
    fn count_paths(&self, position: &Position, lists: &mut [Vec<Move>]) -> u64 {
        match lists {
            [] => 1,
            [moves] => self.generator.count(self, position, moves) as u64,
            [moves, deeper @ ..] => {
                self.generate_moves(position, moves);
                moves.iter().map(|&played| self.count_paths(&self.after(position, played), deeper)).sum()
            }
        }
    }
}
