import { UserError } from '../../user-error.ts';
export function refuseNewer(place, version, supported) {
    if (version <= supported)
        return;
    throw new UserError(`${place} was written by a newer Holdline: its format is version ${version}, and this Holdline reads up to ` +
        `version ${supported}. Nothing was changed. Upgrade Holdline, or keep its data somewhere else.`);
}
/** What there is to do, in order. */
export function migrationTasks(data) {
    refuseNewer(data.place, data.version, data.steps.length);
    const tasks = data.steps.map((step, index) => () => data.apply(step, index + 1)).slice(data.version);
    return data.version > 0 && tasks.length > 0 ? [() => data.backUp(), ...tasks] : tasks;
}
export async function migrate(data) {
    for (const task of migrationTasks(data))
        await task();
}
