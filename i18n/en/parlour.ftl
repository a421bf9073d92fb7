### Everything that Parlour says to players. docs/translating.md explains how to change it.
###
### Messages are Discord's Markdown, except for labels, pictures and the practice page. Names of
### people, teams and cards arrive escaped and in bold, unless a comment says otherwise.

## Lists, numbers and colours

# The language of this file, in that language.
language-name = English
# $others is one item, or several with commas between them.
list = { $others } and { $last }
# A name, and what belongs to it: a team's players, or a player's guess.
labelled = { $label }: { $text }
seconds = { $seconds } s
# Seconds to one decimal place.
seconds-and-tenths = { $whole }.{ $tenths } s
entries =
    { $entries ->
        [one] { $entries } card
       *[other] { $entries } cards
    }
turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
# Steps along Describe's track.
places =
    { $places ->
        [one] { $places } space
       *[other] { $places } spaces
    }

# A colour names a team in Describe, and a player's pieces in Around & Around.
colour-red = Red
colour-blue = Blue
colour-green = Green
colour-yellow = Yellow

## Categories and fouls

# Categories also label the board, which has room for about 10 letters.
category-person = Person
category-world = World
category-object = Object
category-action = Action
category-nature = Nature
category-random = Random
# The ♠ spaces, where an all-play decides who plays next.
category-control = Control
category-any = ♠ any category

# What a describer did, with no subject. $word is the word at fault, and is not in bold.
foul-reason =
    { $rule ->
        [said-answer] said “{ $word }”, which is the answer
       *[said-part] said “{ $word }”, which is in the answer
        [derivative] said “{ $word }”, which shares its root with the answer
        [disguise] gave the answer in disguise
        [first-letter] gave away the first letter
        [spelling] gave away some of the letters
        [length] gave away the number of letters
        [rhyme] gave a clue to how it sounds
    }
foul-typed = { $describer } { foul-reason }.
# To the describer. Where "you" changes the verb, select on $rule here too.
foul-held-back = 🚫 I held that back: you { foul-reason }. Nobody saw it, so try another clue.
# A player pressed "Call a foul".
foul-called = { $player } called it.

## Service

service-no-game = There's no game here. `/start` opens one.
service-old-game = That button is from an earlier game. `/board` shows what's on now, and `/start` opens a new one.
service-not-in-dm = That only works in a server's channel. Try it there!
service-busy = I'm swamped in this channel, and didn't take that. Try again in a moment.
service-double-tap = That looked like a double tap, so I took only the first. Press again if you meant it.
service-cannot-save = ⚠️ I can't save just now, so that didn't count. Try again in a moment, and tell whoever hosts me if it goes on.
service-stalled = ⚠️ I can't save just now, so play is on hold. I'll keep trying.
service-broke = Something went wrong on my side, and that didn't count. Please try again.
service-set-aside = ⚠️ I couldn't read the game saved for this channel, so I've set it aside for my host. `/start` opens a new one.
service-which-game = You're describing in more than one channel, so I didn't pass that on. Send it as a **reply** to the card it's for.
service-going-offline = 🔌 I have to go offline. Nothing is lost: I'll call you when I'm back.
service-not-forgotten = ⚠️ I couldn't finish erasing your records. Please use `/forget-me` again in a moment.
service-forgotten = Done: I've forgotten you. You're welcome back any time.

# A button under one game's rules.
service-other-rules = Rules of { $game }
service-unknown-command = I don't know that one. `/help` shows what you can do.
# $option is a slash command's option, whose name is never translated.
service-option-missing = That needs its `{ $option }` option. Add it and try again.
service-bad-option = That `{ $option }` won't do. Pick one of the values that Discord offers.
service-bad-number = `{ $option }` must be a whole number from { $least } to { $most }.
service-bad-deck-name = A deck's name has 1 to { $most } characters, and none of `+`, `"` and `\`.
service-bad-deck = { service-bad-deck-name } A mix is one deck and a built-in one, as in `jokes + standard`.
service-cards-by-dm = Your secret cards come by DM. `/cards here` puts them in the game's channel instead, for your eyes only.
service-cards-here = Your secret cards appear in the game's channel, for your eyes only. `/cards dm` sends them by DM instead.
service-confirm-forgetting = This erases your records and preferences on every server, and takes you out of any game you're in. Decks you made stay with their servers, without your name. It can't be undone.
service-forget-me-button = Yes, forget me
service-lobby-opened = Your lobby is open, and you're in it.
service-game-begun = Here we go!
service-lacks-files = ⚠️ Without the **{ $permission }** permission here I can't show the board.
service-lacks-reactions = ⚠️ Without the **{ $permission }** permission here I can't mark right guesses.
service-lacks-history = ⚠️ Without the **{ $permission }** permission here I can't mark right guesses or catch up after an outage.
service-lacks-connect = ⚠️ Without the **{ $permission }** permission I can't read back this voice channel's chat to catch up after an outage.
# Menus and permissions are named as Discord's own app names them in your language.
service-how-to-grant = A server manager can allow it under Edit Channel → Permissions.
service-slowmode = ⚠️ Slowmode here allows each player one guess every { $time }. Turn it off under Edit Channel, or play in another channel.
service-cannot-play = I can't run a game here without { $permissions }. { service-how-to-grant }
service-private-thread = I'm not in this private thread yet. Mention me here with @ and my name, which adds me, and then try again.
service-unattached = ⚠️ I couldn't attach the file. Check that I have **{ permission-attach-files }** here, and try again.
service-muted = I can't post in { $channel }, so your game there is on hold. I need **{ permission-view-channel }** and **{ permission-send-messages }**, and a thread must be unlocked. { service-how-to-grant } If it is a private thread, mention me there to add me. Then use `/go` there.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-add-reactions = Add Reactions
permission-read-history = Read Message History
permission-attach-files = Attach Files
permission-connect = Connect

## Help

# /help. A line for each game comes between the first two.
help-about = I'm **Parlour**, and I host party games. I deal, keep time, referee and keep score.
help-how-to-start = Start one in any channel of a server, and your friends can `/join`. During a game, `/board` shows where things stand.
# $advice is one of the next three, or the game's own.
help-now = **Right now:** { $advice }
help-not-seated = You're not in the game of **{ $game }** here. `/join` gets you a seat.
help-lobby-ready = When everybody has joined, press **Begin** in the lobby, or use `/go`.
help-paused = The game is paused. { party-how-to-resume }
# The answer to a mention of the bot.
help-mention =
    👋 { $player } { $advice }
    -# `/help` tells you more, for your eyes only.
# In a DM, before the advice.
help-playing-in = You're playing **{ $game }** in { $channel }.
help-stranger = Hello! I pass on clues from here only while you're describing. To play, use `/start` or `/join` in a server's channel; `/help` explains the rest.

## Settings

mode-teams = Teams
mode-free-for-all = Free-for-all
mode-together = Together
# How clues are given.
style-text = text
style-voice = voice
rules-classic = classic
rules-party = party
# A mix of the two.
rules-house = our own
# What a foul costs.
forfeit-turn = the turn
forfeit-entry = only the card

# A game's options stand in one line, with dots between them.
summary-mode = { $mode }, by { $style }
summary-timer = { $seconds } s turns
summary-length = FINISH at { $length }
summary-one-describer = one describer
summary-passes =
    { $passes ->
        [one] { $passes } pass
       *[other] { $passes } passes
    }
summary-foul = a foul costs { $forfeit }
summary-steals = steals
summary-deck = deck: { $deck }

settings-heading = Games here start with:
settings-heading-saved = Saved. New games here start with:
settings-rules = Rules: **{ $rules }**
settings-style = Style: **{ $style }**
settings-timer = Timer: **{ seconds }**
settings-length = Length: **{ $length } spaces**
settings-describers = Describers at once: **{ $describers }**
settings-passes = Passes: **{ $passes }**
settings-foul = A foul costs: **{ $forfeit }**
settings-steals =
    { $steals ->
        [on] Steals: **on**
       *[off] Steals: **off**
    }
settings-deck = Deck: **{ $deck }**
settings-language = Language: **{ $name }**
# $setting is one of the lines above, which this server has changed.
settings-set-here = { $setting } (set here)
settings-footer = A server manager can change these with the options of `/settings`.
settings-managers-only = Changing the defaults takes the Manage Server permission. For one game, give the same options to `/start`.

## Records

stats-none = { $player } has no record here yet. `/start` a game!
stats-results =
    {""}**{ $game }**: { $won ->
        [one] { $won } win
       *[other] { $won } wins
    } from { $played ->
        [one] { $played } game
       *[other] { $played } games
    }
