//! `arcade scores`.

use std::io::{self, Write};

use clap::ArgMatches;
use serde::Serialize;

use crate::app::{AppContext, Standings};
use crate::game::{Aid, Info};
use crate::store::{FinishedGame, Store};
use crate::text::{clean, is_control};

const BEST_SHOWN: usize = 5;

#[derive(Serialize)]
struct Listed {
    game: &'static str,
    #[serde(flatten)]
    finished: FinishedGame,
}

pub fn print(arguments: &ArgMatches, app: &AppContext, output: &mut dyn Write) -> io::Result<()> {
    let wanted = arguments.get_one::<String>("game");
    let games: Vec<_> = app
        .games
        .iter()
        .map(|game| game.info())
        .filter(|info| wanted.is_none_or(|id| id == info.id))
        .collect();
    if arguments.get_flag("json") {
        print_json(&games, &app.store, output)
    } else {
        print_tables(&games, &app.store, output)
    }
}

fn print_json(games: &[&Info], store: &Store, output: &mut dyn Write) -> io::Result<()> {
    let mut listed = Vec::new();
    for info in games {
        store.finished_games(info.id, |finished| listed.push(Listed { game: info.id, finished }));
    }
    // JSON lets a string hold controls beyond ASCII as they are, but a terminal would obey them.
    for c in serde_json::to_string_pretty(&listed)?.chars() {
        if is_control(c) && !c.is_ascii_whitespace() {
            write!(output, "\\u{:04x}", u32::from(c))?;
        } else {
            write!(output, "{c}")?;
        }
    }
    writeln!(output)
}

fn print_tables(games: &[&Info], store: &Store, output: &mut dyn Write) -> io::Result<()> {
    let mut tables = 0;
    for info in games {
        for table in Standings::read(info, store).tables {
            writeln!(output, "{}{}: {}", if tables > 0 { "\n" } else { "" }, info.name, clean(&table.name))?;
            tables += 1;
            for (label, value) in table.totals() {
                writeln!(output, "  {label:<15}{value}")?;
            }
            for game in table.by_rank().into_iter().take(BEST_SHOWN).map(|index| &table.games[index]) {
                let line = format!(
                    "{:<15}{:<32}{}",
                    game.date.to_string(),
                    clean(&game.summary),
                    Aid::remark(&game.aids)
                );
                writeln!(output, "  {}", line.trim_end())?;
            }
        }
    }
    if tables == 0 { writeln!(output, "No game has been finished yet.") } else { Ok(()) }
}
