//! The command table, as Discord registers it and as Discord invokes it.

use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};

use super::incoming::{Attachment, CommandData, CommandOption};
use crate::ids::UserId;
use crate::language::Language;
use crate::protocol::slash::{self, Args, COMMANDS, GROUPS, Param, ParamKind, Slash};
use crate::protocol::{Command, Mistake};
use crate::wording::{Messages, Phrase, load, messages};

/// Discord shows each person the descriptions in the locale of their own app.
const LOCALES: [(Language, &[&str]); 4] = [
    (Language::Spanish, &["es-ES", "es-419"]),
    (Language::French, &["fr"]),
    (Language::German, &["de"]),
    (Language::Portuguese, &["pt-BR"]),
];

/// Every translation, held only while the commands are being written out.
struct Translations([(Messages, &'static [&'static str]); LOCALES.len()]);

impl Translations {
    /// Each locale, with the phrase in its language.
    fn of(&self, phrase: Phrase) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().flat_map(move |(messages, locales)| {
            locales.iter().map(move |&locale| (locale, phrase(messages)))
        })
    }
}

pub fn definitions() -> Value {
    let translations = &Translations(LOCALES.map(|(language, locales)| (load(language), locales)));
    let singles = COMMANDS.iter().filter(|slash| !slash.name.contains(' ')).map(|slash| {
        definition(slash.name, slash.about, slash.works_in_dm, translations)
            .set_options(slash.options.iter().map(|param| option(param, translations)).collect())
    });
    let groups = GROUPS.iter().map(|&(group, about)| {
        let members = COMMANDS.iter().filter_map(|slash| subcommand(group, slash, translations));
        definition(group, about, false, translations).set_options(members.collect())
    });
    json!(singles.chain(groups).collect::<Vec<_>>())
}

fn definition(
    name: &str,
    about: Phrase,
    works_in_dm: bool,
    translations: &Translations,
) -> CreateCommand {
    let contexts = [InteractionContext::Guild]
        .into_iter()
        .chain(works_in_dm.then_some(InteractionContext::BotDm));
    let command = CreateCommand::new(name)
        .description(about(messages(Language::English)))
        .integration_types(vec![InstallationContext::Guild])
        .contexts(contexts.collect());
    translations
        .of(about)
        .fold(command, |command, (locale, text)| command.description_localized(locale, text))
}

/// An option or a subcommand, described in every language.
fn described(
    kind: CommandOptionType,
    name: &str,
    about: Phrase,
    translations: &Translations,
) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, about(messages(Language::English)));
    translations
        .of(about)
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

fn subcommand(
    group: &str,
    slash: &Slash,
    translations: &Translations,
) -> Option<CreateCommandOption> {
    let name = slash.name.strip_prefix(group)?.strip_prefix(' ')?;
    let subcommand = described(CommandOptionType::SubCommand, name, slash.about, translations);
    Some(subcommand.set_sub_options(slash.options.iter().map(|param| option(param, translations))))
}

fn option(param: &Param, translations: &Translations) -> CreateCommandOption {
    let of =
        |kind| described(kind, param.name, param.about, translations).required(param.is_required);
    match param.kind {
        ParamKind::OneOf(words) => {
            words.iter().fold(of(CommandOptionType::String), |option, &word| {
                option.add_string_choice(word, word)
            })
        }
        ParamKind::Number((least, most)) => {
            of(CommandOptionType::Integer).min_int_value(least.into()).max_int_value(most.into())
        }
        ParamKind::Flag => of(CommandOptionType::Boolean),
        ParamKind::Person => of(CommandOptionType::User),
        ParamKind::File => of(CommandOptionType::Attachment),
        ParamKind::Deck { .. } => of(CommandOptionType::String).set_autocomplete(true),
    }
}

/// A slash command as it was given, before any file has been fetched.
pub struct Invocation<'a> {
    pub name: String,
    pub args: Args,
    pub attachment: Option<&'a Attachment>,
}

pub fn invocation(data: &CommandData) -> Invocation<'_> {
    let (name, options) = name_and_options(data);
    let mut invocation = Invocation { name, args: Args::default(), attachment: None };
    for option in options {
        let value = match option.kind {
            CommandOptionType::User => json!(option.id().map(|id| UserId(id.get()))),
            CommandOptionType::Attachment => {
                invocation.attachment = option.id().and_then(|id| data.attachment(id));
                continue;
            }
            _ => option.value.clone(),
        };
        invocation.args.values.insert(option.name.clone(), value);
    }
    invocation
}

/// The command that completes the option being typed.
pub fn suggestion(data: &CommandData) -> Command {
    let (name, options) = name_and_options(data);
    let asked = options.iter().find(|option| option.focused).and_then(|focused| {
        let param = slash::find(&name)?.options.iter().find(|param| param.name == focused.name)?;
        let ParamKind::Deck { to_play } = param.kind else { return None };
        Some(Command::Suggest { typed: focused.value.as_str()?.to_owned(), to_play })
    });
    asked.unwrap_or(Command::Mistaken(Mistake::Unknown))
}

/// A subcommand's name follows its group's, as in "game end".
fn name_and_options(data: &CommandData) -> (String, &[CommandOption]) {
    match data.options.first() {
        Some(first) if first.kind == CommandOptionType::SubCommand => {
            (format!("{} {}", data.name, first.name), &first.options)
        }
        _ => (data.name.clone(), &data.options),
    }
}
