import { verb, type Verb } from './verb';

const GO = 'go/walk/run/head';
const CLIMB = 'climb/scale/clamber';
const GET = 'get/take/grab/carry/hold/catch/steal/collect';
const PUT = 'put/place/insert/set/lay/drop/stow/leave';
const LOOK = 'look/l/peer/peek';
const EXAMINE = 'examine/x/inspect/check/describe/study/watch';
const ATTACK = 'attack/a/hit/kill/strike/stab/slay/murder/punch/thump/break/smash/crack/destroy/wreck';
const SAY = 'say/answer/speak/shout/yell/scream/whisper/reply/utter/chant';
const GIVE = 'give/offer/hand/feed/pay';
const PRY = 'pry/prise/prize/force/jemmy';
const HELLO = 'hello/hi';
const ME = 'me/myself/self';
const FROM = '[from/off VIA]';
const WITH = '[with VIA]';

/** The verbs that the game has rules for, and those that stand for several turns of them. */
// prettier-ignore
const BUILT_IN = [
  verb('go', `${GO}/climb/leave/exit WAY; WAY`,
    { help: ['go DIRECTION', 'move; or just n, s, e, w, ne, nw, se, sw, u, d, in, out'] }),
  verb('enter', `enter/cross/board/follow NOUN; enter; get in; ${GO} NOUN; `
    + `${GO}/climb/get/step/crawl/leave through/in/across/over NOUN; get on NOUN`, { noun: 'passage', heading: 'in' }),
  verb('exit', 'exit/leave [NOUN]; get out; get off NOUN; get/go/climb out of/from NOUN',
    { noun: 'passage', heading: 'out' }),
  verb('climb', `${CLIMB} NOUN; ${CLIMB} on NOUN`, { noun: 'passage', also: ['ascend', 'descend'] }),
  verb('ascend', `ascend [NOUN]; ${CLIMB}/${GO} up NOUN; ${CLIMB}`,
    { noun: 'passage', heading: 'up', also: ['climb'] }),
  verb('descend', `descend [NOUN]; ${CLIMB}/${GO} down NOUN`, { noun: 'passage', heading: 'down', also: ['climb'] }),
  verb('go-to', `${GO}/return to ROOM; goto ROOM; ${GO} back to ROOM`,
    { help: ['go to ROOM', 'walk to a room that you have visited'] }),
  verb('back', `back/flee/retreat; ${GO} back/away`, { help: ['back', 'go back the way you came'] }),
  verb('look', 'look/l [around/about]', { meta: true, help: ['look (l)', 'describe the room again'] }),
  verb('examine', `${EXAMINE} NOUN; ${LOOK} at/to NOUN; ${LOOK} NOUN`,
    { looks: true, many: true, also: ['read'], help: ['examine THING (x)', 'look closely'] }),
  verb('read', 'read NOUN', { looks: true, also: ['examine'] }),
  verb('search', `${LOOK} in/on/through NOUN; search [NOUN]; search in NOUN; search here/around/room`,
    { looks: true, noun: 'container', also: ['look-under', 'look-behind', 'examine'],
      help: ['look in THING', 'see what it holds'] }),
  verb('get', `${GET} NOUN ${FROM}; pick up NOUN ${FROM}; pick NOUN up ${FROM}; pick NOUN ${FROM}; `
    + `remove NOUN from VIA; ${GET}/remove NOUN out of/from VIA; ${GET} NOUN off of VIA; `
    + `${GET} out NOUN; ${GET} NOUN out; ${GET} NOUN in/on VIA`,
    { noun: 'loose', via: 'container', many: true,
      help: ['get ITEM [from THING]', 'pick up; better gear is readied at once'] }),
  verb('drop', 'drop/put/discard NOUN; put/set/lay/drop down NOUN; put/set/lay/drop NOUN down',
    { noun: 'held', many: true, help: ['drop ITEM', 'put down'] }),
  verb('put', `${PUT} NOUN in SECOND; drop NOUN down SECOND; transfer NOUN to SECOND`,
    { noun: 'held', second: 'container', many: true, help: ['put ITEM in THING', 'put in or on something'] }),
  verb('put-on', `${PUT}/hang NOUN on SECOND; hang up NOUN on SECOND; hang NOUN up on SECOND`,
    { action: 'put', noun: 'held', second: 'container', many: true }),
  verb('use', `use NOUN; use NOUN on ${ME}`,
    { noun: 'items', orExit: true, help: ['use ITEM', 'drink a potion, turn a key, ready gear, or try the obvious'] }),
  verb('use-on', 'use NOUN on/with/in SECOND', { action: 'use', noun: 'held' }),
  verb('drink', 'drink/quaff/sip/swallow [from] NOUN', { noun: 'items' }),
  verb('eat', 'eat/consume/devour NOUN', { noun: 'items' }),
  verb('wield', 'wield/equip/ready NOUN',
    { action: 'equip', noun: 'items', help: ['wield ITEM', 'ready a better weapon'] }),
  verb('wear', 'wear/don NOUN; put on NOUN; put NOUN on',
    { action: 'equip', noun: 'items', help: ['wear ITEM', 'put on better armor'] }),
  verb('take-off', 'take off NOUN; take NOUN off; doff/shed/unwield/unequip NOUN', { noun: 'held', also: ['remove'] }),
  verb('remove', 'remove NOUN', { noun: 'items', also: ['take-off'] }),
  verb('attack', `${ATTACK} [NOUN] ${WITH}; swing VIA at NOUN`,
    { noun: 'foe', via: 'held', help: ['attack [MONSTER] (a)', 'strike once'] }),
  verb('fight', `fight/f [NOUN] ${WITH}`,
    { action: 'attack', noun: 'foe', via: 'held',
      help: ['fight [MONSTER] (f)', 'attack until it dies or you are badly hurt'] }),
  verb('rest', 'rest/r/sleep/nap; go to sleep', { help: ['rest (r)', 'wait until healed or disturbed'] }),
  verb('wait', 'wait/z', { help: ['wait (z)', 'let a turn pass'] }),
  verb('open', `open/uncover/unwrap [up] NOUN ${WITH}`,
    { noun: 'lock', via: 'held', help: ['open THING', 'open a door or a lid; walking through a door does it too'] }),
  verb('close', 'close/shut [up] NOUN', { noun: 'lock', help: ['close THING', 'close a door or a lid'] }),
  verb('unlock', `unlock NOUN ${WITH}`,
    { noun: 'lock', via: 'held', help: ['unlock THING', 'unlock with a key that you carry'] }),
  verb('lock', `lock [up] NOUN ${WITH}`,
    { noun: 'lock', via: 'held', help: ['lock THING', 'lock with a key that you carry'] }),
  verb('talk', `talk/speak/chat to/with NOUN; talk/greet/${HELLO} [NOUN]; ask NOUN; `
    + `say ${HELLO} [to NOUN]; NOUN , ${HELLO}`,
    { noun: 'being', help: ['talk to PERSON', 'find out what you could ask about'] }),
] as const;

