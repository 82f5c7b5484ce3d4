import type { Difficulty } from '@holdline/shared/content/rules';
import {
  MAX_TITLE_LENGTH,
  MIN_TEAMS,
  TOURNAMENT_MODES,
  type TournamentMode,
} from '@holdline/shared/protocol/tournament';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { fetchListedPack, packIdOf } from '../../net/api.ts';
import { failureOf, type Failure } from '../../net/failure.ts';
import { chosenPack } from '../../storage/choices.ts';
import { deviceId } from '../../storage/device.ts';
import { rememberTournament } from '../../storage/tournaments.ts';
import { failureText } from '../../strings/failure-text.ts';
import { tm } from '../../strings/moderation.ts';
import { packText } from '../../strings/t.ts';
import { tt } from '../../strings/tournament.ts';
import { Button } from '../kit/button.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { DelayChoice } from '../moderation/delay-choice.tsx';
import { parseSeed } from '../moderation/parse-seed.ts';
import { go } from '../navigation/router.ts';
import { PackPicker } from '../packs/pack-picker.tsx';
import { LevelPicture } from '../widgets/level-picture.tsx';
import { DifficultyChoice, ModeChoice } from '../widgets/match-choices.tsx';
import { createTournament } from './api.ts';
import { TeamFields } from './team-fields.tsx';
import { TextField, textProblem } from './text-field.tsx';

export function CreateForm(): JSX.Element {
  const [title, setTitle] = useState('');
  const [teams, setTeams] = useState<string[]>(Array(MIN_TEAMS).fill(''));
  const [packId, setPackId] = useState(chosenPack.peek());
  const [chosenLevel, setLevel] = useState(1);
  const [difficulty, setDifficulty] = useState<Difficulty>('normal');
  const [mode, setMode] = useState<TournamentMode>('campaign');
  const [delay, setDelay] = useState(30);
  const [typedSeed, setTypedSeed] = useState('');
  const [isOpening, setOpening] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const form = useRef<HTMLFormElement>(null);

  const loaded = useLoaded(async () => ({ packId, pack: await fetchListedPack(packId) }), [packId]);
  const pack = loaded.value?.packId === packId ? loaded.value.pack : undefined;
  const level = pack?.levels[chosenLevel - 1];
  const seed = parseSeed(typedSeed);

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
        seed: typeof seed === 'number' ? seed : undefined,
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
            <strong>{tm('audience.delay')}</strong>
            <DelayChoice value={delay} onChange={setDelay} />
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
              value={typedSeed}
              problem={seed === 'invalid' ? tm('audience.seed.invalid') : null}
              onChange={setTypedSeed}
            />
            <p class="hint">{tt('form.seed.about')}</p>
          </div>
        </div>
      </div>
      <p class="problem" role="alert">
        {failure && (failure === 'rate_limited' ? tt('form.tooMany') : failureText(failure))}
      </p>
      <Button big type="submit" tone="gold" icon="trophy" disabled={isOpening || !pack}>
        {tt(isOpening ? 'form.opening' : 'form.open')}
      </Button>
    </form>
  );
}
