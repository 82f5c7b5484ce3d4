import { setFlagsFromString } from 'node:v8';
/** Keeps V8's full collections out of a busy server's way. */
export function tuneCollector() {
    // Left to itself, it marks the whole heap each time that it has grown by a tenth, which costs a tenth of the CPU.
    setFlagsFromString('--heap-growing-percent=50');
    // To finish marking in half a second it takes half of the main thread, and requests queue. Its own threads then do it.
    setFlagsFromString('--no-incremental-marking-task');
}
