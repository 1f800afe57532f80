//! `civbot doctor --trial`.

use futures::future::join_all;
use standin::permissions::{MANAGE_CHANNELS, MANAGE_ROLES, READ_MESSAGE_HISTORY, VIEW_CHANNEL};
use standin::{Fault, Guild, Quirk};

use super::program::{Ended, Operator, run, until};

/// In the order of the report's lines.
const QUIRKS: [Quirk; 6] = [
    Quirk::OtherUserId,
    Quirk::HiddenChannelIsUnknown,
    Quirk::DeletedChannelIsHidden,
    Quirk::NewerRoleIsAbove,
    Quirk::AfterGivesTheNewest,
    Quirk::NonceIsForgotten,
];

/// Returns what it said, and what it left on the server.
async fn trial(arrange: impl FnOnce(&Operator, &Guild)) -> (Ended, Vec<String>) {
    let operator = Operator::new().await;
    let guild = operator.discord.add_guild("League");
    let (general, hidden) = (guild.channel("general").unwrap(), guild.add_channel("staff"));
    guild.deny_bot(hidden, VIEW_CHANNEL);
    guild.lower_bot();
    arrange(&operator, &guild);
    let [here, hidden] = [general, hidden].map(|id| id.to_string());
    let ended = operator.runs(&["doctor", "--trial", &here, "--hidden", &hidden]).await;

    assert_eq!(operator.discord.violations(), [""; 0]);
    assert_eq!(harness::breaches(&operator.discord), [""; 0]);
    let said = format!("{}{}", ended.output, ended.errors);
    let has_id = said.split(|c: char| !c.is_ascii_digit()).any(|number| number.len() > 6);
    let private = ["League", "general", "staff", "http", &operator.discord.bot_token()];
    assert!(!has_id && !private.iter().any(|word| said.contains(word)), "{said}");
    let names = guild.channels().into_iter().map(|(_, name)| name).chain(guild.role_names());
    let texts = guild.messages(general).into_iter().map(|message| message.text());
    (ended, names.chain(texts).filter(|name| name.contains("trial")).collect())
}

fn marks(ended: &Ended) -> Vec<&str> {
    ended.output.lines().skip(1).map(|line| line[..11].trim_end()).collect()
}

/// Side by side, since each trial waits for 15 s.
#[tokio::test]
async fn each_assumption_is_found_true_or_false_or_said_not_to_be_tried() {
    let sound = async {
        let (ended, left) = trial(|_, _| ()).await;
        assert_eq!((marks(&ended), left), (vec!["holds"; 6], vec![]), "{}", ended.output);
        ended.success();
    };
    let unsound = QUIRKS.into_iter().enumerate().map(async |(line, quirk)| {
        let (ended, left) = trial(|operator, _| operator.discord.behave(quirk)).await;
        let marks = marks(&ended);
        let wrong = Vec::from_iter((0..6).filter(|&at| marks[at] == "WRONG"));
        assert_eq!(wrong, [line], "{}", ended.output);
        assert!(ended.complaint().contains("paste the report into an issue"));
        // A role that is above the bot's is one that it cannot delete.
        let stuck = usize::from(quirk == Quirk::NewerRoleIsAbove);
        assert_eq!((left.len(), &marks[6..]), (stuck, &["LEFT"][..stuck]), "{}", ended.output);
    });
    let barred = async {
        let bar = |_: &_, guild: &Guild| {
            guild.revoke_bot(MANAGE_CHANNELS | MANAGE_ROLES | READ_MESSAGE_HISTORY)
        };
        let (ended, left) = trial(bar).await;
        let wanted = ["holds", "holds", "not tried", "not tried", "not tried", "holds"];
        assert_eq!((marks(&ended), left), (wanted.to_vec(), vec![]), "{}", ended.output);
    };
    let unanswered = async {
        let lose =
            |it: &Operator, _: &_| _ = it.discord.inject(Fault::lose_reply("POST", "/roles"));
        let (ended, left) = trial(lose).await;
        assert!(ended.output.contains("LEFT       delete the role"), "{}", ended.output);
        assert!(!ended.succeeded && left.len() == 1);
    };
    tokio::join!(sound, join_all(unsound), barred, unanswered);
}

#[cfg(unix)]
#[tokio::test]
async fn a_trial_that_is_stopped_cleans_up_and_one_in_no_channel_is_refused() {
    let operator = Operator::new().await;
    let guild = operator.discord.add_guild("League");
    let general = guild.channel("general").unwrap();
    let mut trial = operator.civbot(&["doctor", "--trial", &general.to_string()]);
    let reading = operator.discord.inject(Fault::hold_before("GET", "/messages"));
    let quiet = std::process::Stdio::null;
    let mut trial = trial.stdout(quiet()).stderr(quiet()).spawn().unwrap();
    until("the messages", async || reading.hits() > 0).await;
    assert_eq!(guild.messages(general).len(), 3);
    let stop = format!("kill -INT {}", trial.id().unwrap());
    run(tokio::process::Command::new("/bin/sh").args(["-c", &stop])).await.success();
    assert!(!trial.wait().await.unwrap().success());
    assert!(guild.messages(general).is_empty() && guild.role("civbot-trial").is_none());

    let ended = operator.runs(&["doctor", "--trial", "7"]).await;
    assert!(ended.complaint().starts_with("give --trial the id of a channel"));
}
