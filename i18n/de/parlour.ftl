### A model-written translation of en/parlour.ftl into German.

## Lists, numbers and colours

language-name = Deutsch
list = { $others } und { $last }
labelled = { $label }: { $text }
seconds = { $seconds } s
seconds-and-tenths = { $whole },{ $tenths } s
entries =
    { $entries ->
        [one] { $entries } Karte
       *[other] { $entries } Karten
    }
turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
places =
    { $places ->
        [one] { $places } Feld
       *[other] { $places } Felder
    }

colour-red = Rot
colour-blue = Blau
colour-green = Grün
colour-yellow = Gelb

## Categories and fouls

category-person = Person
category-world = Welt
category-object = Objekt
category-action = Aktion
category-nature = Natur
category-random = Zufall
category-control = Kontrolle
category-any = ♠ bunt gemischt

foul-reason =
    { $rule ->
        [said-answer] „{ $word }“ gesagt, und das ist die Lösung
       *[said-part] „{ $word }“ gesagt, und das steckt in der Lösung
        [derivative] „{ $word }“ gesagt, und das hat denselben Wortstamm wie die Lösung
        [disguise] die Lösung durch die Hintertür verraten
        [first-letter] den Anfangsbuchstaben verraten
        [spelling] einzelne Buchstaben verraten
        [length] die Zahl der Buchstaben verraten
        [rhyme] verraten, wie die Lösung klingt
    }
foul-typed = { $describer } hat { foul-reason }.
foul-held-back = 🚫 Das habe ich abgefangen: Du hast { foul-reason }. Niemand hat's gesehen, also versuch einen anderen Hinweis.
foul-called = { $player } hat es gemeldet.

## Service

service-no-game = Hier läuft kein Spiel. `/start` eröffnet eins.
service-old-game = Der Button gehört zu einem früheren Spiel. `/board` zeigt, was gerade läuft, und `/start` eröffnet ein neues.
service-not-in-dm = Das geht nur im Kanal eines Servers. Versuch's dort!
service-busy = In diesem Kanal komme ich gerade nicht hinterher, deshalb ist das untergegangen. Versuch's gleich noch mal.
service-double-tap = Das sah nach einem Doppelklick aus, also zählt nur der erste Klick. Drück noch mal, falls es Absicht war.
service-cannot-save = ⚠️ Ich kann gerade nicht speichern, deshalb hat das nicht gezählt. Versuch's gleich noch mal, und sag meinem Host Bescheid, falls es so bleibt.
service-stalled = ⚠️ Ich kann gerade nicht speichern, deshalb muss das Spiel warten. Ich versuche es weiter.
service-broke = Bei mir ist etwas schiefgegangen, das hat nicht gezählt. Versuch's bitte noch mal.
service-set-aside = ⚠️ Ich konnte das gespeicherte Spiel dieses Kanals nicht lesen und habe es für meinen Host beiseitegelegt. `/start` eröffnet ein neues.
service-which-game = Du erklärst in mehreren Kanälen, deshalb habe ich das nicht weitergegeben. Schick es als **Antwort** auf die passende Karte.
service-going-offline = 🔌 Ich muss offline gehen. Nichts geht verloren: Ich melde mich, wenn ich wieder da bin.
service-not-forgotten = ⚠️ Ich konnte deine Daten nicht vollständig löschen. Bitte nutz gleich noch mal `/forget-me`.
service-forgotten = Erledigt: Ich habe dich vergessen. Du bist jederzeit wieder willkommen.

