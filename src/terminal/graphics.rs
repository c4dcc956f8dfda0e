//! Which picture protocol the terminal has, and how large its cells are.

use crate::ui::picture::{CellSize, Graphics, Resolution};

/// What a sixel terminal that does not tell is taken to have.
const DEFAULT_COLOUR_REGISTERS: u32 = 256;

// Terminals, by how their `TERM` or their reply to XTVERSION begins.
/// They claim sixel whether or not the terminal around them has it.
const MULTIPLEXERS: [&str; 3] = ["tmux", "screen", "zellij"];
/// Their support for the other protocols has gaps.
const ITERM2_TERMINALS: [&str; 3] = ["iterm2", "wezterm", "rio"];
/// They draw sextants themselves. Elsewhere the font may lack them, which cannot be detected.
const SEXTANT_TERMINALS: [&str; 7] =
    ["kitty", "xterm-kitty", "ghostty", "xterm-ghostty", "foot", "wezterm", "vte"];
/// The first `VTE_VERSION` that draws sextants.
const MIN_SEXTANT_VTE: u32 = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { colour_registers: u32 },
    Iterm2,
}

/// The `pictures` setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureSetting {
    Auto,
    Kitty,
    Sixel,
    Iterm2,
    Off,
}

/// What [`super::Terminal`] is to do about pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureMode {
    /// Whether to ask the terminal what it can show.
    pub probes: bool,
    pub protocol: Option<Protocol>,
}

/// What the terminal has replied to the queries about pictures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GraphicsReplies {
    pub has_kitty: bool,
    pub has_sixel: bool,
    pub name: String,
    pub colour_registers: Option<u32>,
    pub cell: Option<CellSize>,
}

/// What is known about the terminal's pictures: at first from the environment, and then from its replies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GraphicsSupport {
    is_multiplexer: bool,
    has_sextants: bool,
    has_kitty: bool,
    has_sixel: bool,
    has_iterm2: bool,
    colour_registers: Option<u32>,
    /// The window's pixels divided by its cells. Some terminals count their border in.
    measured_cell: Option<CellSize>,
    /// What the terminal replied, which is exact.
    reported_cell: Option<CellSize>,
}

impl GraphicsSupport {
    pub(super) fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let mut support = Self {
            is_multiplexer: ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| !variable(name).is_empty()),
            has_sextants: variable("VTE_VERSION")
                .parse()
                .is_ok_and(|version: u32| version >= MIN_SEXTANT_VTE),
            ..Self::default()
        };
        support.learn_name(&variable("TERM"));
        support
    }

    /// Adds to what is known. A reply to one query says nothing about the others.
    pub fn learn(&mut self, replies: &GraphicsReplies) {
        self.learn_name(&replies.name);
        self.has_kitty |= replies.has_kitty;
        self.has_sixel |= replies.has_sixel;
        self.colour_registers = replies.colour_registers.or(self.colour_registers);
        self.reported_cell = replies.cell.or(self.reported_cell);
    }

    /// Takes a new measurement from the window's size. A change means a new font, and outdates the reply.
    pub fn measure(&mut self, cell: Option<CellSize>) {
        if cell != self.measured_cell {
            (self.measured_cell, self.reported_cell) = (cell, None);
        }
    }

    pub fn mode(&self, setting: PictureSetting) -> PictureMode {
        let sixel =
            Protocol::Sixel { colour_registers: self.colour_registers.unwrap_or(DEFAULT_COLOUR_REGISTERS) };
        let protocol = match setting {
            PictureSetting::Kitty => Some(Protocol::Kitty),
            PictureSetting::Sixel => Some(sixel),
            PictureSetting::Iterm2 => Some(Protocol::Iterm2),
            PictureSetting::Auto if self.is_multiplexer || self.cell().is_none() => None,
            PictureSetting::Auto if self.has_iterm2 => Some(Protocol::Iterm2),
            // Terminals that have both, such as Konsole, have only a part of kitty's protocol.
            PictureSetting::Auto if self.has_sixel => Some(sixel),
            PictureSetting::Auto => self.has_kitty.then_some(Protocol::Kitty),
            PictureSetting::Off => None,
        };
        // tmux would take kitty's query for a new title of its pane.
        PictureMode { probes: setting != PictureSetting::Off && !self.is_multiplexer, protocol }
    }

    /// What views need to know.
    pub fn graphics(&self, setting: PictureSetting) -> Graphics {
        let resolution = match self.mode(setting).protocol {
            Some(_) => Resolution::Pixels,
            None if self.has_sextants && !self.is_multiplexer => Resolution::Sextants,
            None => Resolution::Quadrants,
        };
        Graphics { resolution, cell: self.cell().unwrap_or_default() }
    }

    fn cell(&self) -> Option<CellSize> {
        self.reported_cell.or(self.measured_cell)
    }

    fn learn_name(&mut self, name: &str) {
        let name = name.to_ascii_lowercase();
        let is_among = |terminals: &[&str]| terminals.iter().any(|terminal| name.starts_with(terminal));
        self.is_multiplexer |= is_among(&MULTIPLEXERS);
        self.has_sextants |= is_among(&SEXTANT_TERMINALS);
        self.has_iterm2 |= is_among(&ITERM2_TERMINALS);
    }
}

