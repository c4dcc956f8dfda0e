use serde_json::{Value, json};

use crate::app::testing::Arcade;
use crate::game::{Event, Participant, Screen};
use crate::games::hangman::Hangman;
use crate::games::hangman::friends::message::{Guesses, Message, Progress, Reveal, Salt, SecretGuess, Step};
use crate::games::hangman::friends::{MAX_ATTEMPTS, Match, MatchScreen, MatchTerms, Phase};
use crate::games::hangman::rules::{self, Language, Mask, Move, Round};
use crate::net::{self, Entry, Payload, Rejection, SeatAction};
use crate::rng::SeededRng;
use crate::ui::Key;

const OUT_OF_TURN: &str = "moved out of turn";
const LIMIT_MS: u64 = 180_000;

/// The first turn of a match, with honest players unless a test steps in. Seat 0 sets.
struct FirstTurn {
    game: Match,
    rounds: Vec<Round>,
    salt: Salt,
    now_ms: u64,
}

impl FirstTurn {
    fn with(terms: MatchTerms, players: usize, word: &str, hint: &str) -> Self {
        let round = net::Round { number: 0, seed: 0, names: vec![String::new(); players], seat: None };
        let start = terms.round_of(rules::Entry::new(word, hint).unwrap()).unwrap();
        let (game, salt) = (Match::new(terms, &round).unwrap(), Salt::new(&mut SeededRng::new(1)));
        Self { game, rounds: vec![start; players], salt, now_ms: 0 }
    }

    fn new(players: usize) -> Self {
        Self::with(MatchTerms { attempts: 2, ..MatchTerms::default() }, players, "otter", "")
    }

    fn set(&self) -> Step {
        let start = &self.rounds[0];
        let commitment = self.salt.commit_to_word(start.word(), start.hint().unwrap_or_default());
        Step::Set { blank: Mask::of(start), commitment }
    }

    fn guess(&self, seat: usize, played: &Move) -> Step {
        Step::Guess { commitment: self.salt.commit_to_guess(self.rounds[seat].turns().len(), played) }
    }

    fn reveal(&self) -> Reveal {
        let moves = |round: &Round| round.turns().iter().map(|turn| turn.played.clone()).collect();
        Reveal {
            word: self.rounds[0].word().into(),
            hint: self.rounds[0].hint().unwrap_or_default().into(),
            salt: self.salt,
            guesses: self
                .rounds
                .iter()
                .map(|round| Some(Guesses { salt: self.salt, moves: moves(round) }))
                .collect(),
        }
    }

    #[track_caller]
    fn send(&mut self, seat: usize, step: Step) -> &mut Self {
        self.game.apply(&Entry::sent(seat, self.now_ms, &Message { turn: 0, step })).unwrap();
        self
    }

    fn start(mut self) -> Self {
        self.send(0, self.set());
        self
    }

    fn play(&mut self, seat: usize, played: &Move) -> &mut Self {
        self.send(seat, self.guess(seat, played));
        self.rounds[seat].play(played).unwrap();
        self.send(0, Step::Answer { to: seat, progress: Progress::of(&self.rounds[seat]) })
    }

    fn letters(&mut self, seat: usize, letters: &str) -> &mut Self {
        letters.chars().fold(self, |turn, letter| turn.play(seat, &Move::Letter(letter)))
    }

    fn time_up(&mut self, after_ms: u64) -> &mut Self {
        self.now_ms += after_ms;
        self.send(0, Step::TimeUp)
    }

    fn leave(&mut self, seat: usize) {
        self.game.apply(&Entry::of(seat, self.now_ms, SeatAction::Left)).unwrap();
    }

    fn points(&self) -> Vec<u32> {
        (0..self.rounds.len()).map(|seat| self.game.points(seat)).collect()
    }

    #[track_caller]
    fn refusal_of(&mut self, seat: usize, message: &Value) -> String {
        let before = format!("{:?}", self.game);
        let rejection = self.game.apply(&Entry::sent(seat, self.now_ms, message)).unwrap_err();
        assert_eq!(format!("{:?}", self.game), before, "a refused message changed the match");
        if let Rejection::Illegal(reason) = rejection { reason } else { "stale".into() }
    }

