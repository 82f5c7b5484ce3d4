/** The first thing that a plugin finds. */
export async function askPlugins(plugins, ask) {
    for (const plugin of plugins) {
        const found = await ask(plugin);
        if (found)
            return found;
    }
    return null;
}
