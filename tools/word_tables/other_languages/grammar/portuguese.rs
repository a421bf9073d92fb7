use super::Sort::*;
use super::{Grammar, Paradigm, Source};
use crate::referee::vocabulary;

#[rustfmt::skip]
pub static PORTUGUESE: Grammar = Grammar {
    code: "pt",
    vocabulary: &vocabulary::PORTUGUESE,
    sources: &[Source::Subtitles, Source::WebList],
    capitalises_nouns: false,
    paradigms: &[
        Paradigm::regular(Plural, "a", "as"), Paradigm::regular(Plural, "e", "es"),
        Paradigm::regular(Plural, "o", "os"), Paradigm::regular(Plural, "m", "ns"),
        Paradigm::regular(Plural, "ao", "oes"), Paradigm::possible(Plural, "ao", "aes"),
        Paradigm::regular(Plural, "l", "is"), Paradigm::possible(Plural, "il", "is eis"),
        Paradigm::regular(Plural, "z", "zes"), Paradigm::possible(Plural, "r", "res"),
        Paradigm::possible(Plural, "s", "ses"), Paradigm::possible(Plural, "", "s"),
        Paradigm::regular(Gendered, "o", "a as"), Paradigm::regular(Gendered, "r", "ra ras"),
        Paradigm::possible(Diminutive, "o", "inho inhos"), Paradigm::possible(Diminutive, "a", "inha inhas"),
        Paradigm::possible(Diminutive, "e", "inho"), Paradigm::possible(Diminutive, "", "zinho zinha"),
        Paradigm::possible(Diminutive, "co", "quinho"), Paradigm::possible(Diminutive, "ca", "quinha"),
        Paradigm::regular(Verb, "ar", "ando ou ado ada ados adas o as a amos am e em ei ava avam aram ara aria ais eis asse aste ares arem armos"),
        Paradigm::regular(Verb, "er", "endo eu ido ida idos idas o es e emos em a am i ia iam eram era eria as eis esse este eres"),
        Paradigm::regular(Verb, "ir", "indo iu ido ida idos idas o es e imos em a am i ia iam iram ira iria as is isse iste ires")
            .shifting(&[("e", "i"), ("o", "u"), ("u", "o")]),
    ],
    plural_ratio: 40.0,
    irregulars: "ler lendo le leu leem, ver vendo viu visto, rir rindo ri riu riem, cair cai \
        caem, sair sai saem, ouvir ouco, escrever escrito, abrir aberto, dizer diz disse, passear \
        passeia, pentear penteia, barbear barbeia, cao caes, pao paes",
    gendered: "gato cachorro menino garoto tio primo filho neto sobrinho noivo namorado amigo \
        vizinho macaco urso lobo coelho porco pato rato burro pombo medico advogado cozinheiro \
        enfermeiro bombeiro cabeleireiro padeiro jardineiro engenheiro fazendeiro marinheiro \
        faxineiro goleiro passageiro arquiteto fotografo palhaco bruxo aluno sogro cunhado gemeo \
        boneco bailarino dancarino veterinario secretario -ologo -dor -tor -sor",
    derivations: &[
        ("eiro eira aria eria ista oso osa", "- o a e", 4),
        ("inho inha", "- o a e", 6),
        ("al ada ario", "- o a e", 7),
        ("zinho zinha zeiro", "-", 3),
        ("ador adora acao amento", "ar", 3),
        ("ante avel agem", "ar", 5),
        ("edor edora imento", "er", 3),
        ("idor idora icao imento", "ir", 4),
        ("ar ear", "- o a e", 5),
        ("ano ana ense", "- o a", 5),
        ("idade mente ismo eza", "- o e", 5),
    ],
    families: "livro livraria livreiro, jardim jardineiro jardinagem, pao padeiro padaria \
        paozinho, peixe pescar pescador, mar marinho marinheiro marinha maritimo, sol solar \
        ensolarado, sal saleiro salgado, flor floricultura florido, dente dental dentadura, \
        cabelo cabeleireiro cabeludo, banho banhar, touro tourada, casa caseiro, agua aguado, lua \
        lunar luar, neve nevar nevasca, chuva chover, fogo fogueira fogao, gelo gelado geladeira \
        gelar, lixo lixeira lixeiro, vaca vaqueiro, cafe cafeteira cafeteria cafezal, cha \
        chaleira, rei reino, gol goleiro golaco, cuba cubano, roma romano, franca frances, japao \
        japones, cantar cantor cantora, danca dancar dancarino, beijo beijar, luta lutar, jogo \
        jogar jogador, sonho sonhar, musica musical musico, magia magico, samba sambar, surfe \
        surfar, pesca pescar, pintar pintor pintura, roupa roupao, banana bananada, bola bolada, \
        policia policial, teatro teatral, brasil brasileiro",
    unrelated: "aires andes assis atrasar bancaria bandeira banheiro/banha barreira brigadeiro \
        caminho campainha carinho carreira carteira cebolinha cordeiro coxinha cozinha \
        cruzeiro/cru dinheiro espinho farinha focinho frances/france frentista furacao galinha \
        golfinho joaninha madrinha maes/mao mercearia monteiro padrinho pais/pai pandeiro paris \
        pontaria porcaria/porca porreiro porteiro/porto primaria primeira primeiro principal \
        rainha restaurante sardinha sobrinha sobrinho solteiro superar terceira terceiro \
        travesseiro vizinha vizinho",
    affixes: "",
    short_halves: "",
};
