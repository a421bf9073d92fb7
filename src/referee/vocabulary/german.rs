use rust_stemmers::Algorithm;

use super::Role::*;
use super::{Orthography, Sayings, SmallWords, Vocabulary};

#[rustfmt::skip]
pub static GERMAN: Vocabulary = Vocabulary {
    orthography: Orthography { own_letters: "äöü", elisions: &[], and: "und" },
    small_words: SmallWords::new(&[
        (Article, "der die das den dem des ein eine einen einem einer eines ne nen n"),
        (And, "und"),
        (Optional, "mein meine meinen dein deine deinen seine seinen ihre ihren sich \
            meinem meiner deinem deiner seinem seiner seines ihrem ihrer unser unsere euer eure"),
        (Grammar, "in im ins an am ans auf aufs aus bei beim mit nach von vom zu zum zur für um \
            als wie oder aber sondern wenn dass ob so da dort hier ich du er sie es wir ihr man \
            mich dich mir dir ihn ihm uns euch dies diese dieser dieses ist sind bin bist war waren \
            sein hat haben hast habe wird werden was wer wo wann warum nicht kein keine keinen \
            nein the of keinem keiner diesem diesen bis seit zwischen neben übers fürs ums nur"),
        (Filler, "könnte kann muss wäre würde sag sage sagen meinst heißt etwas sowas ding art \
            sorte wort antwort name mal doch denn etwa wohl eher dann noch auch gott is isses \
            ists müsste dürfte vermute eigentlich wars"),
        (Aside, "ah oh äh ähm hm ach aha haha lol xd ok okay ja jo jap nee na also warte moment \
            glaube glaub denke denk schätze tippe vielleicht vllt vlt eventuell wahrscheinlich \
            bestimmt sicher klar natürlich bitte sorry danke ich"),
        (SometimesGrammar, "über unter vor hinter durch gegen ohne sehr mehr viel alle alles \
            nichts gut machen macht gehen geht weiß"),
        (Particle, "ab"),
        (NameParticle, "da de di van von"),
        (Or, "oder auch"),
        (Of, "von"),
        (Is, "ist sind"),
        (Denial, "nicht kein keine keinen nie weder nich net niemals keinesfalls außer"),
        (No, "nein"),
        (Hedge, "wirklich ganz fall"),
        (But, "aber sondern"),
        (Speaker, "ich"),
        (Steering, "fast nah knapp wärmer kälter heißer größer kleiner mehr weniger sehr gut \
            richtig falsch genau nein nicht ganz schnell schneller weiter nächstes nochmal los"),
        (Starts, "beginnt beginnen fängt anfängt startet anfang vorne"),
        (Ends, "endet enden"),
        (With, "mit auf"),
        (Word, "wort name"),
        (Initial, "anfangsbuchstabe anfangsbuchstaben initialen"),
        (First, "erste erster ersten"),
        (Last, "letzte letzter letzten"),
        (Letter, "buchstabe buchstaben"),
        (Characters, "zeichen"),
        (Number, "anzahl"),
        (BeforeLetter, "buchstabe buchstaben"),
        (AfterLetter, "und wie an"),
        (ChatLetter, "k n"),
        (Double, "doppel doppeltes doppeltem"),
        (Alphabet, "alphabet alphabets"),
        (Change, "ändere tausche ersetze anderer anderem anderen ohne mit statt minus plus"),
        (Shuffle, "anagramm rückwärts"),
        (Rhymes, "reimt reimen reim"),
        (Sounds, "klingt klingen hört"),
        (Like, "wie ähnlich nach"),
        (Subject, "es das wort name und aber"),
        (Nothing, "nichts alles"),
    ]),
    table_talk: Sayings("weiter so|raten, mach|macht|rate|ratet weiter, \
        erste|erstes|zweite|zweites|letzte|letztes|anderes|neues|nächstes|ein|zwei|drei \
        wort|wörter, erste|erster|zweite|zweiter|letzte|letzter teil|hälfte, \
        art|sorte|teil|gegenteil von|vom, eine art, gute|guter idee|versuch, sehr gut|nah, \
        keine zeit|ahnung|idee, zeit läuft, denk|denkt an, sieht aus, nah dran, noch mal|einmal, \
        richtige|falsche richtung|spur, ich weiss|denke|glaube|passe|überlege, mein gott, \
        ein|einen|anderer tipp|hinweis"),
    questions: Sayings("weiss nicht, warum nicht, keine ahnung, ist es|das nicht"),
    retractions: Sayings("ist es nicht, ist falsch"),
    asks_by_denying: true,
    abbreviations: &[
        ("dr", &["doktor"]), ("st", &["sankt"]), ("str", &["strasse"]), ("prof", &["professor"]),
    ],
    numbers: &[
        (0, "null", ""), (1, "eins", "erste"), (2, "zwei", "zweite"), (3, "drei", "dritte"),
        (4, "vier", "vierte"), (5, "fünf", "fünfte"), (6, "sechs", "sechste"),
        (7, "sieben", "siebte"), (8, "acht", "achte"), (9, "neun", "neunte"),
        (10, "zehn", "zehnte"), (11, "elf", ""), (12, "zwölf", ""), (13, "dreizehn", ""),
        (14, "vierzehn", ""), (15, "fünfzehn", ""), (16, "sechzehn", ""), (17, "siebzehn", ""),
        (18, "achtzehn", ""), (19, "neunzehn", ""), (20, "zwanzig", ""), (30, "dreissig", ""),
        (40, "vierzig", ""), (50, "fünfzig", ""), (100, "hundert", ""), (1_000, "tausend", ""),
    ],
    letter_names: &[
        ("be", "b"), ("ce", "c"), ("eff", "f"), ("ge", "g"), ("ha", "h"), ("jot", "j"),
        ("ka", "k"), ("ell", "l"), ("em", "m"), ("pe", "p"), ("ess", "s"), ("te", "t"),
        ("vau", "v"), ("we", "w"), ("ypsilon", "y"), ("zett", "z"),
    ],
    sounds: &[
        ("sch", "x"), ("sh", "x"), ("chs", "ks"), ("ck", "k"), ("ch", "c"), ("ph", "f"),
        ("th", "t"), ("rh", "r"), ("dt", "t"), ("tz", "z"), ("ts", "z"), ("qu", "kw"), ("c", "k"),
        ("x", "ks"), ("v", "f"), ("ie", "i"), ("ai", "ei"), ("äu", "eu"), ("ae", "e"), ("ä", "e"),
        ("oe", "ö"), ("ue", "ü"), ("y", "ü"),
    ],
    keyboard: ["qwertzuiopü", "asdfghjklöä", "yxcvbnm"],
    is_fully_listed: false,
    stemmer: Some(Algorithm::German),
    action_endings: &["en", "ern", "eln"],
    plurals: &["s", "n", "en"],
    coinages: &["s", "e", "en", "n", "chen", "lein", "ig", "artig", "haft", "los"],
    pet_endings: &[],
};