    #[track_caller]
    fn refusal(&mut self, seat: usize, step: &Step) -> String {
        self.refusal_of(seat, &json!({"turn": 0, "step": step}))
    }

    fn every_step(&self) -> [Step; 5] {
        let answer = Step::Answer { to: 1, progress: Progress { hidden_letters: 4, attempts_left: 2 } };
        [self.set(), self.guess(1, &Move::Hint), answer, Step::Refuse { to: 1 }, Step::Reveal(self.reveal())]
    }
}

#[test]
fn finders_score_their_attempts_and_the_setter_scores_for_the_rest() {
    let mut turn = FirstTurn::new(4).start();
    turn.letters(2, "x").play(2, &Move::Word("otter".into())).letters(1, "oter").letters(3, "oxz");
    let reveal = Step::Reveal(turn.reveal());
    assert_eq!(turn.send(0, reveal).points(), [2, 2, 3, 0]);
    assert_eq!(turn.time_up(7000).game.turn.setter, 1);
}

#[test]
fn every_message_is_refused_when_malformed() {
    let mut turn = FirstTurn::new(2);
    let mut steps = vec![json!("win"), json!({"time-up": 1}), json!(null)];
    for step in turn.every_step().map(|step| json!(step)) {
        let (kind, fields) = step.as_object().unwrap().iter().next().unwrap();
        for field in fields.as_object().unwrap().keys() {
            for wrong in [json!(null), json!(-1), json!([true]), json!({"a": 1})] {
                steps.push(step.clone());
                steps.last_mut().unwrap()[kind][field] = wrong;
            }
        }
    }
    let messages = steps.iter().map(|step| json!({"turn": 0, "step": step}));
    for message in messages.chain([json!({"step": "time-up"}), json!({"turn": -1, "step": "time-up"})]) {
        assert!(turn.refusal_of(0, &message).contains("makes no sense"), "{message}");
    }
    for text in ["", "_", "__a", "__\u{1b}", &"_".repeat(41)] {
        let mut set = json!({"turn": 0, "step": turn.set()});
        set["step"]["set"]["blank"]["text"] = text.into();
        assert_eq!(turn.refusal_of(0, &set), "set a word that cannot be played");
    }
}

#[test]
fn every_message_is_refused_from_the_wrong_player_or_too_early_and_ignored_too_late() {
    let mut turn = FirstTurn::new(3);
    let [set, guess, answer, refuse, reveal] = turn.every_step();
    let steps = [(0, &set), (1, &guess), (0, &answer), (0, &refuse), (0, &reveal)];
    let phases = [Phase::Setting, Phase::Guessing, Phase::Guessing, Phase::Guessing, Phase::Revealing];
    for next in [&set, &Step::TimeUp, &reveal, &Step::TimeUp] {
        for ((seat, step), phase) in steps.into_iter().zip(phases) {
            assert_eq!(turn.refusal(1 - seat, step), OUT_OF_TURN);
            assert_eq!(turn.refusal_of(seat, &json!({"turn": 1, "step": step})), OUT_OF_TURN);
            if phase != turn.game.turn.phase {
                let expected = if phase > turn.game.turn.phase { OUT_OF_TURN } else { "stale" };
                assert_eq!(turn.refusal(seat, step), expected);
            }
        }
        assert_eq!(turn.refusal(0, &Step::TimeUp), "stale");
        turn.now_ms += LIMIT_MS;
        assert!(turn.refusal(1, &Step::TimeUp).contains("only the host"));
        turn.send(0, next.clone());
    }
    assert!(steps.into_iter().all(|(seat, step)| turn.refusal(seat, step) == "stale"));
}

