//! The list of endgame drills, and the one that is being played.

use super::attempt::Attempt;
use super::catalogue::DRILLS;
use super::drill::{Drill, Goal};
use super::progress::{Progress, Solution, Unfinished};
use crate::game::{Context, Event, HelpPage, Screen, Status};
use crate::games::chess::components::{ExerciseBoard, free_move_letters};
use crate::games::chess::progress::ProgressSection;
use crate::games::chess::rules::Variant;
use crate::games::chess::study::drills::{DrillAction, DrillList, Exit, ListEntry, preview};
use crate::games::chess::view::Tone;
use crate::text;
use crate::ui::widgets::heading;
use crate::ui::{Canvas, Role};

pub struct Endgames {
    progress: Progress,
    list: DrillList,
    preview: ExerciseBoard,
    attempt: Option<Attempt>,
}

impl Endgames {
    /// Opens the drill that was left unfinished, or else the list at the first that has not been solved.
    pub fn new(cx: &mut Context) -> Self {
        free_move_letters::<DrillAction>(&mut cx.keys, &Variant::standard());
        let (progress, unfinished) = (Progress::load(cx), Unfinished::load(cx));
        if let Some(index) = DRILLS.iter().position(|drill| unfinished.game_of(drill).is_some()) {
            return Self { attempt: Some(Attempt::new(&DRILLS[index], cx)), ..Self::listing(index, cx) };
        }
        Self::listing(DRILLS.iter().position(|drill| progress.best(drill).is_none()).unwrap_or(0), cx)
    }

    fn listing(chosen: usize, cx: &Context) -> Self {
        let progress = Progress::load(cx);
        let entry = |drill: &Drill| ListEntry {
            heading: drill.group.into(),
            name: drill.name.into(),
            note: match progress.best(drill) {
                None => (String::new(), Role::Dim),
                Some(Solution { had_help: true, .. }) => ("○".into(), Role::Dim),
                Some(_) => ("✓".into(), Role::Good),
            },
        };
        let list = DrillList::new(DRILLS.iter().map(entry).collect(), chosen);
        Self { progress, list, preview: preview_of(&DRILLS[chosen], cx), attempt: None }
    }

    fn chosen(&self) -> &'static Drill {
        &DRILLS[self.list.chosen()]
    }

    fn list_prompt(&self) -> String {
        let standing = match self.progress.best(self.chosen()) {
            None => String::new(),
            Some(Solution { had_help: true, .. }) => " Solved with help so far.".into(),
            Some(_) if self.chosen().goal == Goal::Draw => " Solved.".into(),
            Some(Solution { moves, .. }) => format!(" Your best is {}.", text::count(moves, "move")),
        };
        format!("{}{standing}", self.chosen().task())
    }
}

fn preview_of(drill: &Drill, cx: &Context) -> ExerciseBoard {
    let game = drill.game();
    let player = game.start().turn();
    preview(game, player, cx)
}

impl Screen for Endgames {
    fn status(&self, cx: &Context) -> Status {
        match &self.attempt {
            Some(attempt) => Status { can_cancel: true, ..attempt.status(cx) },
            None => DrillList::screen_status(self.preview.pane.min_size()),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let chosen = self.list.chosen();
        let Some(attempt) = &mut self.attempt else {
            if self.list.handle(&event) {
                self.attempt = Some(Attempt::new(self.chosen(), cx));
            } else if self.list.chosen() != chosen {
                self.preview = preview_of(self.chosen(), cx);
            }
            return;
        };
        match attempt.handle(&event, cx) {
            Some(Exit::ToNext) if chosen + 1 < DRILLS.len() => {
                *self = Self::listing(chosen + 1, cx);
                self.attempt = Some(Attempt::new(self.chosen(), cx));
            }
            Some(_) => *self = Self::listing(chosen, cx),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(attempt) = &self.attempt {
            return attempt.draw(canvas);
        }
        let layout = self.preview.layout(canvas);
        let solved = DRILLS.iter().filter(|drill| self.progress.best(drill).is_some()).count();
        heading(canvas, layout.heading, "Endgames", &format!("{solved} of {} solved", DRILLS.len()));
        self.list.draw(canvas, layout.side, "Drills");
        self.preview.draw(canvas, &layout, (self.list_prompt(), Tone::Plain), "");
    }

    fn help(&self) -> Vec<HelpPage> {
        // A small window cuts the explanation short, so the help has it too.
        let Drill { name, explanation, .. } = self.chosen();
        let drill = HelpPage::new("This drill", format!("# {name}\n{}\n{explanation}", self.chosen().task()));
        super::help().into_iter().chain([drill]).collect()
    }
}
