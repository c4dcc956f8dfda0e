//! What the terminal can show, detected from environment variables so that start-up never waits for a reply.

use crate::ui::Depth;

/// Known by `TERM` alone, since SSH does not pass `COLORTERM` on.
const TRUE_COLOUR_TERMINALS: [&str; 6] = ["direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: Depth,
    /// Whether to draw only ASCII, because the terminal's font lacks chess pieces.
    pub ascii: bool,
}

impl Capabilities {
    pub fn detect() -> Self {
        Self::from_variables(|name| std::env::var(name).unwrap_or_default())
    }

    fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let has_true_colour = cfg!(windows)
            || matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || TRUE_COLOUR_TERMINALS.iter().any(|name| term.contains(name))
            // xterm clears COLORTERM, and sets this instead.
            || (term.starts_with("xterm") && !variable("XTERM_VERSION").is_empty());
        let depth = if !variable("NO_COLOR").is_empty() {
            Depth::Monochrome
        } else if term == "linux" {
            Depth::Sixteen
        } else if has_true_colour {
            Depth::TrueColour
        } else if term.contains("256color") {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };
        Self { depth, ascii: term == "linux" }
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
}
