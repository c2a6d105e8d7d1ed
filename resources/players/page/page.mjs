import { Story, StoryError, StoryPlayer, toText } from '../branchline.mjs';
// The page that `branchline-cli export --to html` writes. The export puts the player in the place of the line above.
// A story's words only ever reach the page as text nodes.

/**
 * @typedef {import('../branchline.mjs').Value} Value
 * @typedef {{style: string, text: string, speaker?: string, character?: string, direction?: string}} Entry
 * @typedef {{save: string, entries: Entry[]}} Turn What a pick led to, and the state at which play then waits.
 */

/** A story that never offers a choice is shown a part at a time. */
const EVENTS_A_TURN = 200;
/** How far Back goes. */
const TURNS_KEPT = 100;
const SESSION_VERSION = 1;
const REWRITTEN = 'The story has been rewritten since you read the above. Go on, or restart to read it anew.';

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);
/** @type {string} */
const json = byId('story').textContent;
const story = new Story(json);
const storageKey = `branchline ${location.pathname} ${story.start}`;
/** Tells one export of the story from the next. */
let edition = 0;
for (let at = 0; at < json.length; at++) edition = (Math.imul(edition, 31) + json.charCodeAt(at)) | 0;

/** All that the browser keeps between visits. */
let session = {
    version: SESSION_VERSION,
    edition,
    start: '',
    seed: 0,
    showsBackstage: false,
    /** @type {[string, Value][]} */ answers: [],
    /** @type {Turn[]} */ turns: [],
};
let mayStore = true;
/** @type {StoryPlayer} */
let player;

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.dir = 'auto';
    made.append(...children);
    return made;
}

/** @type {Record<string, string[]>} */
const words = JSON.parse(byId('words').textContent);
/** That of the translation, or else the reader's: a source does not say which language it is in. */
const language = [document.documentElement.lang, ...navigator.languages].map((tag) => tag.split('-')[0].toLowerCase())
    .find((code) => code === 'en' || words.languages.includes(code)) ?? 'en';

/** @param {string} english */
const say = (english) => words[english]?.[words.languages.indexOf(language)] ?? english;

function translateControls() {
    for (const part of document.querySelectorAll('nav, dialog')) {
        part.setAttribute('lang', language);
        for (const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT); walker.nextNode(); )
            walker.currentNode.nodeValue = say(walker.currentNode.nodeValue?.trim() ?? '');
    }
    for (const named of document.querySelectorAll('[aria-label]')) named.ariaLabel = say(named.ariaLabel ?? '');
}

/** @param {{text: string}} query */
function answer({ text }) {
    const known = session.answers.find(([query]) => query === text);
    if (!known) session.answers.push([text, true]);
    return known?.[1] ?? true;
}

function lastTurn() {
    return session.turns[session.turns.length - 1];
}

function store() {
    try {
        if (mayStore) localStorage.setItem(storageKey, JSON.stringify(session));
    } catch {
        // Some browsers keep nothing for a file. Play goes on without.
    }
}

// ---- Playing ----

/** @param {import('../branchline.mjs').Change} change */
function describeChange({ name, before, after }) {
    const label = name.replace('.stage.', ' ').replace('.', ' ');
    if (typeof before !== 'number' || typeof after !== 'number') return label;
    return `${label} ${after > before ? '+' : '−'}${toText(Math.abs(after - before))}`;
}

/** @param {import('../branchline.mjs').StoryEvent} event @returns {Entry | undefined} */
function entryOf(event) {
    switch (event.type) {
        case 'line': {
            const direction = event.tags.find(({ key }) => key === 'direction')?.value;
            const { text, speaker, character } = event;
            return { style: speaker ? 'speech' : 'narration', text, speaker, character, direction };
        }
        case 'command': return { style: 'backstage', text: `▸ ${event.text}` };
        case 'effect':
            return { style: 'effect note', text: event.changes.map(describeChange).join(' · ') || say('No effect') };
        case 'error': return { style: 'ending error', text: `${event.message} (${event.code} in ${event.node})` };
        case 'end': return { style: 'ending', text: say('The end') };
        default: return undefined;
    }
}

