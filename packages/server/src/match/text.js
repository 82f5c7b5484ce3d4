/** Users' text as typed, less what no line of text can hold. Null if it has more than `limit` code points. */
export function tidyText(typed, limit) {
    // Half of a surrogate pair has no UTF-8 form, and would corrupt the state that carries it.
    const text = typed
        .replace(/\p{Control}/gu, ' ')
        .replace(/\p{Surrogate}/gu, '\uFFFD')
        .trim();
    return [...text].length > limit ? null : text;
}
