### Everything that Parlour says to players. docs/translating.md explains how to change it.
###
### Messages are Discord's Markdown, except for labels, pictures and the practice page. Names of
### people, teams and cards arrive escaped and in bold, unless a comment says otherwise.

## Lists, numbers and colours

## Categories and fouls

## Service

## Settings

## Records

## Party

## Lobby

## Games

## Refusals

## Decks

## Deck reports

## Describe: rules

## Describe: teams

## Describe: prompts

## Describe: the secret card

## Describe: news

## Describe: recaps

## Describe: corrections

## Describe: awards

## Describe: refusals

## Describe: pictures

## Around & Around: rules

## Around & Around: terms

## Around & Around: the race

## Around & Around: buttons

## Around & Around: the log

## Around & Around: pictures

## Slash commands

## The practice table

