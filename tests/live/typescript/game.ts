// Plays a whole game through openapi-fetch, with the types that openapi-typescript makes by default.
import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });

function answer<T>({ data, error }: { data?: T; error?: { detail: string } }): T {
  if (!data) throw new Error(error?.detail);
  return data;
}

let game = answer(await client.POST("/v1/games", { body: { seats: ["human", "standard"], seed: "typed" } }));
while (!game.view.result) {
  const { action } = answer(await client.POST("/v1/games/hint", { body: { state: game.state, seat: 0 } }));
  game = answer(await client.POST("/v1/games/advance", { body: { state: game.state, action } }));
}
console.log(game.view.scores[game.view.result.winner]);

export function misspelt() {
  // @ts-expect-error: a seat is one of a few words
  client.POST("/v1/games", { body: { seats: ["humna", "expert"] } });
  // @ts-expect-error: and so is a level
  client.POST("/v1/games/hint", { body: { state: game.state, seat: 0, level: "best" } });
}
