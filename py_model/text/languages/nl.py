"""Dutch."""

from py_model.text.languages import Offensive, Rules

RULES = Rules(
    accents="ëéïèöü",
    marks=".?,!'-:;\"()",
    abbreviations="bijv blz bv ca dhr dr drs evt excl incl ing ir mevr mr mw nr prof st tel",
    clitics="s tje er n t",
    digraph="ij",
    conjunctions="en of tot",
    plurals="s 's en",
    same_sounds="ei/ij au/ou d/t/dt g/ch c/k c/s f/v s/z i/ie/y x/ks kw/qu",
    similar_sounds="""
        a/aa e/ee o/oo u/uu b/p lijk/luk/lik ig/ug isch/ies tie/sie/cie t/th sch/sg w/uw
    """,
    secret_cues="wachtwoord wachtwoorden pincode toegangscode",
    offensive=Offensive(
        source="dutch",
        allowed="""
            aftrekken afzuigen anita asbak balen bedonderen bekken belazeren beurt boemelen
            brugpieper buffelen del draaikont drol eikel engerd flikken gadverdamme gat gedoogzone
            griet hol huisdealer johny kanen klooien knor kont krentekakker lummel matje muts
            naaien naakt nicht paal palen penoze piesen pijpen poep poepen poot pot potverdorie
            raaskallen remsporen reutelen rukken schatje slempen spuiten standje stootje sufferd
            toeter tongzoen vergallen vingeren watje wippen zaadje zuigen afrossen viespeuk
            schuinsmarcheerder piken moffen
            negeren flikkeren wijfje wijfjes
        """,
        added="""
            klote kutwijf lullen sletten neuk neukt geneukt tieten nikker neger spleetoog mongool
            kankerlijer tyfuslijer klootzakken verdomme fuck fucking
        """,
        endings="s en je jes",
        roots="""
            ^kut[^a] ^klote ^godver ^(ge)?neuk ^hoeren ^neger(s|in|innen|tje|tjes)?$
            ^kanker(lij|hoer|mong) ^porno?$ ^sexver fuck
        """,
    ),
)