#[test]
fn guesses_and_answers_alternate_and_each_answer_is_possible() {
    let mut turn = FirstTurn::new(3).start();
    let [_, guess, answer, refuse, _] = turn.every_step();
    for step in [&answer, &refuse] {
        assert_eq!(turn.refusal(0, step), "answered a guess that nobody made");
    }
    assert_eq!(turn.send(1, guess.clone()).refusal(1, &guess), "guessed again before the answer");
    for (hidden_letters, attempts_left) in [(5, 2), (6, 1), (4, 3), (5, 0)] {
        let impossible = Step::Answer { to: 1, progress: Progress { hidden_letters, attempts_left } };
        assert_eq!(turn.refusal(0, &impossible), "gave an impossible answer");
    }
    for to in [0, 3, usize::MAX] {
        assert_eq!(turn.refusal(0, &Step::Refuse { to }), OUT_OF_TURN);
    }
    assert_eq!(turn.letters(2, "xz").refusal(2, &guess), OUT_OF_TURN);
}

#[test]
fn the_reveal_exposes_a_changed_word_a_false_answer_and_a_false_guess() {
    let mut turn = FirstTurn::new(2).start();
    turn.letters(1, "xz");
    for (word, hint) in [("utter", ""), ("otter", "new"), ("", ""), ("выдра", "")] {
        let changed = Step::Reveal(Reveal { word: word.into(), hint: hint.into(), ..turn.reveal() });
        assert!(turn.refusal(0, &changed).contains("another word"));
    }
    let withheld = Step::Reveal(Reveal { guesses: Vec::new(), ..turn.reveal() });
    assert!(turn.refusal(0, &withheld).contains("do not fit the word"));

    // The setter calls "t" a miss, and then reveals either that guess or one that would have missed.
    for revealed in ['t', 'z'] {
        let mut turn = FirstTurn::new(2).start();
        let guess = turn.letters(1, "x").guess(1, &Move::Letter('t'));
        turn.send(1, guess)
            .send(0, Step::Answer { to: 1, progress: Progress { hidden_letters: 5, attempts_left: 0 } });
        turn.rounds[1].play(&Move::Letter(revealed)).unwrap();
        assert!(turn.refusal(0, &Step::Reveal(turn.reveal())).contains("do not fit the word"));
    }
}

#[test]
fn a_setter_gains_nothing_by_silence_refusal_or_keeping_the_word() {
    let mut turn = FirstTurn::new(4).start();
    let guess = turn.guess(1, &Move::Letter('o'));
    turn.send(1, guess.clone()).send(2, guess).send(0, Step::Refuse { to: 2 }).time_up(LIMIT_MS);
    assert_eq!(turn.send(0, Step::Reveal(turn.reveal())).points(), [2, 0, 0, 0]);

    let mut turn = FirstTurn::new(3).start();
    assert_eq!(turn.letters(1, "oter").letters(2, "xz").time_up(30_000).points(), [0, 4, 0]);
    assert_eq!(turn.time_up(7000).game.turn.setter, 1);
}

#[test]
fn a_guesser_learns_at_the_reveal_that_a_private_answer_was_false() {
    let mut cx = Arcade::open("").context_for(&Hangman);
    cx.peers.is_time_running = true;
    for (mask, is_false) in [("_tt__", false), ("t__t_", true), ("_tt_\u{1b}", true), ("", true)] {
        let mut turn = FirstTurn::new(2);
        let round = net::Round { number: 0, seed: 0, names: vec![String::new(); 2], seat: Some(1) };
        let mut screen = MatchScreen::new(turn.game.terms, &round, &cx).unwrap();
        let from_setter = |at_ms, step| Entry::sent(0, at_ms, &Message { turn: 0, step });
        screen.receive(&from_setter(0, turn.set()), &mut cx).unwrap();
        screen.handle(Event::Key(Key::Char('t')), &mut cx);
        let guess = cx.outbox.pop().unwrap();
        let SecretGuess { salt, played } = guess.private.as_ref().unwrap().1.read().unwrap();
        turn.rounds[1].play(&played).unwrap();
        let step = Step::Answer { to: 1, progress: Progress::of(&turn.rounds[1]) };
        cx.send_private(&Message { turn: 0, step }, 1, &json!({"text": mask}));
        let guesses = vec![None, Some(Guesses { salt, moves: vec![played] })];
        for entry in [
            Entry::of(1, 0, SeatAction::Sent(guess)),
            Entry::of(0, 0, SeatAction::Sent(cx.outbox.pop().unwrap())),
            from_setter(LIMIT_MS, Step::TimeUp),
            from_setter(LIMIT_MS, Step::Reveal(Reveal { guesses, ..turn.reveal() })),
        ] {
            screen.receive(&entry, &mut cx).unwrap();
        }
        assert_eq!(screen.was_misled(), is_false, "{mask}");
    }
}

