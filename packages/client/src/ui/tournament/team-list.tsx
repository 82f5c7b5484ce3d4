import { isOver, type OrganiserView } from '@holdline/shared/protocol/tournament';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { failureOf } from '../../net/failure.ts';
import type { Credentials } from '../../storage/tournaments.ts';
import { t } from '../../strings/t.ts';
import { tt } from '../../strings/tournament.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Confirm } from '../kit/confirm.tsx';
import { copyText } from '../kit/copy.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { toast } from '../kit/toasts.tsx';
import { go } from '../navigation/router.ts';
import { hashOf, HOME, type MatchRoute } from '../navigation/routes.ts';
import { CopyLinkButton, useLink } from '../widgets/links.tsx';
import { QrCode } from '../widgets/qr-code.tsx';
import { closeTeam } from './api.ts';
import { StatusTag } from './team-status.tsx';

type Team = OrganiserView['teams'][number];

const inviteRoute = ({ code, invite }: Team): MatchRoute => ({ screen: 'join', code, invite });

interface Props {
  credentials: Credentials;
  onChanged: () => void;
}

function TeamDialog({
  team,
  credentials,
  onChanged,
  onClose,
}: Props & { team: Team; onClose: () => void }): JSX.Element {
  const [showsQr, setShowsQr] = useState(false);
  const [closing, setClosing] = useState(false);
  const link = useLink(inviteRoute(team));

  function closeMatch(): void {
    onClose();
    closeTeam(credentials, team.code).then(onChanged, (error: unknown) =>
      toast(t(`refusal.${failureOf(error)}`), 'bad'),
    );
  }

  return (
    <Dialog class="share team-dialog" title={team.name} onClose={onClose}>
      {showsQr && <QrCode link={link} asked />}
      <Button icon="qr" aria-pressed={showsQr} onClick={() => setShowsQr(!showsQr)}>
        {tt('organiser.showQr')}
      </Button>
      <p class="hint">{tt('organiser.qr.about')}</p>
      <Button icon="eye" onClick={() => go({ screen: 'watch', code: team.code })}>
        {t('matches.watch')}
      </Button>
      <Button tone="red" icon="close" onClick={() => setClosing(true)}>
        {tt('organiser.close')}
      </Button>
      {closing && (
        <Confirm
          title={tt('organiser.close.title')}
          text={tt('organiser.close.about', { team: team.name })}
          action={tt('organiser.close.title')}
          onConfirm={closeMatch}
          onClose={() => setClosing(false)}
        />
      )}
    </Dialog>
  );
}

function TeamItem({ team, ...props }: Props & { team: Team }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { name, status, players } = team;
  return (
    <li class="well list-row organiser-team">
      <div class="grow">
        <p>
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          <StatusTag team={team} />
        </p>
        <ul class="hint team-players">
          {players.map(({ name: player, ready, connected }, index) => (
            <li key={index}>
              {status === 'waiting' && connected && (
                <Icon name={ready ? 'check' : 'clock'} label={t(ready ? 'lobby.isReady' : 'lobby.notReady')} />
              )}
              {!isOver(status) && !connected && <Icon name="leave" label={t('lobby.away')} />}
              <bdi>{player}</bdi>
            </li>
          ))}
        </ul>
      </div>
      {!isOver(status) && (
        <div class="row">
          <CopyLinkButton to={inviteRoute(team)} tone="blue" icon="copy" label={tt('organiser.copyTeam')} />
          <IconButton icon="menu" label={tt('organiser.more', { team: name })} onClick={() => setOpen(true)} />
          {isOpen && <TeamDialog team={team} {...props} onClose={() => setOpen(false)} />}
        </div>
      )}
    </li>
  );
}

function CopyAllButton({ teams }: { teams: Team[] }): JSX.Element {
  const base = useLink(HOME)?.slice(0, -hashOf(HOME).length);
  function copy(): void {
    const lines = teams.map((team) => `${team.name}: ${base}${hashOf(inviteRoute(team))}`);
    if (copyText(lines.join('\n'))) toast(t('invite.copied'), 'good');
    else toast(t('invite.notCopied'), 'bad');
  }
  return (
    <Button icon="copy" disabled={!base} onClick={copy}>
      {tt('organiser.copyAll')}
    </Button>
  );
}

/** Who is there, and each team's link. No link is on the screen until it is asked for. */
export function TeamList({ view, ...props }: Props & { view: OrganiserView }): JSX.Element {
  // By name, so that a row doesn't move from under the pointer when the ranks change.
  const teams = [...view.teams].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const open = teams.filter(({ status }) => !isOver(status));
  return (
    <section class="stack">
      <div>
        <h2 class="list-title">{tt('form.teams')}</h2>
        {open.length > 0 && <p class="hint">{tt('organiser.step.links')}</p>}
      </div>
      <ul class="list">
        {teams.map((team) => (
          <TeamItem key={team.code} team={team} {...props} />
        ))}
      </ul>
      {open.length > 1 && <CopyAllButton teams={open} />}
    </section>
  );
}
