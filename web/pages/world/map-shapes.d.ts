/** Made by scripts/lib/map.js. */
declare module 'virtual:map' {
  export interface MapShapes {
    width: number;
    height: number;
    /** A code is empty for land that the World Bank does not list. */
    areas: { code: string; path: string }[];
    /** Economies too small to see. */
    dots: { code: string; x: number; y: number }[];
  }
  const shapes: MapShapes;
  export default shapes;
}