# These four follow the results, with dots between them.
stats-described = { $entries } described
stats-guessed = { $entries } guessed
stats-best-turn = best turn { $entries }
stats-fastest = fastest answer { $time }
leaderboard-none = Nobody has a record here yet. `/start` a game!
# For a player who has scored, but has yet to finish a game.
record-unfinished = { $name }: no game finished yet
leaderboard-line = { $player }: won { $won } of { $played }

## Party

# Stands for the name of a person who asked to be forgotten.
party-someone = Someone
# A computer player's name. It stands where a person's would, so it has no article.
party-computer =
    { $number ->
        [1] Computer
       *[other] Computer { $number }
    }
party-replaced = 🛑 { $player } replaced the game that was asleep here.
party-left = 👋 { $player } has left the game.
party-kicked = 👋 { $by } took { $player } out of the game.
party-paused = ⏸️ { $player } paused the game.
party-deserted = ⏸️ Everybody seems to be away, so I've paused the game.
party-muted = ⏸️ I couldn't post here for a while, so I paused the game.
party-asleep = 💤 It's gone quiet, so I've put the game to sleep. It will keep.
party-how-to-resume = Any player can press **Resume**, or use `/go`, to carry on.
party-resumed = ▶️ { $player } resumed the game.
party-restarted = 🔌 I had to restart. Sorry!
party-lost-touch = 🔌 I lost touch with Discord for a while. Sorry!
party-unsaved = 🔌 I couldn't save for a while. Sorry!
party-nudge = 🔔 Still there?
party-nudge-with-skip = 🔔 Still there? Shortly, any player can move things on with `/game skip`.
party-skip-offer = ⌛ Still waiting for { $players }. Any player can move things on.
party-skipped = ⏭️ { $by } skipped { $players }.
party-ended = 🛑 { $player } ended the game. `/start` opens a new one.
party-finished-early = 🛑 { $player } ended the game.
party-emptied = Everybody has left, so the game is over. `/start` opens a new one.
party-expired = Nobody began the game, so I closed the lobby. `/start` opens a new one.
party-ask-end = End the game for everybody? That can't be undone.
# $wins is each team or player with their number of wins, with dots between them.
party-series =
    { $games ->
        [one] 🏅 Tonight, after { $games } game: { $wins }
       *[other] 🏅 Tonight, after { $games } games: { $wins }
    }
party-start-again = `/start` opens a new game.
party-found-asleep = 💤 A game of { $game } is asleep here, with { $players }.
# Play waits only if nobody else has the card.
party-unreachable =
    { $play ->
        [waiting] { $player }, I can't reach you privately. Press **Show my card**, and your cards will appear here for you alone. We're waiting for you.
       *[going] { $player }, I can't reach you privately. Press **Show my card**, and your cards will appear here for you alone.
    }
party-button-rematch = Rematch
party-button-reopen = Back to the lobby
party-button-skip = Skip
party-button-yes-end = Yes, end it
party-button-resume = Resume
party-button-resume-it = Resume it
party-button-replace = Replace it with a new game
party-button-show-secret = Show my card

# These privately confirm a slash command whose result the channel shows.
done = Done.
done-go = You're on! Your card is on its way.
done-join = You're in!
done-leave = You've left. `/join` gets you back in.
done-leave-last = You were the last to leave, so the game is over. `/start` opens a new one.
done-pause = Paused. Take your time.
done-resume = Welcome back!
done-end = Thanks for playing!

## Lobby

lobby-heading = 🎲 **{ $game }**, started by { $starter }
lobby-playing = Playing: { $players }
# Stands in a list of players.
lobby-computers =
    { $count ->
        [one] the computer
       *[other] { $count } computers
    }
lobby-ready = Ready when you are: press **Begin**.
lobby-too-many = That's more than the { $most } this mode can take. Press **Options** and pick **Teams**.
lobby-one-team = It takes two teams. Some of you switch colour, or press **Shuffle teams**.
lobby-small-team = { $colour } needs a second player. Somebody switch over, or press **Shuffle teams**.
lobby-closed = This lobby has closed.
lobby-begun = The game is on. Latecomers are welcome.
lobby-options = Pick as many as you like. The lobby shows everybody each change.
lobby-first = First to play: { $colour }
lobby-first-at-random = First to play: drawn at random
lobby-button-begin = Begin
lobby-button-join = Join
lobby-button-join-colour = Join { $colour }
lobby-button-join-late = Join late
lobby-button-leave = Leave
lobby-button-shuffle = Shuffle teams
lobby-button-options = Options
lobby-button-add-computer = Add computer
lobby-button-remove-computer = Remove computer
# Offers the language of this file, in a lobby that is in another.
lobby-button-this-language = Play in English
lobby-language-menu = Language: { $name }

## Listening in a call

call-button-listen = Listen in our call
call-button-stop = Stop listening
call-button-listen-to-me = Listen to me
call-button-not-to-me = Don't listen to me
# $call is a voice channel.
call-lobby-joining = 🎙️ Getting ready to listen in { $call }. The first time can take a minute.
call-lobby-listening = 🎙️ Listening in { $call }.
call-hears-nobody = I hear nobody yet: press **{ call-button-listen-to-me }**.
call-hears-some = I hear only { $heard }. Anybody else can press **{ call-button-listen-to-me }**.
call-hears-everybody = I hear every player.
call-joined =
    🎙️ I'm listening in { $call }: shout the answer, and it scores.
    -# I listen only to players who agree, and only while a card is in play. Nothing is recorded or sent anywhere. `/listen` changes your choice.
call-consent-on = 🎙️ I may listen to you in a game's call, on any server, while a card is in play. I use your voice only to referee, and never record it or send it anywhere.
call-consent-off = 🔇 I don't listen to you in any call. Type your guesses, or have the describer tap **{ describe-button-got-it }**. If you agree to it, I use your voice only to referee, and never record it or send it anywhere.
call-play-on = Play on by typing, or with **{ describe-button-got-it }**.
call-dropped = ⚠️ I've lost the call, and am trying to get back. { call-play-on }
call-back = 🎙️ I can hear you again.
call-behind = ⚠️ I'm too busy to catch every guess. If you hear no chime, tap **{ describe-button-got-it }**.
call-may-not-speak = ⚠️ Without the **Speak** permission in the call I can listen, but can't play my sounds. { service-how-to-grant }
call-deafened = ⚠️ I've been deafened in the call, so I can't hear you until a moderator undoes that. { call-play-on }
call-empty = 🔇 Nobody is in { $call }, so I've stopped listening.
call-removed = 🔇 I was disconnected from { $call }. { call-play-on }
call-cannot-join = ⚠️ I couldn't get into { $call }. It needs room for me, and I need **{ permission-view-channel }** and **{ permission-connect }** there. { call-play-on }
call-no-model = ⚠️ I couldn't load my speech model. Whoever hosts me can run `parlour doctor`. { call-play-on }
call-stopped = 🔇 { $player } asked me to stop listening, so I've left the call.
# $channel is a text channel.
call-busy = I'm already listening to the game in { $channel }, and can be in only one call in a server. { call-play-on }
call-join-first = Join a voice channel first, then press **{ call-button-listen }** again.
call-not-listening = I'm not listening in a call for this game.
call-nothing-to-hear = This game isn't played aloud. I can listen in a game of Describe.
call-english-only = I can only follow a call in English. { call-play-on }
call-not-built = I could listen in your call and score what you shout, if whoever hosts me builds me with `--features voice`.

## Refusals

refuse-wrong-game = That move belongs to another game. `/board` shows what you can do here.
refuse-stale = That button is from earlier, and play has moved on.
refuse-occupied = There's already a game here. `/join` it, `/game end` it, or `/start` in another channel or a thread.
refuse-occupied-open = There's already a game here, and anybody can type a guess. For another, `/game end` it, or `/start` in another channel or a thread.
refuse-no-secret = You have no card to describe right now.
refuse-over = That game is over.
refuse-paused = The game is paused.
refuse-not-paused = The game isn't paused.
refuse-already-begun = The game has already begun.
refuse-did-not-play = That's for those who played. `/start` opens a new game.
refuse-not-seated = You're not in this game. `/join` gets you a seat.
refuse-not-taking-part = You have no seat to give up: this game is open to whoever types.
refuse-not-playing = They aren't in this game. `/board` shows who is.
refuse-already-has-colour = You're already in. To switch, pick another colour: press its button, or use `/join team`.
refuse-already-seated = You're already in. Press **Begin** when everybody is here.
refuse-full = Every seat is taken. You can watch, or `/start` a game in another channel.
refuse-seat-taken = { $colour } is taken. Pick another colour.
refuse-no-computer = There's no computer player to remove.
refuse-not-begun = The game hasn't begun. Press **Begin**, or use `/go`, when everybody is here.
refuse-nobody-awaited = Nobody is holding things up. Play will move on in a moment.
refuse-too-soon-to-skip = Give them a minute. You can skip them in { $time }.
refuse-may-be-playing-aloud = They have their card, and may be playing aloud. Their own team can skip them, and so can you after another { $time } of silence.
refuse-just-kicked =
    { $minutes ->
        [one] You were taken out of this game. You can watch, and `/join` again in a minute.
       *[other] You were taken out of this game. You can watch, and `/join` again in { $minutes } minutes.
    }
