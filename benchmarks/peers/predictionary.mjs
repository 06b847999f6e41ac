// Answers one JSON request a line with predictionary's suggestions. predictionary.py starts it.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [installed, trainingText] = process.argv.slice(2);
const { instance } = await import(pathToFileURL(`${installed}/src/index.mjs`).href);
const predictionary = instance();

// The package has no default dictionary: this is the list that its demo loads, in the same way.
predictionary.parseWords(readFileSync(`${installed}/demo/words_en.txt`, "utf8"), {
  elementSeparator: "\n",
  wordPosition: 2,
  rankPosition: 0,
});
for (const line of readFileSync(trainingText, "utf8").split("\n")) {
  predictionary.learnFromText(line);
}
console.log(Buffer.byteLength(predictionary.dictionariesToJSON()));

for await (const request of createInterface({ input: process.stdin })) {
  const [text, maxPredictions] = JSON.parse(request);
  console.log(JSON.stringify(predictionary.predict(text, { maxPredictions })));
}
