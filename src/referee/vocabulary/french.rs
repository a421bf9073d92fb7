use rust_stemmers::Algorithm;

use super::Role::*;
use super::{Orthography, Sayings, SmallWords, Vocabulary};

#[rustfmt::skip]
pub static FRENCH: Vocabulary = Vocabulary {
    orthography: Orthography {
        own_letters: "",
        elisions: &["c", "d", "j", "l", "m", "n", "s", "t", "qu", "jusqu", "lorsqu", "quelqu"],
        and: "et",
    },
    small_words: SmallWords::new(&[
        (Article, "le la les l un une des"),
        (And, "et"),
        (Optional, "mon ma mes ta tes sa ses leur leurs de d du se s"),
        (Grammar, "à au aux en dans sur avec pour par sans chez ou où ni mais donc si que qu qui \
            quoi quand comme comment dont y ce c cet cette ces ça cela ceci je j tu il elle on nous \
            vous ils elles me m te t lui moi toi eux est sont suis es était être a ai ont avoir \
            ne n pas non notre votre nos vos cest the of \
            celui celle ceux chaque chacun depuis pendant ici là"),
        (Filler, "serait sera peut pourrait doit sais dirais dis dit dire appelle quelque chose \
            truc machin genre sorte espèce type mot réponse nom sûr alors dieu jsp pe \
            chais semble parie"),
        (Aside, "ah oh eh euh heu hm bah ben bon ha haha mdr ptdr lol xd ok okay oui ouais hein \
            attends attendez pense crois suppose sûrement évidemment probablement plutôt voilà \
            pardon stp svp merci je"),
        (SometimesGrammar, "son ton as or car vers sous entre contre avant après très plus moins \
            tout toute tous toutes rien bien mal faire fait aller va mettre prendre"),
        (NameParticle, "da de di du"),
        (Or, "ou alias"),
        (Of, "de d du"),
        (Is, "est sont"),
        (Denial, "pas ni jamais aucun aucune sauf"),
        (No, "non"),
        (Hedge, "vraiment tout soit même"),
        (But, "mais"),
        (Speaker, "je j"),
        (Classifier, "film série chanson livre jeu marque personnage race animal"),
        (Joiner, "de d à"),
        (Steering, "presque proche chaud froid tiède plus moins très bien non pas ça exact vite \
            continue continuez passe suivant encore allez grand petit tu chauffes brûles"),
        (Starts, "commence commencent commençant débute démarre"),
        (Ends, "finit termine finissant"),
        (With, "par avec"),
        (In, "en"),
        (Word, "mot nom"),
        (Initial, "initiale initiales"),
        (First, "première 1ère 1re"),
        (Last, "dernière"),
        (Letter, "lettre lettres"),
        (Characters, "caractères"),
        (Number, "nombre"),
        (BeforeLetter, "un lettre lettres"),
        (AfterLetter, "et comme que"),
        (WordLetter, "a à y"),
        (ChatLetter, "c k g t"),
        (Double, "double deux"),
        (Alphabet, "alphabet"),
        (Posting, "poste poster postes envoie envoyer envoies écrit écrire écris met mets mettre \
            apporte distribue livre"),
        (Change, "change changeant changes remplace enlève retire ajoute sans avec moins plus"),
        (Shuffle, "anagramme envers verlan"),
        (Rhymes, "rime riment rimant"),
        (Sounds, "sonne prononce"),
        (Like, "comme"),
        (Subject, "ça c cela il qui mot nom et mais"),
        (Nothing, "rien tout"),
    ]),
    table_talk: Sayings("premier|deuxieme|second|troisieme|dernier|autre|nouveau|meme|un|deux|trois \
        mot|mots, premiere|deuxieme|derniere|autre partie|chose, mot suivant, \
        type|sorte|genre|espece|partie|contraire|synonyme de|d|du, bien joue|vu|essaye, \
        bonne|mauvaise idee|reponse|piste|voie, tres bien|proche, pas|plus de|le temps, \
        aucune idee, sais pas, pense|pensez a|au, ressemble a, essaie|essayez encore, vas y, \
        encore une fois, peut etre, mon dieu, un|autre indice, je passe|cherche|reflechis"),
    questions: Sayings("sais|chais pas, pourquoi pas, serait|sera pas, est|serait ce pas"),
    retractions: Sayings("c est pas|faux"),
    asks_by_denying: true,
    abbreviations: &[
        ("dr", &["docteur"]), ("st", &["saint"]), ("ste", &["sainte"]), ("mr", &["monsieur"]),
        ("mme", &["madame"]), ("mt", &["mont"]), ("tv", &["television"]),
    ],
    numbers: &[
        (0, "zero", ""), (1, "", "premier"), (2, "deux", "deuxieme"), (3, "trois", "troisieme"),
        (4, "quatre", "quatrieme"), (5, "cinq", "cinquieme"), (6, "six", "sixieme"),
        (7, "sept", "septieme"), (8, "huit", "huitieme"), (9, "neuf", "neuvieme"),
        (10, "dix", "dixieme"), (11, "onze", ""), (12, "douze", ""), (13, "treize", ""),
        (14, "quatorze", ""), (15, "quinze", ""), (16, "seize", ""), (20, "vingt", ""),
        (30, "trente", ""), (40, "quarante", ""), (50, "cinquante", ""), (100, "cent", ""),
        (1_000, "mille", ""),
    ],
    letter_names: &[
        ("be", "b"), ("effe", "f"), ("ge", "g"), ("ache", "h"), ("ji", "j"), ("ka", "k"),
        ("emme", "m"), ("enne", "n"), ("pe", "p"), ("esse", "s"), ("ve", "v"), ("zede", "z"),
    ],
    sounds: &[
        ("eau", "o"), ("au", "o"), ("ain", "in"), ("ein", "in"), ("ai", "e"), ("ei", "e"),
        ("oeu", "eu"), ("en", "an"), ("emp", "anp"), ("emb", "anb"), ("mp", "np"), ("mb", "nb"),
        ("ph", "f"), ("chr", "kr"), ("ch", "x"), ("sh", "x"), ("qu", "k"), ("gue", "ge"),
        ("gui", "gi"), ("ge", "je"), ("gi", "ji"), ("gy", "ji"), ("ce", "se"), ("ci", "si"),
        ("cy", "si"), ("tion", "sion"), ("c", "k"), ("z", "s"), ("y", "i"), ("h", ""),
        ("x", "ks"),
    ],
    keyboard: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
    is_fully_listed: false,
    stemmer: Some(Algorithm::French),
    action_endings: &["er", "ir", "re"],
    plurals: &["s", "x"],
    coinages: &["s", "x", "ette", "esque", "eux", "eur", "iste"],
    pet_endings: &[],
};
