use super::Sort::*;
use super::{Grammar, Paradigm, Source};
use crate::referee::vocabulary;

#[rustfmt::skip]
pub static FRENCH: Grammar = Grammar {
    code: "fr",
    vocabulary: &vocabulary::FRENCH,
    sources: &[Source::Subtitles, Source::WebList],
    capitalises_nouns: false,
    paradigms: &[
        Paradigm::regular(Plural, "e", "es"), Paradigm::regular(Plural, "n", "ns"),
        Paradigm::regular(Plural, "t", "ts"), Paradigm::possible(Plural, "", "s"),
        Paradigm::regular(Plural, "au", "aux"), Paradigm::regular(Plural, "eu", "eux"),
        Paradigm::possible(Plural, "ou", "oux"), Paradigm::possible(Plural, "al", "aux"),
        Paradigm::possible(Plural, "ail", "aux"),
        Paradigm::possible(Gendered, "eur", "euse euses rice rices"),
        Paradigm::possible(Gendered, "n", "nne nnes"), Paradigm::possible(Gendered, "", "e es"),
        Paradigm::regular(Verb, "er", "ait ez ant e es ee ees ons ent ais aient ions iez era erai \
            eras eront erait a"),
        Paradigm::regular(Verb, "ger", "geait geant geons geais geaient"),
        Paradigm::possible(Verb, "ler", "lait lez lle lles llent"),
        Paradigm::possible(Verb, "ter", "tait tez tte ttes ttent"),
        Paradigm::possible(Verb, "yer", "yait yez ie ies ient"),
        Paradigm::regular(Verb, "ir", "issait issent issant issez issons is it i ie ies ira"),
        Paradigm::possible(Verb, "ir", "ait ez ant ons ent ais aient i ie u ira"),
        Paradigm::possible(Verb, "re", "ait ez ant ons ent ais aient s u ue ra"),
        Paradigm::possible(Verb, "dre", "dait dez d"),
        Paradigm::possible(Verb, "ire", "isait isez isant isent isons is it"),
    ],
    plural_ratio: 40.0,
    irregulars: "oeil yeux, ciel cieux, monsieur messieurs, dormir dort dors, courir cours, \
        sortir sors, mentir ment mens, boire boit buvant buvez boivent bu, ecrire ecrit ecris \
        ecrivant ecrivez, rire rit ris riant riez, lire lu, peindre peint peins peignant, coudre \
        coud cousu cousant, ouvrir ouvre ouvert, mourir meurt meurs, voir voit vois vu voyant, \
        pleuvoir pleut",
    gendered: "chat chien lion ours ami voisin cousin avocat marchand etudiant president client \
        marie espion champion patron boulanger boucher berger infirmier cuisinier fermier \
        policier caissier jardinier sorcier ouvrier patissier ecolier prisonnier -cien -dien \
        chanteur danseur coiffeur serveur vendeur nageur joueur voleur acteur facteur directeur \
        instituteur agriculteur animateur presentateur plongeur skieur coureur",
    derivations: &[
        ("ier iere erie iste eux euse", "- e", 4),
        ("ette et", "- e", 6),
        ("al el aire", "- e", 7),
        ("nier niere nerie nette tier", "-", 5),
        ("eur euse ateur atrice", "er", 3),
        ("age ement ation oir oire erie", "er", 4),
        ("able", "er", 5),
        ("isseur issage issement", "ir", 4),
        ("ie", "-", 6),
        ("er ner", "- e", 5),
        ("ien ienne ais aise ois", "- e ie", 5),
        ("ite ment isme esse ique", "- e", 5),
    ],
    families: "dent dentaire dentifrice, mer marin maritime, sel saliere sale saler, lait \
        laitage, chat chaton, ours ourson, roi royal royaume, lune lunaire, soleil solaire \
        ensoleille, neige neiger enneige, pluie pluvieux parapluie, ski skier skieur, jeu jouer \
        joueur jouet, vol voler, cafe cafetiere, the theiere, chant chanter, chanter chanson, \
        danse danser, peche pecher, reve rever, bain baignoire baigner baignade, fleur fleuri \
        fleurir, glace glacon glacial, cheval chevalier, magie magique magicien, musique musicien \
        musical, france francais, chine chinois, rome romain, paris parisien, fille fillette, \
        tarte tartelette, poule poulet poulailler, boxe boxer, sport sportif, riz riziere, ami \
        amitie amical, livre libraire librairie, peindre peintre peinture, courir coureur, \
        coiffer coiffure, nage nager, art artiste",
    unrelated: "amendement ananas bois/boi boucher/bouche cannes carrement carriere cassis \
        chantage colis collier/colle comptoir consiste corps cours/cour courtier devis dos \
        fils/fil frais francois frontiere generer genereuse genereux generique habiter heureuse \
        heureux jus largement mars mois moucher ours paris/pari pois pompier puits/puit quartier \
        radis repas sanglier sentier serieuse serieux souris/souri tablier tapis/tapi temps/temp \
        tourment trainer traiter vaguement",
    affixes: "",
    short_halves: "",
};
