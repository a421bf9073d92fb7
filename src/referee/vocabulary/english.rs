use super::Role::*;
use super::{Orthography, Sayings, SmallWords, Vocabulary};

#[rustfmt::skip]
pub static ENGLISH: Vocabulary = Vocabulary {
    orthography: Orthography::PLAIN,
    small_words: SmallWords::new(&[
        (Article, "a an the"),
        (And, "and n"),
        (Optional, "your my his her their our ones"),
        (Grammar, "of in on at to for from by with into as or but if so than then that this these \
            those there i me you he him she it its we us they them am is are was were be been \
            being do does doing did has have had having who what when where how why which not no \
            upon de la le les da el o"),
        (Filler, "isnt thats im ive id ill dont cant youre theyre hes shes whats u ur could would \
            can might must will may should gotta gonna got go going say said mean meant know knew \
            thinking thought bet try answer final word called name thing something kind sort type \
            some about like just sure hang hold let lets god gosh"),
        (Aside, "oh o ah aha uh um er erm eh hm hmm umm huh ha hah haha hahaha lol lmao omg xd idk dunno \
            ok okay yes yeah yep yup nah nope wait well hey duh right maybe perhaps probably \
            possibly surely definitely obviously actually really totally course easy please pls \
            sorry again then i think guess reckon innit tho though thanks"),
        (SometimesGrammar, "under about around after before can will may might one all some any \
            like well very too just yes get go"),
        (Particle, "up down out off over"),
        (NameParticle, "da de di du"),
        (Or, "or aka also"),
        (Of, "of"),
        (Is, "is are am"),
        (Denial, "not isnt aint cant cannot wasnt arent dont couldnt never nor neither"),
        (No, "no"),
        (Hedge, "think really even quite exactly"),
        (But, "but"),
        (Speaker, "i im ive we me"),
        (Classifier, "film movie show series song book story game app brand company band singer \
            actor character cartoon guy man woman lady dude bloke mate bro guys person people \
            stuff animal creature food place city country sport job"),
        (Imitation, "sour gummy gummi jelly chocolate candy sugar toy rubber plastic paper origami \
            stuffed cuddly plush clay wooden balloon robot inflatable rocking"),
        (Steering, "close closer nearly almost warm warmer hotter colder bigger smaller longer \
            shorter older newer higher lower simpler broader faster quicker more less good great \
            nice perfect correct wrong exactly bingo quick quickly hurry next pass skip stop \
            listen now no not so very too much way youre ur thats but and getting \
            than that this one lets we can ill"),
        (Starts, "start starts starting started begin begins beginning"),
        (Ends, "end ends ending finishes"),
        (With, "with w wiht wit"),
        (In, "in"),
        (Word, "word name"),
        (Initial, "initial initials"),
        (First, "first 1st starting opening"),
        (Last, "last final"),
        (Letter, "letter letters lettered chars"),
        (Characters, "characters"),
        (Long, "long"),
        (Number, "number"),
        (BeforeLetter, "an letter letters capital silent"),
        (AfterLetter, "and ends as lol instead at"),
        (WordLetter, "a i"),
        (ChatLetter, "k n r u w x y"),
        (Lettered, "shape shapes shaped pop ray rays shirt shirts mail major minor sharp flat \
            force section day movie string bone plate plates neck bomb book side list cell"),
        (Double, "double"),
        (Alphabet, "alphabet"),
        (Posting, "put puts post posts posted posting send sends sending sent write writes \
            writing written wrote deliver delivers delivered mail mails mailed hold holds"),
        (Change, "change changed changing swap swapped switch replace replaced different \
            without minus remove drop lose take plus add adding extra instead with w off away"),
        (Shuffle, "anagram backwards backward reverse reversed rearrange rearranged scrambled \
            unscramble jumbled"),
        (Rhymes, "rhyme rhymes rhyming rhymed rymes ryhmes rhyms rimes"),
        (Sounds, "sound sounds sounding pronounced spelt spelled"),
        (Like, "like similar same"),
        (Subject, "it this that which word name and but also kinda almost one"),
        (Nothing, "itself each nothing"),
    ]),
    table_talk: Sayings("keep going|guessing|trying|thinking|at, keep it up|coming, carry|go|come|hang|hold|move on, \
        moving on, go back|again, try again|another|harder, give|giving|hurry up, well done, \
        good|nice|great|bad|wrong|close guess|guesses|try|one|job|work|idea|answer|clue|luck, \
        first|second|third|last|next|other|same|whole|another|different|one|two|three|2|3 \
        word|words|part|half|bit|thing, \
        new|next|last|hard|easy|tough|tricky|this|that|another one|card|word, \
        type|types|kind|kinds|sort|sorts|part|opposite|short|name|word of|for, \
        think|thinking of|about|more|less, i|im|me think|thinking|mean|know|said|forgot|forget, \
        you know|got|said|need, let me, got it, no|more|any time|idea|clue|clues|hints, \
        out of time, running out, times up, time is|left, seconds left, one sec|second|more, \
        right|wrong track|idea|direction|way, other way, look|looks|looking like, \
        same as, more specific|general, not quite, almost|nearly there, thank you, \
        oh|my god, say it|that|again, what else, something else, never mind"),
    questions: Sayings("why not, is it not, not|isnt|aint|cant|wasnt|couldnt it"),
    retractions: Sayings("is not|wrong"),
    asks_by_denying: false,
    abbreviations: &[
        ("dr", &["doctor"]), ("st", &["saint", "street"]), ("mt", &["mount", "mountain"]),
        ("mr", &["mister"]), ("mrs", &["missus"]), ("jr", &["junior"]), ("jnr", &["junior"]),
        ("sr", &["senior"]), ("snr", &["senior"]), ("prof", &["professor"]),
        ("capt", &["captain"]), ("cpt", &["captain"]), ("sgt", &["sergeant"]), ("rd", &["road"]),
        ("ave", &["avenue"]), ("sq", &["square"]), ("bros", &["brother"]),
        ("dept", &["department"]), ("vs", &["versus"]), ("tv", &["television"]),
        ("xmas", &["christmas"]), ("bday", &["birthday"]), ("bbq", &["barbecue"]), ("n", &["and"]),
    ],
    numbers: &[
        (0, "zero", "zeroth"), (1, "one", "first"), (2, "two", "second"), (3, "three", "third"),
        (4, "four", "fourth"), (5, "five", "fifth"), (6, "six", "sixth"), (7, "seven", "seventh"),
        (8, "eight", "eighth"), (9, "nine", "ninth"), (10, "ten", "tenth"),
        (11, "eleven", "eleventh"), (12, "twelve", "twelfth"), (13, "thirteen", "thirteenth"),
        (14, "fourteen", "fourteenth"), (15, "fifteen", "fifteenth"), (16, "sixteen", "sixteenth"),
        (17, "seventeen", "seventeenth"), (18, "eighteen", "eighteenth"),
        (19, "nineteen", "nineteenth"), (20, "twenty", "twentieth"), (30, "thirty", "thirtieth"),
        (40, "forty", "fortieth"), (50, "fifty", "fiftieth"), (60, "sixty", "sixtieth"),
        (70, "seventy", "seventieth"), (80, "eighty", "eightieth"), (90, "ninety", "ninetieth"),
        (100, "hundred", "hundredth"), (1_000, "thousand", "thousandth"),
        (1_000_000, "million", "millionth"),
    ],
    letter_names: &[
        ("ay", "a"), ("bee", "b"), ("cee", "c"), ("see", "c"), ("dee", "d"), ("ee", "e"),
        ("ef", "f"), ("eff", "f"), ("gee", "g"), ("aitch", "h"), ("haitch", "h"), ("jay", "j"),
        ("kay", "k"), ("el", "l"), ("ell", "l"), ("em", "m"), ("en", "n"), ("oh", "o"),
        ("pee", "p"), ("cue", "q"), ("ar", "r"), ("arr", "r"), ("es", "s"), ("ess", "s"),
        ("tee", "t"), ("vee", "v"), ("ex", "x"), ("wye", "y"), ("zed", "z"), ("zee", "z"),
    ],
    sounds: &[
        ("ough", "o"), ("augh", "o"), ("eigh", "a"), ("igh", "i"), ("tch", "sh"), ("sch", "sk"),
        ("chr", "kr"), ("chl", "kl"), ("ch", "sh"), ("tio", "sho"), ("sio", "sho"), ("cia", "sha"),
        ("tia", "sha"), ("ture", "sher"), ("ph", "f"), ("gh", "g"), ("gue", "g"), ("pt", "t"),
        ("gn", "n"), ("mb", "m"), ("wh", "w"), ("wr", "r"), ("kn", "n"), ("rh", "r"), ("dg", "j"),
        ("ge", "je"), ("gi", "ji"), ("gy", "ji"), ("ce", "se"), ("ci", "si"), ("cy", "si"),
        ("c", "k"), ("qu", "kw"), ("q", "k"), ("x", "ks"), ("z", "s"), ("y", "i"),
    ],
    keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    is_fully_listed: true,
    stemmer: None,
    action_endings: &["ing"],
    plurals: &[],
    coinages: &[
        "y", "ey", "ian", "ish", "like", "esque", "ness", "less", "er", "ers", "ist", "ism", "ology",
    ],
    pet_endings: &["y", "ie", "ies", "ys"],
};
