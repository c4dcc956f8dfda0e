//! Why the computer gave no answer.

use crate::text::capitalised;

pub type Result<T> = std::result::Result<T, EngineError>;

/// The built-in engine fails only with the first two.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("the search was stopped")]
    Cancelled,
    #[error("there is no move to make")]
    NoMove,
    #[error("the engine's command is empty or has an unclosed quote")]
    BadCommand,
    #[error("the engine \"{0}\" was not found{advice}", advice = advice_for(.0))]
    NotFound(String),
    #[error("the engine \"{engine}\" could not be started: {cause}")]
    CannotStart { engine: String, cause: String },
    #[error("the engine {0} did not answer as a UCI engine; some need an option such as --uci")]
    NotUci(String),
    #[error("the engine {0} stopped answering")]
    Timeout(String),
    #[error("the engine {0} kept printing without giving an answer")]
    Flooding(String),
    #[error("the engine {0} quit unexpectedly")]
    Quit(String),
    #[error("the engine {engine} answered \"{answer}\", which is not a legal move")]
    IllegalMove { engine: String, answer: String },
    #[error("the engine {0} gave no score for the position")]
    NoScore(String),
    #[error("the engine {engine} does not play {variant}")]
    UnsupportedVariant { engine: String, variant: String },
}

impl EngineError {
    /// The notice for places where the built-in engine takes over without asking.
    pub fn fallback_notice(&self) -> String {
        format!("{}. The built-in engine takes over.", capitalised(&self.to_string()))
    }
}

fn advice_for(program: &str) -> &'static str {
    if program.contains(std::path::is_separator) { "" } else { "; give its full path" }
}
