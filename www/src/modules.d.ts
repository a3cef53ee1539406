/** A wasm module, deflated and in base64. The build supplies it. */
declare module "#wasm/*" {
  const packed: string;
  export default packed;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

/** The part of gifenc that is used. It ships no types. */
declare module "gifenc" {
  interface FrameOptions {
    palette: number[][];
    colorDepth: number;
    delay: number;
    transparent: boolean;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function nearestColorIndex(palette: number[][], colour: number[]): number;
}