refuse-not-in-charge = That's for { $starter }, who started the game, or a moderator. If they leave or go quiet for five minutes, any player may. You can always `/leave`.

## Decks

# $number is $count with its thousands marked. In this section, $size is this message.
deck-size =
    { $count ->
        [one] { $number } card
       *[other] { $number } cards
    }
deck-saved = Saved { $deck }: { $size } ({ $kinds }).
deck-replaced =
    { $lost ->
        [0] It replaced a deck of { $size }, and the new one has them all.
        [one] It replaced a deck of { $size }, one of which is not in the new one.
       *[other] It replaced a deck of { $size }, { $lost } of which are not in the new one.
    }
deck-added =
    { $added ->
        [0] No card was new to { $deck }, which has { $size }.
        [one] Added 1 card to { $deck }, which now has { $size }.
       *[other] Added { $added } cards to { $deck }, which now has { $size }.
    }
deck-added-aliases =
    { $aliases ->
        [one] Added 1 alias to a card that was already there.
       *[other] Added { $aliases } aliases to cards that were already there.
    }
deck-added-repeats =
    { $repeats ->
        [one] 1 card was already there.
       *[other] { $repeats } cards were already there.
    }
deck-hides-built-in = On this server, it takes the place of my own { $deck } deck until it is deleted.
deck-how-to-play = Pick it in the lobby, or with `/start deck`.
deck-language = I referee { $deck } in this language: { $name }. `/deck language` changes that.
deck-deleted = Deleted { $deck } and its { $size }. Any game that is using it plays on.
# A button, which puts back a deck that was replaced or deleted.
deck-undo = Undo
deck-restored = { $deck } is back, with { $size }.
deck-restored-over = { $deck } is back, with { $size }, in place of the one with { $other }.
deck-cannot-undo = That was already undone, or it is too long ago. `/deck list` shows what is here now.
deck-exported = Here is { $deck }.
# The form is plain text, and its title and label have room for 45 characters each.
deck-form-title = Add to { $deck }
deck-form-label = Cards, one a line or with commas between
deck-form-example =
    Grandad's shed
    Aubergine | Eggplant
deck-list =
    { "**" }Decks**
    { $decks }
    -# Make your own with `/deck add` or `/deck import`.
# $deck is not in bold.
deck-list-line = { $deck } ({ $size })
deck-list-attached = That's a lot of decks! Here is the list.
deck-unknown = There's no deck called { $deck } here. `/deck list` shows them all.
deck-gone = The deck { $deck } is no longer here, so this game draws on the standard one.
# In any other language the standard deck has no clues, so add `language:en` there.
deck-no-clues = This game needs a deck with clues, and { $deck } has none. Add `deck:standard` to `/start` to play with mine, which are in English.
deck-no-clues-in-category = { $deck } has no clues in the { $category } category. Choose another, or leave `category` out.
deck-clues-are-english = This game needs a deck with clues, and mine are only in English. Add `language:en` to `/start` to play with them.
deck-how-to-add-clues = To play with your own, `/deck import` a file that has a `clues` column. A sheet of terms and definitions makes a good quiz.
deck-built-in = { $deck } comes with me, and is the same for every server. Give your own deck another name.
deck-not-yours = Only whoever made { $deck }, or a server manager, can do that. Anybody can `/deck add` to it.
deck-too-many = This server has { $most } decks, which is the limit. `/deck delete` one to make room.
deck-unavailable = I couldn't fetch that file from Discord. Please attach it again.
deck-broke = Something went wrong with that deck, and nothing was changed. Please try again.
# A list of faults follows.
deck-refused = Nothing was changed. Mend these and try again:

## Accepted answers

# $guess is a guess that a describer once accepted for the card $entry. It is not in bold.
answers-heading =
    { $count ->
        [0] This server accepts no answers of its own yet. When a describer presses **Got it** for a typed guess, the recap offers to accept it from then on.
        [one] This server accepts 1 answer of its own:
       *[other] This server accepts { $count } answers of its own, newest first:
    }
answers-line = “{ $guess }” for { $entry }
answers-menu = Stop accepting one
answers-button-older = Older answers
answers-removed = From the next game on, “{ $guess }” no longer counts for { $entry }.
answers-already-removed = That one has been removed already. `/deck answers` shows what is left.
answers-managers-only = Seeing and removing the server's accepted answers takes the Manage Server permission. Ask a manager to use `/deck answers`.

## Deck reports

# These are plain text, for Discord and the terminal alike. They speak of a deck file, so an "entry"
# is what stands in its entry column. The names of columns and categories are never translated.
# $text is a deck-quoted, and $number is a count with its thousands marked.

deck-quoted = "{ $text }"
deck-thousands = { $thousands },{ $rest }
deck-summary =
    { $count ->
        [one] { $number } entry: { $kinds }
       *[other] { $number } entries: { $kinds }
    }
# When no entry has a category.
deck-summary-unfiled =
    { $count ->
        [one] { $number } entry, { $kinds }
       *[other] { $number } entries, { $kinds }
    }
