//! Getting into a game: a new one, a saved one or a replay.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context as _, Result};

use super::AppContext;
use super::commands::{self, Command, QUESTION};
use super::help::Help;
use super::lobby::Lobby;
use super::menu::Menu;
use super::page::{Page, PageInput, Step};
use super::play::Play;
use super::scores::Records;
use crate::game::{Context, Discarding, Game, Setup};
use crate::store::{Replay, Save};
use crate::ui::widgets::Dialog;
use crate::ui::{Canvas, Control, Key, Role};

/// Where the command line asks the arcade to open.
pub enum Opening {
    Menu,
    /// The game last left unfinished, or else the first mode.
    Continue(&'static dyn Game),
    Start(&'static dyn Game, Setup),
    Replay(Box<Play>),
}

impl Opening {
    pub fn replay(path: &Path, shell: &mut AppContext) -> Result<Self> {
        let replay = Replay::read(path)?;
        let game = shell.game(&replay.game).context("it is of a game that this arcade does not have");
        let play = game.and_then(|game| review(game, &replay, shell.context(game), shell));
        Ok(Self::Replay(Box::new(play.with_context(|| format!("{} cannot be replayed", path.display()))?)))
    }
}

pub fn first_pages(opening: Opening, shell: &mut AppContext) -> Result<Vec<Box<dyn Page>>> {
    let (game, top): (_, Box<dyn Page>) = match opening {
        Opening::Menu => return Ok(vec![Box::new(Menu::at(0, shell))]),
        Opening::Replay(play) => (play.game(), play),
        Opening::Start(game, setup) => (game, start_or_ask(game, setup, shell)?),
        Opening::Continue(game) => {
            let saves = shell.store.saves(game.info().id).to_vec();
            match saves.iter().find_map(|save| resume(game, save, shell)) {
                Some(play) => (game, Box::new(play)),
                None => (game, start_or_ask(game, Setup::new(game.info().modes[0].id), shell)?),
            }
        }
    };
    let index = shell.games.iter().position(|known| known.info().id == game.info().id).unwrap_or(0);
    Ok(vec![Box::new(Menu::at(index, shell)), Box::new(Lobby::new(game)), top])
}

/// Starts a game, after a question if it would replace one with progress.
pub fn start(game: &'static dyn Game, setup: Setup, shell: &mut AppContext) -> Step {
    match Afresh::if_due(game, &setup, shell) {
        Some(question) => Step::push(question),
        None => Step::after_leaving(move |shell| {
            or_notice(start_or_ask(game, setup, shell), shell).map_or(Step::Stay, Step::Push)
        }),
    }
}

/// A save that the rules refuse is set aside, with a notice.
pub fn resume(game: &'static dyn Game, save: &Save, shell: &mut AppContext) -> Option<Play> {
    let (mut cx, records) = Records::context(game, shell);
    cx.now = Duration::from_millis(save.header.elapsed_ms);
    match game.resume(&save.record, &mut cx) {
        Ok(session) => Some(Play::new(game, session, cx, shell).resumed(save, records)),
        Err(error) => {
            shell.store.reject_save(game.info().id, &save.revision(), format!("{error:#}"));
            None
        }
    }
}

pub fn review(
    game: &'static dyn Game,
    replay: &Replay,
    mut cx: Context,
    shell: &mut AppContext,
) -> Result<Play> {
    let session = game.review(&replay.record, &mut cx)?;
    Ok(Play::new(game, session, cx, shell))
}

/// Writes a replay file, and says where it went or why it did not.
pub fn export(replay: &Replay, shell: &mut AppContext) {
    shell.notify(match replay.export(&shell.environment.current_folder) {
        Ok(path) => format!("Exported. Watch it with: arcade replay {}", path.display()),
        Err(error) => {
            format!("Cannot write a replay file in the current folder: {}", crate::files::cause_of(&error))
        }
    });
}

pub fn or_notice<T>(result: Result<T>, shell: &mut AppContext) -> Option<T> {
    result.map_err(|error| shell.notify(format!("{error:#}"))).ok()
}

fn saves_in_slot(game: &dyn Game, setup: &Setup, shell: &mut AppContext) -> Vec<Save> {
    let slot = game.slot(setup);
    shell.store.saves(game.info().id).iter().filter(|save| save.header.slot == slot).cloned().collect()
}

fn start_or_ask(game: &'static dyn Game, setup: Setup, shell: &mut AppContext) -> Result<Box<dyn Page>> {
    if let Some(question) = Afresh::if_due(game, &setup, shell) {
        return Ok(Box::new(question));
    }
    let displaced = saves_in_slot(game, &setup, shell);
    let must_go_on = displaced.iter().find(|save| save.header.has_progress);
    Ok(Box::new(match must_go_on.and_then(|save| resume(game, save, shell)) {
        Some(play) => play,
        None => start_over(game, setup, &displaced, shell)?,
    }))
}

/// The saves go only once the new game has started.
fn start_over(
    game: &'static dyn Game,
    setup: Setup,
    displaced: &[Save],
    shell: &mut AppContext,
) -> Result<Play> {
    let (mut cx, records) = Records::context(game, shell);
    for save in displaced {
        game.discard(&save.record, &mut cx);
    }
    let session = game.start(&setup, &mut cx)?;
    for save in displaced {
        shell.store.remove_save(game.info().id, save.revision());
    }
    Ok(Play::new(game, session, cx, shell).started(setup, records, shell))
}

#[derive(Clone, Copy)]
enum Answer {
    Continue,
    StartAfresh,
    Cancel,
}

/// The question before a saved game is replaced.
struct Afresh {
    game: &'static dyn Game,
    setup: Setup,
    save_id: u64,
    dialog: Dialog<Answer>,
}

impl Afresh {
    /// Absent unless a new game can replace one with progress.
    fn if_due(game: &'static dyn Game, setup: &Setup, shell: &mut AppContext) -> Option<Self> {
        let save = saves_in_slot(game, setup, shell).into_iter().find(|save| save.header.has_progress)?;
        let cost = match game.discarding(&save.record, &shell.context(game)) {
            Discarding::Free => "",
            Discarding::Costs(cost) => cost,
            Discarding::Impossible => return None,
        };
        let summary = &save.header.summary;
        let question = format!("You have a game in progress: {summary}. A new game would replace it. {cost}");
        let answers = [
            ("Continue it", Answer::Continue),
            ("Start afresh", Answer::StartAfresh),
            ("Cancel", Answer::Cancel),
        ];
        let dialog = Dialog::new("Start afresh?", question.trim_end(), answers);
        Some(Self { game, setup: setup.clone(), save_id: save.header.id, dialog })
    }
}

impl Page for Afresh {
    fn input(&mut self, input: PageInput, _: &mut AppContext) -> Step {
        let continues = match answer(&mut self.dialog, &input) {
            None => return Step::Stay,
            Some(Answer::Cancel) => return Step::Pop,
            Some(answer) => matches!(answer, Answer::Continue),
        };
        let (game, setup, id) = (self.game, self.setup.clone(), self.save_id);
        Step::after_leaving(move |shell| {
            // Leaving may have saved the game once more.
            let save = saves_in_slot(game, &setup, shell).into_iter().find(|save| save.header.id == id);
            let play = if continues {
                save.and_then(|save| resume(game, &save, shell))
            } else {
                or_notice(start_over(game, setup, save.as_slice(), shell), shell)
            };
            play.map_or(Step::Stay, Step::push)
        })
    }

    fn draw(&self, canvas: &mut Canvas, _: &AppContext) {
        self.dialog.draw(canvas);
    }

    fn footer(&self) -> Vec<&'static Control> {
        commands::footer(QUESTION)
    }

    fn help(&mut self, _: &mut AppContext) -> Step {
        let text = "Each mode keeps one game in progress. Starting afresh throws that game away.";
        Step::push(Help::for_page("Saved games", text, QUESTION))
    }

    fn accent(&self) -> Role {
        self.game.info().accent
    }

    fn is_dialog(&self) -> bool {
        true
    }
}

/// Works a dialog with the keys that the footer shows for a question.
pub fn answer<T: Clone>(dialog: &mut Dialog<T>, input: &PageInput) -> Option<T> {
    match (Command::of(QUESTION, input), input) {
        (Some(Command::Previous), _) => dialog.key(Key::Left),
        (Some(Command::Next), _) => dialog.key(Key::Right),
        (Some(Command::Choose), _) => dialog.key(Key::Enter),
        (_, PageInput::Item(item)) => dialog.answer(*item),
        _ => None,
    }
}
