//! The pages of help.

use super::mode::GameMode;
use crate::game::HelpPage;

pub const COMMANDS_TITLE: &str = "Commands";

/// Each typed command with its meaning.
pub const COMMANDS: [(&str, &str); 5] = [
    ("try letter X", "guess a letter (short: t l X)"),
    ("try word WORD", "guess the whole word (short: t w WORD)"),
    ("info", "list the guesses so far and the attempts left"),
    ("help", "list these commands"),
    ("quit", "leave the game"),
];

const RULES: &str = "\
Find the hidden word before your attempts run out.
- Type a letter or click it. You can also mark it with the arrows and press Enter.
- A letter that the word lacks costs one attempt, and so does a wrong word.
- A repeat, a digit or a letter of another alphabet costs nothing.
- Accents come with their letter: e also reveals é. Spaces and hyphens show from the start.
";

const HINT: &str = "\
- The hint costs one attempt, once a round. It is a clue if the word has one, or else the first hidden letter.
";

const OWN_LISTS: &str = "\
Make a list under Word lists on this game's page. Or put a .txt, .csv, .tsv or .dic file in the words folder of your \
settings and choose it under Words, or run: arcade hangman --words FILE

Write one word or phrase a line. A hint may follow a comma, a semicolon, a colon, a tab or a dash:

otter, swims on its back
ice cream - cold and sweet

Numbered lists, spreadsheets saved as CSV, and exports from Anki or Quizlet work as they are. The first round says \
which lines could not be used. It also offers to show the words, and there you can pick another column.";

const EDITOR: &str = "\
Give the list a name, and type a word or a phrase in each row, with a clue if you like. You can also paste a whole \
list, or two columns of a spreadsheet.

Saving writes a text file to the words folder of your settings. The list then appears under Words in Lesson, Classic \
and Evil, and you can copy the file to other computers. A new name saves a second list.

A list that another program wrote opens as a copy, and its file is never changed.";

const WITH_FRIENDS: &str = "\
You take turns at setting a word. All the others guess it at once, each on their own gallows. They see how far the \
rest have come, but not their letters.

# Points
Finding the word\t1 for each attempt that is left
Finding it first\t2 more
Setting it\t2 for each player who does not find it

The most points win. Setting a word and guessing it have the same time limit. Leaving puts you last, and the others \
play on.";

pub fn friends_pages() -> Vec<HelpPage> {
    vec![
        HelpPage::new("With friends", WITH_FRIENDS),
        HelpPage::new("Rules", format!("{RULES}{HINT}")),
        HelpPage::new(COMMANDS_TITLE, commands()),
    ]
}

pub fn review_pages() -> Vec<HelpPage> {
    vec![HelpPage::new(
        "Review",
        "Step through the guesses. After a game with friends, all gallows move together. \
         After a lesson, you can play its missed words again from here.",
    )]
}

pub fn own_lists() -> HelpPage {
    HelpPage::new("Own words", OWN_LISTS)
}

pub fn pages(mode: GameMode) -> Vec<HelpPage> {
    let text = match mode {
        GameMode::Classic => {
            "Each win adds to your streak. A loss ends it, and so does giving up a round that you have begun. \
             No word comes again until all the others have."
        }
        GameMode::TwoPlayers => {
            "One of you types a word while the other looks away. Finding it scores for the guesser, missing it \
             for the setter. Then you swap. Whoever first has the chosen number of points wins the match."
        }
        GameMode::Evil => {
            "No word is chosen. After each guess the game keeps as many words possible as it can, but every \
             answer stays true. A whole word wins only once no other fits. There is no hint."
        }
        GameMode::Daily => {
            "Each date has one word in each language, the same for everybody, and one try at it. The streak \
             counts the dates won in a row."
        }
        GameMode::Lesson => {
            "Each word of the list comes once. At the end you see the words that you missed, and can retry them. \
             Where clues are free, they show from the start, and the hint opens a letter."
        }
        GameMode::Lists => return vec![HelpPage::new("Word lists", EDITOR), own_lists()],
    };
    let (hint, title) = (if mode == GameMode::Evil { "" } else { HINT }, mode.name());
    vec![
        HelpPage::new("Rules", format!("{RULES}{hint}\n# {title}\n{text}")),
        HelpPage::new(COMMANDS_TITLE, commands()),
        own_lists(),
    ]
}

fn commands() -> String {
    let table = COMMANDS.map(|(command, meaning)| format!("{command}\t{meaning}")).join("\n");
    format!(
        "The line for the whole word also takes a single letter, or a command. Open it with : to put commands \
         first, so that :quit leaves even when the word has four letters.\n\n{table}"
    )
}
