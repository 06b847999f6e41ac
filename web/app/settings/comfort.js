/** Settings for how the page looks. Their values are styled in base.css. */

import { markup } from "../../ui/markup.js";

export function comfortSection() {
  return markup(`
    <section class="page-only">
      <h2>Comfort</h2>
      <p class="sample">Your text will look like this.</p>
      <fieldset class="choices">
        <legend>Text size</legend>
        <label><input type="radio" name="size" value="small">Small</label>
        <label><input type="radio" name="size" value="medium">Medium</label>
        <label><input type="radio" name="size" value="large">Large</label>
        <label><input type="radio" name="size" value="largest">Largest</label>
      </fieldset>
      <fieldset class="choices typefaces">
        <legend>Typeface</legend>
        <label data-typeface="serif"><input type="radio" name="typeface" value="serif">Book</label>
        <label data-typeface="sans"><input type="radio" name="typeface" value="sans">Plain</label>
        <label data-typeface="legible">
          <input type="radio" name="typeface" value="legible">Easy to read
        </label>
      </fieldset>
      <fieldset class="choices">
        <legend>Space between lines</legend>
        <label><input type="radio" name="lineSpacing" value="normal">Normal</label>
        <label><input type="radio" name="lineSpacing" value="wide">Wide</label>
        <label><input type="radio" name="lineSpacing" value="widest">Widest</label>
      </fieldset>
      <fieldset class="choices">
        <legend>Space between letters</legend>
        <label><input type="radio" name="letterSpacing" value="normal">Normal</label>
        <label><input type="radio" name="letterSpacing" value="wide">Wide</label>
        <label><input type="radio" name="letterSpacing" value="widest">Widest</label>
      </fieldset>
      <fieldset class="choices">
        <legend>Colours</legend>
        <label><input type="radio" name="theme" value="auto">Automatic</label>
        <label><input type="radio" name="theme" value="light">Light</label>
        <label><input type="radio" name="theme" value="dark">Dark</label>
        <label><input type="radio" name="theme" value="contrast">High contrast</label>
      </fieldset>
      <fieldset class="choices tints">
        <legend>Tint of the paper</legend>
        <label data-tint="none"><input type="radio" name="tint" value="none">None</label>
        <label data-tint="yellow"><input type="radio" name="tint" value="yellow">Yellow</label>
        <label data-tint="pink"><input type="radio" name="tint" value="pink">Pink</label>
        <label data-tint="blue"><input type="radio" name="tint" value="blue">Blue</label>
        <label data-tint="green"><input type="radio" name="tint" value="green">Green</label>
      </fieldset>
    </section>`);
}
