// The page's copy of the stored event. Results go through an outbox, so typing never waits for the server.
// A result stays there until the server has saved it, and is sent again if the server was restarted before.

import { ask, messagesOf } from "./server.js";

const [WHILE_SAVING, AT_REST] = [200, 1000]; // Milliseconds between two looks at the server.
export const name = new URLSearchParams(location.search).get("event") ?? "";
export const now = { state: null, event: null, silence: [] }; // `silence` says why the server cannot be asked.
let [outbox, place] = JSON.parse(sessionStorage.getItem(`event ${name}`)) ?? [[], { section: 0, round: 0 }];
let listener;
let wanted = false;
let running = null;
let timer = null;

export const address = (path, more = {}) => `/events${path}?${new URLSearchParams({ event: name, ...more })}`;
export const post = (path, body) => ask(address(path), body);
export const unsent = () => outbox.filter(({ run }) => !run || run !== now.state?.run);
const remember = () => sessionStorage.setItem(`event ${name}`, JSON.stringify([outbox, place]));
const sameGame = (one, other) => one.key.join() === other.key.join();

// `action` is called after each answer with the games whose results were `sent`, what it `refused`, and whether the event is `fresh`.
export function follow(action) {
  listener = action;
  window.addEventListener("focus", sync);
  window.addEventListener("beforeunload", (event) => now.silence.length && outbox.length && event.preventDefault());
  return sync();
}

export const resultOf = (game) => (unsent().findLast((each) => sameGame(each, game)) ?? game).result;

export function enter(game, result) {
  if (result === resultOf(game)) return;
  outbox.push({ key: game.key, names: game.names, was: resultOf(game), result });
  remember();
  listener({});
  sync();
}

// Round 0 is the one that is being played.
export function go(section, round) {
  place = { section, round };
  return sync();
}

// One exchange at a time, so that answers come in order. It ends once all that was typed has been sent.
export function sync() {
  wanted = true;
  running ??= (async () => {
    clearTimeout(timer);
    while (wanted) {
      wanted = false;
      await exchange();
    }
    running = null;
    timer = setTimeout(sync, outbox.length && !now.silence.length ? WHILE_SAVING : AT_REST);
  })();
  return running;
}

async function exchange() {
  const asked = place;
  const isShown = now.event?.section === asked.section && now.event?.round === asked.round;
  const query = { ...asked, has: isShown ? now.version : "" };
  const results = now.state ? unsent() : [];
  let state;
  try {
    state = await (results.length ? ask(address("/results", query), { results }) : ask(address("/state", query)));
  } catch (error) {
    now.silence = messagesOf(error);
    return listener({});
  }
  for (const each of results) Object.assign(each, { run: state.run, ticket: state.entered });
  outbox = outbox.filter(({ run, ticket }) => run !== state.run || ticket > state.entered - state.unsaved);
  const before = now.event;
  Object.assign(now, { state, silence: [] }, state.event && { event: state.event, version: state.version });
  if (state.event && place === asked) {
    place = { section: state.event.section, round: state.event.round };
    // A round that was paired in another tab is the one to be at.
    if (isShown && state.event.rounds.length > before.rounds.length) go(place.section, 0);
  }
  wanted ||= unsent().length > 0;
  remember();
  listener({ sent: results.map(({ key }) => key.join()), refused: state.refused, fresh: Boolean(state.event) });
}
