"""Plurals, numbers and errors in the language of the interface."""

TRANSLATE = """async ([language, catalogue]) => {
    const { errorText, setLanguage, t } = await import("./ui/translate.js");
    setLanguage(language, catalogue);
    const said = [
        ...[0, 1, 1200].map((count) => t("{count} hat|{count} hats", { count })),
        t("Not {translated}", { translated: "$& {count}|" }),
        errorText({ message: "Gone.", code: "gone", details: { name: "a.txt" } }),
        errorText(new Error("No code.")),
        document.getElementById("copy").textContent,
    ];
    setLanguage("en", {});
    return said;
}"""


def test_texts_follow_the_languages_own_rules(writer):
    french = {
        "{count} hat|{count} hats": "{count} chapeau|{count} chapeaux",
        "error:gone": "{name} a disparu.",
        "Copy": "Copier",
    }
    assert writer.page.evaluate(TRANSLATE, ["fr", french]) == [
        *["0 chapeau", "1 chapeau", "1\N{NARROW NO-BREAK SPACE}200 chapeaux"],
        *["Not $& {count}|", "a.txt a disparu.", "No code.", "Copier"],
    ]
    assert writer.page.evaluate(TRANSLATE, ["en", {}]) == [
        *["0 hats", "1 hat", "1,200 hats"],
        *["Not $& {count}|", "Gone.", "No code.", "Copy"],
    ]
