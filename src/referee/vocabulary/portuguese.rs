use rust_stemmers::Algorithm;

use super::Role::*;
use super::{Orthography, Sayings, SmallWords, Vocabulary};

#[rustfmt::skip]
pub static PORTUGUESE: Vocabulary = Vocabulary {
    orthography: Orthography { own_letters: "", elisions: &["d"], and: "e" },
    small_words: SmallWords::new(&[
        (Article, "o a os as um uma uns umas"),
        (And, "e"),
        (Optional, "meu minha meus minhas seu sua seus suas de d do da dos das se \
            nosso nossa teu tua"),
        (Grammar, "à às ao aos em no na nos nas num numa com por pela para pra pro sem até ou nem \
            mas que quê como quando onde quem qual porque eu tu você vc ele ela nós eles elas \
            vocês me te lhe dele dela isso isto esse essa este esta é são era sou ser foi está \
            estão tá estar tem têm ter há não the of \
            pelas pros pras dum duma esses essas desse nesse aqui eh"),
        (Filler, "será seria pode deve sei digo diria disse dizer chama parece algo coisa tipo \
            espécie palavra resposta nome assim aquele aquela deus q \
            provavelmente poderia aposto mesmo também véi"),
        (Aside, "ah oh eh ai ué hm hum ha haha kk kkk rs rsrs lol xd ok okay sim né bom então aí \
            já opa espera peraí pera acho creio chuto talvez certeza claro óbvio desculpa pfv \
            valeu obrigado obrigada"),
        (SometimesGrammar, "pelo pelos sobre entre sob contra muito mais menos pouco todo toda \
            todos todas tudo nada outro outra bem mal fazer faz ir vai dar dá ficar"),
        (NameParticle, "da de di do"),
        (Or, "ou também"),
        (Of, "de do da"),
        (Is, "é são"),
        (Denial, "não nem nunca n nenhum nenhuma jamais exceto"),
        (No, "não"),
        (Hedge, "acho seja pode parece bem"),
        (But, "mas"),
        (Speaker, "eu"),
        (Classifier, "filme série novela música livro jogo marca personagem raça animal bicho"),
        (Joiner, "de"),
        (Steering, "quase perto quente frio morno mais menos muito bem não isso exato boa rápido \
            continua continuem passa passo pula próxima próximo outra vai vamos maior menor tá"),
        (Starts, "começa começam começando inicia"),
        (Ends, "termina terminam acaba"),
        (With, "com por pela c"),
        (In, "em"),
        (Word, "palavra nome"),
        (Initial, "inicial iniciais"),
        (First, "primeira"),
        (Last, "última final"),
        (Letter, "letra letras"),
        (Characters, "caracteres"),
        (Number, "número quantidade"),
        (BeforeLetter, "letra letras"),
        (AfterLetter, "e de como que"),
        (WordLetter, "a à e é o"),
        (ChatLetter, "q k n s c p"),
        (Double, "dois duplo"),
        (Alphabet, "alfabeto"),
        (Change, "troca trocando muda mudando tira tirando coloca sem com menos mais"),
        (Shuffle, "anagrama contrário"),
        (Rhymes, "rima rimam rimando"),
        (Sounds, "soa som pronuncia"),
        (Like, "como parecido igual"),
        (Subject, "que isso ele ela palavra nome e mas também"),
        (Nothing, "nada tudo"),
    ]),
    table_talk: Sayings("continua|continuem|vai tentando|chutando|assim, de novo, \
        outra vez|palavra|coisa|forma, \
        primeira|segunda|terceira|ultima|proxima|nova|mesma|uma|duas|tres palavra|palavras|parte, \
        tipo|especie|parte|contrario|sinonimo de|do|da, boa|bom tentativa|ideia|chute|resposta, \
        muito bem|perto, sem|pouco tempo, tempo acabando, nem|sem ideia, nao sei, sei la, \
        pensa|pensem em|no|na, parece com, por favor, mais ou menos, caminho certo|errado, \
        meu deus, outra|uma|mais dica|dicas, eu desisto|passo"),
    questions: Sayings("nao sei|seria|sera, por que nao, nem ideia"),
    retractions: Sayings("nao e|sao|era, nao pode ser"),
    asks_by_denying: true,
    abbreviations: &[
        ("dr", &["doutor"]), ("dra", &["doutora"]), ("sr", &["senhor"]), ("sra", &["senhora"]),
        ("sta", &["santa"]), ("sto", &["santo"]), ("jr", &["junior"]), ("tv", &["televisao"]),
    ],
    numbers: &[
        (0, "zero", ""), (1, "", "primeiro"), (2, "dois", "segundo"), (2, "duas", ""),
        (3, "tres", "terceiro"), (4, "quatro", "quarto"), (5, "cinco", "quinto"),
        (6, "seis", "sexto"), (7, "sete", "setimo"), (8, "oito", "oitavo"), (9, "nove", "nono"),
        (10, "dez", "decimo"), (11, "onze", ""), (12, "doze", ""), (13, "treze", ""),
        (14, "catorze", ""), (14, "quatorze", ""), (15, "quinze", ""), (16, "dezesseis", ""),
        (17, "dezessete", ""), (18, "dezoito", ""), (19, "dezenove", ""), (20, "vinte", ""),
        (30, "trinta", ""), (40, "quarenta", ""), (50, "cinquenta", ""), (100, "cem", ""),
        (1_000, "mil", ""),
    ],
    letter_names: &[
        ("be", "b"), ("ce", "c"), ("efe", "f"), ("ge", "g"), ("aga", "h"), ("jota", "j"),
        ("eme", "m"), ("ene", "n"), ("pe", "p"), ("erre", "r"), ("te", "t"), ("ve", "v"),
        ("xis", "x"), ("ze", "z"),
    ],
    sounds: &[
        ("ch", "x"), ("sh", "x"), ("lh", "li"), ("nh", "ni"), ("que", "ke"), ("qui", "ki"),
        ("qu", "ku"), ("gue", "ge"), ("gui", "gi"), ("ge", "je"), ("gi", "ji"), ("cao", "sao"),
        ("ce", "se"), ("ci", "si"), ("c", "k"), ("z", "s"), ("y", "i"), ("h", ""), ("ou", "o"),
        ("mb", "nb"), ("mp", "np"),
    ],
    keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    is_fully_listed: false,
    stemmer: Some(Algorithm::Portuguese),
    action_endings: &["ar", "er", "ir"],
    plurals: &["s", "es"],
    coinages: &["s", "es", "inho", "zinho", "ao", "zao", "oso", "eiro", "ista"],
    pet_endings: &[],
};
