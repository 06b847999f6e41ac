"""German."""

from py_model.text.languages import Offensive, Rules

RULES = Rules(
    keyboard="qwertzuiopü asdfghjklöä yxcvbnm",
    accents="ßé",
    marks=".?,!-:„“'()",
    abbreviations="""
        abs bspw bzgl bzw ca dr evtl fr geb ggf hr inkl mio mrd nr prof sog st str tel vgl zzgl
    """,
    ordinal_dot=True,
    clitics="s n m",
    conjunctions="und oder bzw sowie bis",
    plurals="s n en",
    same_sounds="""
        ä/ae/e ö/oe ü/ue f/v/ph d/t/dt i/ie/ih ei/ai eu/äu k/ck z/tz/ts ß/s/ss a/ah/aa e/eh/ee
        o/oh/oo u/uh x/chs/ks qu/kw t/th
    """,
    similar_sounds="b/p g/k ig/ich w/v ü/y/i ch/sch sp/schp st/scht er/a k/c/ch ion/zion",
    secret_cues="passwort kennwort geheimzahl zugangscode passwörter",
    offensive=Offensive(
        source="german",
        allowed="""
            nackt orgasmus rosette lümmel fratze popel pinkeln onanieren nippel möpse schiesser
            vögel mufti kimme bonze poppe vögele
        """,
        added="""
            scheiße scheisse scheiß verfickt kanake arschlöcher scheiss ärsche drecksau dreckskerl
            miststück mistkerl spast spasti mongo zigeuner schlitzauge kameltreiber polacke itaker
            tunte transe bumst gebumst verarschen verarscht beschissen fuck fucking shit
        """,
        endings="e en er es n s t st en>t en>te en>st en>e",
        roots="""
            ^(ver|ge|durch)?fick schei(ß|ss) ^arsch verarsch hurens ^neger fotze wichs[et]
            ^schlampen?$ ^zigeuner ^nutten ^pornos?$ (you|^)porn(hub)?$ fuck
        """,
    ),
)
