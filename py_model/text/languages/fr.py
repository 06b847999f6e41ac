"""French."""

from py_model.text.languages import Offensive, Rules

RULES = Rules(
    keyboard="azertyuiop qsdfghjklm wxcvbn",
    accents="éàèêçôîâùûœëï",
    marks=".?,'!-:;«»()",
    abbreviations="av bd cf dr env mlle mme mm pr st ste tél",
    elisions="c d j l m n s t qu jusqu lorsqu puisqu quoiqu",
    clitics="hui un une",
    plurals="s u>ux",
    spaced_marks=";:!?»›",
    spaced_openers="«‹",
    same_sounds="""
        f/ph o/au/eau an/en/am/em in/ain/ein/im é/er/ez/ai è/ai/ei/ê s/ss/c/ç k/c/qu j/g/ge on/om
        i/y eu/œu tion/sion/ssion
    """,
    similar_sounds="s/z/x t/th g/gu ill/y/il gn/ni oi/oua e/es/ent ais/ait/aient/é un/in ch/sh",
    secret_cues="mot-de-passe mots-de-passe mdp code-secret code-confidentiel digicode",
    offensive=Offensive(
        source="french",
        allowed="""
            folle bosser veuve chatte bourré bourrée meuf caca pipi drague pédale gerbe gerber
            jouir gueule bander péter zizi suce clitoris ménage cones cone cule baiser cailler
            ramoner tanche trique cône cones bordelais ramone tringle tringles tronche tronches
            baisse
        """,
        added="""
            bougnoule youpin pédé négro négresse bamboula bicot chinetoque niakoué tarlouze tafiole
            fiotte travelo connerie salopard saloperie pétasse niquer couille couillon chiant chie
            chié fuck
        """,
        endings="s e es er>e er>es er>é er>ée er>és er>ent er>ez",
        roots="""
            ^encul ^emmerd ^merd ^connard ^couill ^niqu[aeé] ^salop([ei]?s?$|ard|eri)
            ^bais(able|eu) ^branl(e|é|ai) ^chi(ants?|antes?|eu[rs]|er)$ ^(you)?pornos?$ youporn
            fuck
        """,
    ),
)
