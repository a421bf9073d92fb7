use super::Sort::*;
use super::{Grammar, Paradigm, Source};
use crate::referee::vocabulary;

const SHIFTS: &[(&str, &str)] = &[("o", "ue"), ("u", "ue"), ("e", "ie")];

#[rustfmt::skip]
pub static SPANISH: Grammar = Grammar {
    code: "es",
    vocabulary: &vocabulary::SPANISH,
    sources: &[Source::WebCounts, Source::Dictionary],
    capitalises_nouns: false,
    paradigms: &[
        Paradigm::regular(Plural, "a", "as"), Paradigm::regular(Plural, "e", "es"),
        Paradigm::regular(Plural, "o", "os"), Paradigm::regular(Plural, "z", "ces"),
        Paradigm::regular(Plural, "n", "nes"), Paradigm::regular(Plural, "l", "les"),
        Paradigm::possible(Plural, "", "s es"),
        Paradigm::regular(Gendered, "o", "a as"), Paradigm::regular(Gendered, "r", "ra ras"),
        Paradigm::regular(Gendered, "n", "na nas"),
        Paradigm::possible(Diminutive, "o", "ito itos"), Paradigm::possible(Diminutive, "a", "ita itas"),
        Paradigm::possible(Diminutive, "co", "quito"), Paradigm::possible(Diminutive, "ca", "quita"),
        Paradigm::possible(Diminutive, "", "cito cita ito"),
        Paradigm::regular(Verb, "ar", "ando ado ada ados adas o as a amos an e es en aba abas aban \
            aste ad ais eis ase are emos aron ara aran aria arse arlo arla arte arme andose").shifting(SHIFTS),
        Paradigm::regular(Verb, "er", "iendo ido ida idos idas o es e emos en a as an ia ian i io \
            iste ieron era eran erse erlo erla erte erme iendose").shifting(SHIFTS),
        Paradigm::regular(Verb, "ir", "iendo ido ida idos idas o es e imos en a as an ia ian i io \
            iste ieron ira iran irse irlo irla irte irme iendose")
            .shifting(&[("o", "ue"), ("e", "ie"), ("e", "i"), ("o", "u")]),
    ],
    plural_ratio: 40.0,
    irregulars: "leer leyendo leyo, caer cayendo cayo caigo, oir oyendo oigo, traer trayendo \
        trajo, reir riendo rie rien, sonreir sonriendo sonrie, freir friendo frie frito, huir \
        huyendo huye, construir construyendo construye, oler huele huelen, escribir escrito, \
        abrir abierto, romper roto, morir muerto, volver vuelto, decir dice dijo diciendo, ver \
        viendo visto",
    gendered: "gato perro niño abuelo hermano tio primo hijo nieto sobrino novio esposo amigo \
        vecino chico mono oso lobo conejo ciervo cerdo burro zorro pavo leon raton ladron campeon \
        bailarin capitan maestro medico abogado cocinero camarero enfermero bombero peluquero \
        panadero carpintero jardinero ingeniero granjero vaquero marinero mesero extranjero \
        pasajero cajero arquitecto fotografo payaso mago brujo alumno suegro cuñado gemelo muñeco \
        bibliotecario veterinario secretario cientifico cirujano arbitro -ologo -dor -tor -sor",
    derivations: &[
        ("ero era eria ista oso osa azo", "- o a e", 4),
        ("ito ita", "- o a e", 5),
        ("illo illa al ario", "- o a e", 7),
        ("adero adera aderia cito cita", "-", 4),
        ("ador adora acion amiento", "ar", 3),
        ("ante able adero adura", "ar", 5),
        ("edor edora imiento", "er", 3),
        ("idor idora icion imiento", "ir", 4),
        ("ar ear", "- o a e", 5),
        ("ano ana eño eña ense", "- o a", 5),
        ("idad mente ismo eza", "- o e", 5),
    ],
    families: "pan panadero panaderia panecillo, pez pecera pescado pescador pescar, mar marino \
        marinero marina maritimo, sol soleado, sal salero salado, flor florista floristeria \
        florecer, carne carnicero carniceria, diente dental dentista dentadura, pelo peluca \
        peluquero peluqueria peludo, caja cajero cajon, baño bañera bañar bañarse bañador, toro \
        torero torear, casa casero caseta, agua aguado paraguas, luna lunar, nieve nevar nevada \
        nevado, lluvia llover, fuego fogata, hielo helado helar, ojo ojera, puerta portero, huevo \
        huevera, leña leñador, mina minero, vaca vaquero, cafe cafetera cafeteria, te tetera, \
        arena arenal, rey reina reino, cuba cubano, peru peruano, roma romano, corea coreano, \
        chile chileno, españa español, francia frances, japon japones, cantar cantante cancion, \
        bailar baile bailarin, beso besar, lucha luchar, espia espiar, juego jugar jugador \
        juguete, viaje viajar, sueño soñar, musica musical musico, magia mago magico, arbol \
        arboleda, ropa ropero, nube nublado, caballo caballero, policia policial, teatro \
        teatral",
    unrelated: "agujero amazonas analista andes ano armadillo bandera barrera bonita bonito \
        caballero/caballa cabrera caldera camarero/camara campana cana canon cantera carlos \
        carnero carrera cartera/carta cordero costera/coste costera/costo costoso/costa escobar \
        favorita favorito fontanero libreria/libra libreria/libre mayorista montero mosquito \
        periodista pesadilla plantear porteria/porte portero/porte postear primera primero \
        recordar/record regatear restaurante secretario sendero soltero sombrero sonar superar \
        transito universidad verdadero",
    affixes: "",
    short_halves: "",
};
