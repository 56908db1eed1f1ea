// Plays a whole game with no game logic of its own: the service rates our moves and makes the opponent's.
// Usage: npm start -- [SERVICE_URL]

import createClient from "openapi-fetch";
import type { components, paths } from "./bachet.js";

type Position = components["schemas"]["Position"];

const service = createClient<paths>({ baseUrl: process.argv[2] ?? "http://localhost:8080" });

async function play(position: Position): Promise<string> {
  const advice = await service.POST("/v1/analyze", { body: { ...position, explain: false } });
  if (advice.error) throw new Error(advice.error.detail);
  if (typeof advice.data === "string" || !advice.data.best_move) throw new Error("There is no move to make.");

  const move = advice.data.best_move;
  const turn = await service.POST("/v1/play", { body: { position, move, strength: 0.5, seed: "example" } });
  if (turn.error) throw new Error(turn.error.detail);

  const { reply, winner } = turn.data;
  console.log(`[${position.piles}] We take ${move.take} from pile ${move.pile}.`);
  if (reply) console.log(`  The service takes ${reply.take} from pile ${reply.pile}.`);
  return winner ?? play(turn.data.position);
}

console.log(`Winner: ${await play({ piles: [9, 6, 12], m: 3, convention: "misere" })}`);
