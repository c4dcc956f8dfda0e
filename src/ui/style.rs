//! Colours and text styles. A view names a colour by its role, and the theme gives it a value.

macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident = $name:literal,)*) => {
        /// A purpose that every theme gives a colour.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Role { $($(#[$doc])* $role,)* }

        impl Role {
            pub const ALL: &[Self] = &[$(Self::$role),*];

            /// The role's key in a theme file.
            pub fn name(self) -> &'static str {
                match self { $(Self::$role => $name,)* }
            }
        }
    };
}

roles! {
    Background = "background",
    /// The footer, buttons and dialogs.
    Panel = "panel",
    /// The chosen row of a list.
    Selection = "selection",
    Text = "text",
    Dim = "dim",
    Border = "border",
    Good = "good",
    Bad = "bad",
    Warning = "warning",
    Blue = "blue",
    Green = "green",
    Yellow = "yellow",
    Violet = "violet",
    /// Text on an accent, or on good, bad or warning.
    OnAccent = "on-accent",

    /// Behind every tetromino: the well, Hold and Next. It may be dark on a light page.
    Well = "well",
    WellGrid = "well-grid",
    Ghost = "ghost",
    Flash = "flash",
    /// Text on the well, or on an empty jigsaw cell.
    OnWell = "on-well",
    BlockCyan = "block-cyan",
    BlockBlue = "block-blue",
    BlockOrange = "block-orange",
    BlockYellow = "block-yellow",
    BlockGreen = "block-green",
    BlockPurple = "block-purple",
    BlockRed = "block-red",
    BlockGrey = "block-grey",
    /// A mark on a block, or on a loose, fixed or overlapping cell.
    OnBlock = "on-block",

    CellPlain = "cell-plain",
    CellTinted = "cell-tinted",
    Loose = "loose",
    Fixed = "fixed",
    Overlap = "overlap",
    /// Cells that a placement would clear.
    Clearing = "clearing",

    SquareLight = "square-light",
    /// The third shade of a hexagonal board.
    SquareMid = "square-mid",
    SquareDark = "square-dark",
    /// The squares under silhouettes, which have no outline and so need middle tones.
    MosaicLight = "mosaic-light",
    MosaicDark = "mosaic-dark",
    SquareSelected = "square-selected",
    SquareCapture = "square-capture",
    SquareThreat = "square-threat",
    SquareLastMove = "square-last-move",
    SquareHint = "square-hint",
    ArmyWhite = "army-white",
    /// Also every piece's outline.
    ArmyBlack = "army-black",
    ArmyRed = "army-red",
    /// The crown of a checkers king.
    Crown = "crown",
    /// The dots of legal moves, and the rings of captures.
    LegalMove = "legal-move",
    /// The cursor, and brackets and signs on a square.
    SquareMark = "square-mark",
}

impl Role {
    /// This role's colour moved `percent` of the way towards another's, for shading and fading.
    pub const fn mix(self, towards: Self, percent: u8) -> Colour {
        Colour { from: self, towards, percent }
    }

    /// Style of this colour on another.
    pub fn on(self, bg: impl Into<Colour>) -> Style {
        Style::from(self).on(bg)
    }

    pub fn bold(self) -> Style {
        Style::from(self).bold()
    }
}

/// A role's colour, or a blend of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub(super) from: Role,
    pub(super) towards: Role,
    pub(super) percent: u8,
}

impl From<Role> for Colour {
    fn from(role: Role) -> Self {
        role.mix(role, 0)
    }
}

/// How text is drawn. Without a `bg`, it keeps the background that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub(super) colour: Colour,
    pub(super) bg: Option<Colour>,
    pub(super) bold: bool,
    pub(super) underlined: bool,
    pub(super) marked: bool,
}

impl Style {
    pub fn on(self, bg: impl Into<Colour>) -> Self {
        Self { bg: Some(bg.into()), ..self }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn underlined(self) -> Self {
        Self { underlined: true, ..self }
    }

    /// Uses reverse video where there is no colour, for a background that carries meaning.
    pub fn marked(self) -> Self {
        Self { marked: true, ..self }
    }
}

impl From<Colour> for Style {
    fn from(colour: Colour) -> Self {
        Self { colour, bg: None, bold: false, underlined: false, marked: false }
    }
}

impl From<Role> for Style {
    fn from(role: Role) -> Self {
        Colour::from(role).into()
    }
}
