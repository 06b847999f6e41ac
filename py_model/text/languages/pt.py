"""Portuguese."""

from py_model.text.languages import Offensive, Rules

RULES = Rules(
    keyboard="qwertyuiop asdfghjklç zxcvbnm",
    accents="ãéáíóêõúàâô",
    marks='.?,!-:;"()',
    abbreviations="av dr dra eng exma exmo pág prof profa sr sra srta tel",
    clitics="s",
    plurals="s es m>ns l>is ão>ões",
    same_sounds="s/ss/c/ç s/z x/ch g/j c/qu/k ão/am h/ mb/nb mp/np",
    similar_sounds="e/i o/u l/u r/rr lh/li nh/ni sc/c/xc x/s/z/cs ou/o ei/e em/ein",
    secret_cues="senha senhas palavra-passe palavra-chave",
    offensive=Offensive(
        source="portuguese",
        allowed="""
            aborto amador ânus aranha ariano bastardo bissexual bumbum burro camisinha cerveja
            chupar clitoris cocaína comer consolo corno fecal gozar heroína heterosexual
            homoerótico homosexual inferno lésbica lolita mama pau pênis pinto saco torneira veado
            vibrador biscate balalao xana grelha grelhas
        """,
        added="""
            cabrão cabrões colhões buceta viado fodido fodeu fode fodo putaria punheta piroca
            xoxota sapatão arrombado cagado cagando caguei fuck
        """,
        endings="s o>a o>as",
        roots="""
            ^caralh ^merd ^fod[aeio] ^fud[ei] ^cag[aou] ^b[ou]cet ^put(o|os|inha|aria)s?$ ^porras?$
            ^viad(o|inho)s?$ ^porn[oô]s?$ fuck
        """,
    ),
)
