import type { Router } from 'express';
import { tournamentRoutes } from '../http/tournaments.ts';
import { markRooms } from '../tournaments/mark-rooms.ts';
import { Organiser } from '../tournaments/organiser.ts';
import { Surveyor } from '../tournaments/surveyor.ts';
import { TournamentStore } from '../tournaments/tournament-store.ts';
import type { ServerParts } from './parts.ts';

export function serveTournaments(parts: ServerParts): Router {
  const { rooms, directory, log } = parts;
  const tournaments = new TournamentStore(parts);
  rooms.observe(markRooms(tournaments, log));
  const organiser = new Organiser(tournaments, directory, log);
  return tournamentRoutes({ ...parts, organiser, surveyor: new Surveyor(tournaments, directory, rooms) });
}
