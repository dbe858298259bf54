// The library has no types of its own.

/** The real and imaginary parts, up to half the sampling rate. The next call overwrites them. */
export function fft(input: Float64Array): [Float64Array, Float64Array];
