/** Importing a stylesheet adds its rules to the app's one stylesheet, after `app/style.css`. */
declare module "*.css";
