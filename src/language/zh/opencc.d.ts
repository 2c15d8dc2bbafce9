declare module 'opencc-js/dict/TSCharacters' {
  /** "traditional simplified", pair after pair, between bars. */
  const pairs: string;
  export default pairs;
}
