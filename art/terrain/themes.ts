export interface Theme {
  name: string;
  ground: string;
  patch: string;
  /** The detail drawn on bare ground, such as grass blades or cracks. */
  tuft: string;
  cover: 'grass' | 'cracks' | 'drifts';
  road: string;
  verge: string;
  water: string;
  deep: string;
  foam: string;
  shore: string;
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
