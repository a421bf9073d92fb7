//! `parlour setup`: from a token to an invite link.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, anyhow};

use super::doctor::{self, refused};
use super::environment::Environment;
use super::{dotenv, lasting};
use crate::config::Config;
use crate::discord::{Adjustment, Application, Rest, SignInError, Token};

const WHERE_TO_GET_A_TOKEN: &str = "Parlour plays as a Discord bot of your own. To make one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Give it the name that players will see, and press Create.
  3. Choose Bot on the left, press Reset Token, and press Copy.
";

const WRONG_TOKEN: &str = "Discord does not accept that. The token is on the Bot page, under Reset \
    Token.\nIt is not the Client Secret or the Application ID.";

pub async fn setup(mut environment: Environment) -> anyhow::Result<()> {
    println!("{WHERE_TO_GET_A_TOKEN}");
    let (token, answer) = ask_for_working_token(environment.token.as_ref()).await?;

    // Discord shows a token only once, so one that could not be checked is saved too.
    dotenv::save_token(&token).context("cannot write .env in this folder").map_err(lasting)?;
    println!("The token is saved in .env, which only you can read.");
    if environment.is_token_inherited && environment.token.as_ref() != Some(&token) {
        println!("Another DISCORD_TOKEN is set in this shell, and would win over .env. Unset it.");
    }
    let (rest, application) = answer.map_err(refused)?;
    adjust(&rest, &application).await?;

    println!();
    environment.token = Some(token);
    doctor::doctor(environment).await?;
    println!("\nThen start the bot with `parlour run`, and type /start in a channel.");
    Ok(())
}

/// Asks until Discord does not refuse the token, and gives what it answered.
async fn ask_for_working_token(
    mut current: Option<&Token>,
) -> anyhow::Result<(Token, Result<(Rest, Application), SignInError>)> {
    loop {
        let pasted = ask_secretly(match current {
            Some(_) => "Paste the token (it won't show), or press Enter to keep the one you have: ",
            None => "Paste the token (it won't show), and press Enter: ",
        })?;
        let token = Token::from_pasted(&pasted).or_else(|| current.cloned());
        let token = token.ok_or_else(|| lasting(anyhow!("no token was given; nothing changed")))?;
        let rest = doctor::client(token.clone(), &Config::parse("")?)?;
        match Application::fetch(&rest).await {
            Err(SignInError::BadToken) => println!("{WRONG_TOKEN}"),
            answer => return Ok((token, answer.map(|application| (rest, application)))),
        }
        current = current.filter(|&current| *current != token);
    }
}

/// What the host declines, or Discord refuses, is left for the checks that follow to explain.
async fn adjust(rest: &Rest, application: &Application) -> io::Result<()> {
    let needed = application.adjustments_needed();
    if needed.is_empty() {
        return Ok(());
    }
    println!("\nWith your consent, Parlour will change these settings of {}:", application.name);
    for &adjustment in &needed {
        println!("  - {}", describe(adjustment));
    }
    if !ask_for_consent()? {
        println!("They are left as they were.");
        return Ok(());
    }
    for adjustment in needed {
        if let Err(failure) = application.adjust(rest, adjustment).await {
            println!("Could not {}: {failure}", describe(adjustment));
        }
    }
    Ok(())
}

fn describe(adjustment: Adjustment) -> &'static str {
    match adjustment {
        Adjustment::SwitchOnIntent => "switch on the Message Content intent, to read guesses",
        Adjustment::InstallWithBot => {
            "make the Add App button add the bot with its commands, to servers only"
        }
    }
}

/// Enter alone means yes, but the end of the input means no.
fn ask_for_consent() -> io::Result<bool> {
    loop {
        let answer = ask("Go ahead? [Y/n] ")?.map(|line| line.trim().to_lowercase());
        match answer.as_deref() {
            Some("" | "y" | "yes") => return Ok(true),
            Some("n" | "no") | None => return Ok(false),
            Some(_) => {}
        }
    }
}

/// A script may give its answers on standard input, where there is no echo to hide.
fn ask_secretly(question: &str) -> io::Result<String> {
    if !io::stdin().is_terminal() {
        return Ok(ask(question)?.unwrap_or_default());
    }
    match rpassword::prompt_password(question) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            println!();
            Ok(String::new())
        }
        answer => answer,
    }
}

/// `None` at the end of the input.
fn ask(question: &str) -> io::Result<Option<String>> {
    print!("{question}");
    io::stdout().flush()?;
    let answer = io::stdin().lines().next().transpose()?;
    if answer.is_none() || !io::stdin().is_terminal() {
        println!();
    }
    Ok(answer)
}
