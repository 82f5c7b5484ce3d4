import { clampTo } from '@holdline/shared/rules/geometry';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { WatchCamera } from '../../../input/watch-camera.ts';
import { listenToViewer } from '../../../input/watch-keys.ts';
import { tw } from '../../../strings/watching.ts';
import { toast } from '../../kit/toasts.tsx';
import { useHud } from '../hud-context.ts';
import { MatchGraphsDialog, toggleGraphs } from './match-graphs.tsx';
import { ViewBar } from './view-bar.tsx';
import { WatchDock } from './watch-dock.tsx';

/** Says so when the player who is being followed leaves. A seek to a time without them needs no words. */
function useLeavingNotice(camera: WatchCamera): void {
  const { feed } = useHud();
  const [epoch, chosen] = [feed.epoch.value, camera.chosen];
  useLayoutEffect(() => {
    let wasHere = false;
    return feed.revision.subscribe(() => {
      const isHere = camera.view === chosen;
      if (wasHere && !isHere && feed.epoch.value === epoch && camera.chosen === chosen) toast(tw('left'));
      wasHere = isHere;
    });
  }, [camera, epoch, chosen]);
}

/** Takes the drawn cursor along with the view. Left behind, its next move would pull the view back to it. */
function useCursorInSight(camera: WatchCamera): void {
  const { controller, refresh } = useHud();
  useLayoutEffect(
    () =>
      refresh.subscribe(() => {
        const { field, inputState, stage } = controller;
        const cursor = inputState.pointer.value;
        if (!cursor?.drawn || camera.isFree.value) return;
        const client = field.toClient(cursor);
        const inside = clampTo(stage.peek(), client);
        if (inside.x !== client.x || inside.y !== client.y) controller.pointAt(field.toMap(inside), true);
      }),
    [camera],
  );
}

/** What a spectator or a replay has in place of a player's cards and powers. */
export function Watching({ clean, covered }: { clean: boolean; covered: boolean }): JSX.Element {
  const context = useHud();
  const { field } = context.controller;
  const camera = useMemo(() => new WatchCamera(context.feed, field.positionOf, clean), [context, clean]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    field.setOperator(camera);
    listenToViewer(camera, () => toggleGraphs(context), listening.signal);
    return () => {
      listening.abort();
      field.setOperator(null);
    };
  }, [camera]);
  useLeavingNotice(camera);
  useCursorInSight(camera);
  return (
    <>
      {!clean && <ViewBar camera={camera} />}
      <div class="hud-bottom">
        <WatchDock camera={camera} />
      </div>
      {!covered && <MatchGraphsDialog />}
    </>
  );
}
