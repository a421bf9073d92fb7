### A model-written translation of en/parlour.ftl into Spanish.

## Lists, numbers and colours

language-name = Español
list = { $others } y { $last }
labelled = { $label }: { $text }
seconds = { $seconds } s
seconds-and-tenths = { $whole },{ $tenths } s
entries =
    { $entries ->
        [one] { $entries } carta
       *[other] { $entries } cartas
    }
turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
places =
    { $places ->
        [one] { $places } casilla
       *[other] { $places } casillas
    }

colour-red = Rojo
colour-blue = Azul
colour-green = Verde
colour-yellow = Amarillo

## Categories and fouls

category-person = Personaje
category-world = Mundo
category-object = Objeto
category-action = Acción
category-nature = Naturaleza
category-random = De todo
category-control = Control
category-any = ♠ cualquier categoría

foul-reason =
    { $rule ->
        [said-answer] dijo «{ $word }», que es la respuesta
       *[said-part] dijo «{ $word }», que es parte de la respuesta
        [derivative] dijo «{ $word }», que tiene la misma raíz que la respuesta
        [disguise] dio la respuesta disfrazada
        [first-letter] reveló la primera letra
        [spelling] reveló algunas letras
        [length] reveló el número de letras
        [rhyme] dio una pista de cómo suena
    }
foul-typed = { $describer } { foul-reason }.
foul-held-back =
    🚫 Bloqueé esa pista: { $rule ->
        [said-answer] dijiste «{ $word }», que es la respuesta
       *[said-part] dijiste «{ $word }», que es parte de la respuesta
        [derivative] dijiste «{ $word }», que tiene la misma raíz que la respuesta
        [disguise] diste la respuesta disfrazada
        [first-letter] revelaste la primera letra
        [spelling] revelaste algunas letras
        [length] revelaste el número de letras
        [rhyme] diste a entender cómo suena
    }. Nadie la vio, así que prueba con otra.
foul-called = La marcó { $player }.

## Service

service-no-game = Aquí no hay ninguna partida. Abre una con `/start`.
service-old-game = Ese botón es de una partida anterior. Mira qué hay ahora con `/board`, o abre una nueva con `/start`.
service-not-in-dm = Eso solo funciona en un canal de un servidor. ¡Pruébalo allí!
service-busy = No doy abasto en este canal y eso se me escapó. Inténtalo de nuevo en un momento.
service-double-tap = Eso pareció un doble toque, así que solo conté el primero. Si fue a propósito, pulsa otra vez.
service-cannot-save = ⚠️ Ahora mismo no puedo guardar, así que eso no contó. Inténtalo en un momento y, si sigue igual, avisa a quien me aloja.
service-stalled = ⚠️ Ahora mismo no puedo guardar, así que la partida queda en espera. Seguiré intentándolo.
service-broke = Algo me falló y eso no contó. Inténtalo de nuevo, por favor.
service-set-aside = ⚠️ No pude leer la partida guardada de este canal, así que la aparté para quien me aloja. Abre una nueva con `/start`.
service-which-game = Estás describiendo en más de un canal, así que no reenvié esa pista. Mándala como **respuesta** a la carta que corresponda.
service-going-offline = 🔌 Tengo que desconectarme. No se pierde nada: les aviso cuando vuelva.
service-not-forgotten = ⚠️ No pude terminar de borrar tus datos. Vuelve a usar `/forget-me` en un momento, por favor.
service-forgotten = Listo, ya te olvidé. Vuelve cuando quieras.

