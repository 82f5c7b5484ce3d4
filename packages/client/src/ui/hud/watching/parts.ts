import './watching.css';

export { GraphsPanel, GraphsTool } from './match-graphs.tsx';
export { Watching } from './watching.tsx';
