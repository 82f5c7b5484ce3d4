/** Leaves an optional field absent while it has the value that absent stands for, so that it costs no bytes. */
export function setOptional<State, Field extends keyof State>(
  state: State,
  field: Field,
  value: State[Field],
  absent: State[Field],
): void {
  const wanted = value === absent ? undefined : value;
  if (state[field] !== wanted) state[field] = wanted as State[Field];
}
