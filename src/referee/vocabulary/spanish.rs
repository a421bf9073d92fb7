use rust_stemmers::Algorithm;

use super::Role::*;
use super::{Orthography, Sayings, SmallWords, Vocabulary};

#[rustfmt::skip]
pub static SPANISH: Vocabulary = Vocabulary {
    orthography: Orthography { own_letters: "ñ", elisions: &[], and: "y" },
    small_words: SmallWords::new(&[
        (Article, "el la los las un una unos unas"),
        (And, "y e"),
        (Optional, "mi mis tu tus su sus de del al se"),
        (Grammar, "a en con por para sin desde hasta hacia o u ni pero sino si que qué como cómo \
            cuando cuándo donde dónde quien quién cual cuál porque lo le les me te nos yo tú él \
            ella ellos ellas usted vos mí ti esto eso ese esa estos estas esos esas es son era \
            eran soy eres ser fue está están estoy estar hay ha han he has no nuestro nuestra the of \
            conmigo contigo nuestros nuestras vuestro os aquel aquella cada según durante aquí"),
        (Filler, "será sería puede podría debe tiene tengo sé digo diría dije decir llama parece \
            algo cosa tipo especie palabra respuesta nombre así tal vez lo mejor igual dios q \
            seguramente capaz debería apuesto"),
        (Aside, "ah oh eh ay uy mm hm em ja jaja jajaja jeje xd lol ok okay vale dale bueno pues \
            sí ya oye espera creo pienso supongo quizá quizás acaso seguro claro obvio entonces \
            verdad perdón porfa gracias"),
        (SometimesGrammar, "este esta sobre entre bajo tras ante contra muy más menos mucho poco \
            todo toda todos todas nada uno otro otra bien mal hacer hace ir va dar da tener poner"),
        (NameParticle, "da de di"),
        (Or, "o también"),
        (Of, "de del"),
        (Is, "es son"),
        (Denial, "no ni nunca tampoco jamás ningún ninguna excepto salvo"),
        (No, "no"),
        (Hedge, "creo sea será puede parece"),
        (But, "pero sino"),
        (Speaker, "yo"),
        (Classifier, "película peli serie canción libro juego marca personaje clase raza animal"),
        (Joiner, "de del"),
        (Steering, "casi cerca caliente frío tibio más menos muy bien mal no eso exacto rápido \
            sigue sigan seguid paso pasa siguiente otra otro vamos venga grande pequeño"),
        (Starts, "empieza empiezan comienza comienzan inicia arranca empezando"),
        (Ends, "termina terminan acaba acaban"),
        (With, "con por"),
        (In, "en"),
        (Word, "palabra nombre"),
        (Initial, "inicial iniciales"),
        (First, "primera 1ra"),
        (Last, "última final"),
        (Letter, "letra letras"),
        (Characters, "caracteres"),
        (Number, "número cantidad"),
        (BeforeLetter, "la una letra letras"),
        (AfterLetter, "y de como que"),
        (WordLetter, "a e o u y"),
        (ChatLetter, "q k x d"),
        (Double, "doble"),
        (Alphabet, "alfabeto abecedario"),
        (Change, "cambia cambiando cambias quita quitando quitas añade agrega sin con menos más"),
        (Shuffle, "anagrama revés"),
        (Rhymes, "rima riman rimando"),
        (Sounds, "suena suenan pronuncia"),
        (Like, "como a parecido igual"),
        (Subject, "que esto eso palabra nombre y pero también"),
        (Nothing, "nada todo"),
    ]),
    table_talk: Sayings("sigue|sigan|seguid asi|intentando|probando, otra vez|palabra|cosa|forma, \
        primera|segunda|tercera|ultima|siguiente|nueva|misma|una|dos|tres palabra|palabras|parte, \
        tipo|especie|clase|parte|contrario|sinonimo de|del, buen|buena intento|idea|respuesta, \
        muy bien|cerca, no hay|queda tiempo, poco tiempo, ni idea, no se, me rindo, date prisa, \
        piensa|piensen|pensad en, se parece|llama, por favor|ahi, mas o menos, a ver, \
        buen|mal camino, dios mio, otra|una|mas pista|pistas"),
    questions: Sayings("no se|sera|seria, por que no, ni idea"),
    retractions: Sayings("no es|son|era|creo, no puede ser, seguro que no"),
    asks_by_denying: true,
    abbreviations: &[
        ("dr", &["doctor"]), ("dra", &["doctora"]), ("sr", &["señor"]), ("sra", &["señora"]),
        ("sta", &["santa"]), ("sto", &["santo"]), ("tv", &["television"]),
    ],
    numbers: &[
        (0, "cero", ""), (1, "uno", "primero"), (2, "dos", "segundo"), (3, "tres", "tercero"),
        (4, "cuatro", "cuarto"), (5, "cinco", "quinto"), (6, "seis", "sexto"),
        (7, "siete", "septimo"), (8, "ocho", "octavo"), (9, "nueve", "noveno"),
        (10, "diez", "decimo"), (11, "once", ""), (12, "doce", ""), (13, "trece", ""),
        (14, "catorce", ""), (15, "quince", ""), (16, "dieciseis", ""), (17, "diecisiete", ""),
        (18, "dieciocho", ""), (19, "diecinueve", ""), (20, "veinte", ""), (30, "treinta", ""),
        (40, "cuarenta", ""), (50, "cincuenta", ""), (100, "cien", ""), (1_000, "mil", ""),
    ],
    letter_names: &[
        ("be", "b"), ("ce", "c"), ("efe", "f"), ("ge", "g"), ("hache", "h"), ("jota", "j"),
        ("ka", "k"), ("ele", "l"), ("eme", "m"), ("ene", "n"), ("eñe", "ñ"), ("pe", "p"),
        ("cu", "q"), ("erre", "r"), ("ere", "r"), ("ese", "s"), ("te", "t"), ("uve", "v"),
        ("equis", "x"), ("zeta", "z"),
    ],
    sounds: &[
        ("ch", "x"), ("ll", "i"), ("y", "i"), ("que", "ke"), ("qui", "ki"), ("gue", "ge"),
        ("gui", "gi"), ("ge", "je"), ("gi", "ji"), ("ce", "se"), ("ci", "si"), ("c", "k"),
        ("z", "s"), ("v", "b"), ("h", ""), ("x", "ks"), ("w", "gu"), ("ñ", "n"), ("mb", "nb"),
        ("mp", "np"),
    ],
    keyboard: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
    is_fully_listed: false,
    stemmer: Some(Algorithm::Spanish),
    action_endings: &["ar", "er", "ir", "arse", "erse", "irse"],
    plurals: &["s", "es"],
    coinages: &["s", "es", "ito", "cito", "azo", "oso", "ero", "ista"],
    pet_endings: &[],
};
