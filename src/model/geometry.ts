/** A half-open range. In a string it counts UTF-16 units, ready for `slice`, unless its owner says otherwise. */
export interface Span {
  start: number;
  end: number;
}

/** A box on a page as it is displayed, rotation applied: fractions of its width and height, from the top left. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}
