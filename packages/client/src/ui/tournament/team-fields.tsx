import { MAX_NAME_LENGTH } from '@holdline/shared/protocol/constants';
import { MAX_TEAMS, MIN_TEAMS } from '@holdline/shared/protocol/tournament';
import type { JSX } from 'preact';
import { tt } from '../../strings/tournament.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { TextField, textProblem } from './text-field.tsx';

export function TeamFields({ teams, onChange }: { teams: string[]; onChange: (teams: string[]) => void }): JSX.Element {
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
