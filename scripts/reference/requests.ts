// What each request does, and who may send it. The type makes one that is missing here fail the type check.

import type { RequestName } from "../../packages/protocol/src/index.ts";

const [ANYONE, MEMBER, PLAYER] = ["anyone", "a member", "a player"];
const RUN = "a host who may `run`";
const CONFIGURE = "a host who may `configure`";
const RESULTS = "a host who may `read-results`";
const ORGANISE = "a member who may `organise`";
const MANAGE = "a member who may `manage`";
const TEACH = "a member who may `teach`";
const KEY = "anyone with the `key`";
const PUPIL = "the pupil, or a member who may `teach`";

export const ABOUT_REQUESTS: Record<RequestName, [who: string, what: string]> = {
  "room:create": [
    ANYONE,
    "Makes a room, with the caller as its host. With `group`, only that group's members can peek at it or join it, under their names in the group, and the caller needs the right `host` there. In a class, `lesson` is the id of a [shipped lesson](topics.md) or a saved one.",
  ],
  "room:find": [
    ANYONE,
    "Finds the room where strangers wait for a game, which starts by itself at two players. Join it with `ifWaiting: true`, and ask again on `wrong_phase`. No stranger has power over another, so the host's requests get `not_host` there.",
  ],
  "room:peek": [
    ANYONE,
    "Tells a join screen what it needs. `teacher` says that the caller teaches in this room.",
  ],
  "room:join": [
    ANYONE,
    'Takes a seat. A member gets their seat and name back, and may change role with `as`. `bot: true` marks a script for good. A pupil with a card sits under a generated name in any room that is not their class\'s. With `as: "screen"` the connection gets views and takes no seat: it is let in when a newcomer would be, and sees what a pupil without a seat would.',
  ],
  "room:sync": [
    "a member or a screen",
    "Gives the whole view, and resumes pushes. `follow` names the player whose game of Sum-15 to show. A screen whose player also has a seat sends `as` again. It has that player's rights, but its requests do not make them present.",
  ],
  "room:unwatch": [
    MEMBER,
    "Stops this connection's pushes, and keeps the seat. With `away: true`, the next round does not wait for the caller.",
  ],
  "room:leave": [MEMBER, "Gives up the seat."],
  "room:configure": [
    CONFIGURE,
    "[Changes the rules](game-reference.md#changing-the-rules). `settings` replace the old ones, and `options` are merged with them.",
  ],
  "room:lobby": [CONFIGURE, "Between rounds, abandons the match."],
  "room:close-screens": [
    "a host who may `remove`",
    "Sends away every screen that has no seat. Lock the room to keep them out.",
  ],
  "room:end-match": [
    CONFIGURE,
    "Between rounds, ends the match on its standings so far. An `endless` match also takes it during a round, which is then the last.",
  ],
  "room:pause": [
    CONFIGURE,
    "Stops every clock. The `phase` stays as it was, and moves get `wrong_phase` with the reason `error.round.paused`. A challenge and a room of strangers refuse it.",
  ],
  "room:resume": [
    `${CONFIGURE}, or any member from \`pause.opensAt\` on`,
    "Ends a pause, after 3 s if a round is being played. Every deadline in the view is then later by the pause's length.",
  ],
  "room:host-plays": [
    CONFIGURE,
    "With `plays: false` the host becomes a spectator, after any round that they are in. Either answer sets `hostAnswered`.",
  ],
  "room:move-to-team": [
    CONFIGURE,
    "Moves a player to another team, from the next round on. The match goes on.",
  ],
  "room:shuffle-teams": [CONFIGURE, "Deals the teams afresh, from the next round on. The match goes on."],
  "room:again": [
    "a member of a room of strangers",
    "Asks for a rematch, which starts once every person there has asked.",
  ],
  "room:members": [
    CONFIGURE,
    "Finds the first 50 members whose name, or `joinedAs`, holds `search`, ignoring case and accents.",
  ],
  "room:add-bot": [CONFIGURE, "Adds one of the server's bots, which plays from the next round."],
  "room:remove": [
    "a host who may `remove`, or for a bot `configure`",
    "Removes a member, whose token cannot join again. For someone who has left, it takes their name off the room's screens.",
  ],
  "room:rename": [
    `a player who may \`rename-self\`, or ${CONFIGURE}`,
    "Renames a member. A player's own rename reaches their other rooms and their page. A name that the host gave stays until the host changes it, and never reaches the boards.",
  ],
  "room:character": [
    MEMBER,
    "Changes the caller's character. One that someone else has is refused while any is free.",
  ],
  "room:host": [
    `${CONFIGURE}, or the teacher`,
    "Makes a member the host. The teacher takes the room back by naming themselves.",
  ],
  "room:react": [MEMBER, "Shows an emoji to the room."],
  "room:export": [
    RESULTS,
    "Gives [the export](#the-export) in one message. On a slow link, download it over [HTTP](#routes) instead.",
  ],
  "room:report": [
    RESULTS,
    "Gives a row for each person over the latest match, or with `round`, over the round of that `number`. Only games with an accuracy are graded.",
  ],
  "room:review": [RESULTS, "Gives a replay of one player's part in a round, with no name or id."],
  "room:project": [
    RESULTS,
    "Between rounds, puts a player's review in everyone's view as `projected`, and holds the match. Without `playerId` it takes the review down, which needs only `configure`.",
  ],
  "room:discuss": [
    CONFIGURE,
    "After a lesson's round, chooses the `slide` and the `question` of the view's `discussion`.",
  ],
  "challenge:start": [
    ANYONE,
    "Opens the caller's one room for a challenge, however often and from wherever they ask. `id` is `daily`, `practice` or a group's challenge. Nobody else can join, the rules are fixed, and each round begins on `round:start`. A Daily's room closes at midnight unless its first round has begun. While yesterday's try can be finished, asking for today or yesterday opens that. Any other past `day` is unranked, in a room that lasts for 24 hours, and a day that has not come is `not_found`. Practice is a set of three rounds, and asking again after it deals another.",
  ],
  "challenge:get": [
    ANYONE,
    "Gives the rounds of the Daily, whose `id` is `daily`, with the caller's score, place and streak. `day` names a past day, counted from 1 January 1970 in the server's [time zone](server.md#time-zone). A day's board is kept for about two days after it.",
  ],
  "group:create": [
    ANYONE,
    "Makes a group. The server keeps only a hash of `ownerKey`. With `room`, whose host the caller must be, that room is kept as the group: its view gets an `invite`, and its matches count for whoever accepts, whenever they do. Those who were in the room can play on without accepting, and its rounds keep their public replays.",
  ],
  "group:peek": [
    "anyone with the invite `code`",
    "Names the group that an invite is for. The code may be a whole link.",
  ],
  "group:join": ["anyone with the invite `code`", "Joins a group. In a class, the caller becomes a pupil."],
  "group:owners": [KEY, "Names the group that an owner's link is for, and its owners."],
  "group:own": [
    KEY,
    "Makes the caller an owner. With the `name` of an owner, the caller is that same member in another browser, until the owner's link is replaced.",
  ],
  "group:sign-in": [
    "anyone with a card's `code`",
    "Gives the pupil's `token`, to connect with, and the `id` of the class that they came to last. That player can join no group by themselves.",
  ],
  "group:list": [ANYONE, "Lists the caller's groups."],
  "group:get": [MEMBER, "Gives the group's view."],
  "group:watch": [
    MEMBER,
    "Gives the view, sends `group:update` at every change, and shows the caller as here. It takes the place of the connection's last watch.",
  ],
  "group:unwatch": [ANYONE, "Ends `group:watch`."],
  "group:daily": [
    MEMBER,
    "Gives the members' scores in today's Daily, or with `day` in yesterday's. It lists the best 40 and the caller, and for a pupil the best five.",
  ],
  "group:rivals": [ORGANISE, "Gives the head-to-head records of `playerId`, or of the caller."],
  "group:rename": [MANAGE, "Renames the group, or with `playerId` a member."],
  "group:replace-link": [
    MANAGE,
    "Replaces the invite link or the owner's link. A new owner's link also ends any cover.",
  ],
  "group:close-season": [MANAGE, "Closes the season, and begins the next."],
  "group:leave": [MEMBER, "Leaves the group. Its only owner cannot, and neither can a pupil with a card."],
  "group:remove": [
    MANAGE,
    "Removes a member, who cannot join again until the invite link is replaced. Removing an owner also replaces the owner's link.",
  ],
  "group:delete": [MANAGE, "Deletes the group."],
  "group:set-challenge": [
    ORGANISE,
    "Sets a challenge, which in a class is homework. `rounds` are [exercises](topics.md) that can be played alone, and `closesAt` is in milliseconds since 1970. The rounds of homework for chosen pupils are on no board.",
  ],
  "group:change-challenge": [
    "whoever set it, or an owner",
    "Changes a challenge's title or closing time, which can reopen it.",
  ],
  "group:remove-challenge": ["whoever set it, or an owner", "Removes a challenge."],
  "group:add-pupils": [
    TEACH,
    "Adds pupils, and gives their cards. Only a repeat with the same `requestId` gives the codes again. A namesake gets a number, as in `Sam (2)`. If a name is refused, `params.index` is its place in `names`.",
  ],
  "group:replace-cards": [
    TEACH,
    "Gives new cards to pupils whom the class made, or who were moved to it. Each keeps their `playerId`. A connection with an old card's token is a stranger's from then on: it is sent `welcome` with another `playerId`, and `player:get` says `erased`.",
  ],
  "group:move-pupils": [
    "an owner of both classes",
    "Moves pupils with cards to the class `to`, with their progress and reviews. With `keep` they are in both. Homework stays with its class. Without `forget`, it is refused with `room_full` if it could leave `to` nearly full. It is also refused if both classes hold a week of the pupil's and one has only that week's totals, because the other's rounds might then not count.",
  ],
  "group:save-lesson": [
    TEACH,
    "Saves a lesson, whose `rounds` are [exercises](topics.md). It belongs to its author and is in every class that they own, under another id in each. Other teachers can run it, and in the class where it was planned they can change it unless it has own questions. `lesson` names the one to change, and a field that is left out is kept.",
  ],
  "group:lessons": ["a member of a class who may `host`", "Lists the class's saved lessons."],
  "group:own-questions": [
    "the lesson's author",
    "Gives a lesson's `own` questions, which nobody else can read.",
  ],
  "group:set-age": [TEACH, "Sets the pupils' age, by which the page offers lessons."],
  "group:remove-lesson": ["the lesson's author", "Removes a saved lesson."],
  "group:set-calm": [TEACH, "Switches [calm mode](teachers.md) on or off."],
  "group:make-cover": [
    TEACH,
    "Makes the cover link `/g/ID/cover#KEY`, which lasts `days` times 24 hours, and ends any earlier cover. The server keeps only a hash of `coverKey`.",
  ],
  "group:end-cover": [TEACH, "Ends the cover. Its holders get `group:closed`, and lose their seats."],
  "group:peek-cover": [
    `${KEY}, but no pupil`,
    "Names the class that a cover link is for. `isMember` says that the caller is in already.",
  ],
  "group:cover": [
    `${KEY}, but no pupil`,
    "Makes the caller the class's cover. They may `view` and `host` in the class, and `run` and `configure` in its rooms, where they see what a teacher sees. They get no progress, homework, boards, export, report or invite code, and only the replays of lessons played since they came.",
  ],
  "group:progress": [
    "a member who may `track`",
    "Gives each pupil's progress, or to a pupil their own. Ask again when `group.progressChanges` grows.",
  ],
  "group:rounds": [
    PUPIL,
    "Lists a pupil's rounds, newest first. `more` says that older ones follow, and `progress` has that pupil alone.",
  ],
  "group:review": [PUPIL, "Gives a replay of a pupil's part in one round."],
  "round:start": [RUN, "Starts the match's next round, or a rematch once `match.over`."],
  "round:move": [
    PLAYER,
    "Makes a [move](bots.md#the-six-games) in the round whose number is `round`. The answer has `you`, a patch to the caller's view, or the whole `room` if its phase has changed.",
  ],
  "round:act": [
    PLAYER,
    "Makes one of a game's other kinds of move. Each game's section below lists its actions and their fields.",
  ],
  "round:ready": [
    PLAYER,
    "Answers a Party match's `introduction`, for a player with `you.awaited`. Bots, and scripts that joined with `bot: true`, are ready at once.",
  ],
  "round:back": [
    PLAYER,
    "Backs one of `backing.options` to win next. The caller must not be among them, or have a pick that is still held.",
  ],
  "round:skip": [
    CONFIGURE,
    "Moves on from what the view's `skips` names, and ends any pause. With `skips` and `round.endsAt`, a request that comes after the game has moved on gets `stale_round`.",
  ],
  "round:resign": [PLAYER, "Gives up the round."],
  "round:end": [RUN, "Ends the round. In a challenge it is the same as `round:resign`."],
  "round:unclock": [RUN, "Switches the round's clocks off. A sprint refuses it."],
  "round:advise": [
    PLAYER,
    "In a practice round, gives the best move. In Target it takes the `steps` so far.",
  ],
  "board:watch": [
    ANYONE,
    "Gives a page of a [board](playing.md#leaderboards), and sends `board:update` at every change. It takes the place of the connection's last query.",
  ],
  "board:unwatch": [ANYONE, "Ends `board:watch`."],
  "player:get": [
    ANYONE,
    "Gives the name that the caller last chose on any device. A device should forget a token that is `erased`.",
  ],
  "player:history": [ANYONE, "Gives the caller's own page."],
  "player:rename": [ANYONE, "Renames the caller, also in their rooms."],
  "player:erase": [
    ANYONE,
    "Removes the caller from boards, history and rooms, and their name from replays and exports. Their points stay, with no name.",
  ],
  "player:report": [
    "anyone, or with `code` a member",
    "Tells the operator of the name that `playerId` has on the boards, or in that room.",
  ],
  "replay:get": [
    "anyone with the `id`",
    "Gives a finished round. A group's replays open only for its members, and a pupil gets only their own part. Until its day closes, a Daily's replay is `not_found` for anyone who has not finished that Daily. Someone who has only the link gets no text that a host wrote, and no name in a `friend` question.",
  ],
  "server:ping": [
    ANYONE,
    "Shows that the connection is alive. It is answered at once, however long other requests wait.",
  ],
};
