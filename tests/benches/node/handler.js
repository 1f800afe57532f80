// The least that a Node function must do to answer "Ready" with CivBot's two calls. It checks no
// rights, knows one language and draws one button, and brings a runtime loop that is smaller than
// Lambda's own.

import { request } from "node:http";
import { text } from "node:stream/consumers";
import {
  BatchGetItemCommand,
  DynamoDBClient,
  TransactWriteItemsCommand,
} from "@aws-sdk/client-dynamodb";
import { InteractionResponseType, InteractionType, verifyKey } from "discord-interactions";

/**
 * @typedef {{ body: string, headers: Record<string, string> }} Event
 * @typedef {{ id: string, type: number, guild_id: string, data: { custom_id: string },
 *   member: { user: { id: string } } }} Interaction
 * @typedef {{ player: { id: string, name: string }, ready: boolean }} Participant
 */

const { TABLE_NAME = "", DISCORD_PUBLIC_KEY = "", AWS_LAMBDA_RUNTIME_API } = process.env;
const dynamodb = new DynamoDBClient();

/** @param {Event} event */
async function handle({ body, headers }) {
  const signature = headers["x-signature-ed25519"];
  if (!(await verifyKey(body, signature, headers["x-signature-timestamp"], DISCORD_PUBLIC_KEY))) {
    return { statusCode: 401 };
  }
  /** @type {Interaction} */
  const interaction = JSON.parse(body);
  const answer =
    interaction.type === InteractionType.PING
      ? { type: InteractionResponseType.PONG }
      : { type: InteractionResponseType.UPDATE_MESSAGE, data: await ready(interaction) };
  return { statusCode: 200, body: JSON.stringify(answer) };
}

/** @param {Interaction} interaction */
async function ready({ id, guild_id, data: { custom_id }, member }) {
  const gatheringId = custom_id.split(":")[2];
  /** @type {(kind: string, sk: string, server?: string) => Record<string, { S: string }>} */
  const key = (kind, sk, server = guild_id) => ({ pk: { S: `${server}#${kind}` }, sk: { S: sk } });
  const Keys = [
    key("receipt", id),
    key("settings", "one"),
    key("assets", "one", "app"),
    key("suspension", member.user.id),
    key("profile", member.user.id),
    key("gathering", gatheringId),
  ];
  const { Responses } = await dynamodb.send(
    new BatchGetItemCommand({ RequestItems: { [TABLE_NAME]: { Keys, ConsistentRead: true } } }),
  );
  const row = Responses?.[TABLE_NAME].find(({ pk }) => pk.S?.endsWith("#gathering"));
  if (!row?.data.S) throw new Error("the gathering is gone");
  /** @type {{ participants: Participant[] }} */
  const gathering = JSON.parse(row.data.S);
  for (const seat of gathering.participants) {
    if (seat.player.id === member.user.id) seat.ready = !seat.ready;
  }

  /** @type {(kind: string, sk: string, data: object, guard?: object) => object} */
  const put = (kind, sk, data, guard) => {
    const stored = { v: row.v, rev: { S: id }, data: { S: JSON.stringify(data) } };
    return { Put: { TableName: TABLE_NAME, Item: { ...key(kind, sk), ...stored }, ...guard } };
  };
  const post = { is: "gathering", id: gatheringId };
  const until = new Date(Date.now() + 3 * 3600_000);
  const unchanged = {
    ConditionExpression: "rev = :seen",
    ExpressionAttributeValues: { ":seen": row.rev },
  };
  const absent = { ConditionExpression: "attribute_not_exists(pk)" };
  const TransactItems = [
    put("gathering", gatheringId, gathering, unchanged),
    put("countdown", gatheringId, { gathering: gatheringId, until }),
    put("receipt", id, { interaction: id, redraw: post, answer: null }, absent),
    put("job", `settle#${gatheringId}`, { do: "draw", posts: [post] }),
  ];
  await dynamodb.send(new TransactWriteItemsCommand({ TransactItems }));

  const lines = gathering.participants.map((it) => `${it.ready ? "✅ " : ""}${it.player.name}`);
  return {
    embeds: [{ title: "Gathering", description: lines.join("\n") }],
    components: [{ type: 1, components: [{ type: 2, style: 3, label: "Ready", custom_id }] }],
  };
}

/**
 * @param {string} path
 * @param {string} [body]
 * @returns {Promise<import("node:http").IncomingMessage>}
 */
function runtime(path, body) {
  const url = `http://${AWS_LAMBDA_RUNTIME_API}/2018-06-01/runtime/invocation/${path}`;
  return new Promise((resolve, reject) => {
    request(url, { method: body ? "POST" : "GET" }, resolve)
      .on("error", reject)
      .end(body);
  });
}

async function serve() {
  for (;;) {
    const next = await runtime("next");
    const response = JSON.stringify(await handle(JSON.parse(await text(next))));
    (await runtime(`${next.headers["lambda-runtime-aws-request-id"]}/response`, response)).resume();
  }
}

serve();
