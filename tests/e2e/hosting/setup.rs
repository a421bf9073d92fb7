//! `parlour setup`, with its answers given on standard input.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::{NEEDS_A_PERSON, assert_says, expect_exit, expect_output, files};
use crate::harness::{Evening, soon};
use crate::standin::{Effect, Fault, Options, Route, TOKEN};

/// An application as the portal makes it, and a host who has no token set.
async fn first_time() -> Evening {
    let options = Options { message_content: false, ..Options::default() };
    let mut evening = Evening::prepare(options).await;
    evening.bot.env.remove("DISCORD_TOKEN");
    evening
}

async fn set_up(evening: &Evening, answers: &[&str], code: i32) -> String {
    let typed = tempfile::NamedTempFile::new().unwrap();
    fs::write(&typed, answers.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    let mut command = evening.bot.command(&["setup"]);
    command.stdin(typed.reopen().unwrap());
    expect_output(soon("setup to end", command.output()).await.unwrap(), code)
}

fn dotenv(evening: &Evening) -> String {
    fs::read_to_string(evening.bot.path(".env")).unwrap()
}

#[tokio::test]
async fn a_first_time_host_goes_from_a_token_to_a_running_bot() {
    let mut evening = first_time().await;
    let before = files(&evening.bot);
    fs::remove_file(evening.bot.path(".env")).unwrap();
    assert_says(&expect_exit(&evening.bot, &["run"], NEEDS_A_PERSON).await, &["`parlour setup`"]);

    let said = set_up(&evening, &["the.client.secret", &format!("Bot {TOKEN} "), ""], 0).await;
    assert_says(&said, &["developers/applications", "not the Client Secret", "ok    intent"]);
    assert_says(&said, &["authorize?client_id=", "`parlour run`"]);
    assert!(!said.contains("warn  install"), "{said}");
    assert_eq!(dotenv(&evening), format!("DISCORD_TOKEN={TOKEN}\n"));
    assert_eq!(evening.bot.path(".env").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(files(&evening.bot), before);
    let installs = evening.world().options.installs.clone();
    let permissions = &installs["0"]["oauth2_install_params"]["permissions"];
    assert_says(&said, &[&format!("permissions={permissions}")]);

    let again = set_up(&evening, &[""], 0).await;
    assert!(again.contains("keep the one you have") && !again.contains("consent"), "{again}");
    evening.bot.start().await;
    evening.finish().await;
}

#[tokio::test]
async fn without_consent_the_application_is_left_alone() {
    let evening = first_time().await;
    for answers in [&[TOKEN, "what?", "n"][..], &[TOKEN]] {
        let said = set_up(&evening, answers, NEEDS_A_PERSON).await;
        assert_says(&said, &["left as they were", "FAIL  intent", "warn  install", "client_id="]);
        assert!(!evening.world().options.message_content);
    }
    evening.finish().await;
}

#[tokio::test]
async fn what_dotenv_holds_is_kept_and_a_refused_token_is_not_saved() {
    let mut evening = first_time().await;
    let (file, link) = (evening.bot.path("secrets"), evening.bot.path(".env"));
    let before = "# Zoë's\r\nDISCORD_TOKEN=an.old.token\r\nDATABASE_URL=sqlite://friday.db";
    let utf16 =
        format!("\u{feff}{before}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(&file, &utf16).unwrap();
    fs::remove_file(&link).unwrap();
    symlink(&file, &link).unwrap();
    assert_says(&set_up(&evening, &["wrong"], NEEDS_A_PERSON).await, &["nothing changed"]);
    assert_eq!(fs::read(&file).unwrap(), utf16);

    evening.bot.env.insert("DISCORD_TOKEN", "from.the.shell".into());
    assert_says(&set_up(&evening, &[TOKEN, "y"], 0).await, &["friday.db", "Unset it"]);
    let after = format!("# Zoë's\nDISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite://friday.db\n");
    assert_eq!((dotenv(&evening), link.is_symlink()), (after, true));
    evening.finish().await;
}

#[tokio::test]
async fn a_token_outlasts_an_outage_and_a_refused_change_is_explained() {
    let evening = first_time().await;
    let outage = Effect::Fail { status: 502, code: 0 };
    evening.world().inject(Fault::new(outage, |_| true).times(usize::MAX));
    assert_says(&set_up(&evening, &[TOKEN], 1).await, &["saved", "cannot reach Discord"]);
    evening.world().clear_faults();

    let refusal = Effect::Fail { status: 403, code: 50001 };
    evening.world().inject(Fault::new(refusal, |it| it.route == Route::EditApplication));
    let said = set_up(&evening, &["", "y"], NEEDS_A_PERSON).await;
    assert_says(&said, &["Could not switch on", "switch on Message Content Intent, and save"]);
    assert!(!said.contains("warn  install"), "{said}");
    evening.finish().await;
}

#[tokio::test]
async fn doctor_warns_of_a_public_bot_and_of_a_button_that_omits_it() {
    let evening = Evening::prepare(Options::default()).await;
    let report = expect_exit(&evening.bot, &["doctor"], 0).await;
    assert_says(&report, &["warn  install", "without the bot", "warn  public", "Public Bot"]);

    evening.world().options.public_bot = false;
    let said = set_up(&evening, &[""], 0).await;
    assert!(!said.contains("warn  install") && !said.contains("warn  public"), "{said}");
    evening.finish().await;
}
