use super::Sort::*;
use super::{Grammar, Paradigm, Source};
use crate::referee::vocabulary;

const UMLAUTS: &[(&str, &str)] = &[("a", "ä"), ("o", "ö"), ("u", "ü"), ("au", "äu")];

#[rustfmt::skip]
pub static GERMAN: Grammar = Grammar {
    code: "de",
    vocabulary: &vocabulary::GERMAN,
    sources: &[Source::WebCounts],
    capitalises_nouns: true,
    paradigms: &[
        Paradigm::possible(Plural, "", "e en er ern").shifting(UMLAUTS),
        Paradigm::possible(Plural, "", "s es"),
        Paradigm::regular(Plural, "e", "en"),
        Paradigm::possible(Plural, "el", "el eln").shifting(UMLAUTS),
        Paradigm::possible(Plural, "er", "er ern").shifting(UMLAUTS),
        Paradigm::possible(Plural, "en", "en").shifting(UMLAUTS),
        Paradigm::possible(Plural, "in", "innen"), Paradigm::possible(Plural, "s", "sse ssen"),
        Paradigm::possible(Plural, "um", "en"), Paradigm::possible(Plural, "us", "en"),
        Paradigm::possible(Gendered, "", "in innen").shifting(UMLAUTS),
        Paradigm::possible(Gendered, "e", "in innen").shifting(UMLAUTS),
        Paradigm::possible(Diminutive, "", "chen lein").shifting(UMLAUTS),
        Paradigm::possible(Diminutive, "e", "chen lein").shifting(UMLAUTS),
        Paradigm::regular(Adjective, "", "e en em er es"),
        Paradigm::regular(Verb, "en", "t et e st te ten end ge-t"),
        Paradigm::possible(Verb, "en", "t et est ete eten ende ge-et ge-en"),
        Paradigm::possible(Verb, "en", "e t st").shifting(&[("a", "ä"), ("au", "äu"), ("e", "i"), ("e", "ie")]),
        Paradigm::possible(Verb, "en", "e t ge-en").shifting(&[("i", "o"), ("i", "u"), ("e", "o"), ("ie", "o"), ("ei", "ie")]),
        Paradigm::regular(Verb, "rn", "rt rte re rst rten rnd ge-rt"),
        Paradigm::regular(Verb, "ln", "lt lte lst lten lnd ge-lt"),
    ],
    plural_ratio: 10.0,
    irregulars: "essen isst gegessen, sitzen sass gesessen, stehen gestanden, gehen ging \
        gegangen, ziehen zog gezogen, reiten ritt geritten, schneiden geschnitten, pfeifen \
        gepfiffen, laufen läuft läufst lief gelaufen, schlafen schlief, singen sang, trinken \
        trank, fliegen flog, fahren fuhr, schreiben schrieb, denken dachte gedacht, rennen rannte \
        gerannt, kaktus kakteen, pizza pizzen, saal säle",
    gendered: "arzt zahnarzt tierarzt koch könig löwe hund wolf bär prinz pilot polizist student \
        freund nachbar anwalt kunde bauer chef held dieb pirat soldat astronaut fotograf \
        architekt präsident -ler -ner -rer -ger -ker -ter -zer -fer -her -eur -ist -tor",
    derivations: &[
        ("er erin erei", "en", 4),
        ("ung bar", "en", 5),
        ("er erin ung", "n", 5),
        ("er erin ler ner ig lich isch", "- e", 4),
        ("chen lein haft los schaft heit keit ei ist", "- e", 5),
        ("en", "-", 4),
        ("n", "-", 5),
    ],
    families: "malen maler malerin, backen bäcker bäckerei, eis eisig, öl ölig, tag täglich, see \
        seemann, bad baden, jagen jäger jagd, singen gesang sänger sängerin, fliegen flug, musik \
        musikalisch, regen regnen regnerisch, schnee schneien, garten gärtner gärtnerin, feuer \
        feurig, frankreich französisch franzose, italien italienisch, spanien spanisch, china \
        chinesisch, england englisch, zauberer zaubern, schule schüler",
    unrelated: "akte/akt alben/alb albtraum/album anklage auge/aug banner bauchnabel/abel \
        bauern/bau bayer bayern beate becken becker berger berner betonen bilden billig \
        blüte/blut blüten/blut bonner buche/buch buchen bulle/bull burger busen bücherei/ei \
        bürgern/burg center daumen decke/deck drachen/drache dämpfer/dampf döner ecke/eck eis/ei \
        eisen/eis elfmeter falle/fall fallen/falle fasten federer fenstern fernen finger franken \
        fällig/fall halle/hall hallen/hall hammer heftig heimlich herbert herde/herd herrlich \
        hessen hänger hässlich iron jacke/jack jacken/jack kammer kante/kant karte/kart \
        karten/kart kater kaufen/käufe kochen/köche kohle/kohl kosten/kost kriegen köhler \
        köstlich landen leider leiter/leiten liste/list lästig maier mais/mai malen/mal \
        marke/mark marken/mark mars masse/mass master materialien messen messer messner mister \
        muster märchen mässig müller münchen münden/mund note/not noten/not ostern papier partner \
        passen pater planer potter presse/press prägen raucher/rauch reise/reis reisen/reis \
        reissverschluss/reis richter/richten rinde/rind rolle/roll rollen/roll räuber/raub \
        röhre/rohr römer/rom rühren rüssel samen schauer schlager schlauch schonen schwein \
        schwert schwänzen schälen/schal sekte/sekt spalte/spalt spüren standen steiner stiften \
        stiller ständig stören summer teenager tragisch truppe/trupp turner tänzer/tanz wachsen \
        walzer weinen werder western wetter wiener wunder zeuge/zeug zeugen/zeug ziffer zähler",
    affixes: "sche schen \
        schaft lung heit keit ling sten chen lein unter über hinter gegen wider wieder nach \
        durch inter mark ente ende ante ion iner ring tion rung ster land ders ern",
    short_halves: "ei öl eis see bär tür uhr ohr arm rad zug bus hut kuh tee bad tag weg hof tor \
        fee wal hai heu eck ski zoo amt gas axt bau not tal",
};