/** Plays up to the next choice. @param {Entry[]} entries What the turn begins with. */
function playTurn(entries = []) {
    for (let entry; entries.length < EVENTS_A_TURN && (entry = entryOf(player.next())); ) {
        entries.push(entry);
        if (entry.style.startsWith('ending')) break;
    }
    session.turns.push({ save: player.save(), entries });
    const view = turnView(entries);
    byId('log').append(view);
    if (session.turns.length > TURNS_KEPT) {
        session.turns.shift();
        byId('log').firstChild.remove();
    }
    showState();
    for (const [order, fresh] of [...view.children, ...byId('options').children].entries()) {
        fresh.classList.add('fresh');
        fresh.style.setProperty('--order', String(order));
    }
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    view.scrollIntoView({ behavior: isCalm ? 'auto' : 'smooth' });
}

/** `#seed=7` after the page's address fixes the dice. */
function restart() {
    const seed = new URLSearchParams(location.hash.slice(1)).get('seed');
    session.seed = seed ? Number(seed) >>> 0 : Math.floor(Math.random() * 1e6);
    session.turns = [];
    byId('log').replaceChildren();
    player = new StoryPlayer(story, { seed: session.seed, onQuery: answer });
    if (story.find(session.start) === undefined) session.start = '';
    if (story.entries.length === 0)
        return byId('log').append(element('p', 'note', say('This story has no conversation.')));
    player.start(session.start);
    playTurn();
}

/** Shows the session's turns, and goes on from the last. */
function resume() {
    player = new StoryPlayer(story, { onQuery: answer });
    const losses = player.restore(lastTurn().save);
    byId('log').replaceChildren(...session.turns.map(({ entries }) => turnView(entries)));
    byId('log').lastChild.append(...losses.map((loss) => element('p', 'note', loss)));
    showState();
    byId('log').lastChild.scrollIntoView();
}

// ---- Showing ----

/** @param {Entry[]} entries */
function turnView(entries) {
    return element('div', '', ...entries.map(({ style, text, speaker, character = '', direction }) => {
        if (!speaker) return element('p', style, text);
        const name = element('b', 'speaker', speaker, ...(direction ? [' ', element('i', '', direction)] : []));
        // The golden angle keeps any number of voices apart.
        name.style.setProperty('--hue', String(175 + [...story.characters.keys()].indexOf(character) * 137.5));
        return element('p', style, name, text);
    }));
}

/** @param {string} label @param {() => void} action @param {number} [key] */
function optionButton(label, action, key = 1) {
    const button = element('button', '', label);
    button.dataset.key = String(key);
    button.onclick = () => {
        action();
        byId('options').focus({ preventScroll: true });
    };
    return button;
}

function optionButtons() {
    const { entries, save } = lastTurn();
    if (entries[entries.length - 1]?.style.startsWith('ending')) return [optionButton(say('Play again'), restart)];
    // A copy looks ahead, as a story that was rewritten since the last visit may no longer wait at a choice.
    const scout = new StoryPlayer(story, { onQuery: answer });
    scout.restore(save);
    const event = entries.length < EVENTS_A_TURN ? scout.next() : undefined;
    if (event?.type !== 'choice') return [optionButton(say('Continue'), () => playTurn())];

    let key = 0;
    return event.options.map(({ index, label, hidden }) => {
        if (hidden) return Object.assign(element('button', 'backstage', label), { disabled: true });
        return optionButton(label, () => {
            player.next();
            player.choose(index);
            playTurn([{ style: 'picked', text: label }]);
        }, ++key);
    });
}

/** @param {string} fighter */
function fighterView(fighter) {
    const [hp, most] = ['HP', 'maxHP'].map((name) => player.getVariable(`${fighter}.${name}`));
    const marks = story.variables.map(({ name }) => ({ name, before: 0, after: player.getVariable(name) }))
        .filter(({ name, after }) =>
            name.startsWith(`${fighter}.`) && after && (after === true || name.includes('.stage.')))
        .map((change) => ` · ${describeChange(change).slice(fighter.length + 1)}`);
    const bar = Object.assign(document.createElement('progress'), { max: Number(most) || 1, value: Number(hp) || 0 });
    return element('label', '', `${fighter} ${toText(hp)}/${toText(most)}${marks.join('')}`, bar);
}