#[cfg(test)]
mod tests {
    use super::PictureSetting::{Auto, Off};
    use super::*;

    const SIXEL: Option<Protocol> = Some(Protocol::Sixel { colour_registers: 256 });

    fn replied(name: &str, has_kitty: bool, has_sixel: bool) -> GraphicsSupport {
        let (mut support, cell) = (GraphicsSupport::default(), CellSize::new(9, 18));
        support.learn(&GraphicsReplies {
            has_kitty,
            has_sixel,
            name: name.into(),
            cell,
            colour_registers: None,
        });
        support
    }

    fn with_variable(name: &str, value: &str) -> GraphicsSupport {
        GraphicsSupport::from_variables(|asked| if asked == name { value.into() } else { String::new() })
    }

    #[test]
    fn each_terminal_gets_its_best_protocol() {
        for (name, has_kitty, has_sixel, protocol) in [
            ("kitty(0.26.5)", true, false, Some(Protocol::Kitty)),
            ("ghostty 1.1.3", true, false, Some(Protocol::Kitty)),
            ("WezTerm 20240203", true, true, Some(Protocol::Iterm2)),
            ("iTerm2 3.5.0", false, true, Some(Protocol::Iterm2)),
            ("Konsole 24.02", true, true, SIXEL),
            ("", false, true, SIXEL),
            ("XTerm(379)", false, false, None),
            ("tmux 3.6a", false, true, None),
        ] {
            let support = replied(name, has_kitty, has_sixel);
            assert_eq!(support.mode(Auto).protocol, protocol, "{name}");
            assert_eq!(support.mode(Off), PictureMode { probes: false, protocol: None });
            assert_eq!(support.mode(PictureSetting::Sixel).protocol, SIXEL);
        }
    }

    #[test]
    fn a_multiplexer_is_not_asked_and_gets_quadrants() {
        for (name, value) in [("TMUX", "/tmp/tmux-0/default,1,0"), ("STY", "1.pts-0"), ("TERM", "screen.vte")]
        {
            let mut support = with_variable(name, value);
            support.learn(&GraphicsReplies { name: "foot(1.13)".into(), ..GraphicsReplies::default() });
            assert!(!support.mode(Auto).probes);
            assert_eq!(support.graphics(Auto).resolution, Resolution::Quadrants);
        }
    }

    #[test]
    fn sextants_are_used_only_where_the_terminal_draws_them() {
        let resolution = |support: GraphicsSupport| support.graphics(Off).resolution;
        assert_eq!(resolution(with_variable("VTE_VERSION", "7006")), Resolution::Sextants);
        assert_eq!(resolution(with_variable("TERM", "xterm-kitty")), Resolution::Sextants);
        assert_eq!(resolution(replied("foot(1.13)", false, true)), Resolution::Sextants);
        assert_eq!(resolution(with_variable("VTE_VERSION", "5202")), Resolution::Quadrants);
        assert_eq!(resolution(replied("XTerm(379)", false, false)), Resolution::Quadrants);
    }

    #[test]
    fn the_reported_cell_size_holds_until_the_font_changes() {
        let mut support = GraphicsSupport::default();
        support.learn(&GraphicsReplies { has_sixel: true, ..GraphicsReplies::default() });
        assert_eq!(support.mode(Auto).protocol, None, "pictures need a cell size");
        support.measure(CellSize::new(10, 19));
        support.learn(&GraphicsReplies { cell: CellSize::new(9, 18), ..GraphicsReplies::default() });
        support.measure(CellSize::new(10, 19));
        assert_eq!((support.cell(), support.mode(Auto).protocol), (CellSize::new(9, 18), SIXEL));
        support.measure(CellSize::new(12, 24));
        assert_eq!(support.cell(), CellSize::new(12, 24));
    }
}
