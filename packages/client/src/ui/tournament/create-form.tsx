import type { Difficulty } from '@holdline/shared/content/rules';
import { MAX_NAME_LENGTH } from '@holdline/shared/protocol/constants';
import { isInvisible } from '@holdline/shared/protocol/names';
import {
  MAX_TEAMS,
  MAX_TITLE_LENGTH,
  MIN_TEAMS,
  TOURNAMENT_MODES,
  type TournamentMode,
} from '@holdline/shared/protocol/tournament';
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { fetchListedPack, packIdOf } from '../../net/api.ts';
import { failureOf, type Failure } from '../../net/failure.ts';
import { chosenPack } from '../../storage/choices.ts';
import { deviceId } from '../../storage/device.ts';
import { rememberTournament } from '../../storage/tournaments.ts';
import { packText, t } from '../../strings/t.ts';
import { tt } from '../../strings/tournament.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Choice } from '../kit/fields.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { go } from '../navigation/router.ts';
import { PackPicker } from '../packs/pack-picker.tsx';
import { LevelPicture } from '../widgets/level-picture.tsx';
import { DifficultyChoice, ModeChoice } from '../widgets/match-choices.tsx';
import { createTournament } from './api.ts';

const DELAYS_SECONDS = [0, 10, 30, 120, 600];

function describeDelay(seconds: number): string {
  if (seconds === 0) return tt('form.delay.none');
  return seconds < 60 ? tt('form.seconds', { count: seconds }) : tt('form.minutes', { count: seconds / 60 });
}

/** An empty field is valid, and stands for its placeholder. */
function textProblem(typed: string, most: number): string | null {
  const text = typed.trim();
  if ([...text].length > most) return tt('form.tooLong', { most });
  return text && isInvisible(text) ? tt('form.invisible') : null;
}

/** A Chinese keyboard may give full-width digits. */
const seedIn = (typed: string): string => typed.normalize('NFKC').trim();

interface TextFieldProps {
  label: string;
  placeholder: string;
  value: string;
  problem: string | null;
  onChange: (value: string) => void;
  /** The label is only read out. */
  bare?: boolean;
  numeric?: boolean;
}

