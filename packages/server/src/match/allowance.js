import { toTicks } from '@holdline/shared/rules/time';
/** How often one sender may do the things that others have to see: `burst` at once, then one every `seconds`. */
const RATES = {
    chat: { burst: 5, seconds: 1 },
    ping: { burst: 5, seconds: 1 },
    preview: { burst: 20, seconds: 0.1 },
    gift: { burst: 10, seconds: 0.5 },
    rename: { burst: 5, seconds: 2 },
    vote: { burst: 8, seconds: 1 },
};
/** Takes one use, or returns false if there is none left. */
export function spend(allowances, activity, nowTick) {
    const { burst, seconds } = RATES[activity];
    const wholeAtTick = Math.max(allowances[activity] ?? 0, nowTick) + toTicks(seconds);
    if (wholeAtTick - nowTick > burst * toTicks(seconds))
        return false;
    allowances[activity] = wholeAtTick;
    return true;
}
