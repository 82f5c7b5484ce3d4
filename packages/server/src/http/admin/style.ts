import { markup } from './markup.ts';

export const STYLE = markup`
:root { color-scheme: dark; --page: #12161f; --card: #1b2230; --sunk: #151a24; --line: #2f394e; --edge: #66748f; --quiet: #a9b3c6; --gold: #f2c14e; --red: #f5a8a2 }
* { box-sizing: border-box } html { scroll-padding-top: 4rem }
body { margin: 0; font: 16px/1.45 system-ui, sans-serif; background: var(--page); color: #e9edf5; overflow-wrap: anywhere }
main, header > div { margin: 0 auto; max-width: 64rem; padding: 0 1rem } main { padding-bottom: 4rem } main.narrow { max-width: 36rem; padding-top: 2rem }
header { background: var(--card); border-bottom: 1px solid var(--line) } header .row { padding-block: .6rem }
h1 { margin: 0; font-size: 1.3rem } h2 { margin: 0; font-size: 1.15rem } h3 { margin: 0; font-size: 1rem } p { margin: .5rem 0 } a { color: #9cc4ff }
nav { display: flex; flex-wrap: wrap; gap: 0 .8rem; font-size: .92rem } nav a { padding: .4rem 0; text-decoration: none } nav a:hover { text-decoration: underline }
section { margin-top: 2rem } ul, ol { margin: 0; padding: 0; list-style: none }
:focus-visible { outline: 2px solid var(--gold); outline-offset: 2px }
.row { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .4rem 1rem } .row > :first-child { flex: 1 1 11rem; min-width: 0 }
.actions, .inline, .inline > form { display: flex; align-items: center; gap: .5rem } .actions { flex-wrap: wrap } .inline > form { flex: 1; flex-wrap: wrap }
textarea { flex: 1 1 18rem; min-width: 0; field-sizing: content; resize: vertical }
.quiet { color: var(--quiet); font-size: .9rem; font-weight: 400 } .code { font-family: ui-monospace, monospace; white-space: nowrap }
.card { margin-top: .7rem; padding: .8rem 1rem; background: var(--card); border: 1px solid var(--line); border-radius: .6rem; overflow: hidden }
.list > li { padding: .45rem 0; border-top: 1px solid var(--line) } .list > li:last-child { padding-bottom: 0 }
.row + .list { margin-top: .6rem } .card > .list:first-child > li:first-child { padding-top: 0; border: 0 }
.note, .warning, .problem { margin: 1rem 0 0; padding: .6rem 1rem; border-radius: .5rem; border-left: 4px solid }
.note { background: #173a2e; border-color: #5fd39b } .warning { background: #43361a; border-color: var(--gold) } .problem { background: #4d2026; border-color: var(--red) }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(6.2rem, 1fr)); gap: .6rem; margin-top: 1rem }
.figures a { margin: 0; padding: .55rem .8rem; color: var(--quiet); font-size: .85rem; text-decoration: none } .figures b { display: block; color: #e9edf5; font-size: 1.6rem; line-height: 1.2 }
.figures .waiting { border-color: var(--gold) } .figures .waiting b { color: var(--gold) }
.tag { display: inline-block; padding: 0 .5rem; border-radius: 1rem; background: #2c3548; color: #cdd5e4; font-size: .8rem; font-weight: 500; line-height: 1.4rem }
.tag.good { background: #173a2e; color: #8fe6bb } .tag.warn { background: #43361a; color: #f7d785 } .tag.bad { background: #4d2026; color: #ffc4bf }
input, textarea, select, button, .button { min-height: 2.25rem; padding: .3rem .8rem; border: 1px solid var(--edge); border-radius: .4rem; font: inherit; color: inherit; background: var(--sunk) }
input { min-width: 0 } .inline input { flex: 1; width: 12rem } input[type=checkbox] { flex: none; min-height: 0; width: 1.25rem; height: 1.25rem; margin: .1rem 0 0 }
button, .button { display: inline-flex; align-items: center; background: #263044; font-size: .9rem; font-weight: 600; text-decoration: none; white-space: nowrap; cursor: pointer }
button:hover, .button:hover { filter: brightness(1.2) } .ban { color: var(--red) }
.primary, .danger { border-color: transparent; background: var(--gold); color: #151a24 } .danger { background: var(--red) }
.field { display: grid; gap: .25rem; margin-top: 1rem } .check { display: flex; gap: .6rem; margin-top: 1rem } .narrow .actions { margin-top: 1.4rem }
blockquote { margin: .6rem 0; padding-left: .8rem; border-left: 3px solid var(--edge); overflow: hidden }
.chat { margin: .6rem 0 .8rem; padding: .35rem 0; border-radius: .4rem; background: var(--sunk); font-size: .93rem }
.chat li { padding: .12rem .7rem; border-left: 3px solid transparent; overflow: hidden } .chat b { color: var(--quiet) }
.chat .subject { border-color: var(--red); background: #33202a } .chat .subject b { color: var(--red) }
.chat .moment { display: flex; align-items: center; gap: .6rem; color: var(--gold); font-size: .8rem; white-space: nowrap }
.moment::before, .moment::after { content: ''; flex: 1; border-top: 1px dashed }
summary { padding: .3rem .9rem; color: #9cc4ff; cursor: pointer } .list summary { padding-inline: 0 }
pre { margin: .4rem 0 0; font-size: .85rem; white-space: pre-wrap; color: #ffc4bf }
@media (pointer: coarse) { input, select, button, .button { min-height: 2.75rem } }
@media (min-width: 48rem) { header { position: sticky; top: 0 } nav { gap: 0 1.2rem; font-size: 1rem } }`;
