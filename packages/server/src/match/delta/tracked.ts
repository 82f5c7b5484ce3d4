// TEMP-ALIAS
export type Tracked<State> = State;
export function trackedFactory<State>(Shape: new () => State): () => State {
  return () => new Shape();
}
