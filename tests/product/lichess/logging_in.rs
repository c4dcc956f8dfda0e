use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;

use url::Url;

use super::mock::{Mock, TOKEN, TOKEN_WITHOUT_SCOPE, fields};
use super::{Site, choose, text_of};
use crate::support::{BINARY, Terminal};

const TOKEN_FILE: &str = "chess/lichess-token.json";

/// What a browser would show at an address on loopback.
fn visit(address: &str) -> String {
    let url = Url::parse(address).unwrap();
    assert_eq!(url.host_str(), Some("127.0.0.1"));
    let (mut socket, mut answer) =
        (TcpStream::connect(("127.0.0.1", url.port().unwrap())).unwrap(), String::new());
    write!(socket, "GET {}?{} HTTP/1.1\r\nHost: here\r\n\r\n", url.path(), url.query().unwrap_or_default())
        .unwrap();
    socket.shutdown(std::net::Shutdown::Write).unwrap();
    socket.read_to_string(&mut answer).unwrap();
    answer.split_once("\r\n\r\n").unwrap().1.into()
}

/// Runs `arcade chess lichess login` with a browser that only notes its address, and returns that too.
fn begin_login(site: &Site) -> (Terminal, String) {
    let mut command = site.home.on_terminal(BINARY, "chess lichess login");
    command.env("ARCADE_LICHESS_URL", &site.mock.url);
    command.env("BROWSER", "sh -c 'echo \"$0\" > part && mv part address'");
    let mut terminal = Terminal::run(command);
    terminal
        .wait_for("Say yes in the browser")
        .wait_until("the browser", |_| site.home.path().join("address").exists());
    (terminal, site.home.read("address").trim().into())
}

#[test]
fn the_browser_logs_in_and_logging_out_revokes_the_token() {
    let site = Site::new();
    let (mut terminal, address) = begin_login(&site);
    let query = fields(address.split_once('?').unwrap().1);
    assert_eq!(query["scope"], "board:play");
    assert!(
        visit(&format!("{}?code=liu_other&state=other", query["redirect_uri"]))
            .contains("Nothing is expected")
    );
    assert!(visit(&visit(&address)).contains("return to the terminal"));
    terminal.wait_for("logged in as Mira").wait_for("1480?");

    let token = site.lichess().tokens.keys().find(|token| token.starts_with("lio_")).unwrap().clone();
    let file = site.home.path().join(TOKEN_FILE);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(site.home.read(TOKEN_FILE).contains(&token));

    choose(terminal.wait_for("Vera"), "Log out", "Log out");
    terminal.wait_for("Log out?").press("y").wait_for("the token is revoked").wait_for("not logged in");
    assert!(!site.lichess().tokens.contains_key(&token) && !file.exists());
    assert!(!text_of(&terminal.output).contains(&token));
}

#[test]
fn saying_no_in_the_browser_stores_nothing() {
    let site = Site::new();
    let (mut terminal, address) = begin_login(&site);
    let query = fields(address.split_once('?').unwrap().1);
    visit(&format!("{}?error=access_denied&state={}", query["redirect_uri"], query["state"]));
    terminal.wait_for("The log-in was refused in the browser.");
    assert!(!site.home.path().join(TOKEN_FILE).exists());
}

#[test]
fn a_pasted_token_is_checked_never_shown_and_kept_for_next_time() {
    let site = Site::new();
    let mut terminal = site.play_with("", "--mode lichess");
    terminal.wait_for("not logged in");
    assert!(site.lichess().requests.is_empty());
    for (token, reply) in [
        ("lip_unknown", "does not know this token"),
        (TOKEN_WITHOUT_SCOPE, "lacks the permission board:play"),
        (TOKEN, "Vera"),
    ] {
        choose(&mut terminal, "Log in with a token", "Paste");
        terminal.wait_for("/account/oauth/token/create").paste(&format!(" \"{token}\"\n")).wait_for("••••");
        terminal.press("Enter").wait_for(reply);
    }
    assert!(terminal.press("Ctrl-C").exit_status().success());
    assert!(!text_of(&terminal.output).contains("madeUp"));
    site.play_with("", "--mode lichess").wait_for("logged in as Mira");
}

#[test]
fn a_piped_token_logs_in_and_goes_to_no_other_server() {
    let site = Site::new();
    site.command("login")
        .write_stdin(format!("{TOKEN}\r\n"))
        .assert()
        .success()
        .stdout("Logged in as mira.\n");
    let other = Mock::start();
    site.command("games mira --max 1").env("ARCADE_LICHESS_URL", &other.url).assert().success();
    site.command("games mira --max 1").assert().success();
    let has_token = |mock: &Mock| mock.lichess().asked("/user/mira")[0].headers.contains_key("authorization");
    assert!(has_token(&site.mock) && !has_token(&other));

    site.command("logout").assert().success().stdout("Logged out, and the token is revoked.\n");
    assert!(!site.lichess().tokens.contains_key(TOKEN));
    site.command("logout").assert().success().stdout("No token is stored.\n");
}

#[test]
fn a_bad_token_is_refused_without_being_repeated() {
    let site = Site::new();
    for (token, reason) in
        [("lip_secret but broken", "that is not a token"), ("lip_secret", "does not know this token")]
    {
        let refusal = text_of(&site.command("login").write_stdin(token).assert().code(1).get_output().stderr);
        assert!(refusal.contains(reason) && !refusal.contains("secret"), "{refusal}");
    }
}