function showState() {
    byId('options').replaceChildren(...optionButtons());
    byId('back').disabled = session.turns.length < 2;
    // The bars stay for a turn after the last blow.
    const isFight =
        session.turns.slice(-2).some(({ entries }) => entries.some(({ style }) => style.startsWith('effect')));
    byId('fighters').hidden = !isFight;
    byId('fighters').replaceChildren(...(isFight ? ['ME', 'YOU'].map(fighterView) : []));
    store();
}

// ---- The panel for testers ----

/** @param {string} name @param {Value} value @param {(value: Value) => void} change */
function valueField(name, value, change) {
    const input = document.createElement('input');
    if (typeof value === 'boolean') Object.assign(input, { type: 'checkbox', checked: value });
    else if (typeof value === 'number')
        Object.assign(input, { type: 'number', step: 'any', min: -(2 ** 53), max: 2 ** 53, required: true });
    input.value = toText(value);
    input.onchange = () => {
        if (!input.reportValidity()) return;
        if (typeof value === 'boolean') change(input.checked);
        else change(typeof value === 'number' ? input.valueAsNumber : input.value);
        // Without the options that were on offer, their guards are looked at again.
        lastTurn().save = JSON.stringify({ ...JSON.parse(player.save()), offers: [] });
        resume();
    };
    return element('label', '', name, input);
}

function openPanel() {
    const isFighters = (/** @type {string} */ name) => /^(ME|YOU)\./.test(name);
    const fields = {
        queries: session.answers.map((pair) => valueField(pair[0], pair[1], (value) => (pair[1] = value))),
        variables: story.variables.map(({ name }) => name)
            .sort((a, b) => Number(isFighters(a)) - Number(isFighters(b)))
            .map((name) => valueField(name, player.getVariable(name), (value) => player.setVariable(name, value))),
    };
    for (const [id, list] of Object.entries(fields)) {
        byId(id).replaceChildren(...list);
        byId(`${id}-heading`).hidden = list.length === 0;
    }
    byId('entries').replaceChildren(...story.entries.map((entry) =>
        new Option(entry.replace(/::$/, ''), entry, false, entry === (session.start || `${story.start}::`))));
    const lines = session.turns.flatMap(({ entries }) => entries)
        .map(({ style, speaker, text }) => (style === 'picked' ? '> ' : speaker ? `${speaker}: ` : '') + text);
    byId('report').value = [`${session.start || story.start}, seed ${session.seed}`, ...lines].join('\n');
    byId('panel').showModal();
}

// ---- Starting ----

/** Goes on from the last visit, if there was one. What cannot be read is left as it is. */
function open() {
    let stored = null;
    try {
        stored = localStorage.getItem(storageKey);
    } catch {
        mayStore = false;
    }
    if (!stored) return restart();
    const fresh = session;
    try {
        session = JSON.parse(stored);
        if (session.version !== SESSION_VERSION) throw new StoryError('It is from another version of this page.');
        const isRewritten = session.edition !== edition;
        session.edition = edition;
        if (session.turns.length < 2) return restart();
        resume();
        if (isRewritten) byId('log').lastChild.append(element('p', 'note', say(REWRITTEN)));
    } catch (error) {
        session = fresh;
        mayStore = false;
        restart();
        byId('log').firstChild.prepend(element('p', 'note',
            `${say('Your earlier play cannot be read, so this one is not kept.')} ${error}`));
    }
}

translateControls();
byId('options').tabIndex = -1;
byId('back').onclick = () => {
    session.turns.pop();
    resume();
};
byId('restart').onclick = () => {
    if (session.turns.length < 3 || confirm(say('Start again from the beginning?'))) restart();
};
byId('more').onclick = openPanel;
byId('backstage').onchange = () => {
    session.showsBackstage = document.body.classList.toggle('shows-backstage');
    store();
};
byId('entries').onchange = () => {
    session.start = byId('entries').value;
    byId('panel').close();
    restart();
};
byId('copy').onclick = () => {
    byId('report').select();
    // The newer clipboard is closed to pages that are files, on many phones.
    document.execCommand('copy');
};
document.onkeydown = ({ key, ctrlKey, metaKey, altKey, repeat }) => {
    if (byId('panel').open || ctrlKey || metaKey || altKey || repeat) return;
    if (key === 'Backspace') byId('back').click();
    if (/^[1-9]$/.test(key)) byId('options').querySelector(`[data-key="${key}"]`)?.click();
};
open();
byId('backstage').checked = document.body.classList.toggle('shows-backstage', session.showsBackstage);