service-other-rules = Regeln für { $game }
service-unknown-command = Das kenne ich nicht. `/help` zeigt, was du tun kannst.
service-option-missing = Dafür fehlt die Option `{ $option }`. Gib sie an und versuch's noch mal.
service-bad-option = Mit `{ $option }` stimmt etwas nicht. Wähl einen der Werte, die Discord anbietet.
service-bad-number = `{ $option }` braucht eine ganze Zahl von { $least } bis { $most }.
service-bad-deck-name = Der Name eines Decks hat 1 bis { $most } Zeichen und enthält weder `+` noch `"` noch `\`.
service-bad-deck = { service-bad-deck-name } Zum Mischen nimmst du ein Deck und eins von meinen, etwa `witze + standard`.
service-cards-by-dm = Deine geheimen Karten kommen per DM. Mit `/cards here` erscheinen sie stattdessen im Spielkanal, nur für dich sichtbar.
service-cards-here = Deine geheimen Karten erscheinen im Spielkanal, nur für dich sichtbar. Mit `/cards dm` kommen sie stattdessen per DM.
service-confirm-forgetting = Das löscht deine Statistiken und Einstellungen auf allen Servern und nimmt dich aus allen laufenden Spielen. Deine Decks bleiben auf ihren Servern, ohne deinen Namen. Das lässt sich nicht rückgängig machen.
service-forget-me-button = Ja, vergiss mich
service-lobby-opened = Deine Lobby ist offen, und du bist drin.
service-game-begun = Auf geht's!
service-lacks-files = ⚠️ Ohne die Berechtigung **{ $permission }** kann ich hier das Spielbrett nicht zeigen.
service-lacks-reactions = ⚠️ Ohne die Berechtigung **{ $permission }** kann ich hier richtige Antworten nicht markieren.
service-lacks-history = ⚠️ Ohne die Berechtigung **{ $permission }** kann ich hier weder richtige Antworten markieren noch nach einem Ausfall nachlesen.
service-lacks-connect = ⚠️ Ohne die Berechtigung **{ $permission }** kann ich den Chat dieses Sprachkanals nach einem Ausfall nicht nachlesen.
service-how-to-grant = Admins können das unter „Kanal bearbeiten“ → „Berechtigungen“ erlauben.
service-slowmode = ⚠️ Der Slow-Modus erlaubt hier pro Person nur einen Tipp alle { $time }. Schaltet ihn unter „Kanal bearbeiten“ aus oder spielt in einem anderen Kanal.
service-cannot-play = Ohne { $permissions } kann ich hier kein Spiel leiten. { service-how-to-grant }
service-private-thread = Ich bin noch nicht in diesem privaten Thread. Erwähne mich hier mit @ und meinem Namen, um mich dazuzuholen, und versuch's dann noch mal.
service-unattached = ⚠️ Ich konnte die Datei nicht anhängen. Schau nach, ob ich hier die Berechtigung **{ permission-attach-files }** habe, und versuch's noch mal.
service-muted = Ich kann in { $channel } nicht schreiben, deshalb muss dein Spiel dort warten. Ich brauche **{ permission-view-channel }** und **{ permission-send-messages }**, und ein Thread darf nicht gesperrt sein. { service-how-to-grant } Ist es ein privater Thread, erwähne mich dort, um mich dazuzuholen. Nutz dann dort `/go`.
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-add-reactions = Reaktionen hinzufügen
permission-read-history = Nachrichtenverlauf anzeigen
permission-attach-files = Dateien anhängen
permission-connect = Verbinden

## Help

help-about = Ich bin **Parlour** und leite Partyspiele. Ich verteile die Karten, stoppe die Zeit, spiele Schiri und zähle die Punkte.
help-how-to-start = Starte ein Spiel in einem beliebigen Serverkanal, und deine Leute steigen mit `/join` ein. Im Spiel zeigt `/board`, wie es steht.
help-now = **Aktuell:** { $advice }
help-not-seated = Du spielst hier bei **{ $game }** nicht mit. Mit `/join` bist du dabei.
help-lobby-ready = Wenn alle da sind, drück in der Lobby **Starten** oder nutz `/go`.
help-paused = Das Spiel ist pausiert. { party-how-to-resume }
help-mention =
    👋 { $player } { $advice }
    -# `/help` verrät dir mehr, nur für dich sichtbar.
help-playing-in = Du spielst **{ $game }** in { $channel }.
help-stranger = Hallo! Was du mir hier schreibst, gebe ich nur weiter, während du erklärst. Spielen kannst du mit `/start` oder `/join` in einem Serverkanal. Den Rest verrät `/help`.

## Settings

mode-teams = Teams
mode-free-for-all = Alle gegen alle
mode-together = Gemeinsam
style-text = Chat
style-voice = Voice
rules-classic = Klassisch
rules-party = Party
rules-house = Hausregeln
forfeit-turn = den Zug
forfeit-entry = nur die Karte

summary-mode = { $mode }, per { $style }
summary-timer = { $seconds } s pro Zug
summary-length = ZIEL bei { $length }
summary-one-describer = eine Person erklärt
summary-passes =
    { $passes ->
        [0] kein Passen
       *[other] { $passes }-mal passen
    }
summary-foul = ein Foul kostet { $forfeit }
summary-steals = Klauen erlaubt
summary-deck = Deck: { $deck }

settings-heading = Spiele starten hier mit:
settings-heading-saved = Gespeichert. Neue Spiele starten hier mit:
settings-rules = Regeln: **{ $rules }**
settings-style = Hinweise per: **{ $style }**
settings-timer = Zeit: **{ seconds }**
settings-length = Länge: **{ $length } Felder**
settings-describers = Erklärende pro Zug: **{ $describers }**
settings-passes = Passen: **{ $passes }-mal**
settings-foul = Ein Foul kostet: **{ $forfeit }**
settings-steals =
    { $steals ->
        [on] Klauen: **an**
       *[off] Klauen: **aus**
    }
settings-deck = Deck: **{ $deck }**
settings-language = Sprache: **{ $name }**
settings-set-here = { $setting } (hier festgelegt)
settings-footer = Admins können das mit den Optionen von `/settings` ändern.
settings-managers-only = Zum Ändern der Voreinstellungen brauchst du die Berechtigung „Server verwalten“. Für ein einzelnes Spiel gibst du dieselben Optionen bei `/start` an.

## Records

stats-none = { $player } hat hier noch keine Statistik. Leg mit `/start` los!
stats-results =
    {""}**{ $game }**: { $won ->
        [one] { $won } Sieg
       *[other] { $won } Siege
    } in { $played ->
        [one] { $played } Spiel
       *[other] { $played } Spielen
    }
stats-described = { $entries } erklärt
stats-guessed = { $entries } erraten
stats-best-turn = bester Zug: { $entries }
stats-fastest = schnellste Antwort: { $time }
leaderboard-none = Hier hat noch niemand eine Statistik. Leg mit `/start` los!
record-unfinished = { $name }: noch kein Spiel beendet
leaderboard-line = { $player }: { $won } von { $played } gewonnen

## Party

party-someone = Jemand
party-computer =
    { $number ->
        [1] Computer
       *[other] Computer { $number }
    }
party-replaced = 🛑 { $player } hat das Spiel ersetzt, das hier geschlummert hat.
party-left = 👋 { $player } hat das Spiel verlassen.
party-kicked = 👋 { $by } hat { $player } aus dem Spiel genommen.
party-paused = ⏸️ { $player } hat das Spiel pausiert.
party-deserted = ⏸️ Anscheinend sind alle weg, also habe ich das Spiel pausiert.
party-muted = ⏸️ Ich konnte hier eine Weile nicht schreiben und habe das Spiel pausiert.
party-asleep = 💤 Es ist still geworden, also habe ich das Spiel schlafen gelegt. Es läuft euch nicht weg.
party-how-to-resume = Wer mitspielt, kann mit **Fortsetzen** oder `/go` weitermachen.
party-resumed = ▶️ { $player } hat das Spiel fortgesetzt.
party-restarted = 🔌 Ich musste neu starten. Sorry!
party-lost-touch = 🔌 Meine Verbindung zu Discord war eine Weile weg. Sorry!
party-unsaved = 🔌 Ich konnte eine Weile nicht speichern. Sorry!
party-nudge = 🔔 Noch da?
party-nudge-with-skip = 🔔 Noch da? Gleich können die anderen mit `/game skip` weitermachen.
party-skip-offer = ⌛ Wir warten immer noch auf { $players }. Wer mitspielt, darf jetzt **Überspringen** drücken.
party-skipped = ⏭️ { $by } hat { $players } übersprungen.
party-ended = 🛑 { $player } hat das Spiel beendet. `/start` eröffnet ein neues.
party-finished-early = 🛑 { $player } hat das Spiel beendet.
party-emptied = Alle sind gegangen, das Spiel ist also vorbei. `/start` eröffnet ein neues.
party-expired = Niemand hat das Spiel gestartet, also habe ich die Lobby geschlossen. `/start` eröffnet eine neue.
party-ask-end = Das Spiel für alle beenden? Das lässt sich nicht rückgängig machen.
party-series =
    { $games ->
        [one] 🏅 Heute Abend, nach { $games } Spiel: { $wins }
       *[other] 🏅 Heute Abend, nach { $games } Spielen: { $wins }
    }
party-start-again = `/start` eröffnet ein neues Spiel.
party-found-asleep = 💤 Hier schlummert eine Partie { $game } mit { $players }.
party-unreachable =
    { $play ->
        [waiting] { $player }, ich erreiche dich nicht privat. Drück **Meine Karte zeigen**, dann erscheinen deine Karten hier, nur für dich. Wir warten auf dich.
       *[going] { $player }, ich erreiche dich nicht privat. Drück **Meine Karte zeigen**, dann erscheinen deine Karten hier, nur für dich.
    }
party-button-rematch = Revanche
party-button-reopen = Zurück zur Lobby
party-button-skip = Überspringen
party-button-yes-end = Ja, beenden
party-button-resume = Fortsetzen
party-button-resume-it = Partie fortsetzen
party-button-replace = Durch neue Partie ersetzen
party-button-show-secret = Meine Karte zeigen

done = Erledigt.
done-go = Du bist dran! Deine Karte kommt sofort.
done-join = Du bist dabei!
done-leave = Du bist raus. Mit `/join` steigst du wieder ein.
done-leave-last = Außer dir war niemand mehr da, das Spiel ist also vorbei. `/start` eröffnet ein neues.
done-pause = Pausiert. Lass dir Zeit.
done-resume = Willkommen zurück!
done-end = Danke fürs Mitspielen!

## Lobby

lobby-heading = 🎲 **{ $game }**, eröffnet von { $starter }
lobby-playing = Dabei: { $players }
lobby-computers =
    { $count ->
        [one] der Computer
       *[other] { $count } Computer
    }
lobby-ready = Wenn ihr so weit seid, drückt **Starten**.
lobby-too-many = In diesen Modus passen höchstens { $most } Leute. Drückt **Optionen** und wählt **Teams**.
lobby-one-team = Ihr braucht zwei Teams. Verteilt euch auf mehrere Farben oder drückt **Teams mischen**.
lobby-small-team = { $colour } braucht eine zweite Person. Schickt jemanden rüber oder drückt **Teams mischen**.
lobby-closed = Diese Lobby ist geschlossen.
lobby-begun = Das Spiel läuft. Wer später kommt, kann gern noch einsteigen.
lobby-options = Wähl so viel aus, wie du magst. In der Lobby sehen alle jede Änderung.
lobby-first = Es beginnt: { $colour }
lobby-first-at-random = Wer beginnt, wird ausgelost
lobby-button-begin = Starten
lobby-button-join = Mitspielen
lobby-button-join-colour = Zu { $colour }
lobby-button-join-late = Noch einsteigen
lobby-button-leave = Verlassen
lobby-button-shuffle = Teams mischen
lobby-button-options = Optionen
lobby-button-add-computer = Computer hinzufügen
lobby-button-remove-computer = Computer entfernen
lobby-button-this-language = Auf Deutsch spielen
lobby-language-menu = Sprache: { $name }

## Listening in a call

call-button-listen = Im Call zuhören
call-button-stop = Nicht mehr zuhören
call-button-listen-to-me = Hör mir zu
call-button-not-to-me = Hör mir nicht zu
call-lobby-joining = 🎙️ Gleich höre ich in { $call } zu. Beim ersten Mal kann das eine Minute dauern.
call-lobby-listening = 🎙️ Ich höre in { $call } zu.
call-hears-nobody = Noch höre ich niemanden: Drückt **{ call-button-listen-to-me }**.
call-hears-some = Ich höre nur { $heard }. Alle anderen können **{ call-button-listen-to-me }** drücken.
call-hears-everybody = Ich höre alle, die mitspielen.
call-joined =
    🎙️ Ich höre in { $call } zu: Ruft die Lösung rein, und sie zählt.
    -# Ich höre nur denen zu, die zustimmen, und nur solange eine Karte im Spiel ist. Nichts wird aufgenommen oder irgendwohin geschickt. Mit `/listen` änderst du deine Wahl.
call-consent-on = 🎙️ Ich darf dir im Call eines Spiels zuhören, auf jedem Server, solange eine Karte im Spiel ist. Ich höre nur mit, um das Spiel zu werten, nehme deine Stimme nie auf und schicke sie nirgendwohin.
call-consent-off = 🔇 Ich höre dir in keinem Call zu. Rate im Chat oder lass die Person, die erklärt, **{ describe-button-got-it }** drücken. Falls du zustimmst, höre ich nur mit, um das Spiel zu werten, nehme deine Stimme nie auf und schicke sie nirgendwohin.
call-play-on = Spielt per Chat oder mit **{ describe-button-got-it }** weiter.
call-dropped = ⚠️ Ich bin aus dem Call geflogen und versuche, wieder reinzukommen. { call-play-on }
call-back = 🎙️ Ich höre euch wieder.
call-behind = ⚠️ Ich bin zu ausgelastet, um jede Antwort mitzubekommen. Wenn kein Ton kommt, drückt **{ describe-button-got-it }**.
call-may-not-speak = ⚠️ Ohne die Berechtigung **Sprechen** kann ich im Call zwar zuhören, aber keine Töne abspielen. { service-how-to-grant }
call-deafened = ⚠️ Mir wurde im Call der Ton abgestellt. Ich höre euch erst wieder, wenn ein Mod das aufhebt. { call-play-on }
call-empty = 🔇 In { $call } ist niemand, also höre ich nicht mehr zu.
call-removed = 🔇 Meine Verbindung zu { $call } wurde getrennt. { call-play-on }
call-cannot-join = ⚠️ Ich bin nicht in { $call } reingekommen. Dort muss ein Platz frei sein, und ich brauche **{ permission-view-channel }** und **{ permission-connect }**. { call-play-on }
call-no-model = ⚠️ Ich konnte mein Modell zur Spracherkennung nicht laden. Wer mich hostet, kann `parlour doctor` ausführen. { call-play-on }
call-stopped = 🔇 { $player } möchte, dass ich nicht mehr zuhöre, also habe ich den Call verlassen.
call-busy = Ich höre schon beim Spiel in { $channel } zu und kann pro Server nur in einem Call sein. { call-play-on }
call-join-first = Geh zuerst in einen Sprachkanal und drück dann noch mal **{ call-button-listen }**.
call-not-listening = Bei diesem Spiel höre ich in keinem Call zu.
call-nothing-to-hear = Bei diesem Spiel gibt es nichts zu hören. Zuhören kann ich bei Describe.
call-english-only = Einem Call kann ich nur auf Englisch folgen. { call-play-on }
call-not-built = Ich könnte in eurem Call zuhören und werten, was ihr ruft, wenn mein Host mich mit `--features voice` baut.

## Refusals

refuse-wrong-game = Das gehört zu einem anderen Spiel. `/board` zeigt, was du hier tun kannst.
refuse-stale = Der Button ist von vorhin, das Spiel ist schon weiter.
refuse-occupied = Hier läuft schon ein Spiel. Steig mit `/join` ein, beende es mit `/game end` oder nutz `/start` in einem anderen Kanal oder Thread.
refuse-occupied-open = Hier läuft schon ein Spiel, und alle können einfach mitraten. Für ein anderes beende es mit `/game end` oder nutz `/start` in einem anderen Kanal oder Thread.
refuse-no-secret = Du hast gerade keine Karte zum Erklären.
refuse-over = Das Spiel ist vorbei.
refuse-paused = Das Spiel ist pausiert.
refuse-not-paused = Das Spiel ist nicht pausiert.
refuse-already-begun = Das Spiel hat schon angefangen.
refuse-did-not-play = Das dürfen nur die, die mitgespielt haben. `/start` eröffnet ein neues Spiel.
refuse-not-seated = Du spielst hier nicht mit. Mit `/join` bist du dabei.
refuse-not-taking-part = Du musst nicht extra aussteigen: Hier spielt einfach mit, wer schreibt.
refuse-not-playing = Diese Person spielt nicht mit. `/board` zeigt, wer dabei ist.
refuse-already-has-colour = Du bist schon dabei. Willst du wechseln, wähl per Button oder mit `/join team` eine andere Farbe.
refuse-already-seated = Du bist schon dabei. Drück **Starten**, wenn alle da sind.
refuse-full = Alle Plätze sind besetzt. Du kannst zuschauen oder mit `/start` in einem anderen Kanal spielen.
refuse-seat-taken = { $colour } ist vergeben. Wähl eine andere Farbe.
refuse-no-computer = Es spielt kein Computer mit, den du entfernen könntest.
refuse-not-begun = Das Spiel hat noch nicht angefangen. Drück **Starten** oder nutz `/go`, wenn alle da sind.
refuse-nobody-awaited = Niemand hält das Spiel auf. Es geht gleich weiter.
refuse-too-soon-to-skip = Nur Geduld. In { $time } kannst du überspringen.
refuse-may-be-playing-aloud = Die Karte ist angekommen, und vielleicht wird gerade mündlich gespielt. Das Team selbst darf überspringen, du erst nach weiteren { $time } Stille.
refuse-just-kicked =
    { $minutes ->
        [one] Du wurdest aus diesem Spiel genommen. Du kannst zuschauen und in einer Minute mit `/join` wieder einsteigen.
       *[other] Du wurdest aus diesem Spiel genommen. Du kannst zuschauen und in { $minutes } Minuten mit `/join` wieder einsteigen.
    }
refuse-not-in-charge = Das dürfen nur Mods und wer das Spiel eröffnet hat, also { $starter }. Geht diese Person oder bleibt sie fünf Minuten still, dürfen es alle, die mitspielen. Mit `/leave` kannst du jederzeit aussteigen.

## Decks

deck-size =
    { $count ->
        [one] { $number } Karte
       *[other] { $number } Karten
    }
deck-saved = { $deck } ist gespeichert: { $size } ({ $kinds }).
deck-replaced =
    { $lost ->
        [0] Es ersetzt ein Deck mit { $size }, und im neuen fehlt keine.
        [one] Es ersetzt ein Deck mit { $size }. Eine davon fehlt im neuen.
       *[other] Es ersetzt ein Deck mit { $size }. { $lost } davon fehlen im neuen.
    }
deck-added =
    { $added ->
        [0] Für { $deck } war keine neue Karte dabei. Es hat { $size }.
        [one] 1 Karte zu { $deck } hinzugefügt. Es hat jetzt { $size }.
       *[other] { $added } Karten zu { $deck } hinzugefügt. Es hat jetzt { $size }.
    }
deck-added-aliases =
    { $aliases ->
        [one] 1 Alternative zu einer vorhandenen Karte hinzugefügt.
       *[other] { $aliases } Alternativen zu vorhandenen Karten hinzugefügt.
    }
deck-added-repeats =
    { $repeats ->
        [one] 1 Karte gab es schon.
       *[other] { $repeats } Karten gab es schon.
    }
deck-hides-built-in = Auf diesem Server ersetzt es mein eigenes Deck { $deck }, bis es gelöscht wird.
deck-how-to-play = Wähl es in der Lobby oder mit `/start deck`.
deck-language = Ich werte { $deck } in dieser Sprache: { $name }. Mit `/deck language` lässt sich das ändern.
deck-deleted = { $deck } ist gelöscht ({ $size }). Laufende Spiele damit gehen weiter.
deck-undo = Rückgängig
deck-restored = { $deck } ist wieder da, mit { $size }.
deck-restored-over = { $deck } ist wieder da, mit { $size }, und ersetzt das Deck mit { $other }.
deck-cannot-undo = Das wurde schon rückgängig gemacht oder ist zu lange her. `/deck list` zeigt, was es jetzt hier gibt.
deck-exported = Hier ist { $deck }.
deck-form-title = Karten für { $deck }
deck-form-label = Karten, je eine pro Zeile oder mit Kommas
deck-form-example =
    Opas Gartenlaube
    Brötchen | Semmel
deck-list =
    { "**" }Decks**
    { $decks }
    -# Bau dein eigenes mit `/deck add` oder `/deck import`.
deck-list-line = { $deck } ({ $size })
deck-list-attached = Ganz schön viele Decks! Hier ist die Liste.
deck-unknown = Ein Deck namens { $deck } gibt es hier nicht. `/deck list` zeigt alle.
deck-gone = Das Deck { $deck } gibt es nicht mehr, deshalb nutzt dieses Spiel das Standarddeck.
deck-no-clues = Dieses Spiel braucht ein Deck mit Hinweisen, und { $deck } hat keine. Häng `deck:standard language:en` an `/start` an, um mit meinen zu spielen. Die sind auf Englisch.
deck-no-clues-in-category = { $deck } hat in der Kategorie { $category } keine Hinweise. Wähl eine andere oder lass `category` weg.
deck-clues-are-english = Dieses Spiel braucht ein Deck mit Hinweisen, und meine gibt es nur auf Englisch. Häng `language:en` an `/start` an, um damit zu spielen.
deck-how-to-add-clues = Du willst eigene Hinweise? Lade mit `/deck import` eine Datei mit der Spalte `clues` hoch. Eine Tabelle mit Begriffen und Definitionen ergibt ein gutes Quiz.
deck-built-in = { $deck } bringe ich selbst mit, und es ist auf allen Servern gleich. Gib deinem Deck einen anderen Namen.
deck-not-yours = Das dürfen nur Admins und wer { $deck } erstellt hat. Mit `/deck add` können es aber alle ergänzen.
deck-too-many = Dieser Server hat { $most } Decks, mehr geht nicht. Schaff mit `/deck delete` Platz.
deck-unavailable = Ich konnte die Datei nicht von Discord abrufen. Bitte häng sie noch mal an.
deck-broke = Mit dem Deck ist etwas schiefgegangen, nichts wurde geändert. Versuch's bitte noch mal.
deck-refused = Nichts wurde geändert. Korrigier Folgendes und versuch's noch mal:

## Accepted answers

answers-heading =
    { $count ->
        [0] Dieser Server lässt noch keine eigenen Antworten gelten. Wenn beim Erklären jemand für einen geschriebenen Tipp **Erraten** drückt, bietet die Auswertung an, ihn künftig gelten zu lassen.
        [one] Dieser Server lässt 1 eigene Antwort gelten:
       *[other] Dieser Server lässt { $count } eigene Antworten gelten, die neuesten zuerst:
    }
answers-line = „{ $guess }“ für { $entry }
answers-menu = Antwort nicht mehr gelten lassen
answers-button-older = Ältere Antworten
answers-removed = Ab dem nächsten Spiel gilt „{ $guess }“ nicht mehr für { $entry }.
answers-already-removed = Die wurde schon entfernt. `/deck answers` zeigt, was noch übrig ist.
answers-managers-only = Um die eigenen Antworten des Servers zu sehen und zu entfernen, brauchst du die Berechtigung „Server verwalten“. Bitte die Admins, `/deck answers` zu nutzen.

## Deck reports

deck-quoted = „{ $text }“
deck-thousands = { $thousands }.{ $rest }
deck-summary =
    { $count ->
        [one] { $number } Eintrag: { $kinds }
       *[other] { $number } Einträge: { $kinds }
    }
deck-summary-unfiled =
    { $count ->
        [one] { $number } Eintrag, { $kinds }
       *[other] { $number } Einträge, { $kinds }
    }
deck-kind = { $number } { $category }
deck-kind-any = { $number } für jede Kategorie
deck-kind-all-any = für jede Kategorie
deck-kinds-with-clues = { $kinds }; { $number } mit Hinweisen
deck-first-entries = Es beginnt mit { $entries }.
deck-all-entries = Es enthält { $entries }.
deck-fault-too-large = Das ist mehr als die { $megabytes } MB, die in ein Deck passen. Mach zwei Decks daraus.
deck-fault-too-many = Das sind mehr als die { $most } Einträge, die in ein Deck passen. Mach zwei Decks daraus.
deck-fault-not-text = Das ist eine Arbeitsmappe oder eine andere Datei, die kein reiner Text ist. Speichere sie als CSV (in Excel „CSV UTF-8“) und versuch's noch mal.
deck-fault-format = Das ist { $format }, und das kann ich nicht lesen. Speichere es als reinen Text mit einem Eintrag pro Zeile oder als CSV mit einer Spalte namens „entry“.
deck-fault-markdown = Das ist eine Markdown-Tabelle, und die kann ich nicht lesen. Speichere sie als reinen Text mit einem Eintrag pro Zeile oder als CSV mit einer Spalte namens „entry“.
deck-fault-empty = Da stehen keine Einträge drin. Schreib einen pro Zeile.
deck-fault-no-room = { $text } hätte dann mehr als { $most } Alternativen. Füg weniger hinzu.
deck-fault-no-header = Zeile { $line }: Das sieht nach Spalten aus, aber eine Kopfzeile, die ich kenne, fehlt. Nimm etwa entry,clue oder category,entry,also, oder schreib einen Eintrag pro Zeile.
deck-fault-no-entry-column = Zeile { $line }: Keine Spalte heißt „entry“. Nenn die Spalte mit den Ratebegriffen so.
deck-fault-repeated-heading = Zeile { $line }: Die Spalte { $text } hat dieselbe Aufgabe wie eine frühere. Benenne eine davon um oder entferne sie.
deck-fault-unclosed-quote = Zeile { $line }: Ein Anführungszeichen (") wird nie geschlossen. Schließ oder entferne es.
deck-fault-extra-cell = Zeile { $line }: { $text } steht hinter der letzten Spalte. Setz Text mit Kommas in Anführungszeichen (") und trenn Alternativen mit |.
deck-fault-category = Zeile { $line }: unbekannte Kategorie { $text }. Lass das Feld leer oder nimm eine von diesen: { $names }.
deck-fault-unguessable = Zeile { $line }: An { $text } gibt es nichts zu raten. Ein Eintrag braucht einen Buchstaben oder eine Ziffer.
deck-fault-lone-alias = Zeile { $line }: Zur Alternative { $text } fehlt der Eintrag. Ergänze ihn oder entferne die Zeile.
deck-fault-too-long = Zeile { $line }: { $text } hat mehr als { $most } Zeichen. Kürz es, oder gib jedem Eintrag eine eigene Zeile und Definitionen eine Spalte „clue“.
deck-fault-aliases = Zeile { $line }: zu viele Alternativen. Behalte für diesen Eintrag die besten { $most }.
deck-fault-garbled = Zeile { $line }: In { $text } ist beim Speichern ein Zeichen verloren gegangen. Gib es neu ein und speichere als CSV UTF-8.
deck-more-faults =
    { $count ->
        [one] … und { $number } weiterer Fehler.
       *[other] … und { $number } weitere Fehler.
    }
deck-note-repeat = Zeile { $line }: { $text } steht schon in Zeile { $first } und wurde weggelassen.
deck-note-title = Zeile { $line } ist die Kopfzeile, deshalb wurde der Text darüber weggelassen.
deck-note-heading = Zeile { $line }: { $text } sieht nach einer Überschrift oder einem Kommentar aus und wurde weggelassen.
deck-note-one-entry = Zeile { $line }: { $text } zählt als ein Eintrag. Sollen es mehrere sein, gib jedem eine eigene Zeile.
deck-note-split = Die meisten Zeilen sind Listen mit Kommas, deshalb zählt jedes Element als Eintrag. Sind es Spalten, ergänze eine Kopfzeile wie entry,also.
deck-note-inset = Die Zeilen mit Strich oder Einzug ab Zeile { $line } wurden auch als Einträge gelesen. Entferne sie, falls sie nur den Eintrag darüber erläutern.
deck-note-two-parts = Die meisten Zeilen haben zwei Teile, zählen aber als je ein Eintrag. Setz | vor eine Alternative oder nutz für Definitionen die Spalten entry,clue.
deck-note-bare-column = Spalte { $column } hat keine Überschrift und wurde weggelassen.
deck-note-column = Spalte { $column } wurde weggelassen: Die Überschrift { $text } gibt es in Decks nicht.
deck-note-no-entry = Zeile { $line } hat keinen Eintrag und wurde weggelassen.
deck-note-unguessable = Zeile { $line }: An der Alternative { $text } gibt es nichts zu raten, sie wurde weggelassen.
deck-note-one-alias = Zeile { $line }: { $text } zählt als eine Alternative. Sollen es mehrere sein, trenn sie mit |.
deck-note-too-many = Zeile { $line }: Es passen nur { $most }, deshalb wurde ab { $text } alles weggelassen.
deck-note-too-long = Zeile { $line }: { $text } hat mehr als { $most } Zeichen und wurde weggelassen.
deck-note-garbled = Zeile { $line }: { $text } hat beim Speichern ein Zeichen verloren und wurde weggelassen. Speichere als CSV UTF-8.
deck-more-notes =
    { $count ->
        [one] … und { $number } weitere Anmerkung.
       *[other] … und { $number } weitere Anmerkungen.
    }

## Describe: rules

describe-rules =
    ## Describe
    Ein Wettlauf ins ZIEL für zwei bis vier Teams. `/start` eröffnet ein Spiel.

    {""}**Dein Zug.** Drück **Los**, und ich schicke dir eine geheime Karte. Erklär sie laut, im Kanal oder per DM an mich. Dein Team rät im Chat: ✅ ist richtig, auch mit Tippfehlern, 🤏 ist nah dran. Jedes ✅ bringt die nächste Karte und am Ende des Zugs ein Feld. Drück **Erraten**, wenn jemand die Lösung ruft oder nah genug dran ist, und **Passen**, wenn's hakt.

    {""}**Fouls.** Tabu sind die Lösung, ihre Teile und Formen, ihr Anfangsbuchstabe, ihre Länge und Reime darauf. Emojis sind erlaubt. Ein Foul kostet den Zug. Per DM fange ich es ab, dann kostet es nichts.

    {""}**Wo ihr landet**
    ♠ **Kontrolle**: offene Runde. Du erklärst eine Karte für alle, und das Team, das sie zuerst errät, ist dran.
    🌀 **Aktion** oder **Zufall**: Glücksrad. Bei Grün rückt ihr vor oder setzt ein anderes Team zurück.
    🏁 **ZIEL**: das Finale, eine offene Runde. Errät dein Team die Karte zuerst, gewinnt ihr.

    {""}**Parlours eigene Varianten**
    {""}**Partyregeln**: Eine Person erklärt, ein Foul kostet nur die Karte, und nach Ablauf der Zeit haben die anderen je einen Versuch, die letzte Karte zu klauen.
    {""}**Alle gegen alle** (3 bis 10): Eine Person erklärt, der Rest rät. Wer eine Karte erklärt und wer sie errät, rückt je ein Feld vor. Ist jemand im ZIEL, wird die Runde zu Ende gespielt, und wer vorn liegt, gewinnt.
    {""}**Gemeinsam** (ab 2): als ein Team in möglichst wenigen Zügen ins ZIEL.

    {""}**Wenn was schiefgeht.** Mit **Korrigieren** überstimmt ihr mich. `/game pause`, `skip`, `kick` und `end` halten den Abend in Gang, und `/cards here` zeigt deine Karten im Kanal, nur für dich.

## Describe: help

describe-blurb = **{ describe-title }**: Erklär deinen Leuten geheime Karten, während die Uhr läuft. `/start`
describe-advice-describe = Du erklärst! Gib Hinweise laut, im Kanal oder per DM, ohne zu sagen, was auf deiner Karte steht. Mit `/pass` passt du.
describe-advice-guess = Du rätst! Schreib deine Antworten in den Spielkanal, so viele du willst.
describe-advice-watch = Die Karte ist bei { $players }. Ich rufe dich, wenn du raten darfst. Hörst du ein Foul, nutz `/foul` im Spielkanal.
describe-advice-wait = Wir warten auf { $players }. Ich rufe dich, wenn du dran bist.

## Describe: the lobby

describe-title = Describe
describe-pitch-teams = Erklär deinem Team geheime Karten. Jede erratene bringt euch näher ans ZIEL.
describe-pitch-free-for-all = Erklärt reihum für alle. Wer eine Karte erklärt und wer sie zuerst errät, rückt je ein Feld vor.
describe-pitch-together = Ein Team gegen das Brett. Kommt in möglichst wenigen Zügen ins ZIEL.
describe-lobby-cards = Karten kommen per DM. Mit `/cards here` erscheinen sie in diesem Kanal, nur für dich sichtbar.
describe-lobby-classic = {""}**Klassische Regeln**: In großen Teams wird zu zweit erklärt, und ein Foul beendet den Zug.
describe-lobby-party = {""}**Partyregeln**: Eine Person erklärt, ein Foul kostet nur die Karte, und die anderen Teams können die letzte Karte eines Zugs klauen.
describe-lobby-classic-no-teams = {""}**Klassische Regeln**: Ein Foul beendet den Zug.
describe-lobby-party-no-teams = {""}**Partyregeln**: Ein Foul kostet nur die Karte.
describe-lobby-house-rules = {""}**Eure Hausregeln**, wie unter **Optionen** eingestellt.
describe-lobby-suggest-party = 💡 Wenn so viele schreiben, probiert die **Partyregeln**: Mehr von euch raten mit, und es darf geklaut werden.
describe-too-few =
    { $missing ->
        [one] Es fehlt noch 1 Person.
       *[other] Es fehlen noch { $missing } Leute.
    }{ $seated ->
        [1] {" "}Ganz allein? Drück **Computer hinzufügen**, oder beende dieses Spiel und probier Quickfire.
        [2] {" "}Nur zu zweit? Drückt **Gemeinsam spielen**.
        [3] {" "}Nur zu dritt? Drückt **Alle gegen alle**.
       *[other] {""}
    }
describe-button-classic = Klassische Regeln
describe-button-party = Partyregeln
describe-button-to-together = Gemeinsam spielen
describe-button-to-free-for-all = Alle gegen alle

describe-mode-menu = Mit oder ohne Teams, schreiben oder reden
describe-choice-teams = Teams: ab vier
describe-choice-free-for-all = Alle gegen alle: drei bis zehn, alle raten
describe-choice-together = Gemeinsam: ab zwei, gegen das Brett
describe-choice-text = Wir schreiben: längere Züge, kürzere Strecke
describe-choice-voice = Wir reden: kürzere Züge, längere Strecke
describe-pace-menu = Zeit und Länge
describe-house-rules-menu = Fouls, Passen und wer anfängt
describe-choice-foul-turn = Ein Foul beendet den Zug
describe-choice-foul-card = Ein Foul kostet nur die Karte
describe-choice-one-describer = Es erklärt immer nur eine Person
describe-choice-two-describers = In Teams ab drei wird zu zweit erklärt
describe-choice-steals = Andere Teams können die letzte Karte eines Zugs klauen
describe-choice-no-steals = Kein Klauen
describe-choice-passes =
    { $passes ->
        [0] Kein Passen
       *[other] { $passes }-mal passen pro Zug
    }
describe-deck-menu = Deck: { $deck }
describe-crowded-deck-menu = Deck: { $deck } ({ $more } weitere über /start deck)
describe-choice-mix-deck = Standarddeck dazumischen
describe-choice-deck-alone = Nur das gewählte Deck

## Describe: teams

describe-the-team = Euer Team
describe-start = START
describe-finish = ZIEL
describe-segment = { $number } ({ $category })
describe-segment-control = { $number } (♠ { category-control })
describe-segment-past-finish = { $number }, hinter dem { describe-finish }
describe-turns-taken = { turns } gespielt
describe-turns-taken-and-best = { turns } gespielt (Rekord hier: { $best })

## Describe: prompts

describe-opening-in-dm = In { $channel }
describe-audience-team = für { $side }
describe-audience-everybody = für alle
describe-call-turn = { $opening }: Jetzt { $audience } erklären! Die Kategorie ist **{ $category }**. Mit **Los** startet die Uhr ({ $time }).
describe-call-bonus-turn = { $opening }: Bonuszug! Jetzt { $audience } erklären. Die Kategorie ist **{ $category }**. Mit **Los** startet die Uhr ({ $time }).
describe-call-carry-on = { $opening }: Jetzt { $audience } weitererklären! **{ $category }**, noch { $time }, bisher { $entries } erraten. Mit **Los** kommt eine neue Karte.
describe-call-all-play = { $opening }: ♠ **Offene Runde**! Jetzt eine Karte für alle erklären. Das Team, das sie zuerst errät, ist dran. Mit **Los** kommt die Karte.
describe-call-final = { $opening }: 🏁 **Finale**! Jetzt eine Karte für alle erklären. Errät { $side } sie zuerst, gewinnt ihr. Mit **Los** kommt die Karte.
describe-call-spin = 🌀 { $players }, ab ans Glücksrad! Einmal **Drehen**, bitte.
describe-call-steer = { $players }: selbst { $places } vorrücken oder die Konkurrenz um { $places } zurücksetzen?
describe-call-steal = 🥷 **Zeit um! Jetzt klauen!** { $players }, was war die letzte Karte für { $side }? Ein Versuch pro Person.
describe-call-unseen = { $players }, die Karte wartet noch. Bitte **Meine Karte zeigen** drücken.

describe-occasion-final = 🏁 **Finale**
describe-occasion-all-play = ♠ **Offene Runde**
describe-under-way =
    { $occasion }: { $count ->
        [one] { $describers } erklärt.
       *[other] { $describers } erklären.
    } { $style ->
        [voice] { $guessers }, jetzt raten, laut oder im Chat!
       *[text] { $guessers }, jetzt im Chat raten!
    }

describe-short-team = ⏸️ { $players }, wir machen Pause: { $side } braucht zwei Leute. { describe-short-advice }
describe-short-free-for-all = ⏸️ { $players }, wir machen Pause: Für „Alle gegen alle“ braucht ihr { $least } Leute. { describe-short-advice }
describe-short-together = ⏸️ { $players }, wir machen Pause: Zum Spielen gehören zwei. { describe-short-advice }
describe-short-advice = Ihr könnt warten, bis jemand **Mitspielen** drückt, oder unten etwas wählen.

describe-team-wins = 🏆 { $side } gewinnt! Stark gespielt, { $players }.
describe-players-win =
    { $count ->
        [one] 🏆 { $players } gewinnt!
       *[other] 🏆 { $players } teilen sich den Sieg!
    }
describe-together-finished = 🏆 Ihr seid im ZIEL!
describe-together-finished-in = 🏆 Ihr seid im ZIEL und habt **{ turns }** gebraucht! { $verdict }
describe-best-first = Das ist hier ab jetzt der Rekord.
describe-best-beaten = Neuer Rekord! Der alte lag bei { $best }.
describe-best-equalled = Damit ist der Rekord hier eingestellt.
describe-best-stands = Der Rekord hier liegt bei { $best }.

describe-button-go = Los
describe-button-show-entry = Meine Karte zeigen
describe-button-foul = Foul melden
describe-button-join = Mitspielen
describe-button-end = Spiel beenden
describe-button-fix = Korrigieren
describe-button-keep = Immer „{ $guess }“ für { $entry } zulassen
describe-button-spin = Drehen
describe-button-forward = Vor auf { $segment }
describe-button-push-back = { $side } zurück auf { $segment }
describe-button-unite = Als ein Team weiter
describe-button-drop = { $side } auflösen
describe-transfer-menu = Jemanden rüberholen

describe-ask-foul =
    { $cost ->
       *[turn] Hast du ein Foul gehört? { $side } würde diesen Zug samt Punkten verlieren.
        [card] Hast du ein Foul gehört? { $side } würde diese Karte verlieren.
        [all-play] Hast du ein Foul gehört? { $side } würde diese offene Runde verlieren.
    } Wenn nicht, spiel einfach weiter.
describe-button-yes-foul = Ja, das war ein Foul
describe-ask-unite = Das Rennen abbrechen und als ein Team gegen das Brett weiterspielen? Das lässt sich nicht rückgängig machen.
describe-ask-drop = { $side } aus dem Rennen nehmen und die Leute auf die anderen Teams verteilen? Das lässt sich nicht rückgängig machen.
describe-button-yes-drop = Ja, weiterspielen

## Describe: the secret card

describe-card-timed = bisher { $entries } erraten
describe-card-final = Finale, ohne Zeitlimit
describe-card-all-play = offene Runde, ohne Zeitlimit
describe-card-also = Gilt auch und ist deshalb tabu: { $answers }
describe-card-last-guessed = ✅ { $player } hat { $entry } erraten.
describe-card-last-spoken = ✅ { $entry } zählt.
describe-card-last-passed = ⏭️ Bei { $entry } gepasst.
describe-card-drawn = Beim Ziehen waren noch { $time } übrig.
describe-card-how = Erklär die Karte laut, im Kanal oder hier per DM (ich leite es weiter).
describe-card-how-to-pass = Zu schwer? Schreib „passe“.
describe-card-here = `/cards here` zeigt deine Karten stattdessen im Kanal.
describe-button-new-entry = Neue Karte
describe-button-pass = Passen
describe-button-got-it = Erraten
describe-button-side-got-it = { $side } hat's
describe-button-tie = Gleichstand

## Describe: news

describe-game-on = 🎉 **Los geht's!**
describe-entry-forfeited = 🚫 **Foul!** { $cause } { $entry } zählt nicht.
describe-next-after-pass = ⏭️ Gepasst. Neue Karte!
describe-next-after-spoken = ✅ { $entry }, laut erraten. Neue Karte!
describe-next-after-accepted = ✅ „{ $guess }“ von { $player } ist nah genug dran: Gesucht war { $entry }. Neue Karte!
describe-next-after-foul = 🚫 **Foul!** { $cause } Gesucht war { $entry }. Neue Karte!
describe-next-after-redraw = ⏭️ Niemand kam auf { $entry }. Neue Karte!
describe-next-after-tie = 🤝 Gleichstand bei { $entry }. Neue Karte!
describe-ten-seconds = ⏳ **Noch zehn Sekunden!**

describe-whisper-time = ⏱️ **Zeit um!** Die Auswertung steht in { $channel }.
describe-whisper-time-steal = ⏱️ **Zeit um!** Kein Wort mehr: Die anderen dürfen in { $channel } einmal raten, was auf der Karte steht.
describe-whisper-redraw = Kommt niemand drauf? Du kannst eine neue Karte ziehen.
describe-whisper-answered = ✅ **Erraten!** Das Ergebnis steht in { $channel }.
describe-whisper-stop = ✋ Stopp! In { $channel } siehst du, was passiert ist.

describe-overheard = 🤔 Mir war, als hättest du die Lösung oder einen Teil davon gesagt. Mach weiter: Ich kann mich irren, und ihr entscheidet hinterher.
describe-clock-stopped = Ich habe die Uhr angehalten, die Punkte des Zugs bleiben.
describe-pause-costs-pass = Die aktuelle Karte wird weggelegt, das zählt als Passen.
describe-pause-costs-time = Die aktuelle Karte wird weggelegt. Passen geht nicht mehr, also kostet das { $time }.
describe-passed-over = Ich lasse { $players } beim Erklären aus, bis hier im Chat ein Lebenszeichen kommt.
describe-too-few-present = Bei { $side } sind zu wenige da, also geht es weiter. Ist jemand endgültig weg, hilft `/game kick`.
describe-answer-kept = 📌 Ab jetzt gilt „{ $guess }“ auf diesem Server für { $entry }, sagt { $player }. Admins können das mit `/deck answers` zurücknehmen.
describe-entry-set-aside = Ich habe die Karte weggelegt.
describe-guess-recovered = ✅ { $player } hat die letzte Karte rechtzeitig erraten, sie zählt.
describe-moved-forward = { $side } rückt { places } vor, auf { $segment }.
describe-pushed-back = { $side } muss { places } zurück, auf { $segment }.
describe-spinning = 🌀 { $side } dreht …
describe-spun =
    { $places ->
        [0] 🌀 Pech gehabt: { $side } bleibt stehen.
       *[other] 🌀 { $side } gewinnt **{ places }**!
    }
describe-last-round = 🏁 Das ZIEL ist erreicht! Wir spielen die Runde zu Ende, und wer dann vorn liegt, gewinnt.
describe-checking-score = 🔍 { $player } prüft die Punkte, deshalb muss **Los** kurz warten.
describe-go-waits-after-foul = Gegen ein Foul ist fünf Sekunden lang Einspruch möglich. Direkt danach kommt deine Karte.
describe-go-waits-for-redraw = Diese Karte lässt sich erst 30 Sekunden nach dem Ziehen tauschen, auch mit Pause. Dann kommt deine neue.
describe-go-waits-for-check = Jemand prüft gerade die letzten Punkte. Direkt danach kommt deine Karte.
describe-joined-team = 👋 { $player } verstärkt { $side }.
describe-joined-game = 👋 { $player } steigt ein { $piece }.
describe-transferred = 🔀 { $by } hat { $player } zu { $side } geschickt.
describe-united = 🔀 { $player } hat entschieden: Es geht gemeinsam weiter, als ein Team.
describe-dropped = 🔀 { $player } hat das unterbesetzte Team aufgelöst.

## Describe: recaps

describe-recap-foul = 🚫 **Foul!** { $cause } { $side } verliert den Zug.
describe-recap-score =
    { $entries ->
        [0] ⏱️ Die Zeit ist um! { $side } geht diesmal leer aus.
       *[other] ⏱️ Die Zeit ist um! { $side } hat **{ entries }** geschafft!
    }
describe-recap-cut-short =
    { $entries ->
        [0] Der Zug endet hier. { $side } geht leer aus.
       *[other] Der Zug endet hier. { $side } hat **{ entries }** geschafft.
    }
describe-guesser-with-guess = { $player } („{ $guess }“)

describe-fate-spoken = laut erraten
describe-fate-awarded = anerkannt
describe-fate-passed = gepasst
describe-fate-overruled = Foul aufgehoben
describe-fate-out-of-time = Zeit abgelaufen
describe-fate-stolen = geklaut von { $thief }
describe-fate-foul = Foul
describe-fate-struck = gestrichen

describe-all-play-guessed = ✅ Gesucht war { $entry }. { $player } kam zuerst drauf und holt die Karte für { $side }.
describe-all-play-spoken = ✅ Gesucht war { $entry }, und { $side } hat es zuerst gerufen.
describe-all-play-awarded = ✅ { $entry } geht an { $side }.
describe-all-play-foul = 🚫 **Foul!** { $cause } Gesucht war { $entry }.
describe-final-lost = { $side } darf das Finale im nächsten Zug noch mal versuchen.
describe-suspect-aloud = 🤔 Mir war, als hätte ich in einem Hinweis { $entry } oder einen Teil davon gehört. Die Wertung bleibt, außer ihr drückt **Korrigieren**.
describe-suspect = 🤔 War „{ $word }“ zu nah an { $entry }? Die Wertung bleibt, außer ihr drückt **Korrigieren**.

## Describe: corrections

describe-fix-offer = Lag ich falsch? Wähl eine oder mehrere Korrekturen, und ich sage allen Bescheid. Mit **Fertig** geht das Spiel weiter.
describe-fix-menu = Korrektur wählen
describe-button-score-stands = Fertig
describe-button-more-fixes = Frühere Karten

describe-fix-award = { $entry } anerkennen
describe-fix-award-to = { $entry } für { $side } anerkennen
describe-fix-strike = { $entry } streichen
describe-fix-uphold = Foul bei { $entry } werten: „{ $word }“
describe-fix-foul = Wir haben ein Foul gehört: Foul werten
describe-fix-overrule = Foul aufheben
describe-fix-give = Karte an { $side } geben
describe-fix-replay = Mit neuer Karte wiederholen
describe-fix-unskip = Überspringen zurücknehmen

describe-fixed-award = ✏️ { $player } hat { $entry } anerkannt.
describe-fixed-award-to = ✏️ { $player } hat { $entry } für { $side } anerkannt.
describe-fixed-strike = ✏️ { $player } hat { $entry } gestrichen.
describe-fixed-uphold = ✏️ { $player } hat ein Foul gewertet.
describe-fixed-overrule = ✏️ { $player } hat das Foul aufgehoben.
describe-fixed-give = ✏️ { $player } hat die Karte an { $side } gegeben.
describe-fixed-replay = ✏️ { $player } hat das Ergebnis zurückgenommen.
describe-fixed-unskip = ✏️ { $player } hat das Überspringen zurückgenommen.
describe-fixed-stands = ✏️ { $player } ist mit den Punkten einverstanden.

## Describe: awards

describe-award-describer = 🗣️ Am besten erklärt: { $players }, { entries }
describe-award-guesser = 🎯 Am besten geraten: { $players }, { entries }
describe-award-turn = 🔥 Bester Zug: { $players }, { entries }
describe-award-fastest = ⚡ Schnellste Antwort: { $players }, { $time }

## Describe: refusals

describe-refuse-not-seated = Du spielst hier nicht mit. Mit `/join` bist du dabei.
describe-refuse-already-on = Du spielst schon mit, und zwar für { $side }. `/board` zeigt, wie es steht.
describe-refuse-no-such-team = Das Team gibt es in diesem Spiel nicht. Mit `/join` ohne Zusatz kommst du ins kleinste.
describe-refuse-full = Alle Plätze sind besetzt. Du kannst zuschauen und beim nächsten Spiel mitmachen.
describe-refuse-not-yours = Das darf nur { $side }. Du kommst auch noch dran!
describe-refuse-old-entry = Die Karte ist schon erledigt. Nimm die Buttons unter der neuesten.
describe-refuse-no-passes = In diesem Zug kannst du nicht mehr passen. Bleib dran!
describe-refuse-too-soon = In einer offenen Runde wird nicht gepasst, aber nach 30 Sekunden kannst du eine neue Karte ziehen.
describe-refuse-stealing = Erst dürfen die anderen Teams bei der letzten Karte raten. In ein paar Sekunden kannst du pausieren.
describe-refuse-time-up = Die Zeit war um. Wenn es zählen soll, drück bei der Auswertung **Korrigieren**.
describe-refuse-just-arrived = Die Karte ist gerade erst gekommen, also galt dein Klick wohl der vorigen, und die ist erledigt. Mach mit der neuen weiter!
describe-refuse-same-foul = Gerade wurde schon ein Foul gemeldet, also halte ich das für dasselbe. Wenn du noch eins gehört hast, melde es noch mal.
describe-refuse-nothing-to-keep = Die Antwort gilt schon, oder es ist zu lange her.
describe-refuse-nobody-to-take-over = Es ist niemand zum Einspringen da. Mit `/game pause` wartet das Spiel, bis alle zurück sind.
describe-refuse-at-finish = { $side } steht schon im ZIEL, für einen Wechsel dorthin ist es zu spät. Im nächsten Spiel gern!
describe-refuse-nothing-to-fix = Das wurde schon geändert oder lässt sich nicht mehr ändern. Drück **Korrigieren** bei der neuesten Auswertung, bevor die nächste Karte kommt.
describe-refuse-short-handed = Uns fehlen Leute, deshalb ist das Spiel pausiert. `/board` zeigt, was du tun kannst.

describe-refuse-not-describing = Das darf nur, wer gerade erklärt. { $state }
describe-refuse-not-now = Das geht gerade nicht. { $state }
describe-refuse-entry-gone = Die Karte ist nicht mehr im Spiel. { $state }
describe-awaiting-go = Wir warten auf ein **Los** von { $players }.
describe-awaiting-guesses = Eine Karte ist im Spiel, erklärt von { $players }. Geraten wird im Kanal.
describe-awaiting-steal = Die Zeit ist um, und die anderen Teams versuchen, die letzte Karte zu klauen.
describe-awaiting-spinner = Das Glücksrad dreht sich noch.
describe-awaiting-spin = Wir warten auf { $players }: bitte **Drehen**.
describe-awaiting-move = Wir warten auf die Entscheidung von { $players }. Die Buttons gibt's mit `/board`.
describe-awaiting-rematch = Das Spiel ist vorbei: Drück **Revanche** oder eröffne mit `/start` ein neues.

## Describe: the computer

computer-no-clues = Dieses Deck hat keine Hinweise, deshalb kann der Computer nicht erklären.
computer-no-clues-in-language = Dieses Deck hat keine Hinweise, und meine gibt es nur auf Englisch, deshalb kann der Computer nicht erklären.
computer-guesses-only-english = Der Computer versteht nur Englisch und kann mit diesem Deck nicht raten.
computer-no-model = Der Computer kann nicht raten, weil ich sein Modell nicht abrufen oder laden konnte. Wer mich hostet, kann `parlour models` ausführen.
computer-does-both = Der Computer erklärt mit den Hinweisen aus dem Deck und rät mit euren, ohne die Karte zu sehen.
computer-only-describes = Er wird nur erklären.
computer-only-guesses = Er wird nur raten.
computer-does-neither = Wählt ein anderes Deck oder entfernt ihn.
computer-plays-in-english = Er spielt nur auf Englisch.

computer-call-turn = { $players }: { $computer } erklärt { $audience }. Die Kategorie ist **{ $category }**. Bereit zum Raten? Mit **Los** startet die Uhr ({ $time }).
computer-call-all-play = { $players }: ♠ **Offene Runde**! { $computer } erklärt eine Karte für alle. Das Team, das sie zuerst errät, ist dran. Bereit? Dann **Los** drücken.
computer-call-final = { $players }: 🏁 **Finale**! { $computer } erklärt eine Karte für alle. Errät { $side } sie zuerst, gewinnt ihr. Bereit? Dann **Los** drücken.
computer-to-play = 🤖 { $side } ist dran …
computer-under-way = { $occasion }: { $describers }, her mit den Hinweisen, hier oder per DM! Der Computer rät.
computer-under-way-alone = { $occasion }: { $computer } erklärt.
computer-last-clue = Das war mein letzter Hinweis.
computer-sat-out = 🤖 { $side } setzt diesen Zug aus, weil jemand zum Erklären oder Raten fehlt.
computer-lost-model = 🤖 Ich konnte das Modell, mit dem der Computer rät, nicht abrufen oder laden. Er wird also nur erklären. Wer mich hostet, kann `parlour models` ausführen.
computer-lost-model-and-left = 🤖 Ich konnte das Modell, mit dem der Computer rät, nicht abrufen oder laden, und dieses Deck hat keine Hinweise für ihn. Deshalb hat er das Spiel verlassen.
computer-button-take-over = Computer einspringen lassen

## Describe: pictures

describe-picture-next-category = Jetzt: { $category }
describe-picture-next-at-finish = Ist dran
describe-picture-winner = Gewonnen!
describe-picture-next = DRAN

describe-look-circle = Kreis
describe-look-square = Quadrat
describe-look-heart = Herz
describe-look-star = Stern
describe-look-diamond = Raute
describe-look-umbrella = Schirm
describe-look-blossom = Blüte
describe-look-drop = Tropfen
describe-look-ghost = Geist
describe-look-top-hat = Zylinder

describe-spinner-spinning = Rad läuft…
describe-spinner-sector =
    { $sector ->
        [wide-green] Breites Grün
        [narrow-green] Schmales Grün
        [orange] Orange
       *[red] Rot
    }
describe-spinner-prize =
    { $places ->
        [0] Niete
       *[other] { places }
    }

describe-alt-spinner =
    { $sector ->
        [wide-green] Das Glücksrad hält auf dem breiten Grün: { places }.
        [narrow-green] Das Glücksrad hält auf dem schmalen Grün: { places }.
        [orange] Das Glücksrad hält auf Orange: Niete.
       *[red] Das Glücksrad hält auf Rot: Niete.
    }
describe-alt-board = Das Describe-Brett, mit dem ZIEL bei { $finish }.
describe-alt-on-start = auf START ({ $category })
describe-alt-on-segment = auf { $number } ({ $category })
describe-alt-on-finish = im ZIEL
describe-alt-past-finish = { $places } hinter dem ZIEL
describe-alt-forward = { $places } vor
describe-alt-back = { $places } zurück
describe-alt-next = ist dran
describe-alt-wins = gewinnt

## Around & Around: rules

around-rules =
    ## Around & Around
    Bring deine beiden Pyramiden, die Große und die Kleine, ins **Safe House** in der Mitte. Drück **Würfeln**, wenn ich dich rufe. Gibt es etwas zu entscheiden, frage ich dich.

    {""}**Rauskommen.** Dafür brauchst du einen ⭐, und die Große geht zuerst von zu Hause los. Ich würfle für dich, bis einer kommt. Dann würfelst du noch mal, um zu sehen, wo sie landet.

    {""}**Ziehen.** Wähl nach dem Wurf eine Figur. Sie zieht auf ihrer Ebene im Uhrzeigersinn zum nächsten Feld mit diesem Symbol, und das Feld wirkt:
    🔼 Blaues Dreieck: eine Ebene hoch, Richtung Mitte. Von der inneren Ebene geht's ins Safe House.
    🔻 Rotes Dreieck: eine Ebene runter. Von der äußeren Ebene geht's nach Hause.
    ✚ Eine Karte für dich, meist eine gute.
    ◯ Eine Karte für die Person nach dir, meist keine gute.
    ⭐ Eine starke Karte: Du liest sie und spielst sie, auf wen du willst, auch auf dich.

    {""}**Karten.** Wer eine Karte abbekommt, wählt die Figur, für die sie gilt. Das Feld, auf dem diese landet, wirkt nicht.

    {""}**Stapel.** Landest du auf einer Figur, ist sie blockiert, bis du weiterziehst. Eine Große kann aber keine Kleine blockieren: Die Große muss dann nach Hause. Die Buttons warnen dich mit ⚠️.

    {""}**Auto-Würfeln** würfelt für dich, und ich rufe dich nur noch für Entscheidungen. Antwortest du 75 Sekunden lang nicht, spiele ich für dich, bis du zurück bist. `/leave` gibt deinen Platz an den Computer, `/join` holt ihn zurück. Geht aber der letzte Mensch, endet das Spiel.

    -# Von Katelynn Simcox für Icehouse-Pyramiden erfunden. Der Aufbau des Bretts und die Karten stammen von Parlour.

## Around & Around: help

around-blurb = **{ around-title }**: ein Würfelrennen für zwei bis vier, oder du gegen den Computer. `/start game:around`
around-advice-away = Du giltst als abwesend, also spiele ich für dich. Drück **Bin wieder da** unter dem Brett.
around-advice-wait = Das Spiel läuft gerade von selbst. Ich rufe dich, wenn du dran bist.

## Around & Around: the lobby

around-title = Around & Around
around-pitch = Ein Würfelrennen für zwei bis vier: Bring deine beiden Pyramiden ins Safe House.
around-too-few = Es fehlt noch eine zweite Person. Mit **Computer hinzufügen** kannst du sofort loslegen.
around-quick-start = Schnellstart: Die Großen beginnen auf dem Brett
around-home-start = Alle beginnen zu Hause und brauchen einen Stern, um rauszukommen
around-button-quick-start = Schnellstart
around-button-home-start = Zu Hause starten

## Around & Around: terms

around-computer = Computer { $colour }

around-size =
    { $size ->
       *[medium] Große
        [small] Kleine
    }
around-level =
    { $level ->
       *[outer] äußere
        [middle] mittlere
        [inner] innere
    }
around-own-piece = eigene { around-size }
around-rival-piece = { around-size } von { $colour }

around-move-home = { $piece } nach Hause
around-move-bounce = { $piece } nach Hause ({ $other } im Weg)
around-move-safe = { $piece } ins Safe House
around-move-to-level =
    { $way ->
        [out] { $piece } raus auf die { around-level } Ebene
        [up] { $piece } hoch auf die { around-level } Ebene
        [down] { $piece } runter auf die { around-level } Ebene
       *[along] { $piece } die { around-level } Ebene entlang
    }
around-move-pinning = { $movement }, blockiert { $other }

around-card-name =
    { $card ->
        [shooting-star] Sternschnuppe
        [rocket-boots] Siebenmeilenstiefel
        [friends-in-high-places] Vitamin B
        [hot-air-balloon] Heißluftballon
        [beanstalk] Bohnenranke
        [red-carpet] Roter Teppich
        [magic-lantern] Wunderlampe
        [body-swap] Körpertausch
        [musical-chairs] Reise nach Jerusalem
        [revolving-door] Drehtür
        [trapdoor] Falltür
        [meteor-strike] Meteoriteneinschlag
        [helter-skelter] Rutschpartie
        [whirlwind] Wirbelwind
        [left-the-oven-on] Herd angelassen
        [black-hole] Schwarzes Loch
        [leg-up] Räuberleiter
        [secret-staircase] Geheimtreppe
        [trampoline] Trampolin
        [rope-ladder] Strickleiter
        [tailwind] Rückenwind
        [rise-and-shine] Raus aus den Federn
        [spare-key] Ersatzschlüssel
        [taxi-s-here] Das Taxi ist da
        [come-out-and-play] Komm raus zum Spielen
        [pounce] Attacke!
        [piggyback] Huckepack
        [after-you] Nach dir
        [second-wind] Neuer Schwung
        [early-bird] Früher Vogel
        [cabin-fever] Lagerkoller
        [roller-skates] Rollschuhe
        [banana-skin] Bananenschale
        [loose-floorboard] Lose Diele
        [slippery-slope] Schiefe Bahn
        [wrong-turning] Falsch abgebogen
        [missed-a-step] Stufe übersehen
        [forty-winks] Nickerchen
        [tea-break] Kaffeepause
        [shoelace-undone] Schnürsenkel offen
        [cold-feet] Kalte Füße
        [greasy-pole] Glatteis
        [headwind] Gegenwind
        [mistaken-identity] Verwechslung
        [dizzy-spell] Drehwurm
        [lift-out-of-order] Aufzug außer Betrieb
        [fire-drill] Probealarm
        [happy-accident] Glück im Unglück
       *[other] { $name }
    }
around-order-up = eine Ebene hoch
around-order-down = eine Ebene runter
around-order-out = eine Figur von zu Hause rausholen
around-order-home = eine Figur nach Hause schicken
around-order-restart = zurück aufs Eckfeld
around-order-forward =
    { $squares ->
        [one] { $squares } Feld vor
       *[other] { $squares } Felder vor
    }
around-order-back =
    { $squares ->
        [one] { $squares } Feld zurück
       *[other] { $squares } Felder zurück
    }
around-order-across = rüber auf die andere Seite
around-order-pounce = auf fremde Figur derselben Ebene springen
around-order-swap = mit fremder Figur eine Ebene höher tauschen
around-order-again = noch mal würfeln
around-order-rest = einmal aussetzen

## Around & Around: the race

around-game-on = 🎉 **Los geht's!** Bringt eure beiden Pyramiden, die Große und die Kleine, von zu Hause ins **Safe House**. Mit 🔼 geht's eine Ebene hoch (äußere, mittlere, innere), mit 🔻 eine runter.
around-absent = 💤 Ich springe für { $player } ein. Zum Weiterspielen einfach **Bin wieder da** drücken.
around-seated = 👋 { $player } übernimmt { $colour } vom Computer.
around-vacated = 🤖 Der Computer übernimmt { $colour }.

around-pieces-together = beide { $place }
around-pieces-apart = Große { $medium }, Kleine { $small }
around-at-home = zu Hause
around-on-level = auf der { around-level }n Ebene
around-safe = in Sicherheit
around-pinned = { $place } ({ $other } sitzt drauf)
around-note-resting = setzt aus
around-note-away = 💤 abwesend
around-note-auto-roll = Auto-Würfeln

around-won = 🏆 { $winner } hat beide Pyramiden im Safe House und gewinnt! Danke fürs Mitspielen, { $players }.
around-rolling-for-star = 🎲 Ich würfle, bis ein ⭐ jemanden rauslässt …
around-rolling = { $player } würfelt …
around-choosing = { $player } überlegt …
around-call-roll = { $player }, du bist dran. Drück **Würfeln**!
around-call-enter = { $player }, mit dem ⭐ darfst du raus! Noch mal **Würfeln**, dann siehst du, wohin.
around-call-piece = { $player }, du hast { $symbol } gewürfelt. Mit welcher Figur ziehst du?
around-call-aim = { $player }, du hast **{ $card }** gezogen: { $order }. Wen soll es treffen?
around-call-obey = { $player }, dich trifft **{ $card }**: { $order }. Wähl deinen Zug.

around-refuse-over = Das Spiel ist vorbei. Drück **Revanche** oder eröffne mit `/start` ein neues.
around-refuse-not-seated = Du spielst hier nicht mit. Mit `/join` übernimmst du den Platz eines Computers.
around-refuse-not-your-step = Gerade ist { $player } am Zug. Ich rufe dich, wenn du dran bist.
around-refuse-choose-first = Du musst dich erst entscheiden. Drück einen der nummerierten Buttons, `/board` zeigt sie.
around-refuse-no-such-choice = Das steht gerade nicht zur Wahl. `/board` zeigt, was du tun kannst.
around-refuse-not-absent = Das ist nur für Abwesende. Ich weiß doch, dass du da bist!
around-refuse-already-seated = Du spielst schon { $colour }. Ich rufe dich, wenn du dran bist.
around-refuse-no-free-seat = Auf allen Plätzen sitzen Menschen. Nutz `/join`, wenn jemand geht, oder `/start` in einem anderen Kanal.
around-refuse-colour-taken = { $colour } ist nicht frei. Mit `/join` ohne Farbe bekommst du einen freien Platz.

## Around & Around: buttons

around-button-roll = Würfeln
around-button-back = Bin wieder da
around-button-auto-roll = Auto-Würfeln an/aus
around-button-rules = Regeln

around-choice-let-out = { around-size } rauslassen
around-choice-swap = { around-size } gegen { $other } tauschen
around-choice-swap-rival-home = { around-size } gegen { $other } tauschen, die heim muss
around-choice-swap-own-home = { around-size } nach Hause, nach Tausch gegen { $other }
around-choice-on-self = auf dich: { $outcome }
around-choice-on-player = auf { $player }: { $outcome }
around-outcome-none = keine Wirkung
around-outcome-wins = gewinnt das Spiel
around-outcome-home = eine Figur muss nach Hause
around-outcome-yours-home = Tausch, deine { around-size } muss nach Hause
around-outcome-yours-down = Tausch, deine { around-size } muss eine Ebene runter
around-outcome-yours-maybe-home = Tausch, deine { around-size } muss evtl. nach Hause
around-outcome-yours-maybe-down = Tausch, du musst evtl. eine Ebene runter

## Around & Around: the log

around-log-rolled = { $player } würfelt { $symbol }
around-log-rolled-again = { $turn }, dann { $symbol }
around-log-let-out = { $turn } (die { around-size } darf raus)
around-log-moved = { $turn }: { $movement }
around-log-rival-moved = { $turn }; { $movement }
around-log-drew = { $turn }. *{ $card }* ({ $order })
around-log-played-on = { $turn } für { $player }
around-log-no-effect = { $turn }: keine Wirkung

around-log-resting = Ausgesetzt: { $players }.
around-log-pinned = Kein Zug möglich für { $players }.
around-log-no-star = Kein Stern für { $players }.

## Around & Around: pictures

around-picture-title = Around & Around
around-picture-safe-house-left = SAFE
around-picture-safe-house-right = HOUSE
around-picture-computer = Computer
around-picture-initial =
    { $colour ->
       *[red] R
        [blue] B
        [green] G
        [yellow] Y
    }
around-picture-wins = { $colour } gewinnt!
around-picture-resting = { $colour } setzt aus
around-picture-to-roll = { $colour } würfelt
around-picture-to-choose = { $colour } wählt
around-alt-board = Das Brett von Around & Around: äußere, mittlere und innere Ebene rund um das Safe House.

## Quickfire

quickfire-title = Quickfire
quickfire-rules =
    ## Quickfire
    Ich gebe die Hinweise, ihr ratet. Eine Lobby gibt es nicht: Wer in den Kanal schreibt, spielt mit. `/start game:quickfire` startet einen Durchgang.

    {""}**Jede Karte.** Ich nenne die Kategorie und meinen schwersten Hinweis. Alle 8 Sekunden folgt ein leichterer, dann Wortlänge und Anfangsbuchstabe und zuletzt die Lösung. ✅ ist richtig, auch mit Tippfehlern, 🤏 ist nah dran.

    {""}**Punkte.** Die erste richtige Antwort bringt beim ersten Hinweis 3 Punkte, beim zweiten 2 und danach 1.

    {""}**Leben.** Ihr teilt euch drei, und jede nicht erratene Karte kostet eins. Wer schon geraten hat, darf ohne Abzug **Überspringen** drücken, insgesamt dreimal pro Durchgang. Schreibt niemand etwas, geht kein Leben verloren, und ich mache Pause.

    {""}**Das Ende.** Der Durchgang endet mit dem letzten Leben oder mit `/game end`. Erratet zusammen so viele Karten wie möglich. Wer die meisten Punkte hat, gewinnt.

    Häng `category` an `/start` an, um bei einer Kategorie zu bleiben, oder `deck` für ein beliebiges Deck mit Hinweisen. Meine eigenen Hinweise sind auf Englisch.
quickfire-blurb = **{ quickfire-title }**: Ich gebe Hinweise, du rätst, allein oder mit allen, die gerade da sind. `/start game:quickfire`
quickfire-advice = Schreib deine Antwort auf meinen neuesten Hinweis in den Spielkanal. Alle dürfen mitraten, ganz ohne Anmeldung.
quickfire-opening = ⚡ **Quickfire!** Ich gebe die Hinweise, und alle dürfen raten: Schreibt einfach drauflos. Ihr teilt euch drei Leben.
quickfire-to-beat = Rekord hier: { entries }
quickfire-worth =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
quickfire-button-skip = Überspringen (noch { $skips })
quickfire-next-soon = Die nächste Karte kommt gleich.
quickfire-stopped = Ich habe die Uhr angehalten, die Karte und ihre Hinweise bleiben.

quickfire-found = ✅ { $entry }! { $player } kam nach { $time } drauf: **+{ $points }**
quickfire-best-passed = 🔥 Das ist hier ein neuer Rekord. Weiter so!
quickfire-so-far = { $entries } erraten
quickfire-others = und { $others } weitere
quickfire-missed =
    💔 Gesucht war { $entry }. { $lives ->
        [0] Das war das letzte Leben.
        [one] Nur noch ein Leben!
       *[other] Noch { $lives } Leben.
    }
quickfire-ignored = Gesucht war { $entry }. Niemand hat geraten, also geht kein Leben verloren.
quickfire-skipped = ⏭️ { $player } hat { $entry } übersprungen.
quickfire-unfinished = Gesucht war { $entry }.

quickfire-over = 🏁 Der Durchgang ist vorbei: **{ entries }** erraten. { $verdict }
quickfire-best-none = Gleich noch mal!
quickfire-points = Punkte: { $players }

quickfire-refuse-no-seats = Du musst dich nicht anmelden. Schreib deine Antworten einfach in den Kanal!
quickfire-refuse-not-guessed = Rate erst mal mit, dann darfst du überspringen.
quickfire-refuse-no-skips = In diesem Durchgang könnt ihr nicht mehr überspringen. Ratet weiter!
quickfire-refuse-nothing-to-skip = Die Karte ist durch, und die nächste kommt gleich.

## Slash commands

slash-start = Ein Spiel in diesem Kanal eröffnen
slash-join = Mitspielen oder das Team wechseln
slash-leave = Aus dem Spiel aussteigen
slash-go = Das Spiel starten oder fortsetzen, oder deinen Zug beginnen
slash-pass = Bei der Karte passen, die du gerade erklärst
slash-foul = Ein Foul melden, das du gehört hast
slash-spin = Das Glücksrad drehen
slash-roll = Bei Around & Around würfeln
slash-board = Sehen, wie es steht und wer dran ist
slash-help = Was Parlour ist, wie es losgeht und was jetzt zu tun ist
slash-rules = So wird gespielt
slash-game-pause = Die Uhr anhalten, bis jemand das Spiel fortsetzt
slash-game-skip = Ohne die Person weiterspielen, auf die ihr seit einer Minute wartet
slash-game-kick = Jemanden aus dem Spiel nehmen
slash-game-end = Das Spiel in diesem Kanal beenden
slash-listen = Festlegen, ob ich dir in einem Call zuhören darf
slash-cards = Festlegen, wo deine geheimen Karten erscheinen
slash-deck-import = Ein Deck aus einer Datei erstellen
slash-deck-add = Karten in ein Deck schreiben, ohne dass die anderen sie sehen
slash-deck-list = Die Decks anzeigen, mit denen ihr spielen könnt
slash-deck-answers = Zusätzliche Antworten, die auf diesem Server gelten, ansehen oder entfernen
slash-deck-export = Ein Deck als Datei herunterladen
slash-deck-delete = Ein Deck löschen
slash-deck-language = Die Sprache eines Decks festlegen
slash-settings = Die Voreinstellungen dieses Servers ansehen oder ändern
slash-stats = Die Statistik einer Person auf diesem Server ansehen
slash-leaderboard = Die Bestenliste dieses Servers ansehen
slash-forget-me = Alles löschen, was der Bot über dich gespeichert hat
slash-game = Den Abend in Gang halten
slash-deck = Die eigenen Decks dieses Servers

option-rules = Klassisch oder Party: Eine Person erklärt, Fouls kosten weniger, Klauen ist erlaubt
option-style = Hinweise schreiben oder sprechen
option-seconds = Die Dauer eines Zugs
option-length = Felder vom START bis zum ZIEL
option-describers = Wie viele in einem Team ab drei Leuten erklären
option-passes = Wie oft pro Zug gepasst werden darf
option-deck = Das Deck, mit dem ihr spielt
option-language = Die Sprache, in der ihr spielt
option-deck-language = Die Sprache der Karten
option-game = Describe, das Würfelrennen Around & Around oder Quickfire, wo ich die Hinweise gebe
option-deck-name = Der Name des Decks
option-mode = Wie ihr Describe spielt
option-team = Ohne Angabe kommst du ins kleinste Team
option-category = Ohne Angabe passen die Karten zu jedem Feld
option-one-category = Für Quickfire: bei einer Kategorie bleiben
option-foul = Was ein Foul kostet
option-reset = Zurück zu den Voreinstellungen des Bots
option-listening = An: Was du laut rätst, zählt. Aus: Ich werte deine Stimme nie aus
option-where = Per DM oder hier, nur für dich sichtbar
option-player-to-kick = Wer das Spiel verlassen soll
option-file = Eine CSV-Datei oder eine Liste mit einem Eintrag pro Zeile
option-player-for-stats = Ohne Angabe siehst du deine eigene Statistik

## The practice table

page-locale = de-DE
page-title = Parlour-Übungstisch
page-title-seated = { $name } · { page-title }
page-subtitle = Übungstisch
page-needs-javascript = Der Übungstisch braucht JavaScript.
page-offline = Ich erreiche Parlour nicht. Starte es neu, dann geht das Spiel weiter.

page-seats = Plätze
page-microphone = Mikrofon
page-microphone-about = Rate laut, für den Platz, auf dem du sitzt. Nichts wird aufgenommen, und kein Ton verlässt diesen Rechner.
page-microphone-refused = Der Browser hat kein Mikrofon freigegeben. Schließ eins an, erlaub es für diese Seite und versuch's noch mal.
practice-bad-audio = Sende höchstens eine Sekunde 16-Bit-Samples mit einer Rate von 4.000 bis 384.000.
page-add-seat = Platz hinzufügen
page-remove-seat = Platz von { $name } entfernen
page-remove-seat-warning = { $name } verlässt das Spiel, und die zugehörigen Statistiken werden gelöscht.
page-remove-seat-confirm = Entfernen
page-seat-name = Name
page-seat-shortcut = Hier Platz nehmen (Alt+{ $number })
page-seat-awaited = Ist dran
page-seat-mine = Du
page-unread = ungelesen
page-someone = Jemand

page-hint-idle = Du bist { $name }. Wähl einen anderen Platz, um als jemand anderes zu spielen.
page-hint-open = Die Uhr läuft, { $name }. Schreib in den Kanal.
page-hint-yours = Du bist dran, { $name }.
page-hint-theirs = Jetzt ist { $names } dran. Wechsle auf diesen Platz, um weiterzuspielen.
page-hint-guess = Schreib deine Antworten in den Kanal, { $name }.
page-hint-switch = Der Zug läuft. Wechsle zum Raten zu { $names }.
page-countdown = ⏳ { seconds }

page-board = Spielbrett
page-channel-name = spieleabend
page-channel = # { page-channel-name }
page-channel-readers = Das sehen alle
page-channel-messages = Nachrichten im Kanal
page-channel-box = Chat oder /Befehl als { $name }
page-dm-tab = Privat
page-dm = Private Nachrichten
page-dm-reader = Das sieht nur { $name }
page-dm-messages = Private Nachrichten dieses Platzes
page-dm-empty = Wenn du mit Erklären dran bist, kommen hier deine geheimen Karten an.
page-dm-box = Hinweis als { $name } schreiben

page-welcome-heading = Setz dich dazu
page-welcome = Das ist der echte Bot, nur springt diese Seite für Discord ein. Spiel allein oder übernimm alle Rollen: Wähl oben einen Platz, um als diese Person zu schreiben und Buttons zu drücken.
page-try-alone = ⚡ Allein spielen
page-try-alone-about = Quickfire: Ich gebe die Hinweise, du schreibst die Antworten und hast drei Leben.
page-try-computer = 🤖 Im Team mit dem Computer
page-try-computer-about = Describe für eine Person. Ihr wechselt euch mit Erklären und Raten ab.
page-try-describe = 💬 Describe spielen
page-try-describe-about = Erklär deinem Team geheime Karten, während die Uhr läuft. Alle Plätze spielen mit.
page-try-around = 🎲 Around & Around spielen
page-try-around-about = Ein Würfelrennen gegen die anderen Plätze oder den Computer.
page-try-typing = Oder mach's wie auf Discord: Gib unten `/start` ein, oder `/` für alle Befehle.

page-bot-tag = Bot
page-only-you = Nur du kannst das sehen
page-send = Senden
page-suggestions = Vorschläge
page-commands = Befehle
page-command = /{ $name }: { $about }.
page-command-with-file = { page-command } Enter fragt nach der Datei.
page-option-range = { $about } ({ $least } bis { $most })
page-option-needed = { $about } (erforderlich)
page-form-cancel = Abbrechen
page-form-submit = Hinzufügen
page-form-too-long = In dieses Feld passen höchstens { $most } Zeichen.

practice-mark-right = Richtig
practice-mark-close = Nah dran
practice-other-site = Der Übungstisch antwortet nur seiner eigenen Seite. Öffne die Adresse, die parlour ausgegeben hat.
practice-message-length = Eine Nachricht hat 1 bis { $most } Zeichen.
practice-no-such-seat = Den Platz gibt es nicht.
practice-bad-name = Ein Name braucht 1 bis { $most } Zeichen, in einer Zeile.
practice-name-taken = So heißt hier schon jemand. Nimm einen anderen Namen.
practice-table-full = Mit { $most } Plätzen ist der Tisch voll.
practice-seat-permanent = Nur hinzugefügte Plätze lassen sich entfernen.
practice-seat-unsaved = Ich konnte den Platz nicht speichern: { $error }.
practice-no-such-command = Den Befehl kenne ich nicht. Gib / ein, um alle zu sehen.
practice-not-in-dm = /{ $command } funktioniert im Kanal. Versuch's dort.
practice-no-options = /{ $command } hat keine Optionen.
practice-no-such-option = /{ $command } hat keine Option namens { $option }.
practice-not-one-of = Möglich für { $option }: { $words }.
practice-not-in-range = { $option } braucht eine ganze Zahl von { $least } bis { $most }.
practice-nobody-called = Am Tisch heißt niemand { $name }.
