/** Fractions travel as 32-bit floats. Rounding first keeps the server's copy equal to every client's. */
export const float32 = Math.fround;
