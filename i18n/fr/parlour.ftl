### A model-written translation of en/parlour.ftl into French.

## Lists, numbers and colours

language-name = Français
list = { $others } et { $last }
labelled = { $label } : { $text }
seconds = { $seconds } s
seconds-and-tenths = { $whole },{ $tenths } s
entries =
    { $entries ->
        [one] { $entries } carte
       *[other] { $entries } cartes
    }
turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
places =
    { $places ->
        [one] { $places } case
       *[other] { $places } cases
    }

colour-red = Rouge
colour-blue = Bleu
colour-green = Vert
colour-yellow = Jaune

## Categories and fouls

category-person = Personnage
category-world = Monde
category-object = Objet
category-action = Action
category-nature = Nature
category-random = Divers
category-control = Contrôle
category-any = ♠ toutes catégories

foul-reason =
    { $rule ->
        [said-answer] a dit « { $word } », qui est la réponse
       *[said-part] a dit « { $word } », qui est dans la réponse
        [derivative] a dit « { $word } », de la même famille que la réponse
        [disguise] a donné la réponse en la déguisant
        [first-letter] a révélé la première lettre
        [spelling] a révélé une partie des lettres
        [length] a révélé le nombre de lettres
        [rhyme] a donné un indice sur la prononciation
    }
foul-typed = { $describer } { foul-reason }.
foul-held-back =
    🚫 Je n'ai pas transmis : tu as { $rule ->
        [said-answer] dit « { $word } », qui est la réponse
       *[said-part] dit « { $word } », qui est dans la réponse
        [derivative] dit « { $word } », de la même famille que la réponse
        [disguise] donné la réponse en la déguisant
        [first-letter] révélé la première lettre
        [spelling] révélé une partie des lettres
        [length] révélé le nombre de lettres
        [rhyme] donné un indice sur la prononciation
    }. Personne n'a rien vu, essaie un autre indice.
foul-called = C'est { $player } qui l'a signalée.

## Service

service-no-game = Il n'y a pas de partie ici. Lances-en une avec `/start`.
service-old-game = Ce bouton date d'une ancienne partie. `/board` montre celle en cours, et `/start` en lance une nouvelle.
service-not-in-dm = Ça ne marche que dans le salon d'un serveur. Essaie là-bas !
service-busy = Je ne sais plus où donner de la tête dans ce salon, et ça n'a pas compté. Réessaie dans un instant.
service-double-tap = On aurait dit un double clic, alors je n'ai gardé que le premier. Appuie encore si c'était voulu.
service-cannot-save = ⚠️ Je n'arrive pas à sauvegarder, donc ça n'a pas compté. Réessaie dans un instant, et si ça continue, préviens la personne qui m'héberge.
service-stalled = ⚠️ Je n'arrive pas à sauvegarder, donc la partie est suspendue. Je continue d'essayer.
service-broke = J'ai eu un souci de mon côté, et ça n'a pas compté. Tu peux réessayer ?
service-set-aside = ⚠️ Je n'ai pas pu lire la partie sauvegardée pour ce salon. Je l'ai mise de côté pour la personne qui m'héberge. `/start` en lance une nouvelle.
service-which-game = Tu décris dans plusieurs salons à la fois, alors je n'ai rien transmis. Envoie ton indice en **réponse** à la bonne carte.
service-going-offline = 🔌 Je dois me déconnecter. Rien n'est perdu : je vous fais signe à mon retour.
service-not-forgotten = ⚠️ Je n'ai pas pu finir d'effacer tes données. Refais `/forget-me` dans un instant.
service-forgotten = C'est fait : j'ai tout oublié de toi. Reviens quand tu veux.

service-other-rules = Règles : { $game }
service-unknown-command = Celle-là, je ne la connais pas. `/help` te montre ce que tu peux faire.
service-option-missing = Il manque l'option `{ $option }`. Ajoute-la et réessaie.
service-bad-option = Cette valeur de `{ $option }` ne convient pas. Choisis-en une parmi celles que Discord propose.
service-bad-number = `{ $option }` doit être un nombre entier entre { $least } et { $most }.
service-bad-deck-name = Le nom d'un paquet compte de 1 à { $most } caractères, sans `+`, `"` ni `\`.
service-bad-deck = { service-bad-deck-name } Pour un mélange, associe un paquet à l'un des miens, comme dans `blagues + standard`.
service-cards-by-dm = Tes cartes secrètes arrivent en MP. Avec `/cards here`, elles s'affichent plutôt dans le salon de la partie, rien que pour toi.
service-cards-here = Tes cartes secrètes s'affichent dans le salon de la partie, rien que pour toi. Avec `/cards dm`, elles arrivent plutôt en MP.
service-confirm-forgetting = Ça efface tes statistiques et tes préférences sur tous les serveurs, et ça te retire de tes parties en cours. Les paquets que tu as créés restent sur leurs serveurs, sans ton nom. C'est définitif.
service-forget-me-button = Oui, oublie-moi
service-lobby-opened = Ta salle d'attente est ouverte, et tu y es déjà.
service-game-begun = C'est parti !
service-lacks-files = ⚠️ Sans la permission **{ $permission }** ici, je ne peux pas afficher le plateau.
service-lacks-reactions = ⚠️ Sans la permission **{ $permission }** ici, je ne peux pas cocher les bonnes réponses.
service-lacks-history = ⚠️ Sans la permission **{ $permission }** ici, je ne peux ni cocher les bonnes réponses ni rattraper mon retard après une coupure.
service-lacks-connect = ⚠️ Sans la permission **{ $permission }**, je ne peux pas relire la discussion de ce salon vocal après une coupure.
service-how-to-grant = Les responsables du serveur peuvent régler ça dans Modifier le salon → Permissions.
service-slowmode = ⚠️ Ici, le mode lent impose { $time } d'attente entre deux propositions. Désactive-le dans Modifier le salon, ou joue dans un autre salon.
service-cannot-play = Je ne peux pas animer de partie ici sans { $permissions }. { service-how-to-grant }
service-private-thread = Je ne suis pas encore dans ce fil privé. Mentionne-moi ici avec @ et mon nom pour m'y ajouter, puis réessaie.
service-unattached = ⚠️ Je n'ai pas pu joindre le fichier. Vérifie que j'ai la permission **{ permission-attach-files }** ici, et réessaie.
service-muted = Je ne peux pas écrire dans { $channel }, donc ta partie y est suspendue. Il me faut **{ permission-view-channel }** et **{ permission-send-messages }**, et un fil doit être déverrouillé. { service-how-to-grant } Si c'est un fil privé, mentionne-moi dedans pour m'y ajouter. Ensuite, fais `/go` là-bas.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-add-reactions = Ajouter des réactions
permission-read-history = Voir les anciens messages
permission-attach-files = Joindre des fichiers
permission-connect = Se connecter

## Help

help-about = Moi, c'est **Parlour**, et j'anime des jeux d'ambiance. Je distribue les cartes, je chronomètre, j'arbitre et je compte les points.
help-how-to-start = Lance une partie dans n'importe quel salon d'un serveur, et tes potes te rejoignent avec `/join`. En cours de jeu, `/board` montre où on en est.
help-now = **En ce moment :** { $advice }
help-not-seated = Tu n'es pas dans la partie en cours ici (**{ $game }**). Prends une place avec `/join`.
help-lobby-ready = Quand tout le monde est là, appuie sur **Commencer** dans la salle d'attente, ou fais `/go`.
help-paused = La partie est en pause. { party-how-to-resume }
help-mention =
    👋 { $player } { $advice }
    -# `/help` t'en dit plus, rien que pour toi.
help-playing-in = Tu joues à **{ $game }** dans { $channel }.
help-stranger = Salut ! Ici, je ne transmets tes indices que quand c'est à toi de décrire. Pour jouer, fais `/start` ou `/join` dans le salon d'un serveur ; `/help` explique le reste.

## Settings

mode-teams = Équipes
mode-free-for-all = Chacun pour soi
mode-together = Coop
style-text = à l'écrit
style-voice = à l'oral
rules-classic = classiques
rules-party = festives
rules-house = maison
forfeit-turn = le tour
forfeit-entry = juste la carte

summary-mode = { $mode }, { $style }
summary-timer = tours de { $seconds } s
summary-length = ARRIVÉE en case { $length }
summary-one-describer = un seul orateur
summary-passes =
    { $passes ->
        [one] { $passes } passe
       *[other] { $passes } passes
    }
summary-foul = une faute coûte { $forfeit }
summary-steals = vol de carte permis
summary-deck = paquet : { $deck }

settings-heading = Ici, les parties démarrent avec ces réglages :
settings-heading-saved = C'est noté. Les prochaines parties démarreront avec ces réglages :
settings-rules = Règles : **{ $rules }**
settings-style = Style : **{ $style }**
settings-timer = Chrono : **{ seconds }**
settings-length = Parcours : **{ $length } cases**
settings-describers = Orateurs par tour : **{ $describers }**
settings-passes = Passes : **{ $passes }**
settings-foul = Une faute coûte : **{ $forfeit }**
settings-steals =
    { $steals ->
        [on] Vol de carte : **oui**
       *[off] Vol de carte : **non**
    }
settings-deck = Paquet : **{ $deck }**
settings-language = Langue : **{ $name }**
settings-set-here = { $setting } (choix du serveur)
settings-footer = Les responsables du serveur peuvent changer tout ça avec les options de `/settings`.
settings-managers-only = Pour changer les réglages par défaut, il faut la permission Gérer le serveur. Pour une seule partie, donne les mêmes options à `/start`.

## Records

stats-none = { $player } n'a pas encore de statistiques ici. Lance une partie avec `/start` !
stats-results =
    {""}**{ $game }** : { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    } en { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    }
stats-described =
    { $entries ->
        [one] { $entries } carte décrite
       *[other] { $entries } cartes décrites
    }
stats-guessed =
    { $entries ->
        [one] { $entries } carte trouvée
       *[other] { $entries } cartes trouvées
    }
stats-best-turn = meilleur tour : { $entries }
stats-fastest = réponse la plus rapide : { $time }
leaderboard-none = Personne n'a encore de statistiques ici. Lance une partie avec `/start` !
record-unfinished = { $name } : aucune partie terminée pour l'instant
leaderboard-line =
    { $player } : { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    } sur { $played }

