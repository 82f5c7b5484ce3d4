function play(world, pawn) {
    const { swing } = pawn;
    const { tick } = world.data;
    if (swing === null || pawn.removal !== null)
        return;
    if (swing.eventTick !== null && tick >= swing.eventTick) {
        swing.eventTick = null;
        world.events.emit('frameReached', { pawn, swing });
    }
    if (tick >= swing.lastTick)
        world.events.emit('animationFinished', { pawn, swing });
}
export function animate(world) {
    for (let pawn = world.agenda.firstPawn(); pawn; pawn = world.agenda.nextPawn())
        play(world, pawn);
}
