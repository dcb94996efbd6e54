/** Importing a stylesheet adds its rules to the page when the importing code loads. */
declare module "*.css";