## Party

party-someone = Quelqu'un
party-computer =
    { $number ->
        [1] Robot
       *[other] Robot { $number }
    }
party-replaced = 🛑 { $player } a remplacé la partie qui était en veille ici.
party-left = 👋 { $player } a quitté la partie.
party-kicked = 👋 { $by } a retiré { $player } de la partie.
party-paused = ⏸️ { $player } a mis la partie en pause.
party-deserted = ⏸️ On dirait qu'il n'y a plus personne, alors j'ai mis la partie en pause.
party-muted = ⏸️ Je n'ai pas pu écrire ici pendant un moment, alors j'ai mis la partie en pause.
party-asleep = 💤 C'est bien calme, alors j'ai mis la partie en veille. Elle vous attendra.
party-how-to-resume = Pour continuer, n'importe qui dans la partie peut appuyer sur **Reprendre** ou faire `/go`.
party-resumed = ▶️ { $player } a repris la partie.
party-restarted = 🔌 J'ai dû redémarrer. Pardon !
party-lost-touch = 🔌 J'ai perdu le contact avec Discord un moment. Pardon !
party-unsaved = 🔌 Je n'ai pas pu sauvegarder pendant un moment. Pardon !
party-nudge = 🔔 Toujours là ?
party-nudge-with-skip = 🔔 Toujours là ? Bientôt, les autres pourront faire avancer la partie avec `/game skip`.
party-skip-offer = ⌛ On attend toujours { $players }. Les autres peuvent faire avancer la partie.
party-skipped = ⏭️ { $by } a fait avancer la partie sans attendre { $players }.
party-ended = 🛑 { $player } a arrêté la partie. `/start` en lance une nouvelle.
party-finished-early = 🛑 { $player } a arrêté la partie.
party-emptied = Il n'y a plus personne, donc la partie est finie. `/start` en lance une nouvelle.
party-expired = Personne n'a commencé la partie, alors j'ai fermé la salle d'attente. `/start` en ouvre une nouvelle.
party-ask-end = Arrêter la partie pour tout le monde ? C'est définitif.
party-series =
    { $games ->
        [one] 🏅 Ce soir, après { $games } partie : { $wins }
       *[other] 🏅 Ce soir, après { $games } parties : { $wins }
    }
party-start-again = `/start` lance une nouvelle partie.
party-found-asleep = 💤 Une partie ({ $game }) est en veille ici, avec { $players }.
party-unreachable =
    { $play ->
        [waiting] { $player }, je n'arrive pas à t'écrire en privé. Appuie sur **Voir ma carte**, et tes cartes s'afficheront ici rien que pour toi. On t'attend.
       *[going] { $player }, je n'arrive pas à t'écrire en privé. Appuie sur **Voir ma carte**, et tes cartes s'afficheront ici rien que pour toi.
    }
party-button-rematch = Revanche
party-button-reopen = Retour en salle d'attente
party-button-skip = Ne plus attendre
party-button-yes-end = Oui, on arrête
party-button-resume = Reprendre
party-button-resume-it = La reprendre
party-button-replace = La remplacer par une autre
party-button-show-secret = Voir ma carte

done = C'est fait.
done-go = À toi ! Ta carte arrive.
done-join = Tu es de la partie !
done-leave = Tu as quitté la partie. `/join` pour revenir.
done-leave-last = Il ne restait que toi, donc la partie est finie. `/start` en lance une nouvelle.
done-pause = En pause. Prends ton temps.
done-resume = C'est reparti !
done-end = Merci d'avoir joué !

## Lobby

lobby-heading = 🎲 **{ $game }**, partie lancée par { $starter }
lobby-playing = Autour de la table : { $players }
lobby-computers =
    { $count ->
        [one] le robot
       *[other] { $count } robots
    }
lobby-ready = C'est quand vous voulez : appuyez sur **Commencer**.
lobby-too-many = Ce mode se joue à { $most } maximum. Appuyez sur **Options** et choisissez **Équipes**.
lobby-one-team = Il faut deux équipes. Répartissez-vous sur deux couleurs, ou appuyez sur **Mélanger les équipes**.
lobby-small-team = Il manque quelqu'un chez { $colour }. Quelqu'un veut changer d'équipe ? Sinon, appuyez sur **Mélanger les équipes**.
lobby-closed = Cette salle d'attente est fermée.
lobby-begun = La partie a commencé. On peut encore la rejoindre.
lobby-options = Change tout ce que tu veux. Tout le monde le verra dans la salle d'attente.
lobby-first = Qui commence : { $colour }
lobby-first-at-random = Qui commence : tirage au sort
lobby-button-begin = Commencer
lobby-button-join = Rejoindre
lobby-button-join-colour = Rejoindre { $colour }
lobby-button-join-late = Rejoindre en cours
lobby-button-leave = Quitter
lobby-button-shuffle = Mélanger les équipes
lobby-button-options = Options
lobby-button-add-computer = Ajouter un robot
lobby-button-remove-computer = Retirer un robot
lobby-button-this-language = Jouer en français
lobby-language-menu = Langue : { $name }

## Listening in a call

call-button-listen = Écoute-nous en vocal
call-button-stop = Arrête d'écouter
call-button-listen-to-me = Écoute-moi
call-button-not-to-me = Ne m'écoute pas
call-lobby-joining = 🎙️ Je me prépare à écouter dans { $call }. La première fois, ça peut prendre une minute.
call-lobby-listening = 🎙️ J'écoute dans { $call }.
call-hears-nobody = Je n'entends encore personne : appuyez sur **{ call-button-listen-to-me }**.
call-hears-some = J'entends seulement { $heard }. Les autres peuvent appuyer sur **{ call-button-listen-to-me }**.
call-hears-everybody = J'entends tout le monde.
call-joined =
    🎙️ J'écoute dans { $call } : criez la réponse, et ça compte.
    -# Je n'écoute que les personnes qui l'acceptent, et seulement quand une carte est en jeu. Rien n'est enregistré ni envoyé ailleurs. `/listen` permet de changer d'avis.
call-consent-on = 🎙️ Je peux t'écouter dans le vocal d'une partie, sur tous les serveurs, quand une carte est en jeu. Ta voix ne me sert qu'à arbitrer : elle n'est jamais enregistrée ni envoyée ailleurs.
call-consent-off = 🔇 Je ne t'écoute dans aucun vocal. Écris tes propositions, ou demande à la personne qui décrit d'appuyer sur **{ describe-button-got-it }**. Si tu acceptes que je t'écoute, ta voix ne me servira qu'à arbitrer : elle ne sera jamais enregistrée ni envoyée ailleurs.
call-play-on = Continuez à l'écrit, ou avec **{ describe-button-got-it }**.
call-dropped = ⚠️ J'ai perdu le vocal, j'essaie d'y revenir. { call-play-on }
call-back = 🎙️ Je vous entends de nouveau.
call-behind = ⚠️ J'ai trop à faire pour tout entendre. Si ça ne sonne pas, appuyez sur **{ describe-button-got-it }**.
call-may-not-speak = ⚠️ Sans la permission **Parler** dans le vocal, je peux écouter, mais pas jouer mes sons. { service-how-to-grant }
call-deafened = ⚠️ On m'a mis en sourdine dans le vocal : je n'entendrai rien tant que la modération ne m'aura pas rendu le son. { call-play-on }
call-empty = 🔇 Il n'y a personne dans { $call }, alors j'ai arrêté d'écouter.
call-removed = 🔇 On m'a déconnecté de { $call }. { call-play-on }
call-cannot-join = ⚠️ Je n'ai pas pu entrer dans { $call }. Il m'y faut une place libre, et les permissions **{ permission-view-channel }** et **{ permission-connect }**. { call-play-on }
call-no-model = ⚠️ Je n'ai pas pu charger mon modèle de reconnaissance vocale. La personne qui m'héberge peut lancer `parlour doctor`. { call-play-on }
call-stopped = 🔇 { $player } m'a demandé d'arrêter d'écouter, alors j'ai quitté le vocal.
call-busy = J'écoute déjà la partie de { $channel }, et je ne peux être que dans un vocal par serveur. { call-play-on }
call-join-first = Rejoins d'abord un salon vocal, puis rappuie sur **{ call-button-listen }**.
call-not-listening = Je n'écoute aucun vocal pour cette partie.
call-nothing-to-hear = Ce jeu ne se joue pas à l'oral. Je peux écouter pendant une partie de Describe.
call-english-only = Je ne peux suivre un vocal qu'en anglais. { call-play-on }
call-not-built = Je pourrais écouter votre vocal et compter les réponses que vous criez, si la personne qui m'héberge me compilait avec `--features voice`.

## Refusals

refuse-wrong-game = Ça, c'est pour un autre jeu. `/board` montre ce que tu peux faire ici.
refuse-stale = Ce bouton date un peu : la partie a avancé depuis.
refuse-occupied = Il y a déjà une partie ici. Rejoins-la avec `/join`, arrête-la avec `/game end`, ou fais `/start` dans un autre salon ou un fil.
refuse-occupied-open = Il y a déjà une partie ici, et tout le monde peut écrire sa réponse. Pour en lancer une autre, arrête-la avec `/game end`, ou fais `/start` dans un autre salon ou un fil.
refuse-no-secret = Tu n'as pas de carte à décrire pour l'instant.
refuse-over = Cette partie est finie.
refuse-paused = La partie est en pause.
refuse-not-paused = La partie n'est pas en pause.
refuse-already-begun = La partie a déjà commencé.
refuse-did-not-play = C'est réservé aux personnes qui ont joué. `/start` lance une nouvelle partie.
refuse-not-seated = Tu n'es pas dans cette partie. Prends une place avec `/join`.
refuse-not-taking-part = Tu n'as pas de place à libérer : dans ce jeu, il suffit d'écrire pour jouer.
refuse-not-playing = Cette personne n'est pas dans la partie. `/board` montre qui joue.
refuse-already-has-colour = Tu es déjà de la partie. Pour changer, choisis une autre couleur : appuie sur son bouton, ou fais `/join team`.
refuse-already-seated = Tu es déjà de la partie. Appuie sur **Commencer** quand tout le monde est là.
refuse-full = Toutes les places sont prises. Tu peux regarder, ou faire `/start` dans un autre salon.
refuse-seat-taken = { $colour }, c'est déjà pris. Choisis une autre couleur.
refuse-no-computer = Il n'y a pas de robot à retirer.
refuse-not-begun = La partie n'a pas commencé. Appuie sur **Commencer**, ou fais `/go`, quand tout le monde est là.
refuse-nobody-awaited = On n'attend personne. La partie continue dans un instant.
refuse-too-soon-to-skip = Un peu de patience. Tu pourras faire avancer la partie dans { $time }.
refuse-may-be-playing-aloud = La carte est distribuée, et ça joue peut-être à l'oral. L'équipe en jeu peut faire avancer la partie, et toi aussi si le silence dure encore { $time }.
refuse-just-kicked =
    { $minutes ->
        [one] Quelqu'un t'a fait sortir de cette partie. Tu peux regarder, et refaire `/join` dans une minute.
       *[other] Quelqu'un t'a fait sortir de cette partie. Tu peux regarder, et refaire `/join` dans { $minutes } minutes.
    }
