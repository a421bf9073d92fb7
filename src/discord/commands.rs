//! The command table, as Discord registers it and as Discord invokes it.

use serde_json::{Value, json};
use serenity::all::{
    Attachment, CommandData, CommandDataOptionValue as Given, CommandOptionType, CreateCommand,
    CreateCommandOption, InstallationContext, InteractionContext,
};

use crate::ids::UserId;
use crate::language::Language;
use crate::protocol::slash::{self, Args, COMMANDS, GROUPS, Kind, Param, Slash};
use crate::protocol::{Command, Mistake};
use crate::wording::Phrase;

pub fn definitions() -> Value {
    let singles = COMMANDS.iter().filter(|slash| !slash.name.contains(' ')).map(|slash| {
        definition(slash.name, slash.about, slash.works_in_dm)
            .set_options(slash.options.iter().map(option).collect())
    });
    let groups = GROUPS.iter().map(|&(group, about)| {
        let members = COMMANDS.iter().filter_map(|slash| subcommand(group, slash));
        definition(group, about, false).set_options(members.collect())
    });
    json!(singles.chain(groups).collect::<Vec<_>>())
}

fn definition(name: &str, about: Phrase, works_in_dm: bool) -> CreateCommand {
    let contexts = [InteractionContext::Guild]
        .into_iter()
        .chain(works_in_dm.then_some(InteractionContext::BotDm));
    CreateCommand::new(name)
        .description(about(Language::default()))
        .integration_types(vec![InstallationContext::Guild])
        .contexts(contexts.collect())
}

fn subcommand(group: &str, slash: &Slash) -> Option<CreateCommandOption> {
    let name = slash.name.strip_prefix(group)?.strip_prefix(' ')?;
    let subcommand = CreateCommandOption::new(
        CommandOptionType::SubCommand,
        name,
        (slash.about)(Language::default()),
    );
    Some(subcommand.set_sub_options(slash.options.iter().map(option)))
}

fn option(param: &Param) -> CreateCommandOption {
    let of = |kind| {
        CreateCommandOption::new(kind, param.name, (param.about)(Language::default()))
            .required(param.is_required)
    };
    match param.kind {
        Kind::OneOf(words) => words.iter().fold(of(CommandOptionType::String), |option, &word| {
            option.add_string_choice(word, word)
        }),
        Kind::Number((least, most)) => {
            of(CommandOptionType::Integer).min_int_value(least.into()).max_int_value(most.into())
        }
        Kind::Flag => of(CommandOptionType::Boolean),
        Kind::Person => of(CommandOptionType::User),
        Kind::File => of(CommandOptionType::Attachment),
        Kind::Deck { .. } => of(CommandOptionType::String).set_autocomplete(true),
    }
}

/// A slash command as it was given, before any file has been fetched.
pub struct Invocation<'a> {
    pub name: String,
    pub args: Args,
    pub attachment: Option<&'a Attachment>,
}

pub fn invocation(data: &CommandData) -> Invocation<'_> {
    let (name, options) = match data.options.first().map(|first| (&first.name, &first.value)) {
        Some((subcommand, Given::SubCommand(options))) => {
            (format!("{} {subcommand}", data.name), options)
        }
        _ => (data.name.clone(), &data.options),
    };
    let mut invocation = Invocation { name, args: Args::default(), attachment: None };
    for option in options {
        let value = match &option.value {
            Given::String(text) => json!(text),
            Given::Integer(number) => json!(number),
            Given::Boolean(flag) => json!(flag),
            Given::User(user) => json!(UserId(user.get())),
            Given::Attachment(id) => {
                invocation.attachment = data.resolved.attachments.get(id);
                continue;
            }
            _ => continue,
        };
        invocation.args.values.insert(option.name.clone(), value);
    }
    invocation
}

pub fn suggestion(data: &CommandData) -> Command {
    let asked = data.autocomplete().and_then(|focused| {
        let param = slash::find(&invocation(data).name)?
            .options
            .iter()
            .find(|param| param.name == focused.name)?;
        let Kind::Deck { to_play } = param.kind else { return None };
        Some(Command::Suggest { typed: focused.value.to_owned(), to_play })
    });
    asked.unwrap_or(Command::Mistaken(Mistake::Unknown))
}
