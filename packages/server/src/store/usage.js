/** Gives whether the count has gone from none to some, or from some to none. */
function changeCount(counts, key, change) {
    const before = counts.get(key) ?? 0;
    counts.set(key, before + change);
    return before === 0 || before + change === 0;
}
/** The size of a set of matches, with each file that they need counted once. */
export class Usage {
    filesOfPack;
    bytes = 0;
    fileBytes;
    matchesOfPack = new Map();
    usersOfFile = new Map();
    constructor(files, filesOfPack, alwaysNeeded) {
        this.filesOfPack = filesOfPack;
        this.fileBytes = new Map(files.map(({ name, bytes }) => [name, bytes]));
        this.countFiles(alwaysNeeded, 1);
    }
    /** Adds a match, or takes it away. */
    count({ pack, bytes }, change) {
        this.bytes += change * bytes;
        if (changeCount(this.matchesOfPack, pack, change))
            this.countFiles(this.filesOfPack.get(pack) ?? [], change);
    }
    needs(file) {
        return Boolean(this.usersOfFile.get(file));
    }
    countFiles(names, change) {
        for (const name of names)
            if (changeCount(this.usersOfFile, name, change))
                this.bytes += change * (this.fileBytes.get(name) ?? 0);
    }
}
