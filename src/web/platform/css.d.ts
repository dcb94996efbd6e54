/** Importing a stylesheet adds its rules to the app's one stylesheet, after `app/style.css`. */
declare module "*.css";

/** A stylesheet's text, for `addStyles`. */
declare module "*.css?inline" {
  const css: string;
  export default css;
}
