"""English."""

from py_model.text.languages import Offensive, Rules

RULES = Rules(
    abbreviations="approx capt cf col dept dr gen gov lt mr mrs ms mt prof rep rev sen sgt st vs",
    accents="éèëñçüöä",
    same_sounds="""
        f/ph  c/k/ck  s/c/sc  s/z  kw/qu  n/kn  r/wr  w/wh  m/mb  x/ks/cks  ch/tch  j/g/dg
        shun/shon/shen/tion/sion/cian  ti/ci/si/sci  cher/ture  le/el/al  er/ur/ir/or/ar  a/e  e/i
        ee/ea  y/i/ie  ite/ight  oi/oy  uf/ough
    """,
    similar_sounds="""
        f/gh/ff  c/ch/q  c/ss  g/ge  x/cs/cc/gs/s  n/gn  m/mn  s/ps  sh/ch/ti/ci/si/ssi/s  ch/tu
        t/ed/d  f/th/v  m/n  b/d/p  b/v  l/r  le/ul/l  er/ear/our/re/a  ee/ea/ie/ei/e/i  y/ey/ee
        i/igh/y  ate/aight/eight/ait  a/ai/ay/ei  o/oa/ow/ough  oo/u/ew/ue/ou/ough  ow/ou
        or/aw/au/ough/augh/oor/al  ud/ood/ould  air/are/ere/ear/eir  us/ous
    """,
    possessive="'s",
    clitics="s t d m re ve ll am clock all",
    groups="""
        jew jews jewish muslim* moslem* islam* arab arabs christian* catholic* mormon* hindu* sikh*
        buddhist* atheist* black blacks white whites african* asian* latin* hispanic* mexican*
        chinese indian* pakistani* palestinian* israeli* gypsy gypsies roma gay gays lesbian*
        homosexual* bisexual* queer* trans transgender* immigrant* migrant* refugee* foreigner*
        woman women girl girls female* feminist* man men humans disabled autistic deaf
    """,
    hostile="""
        extremis* terror* radical* militant* fundamentalis* jihad* fanatic* illegal* criminal*
        crime* drug drugs cartel* gang gangs gangster* rape* rapist* thug* thief thieves murder*
        kill* pedophil* paedophil* pervert* predator* evil wicked stupid* dumb* idiot* ignorant
        lazy ugly crazy insane inferior* subhuman* disgusting dirty filthy greedy violent dangerous
        savage* barbar* primitive vermin scum parasit* animals apes monkeys pigs rats sinful
        sinner* immoral unnatural abomination* worthless useless weak weaker hate hated hates
        hateful die deport* exterminat*
    """,
    offensive=Offensive(
        source="english",
        allowed="""
            sex sexy sexual sexually sexuality suck sucks butt rape raping rapist escort nude
            nudity hardcore anal anus penis vagina vulva clitoris rectum semen genitals nipple
            nipples fecal intercourse ejaculation orgasm masturbate pornography erotic erotism
            incest pedophile paedophile domination panties panty topless undressing lovemaking
            snatch swastika eunuch santorum bareback skeet grope voyeur sadism bondage playboy hoe
            twinkie tushy bastardized bastinado strappado neonazi homoerotic snowballing shrimping
            scissoring scat fingering pegging swinger xx bs lolita sodomy assess asses assed asser
            assy assin cocky cocker cockers cocked cocking cumin cumming titer titers titter
            titters titin spicy spices spiced spicing spicer spiced spunky spunk dicker dickers
            dickey dickies dicky dickens booby pricked pricking chinking retardant retarding
            retarder simper simpers japed japes japing tardy lesbos bustier vibratory fagin poof
        """,
        added="""
            fag faggy dyke chink gook wop dago coon kraut jap pikey gyppo towelhead sambo squaw
            redskin negroes spaz mongoloid libtard tard homo lesbo whore skank douche douchebag
            prick goddamn goddamned goddammit arse wanker bugger piss fucked fuckup fuckwit
            fucktard motherfucking bullshit horseshit batshit dickhead shithole badass smartass
            dumbfuck cuck thot niggah niggaz fck fuckn fking effing
        """,
        endings="""
            s es 's ed +ed ing +ing in +in er +er ers +ers y +y y>ies y>ier y>iest e>ed e>ing e>er
            e>ers
        """,
        roots="""
            fuck ^shit[^a] shits?$ bitch ^whore ^porn[^o] asshol ^nigg[aeu][^r] ^niggers? goddam
            ^dick(wad|ish|head)
        """,
    ),
)
