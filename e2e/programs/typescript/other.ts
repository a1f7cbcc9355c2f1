export type Cell = [number, number];
export enum Way {
  Up,
  Down,
}