/** The verbs that do something only through an event. */
// prettier-ignore
const STOCK = [
  verb('ask', 'ask/question NOUN about TOPIC; talk/speak to/with NOUN about TOPIC; ask about TOPIC; '
    + 'NOUN , tell me about TOPIC',
    { noun: 'being', help: ['ask PERSON about TOPIC', 'ask; or "ask PERSON for THING"'] }),
  verb('ask-for', 'ask/beg NOUN for TOPIC; ask/beg for TOPIC; NOUN , give me TOPIC', { noun: 'being' }),
  verb('tell', 'tell NOUN about TOPIC', { noun: 'being', also: ['ask'] }),
  verb('say', `${SAY} WORDS [to VIA]; tell/ask/order VIA to WORDS; VIA , WORDS`,
    { via: 'being', overheard: true, utters: true, help: ['say WORDS', 'speak aloud'] }),
  verb('give', `${GIVE} NOUN to SECOND; ${GIVE} SECOND NOUN; feed/pay SECOND with NOUN; ${GIVE} over NOUN to SECOND`,
    { noun: 'held', second: 'being', many: true, help: ['give ITEM to PERSON', 'offer something'] }),
  verb('show', 'show/display/present NOUN to SECOND; show SECOND NOUN', { noun: 'held', second: 'being' }),
  verb('feed', 'feed NOUN', { noun: 'being' }),
  verb('pay', 'pay [NOUN]', { noun: 'being' }),
  verb('buy', 'buy/purchase NOUN [from VIA]', { via: 'being', overheard: true }),
  verb('sell', 'sell NOUN [to VIA]', { noun: 'held', via: 'being' }),
  verb('consult', 'consult NOUN about/on TOPIC; look up TOPIC in NOUN; read about TOPIC in NOUN'),
  verb('throw', 'throw/toss/hurl NOUN [at/against/on/in/to/down/over/across VIA]', { noun: 'held', via: 'being' }),
  verb('look-under', `${LOOK}/search/check under NOUN`, { looks: true }),
  verb('look-behind', `${LOOK}/search/check behind NOUN`, { looks: true }),
  verb('switch-on', `turn/switch on NOUN; turn/switch NOUN on; light/activate NOUN ${WITH}; switch NOUN`,
    { also: ['burn'] }),
  verb('switch-off', 'turn/switch/shut off NOUN; turn/switch/shut NOUN off; extinguish/douse/deactivate NOUN; '
    + 'put/blow out NOUN; put/blow NOUN out'),
  verb('burn', `burn/ignite NOUN ${WITH}; set fire to NOUN ${WITH}; set NOUN on fire`,
    { via: 'held', also: ['switch-on'] }),
  verb('move', `move/shift/slide NOUN ${WITH}; move/push/pull NOUN aside`, { also: ['push', 'pull', 'lift'] }),
  verb('push', `push/press/shove [on] NOUN ${WITH}`, { also: ['move'] }),
  verb('pull', `pull/drag/tug/yank [on] NOUN ${WITH}`, { also: ['move'] }),
  verb('lift', 'lift/raise [up] NOUN', { also: ['move', 'look-under'] }),
  verb('turn', `turn/rotate/twist/screw/unscrew NOUN ${WITH}`),
  verb('set', 'set/adjust/turn NOUN to WORDS'),
  verb('pry', `${PRY} [open/apart] NOUN ${WITH}; ${PRY} NOUN open/apart ${WITH}`,
    { noun: 'lock', via: 'held' }),
  verb('cut', `cut/chop/slice/prune [down] NOUN ${WITH}`, { via: 'held' }),
  verb('dig', `dig [NOUN] ${WITH}; dig in/up NOUN ${WITH}`, { via: 'held' }),
  verb('tie', 'tie/attach/fasten/connect NOUN [to/on/around VIA]'),
  verb('untie', 'untie/detach/unfasten NOUN [from VIA]'),
  verb('fill', 'fill NOUN [with/from/at VIA]'),
  verb('empty', 'empty/pour [out] NOUN [in/on/to VIA]; empty/pour NOUN out', { noun: 'held' }),
  verb('rub', `rub/polish/clean/wipe/dust/scrub/sweep NOUN ${WITH}`, { via: 'held' }),
  verb('touch', `touch/feel/stroke/pat NOUN ${WITH}`, { via: 'held' }),
  verb('free', 'free/release/liberate NOUN; let NOUN go/out; let go/out NOUN; let go of NOUN; set NOUN free'),
  verb('play', 'play [with] NOUN'),
  verb('squeeze', 'squeeze/squash NOUN'),
  verb('kick', 'kick NOUN'),
  verb('knock', 'knock [on/at] NOUN; knock'),
  verb('ring', 'ring NOUN'),
  verb('blow', 'blow [on/in] NOUN'),
  verb('swing', 'swing [on] NOUN'),
  verb('wave', 'wave/brandish NOUN [at VIA]', { noun: 'held' }),
  verb('wave-hands', 'wave [at/to VIA]', { via: 'being', overheard: true }),
  verb('kiss', 'kiss/hug/embrace NOUN', { noun: 'being' }),
  verb('wake', 'wake/awaken/rouse [up] [NOUN]; wake NOUN up', { noun: 'being' }),
  verb('listen', 'listen/hear [NOUN]; listen to/at NOUN'),
  verb('smell', 'smell/sniff [NOUN]'),
  verb('taste', 'taste/lick NOUN'),
  verb('jump', 'jump/leap/hop [over/across/on/in/off VIA]; jump/leap VIA'),
  verb('sit', 'sit [down] [on/in/at VIA]', { overheard: true }),
  verb('lie', 'lie [down] [on/in VIA]', { overheard: true }),
  verb('stand', 'stand [up]; stand on NOUN; get up'),
  verb('hide', 'hide [in/under/behind VIA]'),
  verb('swim', 'swim/dive [in/across VIA]', { overheard: true }),
  verb('sing', 'sing [to VIA]', { overheard: true }),
  verb('pray', 'pray [to/at VIA]', { overheard: true }),
  verb('shout', 'shout/yell/scream'),
  verb('dance', 'dance'),
  verb('think', 'think'),
  verb('yes', 'yes/y'),
  verb('no', 'no'),
  verb('sorry', 'sorry/apologize/apologise'),
] as const;

