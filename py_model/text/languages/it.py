"""Italian."""

from py_model.text.languages import Offensive, Rules

RULES = Rules(
    accents="èàùòìé",
    marks=".?,'!-:;\"()",
    abbreviations="avv cfr dott dr ing pag prof sig sigg tel",
    elisions="c d l m n s t v un all coll dall dell nell sull quell quest anch cos dov com senz",
    plurals="o>i a>e e>i",
    same_sounds="c/ch/k cu/qu cqu/qu ce/cie ge/gie sce/scie h/ mb/nb mp/np",
    similar_sounds="gli/li gn/ni g/gh s/z z/zz sc/s b/p d/t",
    secret_cues="parola-d'ordine codice-segreto",
    offensive=Offensive(
        source="italian",
        allowed="""
            ammucchiata anale bagnarsi balle battere biga brinca cacca cadavere cagna cammello
            cappella carciofo carità casci chiappa cozza duro fava finocchio grilletto guanto
            ingoio lumaca manico mannaggia mona monta montare nudo palle palloso patacca pecorina
            pesce pipa pipì pisello pistola pistolotto pomiciare pompa porca quaglia regina
            rizzarsi ruffiano sbattere sbattersi sbrodolata scopare sega spagnola sveltina tirare
            uccello vacca vangare venire assatanato goldone lecchino guardone fico fichi tetto
            tetti topo tope
        """,
        added="""
            fanculo incazzato incazzare fottuto fottiti fotte froci fighe negro negra ricchione
            mongoloide rompicoglioni fuck
        """,
        endings="o>i a>e e>i uto>uta ato>ata",
        roots="""
            ^cazz[aio] incazz ^stronz[aeio]($|t) ^puttan[aeio] ^merd ^fott[aeiou] coglion
            ^incul[aoi] ^minchi ^pompin ^froci ^porno?$ fuck
        """,
    ),
)
