//! Runs commands, and shows what came of them.

use super::{Browser, Effect, Play, Thinker, commands_page};
use crate::game::{Context, Navigation, Screen};
use crate::games::chess::commands::lists::{self, List};
use crate::games::chess::commands::storage::Existing;
use crate::games::chess::commands::{Command, Edit, Refusal, Reply};
use crate::games::chess::editor::Editor;
use crate::games::chess::rules::Setup;

impl Play {
    pub(super) fn run(&mut self, command: Command, cx: &mut Context) {
        let reply = self.carry_out(command, cx);
        self.follow(reply, cx);
    }

    /// Lists are about the position on the board. All else is done to the game as it stands.
    pub(super) fn carry_out(&mut self, command: Command, cx: &Context) -> Result<Reply, Refusal> {
        let (variant, shown) = (self.variant(), self.shown_position());
        match command {
            Command::Moves(whose) => lists::moves(variant, shown, whose, self.desk.letters).map(Reply::List),
            Command::Threats => Ok(Reply::List(lists::threats(variant, shown))),
            Command::ShowPieces => Ok(Reply::List(lists::pieces(variant, shown))),
            _ => self.desk.run(command, cx.now),
        }
    }

    pub(super) fn follow(&mut self, reply: Result<Reply, Refusal>, cx: &mut Context) {
        let reply = match reply {
            Ok(reply) => reply,
            Err(refusal) => return self.refuse(refusal),
        };
        if matches!(reply, Reply::Moved { .. } | Reply::Entering | Reply::Changed(_) | Reply::Hint) {
            (self.browser, self.effect) = (Browser::default(), None);
        }
        match reply {
            Reply::Moved { landings_seen } => {
                self.game_changed(cx);
                let effect = Effect::of_last_move(self.table().game(), landings_seen, cx.now);
                self.effect = effect.filter(|effect| cx.look.effects && effect.is_a_chain());
            }
            Reply::Entering => self.offer_promotions(),
            Reply::Changed(news) => {
                self.game_changed(cx);
                if self.table().acting_person().is_none() && !self.table().is_over() {
                    self.thinker = Thinker::Held;
                }
                self.report(news);
            }
            Reply::Said(news) => self.report(news),
            Reply::List(list) => self.show_lists(vec![list]),
            Reply::Ask(question) => self.ask(question),
            Reply::DrawOffered => self.offer_draw(cx),
            Reply::Hint => self.ask_for_hint(cx),
            Reply::Start(game) => cx.navigate(Navigation::Start(Box::new(crate::games::chess::ChessConfig(
                self.table().setup_for(&game),
            )))),
            Reply::Edit(edit) => self.edit(&edit, cx),
            Reply::Load(path) => self.load(path, cx),
            Reply::Save(path) => self.save(path, Existing::Keep, cx),
            Reply::Position => {
                let lines = vec![self.variant().position_text(self.shown_position())];
                self.show_lists(vec![List { title: "The position".into(), lines }]);
            }
            Reply::Replay => {
                self.browser = Browser::default();
                self.autoplay(cx);
            }
            Reply::Flip => self.desk.table.turn_board(),
            Reply::Help => cx.navigate(Navigation::Help(commands_page().title)),
            Reply::Quit => cx.navigate(Navigation::Leave),
        }
    }

    fn edit(&mut self, edit: &Edit, cx: &mut Context) {
        let mut draft = Setup::of(self.shown_position());
        match edit.apply(&mut draft, self.variant()) {
            Ok(()) => self.open_editor(&draft, cx),
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn open_editor(&mut self, draft: &Setup, cx: &mut Context) {
        let editor = Editor::over_game(self.table(), self.shown_position(), draft.clone(), cx);
        cx.navigate(Navigation::Open(Box::new(editor)));
    }

    /// Opens a screen over the game, to which Esc comes back.
    pub(super) fn open(&mut self, screen: anyhow::Result<Box<dyn Screen>>, cx: &mut Context) {
        match screen {
            Ok(screen) => cx.navigate(Navigation::Open(screen)),
            Err(error) => self.refuse(format!("{error:#}")),
        }
    }
}
