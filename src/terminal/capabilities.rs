//! What the terminal can show, detected from environment variables so that start-up never waits for a reply.

use super::graphics::GraphicsSupport;
use crate::ui::Depth;

/// Words in a `TERM` that mean true colour. They matter because SSH does not pass `COLORTERM` on.
#[rustfmt::skip]
const TRUE_COLOUR_TERMS: [&str; 18] = [
    "direct", "truecolor", "24bit", "alacritty", "contour", "foot", "ghostty", "gnome", "iterm2", "kitty",
    "konsole", "mintty", "mlterm", "rio", "st", "vscode", "vte", "wezterm",
];

/// Values of `TERM_PROGRAM` or `LC_TERMINAL` that mean true colour.
const TRUE_COLOUR_PROGRAMS: [&str; 9] =
    ["ghostty", "hyper", "iterm.app", "iterm2", "mintty", "rio", "tabby", "vscode", "wezterm"];

/// Variables that only terminals with true colour set.
const TRUE_COLOUR_VARIABLES: [&str; 7] = [
    "ALACRITTY_WINDOW_ID",
    "KITTY_WINDOW_ID",
    "KONSOLE_VERSION",
    "MLTERM",
    "VTE_VERSION",
    "WT_SESSION",
    "XTERM_VERSION",
];

/// Values of `TERM` that do not mention 256 colours, though the terminals that use them have them.
const INDEXED_TERMS: [&str; 5] = ["ms-terminal", "nsterm", "putty", "tmux", "xterm"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: Depth,
    /// Whether to draw only ASCII, because the terminal's font lacks chess pieces.
    pub ascii: bool,
    pub graphics: GraphicsSupport,
}

impl Capabilities {
    pub fn detect() -> Self {
        let mut capabilities = Self::from_variables(|name| std::env::var(name).unwrap_or_default());
        capabilities.graphics.measure(super::cell_size());
        capabilities
    }

    fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let name = term.to_lowercase();
        let is_program =
            |variable_name| TRUE_COLOUR_PROGRAMS.contains(&variable(variable_name).to_lowercase().as_str());
        // A multiplexer inherits the variables of the terminal around it, but not its colours.
        let names_its_terminal = name.starts_with("xterm")
            && (is_program("TERM_PROGRAM")
                || is_program("LC_TERMINAL")
                || TRUE_COLOUR_VARIABLES.iter().any(|name| !variable(name).is_empty()));
        let has_true_colour = cfg!(windows)
            || matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || name.split(['-', '+']).any(|word| TRUE_COLOUR_TERMS.contains(&word))
            || names_its_terminal;
        let depth = if !variable("NO_COLOR").is_empty() {
            Depth::Monochrome
        } else if term == "linux" {
            Depth::Sixteen
        } else if has_true_colour {
            Depth::TrueColour
        } else if name.contains("256color") || INDEXED_TERMS.contains(&name.as_str()) {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };
        Self { depth, ascii: term == "linux", graphics: GraphicsSupport::from_variables(&variable) }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn detected(variables: &[(&str, &str)]) -> (Depth, bool) {
        let value = |name: &str| {
            variables.iter().find(|(known, _)| *known == name).map_or("", |found| found.1).into()
        };
        let capabilities = Capabilities::from_variables(value);
        (capabilities.depth, capabilities.ascii)
    }

    #[test]
    fn colours_step_down_to_what_the_terminal_announces() {
        assert_eq!(detected(&[("TERM", "xterm"), ("COLORTERM", "truecolor")]), (Depth::TrueColour, false));
        assert_eq!(detected(&[("TERM", "tmux-256color"), ("COLORTERM", "yes")]), (Depth::Indexed, false));
        assert_eq!(detected(&[("TERM", "xterm-kitty")]), (Depth::TrueColour, false));
        assert_eq!(
            detected(&[("TERM", "xterm"), ("XTERM_VERSION", "XTerm(379)")]),
            (Depth::TrueColour, false)
        );
        assert_eq!(detected(&[("TERM", "screen")]), (Depth::Sixteen, false));
        assert_eq!(detected(&[("TERM", "linux"), ("COLORTERM", "24bit")]), (Depth::Sixteen, true));
        assert_eq!(detected(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), (Depth::Monochrome, false));
    }

    #[test]
    fn terminals_that_do_not_announce_their_colours_are_known_by_name() {
        for (variables, depth) in [
            (&[("TERM", "mlterm")][..], Depth::TrueColour),
            (&[("TERM", "st-256color")], Depth::TrueColour),
            (&[("TERM", "xterm"), ("MLTERM", "3.9.0")], Depth::TrueColour),
            (&[("TERM", "xterm-256color"), ("LC_TERMINAL", "iTerm2")], Depth::TrueColour),
            (&[("TERM", "xterm-256color"), ("WT_SESSION", "1")], Depth::TrueColour),
            (&[("TERM", "xterm-256color"), ("TERM_PROGRAM", "Apple_Terminal")], Depth::Indexed),
            (&[("TERM", "screen.xterm-256color"), ("VTE_VERSION", "7000")], Depth::Indexed),
            (&[("TERM", "screen.mlterm")], Depth::Sixteen),
            (&[("TERM", "xterm")], Depth::Indexed),
            (&[("TERM", "putty")], Depth::Indexed),
            (&[("TERM", "xterm-16color")], Depth::Sixteen),
            (&[("TERM", "vt100")], Depth::Sixteen),
        ] {
            assert_eq!(detected(variables).0, depth, "{variables:?}");
        }
    }
}