#[test]
fn nobody_waits_for_a_player_who_has_left() {
    let mut turn = FirstTurn::new(4).start();
    turn.letters(2, "oter").letters(3, "xz").leave(1);
    assert_eq!((turn.game.turn.phase, turn.game.turn_count()), (Phase::Revealing, 3));
    turn.leave(0);
    assert_eq!((turn.game.turn.phase, turn.game.is_over), (Phase::Shown, false));
    turn.leave(2);
    assert!(turn.game.is_over);
    assert_eq!(turn.game.placings().half_points(), [0, 0, 0, 2]);
}

#[test]
fn the_longest_possible_reveal_fits_one_message() {
    let terms = MatchTerms { language: Language::Russian, attempts: MAX_ATTEMPTS, ..MatchTerms::default() };
    let keys = terms.language.alphabet();
    let word: String = keys.chars().cycle().take(40).collect();
    let mut turn = FirstTurn::with(terms, 8, &word, &"𝄞".repeat(200));
    for round in &mut turn.rounds[1..] {
        let wrong_words =
            keys.chars().take(MAX_ATTEMPTS as usize).map(|key| Move::Word(key.to_string().repeat(40)));
        for played in keys.chars().skip(1).map(Move::Letter).chain(wrong_words) {
            round.play(&played).unwrap();
        }
    }
    assert!(Payload::of(&Message { turn: 39, step: Step::Reveal(turn.reveal()) }).size() <= 16 << 10);
}

#[test]
fn a_guesser_who_knows_only_the_mask_holds_the_same_round_as_the_setter() {
    let words = [
        (Language::English, "Crème brûlée"),
        (Language::Russian, "ёжик-иголка"),
        (Language::Serbian, "љуљашка"),
    ];
    for (seed, (language, word)) in (0..60).zip(words.into_iter().cycle()) {
        let (mut rng, terms) =
            (SeededRng::new(seed), MatchTerms { language, attempts: 15, ..MatchTerms::default() });
        let mut round = FirstTurn::with(terms, 2, word, ["", "A clue"][seed as usize % 2]).rounds.remove(0);
        let letters = language.alphabet().chars().map(Move::Letter);
        let choices: Vec<_> = letters.chain([Move::Hint, Move::Word(word.into())]).collect();
        let (mut moves, mut earlier) = (Vec::new(), Mask::of(&round));
        while !round.is_over() {
            let played = rng.pick(&choices).unwrap();
            moves.extend(round.play(played).is_ok().then(|| played.clone()));
            let mask = Mask::of(&round);
            let seen = mask.round(language, terms.attempts, &moves);
            assert!(mask.follows(&earlier, language));
            assert_eq!(
                (seen.turns(), seen.status(), &Mask::of(&seen)),
                (round.turns(), round.status(), &mask)
            );
            earlier = mask;
        }
    }
}

#[test]
fn terms_that_cannot_be_played_are_refused() {
    let usual = json!(MatchTerms::default());
    assert!(MatchTerms::read(&Payload::of(&usual)).is_ok());
    for (field, value) in
        ["language", "attempts", "turns", "minutes"].into_iter().flat_map(|field| [(field, 0), (field, 16)])
    {
        let mut terms = usual.clone();
        terms[field] = value.into();
        assert!(MatchTerms::read(&Payload::of(&terms)).is_err(), "{terms}");
    }
}
