/** The module, bundled by the build into the text of a classic script. */
declare module '*?inline' {
  const script: string;
  export default script;
}
