### A model-written translation of en/parlour.ftl into Brazilian Portuguese.

## Lists, numbers and colours

language-name = Português
list = { $others } e { $last }
labelled = { $label }: { $text }
seconds = { $seconds } s
seconds-and-tenths = { $whole },{ $tenths } s
entries =
    { $entries ->
        [0] { $entries } cartas
        [one] { $entries } carta
       *[other] { $entries } cartas
    }
turns =
    { $turns ->
        [0] { $turns } turnos
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
places =
    { $places ->
        [0] { $places } casas
        [one] { $places } casa
       *[other] { $places } casas
    }

colour-red = Vermelho
colour-blue = Azul
colour-green = Verde
colour-yellow = Amarelo

## Categories and fouls

category-person = Pessoa
category-world = Mundo
category-object = Objeto
category-action = Ação
category-nature = Natureza
category-random = Aleatório
category-control = Controle
category-any = ♠ qualquer categoria

foul-reason =
    { $rule ->
        [said-answer] disse “{ $word }”, que é a resposta
       *[said-part] disse “{ $word }”, que faz parte da resposta
        [derivative] disse “{ $word }”, que tem a mesma raiz da resposta
        [disguise] deu a resposta disfarçada
        [first-letter] entregou a primeira letra
        [spelling] entregou algumas letras
        [length] entregou o número de letras
        [rhyme] deu uma dica sobre o som da resposta
    }
foul-typed = { $describer } { foul-reason }.
foul-held-back = 🚫 Segurei essa: você { foul-reason }. Ninguém viu, então tente outra dica.
foul-called = Quem marcou foi { $player }.

## Service

service-no-game = Não tem nenhum jogo aqui. Abra um com `/start`.
service-old-game = Esse botão é de um jogo antigo. `/board` mostra o que está rolando agora, e `/start` abre um jogo novo.
service-not-in-dm = Isso só funciona no canal de um servidor. Tente por lá!
service-busy = Não estou dando conta deste canal, e essa eu perdi. Tente de novo daqui a pouco.
service-double-tap = Pareceu um toque duplo, então só contei o primeiro. Se foi de propósito, aperte de novo.
service-cannot-save = ⚠️ Não estou conseguindo salvar, então isso não valeu. Tente de novo daqui a pouco e, se continuar assim, avise quem me hospeda.
service-stalled = ⚠️ Não estou conseguindo salvar, então o jogo está parado. Vou continuar tentando.
service-broke = Deu algo errado do meu lado, e isso não valeu. Tente de novo, por favor.
service-set-aside = ⚠️ Não consegui ler o jogo salvo deste canal, então deixei separado para quem me hospeda. Abra um novo com `/start`.
service-which-game = Você está descrevendo em mais de um canal, então não repassei essa dica. Mande de novo usando **Responder** na carta certa.
service-going-offline = 🔌 Vou ter que ficar offline. Nada se perde: chamo vocês quando voltar.
service-not-forgotten = ⚠️ Não consegui terminar de apagar seus dados. Use `/forget-me` de novo daqui a pouco, por favor.
service-forgotten = Pronto: esqueci você. Volte quando quiser.

service-other-rules = Regras de { $game }
service-unknown-command = Esse eu não conheço. `/help` mostra o que dá para fazer.
service-option-missing = Faltou a opção `{ $option }`. Preencha e tente de novo.
service-bad-option = Esse valor de `{ $option }` não serve. Escolha um dos que o Discord oferece.
service-bad-number = `{ $option }` precisa de um número inteiro de { $least } a { $most }.
service-bad-deck-name = O nome de um baralho tem de 1 a { $most } caracteres e não pode ter `+`, `"` nem `\`.
service-bad-deck = { service-bad-deck-name } Para misturar, junte um baralho com um dos meus, como em `piadas + standard`.
service-cards-by-dm = Suas cartas secretas chegam por DM. Com `/cards here`, elas aparecem no canal do jogo, só para você.
service-cards-here = Suas cartas secretas aparecem no canal do jogo, só para você. Com `/cards dm`, elas chegam por DM.
service-confirm-forgetting = Isso apaga seu histórico e suas preferências em todos os servidores e tira você de qualquer jogo em que esteja. Os baralhos que você criou continuam nos servidores, sem o seu nome. Não dá para desfazer.
service-forget-me-button = Sim, pode me esquecer
service-lobby-opened = Sua sala está aberta, e você já está nela.
service-game-begun = Bora lá!
service-lacks-files = ⚠️ Sem a permissão **{ $permission }** aqui, não consigo mostrar o tabuleiro.
service-lacks-reactions = ⚠️ Sem a permissão **{ $permission }** aqui, não consigo marcar os palpites certos.
service-lacks-history = ⚠️ Sem a permissão **{ $permission }** aqui, não consigo marcar os palpites certos nem ver o que perdi depois de uma queda.
service-lacks-connect = ⚠️ Sem a permissão **{ $permission }**, não consigo reler o chat deste canal de voz para ver o que perdi depois de uma queda.
service-how-to-grant = Quem gerencia o servidor pode liberar isso em Editar canal → Permissões.
service-slowmode = ⚠️ O modo lento daqui só deixa cada pessoa dar um palpite a cada { $time }. Desative em Editar canal ou jogue em outro canal.
service-cannot-play = Não consigo comandar um jogo aqui sem { $permissions }. { service-how-to-grant }
service-private-thread = Ainda não estou neste tópico privado. Para me adicionar, me mencione aqui com @ e o meu nome. Depois, tente de novo.
service-unattached = ⚠️ Não consegui anexar o arquivo. Veja se tenho a permissão **{ permission-attach-files }** aqui e tente de novo.
service-muted = Não consigo escrever em { $channel }, então seu jogo lá está parado. Preciso de **{ permission-view-channel }** e **{ permission-send-messages }** e, se for um tópico, ele não pode estar trancado. { service-how-to-grant } Se o tópico for privado, me mencione lá para me adicionar. Depois, use `/go` por lá.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-add-reactions = Adicionar reações
permission-read-history = Ver histórico de mensagens
permission-attach-files = Anexar arquivos
permission-connect = Conectar

## Help

help-about = Eu sou o **Parlour** e comando jogos para a galera. Dou as cartas, marco o tempo, apito as faltas e cuido do placar.
help-how-to-start = Abra um jogo em qualquer canal de um servidor, e o pessoal entra com `/join`. Durante o jogo, `/board` mostra como estão as coisas.
help-now = **Agora:** { $advice }
help-not-seated = Você não está no jogo de **{ $game }** daqui. Para entrar, use `/join`.
help-lobby-ready = Quando todo mundo tiver entrado, aperte **Começar** na sala ou use `/go`.
help-paused = O jogo está pausado. { party-how-to-resume }
help-mention =
    👋 { $player } { $advice }
    -# `/help` explica mais, e só você vê.
help-playing-in = Você está jogando **{ $game }** em { $channel }.
help-stranger = Oi! Por aqui eu só repasso dicas enquanto você está descrevendo. Para jogar, use `/start` ou `/join` no canal de um servidor; `/help` explica o resto.

## Settings

mode-teams = Times
mode-free-for-all = Cada um por si
mode-together = Cooperativo
style-text = texto
style-voice = voz
rules-classic = clássicas
rules-party = de festa
rules-house = da casa
forfeit-turn = o turno
forfeit-entry = só a carta

summary-mode = { $mode }, por { $style }
summary-timer = turnos de { $seconds } s
summary-length = CHEGADA na casa { $length }
summary-one-describer = uma pessoa descreve
summary-passes =
    { $passes ->
        [0] sem passes
        [one] { $passes } passe
       *[other] { $passes } passes
    }
summary-foul = falta custa { $forfeit }
summary-steals = vale roubar
summary-deck = baralho: { $deck }

settings-heading = Os jogos daqui começam assim:
settings-heading-saved = Salvo. Os novos jogos daqui começam assim:
settings-rules = Regras: **{ $rules }**
settings-style = Estilo: **{ $style }**
settings-timer = Tempo: **{ seconds }**
settings-length = Percurso: **{ $length } casas**
settings-describers = Pessoas descrevendo ao mesmo tempo: **{ $describers }**
settings-passes = Passes: **{ $passes }**
settings-foul = Falta custa: **{ $forfeit }**
settings-steals =
    { $steals ->
        [on] Vale roubar: **sim**
       *[off] Vale roubar: **não**
    }
settings-deck = Baralho: **{ $deck }**
settings-language = Idioma: **{ $name }**
settings-set-here = { $setting } (ajuste deste servidor)
settings-footer = Quem gerencia o servidor pode mudar tudo isso com as opções de `/settings`.
settings-managers-only = Para mudar os padrões, é preciso ter a permissão Gerenciar servidor. Se for só para um jogo, use as mesmas opções em `/start`.

## Records

stats-none = { $player } ainda não tem histórico aqui. Abra um jogo com `/start`!
stats-results =
    {""}**{ $game }**: { $won ->
        [0] nenhuma vitória
        [one] { $won } vitória
       *[other] { $won } vitórias
    } em { $played ->
        [one] { $played } jogo
       *[other] { $played } jogos
    }
stats-described =
    descreveu { $entries ->
        [one] { $entries } carta
       *[other] { $entries } cartas
    }
stats-guessed =
    acertou { $entries ->
        [one] { $entries } carta
       *[other] { $entries } cartas
    }
stats-best-turn =
    melhor turno: { $entries ->
        [one] { $entries } carta
       *[other] { $entries } cartas
    }
stats-fastest = resposta mais rápida: { $time }
leaderboard-none = Ninguém tem histórico aqui ainda. Abra um jogo com `/start`!
record-unfinished = { $name }: nenhum jogo terminado ainda
leaderboard-line = { $player }: venceu { $won } de { $played }

## Party

party-someone = Alguém
party-computer =
    { $number ->
        [1] Robô
       *[other] Robô { $number }
    }
party-replaced = 🛑 { $player } substituiu o jogo que estava dormindo aqui.
party-left = 👋 { $player } saiu do jogo.
party-kicked = 👋 { $by } tirou { $player } do jogo.
party-paused = ⏸️ { $player } pausou o jogo.
party-deserted = ⏸️ Parece que todo mundo sumiu, então pausei o jogo.
party-muted = ⏸️ Fiquei um tempo sem conseguir escrever aqui, então pausei o jogo.
party-asleep = 💤 Ficou tudo tão quieto que botei o jogo para dormir. Ele fica guardado.
party-how-to-resume = Quem está no jogo pode apertar **Continuar** ou usar `/go` para retomar.
party-resumed = ▶️ { $player } retomou o jogo.
party-restarted = 🔌 Tive que reiniciar. Foi mal!
party-lost-touch = 🔌 Fiquei um tempo sem conexão com o Discord. Foi mal!
party-unsaved = 🔌 Fiquei um tempo sem conseguir salvar. Foi mal!
party-nudge = 🔔 Ainda por aí?
party-nudge-with-skip = 🔔 Ainda por aí? Daqui a pouco, quem está no jogo vai poder tocar em frente com `/game skip`.
party-skip-offer = ⌛ Ainda estamos esperando { $players }. Quem está no jogo pode tocar em frente.
party-skipped = ⏭️ { $by } pulou a vez de { $players }.
party-ended = 🛑 { $player } encerrou o jogo. `/start` abre um novo.
party-finished-early = 🛑 { $player } encerrou o jogo.
party-emptied = Todo mundo saiu, então o jogo acabou. `/start` abre um novo.
party-expired = Ninguém começou o jogo, então fechei a sala. `/start` abre uma nova.
party-ask-end = Encerrar o jogo para todo mundo? Não dá para desfazer.
party-series =
    { $games ->
        [one] 🏅 Placar de hoje, depois de { $games } jogo: { $wins }
       *[other] 🏅 Placar de hoje, depois de { $games } jogos: { $wins }
    }
party-start-again = `/start` abre um jogo novo.
party-found-asleep = 💤 Tem um jogo de { $game } dormindo aqui, com { $players }.
party-unreachable =
    { $play ->
        [waiting] { $player }, não consigo falar com você por DM. Aperte **Ver minha carta**, e suas cartas vão aparecer aqui, só para você. Estamos esperando!
       *[going] { $player }, não consigo falar com você por DM. Aperte **Ver minha carta**, e suas cartas vão aparecer aqui, só para você.
    }
party-button-rematch = Revanche
party-button-reopen = Voltar para a sala
party-button-skip = Pular
party-button-yes-end = Sim, encerrar
party-button-resume = Continuar
party-button-resume-it = Continuar esse jogo
party-button-replace = Trocar por um jogo novo
party-button-show-secret = Ver minha carta

done = Pronto.
done-go = É com você! Sua carta já vai chegar.
done-join = Pronto, você entrou!
done-leave = Você saiu. Para voltar, use `/join`.
done-leave-last = Só restava você, então o jogo acabou. `/start` abre um novo.
done-pause = Jogo pausado. Sem pressa.
done-resume = Que bom que você voltou!
done-end = Valeu por jogar!

## Lobby

lobby-heading = 🎲 **{ $game }**, sala de { $starter }
lobby-playing = Quem joga: { $players }
lobby-computers =
    { $count ->
        [one] o robô
       *[other] { $count } robôs
    }
lobby-ready = Quando quiserem, é só apertar **Começar**.
lobby-too-many = Neste modo só cabem { $most } pessoas. Aperte **Opções** e escolha **Times**.
lobby-one-team = Precisa de dois times. Dividam o pessoal em duas cores ou apertem **Sortear times**.
lobby-small-team = O time { $colour } precisa de mais uma pessoa. Alguém topa mudar? Se não, apertem **Sortear times**.
lobby-closed = Esta sala já fechou.
lobby-begun = O jogo começou. Quem chegar depois também pode entrar.
lobby-options = Escolha quantas quiser. Cada mudança aparece na sala para todo mundo.
lobby-first = Quem começa: { $colour }
lobby-first-at-random = Quem começa: por sorteio
lobby-button-begin = Começar
lobby-button-join = Entrar
lobby-button-join-colour = Entrar no { $colour }
lobby-button-join-late = Entrar agora
lobby-button-leave = Sair
lobby-button-shuffle = Sortear times
lobby-button-options = Opções
lobby-button-add-computer = Adicionar robô
lobby-button-remove-computer = Tirar robô
lobby-button-this-language = Jogar em português
lobby-language-menu = Idioma: { $name }

## Listening in a call

call-button-listen = Ouvir nossa chamada
call-button-stop = Parar de ouvir
call-button-listen-to-me = Pode me ouvir
call-button-not-to-me = Não me ouça
call-lobby-joining = 🎙️ Estou me preparando para ouvir em { $call }. Na primeira vez pode levar um minuto.
call-lobby-listening = 🎙️ Ouvindo em { $call }.
call-hears-nobody = Ainda não ouço ninguém: apertem **{ call-button-listen-to-me }**.
call-hears-some = Só ouço { $heard }. Quem mais quiser, aperte **{ call-button-listen-to-me }**.
call-hears-everybody = Ouço todo mundo que está jogando.
call-joined =
    🎙️ Estou ouvindo em { $call }: gritou a resposta, é ponto.
    -# Só ouço quem concorda, e só enquanto tem carta em jogo. Nada é gravado nem enviado para lugar nenhum. `/listen` muda a sua escolha.
call-consent-on = 🎙️ Posso ouvir você na chamada de um jogo, em qualquer servidor, enquanto tiver carta em jogo. Só uso sua voz para apitar o jogo, e nunca a gravo nem envio para lugar nenhum.
call-consent-off = 🔇 Não ouço você em nenhuma chamada. Digite seus palpites ou peça para quem descreve apertar **{ describe-button-got-it }**. Se você me deixar ouvir, só uso sua voz para apitar o jogo, e nunca a gravo nem envio para lugar nenhum.
call-play-on = Sigam o jogo digitando ou com o botão **{ describe-button-got-it }**.
call-dropped = ⚠️ Caí da chamada e estou tentando voltar. { call-play-on }
call-back = 🎙️ Voltei a ouvir vocês.
call-behind = ⚠️ Não estou dando conta de pegar todos os palpites. Se não ouvirem o sininho, apertem **{ describe-button-got-it }**.
call-may-not-speak = ⚠️ Sem a permissão **Falar** na chamada, consigo ouvir, mas não tocar meus sons. { service-how-to-grant }
call-deafened = ⚠️ Desativaram meu áudio na chamada, então não ouço vocês até alguém da moderação reativar. { call-play-on }
call-empty = 🔇 Não tem ninguém em { $call }, então parei de ouvir.
call-removed = 🔇 Me desconectaram de { $call }. { call-play-on }
call-cannot-join = ⚠️ Não consegui entrar em { $call }. Precisa ter vaga para mim, e eu preciso de **{ permission-view-channel }** e **{ permission-connect }** lá. { call-play-on }
call-no-model = ⚠️ Não consegui carregar meu modelo de reconhecimento de fala. Quem me hospeda pode rodar `parlour doctor`. { call-play-on }
call-stopped = 🔇 { $player } pediu para eu parar de ouvir, então saí da chamada.
call-busy = Já estou ouvindo o jogo de { $channel }, e só posso ficar em uma chamada por servidor. { call-play-on }
call-join-first = Entre primeiro em um canal de voz e depois aperte **{ call-button-listen }** de novo.
call-not-listening = Não estou ouvindo nenhuma chamada neste jogo.
call-nothing-to-hear = Este jogo não se joga em voz alta. Posso ouvir em um jogo de Describe.
call-english-only = Só consigo acompanhar chamadas em inglês. { call-play-on }
call-not-built = Eu poderia ouvir a chamada e dar ponto pelo que vocês gritam, se quem me hospeda me compilasse com `--features voice`.

## Refusals

refuse-wrong-game = Essa jogada é de outro jogo. `/board` mostra o que dá para fazer aqui.
refuse-stale = Esse botão é de antes, e o jogo já andou.
refuse-occupied = Já tem um jogo aqui. Entre com `/join`, encerre com `/game end` ou use `/start` em outro canal ou em um tópico.
refuse-occupied-open = Já tem um jogo aqui, e qualquer pessoa pode digitar um palpite. Para jogar outro, encerre com `/game end` ou use `/start` em outro canal ou em um tópico.
refuse-no-secret = Você não tem nenhuma carta para descrever agora.
refuse-over = Esse jogo já acabou.
refuse-paused = O jogo está pausado.
refuse-not-paused = O jogo não está pausado.
refuse-already-begun = O jogo já começou.
refuse-did-not-play = Isso é só para quem jogou. `/start` abre um jogo novo.
refuse-not-seated = Você não está neste jogo. Para entrar, use `/join`.
refuse-not-taking-part = Nem precisa sair: neste jogo, participa quem digitar.
refuse-not-playing = Essa pessoa não está neste jogo. `/board` mostra quem está.
refuse-already-has-colour = Você já entrou. Para trocar, escolha outra cor: aperte o botão dela ou use `/join team`.
refuse-already-seated = Você já entrou. Aperte **Começar** quando todo mundo chegar.
refuse-full = Não tem mais lugar. Você pode assistir ou abrir um jogo em outro canal com `/start`.
refuse-seat-taken = O { $colour } já tem dono. Escolha outra cor.
refuse-no-computer = Não tem nenhum robô para tirar.
refuse-not-begun = O jogo ainda não começou. Aperte **Começar** ou use `/go` quando todo mundo chegar.
refuse-nobody-awaited = Ninguém está segurando o jogo. Já, já ele continua.
refuse-too-soon-to-skip = Calma, dê um minutinho. Você vai poder pular daqui a { $time }.
refuse-may-be-playing-aloud = A carta já chegou, e o jogo pode estar rolando em voz alta. O próprio time pode pular essa vez, e você também, depois de mais { $time } de silêncio.
refuse-just-kicked =
    { $minutes ->
        [one] Tiraram você deste jogo. Você pode assistir e voltar com `/join` daqui a um minuto.
       *[other] Tiraram você deste jogo. Você pode assistir e voltar com `/join` daqui a { $minutes } minutos.
    }
refuse-not-in-charge = Isso é com { $starter }, que abriu o jogo, ou com a moderação. Se quem abriu sair ou sumir por cinco minutos, fica liberado para quem está jogando. Você sempre pode sair com `/leave`.

## Decks

deck-size =
    { $count ->
        [0] { $number } cartas
        [one] { $number } carta
       *[other] { $number } cartas
    }
deck-saved = Salvei { $deck }: { $size } ({ $kinds }).
deck-replaced =
    { $lost ->
        [0] Ele substituiu um baralho de { $size }, e nenhuma ficou de fora do novo.
        [one] Ele substituiu um baralho de { $size }, e uma ficou de fora do novo.
       *[other] Ele substituiu um baralho de { $size }, e { $lost } ficaram de fora do novo.
    }
deck-added =
    { $added ->
        [0] Nenhuma carta nova para { $deck }, que tem { $size }.
        [one] Adicionei 1 carta a { $deck }, que agora tem { $size }.
       *[other] Adicionei { $added } cartas a { $deck }, que agora tem { $size }.
    }
deck-added-aliases =
    { $aliases ->
        [0] Nenhum sinônimo novo.
        [one] Adicionei 1 sinônimo a uma carta que já estava lá.
       *[other] Adicionei { $aliases } sinônimos a cartas que já estavam lá.
    }
deck-added-repeats =
    { $repeats ->
        [0] Nenhuma carta repetida.
        [one] 1 carta já estava lá.
       *[other] { $repeats } cartas já estavam lá.
    }
deck-hides-built-in = Neste servidor, ele fica no lugar do meu baralho { $deck } até ser apagado.
deck-how-to-play = Escolha esse baralho na sala ou com `/start deck`.
deck-language = Eu julgo as cartas de { $deck } neste idioma: { $name }. `/deck language` muda isso.
deck-deleted = Apaguei { $deck }, que tinha { $size }. Se algum jogo estiver usando esse baralho, ele segue normalmente.
deck-undo = Desfazer
deck-restored = { $deck } está de volta, com { $size }.
deck-restored-over = { $deck } está de volta, com { $size }, no lugar do que tinha { $other }.
deck-cannot-undo = Isso já foi desfeito, ou já faz tempo demais. `/deck list` mostra o que tem aqui agora.
deck-exported = Aqui está { $deck }.
deck-form-title = Adicionar a { $deck }
deck-form-label = Uma carta por linha, ou separe com vírgulas
deck-form-example =
    Sítio do vovô
    Mandioca | Aipim | Macaxeira
deck-list =
    { "**" }Baralhos**
    { $decks }
    -# Crie o seu com `/deck add` ou `/deck import`.
deck-list-line = { $deck } ({ $size })
deck-list-attached = Quanto baralho! Aqui vai a lista.
deck-unknown = Não tem nenhum baralho chamado { $deck } aqui. `/deck list` mostra todos.
deck-gone = O baralho { $deck } não está mais aqui, então este jogo usa o baralho padrão.
deck-no-clues = Este jogo precisa de um baralho com dicas, e { $deck } não tem nenhuma. Acrescente `deck:standard language:en` ao `/start` para jogar com as minhas, que são em inglês.
deck-no-clues-in-category = { $deck } não tem dicas na categoria { $category }. Escolha outra ou não use `category`.
deck-clues-are-english = Este jogo precisa de um baralho com dicas, e as minhas são só em inglês. Acrescente `language:en` ao `/start` para jogar com elas.
deck-how-to-add-clues = Para jogar com as suas, use `/deck import` com um arquivo que tenha a coluna `clues`. Uma planilha de termos e definições dá um bom quiz.
deck-built-in = { $deck } já vem comigo e é igual em todos os servidores. Dê outro nome ao seu baralho.
deck-not-yours = Só quem criou { $deck } ou quem gerencia o servidor pode fazer isso. Qualquer pessoa pode adicionar cartas com `/deck add`.
deck-too-many = Este servidor já tem { $most } baralhos, que é o limite. Apague um com `/deck delete` para abrir espaço.
deck-unavailable = Não consegui baixar esse arquivo do Discord. Anexe de novo, por favor.
deck-broke = Deu algo errado com esse baralho, e nada mudou. Tente de novo, por favor.
deck-refused = Nada mudou. Corrija isto e tente de novo:

## Accepted answers

answers-heading =
    { $count ->
        [0] Este servidor ainda não aceita nenhuma resposta extra. Quando quem descreve aperta **Acertou** para um palpite digitado, o resumo oferece a opção de aceitá-lo dali em diante.
        [one] Este servidor aceita 1 resposta extra:
       *[other] Este servidor aceita { $count } respostas extras, da mais nova para a mais antiga:
    }
answers-line = “{ $guess }” para { $entry }
answers-menu = Deixar de aceitar uma
answers-button-older = Respostas mais antigas
answers-removed = A partir do próximo jogo, “{ $guess }” não vale mais para { $entry }.
answers-already-removed = Essa já foi removida. `/deck answers` mostra as que sobraram.
answers-managers-only = Para ver e remover as respostas aceitas no servidor, é preciso ter a permissão Gerenciar servidor. Peça para quem gerencia o servidor usar `/deck answers`.

## Deck reports

deck-quoted = “{ $text }”
deck-thousands = { $thousands }.{ $rest }
deck-summary =
    { $count ->
        [0] { $number } termos: { $kinds }
        [one] { $number } termo: { $kinds }
       *[other] { $number } termos: { $kinds }
    }
deck-summary-unfiled =
    { $count ->
        [0] { $number } termos, { $kinds }
        [one] { $number } termo, { $kinds }
       *[other] { $number } termos, { $kinds }
    }
deck-kind = { $number } em { $category }
deck-kind-any = { $number } para qualquer categoria
deck-kind-all-any = para qualquer categoria
deck-kinds-with-clues = { $kinds }; { $number } com dicas
deck-first-entries = Começa com { $entries }.
deck-all-entries = Contém { $entries }.
deck-fault-too-large = Isso passa do limite de { $megabytes } MB por baralho. Divida em dois.
deck-fault-too-many = Isso passa do limite de { $most } termos por baralho. Divida em dois.
deck-fault-not-text = Isso é uma planilha ou outro arquivo que não é texto simples. Salve como CSV (“CSV UTF-8” no Excel) e tente de novo.
deck-fault-format = Isso é { $format }, que eu não sei ler. Salve como texto simples, com um termo por linha, ou como CSV, com uma coluna chamada “entry”.
deck-fault-markdown = Isso é uma tabela em Markdown, que eu não sei ler. Salve como texto simples, com um termo por linha, ou como CSV, com uma coluna chamada “entry”.
deck-fault-empty = Não tem nenhum termo aí. Escreva um por linha.
deck-fault-no-room = { $text } ficaria com mais de { $most } sinônimos. Adicione menos.
deck-fault-no-header = Linha { $line }: parecem colunas, mas falta um cabeçalho que eu conheça. Use um como entry,clue ou category,entry,also, ou escreva um termo por linha.
deck-fault-no-entry-column = Linha { $line }: nenhuma coluna se chama “entry”. Dê esse nome à coluna das coisas a adivinhar.
deck-fault-repeated-heading = Linha { $line }: a coluna { $text } faz o mesmo que uma anterior. Renomeie ou remova uma das duas.
deck-fault-unclosed-quote = Linha { $line }: tem aspas (") que nunca se fecham. Feche ou remova.
deck-fault-extra-cell = Linha { $line }: { $text } está depois da última coluna. Se um texto tiver vírgulas, ponha entre aspas ("). Separe os sinônimos com |.
deck-fault-category = Linha { $line }: não conheço a categoria { $text }. Deixe em branco ou use uma destas: { $names }.
deck-fault-unguessable = Linha { $line }: { $text } não tem nada para adivinhar. Um termo precisa de uma letra ou de um número.
deck-fault-lone-alias = Linha { $line }: o sinônimo { $text } está sem termo. Preencha ou remova a linha.
deck-fault-too-long = Linha { $line }: { $text } passa de { $most } caracteres. Encurte, ou ponha cada termo em uma linha e as definições em uma coluna “clue”.
deck-fault-aliases = Linha { $line }: sinônimos demais. Fique com os { $most } melhores para este termo.
deck-fault-garbled = Linha { $line }: { $text } tem um caractere que se perdeu ao salvar. Digite de novo e salve como CSV UTF-8.
deck-more-faults =
    { $count ->
        [one] …e mais { $number } erro.
       *[other] …e mais { $number } erros.
    }
deck-note-repeat = Linha { $line }: { $text } repete a linha { $first }, então ficou de fora.
deck-note-title = A linha { $line } é o cabeçalho, então o texto acima dela ficou de fora.
deck-note-heading = Linha { $line }: { $text } parece um título ou um comentário, então ficou de fora.
deck-note-one-entry = Linha { $line }: { $text } conta como um termo só. Se eram vários, ponha cada um em uma linha.
deck-note-split = A maioria das linhas tem listas com vírgulas, então cada item conta como um termo. Se forem colunas, adicione um cabeçalho, como entry,also.
deck-note-inset = As linhas com traço ou recuo, da linha { $line } em diante, também foram lidas como termos. Remova essas linhas se elas só comentam o termo de cima.
deck-note-two-parts = A maioria das linhas tem duas partes, mas cada linha conta como um termo só. Ponha | antes de um sinônimo ou, para definições, use colunas chamadas entry,clue.
deck-note-bare-column = A coluna { $column } não tem nome, então ficou de fora.
deck-note-column = A coluna { $column } ficou de fora: os baralhos não têm coluna { $text }.
deck-note-no-entry = Linha { $line }: não tem termo, então ficou de fora.
deck-note-unguessable = Linha { $line }: o sinônimo { $text } não tem nada para adivinhar, então ficou de fora.
deck-note-one-alias = Linha { $line }: { $text } conta como um sinônimo só. Se eram vários, ponha | entre eles.
deck-note-too-many = Linha { $line }: só cabem { $most }, então { $text } e o que vem depois ficaram de fora.
deck-note-too-long = Linha { $line }: { $text } passa de { $most } caracteres, então ficou de fora.
deck-note-garbled = Linha { $line }: { $text } perdeu um caractere ao salvar, então ficou de fora. Salve como CSV UTF-8.
deck-more-notes =
    { $count ->
        [one] …e mais { $number } observação.
       *[other] …e mais { $number } observações.
    }

## Describe: rules

describe-rules =
    ## Describe
    Uma corrida até a CHEGADA, com dois a quatro times. `/start` abre um jogo.

    {""}**Sua vez.** Aperte **Valendo** e eu mando uma carta secreta. Descreva em voz alta, no canal ou direto na nossa DM. Seu time digita os palpites: ✅ é acerto, mesmo com erro de digitação, e 🤏 é quase. Cada ✅ traz a próxima carta e vale uma casa quando o tempo acaba. Aperte **Acertou** se a resposta foi falada ou chegou perto o bastante, ou **Passar** se empacar.

    {""}**Faltas.** Não vale dizer a resposta, parte ou derivado dela, a primeira letra, o número de letras nem uma rima. Emoji pode. Falta custa o turno, mas, se for digitada na nossa DM, eu seguro e não custa nada.

    {""}**Onde você cai**
    ♠ **Controle**: é um Todos Jogam. Você descreve uma carta para todo mundo, e o time que acertar primeiro joga em seguida.
    🌀 **Ação** ou **Aleatório**: gire a roleta. Se der verde, avance ou faça um rival voltar.
    🏁 **CHEGADA**: a final, um Todos Jogam em que seu time precisa acertar primeiro para vencer.

    {""}**Variantes do Parlour**
    {""}**Regras de festa**: só uma pessoa descreve, falta custa só a carta e, no fim do tempo, cada rival tem um palpite para roubar a última carta.
    {""}**Cada um por si** (3 a 10): uma pessoa descreve, as outras adivinham, e cada carta faz andar quem descreveu e quem acertou. Quando uma peça alcança a CHEGADA, a rodada vai até o fim, e vence quem for mais longe.
    {""}**Cooperativo** (2 ou mais): um time só, até a CHEGADA no menor número de turnos.

    {""}**Se algo der errado.** **Corrigir placar** passa por cima do que eu decidi. `/game pause`, `skip`, `kick` e `end` não deixam o jogo travar, e `/cards here` mostra suas cartas no canal, só para você.

## Describe: help

describe-blurb = **{ describe-title }**: faça a galera adivinhar cartas secretas antes que o tempo acabe. `/start`
describe-advice-describe = Você está descrevendo! Dê dicas em voz alta, no canal ou por DM, sem dizer o que está na carta. Para passar, use `/pass`.
describe-advice-guess = Você está adivinhando! Digite seus palpites no canal do jogo, quantos quiser.
describe-advice-watch = A carta está com { $players }, e eu chamo quando for sua vez de adivinhar. Se ouvir uma falta, use `/foul` no canal do jogo.
describe-advice-wait = Estamos esperando { $players }. Eu chamo quando precisar de você.

## Describe: the lobby

describe-title = Describe
describe-pitch-teams = Descreva cartas secretas para o seu time. Cada acerto deixa vocês mais perto da CHEGADA.
describe-pitch-free-for-all = Uma pessoa por vez descreve para todo mundo. Cada carta faz andar quem descreveu e quem acertou primeiro.
describe-pitch-together = Um time só contra o tabuleiro. Alcancem a CHEGADA no menor número de turnos.
describe-lobby-cards = As cartas chegam por DM. Com `/cards here`, elas aparecem neste canal, só para você.
describe-lobby-classic = {""}**Regras clássicas**: em time grande, duas pessoas descrevem, e falta encerra o turno.
describe-lobby-party = {""}**Regras de festa**: só uma pessoa descreve, falta custa só a carta, e os rivais podem roubar a última carta do turno.
describe-lobby-classic-no-teams = {""}**Regras clássicas**: falta encerra o turno.
describe-lobby-party-no-teams = {""}**Regras de festa**: falta custa só a carta.
describe-lobby-house-rules = {""}**Regras da casa**, do jeito que vocês escolheram em **Opções**.
describe-lobby-suggest-party = 💡 Com tanta gente digitando, experimentem as **Regras de festa**: mais gente adivinha, e os rivais podem roubar.
describe-too-few =
    { $missing ->
        [one] Falta { $missing } pessoa.
       *[other] Faltam { $missing } pessoas.
    }{ $seated ->
        [1] {" "}Só você por aqui? Aperte **Adicionar robô**, ou encerre este jogo e experimente o Quickfire.
        [2] {" "}Estão em dupla? Apertem **Jogar Cooperativo**.
        [3] {" "}Só vocês três? Apertem **Jogar Cada um por si**.
       *[other] {""}
    }
describe-button-classic = Regras clássicas
describe-button-party = Regras de festa
describe-button-to-together = Jogar Cooperativo
describe-button-to-free-for-all = Jogar Cada um por si

describe-mode-menu = Com ou sem times, digitando ou falando
describe-choice-teams = Times: quatro ou mais
describe-choice-free-for-all = Cada um por si: de três a dez, todo mundo adivinha
describe-choice-together = Cooperativo: dois ou mais, contra o tabuleiro
describe-choice-text = Vamos digitar: turnos mais longos, percurso mais curto
describe-choice-voice = Vamos falar: turnos mais curtos, percurso mais longo
describe-pace-menu = Tempo e percurso
describe-house-rules-menu = Faltas, passes e quem começa
describe-choice-foul-turn = Falta encerra o turno
describe-choice-foul-card = Falta custa só a carta
describe-choice-one-describer = Uma pessoa descreve por vez
describe-choice-two-describers = Duas pessoas descrevem em times de três ou mais
describe-choice-steals = Os rivais podem roubar a última carta do turno
describe-choice-no-steals = Não vale roubar
describe-choice-passes =
    { $passes ->
        [0] Sem passes
        [one] { $passes } passe por turno
       *[other] { $passes } passes por turno
    }
describe-deck-menu = Baralho: { $deck }
describe-crowded-deck-menu = Baralho: { $deck } (mais { $more } pelo nome, com /start deck)
describe-choice-mix-deck = Misturar com o baralho padrão
describe-choice-deck-alone = Só o baralho escolhido

## Describe: teams

describe-the-team = Nosso time
describe-start = SAÍDA
describe-finish = CHEGADA
describe-segment = casa { $number } ({ $category })
describe-segment-control = casa { $number } (♠ { category-control })
describe-segment-past-finish = casa { $number }, depois da { describe-finish }
describe-turns-taken = { turns } até aqui
describe-turns-taken-and-best = { turns } até aqui (o recorde do servidor é { $best })

## Describe: prompts

describe-opening-in-dm = Em { $channel }
describe-audience-team = para o time { $side }
describe-audience-everybody = para todo mundo
describe-call-turn = { $opening }, é hora de descrever { $audience }. A categoria é **{ $category }**. São { $time }: é só apertar **Valendo**.
describe-call-bonus-turn = { $opening }, é hora de descrever { $audience } em um turno extra. A categoria é **{ $category }**. São { $time }: é só apertar **Valendo**.
describe-call-carry-on = { $opening }, é hora de voltar a descrever { $audience }: **{ $category }**, { $time } no relógio, { entries } até agora. É só apertar **Valendo** para receber outra carta.
describe-call-all-play = { $opening }, é ♠ **Todos Jogam**: hora de descrever uma carta para todo mundo, e o time que acertar primeiro joga em seguida. É só apertar **Valendo**.
describe-call-final = { $opening }, é a 🏁 **final**: hora de descrever uma carta para todo mundo e, se { $side } acertar primeiro, a vitória é de vocês. É só apertar **Valendo**.
describe-call-spin = 🌀 { $players }, hora da roleta! É só apertar **Girar**.
describe-call-steer = { $players }, e agora: avançar { places } ou fazer um rival voltar { $places }?
describe-call-steal = 🥷 **Tempo! Hora de roubar!** { $players }, qual era a última carta de { $side }? Vale um palpite por pessoa.
describe-call-unseen = { $players }, ainda falta olhar a carta. É só apertar **Ver minha carta**.

describe-occasion-final = 🏁 **A final**
describe-occasion-all-play = ♠ **Todos Jogam**
describe-under-way =
    { $occasion }: { $count ->
        [one] { $describers } está descrevendo.
       *[other] { $describers } estão descrevendo.
    } { $style ->
        [voice] { $guessers }, hora de falar ou digitar os palpites!
       *[text] { $guessers }, hora de digitar os palpites!
    }

describe-short-team = ⏸️ { $players }, o jogo parou: o time { $side } precisa de duas pessoas. { describe-short-advice }
describe-short-free-for-all = ⏸️ { $players }, o jogo parou: o Cada um por si precisa de { $least } pessoas. { describe-short-advice }
describe-short-together = ⏸️ { $players }, o jogo parou: precisa de duas pessoas para jogar. { describe-short-advice }
describe-short-advice = Dá para esperar alguém **Entrar** ou escolher uma opção abaixo.

describe-team-wins = 🏆 { $side } venceu! Belo jogo, { $players }.
describe-players-win =
    { $count ->
        [one] 🏆 { $players } venceu!
       *[other] 🏆 { $players } dividem a vitória!
    }
describe-together-finished = 🏆 Vocês cruzaram a CHEGADA!
describe-together-finished-in = 🏆 Vocês cruzaram a CHEGADA em **{ turns }**! { $verdict }
describe-best-first = Essa é a marca a bater por aqui.
describe-best-beaten = Novo recorde! O anterior era { $best }.
describe-best-equalled = Empatou com o recorde daqui.
describe-best-stands = O recorde daqui é { $best }.

describe-button-go = Valendo
describe-button-show-entry = Ver minha carta
describe-button-foul = Marcar falta
describe-button-join = Entrar
describe-button-end = Encerrar o jogo
describe-button-fix = Corrigir placar
describe-button-keep = Sempre aceitar “{ $guess }” para { $entry }
describe-button-spin = Girar
describe-button-forward = Avançar até a { $segment }
describe-button-push-back = Fazer { $side } voltar à { $segment }
describe-button-unite = Seguir como um time só
describe-button-drop = Tirar { $side } da corrida
describe-transfer-menu = Mudar alguém de time

describe-ask-foul =
    { $cost ->
       *[turn] Ouviu uma falta? { $side } perderia este turno e os pontos que fez nele.
        [card] Ouviu uma falta? { $side } perderia esta carta.
        [all-play] Ouviu uma falta? { $side } perderia este Todos Jogam.
    } Se não ouviu, segue o jogo.
describe-button-yes-foul = Sim, foi falta
describe-ask-unite = Parar a corrida e seguir como um time só, contra o tabuleiro? Não dá para desfazer.
describe-ask-drop = Tirar o time { $side } da corrida e dividir o pessoal entre os outros? Não dá para desfazer.
describe-button-yes-drop = Sim, pode seguir

## Describe: the secret card

describe-card-timed = { entries } até agora
describe-card-final = a final, sem limite de tempo
describe-card-all-play = Todos Jogam, sem limite de tempo
describe-card-also = Também vale como resposta, então não diga: { $answers }
describe-card-last-guessed = ✅ { $player } acertou { $entry }.
describe-card-last-spoken = ✅ { $entry } valeu.
describe-card-last-passed = ⏭️ Carta passada: { $entry }.
describe-card-drawn = Esta carta saiu com { $time } no relógio.
describe-card-how = Descreva em voz alta, no canal ou na nossa DM, que eu repasso.
describe-card-how-to-pass = Empacou? Digite “passo”.
describe-card-here = Se preferir, `/cards here` mostra suas cartas no canal.
describe-button-new-entry = Outra carta
describe-button-pass = Passar
describe-button-got-it = Acertou
describe-button-side-got-it = { $side } acertou
describe-button-tie = Empate

## Describe: news

describe-game-on = 🎉 **Começou o jogo!**
describe-entry-forfeited = 🚫 **Falta!** { $cause } A carta { $entry } não vale.
describe-next-after-pass = ⏭️ Passou. Outra carta!
describe-next-after-spoken = ✅ { $entry }, acerto em voz alta. Outra carta!
describe-next-after-accepted = ✅ O palpite “{ $guess }”, de { $player }, está valendo: era { $entry }. Outra carta!
describe-next-after-foul = 🚫 **Falta!** { $cause } Era { $entry }. Outra carta!
describe-next-after-redraw = ⏭️ Ninguém acertou { $entry }. Outra carta!
describe-next-after-tie = 🤝 Deu empate na carta { $entry }. Outra carta!
describe-ten-seconds = ⏳ **Dez segundos!**

describe-whisper-time = ⏱️ **Tempo!** O resumo está em { $channel }.
describe-whisper-time-steal = ⏱️ **Tempo!** Nem mais um pio: os rivais têm um palpite para essa carta, em { $channel }.
describe-whisper-redraw = Ninguém acerta? Você pode tirar outra carta.
describe-whisper-answered = ✅ **Acertaram!** O resultado está em { $channel }.
describe-whisper-stop = ✋ Pode parar! Veja em { $channel } o que aconteceu.

describe-overheard = 🤔 Acho que ouvi você dizer a resposta, ou parte dela. Continue: posso ter me enganado, e a mesa decide depois.
describe-clock-stopped = Parei o relógio, e os pontos do turno continuam valendo.
describe-pause-costs-pass = A carta da mão sai de jogo, então isso conta como um passe.
describe-pause-costs-time = A carta da mão sai de jogo e, como os passes acabaram, isso custa { $time }.
describe-passed-over = Só volto a chamar { $players } para descrever depois de um sinal de vida aqui no chat.
describe-too-few-present = { $side } está com pouca gente por aqui, então o jogo segue. Se alguém foi embora de vez, usem `/game kick`.
describe-answer-kept = 📌 { $player } decidiu: de agora em diante, “{ $guess }” vale para { $entry } neste servidor. Quem gerencia o servidor pode desfazer com `/deck answers`.
describe-entry-set-aside = Tirei essa carta de jogo.
describe-guess-recovered = ✅ { $player } acertou a última carta a tempo, e valeu.
describe-moved-forward = { $side } avança { places }, até a { $segment }.
describe-pushed-back = { $side } leva um empurrão e volta { places }, até a { $segment }.
describe-spinning = 🌀 { $side } gira a roleta…
describe-spun =
    { $places ->
        [0] 🌀 Não deu sorte: { $side } fica onde está.
       *[other] 🌀 { $side } ganha **{ places }**!
    }
describe-last-round = 🏁 Tem gente na CHEGADA! Vamos até o fim desta rodada, e vence quem for mais longe.
describe-checking-score = 🔍 { $player } está conferindo o placar, então o **Valendo** espera um pouquinho.
describe-go-waits-after-foul = O pessoal tem cinco segundos para contestar a falta. Sua carta chega logo depois.
describe-go-waits-for-redraw = Com ou sem pausa, esta carta só pode ser trocada 30 segundos depois de sair. A nova chega nessa hora.
describe-go-waits-for-check = Alguém está conferindo o último placar. Sua carta chega assim que terminar.
describe-joined-team = 👋 { $player } chegou para reforçar o time { $side }.
describe-joined-game = 👋 { $player } entrou no jogo com a peça { $piece }.
describe-transferred = 🔀 { $by } mudou { $player } para o time { $side }.
describe-united = 🔀 { $player } decidiu seguir no Cooperativo, com um time só.
describe-dropped = 🔀 { $player } tirou da corrida o time desfalcado.

## Describe: recaps

describe-recap-foul = 🚫 **Falta!** { $cause } { $side } perde o turno.
describe-recap-score =
    { $entries ->
        [0] ⏱️ Acabou o tempo! { $side } não deu sorte neste turno.
       *[other] ⏱️ Acabou o tempo! { $side } conseguiu **{ entries }**!
    }
describe-recap-cut-short =
    { $entries ->
        [0] O turno acaba aqui, sem pontos para { $side }.
       *[other] O turno acaba aqui. { $side } conseguiu **{ entries }**.
    }
describe-guesser-with-guess = { $player } (“{ $guess }”)

describe-fate-spoken = acerto em voz alta
describe-fate-awarded = carta validada
describe-fate-passed = carta passada
describe-fate-overruled = falta anulada
describe-fate-out-of-time = não deu tempo
describe-fate-stolen = { $thief } roubou
describe-fate-foul = falta
describe-fate-struck = carta anulada

describe-all-play-guessed = ✅ Era { $entry }, e { $player } acertou primeiro para { $side }.
describe-all-play-spoken = ✅ Era { $entry }, e { $side } acertou primeiro, em voz alta.
describe-all-play-awarded = ✅ A carta { $entry } vai para { $side }.
describe-all-play-foul = 🚫 **Falta!** { $cause } Era { $entry }.
describe-final-lost = { $side } pode tentar a final de novo no próximo turno.
describe-suspect-aloud = 🤔 Acho que ouvi { $entry }, ou parte disso, em uma dica. Fica valendo, a não ser que alguém aperte **Corrigir placar**.
describe-suspect = 🤔 Será que “{ $word }” chegou perto demais de { $entry }? Fica valendo, a não ser que alguém aperte **Corrigir placar**.

## Describe: corrections

describe-fix-offer = Apitei errado? Escolha uma ou mais correções, e eu aviso todo mundo. Aperte **Pronto** para o jogo seguir.
describe-fix-menu = Escolha uma correção
describe-button-score-stands = Pronto
describe-button-more-fixes = Cartas anteriores

describe-fix-award = Validar { $entry }
describe-fix-award-to = Validar { $entry } para { $side }
describe-fix-strike = Anular { $entry }
describe-fix-uphold = Confirmar a falta em { $entry }: “{ $word }”
describe-fix-foul = Ouvimos uma falta: confirmar
describe-fix-overrule = Anular a falta
describe-fix-give = Dar a carta para { $side }
describe-fix-replay = Jogar de novo com outra carta
describe-fix-unskip = Devolver a vez pulada

describe-fixed-award = ✏️ { $player } validou { $entry }.
describe-fixed-award-to = ✏️ { $player } validou { $entry } para { $side }.
describe-fixed-strike = ✏️ { $player } anulou { $entry }.
describe-fixed-uphold = ✏️ { $player } confirmou uma falta.
describe-fixed-overrule = ✏️ { $player } anulou a falta.
describe-fixed-give = ✏️ { $player } deu a carta para { $side }.
describe-fixed-replay = ✏️ { $player } desfez esse resultado.
describe-fixed-unskip = ✏️ { $player } devolveu a vez pulada.
describe-fixed-stands = ✏️ { $player } concorda com o placar.

## Describe: awards

describe-award-describer = 🗣️ Quem descreveu melhor: { $players }, { entries }
describe-award-guesser = 🎯 Quem mais acertou: { $players }, { entries }
describe-award-turn = 🔥 Melhor turno: { $players }, { entries }
describe-award-fastest = ⚡ Resposta mais rápida: { $players }, { $time }

## Describe: refusals

describe-refuse-not-seated = Você não está neste jogo. Para entrar, use `/join`.
describe-refuse-already-on = Você já está no jogo ({ $side }). `/board` mostra como estão as coisas.
describe-refuse-no-such-team = Esse time não está neste jogo. `/join`, sem mais nada, põe você no menor.
describe-refuse-full = Não tem mais lugar. Você pode assistir e entrar no próximo jogo.
describe-refuse-not-yours = Isso é com { $side }. Sua vez vai chegar!
describe-refuse-old-entry = Essa carta já foi. Use os botões da mais recente.
describe-refuse-no-passes = Acabaram os passes deste turno. Continue tentando!
describe-refuse-too-soon = No Todos Jogam não vale passar, mas depois de 30 segundos você pode tirar outra carta.
describe-refuse-stealing = Primeiro os outros times tentam roubar a última carta. Você pode pausar daqui a alguns segundos.
describe-refuse-time-up = O tempo já tinha acabado. Se a carta devia contar, use **Corrigir placar** no resumo.
describe-refuse-just-arrived = Essa carta acabou de chegar, então entendi que seu toque era para a anterior, que já foi. Siga com a nova!
describe-refuse-same-foul = Acabaram de marcar uma falta, então entendi que era a mesma. Se você ouviu outra, marque de novo.
describe-refuse-nothing-to-keep = Essa resposta já foi aceita, ou já faz tempo demais.
describe-refuse-nobody-to-take-over = Não tem ninguém para assumir. `/game pause` segura o jogo até quem sumiu voltar.
describe-refuse-at-finish = { $side } já está na CHEGADA, então é tarde para mudar para lá. Fica para o próximo jogo!
describe-refuse-nothing-to-fix = Isso já foi mudado, ou não dá mais para mudar. Use **Corrigir placar** no último resumo, antes de sair a próxima carta.
describe-refuse-short-handed = Está faltando gente, então o jogo está pausado. `/board` mostra o que dá para fazer.

describe-refuse-not-describing = Isso é para quem está descrevendo. { $state }
describe-refuse-not-now = Agora não. { $state }
describe-refuse-entry-gone = Essa carta saiu de jogo. { $state }
describe-awaiting-go = Estamos esperando o **Valendo** de { $players }.
describe-awaiting-guesses = Tem uma carta em jogo, com dicas de { $players }. Os palpites vão no canal.
describe-awaiting-steal = O tempo acabou, e os outros times estão tentando roubar a última carta.
describe-awaiting-spinner = A roleta ainda está girando.
describe-awaiting-spin = Estamos esperando { $players }: falta **Girar** a roleta.
describe-awaiting-move = Estamos esperando { $players }: falta escolher a jogada. Os botões estão em `/board`.
describe-awaiting-rematch = O jogo acabou: aperte **Revanche** ou abra um novo com `/start`.

## Describe: the computer

computer-no-clues = Este baralho não tem dicas, então o robô não consegue descrever.
computer-no-clues-in-language = Este baralho não tem dicas, e as minhas são só em inglês, então o robô não consegue descrever.
computer-guesses-only-english = O robô só entende inglês, então não consegue adivinhar com este baralho.
computer-no-model = O robô não pode adivinhar, porque não consegui baixar ou carregar o modelo dele. Quem me hospeda pode rodar `parlour models`.
computer-does-both = O robô descreve com as dicas do baralho e adivinha com as suas, sem ver a carta.
computer-only-describes = Ele só vai descrever.
computer-only-guesses = Ele só vai adivinhar.
computer-does-neither = Escolha outro baralho ou tire o robô.
computer-plays-in-english = Ele só joga em inglês.

computer-call-turn = { $players }, { $computer } vai descrever { $audience }. A categoria é **{ $category }**. São { $time } para adivinhar: é só apertar **Valendo**.
computer-call-all-play = { $players }, é ♠ **Todos Jogam**: { $computer } descreve uma carta para todo mundo, e o time que acertar primeiro joga em seguida. É só apertar **Valendo**.
computer-call-final = { $players }, é a 🏁 **final**: { $computer } descreve uma carta para todo mundo e, se { $side } acertar primeiro, a vitória é de vocês. É só apertar **Valendo**.
computer-to-play = 🤖 Agora é com { $side }…
computer-under-way = { $occasion }: { $describers }, é só mandar as dicas aqui ou na nossa DM, que o robô tenta adivinhar.
computer-under-way-alone = { $occasion }: { $computer } está descrevendo.
computer-last-clue = Essa foi minha última dica.
computer-sat-out = 🤖 { $side } fica de fora deste turno, por não ter quem descreva ou quem adivinhe.
computer-lost-model = 🤖 Não consegui baixar ou carregar o modelo que o robô usa para adivinhar, então ele só vai descrever. Quem me hospeda pode rodar `parlour models`.
computer-lost-model-and-left = 🤖 Não consegui baixar ou carregar o modelo que o robô usa para adivinhar, e este baralho não tem dicas para ele dar, então ele saiu do jogo.
computer-button-take-over = Deixar o robô assumir

## Describe: pictures

describe-picture-next-category = Próx.: { $category }
describe-picture-next-at-finish = Joga a seguir
describe-picture-winner = Venceu!
describe-picture-next = JOGA

describe-look-circle = Círculo
describe-look-square = Quadrado
describe-look-heart = Coração
describe-look-star = Estrela
describe-look-diamond = Losango
describe-look-umbrella = Sombrinha
describe-look-blossom = Flor
describe-look-drop = Gota
describe-look-ghost = Fantasma
describe-look-top-hat = Cartola

describe-spinner-spinning = Girando…
describe-spinner-sector =
    { $sector ->
        [wide-green] Verde largo
        [narrow-green] Verde estreito
        [orange] Laranja
       *[red] Vermelho
    }
describe-spinner-prize =
    { $places ->
        [0] Não anda
       *[other] { places }
    }

describe-alt-spinner =
    { $sector ->
        [wide-green] A roleta para no verde largo: { places }.
        [narrow-green] A roleta para no verde estreito: { places }.
        [orange] A roleta para no laranja: ninguém anda.
       *[red] A roleta para no vermelho: ninguém anda.
    }
describe-alt-board = Tabuleiro de Describe, com a CHEGADA na casa { $finish }.
describe-alt-on-start = na SAÍDA ({ $category })
describe-alt-on-segment = casa { $number } ({ $category })
describe-alt-on-finish = na CHEGADA
describe-alt-past-finish = { $places } após a CHEGADA
describe-alt-forward = avançou { $places }
describe-alt-back = voltou { $places }
describe-alt-next = vai jogar
describe-alt-wins = venceu

## Around & Around: rules

around-rules =
    ## Around & Around
    Leve suas duas pirâmides, a média e a pequena, até o **Porto Seguro**, no centro. Aperte **Rolar** quando eu chamar, e eu pergunto sempre que tiver uma escolha.

    {""}**Para sair da base**, precisa tirar ⭐, e a média sai primeiro. Eu rolo o dado por você até vir uma; aí você rola de novo para ver onde a peça cai.

    {""}**Para andar**, role o dado e escolha uma peça. Ela segue pelo nível em que está, no sentido horário, até a próxima casa com aquele símbolo, e a casa faz efeito:
    🔼 Triângulo azul: sobe um nível, rumo ao centro. Do nível interno, vai para o Porto Seguro.
    🔻 Triângulo vermelho: desce um nível. Do nível externo, volta à base.
    ✚ Uma carta para você, que costuma ajudar.
    ◯ Uma carta para quem joga depois, que costuma atrapalhar.
    ⭐ Uma carta forte, que você lê e usa em quem quiser, até em você.

    {""}**Cartas.** Quem recebe a carta escolhe a peça que obedece. A casa onde essa peça cai não faz efeito.

    {""}**Pilhas.** Caiu em cima de uma peça, ela fica presa até você sair. Mas a média não prende a pequena: em vez disso, volta à base. Os botões avisam com ⚠️.

    {""}O **Dado automático** rola por você, e eu só chamo quando tiver escolha. Se você não responder em 75 segundos, jogo no seu lugar até você voltar. `/leave` passa seu lugar para o robô, e `/join` pega de volta; mas o jogo acaba quando a última pessoa sai.

    -# Criado por Katelynn Simcox para as pirâmides Icehouse. O desenho do tabuleiro e as cartas são do Parlour.

## Around & Around: help

around-blurb = **{ around-title }**: uma corrida de dados para duas a quatro pessoas, ou você contra o robô. `/start game:around`
around-advice-away = Você está como ausente, então estou jogando no seu lugar. Aperte **Voltei**, embaixo do tabuleiro.
around-advice-wait = O jogo está andando sozinho. Eu chamo quando precisar de você.

## Around & Around: the lobby

around-title = Around & Around
around-pitch = Uma corrida de dados para duas a quatro pessoas: leve suas duas pirâmides até o Porto Seguro.
around-too-few = Falta uma pessoa. Se preferir, aperte **Adicionar robô** para jogar agora mesmo.
around-quick-start = Início rápido: as pirâmides médias já começam no tabuleiro
around-home-start = Todo mundo começa na base e precisa de uma estrela para sair
around-button-quick-start = Início rápido
around-button-home-start = Começar na base

## Around & Around: terms

around-computer = Robô { $colour }

around-size =
    { $size ->
       *[medium] média
        [small] pequena
    }
around-level =
    { $level ->
       *[outer] externo
        [middle] do meio
        [inner] interno
    }
around-own-piece = própria { around-size }
around-rival-piece = { around-size } do { $colour }

around-move-home = { $piece } volta à base
around-move-bounce = { $piece } bate na { $other } e volta à base
around-move-safe = { $piece } chega ao Porto Seguro
around-move-to-level =
    { $way ->
        [out] { $piece } entra no nível { around-level }
        [up] { $piece } sobe ao nível { around-level }
        [down] { $piece } desce ao nível { around-level }
       *[along] { $piece } anda no nível { around-level }
    }
around-move-pinning = { $movement } e prende a { $other }

around-card-name =
    { $card ->
        [shooting-star] Estrela Cadente
        [rocket-boots] Botas a Jato
        [friends-in-high-places] Costas Quentes
        [hot-air-balloon] Passeio de Balão
        [beanstalk] Pé de Feijão
        [red-carpet] Tapete Vermelho
        [magic-lantern] Lâmpada Mágica
        [body-swap] Se Eu Fosse Você
        [musical-chairs] Dança das Cadeiras
        [revolving-door] Porta Giratória
        [trapdoor] Alçapão
        [meteor-strike] Chuva de Meteoros
        [helter-skelter] Tobogã
        [whirlwind] Redemoinho
        [left-the-oven-on] Feijão no Fogo
        [black-hole] Buraco Negro
        [leg-up] Uma Mãozinha
        [secret-staircase] Escada Secreta
        [trampoline] Cama Elástica
        [rope-ladder] Escada de Corda
        [tailwind] Vento em Popa
        [rise-and-shine] Hora de Acordar
        [spare-key] Chave Reserva
        [taxi-s-here] O Táxi Chegou
        [come-out-and-play] Vem Brincar
        [pounce] Pulo do Gato
        [piggyback] De Cavalinho
        [after-you] Pode Ir na Frente
        [second-wind] Novo Fôlego
        [early-bird] Quem Cedo Madruga
        [cabin-fever] Hora do Rolê
        [roller-skates] Patins
        [banana-skin] Casca de Banana
        [loose-floorboard] Tábua Solta
        [slippery-slope] Ladeira Abaixo
        [wrong-turning] Caminho Errado
        [missed-a-step] Pisou em Falso
        [forty-winks] Soneca
        [tea-break] Hora do Cafezinho
        [shoelace-undone] Cadarço Solto
        [cold-feet] Pé Atrás
        [greasy-pole] Pau de Sebo
        [headwind] Vento Contra
        [mistaken-identity] Foi Engano
        [dizzy-spell] Tontura
        [lift-out-of-order] Elevador Quebrado
        [fire-drill] Alarme de Incêndio
        [happy-accident] Golpe de Sorte
       *[other] { $name }
    }
around-order-up = suba um nível
around-order-down = desça um nível
around-order-out = tire uma peça da base
around-order-home = leve uma peça de volta à base
around-order-restart = volte à casa do canto
around-order-forward =
    { $squares ->
        [one] avance { $squares } casa
       *[other] avance { $squares } casas
    }
around-order-back =
    { $squares ->
        [one] volte { $squares } casa
       *[other] volte { $squares } casas
    }
around-order-across = vá para o lado oposto
around-order-pounce = pule sobre um rival do mesmo nível
around-order-swap = troque com um rival um nível acima
around-order-again = jogue de novo
around-order-rest = perca a vez

## Around & Around: the race

around-game-on = 🎉 **Começou o jogo!** Leve suas duas pirâmides, a média e a pequena, da base até o **Porto Seguro**. 🔼 sobe um nível (externo, do meio, interno), e 🔻 desce.
around-absent = 💤 Vou jogar no lugar de { $player }. Para reassumir, é só apertar **Voltei**.
around-seated = 👋 { $player } assume o { $colour } no lugar do robô.
around-vacated = 🤖 O robô assume o { $colour }.

around-pieces-together = as duas { $place }
around-pieces-apart = média { $medium }, pequena { $small }
around-at-home = na base
around-on-level = no nível { around-level }
around-safe = a salvo
around-pinned = { $place } sob a { $other }
around-note-resting = perde a vez
around-note-away = 💤 ausente
around-note-auto-roll = dado automático

around-won = 🏆 { $winner } venceu, com as duas pirâmides no Porto Seguro! Valeu pelo jogo, { $players }.
around-rolling-for-star = 🎲 Tentando tirar ⭐ para sair da base…
around-rolling = { $player } está rolando o dado…
around-choosing = { $player } está escolhendo…
around-call-roll = { $player }, sua vez. Aperte **Rolar**!
around-call-enter = { $player }, deu ⭐, pode sair! Aperte **Rolar** de novo para ver onde vai parar.
around-call-piece = { $player }, você tirou { $symbol }. Vai com qual peça?
around-call-aim = { $player }, você tirou **{ $card }**: { $order }. Vai usar em quem?
around-call-obey = { $player }, **{ $card }** para você: { $order }. Escolha sua jogada.

around-refuse-over = Esse jogo já acabou. Aperte **Revanche** ou abra um novo com `/start`.
around-refuse-not-seated = Você não está neste jogo. Com `/join`, você pega o lugar de um robô.
around-refuse-not-your-step = Agora é com { $player }. Eu chamo quando precisar de você.
around-refuse-choose-first = Antes, você tem uma escolha a fazer. Aperte um dos botões numerados; `/board` mostra quais são.
around-refuse-no-such-choice = Essa opção não está disponível agora. `/board` mostra o que dá para fazer.
around-refuse-not-absent = Isso é para quem está como ausente. Eu sei que você está aí!
around-refuse-already-seated = Você já está jogando com o { $colour }. Eu chamo quando precisar de você.
around-refuse-no-free-seat = Tem gente em todos os lugares. Use `/join` se alguém sair, ou `/start` em outro canal.
around-refuse-colour-taken = O { $colour } não está livre. `/join` sem escolher cor pega um lugar vago.

## Around & Around: buttons

around-button-roll = Rolar
around-button-back = Voltei
around-button-auto-roll = Dado automático: liga/desliga
around-button-rules = Regras

around-choice-let-out = tirar a { around-size } da base
around-choice-swap = { around-size } troca com a { $other }
around-choice-swap-rival-home = { around-size } troca com a { $other }, que volta à base
around-choice-swap-own-home = { around-size } volta à base após trocar com a { $other }
around-choice-on-self = em você: { $outcome }
around-choice-on-player = em { $player }: { $outcome }
around-outcome-none = sem efeito
around-outcome-wins = vence o jogo
around-outcome-home = uma peça volta à base
around-outcome-yours-home = troca com a sua { around-size }, que volta à base
around-outcome-yours-down = troca com a sua { around-size }, que desce um nível
around-outcome-yours-maybe-home = a troca pode mandar a sua { around-size } para a base
around-outcome-yours-maybe-down = a troca pode fazer você descer um nível

## Around & Around: the log

around-log-rolled = { $player } tirou { $symbol }
around-log-rolled-again = { $turn }, depois { $symbol }
around-log-let-out = { $turn } e saiu com a { around-size }
around-log-moved = { $turn }: { $movement }
around-log-rival-moved = { $turn }; { $movement }
around-log-drew = { $turn }. *{ $card }* ({ $order })
around-log-played-on = { $turn } para { $player }
around-log-no-effect = { $turn }: sem efeito

around-log-resting = Quem perde a vez: { $players }.
around-log-pinned = Sem jogada para { $players }.
around-log-no-star = Nada de estrela para { $players }.

## Around & Around: pictures

around-picture-title = Around & Around
around-picture-safe-house-left = Porto
around-picture-safe-house-right = Seguro
around-picture-computer = Robô
around-picture-initial =
    { $colour ->
       *[red] V
        [blue] Z
        [green] D
        [yellow] A
    }
around-picture-wins = { $colour } venceu!
around-picture-resting = { $colour } perde a vez
around-picture-to-roll = { $colour } rola o dado
around-picture-to-choose = { $colour } escolhe
around-alt-board = Tabuleiro de Around & Around: níveis externo, do meio e interno em volta do Porto Seguro.

## Quickfire

quickfire-title = Quickfire
quickfire-rules =
    ## Quickfire
    Eu dou as dicas, e vocês adivinham. Não tem sala: digitou no canal, está jogando. `/start game:quickfire` começa uma partida.

    {""}**Cada carta.** Eu digo a categoria e dou a dica mais difícil. A cada 8 segundos vem uma mais fácil, depois o número de letras com a inicial e, por fim, a resposta. ✅ é acerto, mesmo com erro de digitação, e 🤏 é quase.

    {""}**Pontos.** Quem acerta primeiro ganha 3 na primeira dica, 2 na segunda e 1 dali em diante.

    {""}**Vidas.** São três para o grupo todo, e cada carta perdida custa uma. Quem já deu algum palpite pode **Pular** de graça, até três vezes por partida, no total. Se ninguém digitar, vocês não perdem vida e eu pauso o jogo.

    {""}**O fim.** A partida acaba com a última vida ou com `/game end`. Em grupo, acertem o máximo de cartas que conseguirem; vence quem fizer mais pontos.

    Acrescente `category` ao `/start` para ficar em uma categoria só, ou `deck` para jogar com qualquer baralho que tenha dicas. As minhas dicas são em inglês.
quickfire-blurb = **{ quickfire-title }**: eu dou as dicas e você adivinha, por conta própria ou com quem estiver por aí. `/start game:quickfire`
quickfire-advice = Digite no canal do jogo seu palpite para a minha última dica. Qualquer pessoa pode, nem precisa entrar.
quickfire-opening = ⚡ **Quickfire!** Eu dou as dicas, e qualquer pessoa pode responder: é só digitar. São três vidas para o grupo todo.
quickfire-to-beat = o recorde daqui é de { entries }
quickfire-worth =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
quickfire-button-skip =
    { $skips ->
        [0] Pular (acabou)
        [one] Pular (resta { $skips })
       *[other] Pular (restam { $skips })
    }
quickfire-next-soon = A próxima carta já vem.
quickfire-stopped = Parei o relógio, e a carta continua com as mesmas dicas.

quickfire-found = ✅ { $entry }! { $player } acertou em { $time }: **+{ $points }**
quickfire-best-passed = 🔥 Novo recorde por aqui. Não parem agora!
quickfire-so-far = { entries } até agora
quickfire-others = e mais { $others }
quickfire-missed =
    💔 Era { $entry }. { $lives ->
        [0] Lá se foi a última vida.
        [one] Só resta uma vida!
       *[other] Restam { $lives } vidas.
    }
quickfire-ignored = Era { $entry }. Como ninguém deu palpite, vocês não perdem vida.
quickfire-skipped = ⏭️ { $player } pulou { $entry }.
quickfire-unfinished = Era { $entry }.

quickfire-over = 🏁 Fim da partida, com **{ entries }** na conta. { $verdict }
quickfire-best-none = Bora tentar de novo!
quickfire-points = Pontos: { $players }

quickfire-refuse-no-seats = Nem precisa entrar. É só digitar seus palpites no canal!
quickfire-refuse-not-guessed = Dê um palpite primeiro, e aí você pode pular.
quickfire-refuse-no-skips = Não dá mais para pular nesta partida. Continue chutando!
quickfire-refuse-nothing-to-skip = Essa carta já foi, e a próxima já vem.

## Slash commands

slash-start = Abra um jogo neste canal
slash-join = Entre no jogo ou troque de time
slash-leave = Saia do jogo e libere seu lugar
slash-go = Comece o jogo, tire da pausa ou inicie seu turno
slash-pass = Passe a carta que você está descrevendo
slash-foul = Marque uma falta que você ouviu
slash-spin = Gire a roleta
slash-roll = Role o dado em Around & Around
slash-board = Veja como está o jogo e quem falta jogar
slash-help = O que é o Parlour, como começar e o que fazer agora
slash-rules = Como jogar
slash-game-pause = Pare o relógio até alguém retomar o jogo
slash-game-skip = Siga sem quem está segurando o jogo há um minuto
slash-game-kick = Tire alguém do jogo
slash-game-end = Encerre o jogo deste canal
slash-listen = Escolha se eu posso ouvir você em uma chamada
slash-cards = Escolha onde aparecem suas cartas secretas
slash-deck-import = Crie um baralho a partir de um arquivo
slash-deck-add = Digite cartas para um baralho, sem ninguém mais ver
slash-deck-list = Veja os baralhos disponíveis para jogar
slash-deck-answers = Veja ou remova as respostas extras que este servidor aceita
slash-deck-export = Baixe um baralho como arquivo
slash-deck-delete = Apague um baralho
slash-deck-language = Diga qual é o idioma de um baralho
slash-settings = Veja ou mude os padrões deste servidor
slash-stats = Veja o histórico de alguém neste servidor
slash-leaderboard = Veja o ranking deste servidor
slash-forget-me = Apague tudo o que o bot guarda sobre você
slash-game = Não deixe o jogo travar
slash-deck = Os baralhos deste servidor

option-rules = Clássicas ou de festa: uma pessoa descreve, faltas pesam menos e vale roubar
option-style = Digitar as dicas ou falar em voz alta
option-seconds = Quanto dura um turno
option-length = Quantas casas da SAÍDA até a CHEGADA
option-describers = Quantas pessoas descrevem em times de três ou mais
option-passes = Quantos passes por turno
option-deck = O baralho do jogo
option-language = O idioma do jogo
option-deck-language = O idioma das cartas
option-game = Describe, a corrida de dados Around & Around ou Quickfire, em que eu dou as dicas
option-deck-name = O nome do baralho
option-mode = O modo de jogar Describe
option-team = Deixe em branco para entrar no menor
option-category = Deixe em branco, e as cartas servem para qualquer casa
option-one-category = No Quickfire: ficar em uma categoria só
option-foul = O que uma falta custa
option-reset = Voltar aos padrões do bot
option-listening = Ligado, seus palpites falados valem ponto; desligado, nunca decodifico sua voz
option-where = Por DM ou aqui, onde só você vê
option-player-to-kick = Quem
option-file = Um arquivo CSV ou uma lista com um termo por linha
option-player-for-stats = Deixe em branco para ver o seu

## The practice table

page-locale = pt-BR
page-title = Mesa de treino do Parlour
page-title-seated = { $name } · { page-title }
page-subtitle = Mesa de treino
page-needs-javascript = A mesa de treino precisa de JavaScript.
page-offline = Não consigo falar com o Parlour. Inicie o programa de novo, e o jogo continua.

page-seats = Lugares
page-microphone = Microfone
page-microphone-about = Dê palpites em voz alta, pelo lugar em que você está. Nada é gravado, e nenhum som sai desta máquina.
page-microphone-refused = O navegador não liberou nenhum microfone. Conecte um, permita o uso nesta página e tente de novo.
practice-bad-audio = Envie no máximo um segundo de amostras de 16 bits, a uma taxa de 4.000 a 384.000.
page-add-seat = Adicionar lugar
page-remove-seat = Remover o lugar de { $name }
page-remove-seat-warning = { $name } sai do jogo, e o histórico dessa pessoa é apagado.
page-remove-seat-confirm = Remover
page-seat-name = Nome
page-seat-shortcut = Sentar neste lugar (Alt+{ $number })
page-seat-awaited = Falta jogar
page-seat-mine = Você
page-unread = para ler
page-someone = Alguém

page-hint-idle = Você é { $name }. Escolha outro lugar para jogar como outra pessoa.
page-hint-open = O tempo está correndo, { $name }. Digite no canal.
page-hint-yours = É com você, { $name }.
page-hint-theirs = Agora é com { $names }. Mude para esse lugar para continuar.
page-hint-guess = Digite seus palpites no canal, { $name }.
page-hint-switch = O turno está rolando. Para adivinhar, mude para { $names }.
page-countdown = ⏳ { seconds }

page-board = Tabuleiro
page-channel-name = noite-de-jogos
page-channel = # { page-channel-name }
page-channel-readers = Todo mundo vê
page-channel-messages = Mensagens do canal
page-channel-box = Mensagem ou /comando como { $name }
page-dm-tab = DM
page-dm = Mensagens diretas
page-dm-reader = Só { $name } vê
page-dm-messages = Mensagens diretas deste lugar
page-dm-empty = Quando for sua vez de descrever, suas cartas secretas chegam aqui.
page-dm-box = Digite uma dica como { $name }

page-welcome-heading = Puxe uma cadeira
page-welcome = Este é o bot de verdade, com esta página fazendo o papel do Discord. Jogue por conta própria ou por todo mundo: escolha um lugar acima para falar e apertar botões como aquela pessoa.
page-try-alone = ⚡ Jogar solo
page-try-alone-about = Quickfire: eu dou as dicas, você digita as respostas e tem três vidas.
page-try-computer = 🤖 Fazer dupla com o robô
page-try-computer-about = Describe para uma pessoa. Você e o robô se revezam entre dar dicas e adivinhar.
page-try-describe = 💬 Jogar Describe
page-try-describe-about = Faça seu time adivinhar cartas secretas antes que o tempo acabe. A mesa toda joga.
page-try-around = 🎲 Jogar Around & Around
page-try-around-about = Uma corrida de dados, contra o resto da mesa ou contra o robô.
page-try-typing = Ou faça como no Discord: digite `/start` abaixo, ou `/` para ver todos os comandos.

page-bot-tag = Bot
page-only-you = Só você pode ver esta mensagem
page-send = Enviar
page-suggestions = Sugestões
page-commands = Comandos
page-command = /{ $name }: { $about }.
page-command-with-file = { page-command } Aperte Enter para escolher o arquivo.
page-option-range = { $about } (de { $least } a { $most })
page-option-needed = { $about } (obrigatório)
page-form-cancel = Cancelar
page-form-submit = Adicionar
page-form-too-long = Neste campo cabem no máximo { $most } caracteres.

practice-mark-right = Certo
practice-mark-close = Quase
practice-other-site = A mesa de treino só responde à própria página. Abra o endereço que o parlour mostrou.
practice-message-length = Uma mensagem precisa ter de 1 a { $most } caracteres.
practice-no-such-seat = Esse lugar não existe.
practice-bad-name = Um nome precisa ter de 1 a { $most } caracteres, em uma linha só.
practice-name-taken = Alguém aqui já tem esse nome. Tente outro.
practice-table-full = A mesa está cheia, com { $most } lugares.
practice-seat-permanent = Só dá para remover um lugar que foi adicionado.
practice-seat-unsaved = Não consegui salvar esse lugar: { $error }.
practice-no-such-command = Não conheço esse comando. Digite / para ver todos.
practice-not-in-dm = /{ $command } funciona no canal. Tente por lá.
practice-no-options = /{ $command } não tem opções.
practice-no-such-option = /{ $command } não tem nenhuma opção chamada { $option }.
practice-not-one-of = { $option } pode ser { $words }.
practice-not-in-range = { $option } precisa de um número inteiro de { $least } a { $most }.
practice-nobody-called = Ninguém na mesa se chama { $name }.
