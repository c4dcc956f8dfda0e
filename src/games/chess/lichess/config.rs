//! Opens the Lichess page.

use anyhow::Result;

use super::MODE;
use super::api::{GameTerms, Id};
use super::page::LichessPage;
use crate::game::{Config, Context, Screen, Setup};

/// What the page does first. Only the command line can say: no save starts a game on Lichess.
#[derive(Clone, Default)]
pub enum Opening {
    #[default]
    List,
    LogIn,
    Seek(GameTerms),
    Game(Id),
}

#[derive(Default)]
pub struct LichessConfig {
    pub(super) opening: Opening,
}

impl Config for LichessConfig {
    fn setup(&self) -> Setup {
        Setup::new(MODE.id)
    }

    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        Ok(Box::new(LichessPage::new(self.opening.clone(), cx)))
    }
}