service-other-rules = Reglas de { $game }
service-unknown-command = Ese no lo conozco. Mira qué puedes hacer con `/help`.
service-option-missing = Falta la opción `{ $option }`. Añádela e inténtalo de nuevo.
service-bad-option = Ese valor de `{ $option }` no sirve. Elige uno de los que ofrece Discord.
service-bad-number = `{ $option }` necesita un número entero de { $least } a { $most }.
service-bad-deck-name = El nombre de un mazo tiene de 1 a { $most } caracteres y no puede llevar `+`, `"` ni `\`.
service-bad-deck = { service-bad-deck-name } Para mezclar, junta un mazo con uno de los míos, como en `chistes + standard`.
service-cards-by-dm = Tus cartas secretas llegan por MD. Con `/cards here` aparecen en el canal de la partida, y solo tú las ves.
service-cards-here = Tus cartas secretas aparecen en el canal de la partida, y solo tú las ves. Con `/cards dm` te llegan por MD.
service-confirm-forgetting = Esto borra tus estadísticas y preferencias en todos los servidores, y te saca de cualquier partida en la que estés. Los mazos que creaste se quedan en sus servidores, sin tu nombre. No se puede deshacer.
service-forget-me-button = Sí, olvídame
service-lobby-opened = Tu sala está abierta y ya estás dentro.
service-game-begun = ¡Allá vamos!
service-lacks-files = ⚠️ Sin el permiso **{ $permission }** aquí, no puedo mostrar el tablero.
service-lacks-reactions = ⚠️ Sin el permiso **{ $permission }** aquí, no puedo marcar los aciertos.
service-lacks-history = ⚠️ Sin el permiso **{ $permission }** aquí, no puedo marcar los aciertos ni ponerme al día tras un corte.
service-lacks-connect = ⚠️ Sin el permiso **{ $permission }**, no puedo releer el chat de este canal de voz para ponerme al día tras un corte.
service-how-to-grant = Quien administre el servidor puede permitirlo en Editar canal → Permisos.
service-slowmode = ⚠️ El modo lento de este canal solo deja a cada persona responder una vez cada { $time }. Desactívalo en Editar canal o lleva la partida a otro.
service-cannot-play = No puedo llevar una partida aquí sin { $permissions }. { service-how-to-grant }
service-private-thread = Todavía no estoy en este hilo privado. Mencióname aquí con @ y mi nombre para añadirme, y vuelve a intentarlo.
service-unattached = ⚠️ No pude adjuntar el archivo. Revisa que yo tenga el permiso **{ permission-attach-files }** aquí y vuelve a intentarlo.
service-muted = No puedo escribir en { $channel }, así que tu partida allí está en espera. Necesito **{ permission-view-channel }** y **{ permission-send-messages }** y, si es un hilo, que no esté bloqueado. { service-how-to-grant } Si el hilo es privado, mencióname en él para añadirme. Después, usa `/go` allí.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-add-reactions = Añadir reacciones
permission-read-history = Leer el historial de mensajes
permission-attach-files = Adjuntar archivos
permission-connect = Conectar

## Help

help-about = Soy **Parlour** y organizo juegos de fiesta. Reparto las cartas, controlo el tiempo, hago de árbitro y llevo los puntos.
help-how-to-start = Abre una partida en cualquier canal de un servidor y tu gente podrá unirse con `/join`. Mientras juegan, `/board` muestra cómo va la cosa.
help-now = **Ahora mismo:** { $advice }
help-not-seated = No estás en la partida de **{ $game }** de este canal. Únete con `/join`.
help-lobby-ready = Cuando no falte nadie, pulsa **Empezar** en la sala o usa `/go`.
help-paused = La partida está en pausa. { party-how-to-resume }
help-mention =
    👋 { $player } { $advice }
    -# Con `/help` te cuento más, y solo tú lo ves.
help-playing-in = Estás jugando **{ $game }** en { $channel }.
help-stranger = ¡Hola! Desde aquí solo reenvío pistas mientras describes. Para jugar, usa `/start` o `/join` en un canal de un servidor; `/help` explica lo demás.

## Settings

mode-teams = Equipos
mode-free-for-all = Todos contra todos
mode-together = Cooperativo
style-text = texto
style-voice = voz
rules-classic = clásicas
rules-party = de fiesta
rules-house = de la casa
forfeit-turn = el turno
forfeit-entry = solo la carta

summary-mode = { $mode }, por { $style }
summary-timer = turnos de { $seconds } s
summary-length = META en la casilla { $length }
summary-one-describer = solo una persona describe
summary-passes =
    { $passes ->
        [one] { $passes } pase
       *[other] { $passes } pases
    }
summary-foul = una falta cuesta { $forfeit }
summary-steals = con robos
summary-deck = mazo: { $deck }

settings-heading = Aquí las partidas empiezan así:
settings-heading-saved = Guardado. Aquí las nuevas partidas empezarán así:
settings-rules = Reglas: **{ $rules }**
settings-style = Estilo: **{ $style }**
settings-timer = Tiempo: **{ seconds }**
settings-length = Recorrido: **{ $length } casillas**
settings-describers = Personas que describen a la vez: **{ $describers }**
settings-passes = Pases: **{ $passes }**
settings-foul = Una falta cuesta: **{ $forfeit }**
settings-steals =
    { $steals ->
        [on] Robos: **sí**
       *[off] Robos: **no**
    }
settings-deck = Mazo: **{ $deck }**
settings-language = Idioma: **{ $name }**
settings-set-here = { $setting } (ajuste de este servidor)
settings-footer = Quien administre el servidor puede cambiar esto con las opciones de `/settings`.
settings-managers-only = Para cambiar los ajustes hace falta el permiso Gestionar servidor. Para una sola partida, pon las mismas opciones en `/start`.

## Records

stats-none = { $player } todavía no tiene estadísticas aquí. ¡Abre una partida con `/start`!
stats-results =
    {""}**{ $game }**: { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    } en { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }
stats-described =
    { $entries ->
        [one] { $entries } carta descrita
       *[other] { $entries } cartas descritas
    }
stats-guessed =
    { $entries ->
        [one] { $entries } acierto
       *[other] { $entries } aciertos
    }
stats-best-turn = mejor turno: { $entries }
stats-fastest = respuesta más rápida: { $time }
leaderboard-none = Nadie tiene estadísticas aquí todavía. ¡Abre una partida con `/start`!
record-unfinished = { $name }: aún sin partidas terminadas
leaderboard-line = { $player }: ganó { $won } de { $played }

## Party

party-someone = Alguien
party-computer =
    { $number ->
        [1] Robot
       *[other] Robot { $number }
    }
party-replaced = 🛑 { $player } reemplazó la partida que dormía aquí.
party-left = 👋 { $player } salió de la partida.
party-kicked = 👋 { $by } sacó a { $player } de la partida.
party-paused = ⏸️ { $player } pausó la partida.
party-deserted = ⏸️ Parece que no hay nadie, así que pausé la partida.
party-muted = ⏸️ Estuve un rato sin poder escribir aquí, así que pausé la partida.
party-asleep = 💤 Hay mucho silencio, así que puse la partida a dormir. Aquí los espera.
party-how-to-resume = Para seguir, cualquiera que esté jugando puede pulsar **Reanudar** o usar `/go`.
party-resumed = ▶️ { $player } reanudó la partida.
party-restarted = 🔌 Tuve que reiniciarme. ¡Perdón!
party-lost-touch = 🔌 Perdí un rato la conexión con Discord. ¡Perdón!
party-unsaved = 🔌 Estuve un rato sin poder guardar. ¡Perdón!
party-nudge = 🔔 ¿Hay alguien ahí?
party-nudge-with-skip = 🔔 ¿Hay alguien ahí? Dentro de poco, cualquiera que esté jugando podrá saltarse la espera con `/game skip`.
party-skip-offer = ⌛ Seguimos esperando a { $players }. Cualquiera que esté jugando puede saltarse la espera.
party-skipped = ⏭️ { $by } se saltó a { $players }.
party-ended = 🛑 { $player } dio por terminada la partida. Abran una nueva con `/start`.
party-finished-early = 🛑 { $player } dio por terminada la partida.
party-emptied = Se fue todo el mundo, así que se acabó la partida. Abran una nueva con `/start`.
party-expired = Nadie empezó la partida, así que cerré la sala. Abran una nueva con `/start`.
party-ask-end = ¿Terminar la partida para todo el mundo? No se puede deshacer.
party-series =
    { $games ->
        [one] 🏅 Hoy, tras { $games } partida: { $wins }
       *[other] 🏅 Hoy, tras { $games } partidas: { $wins }
    }
party-start-again = Con `/start` se abre una nueva partida.
party-found-asleep = 💤 Aquí duerme una partida de { $game }, con { $players }.
party-unreachable =
    { $play ->
        [waiting] { $player }, no puedo escribirte en privado. Pulsa **Ver mi carta** y tus cartas aparecerán aquí, solo para ti. Te estamos esperando.
       *[going] { $player }, no puedo escribirte en privado. Pulsa **Ver mi carta** y tus cartas aparecerán aquí, solo para ti.
    }
party-button-rematch = Revancha
party-button-reopen = Volver a la sala
party-button-skip = Saltar
party-button-yes-end = Sí, terminarla
party-button-resume = Reanudar
party-button-resume-it = Reanudarla
party-button-replace = Cambiarla por una nueva
party-button-show-secret = Ver mi carta

done = Listo.
done-go = ¡Te toca! Tu carta va en camino.
done-join = ¡Ya estás dentro!
done-leave = Saliste de la partida. Puedes volver con `/join`.
done-leave-last = Solo quedabas tú, así que se acabó la partida. Abre una nueva con `/start`.
done-pause = En pausa. No hay prisa.
done-resume = ¡Qué bueno tenerte de vuelta!
done-end = ¡Gracias por jugar!

## Lobby

lobby-heading = 🎲 **{ $game }**, partida de { $starter }
lobby-playing = En la partida: { $players }
lobby-computers =
    { $count ->
        [one] el robot
       *[other] { $count } robots
    }
lobby-ready = Cuando quieran, pulsen **Empezar**.
lobby-too-many = En este modo no caben más de { $most }. Pulsen **Opciones** y elijan **Equipos**.
lobby-one-team = Hacen falta dos equipos. Repártanse entre los colores o pulsen **Mezclar equipos**.
lobby-small-team = { $colour } necesita una persona más. Que alguien se cambie, o pulsen **Mezclar equipos**.
lobby-closed = Esta sala ya se cerró.
lobby-begun = La partida ya empezó, pero todavía puedes unirte.
lobby-options = Cambia todo lo que quieras. Cada cambio se ve en la sala.
lobby-first = Quién empieza: { $colour }
lobby-first-at-random = Quién empieza: al azar
lobby-button-begin = Empezar
lobby-button-join = Unirme
lobby-button-join-colour = Unirme a { $colour }
lobby-button-join-late = Unirme ahora
lobby-button-leave = Salir
lobby-button-shuffle = Mezclar equipos
lobby-button-options = Opciones
lobby-button-add-computer = Añadir robot
lobby-button-remove-computer = Quitar robot
lobby-button-this-language = Jugar en español
lobby-language-menu = Idioma: { $name }

## Listening in a call

call-button-listen = Escuchar la llamada
call-button-stop = Dejar de escuchar
call-button-listen-to-me = Escúchame
call-button-not-to-me = No me escuches
call-lobby-joining = 🎙️ Me estoy preparando para escuchar en { $call }. La primera vez puedo tardar un minuto.
call-lobby-listening = 🎙️ Escuchando en { $call }.
call-hears-nobody = Todavía no oigo a nadie: pulsen **{ call-button-listen-to-me }**.
call-hears-some = Solo oigo a { $heard }. El resto puede pulsar **{ call-button-listen-to-me }**.
call-hears-everybody = Oigo a todo el grupo.
call-joined =
    🎙️ Estoy escuchando en { $call }: griten la respuesta, que cuenta.
    -# Solo escucho a quienes aceptan, y solo mientras hay una carta en juego. No grabo ni envío nada. Puedes cambiar de idea con `/listen`.
call-consent-on = 🎙️ Puedo escucharte en la llamada de una partida, en cualquier servidor, mientras haya una carta en juego. Solo uso tu voz para arbitrar, y nunca la grabo ni la envío a ningún lado.
call-consent-off = 🔇 No te escucho en ninguna llamada. Escribe tus respuestas, o pide a quien describe que pulse **{ describe-button-got-it }**. Si aceptas, solo usaré tu voz para arbitrar, y nunca la grabaré ni la enviaré a ningún lado.
call-play-on = Sigan jugando por escrito o con **{ describe-button-got-it }**.
call-dropped = ⚠️ Se me cortó la llamada y estoy intentando volver. { call-play-on }
call-back = 🎙️ Ya los oigo otra vez.
call-behind = ⚠️ No doy abasto para captar todas las respuestas. Si no suena la campanita, pulsen **{ describe-button-got-it }**.
call-may-not-speak = ⚠️ Sin el permiso **Hablar** en la llamada puedo escuchar, pero no reproducir mis sonidos. { service-how-to-grant }
call-deafened = ⚠️ Me ensordecieron en la llamada, y no podré oírlos hasta que alguien de moderación lo deshaga. { call-play-on }
call-empty = 🔇 No hay nadie en { $call }, así que dejé de escuchar.
call-removed = 🔇 Me desconectaron de { $call }. { call-play-on }
call-cannot-join = ⚠️ No pude entrar en { $call }. Tiene que haber lugar para mí, y necesito **{ permission-view-channel }** y **{ permission-connect }** allí. { call-play-on }
call-no-model = ⚠️ No pude cargar mi modelo de voz. Quien me aloja puede ejecutar `parlour doctor`. { call-play-on }
call-stopped = 🔇 { $player } me pidió que dejara de escuchar, así que salí de la llamada.
call-busy = Ya estoy escuchando la partida de { $channel }, y solo puedo estar en una llamada por servidor. { call-play-on }
call-join-first = Entra primero en un canal de voz y vuelve a pulsar **{ call-button-listen }**.
call-not-listening = No estoy escuchando ninguna llamada en esta partida.
call-nothing-to-hear = A esto no se juega en voz alta. Puedo escuchar en una partida de Describe.
call-english-only = Solo entiendo las llamadas en inglés. { call-play-on }
call-not-built = Podría escuchar su llamada y dar puntos por las respuestas que griten, si quien me aloja me compilara con `--features voice`.

## Refusals

refuse-wrong-game = Esa jugada es de otro juego. Mira qué puedes hacer aquí con `/board`.
refuse-stale = Ese botón es de antes, y la partida ya avanzó.
refuse-occupied = Aquí ya hay una partida. Únete con `/join`, termínala con `/game end` o usa `/start` en otro canal o en un hilo.
refuse-occupied-open = Aquí ya hay una partida, y cualquiera puede escribir su respuesta. Para jugar otra, termínala con `/game end` o usa `/start` en otro canal o en un hilo.
refuse-no-secret = Ahora mismo no tienes ninguna carta que describir.
refuse-over = Esa partida ya terminó.
refuse-paused = La partida está en pausa.
refuse-not-paused = La partida no está en pausa.
refuse-already-begun = La partida ya empezó.
refuse-did-not-play = Eso es para quienes jugaron. Abre una nueva partida con `/start`.
refuse-not-seated = No estás en esta partida. Únete con `/join`.
refuse-not-taking-part = No tienes ningún lugar que dejar: aquí juega cualquiera que escriba.
refuse-not-playing = Esa persona no está en esta partida. Mira quién juega con `/board`.
refuse-already-has-colour = Ya estás dentro. Para cambiarte, elige otro color: pulsa su botón o usa `/join team`.
refuse-already-seated = Ya estás dentro. Pulsa **Empezar** cuando no falte nadie.
refuse-full = No queda lugar. Puedes mirar, o abrir una partida en otro canal con `/start`.
refuse-seat-taken = { $colour } ya está ocupado. Elige otro color.
refuse-no-computer = No hay ningún robot que quitar.
refuse-not-begun = La partida aún no ha empezado. Pulsa **Empezar** o usa `/go` cuando no falte nadie.
refuse-nobody-awaited = No estamos esperando a nadie. La partida sigue en un momento.
refuse-too-soon-to-skip = Un poco de paciencia. Podrás saltarte la espera en { $time }.
refuse-may-be-playing-aloud = Ya tienen su carta y quizá estén jugando en voz alta. Su propio equipo puede saltarse la espera, y tú también tras { $time } más de silencio.
refuse-just-kicked =
    { $minutes ->
        [one] Te sacaron de esta partida. Puedes mirar, y volver con `/join` en un minuto.
       *[other] Te sacaron de esta partida. Puedes mirar, y volver con `/join` en { $minutes } minutos.
    }
refuse-not-in-charge = Eso le corresponde a { $starter }, que abrió la partida, o a alguien de moderación. Si se va o pasa cinco minutos en silencio, podrá hacerlo cualquiera que esté jugando. Siempre puedes salir con `/leave`.

## Decks

deck-size =
    { $count ->
        [one] { $number } carta
       *[other] { $number } cartas
    }
deck-saved = Guardé { $deck }: { $size } ({ $kinds }).
deck-replaced =
    { $lost ->
        [0] Reemplaza a un mazo de { $size }, y en el nuevo no falta ninguna.
        [one] Reemplaza a un mazo de { $size }, y una no está en el nuevo.
       *[other] Reemplaza a un mazo de { $size }, y { $lost } no están en el nuevo.
    }
deck-added =
    { $added ->
        [0] No había ninguna carta nueva para { $deck }, que tiene { $size }.
        [one] Añadí 1 carta a { $deck }, que ahora tiene { $size }.
       *[other] Añadí { $added } cartas a { $deck }, que ahora tiene { $size }.
    }
deck-added-aliases =
    { $aliases ->
        [one] Añadí 1 alias a una carta que ya estaba.
       *[other] Añadí { $aliases } alias a cartas que ya estaban.
    }
deck-added-repeats =
    { $repeats ->
        [one] 1 carta ya estaba.
       *[other] { $repeats } cartas ya estaban.
    }
deck-hides-built-in = En este servidor, ocupa el lugar de mi mazo { $deck } hasta que lo borren.
deck-how-to-play = Elígelo en la sala o con `/start deck`.
deck-language = Para arbitrar { $deck } uso este idioma: { $name }. Se cambia con `/deck language`.
deck-deleted = Borré { $deck }, que tenía { $size }. Las partidas que lo estén usando siguen como si nada.
deck-undo = Deshacer
deck-restored = { $deck } está de vuelta, con { $size }.
deck-restored-over = { $deck } está de vuelta, con { $size }, en lugar del que tenía { $other }.
deck-cannot-undo = Eso ya se deshizo, o pasó demasiado tiempo. Mira qué hay ahora con `/deck list`.
deck-exported = Aquí tienes { $deck }.
deck-form-title = Añadir a { $deck }
deck-form-label = Cartas, una por línea o separadas por comas
deck-form-example =
    La casa de la abuela
    Aguacate | Palta
deck-list =
    { "**" }Mazos**
    { $decks }
    -# Crea el tuyo con `/deck add` o `/deck import`.
deck-list-line = { $deck } ({ $size })
deck-list-attached = ¡Cuántos mazos! Aquí va la lista.
deck-unknown = Aquí no hay ningún mazo llamado { $deck }. Míralos todos con `/deck list`.
deck-gone = El mazo { $deck } ya no está, así que esta partida usa el estándar.
deck-no-clues = Este juego necesita un mazo con pistas, y { $deck } no tiene. Añade `deck:standard language:en` a `/start` para jugar con las mías, que están en inglés.
deck-no-clues-in-category = { $deck } no tiene pistas en la categoría { $category }. Elige otra, o no pongas `category`.
deck-clues-are-english = Este juego necesita un mazo con pistas, y las mías solo están en inglés. Añade `language:en` a `/start` para jugar con ellas.
deck-how-to-add-clues = Para jugar con las tuyas, sube con `/deck import` un archivo que tenga una columna `clues`. Con una hoja de términos y definiciones sale una buena trivia.
deck-built-in = { $deck } viene conmigo y es igual en todos los servidores. Ponle otro nombre a tu mazo.
deck-not-yours = Eso solo puede hacerlo quien creó { $deck } o quien administre el servidor. Cualquiera puede añadirle cartas con `/deck add`.
deck-too-many = Este servidor ya tiene { $most } mazos, que es el límite. Borra uno con `/deck delete` para hacer espacio.
deck-unavailable = No pude descargar ese archivo de Discord. Adjúntalo otra vez, por favor.
deck-broke = Algo falló con ese mazo y no cambié nada. Inténtalo de nuevo, por favor.
deck-refused = No cambié nada. Corrige esto y vuelve a intentarlo:

## Accepted answers

answers-heading =
    { $count ->
        [0] Este servidor aún no tiene respuestas propias. Cuando quien describe pulsa **Acierto** por una respuesta escrita, el resumen ofrece aceptarla de ahí en adelante.
        [one] Este servidor acepta 1 respuesta propia:
       *[other] Este servidor acepta { $count } respuestas propias, de la más nueva a la más antigua:
    }
answers-line = «{ $guess }» por { $entry }
answers-menu = Dejar de aceptar una
answers-button-older = Respuestas anteriores
answers-removed = A partir de la próxima partida, «{ $guess }» ya no vale por { $entry }.
answers-already-removed = Esa ya se quitó. Mira las que quedan con `/deck answers`.
answers-managers-only = Para ver y quitar las respuestas que acepta el servidor hace falta el permiso Gestionar servidor. Pide a alguien que lo tenga que use `/deck answers`.

## Deck reports

deck-quoted = «{ $text }»
deck-thousands = { $thousands }{"\u00A0"}{ $rest }
deck-summary =
    { $count ->
        [one] { $number } entrada: { $kinds }
       *[other] { $number } entradas: { $kinds }
    }
deck-summary-unfiled =
    { $count ->
        [one] { $number } entrada, { $kinds }
       *[other] { $number } entradas, { $kinds }
    }
deck-kind = { $number } en { $category }
deck-kind-any = { $number } para cualquier categoría
deck-kind-all-any = para cualquier categoría
deck-kinds-with-clues = { $kinds }; { $number } con pistas
deck-first-entries = Empieza con { $entries }.
deck-all-entries = Contiene { $entries }.
deck-fault-too-large = Eso pasa de los { $megabytes } MB que caben en un mazo. Divídelo en dos.
deck-fault-too-many = Eso pasa de las { $most } entradas que caben en un mazo. Divídelo en dos.
deck-fault-not-text = Eso es una hoja de cálculo u otro archivo que no es texto plano. Guárdalo como CSV («CSV UTF-8» en Excel) y vuelve a intentarlo.
deck-fault-format = Eso es { $format }, y no sé leerlo. Guárdalo como texto plano con una entrada por línea, o como CSV con una columna titulada «entry».
deck-fault-markdown = Eso es una tabla de Markdown, y no sé leerla. Guárdala como texto plano con una entrada por línea, o como CSV con una columna titulada «entry».
deck-fault-empty = Ahí no hay ninguna entrada. Escribe una por línea.
deck-fault-no-room = { $text } tendría más de { $most } alias. Añade menos.
deck-fault-no-header = Línea { $line }: parece que hay columnas, pero sin un encabezado que yo conozca. Ponles uno, como entry,clue o category,entry,also, o escribe una entrada por línea.
deck-fault-no-entry-column = Línea { $line }: ninguna columna se titula «entry». Ponle ese título a la de las cosas que hay que adivinar.
deck-fault-repeated-heading = Línea { $line }: la columna { $text } sirve para lo mismo que una anterior. Renombra o quita una de las dos.
deck-fault-unclosed-quote = Línea { $line }: hay unas comillas (") sin cerrar. Ciérralas o quítalas.
deck-fault-extra-cell = Línea { $line }: { $text } queda fuera de la última columna. Pon comillas (") al texto que lleve comas, y | entre los alias.
deck-fault-category = Línea { $line }: no conozco la categoría { $text }. Déjala vacía o usa una de estas: { $names }.
deck-fault-unguessable = Línea { $line }: en { $text } no hay nada que adivinar. Una entrada necesita alguna letra o cifra.
deck-fault-lone-alias = Línea { $line }: el alias { $text } no tiene entrada. Escríbela o quita la fila.
deck-fault-too-long = Línea { $line }: { $text } pasa de { $most } caracteres. Acórtalo, o pon cada entrada en su línea y las definiciones en una columna «clue».
deck-fault-aliases = Línea { $line }: demasiados alias. Quédate con los { $most } mejores para esta entrada.
deck-fault-garbled = Línea { $line }: { $text } perdió un carácter al guardarse. Vuelve a escribirlo y guarda como CSV UTF-8.
deck-more-faults =
    { $count ->
        [one] …y { $number } error más.
       *[other] …y { $number } errores más.
    }
deck-note-repeat = Línea { $line }: { $text } repite la línea { $first }, así que quedó fuera.
deck-note-title = La línea { $line } es el encabezado, así que el texto de arriba quedó fuera.
deck-note-heading = Línea { $line }: { $text } parece un título o un comentario, así que quedó fuera.
deck-note-one-entry = Línea { $line }: { $text } cuenta como una sola entrada. Si querías varias, pon cada una en su línea.
deck-note-split = Casi todas las líneas son listas con comas, así que cada elemento cuenta como una entrada. Si son columnas, añade un encabezado como entry,also.
deck-note-inset = Las líneas con guion o sangría, de la { $line } en adelante, también se leyeron como entradas. Quítalas si solo explican la entrada de arriba.
deck-note-two-parts = Casi todas las líneas tienen dos partes, pero cada línea cuenta como una sola entrada. Pon | antes de un alias, o usa las columnas entry,clue para las definiciones.
deck-note-bare-column = La columna { $column } no tiene título, así que quedó fuera.
deck-note-column = La columna { $column } quedó fuera: los mazos no usan el título { $text }.
deck-note-no-entry = Línea { $line }: quedó fuera una fila sin entrada.
deck-note-unguessable = Línea { $line }: en el alias { $text } no hay nada que adivinar, así que quedó fuera.
deck-note-one-alias = Línea { $line }: { $text } cuenta como un solo alias. Si querías varios, sepáralos con |.
deck-note-too-many = Línea { $line }: solo caben { $most }, así que quedaron fuera { $text } y lo que sigue.
deck-note-too-long = Línea { $line }: { $text } pasa de { $most } caracteres, así que quedó fuera.
deck-note-garbled = Línea { $line }: { $text } perdió un carácter al guardarse, así que quedó fuera. Guarda como CSV UTF-8.
deck-more-notes =
    { $count ->
        [one] …y { $number } aviso más.
       *[other] …y { $number } avisos más.
    }

## Describe: rules

describe-rules =
    ## Describe
    Una carrera a la META, de dos a cuatro equipos. Abre una partida con `/start`.

    {""}**Tu turno.** Pulsa **Vamos** y te mando una carta secreta. Descríbela en voz alta, en el canal o por MD conmigo. Tu equipo escribe respuestas: ✅ es acierto, aun con erratas, y 🤏 es casi. Cada ✅ trae otra carta y vale una casilla al acabarse el tiempo. Pulsa **Acierto** si la dijeron en voz alta o se acercaron lo suficiente, o **Pasar** si no te sale.

    {""}**Faltas.** No digas la respuesta, ni partes o derivados, ni su inicial, cuántas letras tiene o con qué rima. Los emojis valen. Una falta te quita el turno, pero si la escribes por MD, la bloqueo y no cuesta nada.

    {""}**Dónde caes**
    ♠ **Control**: ronda abierta. Describes una carta para todo el mundo y el turno es para el equipo que acierte primero.
    🌀 **Acción** o **De todo**: ruleta. Si sale verde, avanzas o haces retroceder a un rival.
    🏁 **META**: la final, una ronda abierta. Para ganar, tu equipo debe acertar primero.

    {""}**Variantes de Parlour**
    {""}**Reglas de fiesta**: solo una persona describe, la falta solo cuesta esa carta y, al acabarse el tiempo, cada rival tiene un intento para robar la última.
    {""}**Todos contra todos** (3 a 10): alguien describe, el resto adivina y cada carta mueve a quien la describe y a quien la acierta. Cuando una ficha llega a la META, se completa la ronda y gana quien llegue más lejos.
    {""}**Cooperativo** (2 o más): un solo equipo, a la META en el mínimo de turnos.

    {""}**Si algo sale mal.** Si me equivoco, usa **Corregir puntos**. `/game pause`, `skip`, `kick` y `end` evitan atascos, y `/cards here` pone tus cartas en el canal, solo para ti.

## Describe: help

describe-blurb = **{ describe-title }**: haz que tu gente adivine cartas secretas contra reloj. `/start`
describe-advice-describe = ¡Te toca describir! Da pistas en voz alta, en el canal o por MD, sin decir lo que hay en tu carta. Para pasar, usa `/pass`.
describe-advice-guess = ¡Te toca adivinar! Escribe en el canal de la partida todas las respuestas que quieras.
describe-advice-watch = La carta está en manos de { $players }; te aviso cuando te toque adivinar. Si oyes una falta, usa `/foul` en el canal de la partida.
describe-advice-wait = Estamos esperando a { $players }. Te aviso cuando te toque.

## Describe: the lobby

describe-title = Describe
describe-pitch-teams = Describe cartas secretas a tu equipo. Cada acierto los acerca a la META.
describe-pitch-free-for-all = Túrnense para describir a todo el grupo. Cada carta mueve a quien la describe y a quien la acierta primero.
describe-pitch-together = Un solo equipo contra el tablero. Lleguen a la META en el mínimo de turnos.
describe-lobby-cards = Las cartas llegan por MD. Con `/cards here` aparecen en este canal, y solo tú las ves.
describe-lobby-classic = {""}**Reglas clásicas**: en los equipos grandes describen dos personas, y una falta termina el turno.
describe-lobby-party = {""}**Reglas de fiesta**: solo una persona describe, una falta solo cuesta esa carta y los rivales pueden robar la última del turno.
describe-lobby-classic-no-teams = {""}**Reglas clásicas**: una falta termina el turno.
describe-lobby-party-no-teams = {""}**Reglas de fiesta**: una falta solo cuesta esa carta.
describe-lobby-house-rules = {""}**Reglas de la casa**, las que eligieron en **Opciones**.
describe-lobby-suggest-party = 💡 Con tanta gente escribiendo, prueben las **Reglas de fiesta**: adivinan más personas y los rivales pueden robar.
describe-too-few =
    { $missing ->
        [one] Falta 1 persona.
       *[other] Faltan { $missing } personas.
    }{ $seated ->
        [1] {" "}¿No hay nadie más? Pulsa **Añadir robot**, o termina esta partida y prueba Quickfire.
        [2] {" "}¿Solo son dos? Pulsen **Modo cooperativo**.
        [3] {" "}¿Solo son tres? Pulsen **Todos contra todos**.
       *[other] {""}
    }
describe-button-classic = Reglas clásicas
describe-button-party = Reglas de fiesta
describe-button-to-together = Modo cooperativo
describe-button-to-free-for-all = Todos contra todos

describe-mode-menu = Con o sin equipos, por texto o por voz
describe-choice-teams = Equipos: cuatro o más
describe-choice-free-for-all = Todos contra todos: de tres a diez, todo el mundo adivina
describe-choice-together = Cooperativo: dos o más, contra el tablero
describe-choice-text = Por texto: turnos más largos, recorrido más corto
describe-choice-voice = Por voz: turnos más cortos, recorrido más largo
describe-pace-menu = Tiempo y recorrido
describe-house-rules-menu = Faltas, pases y quién empieza
describe-choice-foul-turn = Una falta termina el turno
describe-choice-foul-card = Una falta solo cuesta esa carta
describe-choice-one-describer = Solo una persona describe por turno
describe-choice-two-describers = Describen dos en equipos de tres o más
describe-choice-steals = Los rivales pueden robar la última carta del turno
describe-choice-no-steals = Sin robos
describe-choice-passes =
    { $passes ->
        [0] Sin pases
        [one] { $passes } pase por turno
       *[other] { $passes } pases por turno
    }
describe-deck-menu = Mazo: { $deck }
describe-crowded-deck-menu = Mazo: { $deck } ({ $more } más por nombre, con /start deck)
describe-choice-mix-deck = Mezclar con el mazo estándar
describe-choice-deck-alone = Solo el mazo elegido

## Describe: teams

describe-the-team = Nuestro equipo
describe-start = SALIDA
describe-finish = META
describe-segment = { $number } ({ $category })
describe-segment-control = { $number } (♠ { category-control })
describe-segment-past-finish = { $number }, pasada la { describe-finish }
describe-turns-taken = { turns } hasta ahora
describe-turns-taken-and-best = { turns } hasta ahora (el récord aquí es { $best })

## Describe: prompts

describe-opening-in-dm = En { $channel }
describe-audience-team = para { $side }
describe-audience-everybody = para todo el mundo
describe-call-turn = { $opening }, toca describir { $audience }. La categoría es **{ $category }**. Los { $time } empiezan al pulsar **Vamos**.
describe-call-bonus-turn = { $opening }, toca describir { $audience } en un turno extra. La categoría es **{ $category }**. Los { $time } empiezan al pulsar **Vamos**.
describe-call-carry-on =
    { $opening }, toca seguir describiendo { $audience }: **{ $category }**, con { $time } por delante y { $entries ->
        [one] { $entries } acierto
       *[other] { $entries } aciertos
    }. Al pulsar **Vamos** sale otra carta.
describe-call-all-play = { $opening }, hay ♠ **ronda abierta**: toca describir una carta para todo el mundo, y el siguiente turno es para el equipo que acierte primero. La carta sale al pulsar **Vamos**.
describe-call-final = { $opening }, llegó la 🏁 **final**: toca describir una carta para todo el mundo y, si { $side } acierta primero, gana. La carta sale al pulsar **Vamos**.
describe-call-spin = 🌀 { $players }, ¡toca ruleta! Solo falta pulsar **Girar**.
describe-call-steer = { $players }, ¿avanzar { places } o hacer que un rival retroceda { $places }?
describe-call-steal = 🥷 **¡Tiempo! ¡A robar!** { $players }, ¿cuál era la última carta de { $side }? Hay un intento por persona.
describe-call-unseen = { $players }, seguimos esperando: falta pulsar **Ver mi carta**.

describe-occasion-final = 🏁 **La final**
describe-occasion-all-play = ♠ **Ronda abierta**
describe-under-way =
    { $occasion }: { $count ->
        [one] { $describers } está describiendo.
       *[other] { $describers } están describiendo.
    } { $style ->
        [voice] { $guessers }, ¡a adivinar, en voz alta o en el chat!
       *[text] { $guessers }, ¡a adivinar en el chat!
    }

describe-short-team = ⏸️ { $players }, estamos en pausa: { $side } necesita dos personas. { describe-short-advice }
describe-short-free-for-all = ⏸️ { $players }, estamos en pausa: para jugar todos contra todos hacen falta { $least } personas. { describe-short-advice }
describe-short-together = ⏸️ { $players }, estamos en pausa: hacen falta dos para jugar. { describe-short-advice }
describe-short-advice = Se puede esperar a que alguien pulse **Unirme**, o elegir aquí abajo.

describe-team-wins = 🏆 ¡Gana { $side }! Bien jugado, { $players }.
describe-players-win =
    { $count ->
        [one] 🏆 ¡Gana { $players }!
       *[other] 🏆 ¡{ $players } comparten la victoria!
    }
describe-together-finished = 🏆 ¡Llegaron a la META!
describe-together-finished-in = 🏆 ¡Llegaron a la META en **{ turns }**! { $verdict }
describe-best-first = Esa es la marca que hay que superar aquí.
describe-best-beaten = ¡Nuevo récord! El anterior era { $best }.
describe-best-equalled = Eso iguala el récord de aquí.
describe-best-stands = El récord aquí es { $best }.

describe-button-go = Vamos
describe-button-show-entry = Ver mi carta
describe-button-foul = Marcar falta
describe-button-join = Unirme
describe-button-end = Terminar la partida
describe-button-fix = Corregir puntos
describe-button-keep = Aceptar siempre «{ $guess }» por { $entry }
describe-button-spin = Girar
describe-button-forward = Avanzar hasta la { $segment }
describe-button-push-back = Hacer retroceder a { $side } hasta la { $segment }
describe-button-unite = Seguir en un solo equipo
describe-button-drop = Retirar a { $side }
describe-transfer-menu = Cambiar a alguien de equipo

describe-ask-foul =
    { $cost ->
       *[turn] ¿Oíste una falta? { $side } perdería este turno y sus puntos.
        [card] ¿Oíste una falta? { $side } perdería esta carta.
        [all-play] ¿Oíste una falta? { $side } perdería esta ronda abierta.
    } Si no, sigue jugando.
describe-button-yes-foul = Sí, fue falta
describe-ask-unite = ¿Dejar la carrera y seguir en un solo equipo contra el tablero? No se puede deshacer.
describe-ask-drop = ¿Retirar a { $side } de la carrera y repartir a su gente entre los demás equipos? No se puede deshacer.
describe-button-yes-drop = Sí, seguir

## Describe: the secret card

describe-card-timed =
    { $entries ->
        [one] { $entries } acierto
       *[other] { $entries } aciertos
    }
describe-card-final = la final, sin límite de tiempo
describe-card-all-play = ronda abierta, sin límite de tiempo
describe-card-also = Esto también vale, así que no lo digas: { $answers }
describe-card-last-guessed = ✅ { $player } acertó { $entry }.
describe-card-last-spoken = ✅ { $entry } cuenta.
describe-card-last-passed = ⏭️ Carta pasada: { $entry }.
describe-card-drawn = Esta carta salió a { $time } del final.
describe-card-how = Descríbela en voz alta, en el canal o por MD conmigo, y yo reenvío tus pistas.
describe-card-how-to-pass = ¿No te sale? Escribe «paso».
describe-card-here = Con `/cards here` ves tus cartas en el canal.
describe-button-new-entry = Otra carta
describe-button-pass = Pasar
describe-button-got-it = Acierto
describe-button-side-got-it = Acertó { $side }
describe-button-tie = Empate

## Describe: news

describe-game-on = 🎉 **¡A jugar!**
describe-entry-forfeited = 🚫 **¡Falta!** { $cause } { $entry } no cuenta.
describe-next-after-pass = ⏭️ Carta pasada. ¡Va otra!
describe-next-after-spoken = ✅ { $entry }: acierto en voz alta. ¡Otra carta!
describe-next-after-accepted = ✅ { $player } dijo «{ $guess }», y vale: era { $entry }. ¡Otra carta!
describe-next-after-foul = 🚫 **¡Falta!** { $cause } Era { $entry }. ¡Otra carta!
describe-next-after-redraw = ⏭️ Nadie acertó { $entry }. ¡Otra carta!
describe-next-after-tie = 🤝 Empate en { $entry }. ¡Otra carta!
describe-ten-seconds = ⏳ **¡Diez segundos!**

describe-whisper-time = ⏱️ **¡Tiempo!** El resumen está en { $channel }.
describe-whisper-time-steal = ⏱️ **¡Tiempo!** No digas más: tus rivales pueden intentar robar esa carta en { $channel }.
describe-whisper-redraw = ¿Nadie acierta? Puedes sacar otra carta.
describe-whisper-answered = ✅ **¡Acertaron!** El resultado está en { $channel }.
describe-whisper-stop = ✋ ¡Alto ahí! Mira qué pasó en { $channel }.

describe-overheard = 🤔 Me pareció oírte decir la respuesta, o una parte. Tú sigue: puedo equivocarme, y el grupo decide después.
describe-clock-stopped = Paré el reloj, y el turno conserva sus puntos.
describe-pause-costs-pass = La carta en juego se descarta, así que cuenta como un pase.
describe-pause-costs-time = La carta en juego se descarta y no quedan pases, así que cuesta { $time }.
describe-passed-over = No pondré a { $players } a describir hasta ver un mensaje suyo aquí.
describe-too-few-present = A { $side } le falta gente, así que pasamos al siguiente turno. Si alguien ya no va a volver, usen `/game kick`.
describe-answer-kept = 📌 Desde ahora, «{ $guess }» vale por { $entry } en este servidor: lo dice { $player }. Quien lo administre puede deshacerlo con `/deck answers`.
describe-entry-set-aside = Descarté esa carta.
describe-guess-recovered = ✅ { $player } acertó a tiempo la última carta, y cuenta.
describe-moved-forward = { $side } avanza { places }, hasta la { $segment }.
describe-pushed-back = { $side } retrocede { places }, hasta la { $segment }.
describe-spinning = 🌀 { $side } gira la ruleta…
describe-spun =
    { $places ->
        [0] 🌀 Mala suerte: { $side } se queda donde está.
       *[other] 🌀 ¡Premio! { $side } gana **{ places }**.
    }
describe-last-round = 🏁 ¡Alguien llegó a la META! Completamos esta ronda y gana quien llegue más lejos.
describe-checking-score = 🔍 { $player } está revisando los puntos, así que el botón **Vamos** tendrá que esperar un momento.
describe-go-waits-after-foul = Hay cinco segundos para protestar una falta. Tu carta llega justo después.
describe-go-waits-for-redraw = Esta carta solo se puede cambiar a los 30 segundos de salir, con pausa o sin ella. La nueva llega entonces.
describe-go-waits-for-check = Alguien está revisando los últimos puntos. Tu carta llega en cuanto termine.
describe-joined-team = 👋 { $player } se une a { $side }.
describe-joined-game = 👋 { $player } se une a la partida con la ficha { $piece }.
describe-transferred = 🔀 { $by } pasó a { $player } al equipo { $side }.
describe-united = 🔀 { $player } eligió seguir en modo cooperativo, en un solo equipo.
describe-dropped = 🔀 { $player } retiró al equipo incompleto.

## Describe: recaps

describe-recap-foul = 🚫 **¡Falta!** { $cause } { $side } pierde el turno.
describe-recap-score =
    { $entries ->
        [0] ⏱️ ¡Se acabó el tiempo! { $side } no tuvo suerte en este turno.
       *[other] ⏱️ ¡Se acabó el tiempo! ¡**{ entries }** para { $side }!
    }
describe-recap-cut-short =
    { $entries ->
        [0] El turno termina aquí, sin nada para { $side }.
       *[other] El turno termina aquí. { $side } se lleva **{ entries }**.
    }
describe-guesser-with-guess = { $player } («{ $guess }»)

describe-fate-spoken = acertada en voz alta
describe-fate-awarded = dada por buena
describe-fate-passed = pasada
describe-fate-overruled = falta anulada
describe-fate-out-of-time = se acabó el tiempo
describe-fate-stolen = robada por { $thief }
describe-fate-foul = falta
describe-fate-struck = anulada

describe-all-play-guessed = ✅ Era { $entry }, y { $player } acertó primero para { $side }.
describe-all-play-spoken = ✅ Era { $entry }, y { $side } acertó primero en voz alta.
describe-all-play-awarded = ✅ { $entry } es para { $side }.
describe-all-play-foul = 🚫 **¡Falta!** { $cause } Era { $entry }.
describe-final-lost = { $side } puede volver a intentar la final en su próximo turno.
describe-suspect-aloud = 🤔 Me pareció oír { $entry }, o una parte, en una pista. Cuenta, a menos que pulsen **Corregir puntos**.
describe-suspect = 🤔 ¿«{ $word }» se parecía demasiado a { $entry }? Cuenta, a menos que pulsen **Corregir puntos**.

## Describe: corrections

describe-fix-offer = ¿Me equivoqué? Elige una corrección, o varias, y aviso a todo el mundo. Pulsa **Listo** para que siga la partida.
describe-fix-menu = Elige una corrección
describe-button-score-stands = Listo
describe-button-more-fixes = Cartas anteriores

describe-fix-award = Dar por buena: { $entry }
describe-fix-award-to = Dar { $entry } a { $side }
describe-fix-strike = Anular { $entry }
describe-fix-uphold = Confirmar la falta en { $entry }: «{ $word }»
describe-fix-foul = Oímos una falta: confirmarla
describe-fix-overrule = Anular la falta
describe-fix-give = Dársela a { $side }
describe-fix-replay = Repetirla con otra carta
describe-fix-unskip = Deshacer el salto

describe-fixed-award = ✏️ { $player } dio por buena la carta { $entry }.
describe-fixed-award-to = ✏️ { $player } dio la carta { $entry } a { $side }.
describe-fixed-strike = ✏️ { $player } anuló { $entry }.
describe-fixed-uphold = ✏️ { $player } confirmó una falta.
describe-fixed-overrule = ✏️ { $player } anuló la falta.
describe-fixed-give = ✏️ { $player } se la dio a { $side }.
describe-fixed-replay = ✏️ { $player } deshizo ese resultado.
describe-fixed-unskip = ✏️ { $player } deshizo el salto.
describe-fixed-stands = ✏️ { $player } está conforme con los puntos.

## Describe: awards

describe-award-describer = 🗣️ Mejores pistas: { $players }, { entries }
describe-award-guesser = 🎯 Mejor puntería: { $players }, { entries }
describe-award-turn = 🔥 Mejor turno: { $players }, { entries }
describe-award-fastest = ⚡ Respuesta más rápida: { $players }, { $time }

## Describe: refusals

describe-refuse-not-seated = No estás en esta partida. Únete con `/join`.
describe-refuse-already-on = Ya estás jugando, como { $side }. Mira cómo va la cosa con `/board`.
describe-refuse-no-such-team = Ese equipo no está en esta partida. Con `/join` a secas entras en el más pequeño.
describe-refuse-full = No queda lugar. Puedes mirar, y unirte a la próxima partida.
describe-refuse-not-yours = Eso le toca a { $side }. ¡Ya llegará tu turno!
describe-refuse-old-entry = Esa carta ya quedó atrás. Usa los botones de la más reciente.
describe-refuse-no-passes = No quedan pases en este turno. ¡Sigue intentándolo!
describe-refuse-too-soon = En una ronda abierta no se puede pasar, pero a los 30 segundos puedes sacar otra carta.
describe-refuse-stealing = Antes, los demás equipos pueden intentar robar la última carta. Podrás pausar en unos segundos.
describe-refuse-time-up = Ya se había acabado el tiempo. Si debería contar, usa **Corregir puntos** en el resumen.
describe-refuse-just-arrived = Esa carta acaba de llegar, así que supuse que tu toque era para la anterior, que ya quedó atrás. ¡Sigue con la nueva!
describe-refuse-same-foul = Acaban de marcar una falta, así que entendí que era la misma. Si oíste otra, márcala de nuevo.
describe-refuse-nothing-to-keep = Esa respuesta ya se aceptó, o pasó demasiado tiempo.
describe-refuse-nobody-to-take-over = No hay nadie que pueda tomar el relevo. Con `/game pause`, la partida espera a que vuelva quien falta.
describe-refuse-at-finish = { $side } ya está en la META, así que es tarde para cambiarte a ese equipo. ¡Será en la próxima!
describe-refuse-nothing-to-fix = Eso ya se cambió, o ya no se puede cambiar. Usa **Corregir puntos** en el último resumen, antes de que salga la siguiente carta.
describe-refuse-short-handed = Nos falta gente, así que la partida está en pausa. Mira qué puedes hacer con `/board`.

describe-refuse-not-describing = Eso es para quien describe. { $state }
describe-refuse-not-now = Ahora no. { $state }
describe-refuse-entry-gone = Esa carta ya no está en juego. { $state }
describe-awaiting-go = Estamos esperando a { $players }: falta pulsar **Vamos**.
describe-awaiting-guesses = Hay una carta en juego, en manos de { $players }. Las respuestas van en el canal.
describe-awaiting-steal = Se acabó el tiempo, y los otros equipos intentan robar la última carta.
describe-awaiting-spinner = La ruleta sigue girando.
describe-awaiting-spin = Estamos esperando a { $players }: falta pulsar **Girar**.
describe-awaiting-move = Estamos esperando a { $players }: falta elegir la jugada. Los botones están en `/board`.
describe-awaiting-rematch = La partida terminó: pulsa **Revancha** o abre una nueva con `/start`.

## Describe: the computer

computer-no-clues = Este mazo no tiene pistas, así que el robot no puede describir.
computer-no-clues-in-language = Este mazo no tiene pistas y las mías solo están en inglés, así que el robot no puede describir.
computer-guesses-only-english = El robot solo entiende inglés, así que no puede adivinar con este mazo.
computer-no-model = El robot no puede adivinar, porque no pude descargar o cargar su modelo. Quien me aloja puede ejecutar `parlour models`.
computer-does-both = El robot describe con las pistas del mazo, y adivina con las tuyas sin ver la carta.
computer-only-describes = Solo va a describir.
computer-only-guesses = Solo va a adivinar.
computer-does-neither = Elige otro mazo o quita el robot.
computer-plays-in-english = Solo juega en inglés.

computer-call-turn = { $players }, { $computer } describe { $audience }. La categoría es **{ $category }**. Los { $time } para adivinar empiezan al pulsar **Vamos**.
computer-call-all-play = { $players }, hay ♠ **ronda abierta**: { $computer } describe una carta para todo el mundo, y el siguiente turno es para el equipo que acierte primero. La carta sale al pulsar **Vamos**.
computer-call-final = { $players }, llegó la 🏁 **final**: { $computer } describe una carta para todo el mundo y, si { $side } acierta primero, gana. La carta sale al pulsar **Vamos**.
computer-to-play = 🤖 Le toca a { $side }…
computer-under-way = { $occasion }: { $describers }, ¡a dar pistas, aquí o por MD! Adivina el robot.
computer-under-way-alone = { $occasion }: { $computer } está describiendo.
computer-last-clue = Esa fue mi última pista.
computer-sat-out = 🤖 { $side } no juega este turno: le falta quien describa o quien adivine.
computer-lost-model = 🤖 No pude descargar o cargar el modelo con el que adivina el robot, así que solo va a describir. Quien me aloja puede ejecutar `parlour models`.
computer-lost-model-and-left = 🤖 No pude descargar o cargar el modelo con el que adivina el robot, y este mazo no tiene pistas que pueda dar, así que salió de la partida.
computer-button-take-over = Que entre el robot

## Describe: pictures

describe-picture-next-category = Toca: { $category }
describe-picture-next-at-finish = Le toca
describe-picture-winner = ¡Ganó!
describe-picture-next = JUEGA

describe-look-circle = Círculo
describe-look-square = Cuadrado
describe-look-heart = Corazón
describe-look-star = Estrella
describe-look-diamond = Rombo
describe-look-umbrella = Paraguas
describe-look-blossom = Flor
describe-look-drop = Gota
describe-look-ghost = Fantasma
describe-look-top-hat = Sombrero

describe-spinner-spinning = Girando…
describe-spinner-sector =
    { $sector ->
        [wide-green] Verde ancho
        [narrow-green] Verde estrecho
        [orange] Naranja
       *[red] Rojo
    }
describe-spinner-prize =
    { $places ->
        [0] Nada
       *[other] { places }
    }

describe-alt-spinner =
    { $sector ->
        [wide-green] La ruleta se detiene en el verde ancho: { places }.
        [narrow-green] La ruleta se detiene en el verde estrecho: { places }.
        [orange] La ruleta se detiene en el naranja: nadie se mueve.
       *[red] La ruleta se detiene en el rojo: nadie se mueve.
    }
describe-alt-board = Tablero de Describe, con la META en la { $finish }.
describe-alt-on-start = en SALIDA ({ $category })
describe-alt-on-segment = en la { $number } ({ $category })
describe-alt-on-finish = en la META
describe-alt-past-finish = { $places } más allá de la META
describe-alt-forward = avanza { $places }
describe-alt-back = retrocede { $places }
describe-alt-next = le toca
describe-alt-wins = gana

## Around & Around: rules

around-rules =
    ## Around & Around
    Lleva tus dos pirámides, la mediana y la pequeña, a la **Zona Segura** del centro. Pulsa **Tirar** cuando te llame; si hay algo que elegir, te pregunto.

    {""}**Para salir de casa** hace falta una ⭐, y sale primero la mediana. Tiro por ti hasta sacar la estrella; luego tiras de nuevo para ver dónde cae.

    {""}**Moverse.** Tira y elige una ficha. Avanza por su nivel, en el sentido del reloj, hasta la siguiente casilla con ese símbolo, y la casilla actúa:
    🔼 Triángulo azul: sube un nivel, hacia el centro. Desde el interior, llega a la Zona Segura.
    🔻 Triángulo rojo: baja un nivel. Desde el exterior, vuelve a casa.
    ✚ Una carta para ti, que suele ayudar.
    ◯ Una carta para quien juega después, que no suele ayudar.
    ⭐ Una carta fuerte: la lees y se la das a quien quieras, o te la quedas.

    {""}**Cartas.** Quien recibe una carta elige qué ficha la cumple. La casilla donde caiga esa ficha no hace nada.

    {""}**Torres.** Si caes sobre una ficha, queda atrapada hasta que te vayas. Pero una mediana no puede atrapar a una pequeña: si cae encima, vuelve a casa. Los botones te avisan con ⚠️.

    El **Dado automático** tira por ti, y solo te llamo para elegir. Si no respondes en 75 segundos, juego por ti hasta que vuelvas. Con `/leave` le dejas tu lugar al robot y con `/join` lo recuperas, pero la partida termina cuando se va la última persona.

    -# Diseñado por Katelynn Simcox para las pirámides Icehouse. La disposición del tablero y las cartas son de Parlour.

## Around & Around: help

around-blurb = **{ around-title }**: una carrera de dados para dos, tres o cuatro personas, o tú contra el robot. `/start game:around`
around-advice-away = Apareces como ausente, así que estoy jugando por ti. Pulsa **Ya volví** debajo del tablero.
around-advice-wait = La partida avanza sola. Te aviso cuando te toque.

## Around & Around: the lobby

around-title = Around & Around
around-pitch = Una carrera de dados para dos, tres o cuatro personas: lleva tus dos pirámides a la Zona Segura.
around-too-few = Falta una persona. Si quieres jugar ya, pulsa **Añadir robot**.
around-quick-start = Inicio rápido: las medianas empiezan en el tablero
around-home-start = Todo el mundo empieza en casa y necesita una estrella para salir
around-button-quick-start = Inicio rápido
around-button-home-start = Empezar en casa

## Around & Around: terms

around-computer = Robot { $colour }

around-size =
    { $size ->
       *[medium] mediana
        [small] pequeña
    }
around-level =
    { $level ->
       *[outer] exterior
        [middle] medio
        [inner] interior
    }
around-own-piece = { around-size } propia
around-rival-piece = { around-size } de { $colour }

around-move-home = la { $piece } vuelve a casa
around-move-bounce = la { $piece } rebota en la { $other } y vuelve a casa
around-move-safe = la { $piece } llega a la Zona Segura
around-move-to-level =
    { $way ->
        [out] la { $piece } sale al nivel { around-level }
        [up] la { $piece } sube al nivel { around-level }
        [down] la { $piece } baja al nivel { around-level }
       *[along] la { $piece } va por el nivel { around-level }
    }
around-move-pinning = { $movement } y atrapa a la { $other }

around-card-name =
    { $card ->
        [shooting-star] Estrella fugaz
        [rocket-boots] Botas cohete
        [friends-in-high-places] Buenos contactos
        [hot-air-balloon] Paseo en globo
        [beanstalk] Habichuelas mágicas
        [red-carpet] Alfombra roja
        [magic-lantern] Lámpara mágica
        [body-swap] Cambio de cuerpo
        [musical-chairs] Juego de las sillas
        [revolving-door] Puerta giratoria
        [trapdoor] Trampilla
        [meteor-strike] Meteorito
        [helter-skelter] Tobogán
        [whirlwind] Torbellino
        [left-the-oven-on] ¡El horno encendido!
        [black-hole] Agujero negro
        [leg-up] Un empujoncito
        [secret-staircase] Escalera secreta
        [trampoline] Cama elástica
        [rope-ladder] Escalera de cuerda
        [tailwind] Viento en popa
        [rise-and-shine] ¡A levantarse!
        [spare-key] Llave de repuesto
        [taxi-s-here] Llegó el taxi
        [come-out-and-play] Sal a jugar
        [pounce] ¡Al ataque!
        [piggyback] A caballito
        [after-you] Tú primero
        [second-wind] Segundo aire
        [early-bird] A quien madruga
        [cabin-fever] A tomar el aire
        [roller-skates] Patines
        [banana-skin] Cáscara de plátano
        [loose-floorboard] Tabla suelta
        [slippery-slope] Cuesta abajo
        [wrong-turning] Camino equivocado
        [missed-a-step] Paso en falso
        [forty-winks] Siesta
        [tea-break] Pausa para el café
        [shoelace-undone] Cordón desatado
        [cold-feet] Mejor no
        [greasy-pole] Palo enjabonado
        [headwind] Viento en contra
        [mistaken-identity] Te confundí con alguien
        [dizzy-spell] Mareo
        [lift-out-of-order] Ascensor averiado
        [fire-drill] Simulacro de incendio
        [happy-accident] Golpe de suerte
       *[other] { $name }
    }
around-order-up = sube un nivel
around-order-down = baja un nivel
around-order-out = saca una ficha de casa
around-order-home = manda una ficha a casa
around-order-restart = vuelve a la casilla de la esquina
around-order-forward =
    { $squares ->
        [one] avanza { $squares } casilla
       *[other] avanza { $squares } casillas
    }
around-order-back =
    { $squares ->
        [one] retrocede { $squares } casilla
       *[other] retrocede { $squares } casillas
    }
around-order-across = cruza al lado opuesto
around-order-pounce = salta sobre un rival del mismo nivel
around-order-swap = intercambio con un rival del nivel de arriba
around-order-again = juega otra vez
around-order-rest = pierde un turno

## Around & Around: the race

around-game-on = 🎉 **¡A jugar!** Lleva tus dos pirámides, la mediana y la pequeña, de casa a la **Zona Segura**. Con 🔼 suben un nivel (exterior, medio, interior) y con 🔻 bajan uno.
around-absent = 💤 Jugaré por { $player } hasta que pulse **Ya volví**.
around-seated = 👋 { $player } releva al robot y juega con { $colour }.
around-vacated = 🤖 Ahora el robot juega con { $colour }.

around-pieces-together = las dos { $place }
around-pieces-apart = mediana { $medium }, pequeña { $small }
around-at-home = en casa
around-on-level = en el nivel { around-level }
around-safe = a salvo
around-pinned = { $place } bajo la { $other }
around-note-resting = pierde un turno
around-note-away = 💤 ausente
around-note-auto-roll = dado automático

around-won = 🏆 ¡Gana { $winner }, con las dos pirámides en la Zona Segura! Gracias por jugar, { $players }.
around-rolling-for-star = 🎲 Buscando una ⭐ para salir de casa…
around-rolling = { $player } está tirando el dado…
around-choosing = { $player } está eligiendo…
around-call-roll = { $player }, te toca. ¡Pulsa **Tirar**!
around-call-enter = { $player }, ¡con esa ⭐ puedes salir! Pulsa **Tirar** otra vez para ver adónde vas.
around-call-piece = { $player }, sacaste { $symbol }. ¿Qué ficha mueves?
around-call-aim = { $player }, te salió **{ $card }**: { $order }. ¿Para quién es?
around-call-obey = { $player }, te tocó **{ $card }**: { $order }. Elige tu jugada.

around-refuse-over = Esa partida ya terminó. Pulsa **Revancha** o abre una nueva con `/start`.
around-refuse-not-seated = No estás en esta partida. Con `/join` ocupas el lugar de un robot.
around-refuse-not-your-step = Ahora le toca a { $player }. Te aviso cuando te toque a ti.
around-refuse-choose-first = Antes tienes que elegir. Pulsa un botón numerado; los verás con `/board`.
around-refuse-no-such-choice = Esa opción no está disponible ahora. Mira qué puedes hacer con `/board`.
around-refuse-not-absent = Eso es para quien aparece como ausente. ¡Ya sé que estás aquí!
around-refuse-already-seated = Ya estás jugando con { $colour }. Te aviso cuando te toque.
around-refuse-no-free-seat = Hay gente en todos los lugares. Usa `/join` si alguien se va, o `/start` en otro canal.
around-refuse-colour-taken = { $colour } no está libre. Con `/join` sin color ocupas un lugar que sí lo esté.

## Around & Around: buttons

around-button-roll = Tirar
around-button-back = Ya volví
around-button-auto-roll = Dado automático sí/no
around-button-rules = Reglas

around-choice-let-out = sacar la { around-size } de casa
around-choice-swap = cambiar la { around-size } por la { $other }
around-choice-swap-rival-home = cambiar la { around-size } por la { $other }, que va a casa
around-choice-swap-own-home = la { around-size } va a casa tras cambiarse con la { $other }
around-choice-on-self = para ti: { $outcome }
around-choice-on-player = para { $player }: { $outcome }
around-outcome-none = sin efecto
around-outcome-wins = gana la partida
around-outcome-home = una ficha vuelve a casa
around-outcome-yours-home = se cambia con tu { around-size }, que va a casa
around-outcome-yours-down = se cambia con tu { around-size }, que baja un nivel
around-outcome-yours-maybe-home = el cambio puede mandar tu { around-size } a casa
around-outcome-yours-maybe-down = el cambio puede bajarte un nivel

## Around & Around: the log

around-log-rolled = { $player } sacó { $symbol }
around-log-rolled-again = { $turn }, luego { $symbol }
around-log-let-out = { $turn } y salió con la { around-size }
around-log-moved = { $turn }: { $movement }
around-log-rival-moved = { $turn }; { $movement }
around-log-drew = { $turn }. *{ $card }* ({ $order })
around-log-played-on = { $turn } para { $player }
around-log-no-effect = { $turn }: sin efecto

around-log-resting = Turno perdido para { $players }.
around-log-pinned = Sin jugada para { $players }.
around-log-no-star = Sin estrella para { $players }.

## Around & Around: pictures

around-picture-title = Around & Around
around-picture-safe-house-left = ZONA
around-picture-safe-house-right = SEGURA
around-picture-computer = Robot
around-picture-initial =
    { $colour ->
       *[red] R
        [blue] Z
        [green] V
        [yellow] A
    }
around-picture-wins = ¡Gana { $colour }!
around-picture-resting = { $colour } descansa
around-picture-to-roll = Tira { $colour }
around-picture-to-choose = Elige { $colour }
around-alt-board = Tablero de Around & Around: niveles exterior, medio e interior alrededor de la Zona Segura.

## Quickfire

quickfire-title = Quickfire
quickfire-rules =
    ## Quickfire
    Yo doy las pistas y ustedes adivinan. No hay sala: juega cualquiera que escriba en el canal. Empieza una partida con `/start game:quickfire`.

    {""}**Cada carta.** Digo su categoría y doy mi pista más difícil. Cada 8 segundos llega una más fácil, luego cuántas letras tiene y por cuál empieza, y al final la respuesta. ✅ es acierto, aun con erratas, y 🤏 es casi.

    {""}**Puntos.** Quien acierta primero gana 3 con la primera pista, 2 con la segunda y 1 después.

    {""}**Vidas.** Comparten tres, y cada carta sin acertar cuesta una. Quien ya haya intentado responder puede **Saltar** gratis, hasta tres veces por partida en total. Si nadie escribe, no se pierde ninguna vida y hago una pausa.

    {""}**El final.** La partida termina con la última vida, o con `/game end`. Acierten en grupo todas las cartas que puedan; gana quien sume más puntos.

    Añade `category` a `/start` para jugar una sola categoría, o `deck` para usar cualquier mazo con pistas. Las mías están en inglés.
quickfire-blurb = **{ quickfire-title }**: yo doy las pistas y tú adivinas, a solas o con quien ande por ahí. `/start game:quickfire`
quickfire-advice = Escribe en el canal de la partida tu respuesta a mi última pista. Cualquiera puede, sin necesidad de unirse.
quickfire-opening = ⚡ **¡Quickfire!** Yo doy las pistas y responde quien quiera: basta con escribir. Comparten tres vidas.
quickfire-to-beat = el récord aquí es de { entries }
quickfire-worth =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
quickfire-button-skip =
    { $skips ->
        [one] Saltar (queda { $skips })
       *[other] Saltar (quedan { $skips })
    }
quickfire-next-soon = Ya viene la siguiente carta.
quickfire-stopped = Paré el reloj, y la carta conserva sus pistas.

quickfire-found = ✅ ¡{ $entry }! { $player } acertó en { $time }: **+{ $points }**
quickfire-best-passed = 🔥 ¡Nuevo récord aquí! ¡A ver hasta dónde llega!
quickfire-so-far =
    { $entries ->
        [one] { $entries } acierto
       *[other] { $entries } aciertos
    }
quickfire-others = y { $others } más
quickfire-missed =
    💔 Era { $entry }. { $lives ->
        [0] Esa era la última vida.
        [one] ¡Queda una vida!
       *[other] Quedan { $lives } vidas.
    }
quickfire-ignored = Era { $entry }. Nadie respondió, así que no se pierde ninguna vida.
quickfire-skipped = ⏭️ { $player } se saltó { $entry }.
quickfire-unfinished = Era { $entry }.

quickfire-over = 🏁 Se acabó la partida, con un total de **{ entries }**. { $verdict }
quickfire-best-none = ¡A intentarlo otra vez!
quickfire-points = Puntos: { $players }

quickfire-refuse-no-seats = No hace falta unirse. ¡Solo escribe tus respuestas en el canal!
quickfire-refuse-not-guessed = Primero intenta responder, y después podrás saltar.
quickfire-refuse-no-skips = No quedan saltos en esta partida. ¡Sigue intentándolo!
quickfire-refuse-nothing-to-skip = Esa carta ya quedó atrás, y la siguiente está en camino.

## Slash commands

slash-start = Abre una partida en este canal
slash-join = Únete a la partida o cambia de equipo
slash-leave = Sal de la partida
slash-go = Empieza la partida, reanúdala o arranca tu turno
slash-pass = Pasa la carta que estás describiendo
slash-foul = Marca una falta que oíste
slash-spin = Gira la ruleta
slash-roll = Tira el dado en Around & Around
slash-board = Mira cómo va la partida y a quién le toca
slash-help = Qué es Parlour, cómo empezar y qué hacer ahora
slash-rules = Cómo se juega
slash-game-pause = Detén el reloj hasta que alguien reanude la partida
slash-game-skip = Sáltate a quien lleve un minuto sin responder
slash-game-kick = Saca a alguien de la partida
slash-game-end = Termina la partida de este canal
slash-listen = Elige si puedo escucharte en una llamada
slash-cards = Elige dónde aparecen tus cartas secretas
slash-deck-import = Crea un mazo a partir de un archivo
slash-deck-add = Escribe cartas en un mazo sin que nadie más las vea
slash-deck-list = Mira con qué mazos puedes jugar
slash-deck-answers = Mira o quita las respuestas extra que acepta este servidor
slash-deck-export = Descarga un mazo como archivo
slash-deck-delete = Borra un mazo
slash-deck-language = Indica en qué idioma está un mazo
slash-settings = Mira o cambia los ajustes de este servidor
slash-stats = Mira las estadísticas de alguien en este servidor
slash-leaderboard = Mira la clasificación de este servidor
slash-forget-me = Borra todo lo que el bot guarda sobre ti
slash-game = Que no pare la fiesta
slash-deck = Los mazos propios de este servidor

option-rules = Clásicas, o de fiesta (solo una persona describe, las faltas cuestan menos y hay robos)
option-style = Pistas por escrito o en voz alta
option-seconds = Cuánto dura un turno
option-length = Casillas de la SALIDA a la META
option-describers = Cuántas personas describen en un equipo de tres o más
option-passes = Pases permitidos por turno
option-deck = Con qué mazo jugar
option-language = En qué idioma jugar
option-deck-language = El idioma de sus cartas
option-game = Describe, la carrera de dados Around & Around, o Quickfire, donde yo doy las pistas
option-deck-name = El nombre del mazo
option-mode = Cómo jugar Describe
option-team = Si no eliges, entras en el más pequeño
option-category = Si no eliges, sirven para cualquier casilla
option-one-category = Para Quickfire: jugar una sola categoría
option-foul = Qué se pierde con una falta
option-reset = Volver a los ajustes originales del bot
option-listening = Activado, cuentan tus respuestas en voz alta; desactivado, nunca decodifico tu voz
option-where = Por MD, o aquí, donde solo tú las ves
option-player-to-kick = A quién
option-file = Un archivo CSV, o una lista con una entrada por línea
option-player-for-stats = Si no eliges a nadie, ves las tuyas

## The practice table

page-locale = es
page-title = Mesa de práctica de Parlour
page-title-seated = { $name } · { page-title }
page-subtitle = Mesa de práctica
page-needs-javascript = La mesa de práctica necesita JavaScript.
page-offline = No logro conectar con Parlour. Vuelve a iniciarlo y la partida continuará.

page-seats = Asientos
page-microphone = Micrófono
page-microphone-about = Adivina en voz alta desde el asiento que ocupas. No se graba nada, y ningún sonido sale de este dispositivo.
page-microphone-refused = El navegador no dio acceso a ningún micrófono. Conecta uno, permítelo en esta página y vuelve a intentarlo.
practice-bad-audio = Envía como máximo un segundo de muestras de 16 bits, con una frecuencia de 4000 a 384 000.
page-add-seat = Añadir asiento
page-remove-seat = Quitar el asiento de { $name }
page-remove-seat-warning = { $name } sale de la partida y se borran sus estadísticas.
page-remove-seat-confirm = Quitar
page-seat-name = Nombre
page-seat-shortcut = Ocupar este asiento (Alt+{ $number })
page-seat-awaited = Le toca
page-seat-mine = Tú
page-unread = sin leer
page-someone = Alguien

page-hint-idle = Eres { $name }. Elige otro asiento para hacer de otra persona.
page-hint-open = El reloj corre, { $name }. Escribe en el canal.
page-hint-yours = Te toca, { $name }.
page-hint-theirs = Es el turno de { $names }. Ocupa su asiento para seguir.
page-hint-guess = Escribe tus respuestas en el canal, { $name }.
page-hint-switch = El turno está en marcha. Para adivinar, cambia a { $names }.
page-countdown = ⏳ { seconds }

page-board = Tablero
page-channel-name = noche-de-juegos
page-channel = # { page-channel-name }
page-channel-readers = Esto lo ve todo el mundo
page-channel-messages = Mensajes del canal
page-channel-box = Mensaje o /comando como { $name }
page-dm-tab = Privado
page-dm = Mensajes privados
page-dm-reader = Solo los ve { $name }
page-dm-messages = Mensajes privados de este asiento
page-dm-empty = Cuando te toque describir, tus cartas secretas llegarán aquí.
page-dm-box = Escribe una pista como { $name }

page-welcome-heading = Toma asiento
page-welcome = Este es el bot de verdad, y esta página hace de Discord. Juega a solas o haz de todo el grupo: elige un asiento arriba para hablar y pulsar botones como esa persona.
page-try-alone = ⚡ Jugar a solas
page-try-alone-about = Quickfire: yo doy las pistas, tú escribes las respuestas y tienes tres vidas.
page-try-computer = 🤖 Hacer equipo con el robot
page-try-computer-about = Describe, en versión individual. El robot y tú se turnan para dar pistas y adivinar.
page-try-describe = 💬 Jugar Describe
page-try-describe-about = Haz que tu equipo adivine cartas secretas contra reloj. Juega toda la mesa.
page-try-around = 🎲 Jugar Around & Around
page-try-around-about = Una carrera de dados, contra el resto de la mesa o contra el robot.
page-try-typing = O haz como en Discord: escribe `/start` abajo, o `/` para ver todos los comandos.

page-bot-tag = Bot
page-only-you = Solo tú puedes ver esto
page-send = Enviar
page-suggestions = Sugerencias
page-commands = Comandos
page-command = /{ $name }: { $about }.
page-command-with-file = { page-command } Pulsa Enter para elegir el archivo.
page-option-range = { $about } (de { $least } a { $most })
page-option-needed = { $about } (obligatorio)
page-form-cancel = Cancelar
page-form-submit = Añadir
page-form-too-long = Aquí caben { $most } caracteres como máximo.

practice-mark-right = Acierto
practice-mark-close = Casi
practice-other-site = La mesa de práctica solo responde a su propia página. Abre la dirección que mostró parlour.
practice-message-length = Un mensaje lleva de 1 a { $most } caracteres.
practice-no-such-seat = Ese asiento no existe.
practice-bad-name = Un nombre lleva de 1 a { $most } caracteres, en una sola línea.
practice-name-taken = Ya hay alguien aquí con ese nombre. Prueba con otro.
practice-table-full = La mesa está llena: tiene { $most } asientos.
practice-seat-permanent = Solo se pueden quitar los asientos añadidos.
practice-seat-unsaved = No pude guardar ese asiento: { $error }.
practice-no-such-command = No conozco ese comando. Escribe / para verlos todos.
practice-not-in-dm = /{ $command } funciona en el canal. Pruébalo allí.
practice-no-options = /{ $command } no lleva opciones.
practice-no-such-option = /{ $command } no tiene ninguna opción llamada { $option }.
practice-not-one-of = { $option } admite estos valores: { $words }.
practice-not-in-range = { $option } necesita un número entero de { $least } a { $most }.
practice-nobody-called = En la mesa nadie se llama { $name }.
