//! Every piece but the defending king. A question about a placement is answered for all 64 squares of that
//! king at once, as a set of squares.

use super::squares::{self, Mirror, Rays, Square, Squares, bit, king_steps};

const MAX_MEN: usize = 4;
/// With more pieces than this, pawns not counted, a table would take a minute and gigabytes.
const MAX_PIECES_IN_TABLE: u8 = 3;
const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// The attacker tries to win, and its pawns go up the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    #[default]
    Attacker,
    Defender,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    #[default]
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

impl Role {
    const fn value(self) -> i8 {
        match self {
            Self::King => 0,
            Self::Queen => 9,
            Self::Rook => 5,
            Self::Bishop | Self::Knight => 3,
            Self::Pawn => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Man {
    pub side: Side,
    pub role: Role,
    pub square: Square,
}

impl Man {
    fn attacks(self, occupied: Squares) -> Rays {
        let (directions, stops) = match (self.role, self.side) {
            (Role::King, _) => (squares::STRAIGHT_OR_DIAGONAL, Squares::MAX),
            (Role::Queen, _) => (squares::STRAIGHT_OR_DIAGONAL, occupied),
            (Role::Rook, _) => (squares::STRAIGHT, occupied),
            (Role::Bishop, _) => (squares::DIAGONAL, occupied),
            (Role::Knight, _) => (squares::KNIGHT_JUMPS, Squares::MAX),
            (Role::Pawn, Side::Attacker) => (squares::DIAGONAL_UP, Squares::MAX),
            (Role::Pawn, Side::Defender) => (squares::DIAGONAL_DOWN, Squares::MAX),
        };
        Rays::new(self.square, directions, stops)
    }

    /// A pawn's single and double step.
    fn pushes(self, occupied: Squares) -> impl Iterator<Item = (Square, Squares)> {
        let (step, home_rank) = if self.side == Side::Attacker { (8, 1) } else { (-8, 6) };
        let is_free = move |&(to, _): &(Square, Squares)| occupied & bit(to) == 0;
        let single =
            (self.role == Role::Pawn).then(|| (self.square.wrapping_add_signed(step), 0)).filter(is_free);
        let double = single.filter(|_| self.square / 8 == home_rank);
        single
            .into_iter()
            .chain(double.map(|(over, _)| (over.wrapping_add_signed(step), bit(over))).filter(is_free))
    }
}

/// A move of one of the men. It is possible unless the defending king stands on its `path`.
#[derive(Clone, Copy)]
pub struct Step {
    pub after: Placement,
    pub path: Squares,
}

/// The attacking king is in the first slot, and the pawns are in the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placement {
    kinds: [(Side, Role); MAX_MEN],
    /// Six bits for each slot, the first slot highest, so that the upper bits are the index in a table.
    squares: u32,
    count: u8,
    /// The men that move about within one table, which is all but the pawns.
    pieces: u8,
}

impl Placement {
    /// `None` if there are too many.
    pub fn new(men: impl IntoIterator<Item = Man>) -> Option<Self> {
        let (mut placement, mut sorted) = (Self::default(), [Man::default(); MAX_MEN]);
        for man in men {
            *sorted.get_mut(usize::from(placement.count))? = man;
            placement.count += 1;
            placement.pieces += u8::from(man.role != Role::Pawn);
        }
        let sorted = &mut sorted[..usize::from(placement.count)];
        sorted.sort_unstable_by_key(|&man| (man.role == Role::Pawn, man));
        for (slot, man) in sorted.iter().enumerate() {
            placement.kinds[slot] = (man.side, man.role);
            placement.squares |= u32::from(man.square) << shift(slot);
        }
        Some(placement)
    }

    fn square(&self, slot: usize) -> Square {
        (self.squares >> shift(slot) & 0o77) as Square
    }

    fn men(&self) -> impl Iterator<Item = Man> {
        let kinds = self.kinds.iter().take(self.count.into()).enumerate();
        kinds.map(|(slot, &(side, role))| Man { side, role, square: self.square(slot) })
    }

    fn men_of(&self, side: Side) -> impl Iterator<Item = (usize, Man)> {
        self.men().enumerate().filter(move |(_, man)| man.side == side)
    }

    fn occupied(&self) -> Squares {
        self.men().fold(0, |all, man| all | bit(man.square))
    }

    fn occupied_by(&self, side: Side) -> Squares {
        self.men_of(side).fold(0, |all, (_, man)| all | bit(man.square))
    }

    pub fn has_table(&self) -> bool {
        self.pieces <= MAX_PIECES_IN_TABLE
    }

    pub fn is_rook_ahead(&self) -> bool {
        let material = |side| self.men_of(side).map(|(_, man)| man.role.value()).sum::<i8>();
        material(Side::Attacker) - material(Side::Defender) >= Role::Rook.value()
    }

    /// What the placements of one table have in common: the pieces, and the pawns with their squares.
    pub fn material(&self) -> Self {
        self.at_index(0)
    }

    pub fn table_size(&self) -> usize {
        64usize.pow(self.pieces.into())
    }

    /// Its place in its table, and how the board is reflected there. Without pawns that saves three quarters.
    #[inline]
    pub fn index(&self) -> (usize, Mirror) {
        let has_pawns = self.pieces < self.count;
        let mirror = if has_pawns { Mirror::NONE } else { Mirror::into_first_quarter(self.square(0)) };
        let in_every_slot = u32::from(mirror.square(0)) * 0o01_01_01_01;
        (((self.squares ^ in_every_slot) >> self.index_shift()) as usize, mirror)
    }

    fn index_shift(&self) -> usize {
        shift(usize::from(self.pieces) - 1)
    }

    fn at_index(self, index: usize) -> Self {
        let pawns = self.squares & ((1 << self.index_shift()) - 1);
        Self { squares: (index as u32) << self.index_shift() | pawns, ..self }
    }

    /// Each placement that this one's table stores.
    pub fn all_in_table(self) -> impl Iterator<Item = Self> {
        (0..self.table_size()).map(move |index| self.at_index(index)).filter(|placement| {
            placement.index().1 == Mirror::NONE
                && placement.occupied().count_ones() == u32::from(placement.count)
        })
    }

    /// Where the defending king would be in check.
    pub fn attacked(&self) -> Squares {
        let occupied = self.occupied();
        let attacks = |man: Man| man.attacks(occupied).fold(0, |all, (to, _)| all | bit(to));
        self.men_of(Side::Attacker).fold(0, |all, (_, man)| all | attacks(man))
    }

    /// Where the defending king may stand with the attacker to move.
    pub fn legal_for_attacker(&self) -> Squares {
        !self.occupied() & !self.attacked()
    }

    /// Where it may stand with the defender to move. Against a check it has to stand in the way.
    pub fn legal_for_defender(&self) -> Squares {
        let (occupied, king) = (self.occupied(), self.square(0));
        let checks = self
            .men_of(Side::Defender)
            .filter_map(|(_, man)| man.attacks(occupied).find(|&(to, _)| to == king));
        checks.fold(!occupied & !king_steps(bit(king)), |legal, (_, path)| legal & path)
    }

    /// Whether the attacking king is in check with one of its own men behind it.
    pub fn is_skewered(&self) -> bool {
        let (king, own) = (bit(self.square(0)), self.occupied_by(Side::Attacker));
        let is_skewer = |(to, path): (Square, Squares)| path & king != 0 && own & bit(to) != 0;
        self.men_of(Side::Defender).any(|(_, man)| man.attacks(self.occupied() & !king).any(is_skewer))
    }

    /// The moves that stay in the table. Each can also be played backwards.
    #[inline]
    pub fn quiet_moves(&self, side: Side) -> impl Iterator<Item = Step> {
        let occupied = self.occupied();
        self.men_of(side).filter(|(_, man)| man.role != Role::Pawn).flat_map(move |(slot, man)| {
            man.attacks(occupied).filter(move |&(to, _)| occupied & bit(to) == 0).map(move |(to, path)| {
                let squares = self.squares ^ u32::from(man.square ^ to) << shift(slot);
                Step { after: Self { squares, ..*self }, path }
            })
        })
    }

    /// Captures and pawn moves, which lead to other tables. No drill can reach a capture en passant.
    pub fn conversions(&self, side: Side) -> Vec<Step> {
        let occupied = self.occupied();
        let victims = occupied & !self.occupied_by(side) & !bit(self.square(0));
        let mut steps = Vec::new();
        for (_, man) in self.men_of(side) {
            let captures = man.attacks(occupied).filter(|&(to, _)| victims & bit(to) != 0);
            for (square, path) in captures.chain(man.pushes(occupied)) {
                let roles = match (man.role, square / 8) {
                    // Beside a rook an underpromotion is never needed, and its tables would take a second.
                    (Role::Pawn, 0 | 7) if self.kinds.contains(&(side, Role::Rook)) => &[Role::Queen],
                    (Role::Pawn, 0 | 7) => &PROMOTIONS[..],
                    _ => std::slice::from_ref(&man.role),
                };
                for &role in roles {
                    let others = self.men().filter(|&other| other != man && other.square != square);
                    let after = Self::new(others.chain([Man { side, role, square }]));
                    steps.extend(after.map(|after| Step { after, path }));
                }
            }
        }
        steps
    }

    /// Each square on which the defending king might capture, with what that leaves.
    pub fn king_captures(&self) -> impl Iterator<Item = (Square, Self)> {
        self.men_of(Side::Attacker).skip(1).filter_map(|(_, victim)| {
            Some((victim.square, Self::new(self.men().filter(|&man| man != victim))?))
        })
    }

    /// Those of `squares` on which the defending king is stalemated.
    pub fn stalemates(&self, squares: Squares) -> Squares {
        let attacked = self.attacked();
        let stuck = squares & !attacked & !king_steps(!attacked & !self.occupied_by(Side::Defender));
        if stuck == 0 {
            return 0;
        }
        let steps = self.quiet_moves(Side::Defender).chain(self.conversions(Side::Defender));
        without_moves(stuck, steps, Self::legal_for_attacker)
    }
}

const fn shift(slot: usize) -> usize {
    6 * (MAX_MEN - 1 - slot)
}

/// Those of `squares` for which none of `steps` leads into `targets`. It stops as soon as there are none.
#[inline]
pub fn without_moves(
    mut squares: Squares,
    mut steps: impl Iterator<Item = Step>,
    mut targets: impl FnMut(&Placement) -> Squares,
) -> Squares {
    while squares != 0
        && let Some(step) = steps.next()
    {
        squares &= !(targets(&step.after) & !step.path);
    }
    squares
}
