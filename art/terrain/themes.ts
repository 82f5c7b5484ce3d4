export interface Theme {
  name: string;
  ground: string;
  patch: string;
  /** The detail drawn on bare ground, such as grass blades or cracks. */
  tuft: string;
  cover: 'grass' | 'cracks' | 'drifts' | 'swept';
  road: string;
  isPaved?: boolean;
  verge: string;
  water: string;
  deep: string;
  foam: string;
  shore: string;
  /** How far the water lies below the land, in pixels. */
  bank?: number;
  rock: string;
  plateau: string;
}

export const MEADOW: Theme = {
  name: 'meadow',
  ground: '#84bb48',
  patch: '#93c750',
  tuft: '#5c9a3c',
  cover: 'grass',
  road: '#e8c584',
  verge: '#69a23e',
  water: '#4fc0dd',
  deep: '#3ba5d2',
  foam: '#d8f7f7',
  shore: '#d9cb88',
  rock: '#9a8f8c',
  plateau: '#a0cf58',
};

export const AUTUMN: Theme = {
  name: 'autumn',
  ground: '#b4b244',
  patch: '#c5ba52',
  tuft: '#8c8a36',
  cover: 'grass',
  road: '#f0cc90',
  verge: '#98943c',
  water: '#52b4c4',
  deep: '#3e9ab6',
  foam: '#e0f5ec',
  shore: '#dcc68a',
  rock: '#a18b7c',
  plateau: '#cfc25a',
};

export const HIGHLAND: Theme = {
  ...MEADOW,
  name: 'highland',
  ground: '#66ad6c',
  patch: '#78b970',
  tuft: '#468a58',
  road: '#d8c8a4',
  verge: '#52975c',
  shore: '#b9c49a',
  rock: '#9494a6',
  plateau: '#8cc47a',
};

export const CANYON: Theme = {
  name: 'canyon',
  ground: '#e2a45c',
  patch: '#eab46a',
  tuft: '#bf7c42',
  cover: 'cracks',
  road: '#f8dfa8',
  verge: '#cf8e4c',
  water: '#43cbc8',
  deep: '#2cb0bf',
  foam: '#e2fbf0',
  shore: '#9fb84e',
  rock: '#bb5f3c',
  plateau: '#e69558',
};

export const SNOW: Theme = {
  name: 'snow',
  ground: '#dce9f4',
  patch: '#eef5fb',
  tuft: '#afc6e0',
  cover: 'drifts',
  road: '#d2b696',
  verge: '#fafdff',
  water: '#6cbde6',
  deep: '#509fd8',
  foam: '#e4f8ff',
  shore: '#fafdff',
  rock: '#7f8cab',
  plateau: '#f6fafe',
};

export const VOLCANO: Theme = {
  name: 'volcano',
  ground: '#6e555c',
  patch: '#7c6163',
  tuft: '#47363f',
  cover: 'cracks',
  road: '#c9a284',
  verge: '#54424d',
  water: '#ff7524',
  deep: '#ffa632',
  foam: '#d93a1e',
  shore: '#94483c',
  rock: '#4e3d4e',
  plateau: '#826a70',
};

export const MARSH: Theme = {
  name: 'marsh',
  ground: '#4f7268',
  patch: '#5a7c68',
  tuft: '#37544f',
  cover: 'grass',
  road: '#b8a088',
  verge: '#3f5f58',
  water: '#6468a8',
  deep: '#545294',
  foam: '#9ca4cc',
  shore: '#415c54',
  rock: '#54485a',
  plateau: '#668470',
};

export const BARROWS: Theme = {
  name: 'barrows',
  ground: '#8c9878',
  patch: '#98a07e',
  tuft: '#667460',
  cover: 'grass',
  road: '#cbbca4',
  verge: '#75846a',
  water: '#5c8c98',
  deep: '#4a7488',
  foam: '#c4dcd8',
  shore: '#a8a890',
  rock: '#8a8a9c',
  plateau: '#9aa880',
};

export const TERRACES: Theme = {
  name: 'terraces',
  ground: '#6cac98',
  patch: '#7ab89c',
  tuft: '#4a887c',
  cover: 'grass',
  road: '#e4d6bc',
  isPaved: true,
  verge: '#589684',
  water: '#5cd4dc',
  deep: '#40b8d4',
  foam: '#e4fff8',
  shore: '#dcc49c',
  rock: '#c49c74',
  plateau: '#b4d49c',
};

export const CRAGS: Theme = {
  name: 'crags',
  ground: '#8fa88c',
  patch: '#a8b48c',
  tuft: '#64806c',
  cover: 'swept',
  road: '#dcccb0',
  verge: '#76907c',
  water: '#3f7ca4',
  deep: '#336690',
  foam: '#e4f2f8',
  shore: '#b8bcb8',
  bank: 19,
  rock: '#747c94',
  plateau: '#b4c4a0',
};

export const FORDS: Theme = {
  name: 'fords',
  ground: '#9cc46c',
  patch: '#acce74',
  tuft: '#70a050',
  cover: 'grass',
  road: '#e6bc8c',
  verge: '#82ac58',
  water: '#58b8e0',
  deep: '#429cd4',
  foam: '#e4f8ff',
  shore: '#e0d8b8',
  bank: 5,
  rock: '#b0a490',
  plateau: '#b4d47c',
};

export const CALDERA: Theme = {
  name: 'caldera',
  ground: '#7c4840',
  patch: '#8a5242',
  tuft: '#522e34',
  cover: 'cracks',
  road: '#d4b494',
  isPaved: true,
  verge: '#54343a',
  water: '#ff8a24',
  deep: '#ffc23c',
  foam: '#e0401e',
  shore: '#42303c',
  bank: 14,
  rock: '#544a5c',
  plateau: '#787080',
};
