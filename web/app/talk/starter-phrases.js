/** The phrases that a new user starts with, the most pressing first. */

import { t } from "../../ui/translate.js";

/** @returns {import("./phrasebook.js").Category[]} */
export function starterPhrases() {
  return [
    {
      name: t("Urgent"),
      phrases: [
        t("I need help now."),
        t("I can't breathe well."),
        t("I am in pain."),
        t("Please stop."),
        t("I feel sick."),
        t("Please call a doctor."),
      ],
    },
    {
      name: t("Conversation"),
      phrases: [
        t("That is not what I meant."),
        t("Please say that again."),
        t("I have something to say."),
        t("I don't know."),
        t("Please let me finish."),
        t("Ask me yes or no questions."),
        t("I understand you. I use this to speak."),
        t("Please talk to me, not about me."),
        t("I was joking."),
      ],
    },
    {
      name: t("Needs"),
      phrases: [
        t("I need the toilet."),
        t("I would like a drink."),
        t("I am hungry."),
        t("Please help me change position."),
        t("I am too hot."),
        t("I am cold."),
        t("I want to rest."),
        t("Please move the screen."),
        t("Please charge this device."),
      ],
    },
    {
      name: t("People"),
      phrases: [
        t("Hello!"),
        t("Thank you."),
        t("How are you?"),
        t("It is good to see you."),
        t("I am sorry."),
        t("Goodbye!"),
      ],
    },
    {
      name: t("Feelings"),
      phrases: [
        t("I am fine."),
        t("I love you."),
        t("That is funny!"),
        t("I am worried."),
        t("I don't like that."),
        t("I need some time alone."),
      ],
    },
  ];
}