function TextField({ label, placeholder, value, problem, onChange, bare, numeric }: TextFieldProps): JSX.Element {
  const problemId = useId();
  return (
    <div class="grow tournament-field">
      <label>
        <strong class={bare ? 'visually-hidden' : ''}>{label}</strong>
        <input
          class="input"
          {...{ value, placeholder }}
          dir="auto"
          autocomplete="off"
          inputMode={numeric ? 'numeric' : undefined}
          aria-invalid={problem !== null}
          aria-describedby={problemId}
          onInput={(event) => onChange(event.currentTarget.value)}
          // Enter after a name must not open a tournament whose settings can never be changed.
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && event.preventDefault()}
        />
      </label>
      <p id={problemId} class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

function TeamFields({ teams, onChange }: { teams: string[]; onChange: (teams: string[]) => void }): JSX.Element {
  return (
    <div class="list" role="group" aria-label={tt('form.teams')}>
      <strong>{tt('form.teams')}</strong>
      {teams.map((name, index) => (
        <div key={index} class="row team-field">
          <TextField
            bare
            label={tt('form.team', { number: index + 1 })}
            placeholder={tt('form.team', { number: index + 1 })}
            value={name}
            problem={textProblem(name, MAX_NAME_LENGTH)}
            onChange={(typed) => onChange(teams.map((other, at) => (at === index ? typed : other)))}
          />
          {teams.length > MIN_TEAMS && (
            <IconButton
              icon="minus"
              label={tt('form.removeTeam', { number: index + 1 })}
              onClick={() => onChange(teams.filter((_, at) => at !== index))}
            />
          )}
        </div>
      ))}
      <Button repeats icon="plus" disabled={teams.length >= MAX_TEAMS} onClick={() => onChange([...teams, ''])}>
        {tt('form.addTeam')}
      </Button>
    </div>
  );
}

export function CreateForm(): JSX.Element {
  const [title, setTitle] = useState('');
  const [teams, setTeams] = useState<string[]>(Array(MIN_TEAMS).fill(''));
  const [packId, setPackId] = useState(chosenPack.peek());
  const [chosenLevel, setLevel] = useState(1);
  const [difficulty, setDifficulty] = useState<Difficulty>('normal');
  const [mode, setMode] = useState<TournamentMode>('campaign');
  const [delay, setDelay] = useState(30);
  const [seed, setSeed] = useState('');
  const [isOpening, setOpening] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const form = useRef<HTMLFormElement>(null);

  const loaded = useLoaded(async () => ({ packId, pack: await fetchListedPack(packId) }), [packId]);
  const pack = loaded.value?.packId === packId ? loaded.value.pack : undefined;
  const level = pack?.levels[chosenLevel - 1];

  async function open(): Promise<void> {
    const invalid = form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (invalid || isOpening || !pack) return invalid?.focus();
    setOpening(true);
    setFailure(null);
    try {
      const created = await createTournament({
        title: title.trim() || tt('one'),
        teams: teams.map((name, index) => name.trim() || tt('form.team', { number: index + 1 })),
        ...{ pack: packIdOf(pack), level: chosenLevel, difficulty, mode, delay, device: deviceId() },
        seed: seedIn(seed) ? Number(seedIn(seed)) : undefined,
      });
      rememberTournament(created);
      if (form.current) go({ screen: 'tournament', id: created.id, organiser: true });
    } catch (error) {
      setFailure(failureOf(error));
      setOpening(false);
    }
  }

  return (
    <form
      ref={form}
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        void open();
      }}
    >
      <div>
        <h2 class="list-title">{tt('form.heading')}</h2>
        <p class="hint">{tt('about')}</p>
      </div>
      <div class="tournament-columns">
        <div class="stack">
          <TextField
            label={tt('form.title')}
            placeholder={tt('one')}
            value={title}
            problem={textProblem(title, MAX_TITLE_LENGTH)}
            onChange={setTitle}
          />
          <TeamFields teams={teams} onChange={setTeams} />
          <div class="list">
            <strong>{tt('form.delay')}</strong>
            <Choice
              label={tt('form.delay')}
              options={DELAYS_SECONDS.map((value) => ({ value, label: describeDelay(value) }))}
              value={delay}
              onChange={setDelay}
            />
            <p class="hint">{tt('form.delay.about')}</p>
          </div>
        </div>
        <div class="stack">
          <PackPicker
            value={pack ? packIdOf(pack) : packId}
            onChange={({ id }) => {
              setPackId(id);
              setLevel(1);
            }}
          />
          {pack && level ? (
            <div class="tournament-level">
              <LevelPicture pack={pack} level={level} />
              <label class="tournament-field">
                <strong>{tt('form.level')}</strong>
                <select
                  class="input"
                  value={chosenLevel}
                  onChange={(event) => setLevel(Number(event.currentTarget.value))}
                >
                  {pack.levels.map(({ name }, index) => (
                    <option key={index} value={index + 1}>
                      {index + 1}. {packText(name)}
                    </option>
                  ))}
                </select>
              </label>
            </div>
          ) : (
            <Pending {...loaded} />
          )}
          <ModeChoice modes={TOURNAMENT_MODES} value={mode} onChange={setMode} />
          <DifficultyChoice value={difficulty} onChange={setDifficulty} />
          <div class="list">
            <TextField
              numeric
              label={tt('form.seed')}
              placeholder={tt('form.seed.random')}
              value={seed}
              problem={/^(-?\d{1,15})?$/.test(seedIn(seed)) ? null : tt('form.seed.wrong')}
              onChange={setSeed}
            />
            <p class="hint">{tt('form.seed.about')}</p>
          </div>
        </div>
      </div>
      <p class="problem" role="alert">
        {failure && (failure === 'rate_limited' ? tt('form.tooMany') : t(`refusal.${failure}`))}
      </p>
      <Button big type="submit" tone="gold" icon="trophy" disabled={isOpening || !pack}>
        {tt(isOpening ? 'form.opening' : 'form.open')}
      </Button>
    </form>
  );
}
