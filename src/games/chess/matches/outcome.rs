//! What a match reports to the outside: its snapshot, its outcome and its PGN.

use super::{Match, Seat};
use crate::game::{Outcome, Score, Snapshot, Verdict};
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{Ending, Player, Reason};
use crate::text::{self, clean};

impl Match {
    /// "two players", "level 3".
    pub fn players_text(&self) -> String {
        match (self.has_computer(), self.config.seats.len()) {
            (true, _) if self.people().next().is_none() => format!("watching level {}", self.config.level),
            (true, _) => format!("level {}", self.config.level),
            (false, 2) => "two players".into(),
            (false, _) => "three players".into(),
        }
    }

    /// The computer's name, if it has this seat.
    pub fn computer_name(&self, player: Player) -> Option<String> {
        let program = self.config.engine.as_deref().and_then(|command| command.split_whitespace().next());
        let name = program.and_then(|program| program.rsplit(['/', '\\']).next()).unwrap_or("Computer");
        (self.seat(player) == Seat::Computer).then(|| format!("{}, level {}", clean(name), self.config.level))
    }

    pub fn snapshot(&self) -> Snapshot {
        let summary = format!(
            "{}, {}, move {}",
            self.variant().name(),
            self.players_text(),
            self.position().move_number()
        );
        let moved = self.game.positions()[..self.plies()]
            .iter()
            .any(|before| self.seat(before.turn()) == Seat::Person);
        Snapshot::new(summary, moved || self.game.undone_moves().len() > 0, self.clone())
    }

    /// The game with its date, players and clocks, which prints as PGN or PDN. Whatever a loaded game came
    /// with is kept, and nothing is added to one that has not been played on.
    pub fn export(&self) -> GameTree {
        let mut tree = match &self.source {
            Some(source) if source.main_game().moves() == self.game.moves() => {
                return GameTree::clone(source).with_game(&self.game);
            }
            Some(source) => GameTree::clone(source).with_game(&self.game),
            None => GameTree::of(&self.game),
        };
        if let Some(date) = self.date.filter(|_| tree.tags.known("Date").is_none()) {
            tree.set_date(date);
        }
        for &player in self.variant().players() {
            if let Some(name) = self.computer_name(player).filter(|_| tree.player(player).is_none()) {
                tree.set_player(player, &name);
            }
        }
        if let Some(clocks) = &self.clocks {
            tree.set_clocks(clocks.control().base(), clocks.control().increment(), []);
            let timed = (1..=self.plies()).rev().take_while(|&ply| clocks.have_started(ply));
            for (ply, node) in timed.zip(tree.main_line().into_iter().rev()) {
                let mover = self.game.positions()[ply - 1].turn();
                tree.annotations_mut(node).clock = Some(clocks.left_after(ply, mover));
            }
        }
        tree
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let ending = self.game.ending()?;
        let (variant, verdict) = (self.variant(), self.verdict(ending));
        let moves = self.plies().div_ceil(self.config.seats.len());
        let points =
            |&player: &Player| (variant.player_name(player).into(), ending.score(player).to_string());
        let mut figures = match variant.players() {
            [_, _] => vec![("Result".into(), self.game.result_text())],
            players => players.iter().map(points).collect(),
        };
        figures.extend([("Moves".into(), moves.to_string()), ("Time".into(), text::clock(self.last_event))]);
        figures.extend(self.has_computer().then(|| ("Level".into(), self.config.level.to_string())));
        Some(Outcome {
            title: title(ending).into(),
            message: format!("{}.", variant.ending_text(ending)),
            figures,
            chart: None,
            table: format!("{}, {}", variant.name(), self.players_text()),
            summary: format!("{} in {}", self.game.result_text(), text::count(moves as u64, "move")),
            verdict,
            score: (verdict == Verdict::Won)
                .then_some(Score::Milliseconds(self.last_event.as_millis() as u64)),
            time: self.last_event,
            again: Outcome::NEW_GAME,
            aids: self.config.aids.clone(),
        })
    }

    /// Only one person against the computer wins or loses for the record.
    fn verdict(&self, ending: Ending) -> Verdict {
        let [person] = self.people().collect::<Vec<_>>()[..] else { return Verdict::Played };
        let is_beaten =
            self.variant().players().iter().any(|&other| ending.score(other) > ending.score(person));
        match ending.winner() {
            Some(winner) if winner == person => Verdict::Won,
            _ if is_beaten => Verdict::Lost,
            _ => Verdict::Drawn,
        }
    }
}

fn title(ending: Ending) -> &'static str {
    match ending.reason {
        Reason::Checkmate => "Checkmate",
        Reason::Stalemate => "Stalemate",
        Reason::NoMoves => "No moves left",
        Reason::Resignation(_) => "Resigned",
        Reason::Time(_) | Reason::TimeWithoutMaterial(_) => "Out of time",
        _ => "Draw",
    }
}