/**
 * Loose wordings of the verbs above. One counts only where an event would answer it, and none would answer the same
 * words in their usual sense. Help, completion and events' own commands know nothing of them.
 */
// prettier-ignore
export const FALLBACKS: readonly Verb[] = [
  verb('board', `${GO}/climb/clamber/get/step/jump/leap/hop in/on/aboard NOUN; sit [down] in NOUN`,
    { action: 'enter' }),
  verb('call-out', `call/cry [out] WORDS [to VIA]; ${SAY} out WORDS; ${SAY} WORDS at VIA; ${SAY} WORDS aloud; `
    + `${SAY} WORDS out loud; ${SAY} word WORDS [to VIA]; ${SAY} to VIA WORDS`,
    { action: 'say', via: 'being', overheard: true, utters: true }),
  verb('ask-to-buy', 'ask/pay [VIA] for NOUN; VIA , give/sell me NOUN',
    { action: 'buy', via: 'being', overheard: true }),
];

function meta<Name extends string>(name: Name, patterns: string, help?: Verb['help']): Verb & { name: Name } {
  return verb(name, patterns, { meta: true, help });
}

/** The verbs about the game rather than its world. */
// prettier-ignore
const META = [
  meta('inventory', 'inventory/i/inv; take/get inventory', ['inventory (i)', 'list what you carry']),
  meta('exits', 'exits', ['exits', 'list the ways out']),
  meta('map', 'map/m/places', ['map (m)', 'list the rooms visited and what is unexplored']),
  meta('status', 'status/health/diagnose/stats/goal/hint', ['status', 'show your health, gear and goal']),
  meta('examine-self', `${EXAMINE}/look ${ME}; ${LOOK} at ${ME}`),
  meta('score', 'score; full score', ['score', 'show your score']),
  meta('again', 'again/g', ['again (g)', 'repeat the last command']),
  meta('oops', 'oops/o [TEXT]', ['oops WORD (o)', 'correct the word that was not understood']),
  meta('undo', 'undo', ['undo', 'take back the last command, as often as you like']),
  meta('brief', 'brief', ['brief', 'describe a room only on the first visit']),
  meta('verbose', 'verbose', ['verbose', 'describe a room on every visit']),
  meta('dice', 'dice [TEXT]', ['dice', 'show or hide the rolls behind each blow']),
  meta('save', 'save [PATH]', ['save', 'save the game']),
  meta('load', 'load/restore [PATH]', ['load', 'load a saved game']),
  meta('transcript', 'transcript/script [PATH]', ['transcript', 'save the transcript']),
  meta('restart', 'restart', ['restart', 'begin again']),
  meta('help', 'help/h/?/commands [me]', ['help (h)', 'show this list']),
  meta('quit', 'quit/q [game]', ['quit (q)', 'stop playing']),
] as const;

/** The name of a verb of the library. */
export type VerbName = (typeof BUILT_IN | typeof STOCK | typeof META)[number]['name'];

/** Every verb that all dungeons know, in the order that help lists them. Of two that fit, the earlier is meant. */
export const VERBS: readonly Verb[] = [...BUILT_IN, ...STOCK, ...META];
