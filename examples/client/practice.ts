// A practice app with no game logic of its own: the service sets, hints, marks and explains.
// Usage: npm start -- [SERVICE_URL] [SEED]

import { createInterface } from "node:readline";
import createClient from "openapi-fetch";
import type { components, paths } from "./bachet.js";

type Question = components["schemas"]["Question"];

/** How many moves each level lasts with best play. */
const LENGTHS = [1, 3, 5, 7];
const GAME = { takes: [1, 3, 4], min_size: 1, max_size: 30 };

const [baseUrl = "http://localhost:8080", seed = String(Date.now())] = process.argv.slice(2);
const service = createClient<paths>({ baseUrl });
const typedLines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** Some routes can also answer as text or as a file, which this app never asks for. */
function json<Data>({ data, error }: { data?: Data; error?: { detail: string } }) {
  if (error) throw new Error(error.detail);
  return data as Exclude<Data, string>;
}

async function puzzles(): Promise<Question[]> {
  const questions = LENGTHS.map((length) => ({ ...GAME, length, status: "win" as const, ask: ["move" as const] }));
  const homework = json(await service.POST("/v1/homework", { body: { seed, pupils: 1, questions } }));
  return homework.pupils[0].questions;
}

/** The points for one puzzle: 1 or 0. */
async function practise({ question, position }: Question): Promise<number> {
  if (!position) throw new Error("The question has no position.");
  const { hints } = json(await service.POST("/v1/hint", { body: position }));
  console.log(`${question} Type ? for a hint.`);
  for (let line = await typedLines.next(); !line.done; line = await typedLines.next()) {
    const typed = line.value;
    if (typed.trim() === "?") {
      console.log(`Hint: ${hints.shift() ?? "There are no more."}`);
      continue;
    }
    const grade = json(await service.POST("/v1/grade", { body: { position, answer: { move: typed } } }));
    console.log(grade.parts.move.feedback);
    if (grade.parts.move.verdict === "unreadable") continue;
    const { explanation } = json(await service.POST("/v1/analyze", { body: position }));
    console.log("Solution:");
    for (const step of explanation?.steps ?? []) console.log(`  ${step.text}`);
    return grade.score;
  }
  return 0;
}

let points = 0;
for (const [level, question] of (await puzzles()).entries()) {
  console.log(`\nLevel ${level + 1}`);
  points += await practise(question);
}
console.log(`\nYour mark: ${points} of ${LENGTHS.length}`);
process.stdin.destroy();
