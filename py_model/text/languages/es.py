"""Spanish."""

from py_model.text.languages import Offensive, Rules

RULES = Rules(
    keyboard="qwertyuiop asdfghjklñ zxcvbnm",
    accents="íóáéúü",
    marks=".,¿?¡!-:;«»()",
    abbreviations="aprox av avda dña dr dra ee lic núm pág prof sr sra sres srta tel ud uds vd vds",
    clitics="s",
    plurals="s es z>ces",
    same_sounds="b/v ll/y c/s/z g/j c/qu/k i/y mb/nb/nv mp/np h/",
    similar_sounds="x/s/cc/cs ñ/ni/n gu/g/gü hue/güe/bue",
    secret_cues="contraseña contraseñas clave",
    offensive=Offensive(
        source="spanish",
        allowed="""
            sexo asesinato drogas infierno concha martillo orina caca heroína semen pis trio pezón
            asno nazi racista esperma vulva sádico maciza maldito prostituta travesti pedo chupada
            chupetón pervertido coña pollo pollos zorro zorros
        """,
        added="""
            joder jodido jodes jodas jode cabrones cabrona maricones cojones cojonudo polla zorra
            pendejo chingar chingado chinga culero boludo pelotudo carajo cagar cagado cago putada
            sudaca negrata tortillera subnormal mongólico folla follando fuck
        """,
        endings="s es o>a o>as",
        roots="""
            ^gilipoll ^hij[oa]put ^mierd ^jod([aeií]$|[aeií][^n]|[ae]n$|iend|o$) ^cag[aóu] ^ching
            ^foll([aeo]$|a[bdmnrs]|e[ns]$) ^put[aoe](s|ta|da|ar)?$ ^coñazo ^maric[oó]n ^pendej
            ^chup(ame|arl[ae]|arme|arte)$ ^pornos?$ fuck
        """,
    ),
)
