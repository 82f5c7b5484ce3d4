import { required, type Pack } from '@holdline/shared/content/pack';
import { SITUATIONS, type Situation } from './situations.ts';
import { candidatesOf, type Candidate, type Scorer } from './trial.ts';

/** Where each class is the best of all classes, and each promotion the best of those for its kind of spot. */
export const NICHES: Record<string, string> = {
  warrior: 'shaman',
  lancer: 'earning',
  archer: 'bat',
  witch: 'powder_imp',
  fire_mage: 'goblin',
  knight: 'wolves in a gap',
  bombardier: 'slime',
  frost_mage: 'boars on open road',
  houndmaster: 'shade',
  berserker: 'great_slime',
  slayer: 'ogre',
  dragoon: 'wyvern',
  bannerman: 'goblins at a post',
  paladin: 'dark_witch',
  juggernaut: 'goblins in a gap',
  sniper: 'dragon',
  falconer: 'bat',
  priestess: 'powder_imp',
  hexer: 'shield_bearer',
  pyromancer: 'slimelet',
  conjurer: 'goblins at a post',
  mortar: 'goblins far away',
  sapper: 'necromancer',
  cryomancer: 'wolves on open road',
  stormcaller: 'ironclad',
  beastlord: 'boar',
  trapper: 'golems on open road',
};

function situationNamed(name: string): Situation {
  const situation = SITUATIONS.find((each) => each.name === name);
  if (!situation) throw new Error(`There is no situation "${name}".`);
  return situation;
}

/** A candidate's score in a situation, beside that of the best of its rivals. */
export interface Standing {
  id: string;
  situation: string;
  score: number;
  rival: string;
  rivalScore: number;
}

function standingOf(score: Scorer, name: string, candidate: Candidate, rivals: Candidate[]): Standing {
  const situation = situationNamed(name);
  const scored = (each: Candidate): { id: string; score: number } => ({
    id: each.unitClass.id,
    score: score(situation, each) ?? -Infinity,
  });
  const best = rivals.map(scored).reduce((a, b) => (b.score > a.score ? b : a));
  return { ...scored(candidate), situation: name, rival: best.id, rivalScore: best.score };
}

const shareSpots = (a: Candidate, b: Candidate): boolean => a.tier === b.tier && a.unitClass.type === b.unitClass.type;

/** Whom a candidate must beat in its niche. */
export function rivalsOf(pack: Pack, candidate: Candidate): Candidate[] {
  return candidatesOf(pack).filter(
    (other) =>
      other.unitClass !== candidate.unitClass &&
      (candidate.tier === 'class' ? other.tier === 'class' : shareSpots(candidate, other)),
  );
}

export function nicheOf(pack: Pack, score: Scorer, candidate: Candidate, rivals = rivalsOf(pack, candidate)): Standing {
  return standingOf(score, required(NICHES, candidate.unitClass.id), candidate, rivals);
}

/** Each of an enemy's answers, beside those of its tier and kind of spot that are not among them. */
export function answersTo(pack: Pack, score: Scorer, enemy: string, candidates = candidatesOf(pack)): Standing[] {
  const { answers = [] } = required(pack.enemies, enemy);
  const others = candidates.filter(({ unitClass }) => !answers.includes(unitClass.id));
  return candidates
    .filter((candidate) => !others.includes(candidate))
    .map((answer) =>
      standingOf(
        score,
        enemy,
        answer,
        others.filter((other) => shareSpots(answer, other)),
      ),
    );
}

export const leads = ({ score, rivalScore }: Standing): boolean => score > Math.max(rivalScore, 0);