deck-kind = { $number } { $category }
deck-kind-any = { $number } for any category
deck-kind-all-any = for any category
deck-kinds-with-clues = { $kinds }; { $number } with clues
deck-first-entries = It begins { $entries }.
deck-all-entries = It reads { $entries }.
deck-fault-too-large = That is over the { $megabytes } MB a deck can hold. Split it in two.
deck-fault-too-many = That is over the { $most } entries a deck can hold. Split it in two.
deck-fault-not-text = That is a workbook or another file that isn't plain text. Save it as CSV ("CSV UTF-8" in Excel) and try again.
deck-fault-format = That is { $format }, which I can't read. Save it as plain text with one entry on each line, or as CSV with a column headed "entry".
deck-fault-markdown = That is a Markdown table, which I can't read. Save it as plain text with one entry on each line, or as CSV with a column headed "entry".
deck-fault-empty = There are no entries in that. Write one on each line.
deck-fault-no-room = { $text } would have more than { $most } aliases. Add fewer.
deck-fault-no-header = Line { $line }: these look like columns, but no header names them in words that I know. Give them one, such as entry,clue or category,entry,also, or write one entry on each line.
deck-fault-no-entry-column = Line { $line }: no column is headed "entry". Give that heading to the things to guess.
deck-fault-repeated-heading = Line { $line }: the column { $text } does the same job as an earlier one. Rename or remove one of them.
deck-fault-unclosed-quote = Line { $line }: a quotation mark (") is never closed. Close it or remove it.
deck-fault-extra-cell = Line { $line }: { $text } is past the last column. Put quotes round text with commas, and | between aliases.
deck-fault-category = Line { $line }: unknown category { $text }. Use one of { $names }, or leave it empty.
deck-fault-unguessable = Line { $line }: { $text } has nothing to guess. An entry needs a letter or a digit.
deck-fault-lone-alias = Line { $line }: the alias { $text } has no entry. Fill it in or remove the row.
deck-fault-too-long = Line { $line }: { $text } is over { $most } characters. Shorten it, or give each entry its own line and any definition a "clue" column.
deck-fault-aliases = Line { $line }: too many aliases. Keep the best { $most } for this entry.
deck-fault-garbled = Line { $line }: { $text } has a character that was lost in saving. Retype it and save as CSV UTF-8.
deck-more-faults =
    { $count ->
        [one] …and { $number } more fault.
       *[other] …and { $number } more faults.
    }
deck-note-repeat = Line { $line }: { $text } repeats line { $first }, so it was left out.
deck-note-title = Line { $line } is the header, so the text above it was left out.
deck-note-heading = Line { $line }: { $text } looks like a heading or a comment, so it was left out.
deck-note-one-entry = Line { $line }: { $text } counts as one entry. If you meant several, give each its own line.
deck-note-split = Most lines are lists with commas, so each item counts as an entry. If they are columns, add a header such as entry,also.
deck-note-inset = The lines with a dash or an indent, from line { $line } on, were read as entries too. Remove them if they are only about the entry above.
deck-note-two-parts = Most lines have two parts, but each counts as one entry. Put | before an alias, or use columns headed entry,clue for definitions.
deck-note-bare-column = Column { $column } has no heading, so it was left out.
deck-note-column = Column { $column } was left out: decks have no heading { $text }.
deck-note-no-entry = Line { $line }: a row with no entry was left out.
deck-note-unguessable = Line { $line }: the alias { $text } has nothing to guess, so it was left out.
deck-note-one-alias = Line { $line }: { $text } counts as one alias. If you meant several, put | between them.
deck-note-too-many = Line { $line }: only { $most } fit, so { $text } and any after it were left out.
deck-note-too-long = Line { $line }: { $text } is over { $most } characters, so it was left out.
deck-note-garbled = Line { $line }: { $text } lost a character in saving, so it was left out. Save as CSV UTF-8.
deck-more-notes =
    { $count ->
        [one] …and { $number } more note.
       *[other] …and { $number } more notes.
    }

## Describe: rules

# One message, so at most 2,000 characters. A line that starts with * needs {""} before it.
describe-rules =
    ## Describe
    A race to FINISH, for two to four teams. `/start` opens a game.

    {""}**Your turn.** Press **Go** and I send you a secret card. Describe it aloud, in the channel, or straight in our DM. Your team types guesses: ✅ is right, typos and all, and 🤏 is close. Each ✅ brings the next card, and moves you one space when time is up. Press **Got it** for an answer that was spoken or is near enough, or **Pass** if you're stuck.

    {""}**Fouls.** Don't say the answer, any part or form of it, its first letter, its length or what it rhymes with. Emoji are fine. A foul forfeits the turn, but one typed in our DM is stopped and costs nothing.

    {""}**Where you land**
    ♠ **Control**: an all-play. You describe one card to everybody, and the first team to answer plays next.
    🌀 **Action** or **Random**: spin. On green, go forward or push a rival back.
    🏁 **FINISH**: the final, an all-play that your own team must answer first to win.

    {""}**Parlour's own variants**
    {""}**Party rules**: one describer, a foul costs only its card, and when time is up your rivals get one guess each to steal the last card.
    {""}**Free-for-all** (3 to 10): one describes, all the others guess, and each card moves its describer and its guesser. Once a piece reaches FINISH the round is played out, and the furthest wins.
    {""}**Together** (2 or more): one team, to FINISH in as few turns as you can.

    {""}**If things go wrong.** **Fix score** overrules me. `/game pause`, `skip`, `kick` and `end` keep the evening moving, and `/cards here` puts your cards in the channel, for your eyes only.

## Describe: help

describe-blurb = **{ describe-title }**: get your friends to guess secret cards against the clock. `/start`
describe-advice-describe = You're describing! Give clues aloud, in the channel or by DM, without saying what's on your card. `/pass` passes.
describe-advice-guess = You're guessing! Type your guesses in the game's channel, as many as you like.
describe-advice-watch = The card is with { $players }, and I'll call you when it's yours to guess. If you hear a foul, use `/foul` in the game's channel.
describe-advice-wait = We're waiting for { $players }. I'll call you when you're needed.

## Describe: the lobby

describe-title = Describe
describe-pitch-teams = Describe secret cards to your team. Each one they guess moves you closer to FINISH.
describe-pitch-free-for-all = Take turns describing to everybody. Each card moves its describer and its first guesser.
describe-pitch-together = One team against the board. Reach FINISH in as few turns as you can.
describe-lobby-cards = Cards come by DM. With `/cards here` they appear in this channel, for your eyes only.
describe-lobby-classic = {""}**Classic rules**: a big team has two describers, and a foul ends the turn.
describe-lobby-party = {""}**Party rules**: one describer, a foul costs only its card, and rivals can steal the last card of a turn.
describe-lobby-classic-no-teams = {""}**Classic rules**: a foul ends the turn.
describe-lobby-party-no-teams = {""}**Party rules**: a foul costs only its card.
describe-lobby-house-rules = {""}**Your own rules**, as set under **Options**.
describe-lobby-suggest-party = 💡 With this many typing, try **Party rules**: more of you guess, and rivals can steal.
describe-too-few =
    { $missing ->
        [one] Waiting for 1 more player.
       *[other] Waiting for { $missing } more players.
    }{ $seated ->
        [1] {" "}On your own? Press **Add computer**, or end this game and try Quickfire.
        [2] {" "}Just the two of you? Press **Play Together**.
        [3] {" "}Just the three of you? Press **Play Free-for-all**.
       *[other] {""}
    }
describe-button-classic = Classic rules
describe-button-party = Party rules
describe-button-to-together = Play Together
describe-button-to-free-for-all = Play Free-for-all

# The menus behind Options, each followed by its choices.
describe-mode-menu = Teams or not, typing or talking
describe-choice-teams = Teams: four or more
describe-choice-free-for-all = Free-for-all: three to ten, everybody guesses
describe-choice-together = Together: two or more, against the board
describe-choice-text = We're typing: longer turns, a shorter track
describe-choice-voice = We're talking: shorter turns, a longer track
describe-pace-menu = Timer and length
describe-house-rules-menu = Fouls, passes and who starts
describe-choice-foul-turn = A foul ends the turn
describe-choice-foul-card = A foul costs only its card
describe-choice-one-describer = One describer at a time
describe-choice-two-describers = Two describers in a team of three or more
describe-choice-steals = Rivals can steal the last card of a turn
describe-choice-no-steals = No steals
describe-choice-passes =
    { $passes ->
        [0] No passes
        [one] { $passes } pass a turn
       *[other] { $passes } passes a turn
    }
describe-deck-menu = Deck: { $deck }
# The menu has no room for $more of the server's decks.
describe-crowded-deck-menu = Deck: { $deck } ({ $more } more by name, with /start deck)
describe-choice-mix-deck = Mix in the standard deck
describe-choice-deck-alone = The chosen deck alone

## Describe: teams

# A $side is whoever owns a piece: a team such as "Red", one player in a free-for-all, or this.
describe-the-team = The team
describe-start = START
describe-finish = FINISH
describe-segment = { $number } ({ $category })
describe-segment-control = { $number } (♠ { category-control })
describe-segment-past-finish = { $number }, past { describe-finish }
describe-turns-taken = { turns } taken
describe-turns-taken-and-best = { turns } taken (the best here is { $best })

## Describe: prompts

# A call's $opening mentions the one or two describers. In their DMs it is this instead.
describe-opening-in-dm = In { $channel }
# Whom the describers describe to: the $audience of the next three.
describe-audience-team = for { $side }
describe-audience-everybody = to everybody
describe-call-turn = { $opening }, you're describing { $audience }. The category is **{ $category }**. Press **Go** to start your { $time }.
describe-call-bonus-turn = { $opening }, you're describing { $audience } in a bonus turn. The category is **{ $category }**. Press **Go** to start your { $time }.
describe-call-carry-on = { $opening }, carry on describing { $audience }: **{ $category }**, { $time } left, { $entries } so far. Press **Go** for a fresh card.
describe-call-all-play = { $opening }, it's a ♠ **all-play**: describe one card to everybody, and the first team to answer plays next. Press **Go**.
describe-call-final = { $opening }, it's the 🏁 **final**: describe one card to everybody, and if { $side } answers first, you win. Press **Go**.
describe-call-spin = 🌀 { $players }, you've earned a spin. Press **Spin**!
describe-call-steer = { $players }, go forward { $places }, or push a rival back { $places }?
describe-call-steal = 🥷 **Time! Steal it!** { $players }, what was the last card for { $side }? You have one guess each.
describe-call-unseen = { $players }, we're waiting for you to see your card. Press **Show my card**.

describe-occasion-final = 🏁 **The final**
describe-occasion-all-play = ♠ **All-play**
# $occasion is a category or one of the two above. $count is the number of describers.
describe-under-way =
    { $occasion }: { $count ->
        [one] { $describers } is describing.
       *[other] { $describers } are describing.
    } { $style ->
        [voice] { $guessers }, call out or type your guesses!
       *[text] { $guessers }, type your guesses!
    }

describe-short-team = ⏸️ { $players }, we're paused: { $side } needs two players. { describe-short-advice }
describe-short-free-for-all = ⏸️ { $players }, we're paused: a free-for-all needs { $least } players. { describe-short-advice }
describe-short-together = ⏸️ { $players }, we're paused: it takes two to play. { describe-short-advice }
describe-short-advice = Wait for somebody to **Join**, or choose below.

describe-team-wins = 🏆 { $side } wins! Well played, { $players }.
describe-players-win =
    { $count ->
        [one] 🏆 { $players } wins!
       *[other] 🏆 { $players } share the win!
    }
describe-together-finished = 🏆 You made it to FINISH!
# $verdict is one of the next four. $best is the server's fewest turns before this game.
describe-together-finished-in = 🏆 You made it to FINISH in **{ turns }**! { $verdict }
describe-best-first = That's the score to beat here.
describe-best-beaten = A new best! The old one was { $best }.
describe-best-equalled = That equals the best here.
describe-best-stands = The best here is { $best }.

# Other messages name these buttons in bold, so use the same words there.
describe-button-go = Go
describe-button-show-entry = Show my card
describe-button-foul = Call a foul
describe-button-join = Join
describe-button-end = End the game
describe-button-fix = Fix score
# $guess was accepted by a describer. Neither it nor $entry is in bold.
describe-button-keep = Always accept “{ $guess }” for { $entry }
describe-button-spin = Spin
describe-button-forward = Forward to { $segment }
describe-button-push-back = Push { $side } back to { $segment }
describe-button-unite = Carry on as one team
# Takes a team that is short of players out of the game.
describe-button-drop = Drop { $side }
describe-transfer-menu = Move a player over

# These are private, and each has one button.
describe-ask-foul =
    { $cost ->
       *[turn] Did you hear a foul? { $side } would lose this turn and its points.
        [card] Did you hear a foul? { $side } would lose this card.
        [all-play] Did you hear a foul? { $side } would lose this all-play.
    } If not, just play on.
describe-button-yes-foul = Yes, it was a foul
describe-ask-unite = Stop the race, and carry on as one team against the board? That can't be undone.
describe-ask-drop = Take { $side } out of the race, and share its players among the others? That can't be undone.
describe-button-yes-drop = Yes, carry on

## Describe: the secret card

# These three stand under the card, between its category and the game's channel.
describe-card-timed = { $entries } so far
describe-card-final = the final, no time limit
describe-card-all-play = all-play, no time limit
describe-card-also = These count too, so don't say them: { $answers }
# The rest are small print, run together in one line. A live countdown stands below them.
describe-card-last-guessed = ✅ { $player } got { $entry }.
describe-card-last-spoken = ✅ { $entry } counts.
describe-card-last-passed = ⏭️ { $entry } was passed.
describe-card-drawn = Drawn with { $time } left.
describe-card-how = Describe it aloud, in the channel, or in our DM and I'll relay it.
# The word must be one of: pass, paso, passe, passo.
describe-card-how-to-pass = Stuck? Type “pass”.
describe-card-here = `/cards here` shows your cards in the channel instead.
describe-button-new-entry = New card
describe-button-pass = Pass
# The describer heard the right answer.
describe-button-got-it = Got it
describe-button-side-got-it = { $side } got it
describe-button-tie = Tie

## Describe: news

describe-game-on = 🎉 **Game on!**
# $cause is a whole sentence: foul-typed or foul-called.
describe-entry-forfeited = 🚫 **Foul!** { $cause } { $entry } doesn't count.
describe-next-after-pass = ⏭️ Passed. New card!
describe-next-after-spoken = ✅ { $entry }, answered aloud. New card!
describe-next-after-accepted = ✅ “{ $guess }” from { $player } is near enough: it was { $entry }. New card!
describe-next-after-foul = 🚫 **Foul!** { $cause } It was { $entry }. New card!
describe-next-after-redraw = ⏭️ Nobody got { $entry }. New card!
describe-next-after-tie = 🤝 A tie on { $entry }. New card!
describe-ten-seconds = ⏳ **Ten seconds!**

# These go to describers, where their cards appear.
describe-whisper-time = ⏱️ **Time!** The recap is in { $channel }.
describe-whisper-time-steal = ⏱️ **Time!** Say no more: your rivals get a guess at that card, in { $channel }.
describe-whisper-redraw = Nobody getting it? You can draw a new card.
describe-whisper-answered = ✅ **Answered!** The result is in { $channel }.
describe-whisper-stop = ✋ Stop there! See { $channel } for what happened.

describe-overheard = 🤔 I thought I heard you say the answer, or part of it. Carry on: I may be wrong, and the table decides afterwards.
describe-clock-stopped = I've stopped the clock, and the turn keeps its points.
describe-pause-costs-pass = The card in hand is set aside, so that counts as a pass.
describe-pause-costs-time = The card in hand is set aside with no passes left, so that costs { $time }.
describe-passed-over = I'll leave { $players } out of the describing until they type something here.
describe-too-few-present = { $side } has too few players here, so play moves on. If somebody has gone for good, `/game kick` them.
describe-answer-kept = 📌 From now on, “{ $guess }” counts for { $entry } on this server, says { $player }. A manager can take it back with `/deck answers`.
describe-entry-set-aside = I've set that card aside.
describe-guess-recovered = ✅ { $player } got the last card in time, and it counts.
describe-moved-forward = { $side } moves forward { places }, to { $segment }.
describe-pushed-back = { $side } is pushed back { places }, to { $segment }.
describe-spinning = 🌀 { $side } spins…
describe-spun =
    { $places ->
        [0] 🌀 No luck: { $side } stays put.
       *[other] 🌀 { $side } wins **{ places }**!
    }
describe-last-round = 🏁 FINISH is reached! We play out this round, and the furthest wins.
describe-checking-score = 🔍 { $player } is checking the score, so **Go** waits a moment.
# These two are private answers to Go.
describe-go-waits-after-foul = A foul can be disputed for five seconds. Your card comes right after that.
describe-go-waits-for-redraw = This card can be changed only 30 seconds after it was dealt, pause or no pause. Your new one comes then.
describe-go-waits-for-check = Somebody is checking the last score. Your card comes as soon as they're done.
describe-joined-team = 👋 { $player } joins { $side }.
# $piece is an emoji.
describe-joined-game = 👋 { $player } joins the game as { $piece }.
describe-transferred = 🔀 { $by } moved { $player } over to { $side }.
describe-united = 🔀 { $player } chose to carry on Together, as one team.
describe-dropped = 🔀 { $player } dropped the short-handed team.

## Describe: recaps

describe-recap-foul = 🚫 **Foul!** { $cause } { $side } forfeits the turn.
describe-recap-score =
    { $entries ->
        [0] ⏱️ Time's up! No luck for { $side } this turn.
       *[other] ⏱️ Time's up! { $side } got **{ entries }**!
    }
# The turn was given up with time still on the clock.
describe-recap-cut-short =
    { $entries ->
        [0] The turn ends here, with nothing for { $side }.
       *[other] The turn ends here. { $side } got **{ entries }**.
    }
# A guesser's name, where a describer accepted their guess.
describe-guesser-with-guess = { $player } (“{ $guess }”)

# What became of each card, written after it in a list.
describe-fate-spoken = answered aloud
describe-fate-awarded = awarded
describe-fate-passed = passed
describe-fate-overruled = foul overruled
describe-fate-out-of-time = out of time
describe-fate-stolen = stolen by { $thief }
describe-fate-foul = foul
describe-fate-struck = struck

describe-all-play-guessed = ✅ It was { $entry }, and { $player } got it first for { $side }.
describe-all-play-spoken = ✅ It was { $entry }, answered aloud first by { $side }.
describe-all-play-awarded = ✅ { $entry } goes to { $side }.
describe-all-play-foul = 🚫 **Foul!** { $cause } It was { $entry }.
describe-final-lost = { $side } can try the final again on its next turn.
describe-suspect-aloud = 🤔 I thought I heard { $entry }, or part of it, in a clue. It stands, unless you press **Fix score**.
# $word is from a clue that may have been a foul.
describe-suspect = 🤔 Was “{ $word }” too close to { $entry }? It stands, unless you press **Fix score**.

## Describe: corrections

describe-fix-offer = Did I get it wrong? Pick a correction, or several, and I'll tell everybody. Press **Done** to let play go on.
describe-fix-menu = Pick a correction
describe-button-score-stands = Done
describe-button-more-fixes = Earlier cards

# The menu's choices. To award a card is to count it, and to strike it is to take its point away.
describe-fix-award = Award { $entry }
describe-fix-award-to = Award { $entry } to { $side }
describe-fix-strike = Strike { $entry }
describe-fix-uphold = Uphold the foul on { $entry }: “{ $word }”
describe-fix-foul = We heard a foul: uphold it
describe-fix-overrule = Overrule the foul
describe-fix-give = Give it to { $side }
describe-fix-replay = Play it again with a new card
describe-fix-unskip = Undo the skip

describe-fixed-award = ✏️ { $player } awarded { $entry }.
describe-fixed-award-to = ✏️ { $player } awarded { $entry } to { $side }.
describe-fixed-strike = ✏️ { $player } struck { $entry }.
describe-fixed-uphold = ✏️ { $player } upheld a foul.
describe-fixed-overrule = ✏️ { $player } overruled the foul.
describe-fixed-give = ✏️ { $player } gave it to { $side }.
describe-fixed-replay = ✏️ { $player } took that result back.
describe-fixed-unskip = ✏️ { $player } undid the skip.
describe-fixed-stands = ✏️ { $player } is happy with the score.

## Describe: awards

describe-award-describer = 🗣️ Best describer: { $players }, { entries }
describe-award-guesser = 🎯 Sharpest guesser: { $players }, { entries }
describe-award-turn = 🔥 Best turn: { $players }, { entries }
describe-award-fastest = ⚡ Fastest answer: { $players }, { $time }

## Describe: refusals

describe-refuse-not-seated = You're not in this game. `/join` gets you a seat.
describe-refuse-already-on = You're already playing, as { $side }. `/board` shows where things stand.
describe-refuse-no-such-team = That team isn't in this game. `/join` by itself puts you on the smallest.
describe-refuse-full = Every seat is taken. You can watch, and join the next game.
describe-refuse-not-yours = That's for { $side } to do. Your turn will come!
describe-refuse-old-entry = That card has already been dealt with. Use the buttons on the newest one.
describe-refuse-no-passes = No passes left this turn. Keep at it!
describe-refuse-too-soon = There's no passing in an all-play, but after 30 seconds you can draw a new card.
describe-refuse-stealing = The other teams get their guess at the last card first. You can pause in a few seconds.
describe-refuse-time-up = Time was up. If it should count, use **Fix score** on the recap.
describe-refuse-just-arrived = That card has only just arrived, so I took your tap to be for the last one, which is dealt with. Carry on with the new one!
describe-refuse-same-foul = A foul has only just been called, so I took this for the same one. If you heard another, call it again.
describe-refuse-nothing-to-keep = That answer has been accepted already, or it's too long ago.
describe-refuse-nobody-to-take-over = There's nobody to take over from them. `/game pause` keeps the game until they're back.
describe-refuse-at-finish = { $side } is on FINISH, so it's too late to switch to them. You can in the next game!
describe-refuse-nothing-to-fix = That has been changed already, or can't be changed any more. Use **Fix score** on the latest recap, before the next card is dealt.
describe-refuse-short-handed = We're short of players, so the game is paused. `/board` shows what you can do.

# $state is one of the describe-awaiting sentences.
describe-refuse-not-describing = That's for whoever is describing. { $state }
describe-refuse-not-now = Not just now. { $state }
describe-refuse-entry-gone = That card is out of play. { $state }
describe-awaiting-go = We're waiting for { $players } to press **Go**.
describe-awaiting-guesses = A card is in play, described by { $players }. Guesses go in the channel.
describe-awaiting-steal = Time is up, and the other teams are trying to steal the last card.
describe-awaiting-spinner = The spinner is still turning.
describe-awaiting-spin = We're waiting for { $players } to **Spin**.
describe-awaiting-move = We're waiting for { $players } to choose a move. `/board` has the buttons.
describe-awaiting-rematch = The game is over: press **Rematch**, or `/start` a new one.

## Describe: the computer

# The lobby gives each of these reasons that applies, and then says what the computer will do.
computer-no-clues = This deck has no clues, so the computer can't describe.
computer-no-clues-in-language = This deck has no clues, and mine are only in English, so the computer can't describe.
computer-guesses-only-english = The computer understands only English, so it can't guess with this deck.
computer-no-model = The computer can't guess, because I couldn't fetch or load its model. Whoever hosts me can run `parlour models`.
computer-does-both = The computer describes from the deck's clues, and guesses from yours without seeing the card.
computer-only-describes = It will only describe.
computer-only-guesses = It will only guess.
computer-does-neither = Choose another deck, or remove it.
# For a game in another language that has an English deck.
computer-plays-in-english = It plays in English only.

# $players are mentions of those who will guess, and $computer is a party-computer.
computer-call-turn = { $players }, { $computer } is describing { $audience }. The category is **{ $category }**. Press **Go** when you're ready to guess, for { $time }.
computer-call-all-play = { $players }, it's a ♠ **all-play**: { $computer } describes one card to everybody, and the first team to answer plays next. Press **Go**.
computer-call-final = { $players }, it's the 🏁 **final**: { $computer } describes one card to everybody, and if { $side } answers first, you win. Press **Go**.
# Nobody need press anything.
computer-to-play = 🤖 Over to { $side }…
# $occasion is as in describe-under-way. In both of these, only computers are guessing.
computer-under-way = { $occasion }: { $describers }, give your clues here or in our DM, and the computer will guess.
computer-under-way-alone = { $occasion }: { $computer } is describing.
computer-last-clue = That's my last clue.
computer-sat-out = 🤖 { $side } sits this turn out, for want of a describer or a guesser.
computer-lost-model = 🤖 I couldn't fetch or load the model that the computer guesses with, so it will only describe. Whoever hosts me can run `parlour models`.
computer-lost-model-and-left = 🤖 I couldn't fetch or load the model that the computer guesses with, and this deck has no clues for it to give, so it has left the game.
computer-button-take-over = Let the computer take over

## Describe: pictures

# Under a name in the standings, with room for about 16 letters.
describe-picture-next-category = Next: { $category }
describe-picture-next-at-finish = Next to play
describe-picture-winner = Winner!
# Beside a name, when there are many players. Keep it short.
describe-picture-next = NEXT

# The pieces' shapes. One is shown in place of a name that the font cannot draw.
describe-look-circle = Circle
describe-look-square = Square
describe-look-heart = Heart
describe-look-star = Star
describe-look-diamond = Diamond
describe-look-umbrella = Umbrella
describe-look-blossom = Blossom
describe-look-drop = Drop
describe-look-ghost = Ghost
describe-look-top-hat = Top hat

# The spinner's captions, with room for about 10 letters, or 16 for a sector's name.
describe-spinner-spinning = Spinning…
describe-spinner-sector =
    { $sector ->
        [wide-green] Wide green
        [narrow-green] Narrow green
        [orange] Orange
       *[red] Red
    }
describe-spinner-prize =
    { $places ->
        [0] No move
       *[other] { places }
    }

# For screen readers. With ten pieces, the board's must come to 1,024 characters at most.
describe-alt-spinner =
    { $sector ->
        [wide-green] The spinner stops on wide green: { places }.
        [narrow-green] The spinner stops on narrow green: { places }.
        [orange] The spinner stops on orange: no move.
       *[red] The spinner stops on red: no move.
    }
describe-alt-board = The Describe board, with FINISH at { $finish }.
# Facts about a piece, which follow its name with commas between them.
describe-alt-on-start = on START ({ $category })
describe-alt-on-segment = on { $number } ({ $category })
describe-alt-on-finish = on FINISH
describe-alt-past-finish = { $places } past FINISH
describe-alt-forward = forward { $places }
describe-alt-back = back { $places }
describe-alt-next = to play
describe-alt-wins = wins

## Around & Around: rules

# One message, so at most 2,000 characters.
around-rules =
    ## Around & Around
    Get both your pyramids, the medium and the small, into the **Safe House** in the middle. Press **Roll** when you're called, and I'll ask whenever there's a choice.

    {""}**Leaving home** takes a ⭐, and the medium goes first. I roll for you until one comes; then you roll again to see where it lands.

    {""}**Moving.** Pick a piece after you roll. It goes clockwise round its level to the next square with that symbol, and the square acts:
    🔼 Blue triangle: up one level, towards the centre. From the inner level, that's the Safe House.
    🔻 Red triangle: down one level. From the outer level, that's back home.
    ✚ A card for you, usually a help.
    ◯ A card for the next player, usually not.
    ⭐ A strong card, which you read and then play on anyone, yourself included.

    {""}**Cards.** Whoever gets a card picks the piece that obeys it. Where that piece lands, the square does nothing.

    {""}**Stacks.** Land on a piece and it's pinned until you leave. But a medium can't pin a small: it goes home instead. Buttons warn you with ⚠️.

    {""}**Auto-roll** rolls for you, so you're called only for choices. If you don't answer in 75 seconds, I play for you until you're back. `/leave` hands your seat to the computer, and `/join` takes it back; but the game ends when the last person leaves.

    -# Designed by Katelynn Simcox for Icehouse pyramids. The board's layout and the cards are Parlour's own.

## Around & Around: help

around-blurb = **{ around-title }**: a dice race for two to four, or you against the computer. `/start game:around`
around-advice-away = You're marked as away, so I'm playing for you. Press **I'm back** under the board.
around-advice-wait = Play is moving on by itself. I'll call you when you're needed.

## Around & Around: the lobby

around-title = Around & Around
around-pitch = A dice race for two to four: bring both your pyramids into the Safe House.
around-too-few = Waiting for a second player. Or press **Add computer** to play right away.
around-quick-start = Quick start: the mediums begin on the board
around-home-start = Everybody begins at home, and needs a star to leave
around-button-quick-start = Quick start
around-button-home-start = Start from home

## Around & Around: terms

around-computer = { $colour } computer

# Messages are given $size and $level as keys. Refer to these two, or select on the key yourself
# where a sentence needs an article or a case.
around-size =
    { $size ->
       *[medium] medium
        [small] small
    }
around-level =
    { $level ->
       *[outer] outer
        [middle] middle
        [inner] inner
    }
# A piece, in a sentence about some player: one of theirs, or somebody else's.
around-own-piece = own { around-size }
around-rival-piece = { $colour }'s { around-size }

# Where a piece goes, for buttons and the log. Buttons get a capital letter put on them.
around-move-home = { $piece } back home
# A medium cannot land on a small, and goes home instead.
around-move-bounce = { $piece } back home, off { $other }
around-move-safe = { $piece } into the Safe House
around-move-to-level =
    { $way ->
        [out] { $piece } from home to the { around-level } level
        [up] { $piece } up to the { around-level } level
        [down] { $piece } down to the { around-level } level
       *[along] { $piece } round the { around-level } level
    }
around-move-pinning = { $movement }, pinning { $other }

# $name is a card's name in config/around/cards.toml, and $card is that name as a key. Translate
# one by adding a line such as "[shooting-star] Estrella fugaz".
around-card-name =
    { $card ->
       *[other] { $name }
    }
# What a card does, as an order to whoever it is played on.
around-order-up = go up one level
around-order-down = drop one level
around-order-out = bring a piece out of home
around-order-home = send a piece back home
around-order-restart = back to the corner square
around-order-forward =
    { $squares ->
        [one] forward { $squares } square
       *[other] forward { $squares } squares
    }
around-order-back =
    { $squares ->
        [one] back { $squares } square
       *[other] back { $squares } squares
    }
around-order-across = cross to the far side
around-order-pounce = jump on a rival on the same level
around-order-swap = swap with a rival one level in
around-order-again = take another turn
around-order-rest = miss a turn

## Around & Around: the race

around-game-on = 🎉 **Game on!** Get both your pyramids, the medium and the small, from home to the **Safe House**. 🔼 takes one up a level (outer, middle, inner), and 🔻 takes it down.
around-absent = 💤 I'll play for { $player } until they press **I'm back**.
around-seated = 👋 { $player } takes over { $colour } from the computer.
around-vacated = 🤖 The computer takes over { $colour }.

# Where a player's two pieces are. $medium, $small and $place are each one of the next four.
around-pieces-together = both { $place }
around-pieces-apart = medium { $medium }, small { $small }
around-at-home = at home
around-on-level = on the { around-level } level
around-safe = safe
around-pinned = { $place } under { $other }
# Notes that follow, with dots between them.
around-note-resting = misses a turn
around-note-away = 💤 away
around-note-auto-roll = auto-roll

around-won = 🏆 { $winner } wins, with both pyramids in the Safe House! Thanks for playing, { $players }.
around-rolling-for-star = 🎲 Rolling for a ⭐ to leave home…
around-rolling = { $player } is rolling…
around-choosing = { $player } is choosing…
around-call-roll = { $player }, your turn. Press **Roll**!
around-call-enter = { $player }, a ⭐ lets you out! **Roll** again to see where you go.
around-call-piece = { $player }, you rolled { $symbol }. Which piece takes it?
around-call-aim = { $player }, you drew **{ $card }**: { $order }. Who gets it?
around-call-obey = { $player }, **{ $card }** is on you: { $order }. Pick your move.

around-refuse-over = That game is over. Press **Rematch**, or `/start` a new one.
around-refuse-not-seated = You're not in this game. `/join` takes a computer's seat.
around-refuse-not-your-step = It's up to { $player } just now. I'll call you when you're needed.
around-refuse-choose-first = You have a choice to make first. Press a numbered button; `/board` shows them.
around-refuse-no-such-choice = That isn't on offer now. `/board` shows what you can do.
around-refuse-not-absent = That's for players marked as away. I know you're here!
around-refuse-already-seated = You're already playing { $colour }. I'll call you when you're needed.
around-refuse-no-free-seat = People hold every seat. You can `/join` if one leaves, or `/start` in another channel.
around-refuse-colour-taken = { $colour } isn't free. `/join` without a colour takes a seat that is.

## Around & Around: buttons

around-button-roll = Roll
around-button-back = I'm back
around-button-auto-roll = Auto-roll on/off
around-button-rules = Rules

# Numbered choices, of up to about 70 characters. Each gets a capital letter put on it.
around-choice-let-out = let the { around-size } out
around-choice-swap = swap { around-size } with { $other }
around-choice-swap-rival-home = swap { around-size } with { $other }, which goes home
around-choice-swap-own-home = { around-size } back home, after swapping with { $other }
# Whom to play a card on. $outcome is a move, a card's order, or one of those below.
around-choice-on-self = on yourself: { $outcome }
around-choice-on-player = on { $player }: { $outcome }
around-outcome-none = no effect
around-outcome-wins = wins the game
around-outcome-home = a piece goes home
# The other player's swap would move a piece of whoever reads the button.
around-outcome-yours-home = swaps with your { around-size }, which goes home
around-outcome-yours-down = swaps with your { around-size }, which drops a level
around-outcome-yours-maybe-home = a swap that may send your { around-size } home
around-outcome-yours-maybe-down = a swap that may drop you a level

## Around & Around: the log

# A turn is one line, which grows with each thing that happens. $turn is the line so far.
around-log-rolled = { $player } rolled { $symbol }
around-log-rolled-again = { $turn }, then { $symbol }
around-log-let-out = { $turn } to let the { around-size } out
around-log-moved = { $turn }: { $movement }
around-log-rival-moved = { $turn }; { $movement }
around-log-drew = { $turn }. *{ $card }* ({ $order })
around-log-played-on = { $turn } on { $player }
around-log-no-effect = { $turn }: no effect

# Turns in which nothing moved.
around-log-resting = Turn missed by { $players }.
around-log-pinned = No move for { $players }.
around-log-no-star = No star for { $players }.

## Around & Around: pictures

around-picture-title = Around & Around
# Two words of about 6 letters, to the left and the right of the die.
around-picture-safe-house-left = SAFE
around-picture-safe-house-right = HOUSE
around-picture-computer = Computer
# One letter on each piece, for players who cannot tell the colours apart. All four must differ.
around-picture-initial =
    { $colour ->
       *[red] R
        [blue] B
        [green] G
        [yellow] Y
    }
# Under a player's name, with room for about 20 letters.
around-picture-wins = { $colour } wins!
around-picture-resting = { $colour } misses a turn
around-picture-to-roll = { $colour } to roll
around-picture-to-choose = { $colour } to choose
# For screen readers. A line for each colour follows.
around-alt-board = The Around & Around board: outer, middle and inner levels round the Safe House.

## Quickfire

quickfire-title = Quickfire
# One message, so at most 2,000 characters. A line that starts with * needs {""} before it.
quickfire-rules =
    ## Quickfire
    I give the clues, and you guess. There is no lobby: whoever types in the channel is playing. `/start game:quickfire` begins a run.

    {""}**Each card.** I name its category and give my hardest clue. An easier one follows every 8 seconds, then its shape and first letter, and then the answer. ✅ is right, typos and all, and 🤏 is close.

    {""}**Points.** The first right answer earns 3 on the first clue, 2 on the second, and 1 after that.

    {""}**Lives.** You share three, and a missed card costs one. Anybody who has guessed may **Skip** at no cost, three times a run in all. If nobody types, no life is lost and I pause.

    {""}**The end.** The run ends with the last life, or with `/game end`. Find as many cards as you can together, and score the most points to win.

    Add `category` to `/start` to keep to one, or `deck` to play with any deck that has clues. My own clues are in English.
quickfire-blurb = **{ quickfire-title }**: I give the clues and you guess, alone or with whoever is about. `/start game:quickfire`
quickfire-advice = Type your guess at my latest clue in the game's channel. Anybody may, with no need to join.
quickfire-opening = ⚡ **Quickfire!** I give the clues, and anybody may answer: just type. You share three lives.
# Stands in a line with the deck and the category.
quickfire-to-beat = the best here is { entries }
# What a right answer earns now. It stands between the category and the lives.
quickfire-worth =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
quickfire-button-skip = Skip ({ $skips } left)
quickfire-next-soon = The next card is on its way.
quickfire-stopped = I've stopped the clock, and the card keeps its clues.

quickfire-found = ✅ { $entry }! { $player } got it in { $time }: **+{ $points }**
quickfire-best-passed = 🔥 That's a new best here. Keep going!
# The leading players and their points follow, with dots between them.
quickfire-so-far = { $entries } found
# Ends a list of players and their points.
quickfire-others = and { $others } more
quickfire-missed =
    💔 It was { $entry }. { $lives ->
        [0] That was the last life.
        [one] One life left!
       *[other] { $lives } lives left.
    }
quickfire-ignored = It was { $entry }. Nobody guessed, so no life is lost.
quickfire-skipped = ⏭️ { $player } skipped { $entry }.
quickfire-unfinished = It was { $entry }.

# $verdict is the next message, or one of the describe-best messages.
quickfire-over = 🏁 The run is over, with **{ entries }** found. { $verdict }
quickfire-best-none = Have another go!
# $players is a list of names, each with its points.
quickfire-points = Points: { $players }

quickfire-refuse-no-seats = There's no need to join. Just type your guesses in the channel!
quickfire-refuse-not-guessed = Have a guess first, and then you can skip.
quickfire-refuse-no-skips = There are no skips left in this run. Keep guessing!
quickfire-refuse-nothing-to-skip = That card is over, and the next is on its way.

## Slash commands

# What each command and option is for, in plain text of at most 100 characters.

slash-start = Start a game in this channel
slash-join = Take a seat, or switch team
slash-leave = Give up your seat
slash-go = Begin the game, resume it, or start your turn
slash-pass = Pass on the card you are describing
slash-foul = Call a foul that you heard
slash-spin = Spin the spinner
slash-roll = Roll the die in Around & Around
slash-board = See where things stand, and who is awaited
slash-help = What Parlour is, how to start, and what to do now
slash-rules = How to play
slash-game-pause = Stop the clock until somebody resumes
slash-game-skip = Play on without whoever has kept you waiting for a minute
slash-game-kick = Take a player out of the game
slash-game-end = End the game in this channel
slash-listen = Choose whether I may listen to you in a call
slash-cards = Choose where your secret cards appear
slash-deck-import = Make a deck from a file
slash-deck-add = Type cards into a deck, unseen by the others
slash-deck-list = List the decks you can play with
slash-deck-answers = See or remove the extra answers that this server accepts
slash-deck-export = Get a deck as a file
slash-deck-delete = Delete a deck
slash-deck-language = Say which language a deck is in
slash-settings = See this server's defaults, or change them
slash-stats = See a player's record on this server
slash-leaderboard = See this server's best players
slash-forget-me = Erase everything the bot holds about you
slash-game = Keep the evening moving
slash-deck = This server's own decks

option-rules = Classic, or party: one describer, gentler fouls, and steals
option-style = Type the clues, or speak them
option-seconds = The length of a turn
option-length = Spaces from START to FINISH
option-describers = Describers in a team of three or more
option-passes = Passes allowed in a turn
option-deck = The deck to play with
option-language = The language to play in
option-deck-language = The language of its cards
option-game = Describe, the dice race Around & Around, or Quickfire, where I give the clues
option-deck-name = The deck's name
option-mode = How to play Describe
option-team = Leave this out to join the smallest
option-category = Leave this out and they serve on any space
option-one-category = For Quickfire: keep to one category
option-foul = What a foul forfeits
option-reset = Go back to the bot's own defaults
option-listening = On, and your spoken guesses score; off, and I never decode your voice
option-where = By DM, or here where only you can see them
option-player-to-kick = Who
option-file = A CSV file, or a list with one entry a line
option-player-for-stats = Leave this out for your own

## The practice table

# All plain text. Messages whose IDs start with "page-" are filled in by the browser, so they cannot
# select on their arguments.

# A language tag, for screen readers and for lists of names.
page-locale = en-GB
page-title = Parlour practice table
page-title-seated = { $name } · { page-title }
page-subtitle = Practice table
page-needs-javascript = The practice table needs JavaScript.
page-offline = I can't reach Parlour. Start it again, and the game will carry on.

page-seats = Seats
page-microphone = Microphone
page-microphone-about = Guess aloud, as the seat that you hold. Nothing is recorded, and no sound leaves this machine.
page-microphone-refused = The browser gave no microphone. Plug one in, allow it for this page, and try again.
practice-bad-audio = Send at most a second of 16-bit samples, at a rate from 4,000 to 384,000.
page-add-seat = Add a seat
page-remove-seat = Remove { $name }'s seat
page-remove-seat-warning = { $name } leaves the game, and their records are erased.
page-remove-seat-confirm = Remove
page-seat-name = Name
page-seat-shortcut = Take this seat (Alt+{ $number })
# Under a seat's name.
page-seat-awaited = Awaited
page-seat-mine = You
# Screen readers say this after a number.
page-unread = unread
page-someone = Someone

page-hint-idle = You're { $name }. Pick another seat to act as somebody else.
page-hint-open = The clock is running, { $name }. Type in the channel.
page-hint-yours = Over to you, { $name }.
page-hint-theirs = It's over to { $names }. Take that seat to play on.
page-hint-guess = Type your guesses in the channel, { $name }.
page-hint-switch = The turn is on. To guess, switch to { $names }.
page-countdown = ⏳ { seconds }

page-board = Board
page-channel-name = game-night
page-channel = # { page-channel-name }
page-channel-readers = Everybody sees this
page-channel-messages = The channel's messages
page-channel-box = Chat or /command as { $name }
page-dm-tab = Private
page-dm = Private messages
page-dm-reader = Only { $name } sees these
page-dm-messages = This seat's private messages
page-dm-empty = When it's your turn to describe, your secret cards arrive here.
page-dm-box = Type a clue as { $name }

page-welcome-heading = Pull up a chair
page-welcome = This is the real bot, with this page standing in for Discord. Play alone, or play everybody: pick a seat above to speak and press buttons as that person.
page-try-alone = ⚡ Play alone
page-try-alone-about = Quickfire: I give the clues, you type the answers, and you have three lives.
page-try-computer = 🤖 Team up with the computer
page-try-computer-about = Describe for one. You take turns at giving clues and guessing.
page-try-describe = 💬 Play Describe
page-try-describe-about = Get your team to guess secret cards against the clock. Seats everybody.
page-try-around = 🎲 Play Around & Around
page-try-around-about = A dice race, against the other seats or the computer.
# Backticks show as code.
page-try-typing = Or do as you would on Discord: type `/start` below, or `/` to see every command.

page-bot-tag = Bot
page-only-you = Only you can see this
page-send = Send
page-suggestions = Suggestions
page-commands = Commands
# $about is a command's or an option's description.
page-command = /{ $name }: { $about }.
page-command-with-file = { page-command } Enter asks for the file.
page-option-range = { $about } ({ $least } to { $most })
page-option-needed = { $about } (needed)
page-form-cancel = Cancel
page-form-submit = Add
page-form-too-long = This box holds { $most } characters at most.

# What ✅ and 🤏 on a guess mean, for screen readers.
practice-mark-right = Right
practice-mark-close = Close
practice-other-site = The practice table answers only its own page. Open the address that parlour printed.
practice-message-length = A message holds 1 to { $most } characters.
practice-no-such-seat = There's no such seat.
practice-bad-name = A name needs 1 to { $most } characters, on one line.
practice-name-taken = Somebody here already has that name. Try another.
practice-table-full = The table is full at { $most } seats.
practice-seat-permanent = Only a seat that was added can be removed.
practice-seat-unsaved = I couldn't save that seat: { $error }.
practice-no-such-command = I don't know that command. Type / to see them all.
practice-not-in-dm = /{ $command } works in the channel. Try it there.
practice-no-options = /{ $command } takes no options.
practice-no-such-option = /{ $command } has no option called { $option }.
practice-not-one-of = { $option } can be { $words }.
practice-not-in-range = { $option } needs a whole number from { $least } to { $most }.
practice-nobody-called = Nobody at the table is called { $name }.