refuse-not-in-charge = C'est réservé à { $starter }, qui a lancé la partie, et à la modération. Si { $starter } s'en va ou ne dit rien pendant cinq minutes, toute la table y a droit. Tu peux toujours partir avec `/leave`.

## Decks

deck-size =
    { $count ->
        [one] { $number } carte
       *[other] { $number } cartes
    }
deck-saved = Paquet { $deck } enregistré : { $size } ({ $kinds }).
deck-replaced =
    { $lost ->
        [0] Il remplace un paquet de { $size }, et en reprend tout le contenu.
        [one] Il remplace un paquet de { $size }, dont une n'est pas dans le nouveau.
       *[other] Il remplace un paquet de { $size }, dont { $lost } ne sont pas dans le nouveau.
    }
deck-added =
    { $added ->
        [0] Aucune carte nouvelle pour { $deck }, qui compte { $size }.
        [one] 1 carte ajoutée à { $deck }, qui compte maintenant { $size }.
       *[other] { $added } cartes ajoutées à { $deck }, qui compte maintenant { $size }.
    }
deck-added-aliases =
    { $aliases ->
        [one] { $aliases } variante ajoutée à une carte qui y était déjà.
       *[other] { $aliases } variantes ajoutées à des cartes qui y étaient déjà.
    }
deck-added-repeats =
    { $repeats ->
        [one] { $repeats } carte y était déjà.
       *[other] { $repeats } cartes y étaient déjà.
    }
deck-hides-built-in = Sur ce serveur, il remplace mon propre paquet { $deck } tant qu'il n'est pas supprimé.
deck-how-to-play = Choisis-le dans la salle d'attente, ou avec `/start deck`.
deck-language = J'arbitre { $deck } dans cette langue : { $name }. `/deck language` permet d'en changer.
deck-deleted = Paquet { $deck } supprimé ({ $size }). Les parties qui l'utilisent continuent.
deck-undo = Annuler
deck-restored = Le paquet { $deck } est de retour, avec { $size }.
deck-restored-over = Le paquet { $deck } est de retour, avec { $size }, à la place de celui de { $other }.
deck-cannot-undo = C'est déjà annulé, ou ça remonte à trop loin. `/deck list` montre ce qu'il y a ici.
deck-exported = Voici { $deck }.
deck-form-title = Ajouter à { $deck }
deck-form-label = Cartes (une par ligne, ou avec des virgules)
deck-form-example =
    La cabane de papi
    Pain au chocolat | Chocolatine
deck-list =
    { "**" }Paquets**
    { $decks }
    -# Crée le tien avec `/deck add` ou `/deck import`.
deck-list-line = { $deck } ({ $size })
deck-list-attached = Ça en fait, des paquets ! Voici la liste.
deck-unknown = Aucun paquet ne s'appelle { $deck } ici. `/deck list` les montre tous.
deck-gone = Le paquet { $deck } n'est plus là, donc cette partie pioche dans le paquet standard.
deck-no-clues = Ce jeu demande un paquet avec des indices, et { $deck } n'en a pas. Ajoute `deck:standard language:en` à `/start` pour jouer avec les miens, qui sont en anglais.
deck-no-clues-in-category = { $deck } n'a pas d'indices dans la catégorie { $category }. Choisis-en une autre, ou ne mets pas `category`.
deck-clues-are-english = Ce jeu demande un paquet avec des indices, et les miens n'existent qu'en anglais. Ajoute `language:en` à `/start` pour jouer avec.
deck-how-to-add-clues = Pour jouer avec les tiens, envoie par `/deck import` un fichier qui a une colonne `clues`. Un tableau de mots et de définitions fait un très bon quiz.
deck-built-in = Le paquet { $deck } est fourni d'office, et c'est le même sur tous les serveurs. Donne un autre nom au tien.
deck-not-yours = C'est réservé à la personne qui a créé { $deck } et aux responsables du serveur. Tout le monde peut y ajouter des cartes avec `/deck add`.
deck-too-many = Ce serveur a { $most } paquets, c'est le maximum. Fais de la place avec `/deck delete`.
deck-unavailable = Je n'ai pas pu récupérer ce fichier sur Discord. Tu peux le joindre à nouveau ?
deck-broke = J'ai eu un souci avec ce paquet, et rien n'a changé. Tu peux réessayer ?
deck-refused = Rien n'a changé. Corrige ceci et réessaie :

## Accepted answers

answers-heading =
    { $count ->
        [0] Ce serveur n'accepte encore aucune réponse maison. Quand on valide une proposition écrite avec **Trouvé**, le récap propose de l'accepter pour de bon.
        [one] Ce serveur accepte 1 réponse maison :
       *[other] Ce serveur accepte { $count } réponses maison, les plus récentes d'abord :
    }
answers-line = « { $guess } » pour { $entry }
answers-menu = Retirer une réponse
answers-button-older = Réponses plus anciennes
answers-removed = Dès la prochaine partie, « { $guess } » ne comptera plus pour { $entry }.
answers-already-removed = Celle-ci a déjà été retirée. `/deck answers` montre celles qui restent.
answers-managers-only = Pour voir et retirer les réponses acceptées par le serveur, il faut la permission Gérer le serveur. Demande aux responsables de faire `/deck answers`.

## Deck reports

deck-quoted = « { $text } »
deck-thousands = { $thousands } { $rest }
deck-summary =
    { $count ->
        [one] { $number } entrée : { $kinds }
       *[other] { $number } entrées : { $kinds }
    }
deck-summary-unfiled =
    { $count ->
        [one] { $number } entrée, { $kinds }
       *[other] { $number } entrées, { $kinds }
    }
