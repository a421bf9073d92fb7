//! The small words of English and of chat, which the referee treats by their role.

/// A word that an answer can do without.
pub fn is_optional(word: &str) -> bool {
    matches!(word, "a" | "an" | "the" | "your" | "my" | "his" | "her" | "their" | "our" | "ones")
        || matches!(word, "and" | "n")
}

pub fn is_article(word: &str) -> bool {
    matches!(word, "a" | "an" | "the")
}

/// "The", "of" and the like: free for any clue, even when the entry has them.
#[rustfmt::skip]
pub fn is_grammar(word: &str) -> bool {
    is_optional(word) || matches!(word,
        "of" | "in" | "on" | "at" | "to" | "for" | "from" | "by" | "with" | "into" | "as" | "or"
        | "but" | "if" | "so" | "than" | "then" | "that" | "this" | "these" | "those" | "there"
        | "i" | "me" | "you" | "he" | "him" | "she" | "it" | "its" | "we" | "us" | "they" | "them"
        | "am" | "is" | "are" | "was" | "were" | "be" | "been" | "being" | "do" | "does" | "doing"
        | "did" | "has" | "have" | "had" | "having" | "who" | "what" | "when" | "where" | "how"
        | "why" | "which" | "not" | "no" | "upon" | "de" | "la" | "le" | "les" | "da" | "el" | "o")
}

/// The small word in "da Vinci" or "de Janeiro", which few can spell.
pub fn is_name_particle(word: &str) -> bool {
    matches!(word, "da" | "de" | "di" | "du")
}

pub fn is_particle(word: &str) -> bool {
    matches!(word, "up" | "down" | "out" | "off" | "over")
}

/// A word that is grammar in most sentences, but carries meaning in some entries.
#[rustfmt::skip]
pub fn is_sometimes_grammar(word: &str) -> bool {
    is_particle(word) || matches!(word,
        "under" | "about" | "around" | "after" | "before"
        | "can" | "will" | "may" | "might" | "one" | "all" | "some" | "any" | "like" | "well"
        | "very" | "too" | "just" | "yes" | "get" | "go")
}

/// A word that pads a guess without being one.
#[rustfmt::skip]
pub fn is_filler(word: &str) -> bool {
    is_grammar(word) || is_aside(word) || matches!(word,
        "isnt" | "thats" | "im" | "ive" | "id" | "ill" | "dont" | "cant" | "youre" | "theyre" | "hes"
        | "shes" | "whats" | "u" | "ur" | "could" | "would" | "can" | "might" | "must" | "will"
        | "may" | "should" | "gotta" | "gonna" | "got" | "go" | "going" | "say" | "said" | "mean"
        | "meant" | "know" | "knew" | "thinking" | "thought" | "bet" | "try" | "answer" | "final"
        | "word" | "called" | "name" | "thing" | "something" | "kind" | "sort" | "type" | "some"
        | "about" | "like" | "just" | "sure" | "hang" | "hold" | "let" | "lets" | "god" | "gosh")
}

/// A word that may trail after a guess.
#[rustfmt::skip]
pub fn is_aside(word: &str) -> bool {
    matches!(word,
        "oh" | "o" | "ah" | "aha" | "uh" | "um" | "er" | "erm" | "eh" | "hm" | "huh" | "ha" | "hah"
        | "haha" | "hahaha" | "lol" | "lmao" | "omg" | "xd" | "idk" | "dunno" | "ok" | "okay" | "yes"
        | "yeah" | "yep" | "yup" | "nah" | "wait" | "well" | "hey" | "duh" | "right" | "maybe"
        | "perhaps" | "probably" | "possibly" | "surely" | "definitely" | "obviously" | "actually"
        | "really" | "totally" | "course" | "easy" | "please" | "pls" | "sorry" | "again" | "then"
        | "i" | "think" | "guess" | "reckon" | "innit" | "tho" | "though")
}

pub fn is_denial(word: &str) -> bool {
    matches!(word, "not" | "isnt" | "aint" | "cant" | "cannot" | "wasnt" | "arent" | "dont")
        || matches!(word, "couldnt" | "never" | "nor" | "neither")
}

/// What an everyday abbreviation can stand for.
pub fn expansions(word: &str) -> &'static [&'static str] {
    match word {
        "dr" => &["doctor"],
        "st" => &["saint", "street"],
        "mt" => &["mount", "mountain"],
        "mr" => &["mister"],
        "mrs" => &["missus"],
        "jr" | "jnr" => &["junior"],
        "sr" | "snr" => &["senior"],
        "prof" => &["professor"],
        "capt" | "cpt" => &["captain"],
        "sgt" => &["sergeant"],
        "rd" => &["road"],
        "ave" => &["avenue"],
        "sq" => &["square"],
        "bros" => &["brother"],
        "dept" => &["department"],
        "vs" => &["versus"],
        "tv" => &["television"],
        "xmas" => &["christmas"],
        "bday" => &["birthday"],
        "bbq" => &["barbecue"],
        "n" => &["and"],
        _ => &[],
    }
}
