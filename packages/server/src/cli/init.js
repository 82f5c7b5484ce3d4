export function registerInit(program) {
    program
        .command('init')
        .description('write a copy of the default pack, to edit')
        .argument('<dir>', 'a new or empty folder')
        .action(async (dir) => {
        const { initPack } = await import('../content/init-pack.ts');
        initPack(dir);
        const argument = /[\s&()']/.test(dir) ? `"${dir}"` : dir;
        console.log([
            `Wrote a pack to ${dir}. Edit its maps in Tiled and its assets/data in a text editor, then:`,
            `  npx holdline check ${argument}`,
            `  npx holdline serve --content ${argument} --watch`,
        ].join('\n'));
    });
}