deck-kind = { $number } { $category }
deck-kind-any = { $number } pour toutes les catégories
deck-kind-all-any = pour toutes les catégories
deck-kinds-with-clues = { $kinds } ; { $number } avec indices
deck-first-entries = Il commence par { $entries }.
deck-all-entries = Il contient { $entries }.
deck-fault-too-large = Ça dépasse les { $megabytes } Mo que peut contenir un paquet. Coupe-le en deux.
deck-fault-too-many = Ça dépasse les { $most } entrées que peut contenir un paquet. Coupe-le en deux.
deck-fault-not-text = C'est un classeur, ou un autre fichier qui n'est pas du texte brut. Enregistre-le en CSV (« CSV UTF-8 » dans Excel) et réessaie.
deck-fault-format = Je ne sais pas lire ce format ({ $format }). Enregistre le fichier en texte brut avec une entrée par ligne, ou en CSV avec une colonne intitulée « entry ».
deck-fault-markdown = C'est un tableau Markdown, que je ne sais pas lire. Enregistre-le en texte brut avec une entrée par ligne, ou en CSV avec une colonne intitulée « entry ».
deck-fault-empty = Il n'y a aucune entrée là-dedans. Écris-en une par ligne.
deck-fault-no-room = { $text } aurait plus de { $most } variantes. Ajoutes-en moins.
deck-fault-no-header = Ligne { $line } : on dirait des colonnes, mais sans en-tête que je connaisse. Mets-en un, comme entry,clue ou category,entry,also, ou écris une entrée par ligne.
deck-fault-no-entry-column = Ligne { $line } : aucune colonne ne s'intitule « entry ». Donne ce titre à celle des mots à deviner.
deck-fault-repeated-heading = Ligne { $line } : la colonne { $text } fait doublon avec une précédente. Renomme ou supprime l'une des deux.
deck-fault-unclosed-quote = Ligne { $line } : un guillemet (") n'est jamais refermé. Ferme-le ou supprime-le.
deck-fault-extra-cell = Ligne { $line } : { $text } se trouve après la dernière colonne. Entoure de guillemets (") le texte qui a des virgules, et mets | entre les variantes.
deck-fault-category = Ligne { $line } : catégorie { $text } inconnue. Choisis parmi { $names }, ou laisse vide.
deck-fault-unguessable = Ligne { $line } : rien à deviner dans { $text }. Il faut au moins une lettre ou un chiffre.
deck-fault-lone-alias = Ligne { $line } : la variante { $text } n'a pas d'entrée. Complète la ligne ou supprime-la.
deck-fault-too-long = Ligne { $line } : { $text } dépasse { $most } caractères. Raccourcis, ou mets une entrée par ligne et les définitions dans une colonne « clue ».
deck-fault-aliases = Ligne { $line } : trop de variantes. Garde les { $most } meilleures pour cette entrée.
deck-fault-garbled = Ligne { $line } : { $text } a perdu un caractère à l'enregistrement. Retape-le et enregistre en CSV UTF-8.
deck-more-faults =
    { $count ->
        [one] … et { $number } autre erreur.
       *[other] … et { $number } autres erreurs.
    }
deck-note-repeat = Ligne { $line } : j'ai ignoré { $text }, déjà à la ligne { $first }.
deck-note-title = La ligne { $line } est l'en-tête, donc j'ai ignoré le texte au-dessus.
deck-note-heading = Ligne { $line } : j'ai ignoré { $text }, qui ressemble à un titre ou à un commentaire.
deck-note-one-entry = Ligne { $line } : { $text } compte pour une seule entrée. Si tu en voulais plusieurs, mets-en une par ligne.
deck-note-split = La plupart des lignes sont des listes à virgules, donc chaque élément compte pour une entrée. Si ce sont des colonnes, ajoute un en-tête comme entry,also.
deck-note-inset = Dès la ligne { $line }, les lignes à tiret ou en retrait comptent aussi comme des entrées. Supprime-les si elles ne font que commenter celle du dessus.
deck-note-two-parts = La plupart des lignes ont deux parties, mais chacune compte pour une seule entrée. Mets | avant une variante, ou utilise les colonnes entry,clue pour des définitions.
deck-note-bare-column = La colonne { $column } n'a pas de titre, donc je l'ai ignorée.
deck-note-column = J'ai ignoré la colonne { $column } : un paquet n'a pas de colonne { $text }.
deck-note-no-entry = Ligne { $line } : pas d'entrée, donc je l'ai ignorée.
deck-note-unguessable = Ligne { $line } : rien à deviner dans la variante { $text }, donc je l'ai ignorée.
deck-note-one-alias = Ligne { $line } : { $text } compte pour une seule variante. Si tu en voulais plusieurs, sépare-les par |.
deck-note-too-many = Ligne { $line } : il n'y a de place que pour { $most }, donc j'ai ignoré { $text } et la suite.
deck-note-too-long = Ligne { $line } : j'ai ignoré { $text }, qui dépasse { $most } caractères.
deck-note-garbled = Ligne { $line } : j'ai ignoré { $text }, qui a perdu un caractère à l'enregistrement. Enregistre en CSV UTF-8.
deck-more-notes =
    { $count ->
        [one] … et { $number } autre remarque.
       *[other] … et { $number } autres remarques.
    }

## Describe: rules

describe-rules =
    ## Describe
    Une course jusqu'à l'ARRIVÉE, pour deux à quatre équipes. `/start` lance une partie.

    {""}**Ton tour.** Appuie sur **Go** et je t'envoie une carte secrète. Décris-la à l'oral, ou par écrit dans le salon ou en MP. Ton équipe écrit ses propositions : ✅ c'est bon, même mal tapé, et 🤏 c'est presque ça. Chaque ✅ donne une nouvelle carte, et vous fait avancer d'une case à la fin du chrono. Appuie sur **Trouvé** pour une réponse orale ou assez proche, ou sur **Passer** si tu sèches.

    {""}**Fautes.** Ne donne pas la réponse, même en partie, ni un mot de sa famille, son initiale, sa longueur ou une rime. Les émojis sont permis. Une faute fait perdre le tour, mais en MP je la bloque et elle ne coûte rien.

    {""}**Selon ta case**
    ♠ **Contrôle** : une mêlée. Tu décris une carte à tout le monde, et la première équipe qui trouve prend la main.
    🌀 **Action** ou **Divers** : tourne la roue. Sur le vert, avance ou fais reculer un adversaire.
    🏁 **ARRIVÉE** : la finale, une mêlée où ton équipe doit trouver la première pour gagner.

    {""}**Les variantes de Parlour**
    {""}**Règles festives** : un seul orateur, une faute ne coûte que la carte, et à la fin du chrono chaque adversaire a un essai pour voler la dernière carte.
    {""}**Chacun pour soi** (3 à 10) : une personne décrit, les autres devinent, et chaque carte fait avancer l'orateur et la personne qui trouve. Dès qu'un pion atteint l'ARRIVÉE, on finit le tour de table, et le plus avancé gagne.
    {""}**Coop** (2 ou plus) : une seule équipe, jusqu'à l'ARRIVÉE en un minimum de tours.

    {""}**En cas de pépin.** Si je me trompe, appuie sur **Corriger le score**. `/game pause`, `skip`, `kick` et `end` évitent que la soirée s'enlise, et `/cards here` affiche tes cartes dans le salon, rien que pour toi.

## Describe: help

describe-blurb = **{ describe-title }** : fais deviner des cartes secrètes à tes potes, contre la montre. `/start`
describe-advice-describe = C'est toi qui décris ! Donne des indices à l'oral, dans le salon ou en MP, sans dire ce qui est sur ta carte. `/pass` pour passer.
describe-advice-guess = À toi de deviner ! Écris tes propositions dans le salon de la partie, autant que tu veux.
describe-advice-watch = La carte est chez { $players }, et je te ferai signe quand ce sera à toi de deviner. Si tu entends une faute, fais `/foul` dans le salon de la partie.
describe-advice-wait = On attend { $players }. Je te ferai signe quand ce sera à toi.

## Describe: the lobby

describe-title = Describe
describe-pitch-teams = Décrivez des cartes secrètes à votre équipe. Chaque carte trouvée vous rapproche de l'ARRIVÉE.
describe-pitch-free-for-all = À tour de rôle, faites deviner des cartes à tout le monde. Chaque carte fait avancer l'orateur et la première personne qui trouve.
describe-pitch-together = Une seule équipe contre le plateau. Atteignez l'ARRIVÉE en un minimum de tours.
describe-lobby-cards = Les cartes arrivent en MP. Avec `/cards here`, les tiennes s'affichent dans ce salon, rien que pour toi.
describe-lobby-classic = {""}**Règles classiques** : deux orateurs dans les grandes équipes, et une faute met fin au tour.
describe-lobby-party = {""}**Règles festives** : un seul orateur, une faute ne coûte que la carte, et les adversaires peuvent voler la dernière carte du tour.
describe-lobby-classic-no-teams = {""}**Règles classiques** : une faute met fin au tour.
describe-lobby-party-no-teams = {""}**Règles festives** : une faute ne coûte que la carte.
describe-lobby-house-rules = {""}**Règles maison**, choisies dans **Options**.
describe-lobby-suggest-party = 💡 Avec autant de monde au clavier, essayez les **Règles festives** : vous serez plus nombreux à deviner, et les adversaires pourront voler des cartes.
describe-too-few =
    { $missing ->
        [one] On attend encore { $missing } personne.
       *[other] On attend encore { $missing } personnes.
    }{ $seated ->
        [1] {" "}En solo ? Appuie sur **Ajouter un robot**, ou arrête cette partie et essaie Quickfire.
        [2] {" "}Vous n'êtes que deux ? Appuyez sur **Jouer en coop**.
        [3] {" "}Vous n'êtes que trois ? Appuyez sur **Jouer chacun pour soi**.
       *[other] {""}
    }
describe-button-classic = Règles classiques
describe-button-party = Règles festives
describe-button-to-together = Jouer en coop
describe-button-to-free-for-all = Jouer chacun pour soi

describe-mode-menu = En équipes ou non, à l'écrit ou à l'oral
describe-choice-teams = Équipes : à quatre ou plus
describe-choice-free-for-all = Chacun pour soi : de trois à dix, tout le monde devine
describe-choice-together = Coop : à deux ou plus, contre le plateau
describe-choice-text = À l'écrit : tours plus longs, parcours plus court
describe-choice-voice = À l'oral : tours plus courts, parcours plus long
describe-pace-menu = Chrono et parcours
describe-house-rules-menu = Fautes, passes et qui commence
describe-choice-foul-turn = Une faute met fin au tour
describe-choice-foul-card = Une faute ne coûte que la carte
describe-choice-one-describer = Un seul orateur à la fois
describe-choice-two-describers = Deux orateurs dans une équipe de trois ou plus
describe-choice-steals = Les adversaires peuvent voler la dernière carte du tour
describe-choice-no-steals = Pas de vol de carte
describe-choice-passes =
    { $passes ->
        [0] Interdit de passer
        [one] Droit de passer { $passes } carte par tour
       *[other] Droit de passer { $passes } cartes par tour
    }
describe-deck-menu = Paquet : { $deck }
describe-crowded-deck-menu = Paquet : { $deck } (et { $more } de plus avec /start deck)
describe-choice-mix-deck = Mélanger avec le paquet standard
describe-choice-deck-alone = Seulement le paquet choisi

## Describe: teams

describe-the-team = L'équipe
describe-start = DÉPART
describe-finish = ARRIVÉE
describe-segment = { $number } ({ $category })
describe-segment-control = { $number } (♠ { category-control })
describe-segment-past-finish = { $number }, après l'{ describe-finish }
describe-turns-taken = { turns } au compteur
describe-turns-taken-and-best = { turns } au compteur (record ici : { $best })

## Describe: prompts

describe-opening-in-dm = Dans { $channel }
describe-audience-team = pour { $side }
describe-audience-everybody = pour tout le monde
describe-call-turn = { $opening }, c'est le moment de décrire { $audience }. Catégorie : **{ $category }**. Un clic sur **Go**, et c'est parti pour { $time }.
describe-call-bonus-turn = { $opening }, tour bonus : c'est le moment de décrire { $audience }. Catégorie : **{ $category }**. Un clic sur **Go**, et c'est parti pour { $time }.
describe-call-carry-on = { $opening }, on se remet à décrire { $audience } : **{ $category }**, encore { $time }, { $entries } pour l'instant. Un clic sur **Go** donne une nouvelle carte.
describe-call-all-play = { $opening }, c'est une ♠ **mêlée** : une carte à décrire à tout le monde, et la première équipe qui trouve prend la main. Un clic sur **Go**, et c'est parti.
describe-call-final = { $opening }, c'est la 🏁 **finale** : une carte à décrire à tout le monde, et si { $side } trouve en premier, c'est gagné. Un clic sur **Go**, et c'est parti.
describe-call-spin = 🌀 { $players }, place à la chance : un clic sur **Tourner la roue** !
describe-call-steer =
    { $players }, on avance de { $places ->
        [one] { $places } case
       *[other] { $places } cases
    }, ou on fait reculer un adversaire d'autant ?
describe-call-steal = 🥷 **Temps écoulé ! Carte à voler !** { $players }, quelle était la dernière carte pour { $side } ? Un seul essai par personne.
describe-call-unseen = { $players }, tout le monde attend : un clic sur **Voir ma carte**, et on peut jouer.

describe-occasion-final = 🏁 **La finale**
describe-occasion-all-play = ♠ **Mêlée**
describe-under-way =
    { $occasion } : { $count ->
        [one] { $describers } décrit.
       *[other] { $describers } décrivent.
    } { $style ->
        [voice] { $guessers }, on devine à voix haute ou par écrit !
       *[text] { $guessers }, on devine par écrit !
    }

describe-short-team = ⏸️ { $players }, on fait une pause : il faut deux personnes chez { $side }. { describe-short-advice }
describe-short-free-for-all = ⏸️ { $players }, on fait une pause : en chacun pour soi, il faut être au moins { $least }. { describe-short-advice }
describe-short-together = ⏸️ { $players }, on fait une pause : il faut être deux pour jouer. { describe-short-advice }
describe-short-advice = On peut attendre que quelqu'un appuie sur **Rejoindre**, ou choisir ci-dessous.

describe-team-wins = 🏆 { $side } gagne ! Bien joué, { $players }.
describe-players-win =
    { $count ->
        [one] 🏆 { $players } gagne !
       *[other] 🏆 { $players } se partagent la victoire !
    }
describe-together-finished = 🏆 Vous voilà à l'ARRIVÉE !
describe-together-finished-in = 🏆 Vous voilà à l'ARRIVÉE en **{ turns }** ! { $verdict }
describe-best-first = C'est le score à battre ici.
describe-best-beaten = Nouveau record ! L'ancien était de { $best }.
describe-best-equalled = Record du serveur égalé.
describe-best-stands = Ici, le record est de { $best }.

describe-button-go = Go
describe-button-show-entry = Voir ma carte
describe-button-foul = Signaler une faute
describe-button-join = Rejoindre
describe-button-end = Arrêter la partie
describe-button-fix = Corriger le score
describe-button-keep = Toujours accepter « { $guess } » pour { $entry }
describe-button-spin = Tourner la roue
describe-button-forward = Avancer en case { $segment }
describe-button-push-back = Renvoyer { $side } en case { $segment }
describe-button-unite = Faire une seule équipe
describe-button-drop = Dissoudre { $side }
describe-transfer-menu = Changer quelqu'un d'équipe

describe-ask-foul =
    { $cost ->
       *[turn] Tu as entendu une faute ? { $side } perdrait ce tour et ses points.
        [card] Tu as entendu une faute ? { $side } perdrait cette carte.
        [all-play] Tu as entendu une faute ? { $side } perdrait cette mêlée.
    } Sinon, continue simplement à jouer.
describe-button-yes-foul = Oui, il y a faute
describe-ask-unite = Arrêter la course, et continuer en une seule équipe contre le plateau ? C'est définitif.
describe-ask-drop = Retirer { $side } de la course, et répartir ses membres dans les autres équipes ? C'est définitif.
describe-button-yes-drop = Oui, on continue

## Describe: the secret card

describe-card-timed = { $entries } pour l'instant
describe-card-final = finale, sans chrono
describe-card-all-play = mêlée, sans chrono
describe-card-also = Compte aussi, donc à ne pas dire : { $answers }
describe-card-last-guessed = ✅ { $player } a trouvé { $entry }.
describe-card-last-spoken = ✅ { $entry }, ça compte.
describe-card-last-passed = ⏭️ Carte passée : { $entry }.
describe-card-drawn = Nouvelle carte, à { $time } de la fin.
describe-card-how = Décris-la à l'oral, par écrit dans le salon, ou en MP (je transmettrai).
describe-card-how-to-pass = Tu sèches ? Écris « passe ».
describe-card-here = `/cards here` affiche plutôt tes cartes dans le salon.
describe-button-new-entry = Nouvelle carte
describe-button-pass = Passer
describe-button-got-it = Trouvé
describe-button-side-got-it = { $side } a trouvé
describe-button-tie = Égalité

## Describe: news

describe-game-on = 🎉 **C'est parti !**
describe-entry-forfeited = 🚫 **Faute !** { $cause } La carte { $entry } ne compte pas.
describe-next-after-pass = ⏭️ On passe. Nouvelle carte !
describe-next-after-spoken = ✅ { $entry }, trouvé à l'oral. Nouvelle carte !
describe-next-after-accepted = ✅ { $player } a dit « { $guess } », et on l'accepte : c'était { $entry }. Nouvelle carte !
describe-next-after-foul = 🚫 **Faute !** { $cause } C'était { $entry }. Nouvelle carte !
describe-next-after-redraw = ⏭️ Personne n'a trouvé { $entry }. Nouvelle carte !
describe-next-after-tie = 🤝 Égalité sur { $entry }. Nouvelle carte !
describe-ten-seconds = ⏳ **Dix secondes !**

describe-whisper-time = ⏱️ **Temps écoulé !** Le récap est dans { $channel }.
describe-whisper-time-steal = ⏱️ **Temps écoulé !** Plus un mot : tes adversaires tentent de voler cette carte, dans { $channel }.
describe-whisper-redraw = Personne ne trouve ? Tu peux piocher une nouvelle carte.
describe-whisper-answered = ✅ **Trouvé !** Le résultat est dans { $channel }.
describe-whisper-stop = ✋ Stop ! Va voir ce qui s'est passé dans { $channel }.

describe-overheard = 🤔 J'ai cru t'entendre dire la réponse, ou un bout. Continue : je peux me tromper, et la table tranchera après.
describe-clock-stopped = J'ai arrêté le chrono, et les points du tour sont conservés.
describe-pause-costs-pass = La carte en main est écartée, donc elle compte comme passée.
describe-pause-costs-time = La carte en main est écartée alors qu'on ne peut plus passer, donc ça coûte { $time }.
describe-passed-over = Je ne donne plus de carte à { $players } tant que je n'ai pas un signe de vie dans ce salon.
describe-too-few-present = Il manque du monde chez { $side }, donc on passe à la suite. Si quelqu'un est parti pour de bon, utilisez `/game kick`.
describe-answer-kept = 📌 Désormais, « { $guess } » compte pour { $entry } sur ce serveur, dixit { $player }. Les responsables peuvent revenir dessus avec `/deck answers`.
describe-entry-set-aside = J'ai écarté cette carte.
describe-guess-recovered = ✅ { $player } a trouvé la dernière carte à temps, et elle compte.
describe-moved-forward = { $side } avance de { places }, jusqu'à la case { $segment }.
describe-pushed-back = { $side } recule de { places }, jusqu'à la case { $segment }.
describe-spinning = 🌀 { $side } fait tourner la roue…
describe-spun =
    { $places ->
        [0] 🌀 Pas de chance : { $side } reste sur place.
       *[other] 🌀 { $side } gagne **{ places }** !
    }
describe-last-round = 🏁 L'ARRIVÉE est atteinte ! On finit le tour de table, et le pion le plus avancé gagne.
describe-checking-score = 🔍 { $player } vérifie le score, donc **Go** attendra un instant.
describe-go-waits-after-foul = On a cinq secondes pour contester une faute. Ta carte arrive juste après.
describe-go-waits-for-redraw = Pause ou pas, cette carte ne peut être changée que 30 secondes après sa pioche. La nouvelle arrive à ce moment-là.
describe-go-waits-for-check = Quelqu'un vérifie le dernier score. Ta carte arrive dès que c'est fini.
describe-joined-team = 👋 { $player } rejoint { $side }.
describe-joined-game = 👋 { $player } rejoint la partie { $piece }.
describe-transferred = 🔀 { $by } a envoyé { $player } chez { $side }.
describe-united = 🔀 { $player } a choisi de continuer en coop, en une seule équipe.
describe-dropped = 🔀 { $player } a dissous l'équipe incomplète.

## Describe: recaps

describe-recap-foul = 🚫 **Faute !** { $cause } { $side } perd son tour.
describe-recap-score =
    { $entries ->
        [0] ⏱️ Temps écoulé ! Rien pour { $side } cette fois.
       *[other] ⏱️ Temps écoulé ! { $side } remporte **{ entries }** !
    }
describe-recap-cut-short =
    { $entries ->
        [0] Le tour s'arrête là, sans rien pour { $side }.
       *[other] Le tour s'arrête là. { $side } remporte **{ entries }**.
    }
describe-guesser-with-guess = { $player } (« { $guess } »)

describe-fate-spoken = trouvée à l'oral
describe-fate-awarded = accordée
describe-fate-passed = passée
describe-fate-overruled = faute annulée
describe-fate-out-of-time = temps écoulé
describe-fate-stolen = volée par { $thief }
describe-fate-foul = faute
describe-fate-struck = refusée

describe-all-play-guessed = ✅ C'était { $entry }, et { $player } a trouvé en premier pour { $side }.
describe-all-play-spoken = ✅ C'était { $entry }, et { $side } a trouvé en premier, à l'oral.
describe-all-play-awarded = ✅ La carte { $entry } revient à { $side }.
describe-all-play-foul = 🚫 **Faute !** { $cause } C'était { $entry }.
describe-final-lost = { $side } pourra retenter la finale à son prochain tour.
describe-suspect-aloud = 🤔 J'ai cru entendre { $entry }, ou un bout, dans un indice. Ça compte, sauf si vous appuyez sur **Corriger le score**.
describe-suspect = 🤔 « { $word } » pour { $entry }, ce n'était pas trop proche ? Ça compte, sauf si vous appuyez sur **Corriger le score**.

## Describe: corrections

describe-fix-offer = J'ai fait une erreur ? Choisis une ou plusieurs corrections, et je préviendrai tout le monde. Appuie sur **Terminé** pour que la partie reprenne.
describe-fix-menu = Choisis une correction
describe-button-score-stands = Terminé
describe-button-more-fixes = Cartes précédentes

describe-fix-award = Accorder { $entry }
describe-fix-award-to = Accorder { $entry } à { $side }
describe-fix-strike = Refuser { $entry }
describe-fix-uphold = Confirmer la faute sur { $entry } : « { $word } »
describe-fix-foul = Compter la faute qu'on a entendue
describe-fix-overrule = Annuler la faute
describe-fix-give = Donner la carte à { $side }
describe-fix-replay = Rejouer avec une nouvelle carte
describe-fix-unskip = Rendre le tour sauté

describe-fixed-award = ✏️ { $player } a accordé { $entry }.
describe-fixed-award-to = ✏️ { $player } a accordé { $entry } à { $side }.
describe-fixed-strike = ✏️ { $player } a refusé { $entry }.
describe-fixed-uphold = ✏️ { $player } a confirmé une faute.
describe-fixed-overrule = ✏️ { $player } a annulé la faute.
describe-fixed-give = ✏️ { $player } a donné la carte à { $side }.
describe-fixed-replay = ✏️ { $player } a annulé ce résultat.
describe-fixed-unskip = ✏️ { $player } a rendu le tour sauté.
describe-fixed-stands = ✏️ { $player } valide le score.

## Describe: awards

describe-award-describer = 🗣️ Meilleures descriptions : { $players }, { entries }
describe-award-guesser = 🎯 Le plus de bonnes réponses : { $players }, { entries }
describe-award-turn = 🔥 Meilleur tour : { $players }, { entries }
describe-award-fastest = ⚡ Réponse la plus rapide : { $players }, { $time }

## Describe: refusals

describe-refuse-not-seated = Tu n'es pas dans cette partie. Prends une place avec `/join`.
describe-refuse-already-on = Tu joues déjà ({ $side }). `/board` montre où on en est.
describe-refuse-no-such-team = Cette équipe n'est pas dans la partie. `/join` tout court te met dans la plus petite.
describe-refuse-full = Toutes les places sont prises. Tu peux regarder, et rejoindre la prochaine partie.
describe-refuse-not-yours = C'est à { $side } de le faire. Ton tour viendra !
describe-refuse-old-entry = Cette carte est déjà jouée. Utilise les boutons de la plus récente.
describe-refuse-no-passes = Tu ne peux plus passer pendant ce tour. Accroche-toi !
describe-refuse-too-soon = On ne passe pas pendant une mêlée, mais au bout de 30 secondes tu peux piocher une nouvelle carte.
describe-refuse-stealing = Les autres équipes tentent d'abord de voler la dernière carte. Tu pourras faire une pause dans quelques secondes.
describe-refuse-time-up = Le temps était écoulé. Si ça doit compter, appuie sur **Corriger le score** sous le récap.
describe-refuse-just-arrived = Cette carte vient d'arriver : ton clic visait sans doute la précédente, qui est déjà jouée. Continue avec la nouvelle !
describe-refuse-same-foul = Une faute vient d'être signalée, alors j'ai cru que c'était la même. Si tu en as entendu une autre, signale-la de nouveau.
describe-refuse-nothing-to-keep = Cette réponse est déjà acceptée, ou ça remonte à trop loin.
describe-refuse-nobody-to-take-over = Personne ne peut prendre le relais. `/game pause` garde la partie au chaud en attendant.
describe-refuse-at-finish = { $side } est déjà à l'ARRIVÉE : trop tard pour rejoindre cette équipe. Ce sera pour la prochaine partie !
describe-refuse-nothing-to-fix = C'est déjà corrigé, ou ça ne peut plus l'être. Appuie sur **Corriger le score** sous le dernier récap, avant la carte suivante.
describe-refuse-short-handed = Il manque du monde, donc la partie est en pause. `/board` montre ce que tu peux faire.

describe-refuse-not-describing = C'est réservé à la personne qui décrit. { $state }
describe-refuse-not-now = Pas maintenant. { $state }
describe-refuse-entry-gone = Cette carte n'est plus en jeu. { $state }
describe-awaiting-go = C'est à { $players } d'appuyer sur **Go**.
describe-awaiting-guesses = Une carte est en jeu, décrite par { $players }. Les propositions s'écrivent dans le salon.
describe-awaiting-steal = Le temps est écoulé, et les autres équipes tentent de voler la dernière carte.
describe-awaiting-spinner = La roue tourne encore.
describe-awaiting-spin = C'est à { $players } de **Tourner la roue**.
describe-awaiting-move = C'est à { $players } de choisir un déplacement. Les boutons sont dans `/board`.
describe-awaiting-rematch = La partie est finie : appuie sur **Revanche**, ou lances-en une autre avec `/start`.

## Describe: the computer

computer-no-clues = Ce paquet n'a pas d'indices, donc le robot ne peut pas décrire.
computer-no-clues-in-language = Ce paquet n'a pas d'indices, et les miens n'existent qu'en anglais, donc le robot ne peut pas décrire.
computer-guesses-only-english = Le robot ne comprend que l'anglais, donc il ne peut pas deviner avec ce paquet.
computer-no-model = Le robot ne peut pas deviner, car je n'ai pas pu récupérer ou charger son modèle. La personne qui m'héberge peut lancer `parlour models`.
computer-does-both = Le robot décrit avec les indices du paquet, et devine à partir des vôtres sans voir la carte.
computer-only-describes = Il ne fera que décrire.
computer-only-guesses = Il ne fera que deviner.
computer-does-neither = Choisissez un autre paquet, ou retirez le robot.
computer-plays-in-english = Il ne joue qu'en anglais.

computer-call-turn = { $players }, { $computer } va décrire { $audience }. Catégorie : **{ $category }**. Un clic sur **Go**, et c'est parti : { $time } pour deviner.
computer-call-all-play = { $players }, c'est une ♠ **mêlée** : { $computer } décrit une carte à tout le monde, et la première équipe qui trouve prend la main. Un clic sur **Go**, et c'est parti.
computer-call-final = { $players }, c'est la 🏁 **finale** : { $computer } décrit une carte à tout le monde, et si { $side } trouve en premier, c'est gagné. Un clic sur **Go**, et c'est parti.
computer-to-play = 🤖 À { $side } de jouer…
computer-under-way = { $occasion } : { $describers }, place aux indices, ici ou en MP. C'est le robot qui devine.
computer-under-way-alone = { $occasion } : { $computer } décrit.
computer-last-clue = C'était mon dernier indice.
computer-sat-out = 🤖 { $side } saute ce tour : il manque quelqu'un pour décrire ou pour deviner.
computer-lost-model = 🤖 Je n'ai pas pu récupérer ou charger le modèle qui permet au robot de deviner, donc il ne fera que décrire. La personne qui m'héberge peut lancer `parlour models`.
computer-lost-model-and-left = 🤖 Je n'ai pas pu récupérer ou charger le modèle qui permet au robot de deviner, et ce paquet n'a pas d'indices à lui fournir, donc il a quitté la partie.
computer-button-take-over = Laisser jouer le robot

## Describe: pictures

describe-picture-next-category = Joue : { $category }
describe-picture-next-at-finish = Va jouer
describe-picture-winner = Victoire !
describe-picture-next = JOUE

describe-look-circle = Rond
describe-look-square = Carré
describe-look-heart = Cœur
describe-look-star = Étoile
describe-look-diamond = Losange
describe-look-umbrella = Parapluie
describe-look-blossom = Fleur
describe-look-drop = Goutte
describe-look-ghost = Fantôme
describe-look-top-hat = Chapeau

describe-spinner-spinning = Ça tourne…
describe-spinner-sector =
    { $sector ->
        [wide-green] Vert large
        [narrow-green] Vert étroit
        [orange] Orange
       *[red] Rouge
    }
describe-spinner-prize =
    { $places ->
        [0] Sur place
       *[other] { places }
    }

describe-alt-spinner =
    { $sector ->
        [wide-green] La roue s'arrête sur le vert large : { places }.
        [narrow-green] La roue s'arrête sur le vert étroit : { places }.
        [orange] La roue s'arrête sur l'orange : on ne bouge pas.
       *[red] La roue s'arrête sur le rouge : on ne bouge pas.
    }
describe-alt-board = Le plateau de Describe, ARRIVÉE en case { $finish }.
describe-alt-on-start = au DÉPART ({ $category })
describe-alt-on-segment = case { $number } ({ $category })
describe-alt-on-finish = à l'ARRIVÉE
describe-alt-past-finish = { $places } après l'ARRIVÉE
describe-alt-forward = avance de { $places }
describe-alt-back = recule de { $places }
describe-alt-next = va jouer
describe-alt-wins = gagne

## Around & Around: rules

around-rules =
    ## Around & Around
    Amène tes deux pyramides, la moyenne et la petite, jusqu'au **Refuge**, au centre. Appuie sur **Lancer** quand je t'appelle, et je te consulte dès qu'il y a un choix à faire.

    {""}**Pour quitter ta base**, il faut une ⭐, et la moyenne sort en premier. Je lance pour toi jusqu'à en avoir une ; ensuite, tu relances pour voir où elle atterrit.

    {""}**Avancer.** Lance le dé, puis choisis une pyramide. Elle suit son niveau dans le sens horaire jusqu'à la prochaine case de ce symbole, et la case agit :
    🔼 Triangle bleu : monte d'un niveau, vers le centre. Depuis le niveau interne, c'est le Refuge.
    🔻 Triangle rouge : descends d'un niveau. Depuis le niveau externe, c'est le retour à la base.
    ✚ Une carte pour toi, souvent un coup de pouce.
    ◯ Une carte pour la personne suivante, rarement un cadeau.
    ⭐ Une carte puissante, que tu lis puis joues sur qui tu veux, toi y compris.

    {""}**Cartes.** Qui reçoit une carte choisit la pyramide qui obéit. La case où elle atterrit n'a alors aucun effet.

    {""}**Piles.** Atterris sur une pyramide, et elle est bloquée jusqu'à ton départ. Mais une moyenne ne peut pas bloquer une petite : elle rentre à la base. Les boutons te préviennent avec ⚠️.

    {""}**Lancer auto** lance le dé à ta place, et je ne t'appelle que pour les choix. Sans réponse en 75 secondes, je joue pour toi jusqu'à ton retour. `/leave` laisse ta place au robot, et `/join` te la rend ; mais la partie s'arrête quand la dernière personne s'en va.

    -# Un jeu de Katelynn Simcox pour les pyramides Icehouse. Le tracé du plateau et les cartes sont propres à Parlour.

## Around & Around: help

around-blurb = **{ around-title }** : une course de dés pour deux à quatre personnes, ou en solo contre le robot. `/start game:around`
around-advice-away = J'ai noté ton absence, donc je joue pour toi. Appuie sur **Me revoilà** sous le plateau.
around-advice-wait = La partie avance toute seule. Je te ferai signe quand ce sera à toi.

## Around & Around: the lobby

around-title = Around & Around
around-pitch = Une course de dés pour deux à quatre personnes : amenez vos deux pyramides au Refuge.
around-too-few = On attend une deuxième personne. Sinon, appuie sur **Ajouter un robot** pour jouer tout de suite.
around-quick-start = Départ rapide : les moyennes commencent sur le plateau
around-home-start = Tout le monde part de sa base, et il faut une étoile pour en sortir
around-button-quick-start = Départ rapide
around-button-home-start = Partir de la base

## Around & Around: terms

around-computer = Robot { $colour }

around-size =
    { $size ->
       *[medium] moyenne
        [small] petite
    }
around-level =
    { $level ->
       *[outer] externe
        [middle] médian
        [inner] interne
    }
around-own-piece = la { around-size }
around-rival-piece = la { around-size } de { $colour }

around-move-home = { $piece } rentre à la base
around-move-bounce = { $piece } bute sur { $other } et rentre à la base
around-move-safe = { $piece } entre au Refuge
around-move-to-level =
    { $way ->
        [out] { $piece } sort au niveau { around-level }
        [up] { $piece } monte au niveau { around-level }
        [down] { $piece } descend au niveau { around-level }
       *[along] { $piece } bouge au niveau { around-level }
    }
around-move-pinning = { $movement } et bloque { $other }

around-card-name =
    { $card ->
        [shooting-star] Étoile filante
        [rocket-boots] Bottes de sept lieues
        [friends-in-high-places] Coup de piston
        [hot-air-balloon] Montgolfière
        [beanstalk] Haricot magique
        [red-carpet] Tapis rouge
        [magic-lantern] Lampe magique
        [body-swap] Vis ma vie
        [musical-chairs] Chaises musicales
        [revolving-door] Porte tambour
        [trapdoor] Oubliettes
        [meteor-strike] Pluie de météorites
        [helter-skelter] Toboggan
        [whirlwind] Tourbillon
        [left-the-oven-on] Four resté allumé
        [black-hole] Trou noir
        [leg-up] Courte échelle
        [secret-staircase] Escalier secret
        [trampoline] Trampoline
        [rope-ladder] Échelle de corde
        [tailwind] Vent en poupe
        [rise-and-shine] Debout là-dedans
        [spare-key] Double des clés
        [taxi-s-here] Le taxi est là
        [come-out-and-play] Viens jouer dehors
        [pounce] Chat perché
        [piggyback] À dada
        [after-you] Après vous
        [second-wind] Second souffle
        [early-bird] Lève-tôt
        [cabin-fever] Besoin d'air
        [roller-skates] Comme sur des roulettes
        [banana-skin] Peau de banane
        [loose-floorboard] Planche pourrie
        [slippery-slope] Pente savonneuse
        [wrong-turning] Fausse route
        [missed-a-step] Marche ratée
        [forty-winks] Petit roupillon
        [tea-break] Pause café
        [shoelace-undone] Lacet défait
        [cold-feet] La frousse
        [greasy-pole] Mât de cocagne
        [headwind] Vent de face
        [mistaken-identity] Erreur sur la personne
        [dizzy-spell] Tournis
        [lift-out-of-order] Ascenseur en panne
        [fire-drill] Alerte incendie
        [happy-accident] Coup de bol
       *[other] { $name }
    }
around-order-up = monter d'un niveau
around-order-down = descendre d'un niveau
around-order-out = sortir une pyramide de la base
around-order-home = renvoyer une pyramide à la base
around-order-restart = retourner à la case du coin
around-order-forward =
    { $squares ->
        [one] avancer d'une case
       *[other] avancer de { $squares } cases
    }
around-order-back =
    { $squares ->
        [one] reculer d'une case
       *[other] reculer de { $squares } cases
    }
around-order-across = traverser jusqu'en face
around-order-pounce = sauter sur un adversaire du même niveau
around-order-swap = permuter avec un adversaire un niveau plus haut
around-order-again = rejouer
around-order-rest = passer un tour

## Around & Around: the race

around-game-on = 🎉 **C'est parti !** Amenez vos deux pyramides, la moyenne et la petite, de la base au **Refuge**. 🔼 fait monter d'un niveau (externe, médian, interne), et 🔻 fait descendre.
around-absent = 💤 Je joue pour { $player }, en attendant son clic sur **Me revoilà**.
around-seated = 👋 { $player } remplace le robot et joue { $colour }.
around-vacated = 🤖 Le robot prend le relais pour { $colour }.

around-pieces-together = les deux { $place }
around-pieces-apart = moyenne { $medium }, petite { $small }
around-at-home = à la base
around-on-level = au niveau { around-level }
around-safe = au Refuge
around-pinned = { $place } sous { $other }
around-note-resting = passe un tour
around-note-away = 💤 pas là
around-note-auto-roll = lancer auto

around-won = 🏆 { $winner } gagne, avec ses deux pyramides au Refuge ! Merci d'avoir joué, { $players }.
around-rolling-for-star = 🎲 Je lance le dé : il faut une ⭐ pour quitter la base…
around-rolling = { $player } lance le dé…
around-choosing = { $player } réfléchit…
around-call-roll = { $player }, à toi. Appuie sur **Lancer** !
around-call-enter = { $player }, voilà une ⭐, tu peux sortir ! Appuie encore sur **Lancer** pour voir où tu vas.
around-call-piece = { $player }, tu as fait { $symbol }. Tu joues quelle pyramide ?
around-call-aim = { $player }, tu as pioché **{ $card }** : { $order }. C'est pour qui ?
around-call-obey = { $player }, tu reçois **{ $card }** : { $order }. Choisis ton coup.

around-refuse-over = Cette partie est finie. Appuie sur **Revanche**, ou lances-en une autre avec `/start`.
around-refuse-not-seated = Tu n'es pas dans cette partie. Prends la place d'un robot avec `/join`.
around-refuse-not-your-step = C'est à { $player } de jouer. Je te ferai signe quand ce sera à toi.
around-refuse-choose-first = Tu as d'abord un choix à faire. Appuie sur un bouton numéroté ; `/board` les affiche.
around-refuse-no-such-choice = Ce n'est pas possible pour l'instant. `/board` montre ce que tu peux faire.
around-refuse-not-absent = C'est pour les personnes notées absentes. Je sais bien que tu es là !
around-refuse-already-seated = Tu joues déjà { $colour }. Je te ferai signe quand ce sera à toi.
around-refuse-no-free-seat = Toutes les places sont prises, et aucune par un robot. Fais `/join` si quelqu'un s'en va, ou `/start` dans un autre salon.
around-refuse-colour-taken = { $colour } n'est pas libre. `/join` sans couleur te donne une place qui l'est.

## Around & Around: buttons

around-button-roll = Lancer
around-button-back = Me revoilà
around-button-auto-roll = Lancer auto on/off
around-button-rules = Règles

around-choice-let-out = sortir la { around-size }
around-choice-swap = permuter la { around-size } avec { $other }
around-choice-swap-rival-home = permuter la { around-size } avec { $other }, qui rentre à la base
around-choice-swap-own-home = la { around-size } rentre à la base après échange avec { $other }
around-choice-on-self = sur toi : { $outcome }
around-choice-on-player = sur { $player } : { $outcome }
around-outcome-none = aucun effet
around-outcome-wins = c'est la victoire
around-outcome-home = une pyramide rentre à la base
around-outcome-yours-home = permute avec ta { around-size }, qui rentre à la base
around-outcome-yours-down = permute avec ta { around-size }, qui perd un niveau
around-outcome-yours-maybe-home = l'échange peut renvoyer ta { around-size } à la base
around-outcome-yours-maybe-down = l'échange peut te coûter un niveau

## Around & Around: the log

around-log-rolled = { $player } fait { $symbol }
around-log-rolled-again = { $turn }, puis { $symbol }
around-log-let-out = { $turn } pour sortir la { around-size }
around-log-moved = { $turn } : { $movement }
around-log-rival-moved = { $turn } ; { $movement }
around-log-drew = { $turn }. *{ $card }* ({ $order })
around-log-played-on = { $turn } sur { $player }
around-log-no-effect = { $turn } : aucun effet

around-log-resting = Tour sauté pour { $players }.
around-log-pinned = Aucun coup possible pour { $players }.
around-log-no-star = Pas d'étoile pour { $players }.

## Around & Around: pictures

around-picture-title = Around & Around
around-picture-safe-house-left = LE
around-picture-safe-house-right = REFUGE
around-picture-computer = Robot
around-picture-initial =
    { $colour ->
       *[red] R
        [blue] B
        [green] V
        [yellow] J
    }
around-picture-wins = { $colour } gagne !
around-picture-resting = { $colour } passe un tour
around-picture-to-roll = À { $colour } de lancer
around-picture-to-choose = À { $colour } de choisir
around-alt-board = Le plateau d'Around & Around : les niveaux externe, médian et interne autour du Refuge.

## Quickfire

quickfire-title = Quickfire
quickfire-rules =
    ## Quickfire
    Je donne les indices, et vous devinez. Pas de salle d'attente : il suffit d'écrire dans le salon pour jouer. `/start game:quickfire` lance une partie.

    {""}**À chaque carte**, j'annonce la catégorie et mon indice le plus dur. J'en donne un plus facile toutes les 8 secondes, puis le nombre de lettres et l'initiale, et enfin la réponse. ✅ c'est bon, même mal tapé, et 🤏 c'est presque ça.

    {""}**Points.** La première bonne réponse rapporte 3 points au premier indice, 2 au deuxième, et 1 ensuite.

    {""}**Vies.** Vous en avez trois en commun, et chaque carte ratée en coûte une. Qui a déjà tenté une réponse peut **Passer** sans rien perdre, trois fois en tout par partie. Si personne n'écrit, aucune vie n'est perdue et je mets en pause.

    {""}**La fin.** La partie s'arrête avec la dernière vie, ou avec `/game end`. Trouvez ensemble un maximum de cartes ; qui a le plus de points gagne.

    Ajoutez `category` à `/start` pour vous en tenir à une catégorie, ou `deck` pour jouer avec n'importe quel paquet qui a des indices. Les miens sont en anglais.
quickfire-blurb = **{ quickfire-title }** : je donne les indices et tu devines, en solo ou avec qui passe par là. `/start game:quickfire`
quickfire-advice = Réponds à mon dernier indice dans le salon de la partie. Tout le monde peut jouer, sans s'inscrire.
quickfire-opening = ⚡ **Quickfire !** Je donne les indices, et tout le monde peut répondre : il suffit d'écrire. Vous avez trois vies en commun.
quickfire-to-beat = record ici : { entries }
quickfire-worth =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
quickfire-button-skip = Passer (encore { $skips })
quickfire-next-soon = La prochaine carte arrive.
quickfire-stopped = J'ai arrêté le chrono, et la carte garde ses indices.

quickfire-found = ✅ { $entry } ! { $player } a trouvé en { $time } : **+{ $points }**
quickfire-best-passed = 🔥 Nouveau record ici. On continue !
quickfire-so-far =
    { $entries ->
        [one] { $entries } carte trouvée
       *[other] { $entries } cartes trouvées
    }
quickfire-others =
    { $others ->
        [one] et { $others } autre
       *[other] et { $others } autres
    }
quickfire-missed =
    💔 C'était { $entry }. { $lives ->
        [0] Adieu, la dernière vie !
        [one] Plus qu'une vie !
       *[other] Encore { $lives } vies.
    }
quickfire-ignored = C'était { $entry }. Personne n'a rien proposé, donc aucune vie n'est perdue.
quickfire-skipped = ⏭️ { $player } a passé { $entry }.
quickfire-unfinished = C'était { $entry }.

quickfire-over = 🏁 La partie est finie, avec **{ entries }** au compteur. { $verdict }
quickfire-best-none = On retente ?
quickfire-points = Points : { $players }

quickfire-refuse-no-seats = Pas besoin de t'inscrire. Écris simplement tes propositions dans le salon !
quickfire-refuse-not-guessed = Tente d'abord une réponse, et ensuite tu pourras passer.
quickfire-refuse-no-skips = On ne peut plus passer dans cette partie. Continue à chercher !
quickfire-refuse-nothing-to-skip = Cette carte est déjà jouée, et la suivante arrive.

## Slash commands

slash-start = Lancer une partie dans ce salon
slash-join = Prendre une place, ou changer d'équipe
slash-leave = Quitter la partie
slash-go = Commencer la partie, la reprendre, ou démarrer ton tour
slash-pass = Passer la carte que tu décris
slash-foul = Signaler une faute que tu as entendue
slash-spin = Tourner la roue
slash-roll = Lancer le dé dans Around & Around
slash-board = Voir où on en est, et qui on attend
slash-help = Ce qu'est Parlour, comment commencer, et quoi faire maintenant
slash-rules = Comment jouer
slash-game-pause = Arrêter le chrono jusqu'à ce que quelqu'un reprenne
slash-game-skip = Continuer sans la personne qui se fait attendre depuis une minute
slash-game-kick = Retirer quelqu'un de la partie
slash-game-end = Arrêter la partie de ce salon
slash-listen = Choisir si je peux t'écouter en vocal
slash-cards = Choisir où s'affichent tes cartes secrètes
slash-deck-import = Créer un paquet à partir d'un fichier
slash-deck-add = Ajouter des cartes à un paquet, à l'abri des regards
slash-deck-list = Voir les paquets disponibles
slash-deck-answers = Voir ou retirer les réponses maison que ce serveur accepte
slash-deck-export = Récupérer un paquet sous forme de fichier
slash-deck-delete = Supprimer un paquet
slash-deck-language = Indiquer la langue d'un paquet
slash-settings = Voir ou changer les réglages par défaut de ce serveur
slash-stats = Voir les statistiques de quelqu'un sur ce serveur
slash-leaderboard = Voir le classement de ce serveur
slash-forget-me = Effacer tout ce que le bot sait de toi
slash-game = Faire avancer la soirée
slash-deck = Les paquets de ce serveur

option-rules = Classiques, ou festives : un seul orateur, des fautes moins sévères, et le vol de carte
option-style = Donner les indices à l'écrit ou à l'oral
option-seconds = La durée d'un tour
option-length = Le nombre de cases du DÉPART à l'ARRIVÉE
option-describers = Le nombre d'orateurs dans une équipe de trois ou plus
option-passes = Le nombre de cartes qu'on peut passer par tour
option-deck = Le paquet avec lequel jouer
option-language = La langue de la partie
option-deck-language = La langue de ses cartes
option-game = Describe, la course de dés Around & Around, ou Quickfire, où je donne les indices
option-deck-name = Le nom du paquet
option-mode = Comment jouer à Describe
option-team = Ne mets rien pour rejoindre la plus petite équipe
option-category = Ne mets rien, et les cartes serviront sur toutes les cases
option-one-category = Pour Quickfire : s'en tenir à une catégorie
option-foul = Ce que coûte une faute
option-reset = Revenir aux réglages d'origine du bot
option-listening = Activé, tes réponses orales comptent ; désactivé, je ne décode jamais ta voix
option-where = En MP, ou ici, rien que pour toi
option-player-to-kick = La personne à retirer
option-file = Un fichier CSV, ou une liste avec une entrée par ligne
option-player-for-stats = Ne mets rien pour voir les tiennes

## The practice table

page-locale = fr-FR
page-title = Table d'essai de Parlour
page-title-seated = { $name } · { page-title }
page-subtitle = Table d'essai
page-needs-javascript = La table d'essai a besoin de JavaScript.
page-offline = Je n'arrive pas à joindre Parlour. Relance-le, et la partie reprendra.

page-seats = Places
page-microphone = Micro
page-microphone-about = Devine à voix haute, depuis la place que tu occupes. Rien n'est enregistré, et aucun son ne quitte cette machine.
page-microphone-refused = Le navigateur n'a fourni aucun micro. Branches-en un, autorise-le pour cette page, et réessaie.
practice-bad-audio = Envoie au plus une seconde d'échantillons 16 bits, à une fréquence de 4 000 à 384 000.
page-add-seat = Ajouter une place
page-remove-seat = Retirer { $name } de la table
page-remove-seat-warning = { $name } quitte la partie, et ses statistiques sont effacées.
page-remove-seat-confirm = Retirer
page-seat-name = Nom
page-seat-shortcut = Prendre cette place (Alt+{ $number })
page-seat-awaited = Doit jouer
page-seat-mine = Toi
page-unread = à lire
page-someone = Quelqu'un

page-hint-idle = Tu es { $name }. Change de place pour jouer quelqu'un d'autre.
page-hint-open = Le chrono tourne, { $name }. Écris dans le salon.
page-hint-yours = À toi, { $name }.
page-hint-theirs = C'est à { $names } de jouer. Change de place pour continuer.
page-hint-guess = Écris tes propositions dans le salon, { $name }.
page-hint-switch = Le tour est lancé. Pour deviner, change de place : { $names }.
page-countdown = ⏳ { seconds }

page-board = Plateau
page-channel-name = soirée-jeux
page-channel = # { page-channel-name }
page-channel-readers = Visible par tout le monde
page-channel-messages = Les messages du salon
page-channel-box = Message ou /commande ({ $name })
page-dm-tab = Privé
page-dm = Messages privés
page-dm-reader = Visibles uniquement par { $name }
page-dm-messages = Les messages privés de cette place
page-dm-empty = Quand c'est à toi de décrire, tes cartes secrètes arrivent ici.
page-dm-box = Écris un indice ({ $name })

page-welcome-heading = Installe-toi
page-welcome = C'est le vrai bot, et cette page tient lieu de Discord. Joue en solo, ou joue tous les rôles : choisis une place ci-dessus pour parler et appuyer sur les boutons au nom de cette personne.
page-try-alone = ⚡ Jouer en solo
page-try-alone-about = Quickfire : je donne les indices, tu écris les réponses, et tu as trois vies.
page-try-computer = 🤖 Faire équipe avec le robot
page-try-computer-about = Describe en solo. À tour de rôle, vous donnez les indices et vous devinez.
page-try-describe = 💬 Jouer à Describe
page-try-describe-about = Fais deviner des cartes secrètes à ton équipe, contre la montre. Toute la table joue.
page-try-around = 🎲 Jouer à Around & Around
page-try-around-about = Une course de dés, contre le reste de la table ou contre le robot.
page-try-typing = Ou fais comme sur Discord : tape `/start` ci-dessous, ou `/` pour voir toutes les commandes.

page-bot-tag = Bot
page-only-you = Visible uniquement par toi
page-send = Envoyer
page-suggestions = Suggestions
page-commands = Commandes
page-command = /{ $name } : { $about }.
page-command-with-file = { page-command } Appuie sur Entrée pour choisir le fichier.
page-option-range = { $about } (de { $least } à { $most })
page-option-needed = { $about } (obligatoire)
page-form-cancel = Annuler
page-form-submit = Ajouter
page-form-too-long = Ce champ accepte { $most } caractères au maximum.

practice-mark-right = Bonne réponse
practice-mark-close = Presque
practice-other-site = La table d'essai ne répond qu'à sa propre page. Ouvre l'adresse affichée par parlour.
practice-message-length = Un message fait de 1 à { $most } caractères.
practice-no-such-seat = Cette place n'existe pas.
practice-bad-name = Un nom fait de 1 à { $most } caractères, sur une seule ligne.
practice-name-taken = Quelqu'un porte déjà ce nom ici. Choisis-en un autre.
practice-table-full = La table est complète : { $most } places au maximum.
practice-seat-permanent = On ne peut retirer qu'une place qu'on a ajoutée.
practice-seat-unsaved = Je n'ai pas pu enregistrer cette place : { $error }.
practice-no-such-command = Je ne connais pas cette commande. Tape / pour toutes les voir.
practice-not-in-dm = /{ $command } s'utilise dans le salon. Essaie là-bas.
practice-no-options = /{ $command } ne prend pas d'options.
practice-no-such-option = /{ $command } n'a pas d'option { $option }.
practice-not-one-of = Valeurs possibles pour { $option } : { $words }.
practice-not-in-range = { $option } doit être un nombre entier entre { $least } et { $most }.
practice-nobody-called = Personne ne s'appelle { $name } à cette table.
